/**
 * What each rule finds. The compiler holds the table of rules to this list. It stands apart so that the public types and
 * the reports need none of the rules' code.
 */
export const RULE_SUMMARIES = {
  'missing-section': 'The document has no Open Questions section, or a question stands outside it.',
  'heading-level': "A question's heading is not at level 4.",
  'id-format': 'A heading has no ID, an ID that is not like `Q-001`, or no colon after it.',
  'missing-title': "A question's heading has no title.",
  'duplicate-id': 'Two questions have the same ID.',
  'missing-field': 'A question lacks one of its six fields.',
  'duplicate-field': 'A question has the same field twice or, in any style, two statuses that disagree.',
  'empty-field': 'A field other than the Answer has no value.',
  'field-order': 'The fields are not in the order Status, Asked by, Date, Question, Answer, Integration Targets.',
  'invalid-status': 'The Status is not exactly Open, Resolved or Deferred or, in any style, is not understood.',
  'invalid-date': 'The Date is not a real date written as `YYYY-MM-DD` or, in any style, a date is not understood.',
  'targets-not-list': 'The Integration Targets are not a bulleted list.',
  'resolved-without-answer': 'A question is Resolved but has no answer.',
  'question-table': 'Questions are kept in a table.',
  'question-list': 'Questions are kept as list items or paragraphs.',
  'unclosed-block':
    'A fence or comment is never closed, and hides later questions or fields when the document is rendered.',
  'merge-conflict': 'The document holds the markers of a merge conflict.',
  'input-too-large': 'The document, its nesting or a heading is over a limit.',
  'invalid-encoding': 'The input is UTF-16 or binary data that was decoded as UTF-8.',
  'undecoded-character': 'The text has U+FFFD, so the file was probably not UTF-8.',
  'label-spelling': "A field's label is understood, but not written the canonical way.",
  'duplicate-question': 'The same thing is asked twice, under different IDs.',
  'stray-content': 'Something looks like a question or a field, but was not read as one.',
  'unknown-reference': 'The text cites a question that does not exist.',
  'unresolved-target': 'A target names no section that an answer can go to.',
  'ambiguous-target': 'A target could mean more than one section.',
  'resolved-not-integrated': 'A question is Resolved, but a target section has no source line for it.',
  'unknown-rule': 'A disable or enable comment names a rule that does not exist.',
  'status-mismatch': 'A question and its row in an index have different statuses.',
  'extra-cell': 'A row has more cells than its header, so a renderer drops text.',
  'required-field': 'A question lacks one of the `requiredFields`, or has only a placeholder for it.',
  overdue: 'An Open question was due before `today`, or a Deferred one was put off until a day before it.',
  'unclear-answer': 'An answer opens with a placeholder, or only asks back.',
  'stale-answer': 'The passage that an answer was integrated as has changed or is gone, or the answer has changed.',
  'waiting-on-resolved': 'The text still waits for a question that is Resolved.',
  // It comes last, since it needs the findings of the others.
  'unused-comment': 'A section or ignore comment applies to nothing, or a disable comment silences nothing.',
};

/** The code of a finding in a document. */
export type RuleCode = keyof typeof RULE_SUMMARIES;

export const RULE_CODES = Object.keys(RULE_SUMMARIES) as readonly RuleCode[];

export const LOSS_SUMMARIES = {
  'question-removed': 'A question is gone.',
  'id-changed': 'The same question has a new ID.',
  'id-reused': 'Another question has an old ID.',
  'answer-lost': 'An answer was emptied or cut short.',
  'resolved-without-integration': 'A question became Resolved, but a target did not get its answer.',
  'answer-changed-after-integration': 'A Resolved answer changed, and none of its targets did.',
};

/** The kinds of lost work that `compareRevisions` reports. */
export type LossCode = keyof typeof LOSS_SUMMARIES;

export const LOSS_CODES = Object.keys(LOSS_SUMMARIES) as readonly LossCode[];

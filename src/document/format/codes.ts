/** The compiler holds the table of rules to this list. It stands apart so that the public types need none of the rules' code. */
export const RULE_CODES = [
  'missing-section',
  'heading-level',
  'id-format',
  'missing-title',
  'duplicate-id',
  'missing-field',
  'duplicate-field',
  'empty-field',
  'field-order',
  'invalid-status',
  'invalid-date',
  'targets-not-list',
  'resolved-without-answer',
  'question-table',
  'question-list',
  'unclosed-block',
  'merge-conflict',
  'input-too-large',
  'invalid-encoding',
  'undecoded-character',
  'label-spelling',
  'duplicate-question',
  'stray-content',
  'unknown-reference',
  'unresolved-target',
  'ambiguous-target',
  'resolved-not-integrated',
  'unknown-rule',
  'status-mismatch',
  'extra-cell',
  'required-field',
  'overdue',
  'unclear-answer',
] as const;

/** The code of a finding in a document. */
export type RuleCode = (typeof RULE_CODES)[number];

export const LOSS_CODES = [
  'question-removed',
  'id-changed',
  'id-reused',
  'answer-lost',
  'resolved-without-integration',
  'answer-changed-after-integration',
] as const;

/** The kinds of lost work that `compareRevisions` reports. */
export type LossCode = (typeof LOSS_CODES)[number];

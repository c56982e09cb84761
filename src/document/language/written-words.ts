import { counted } from '../../text/wording.js';
import type { FieldName } from '../format/question.js';

// The fixed words of the canonical format, and the English that the library writes into documents.

/** The canonical label of each field. */
export const LABELS: Readonly<Record<FieldName, string>> = {
  status: 'Status',
  askedBy: 'Asked by',
  date: 'Date',
  question: 'Question',
  answer: 'Answer',
  targets: 'Integration Targets',
};

export const SECTION_TITLE = 'Open Questions';

/** The title of a new section, by the status of the question that it is for. */
export const SECTION_TITLES = { Open: SECTION_TITLE, Resolved: 'Resolved Questions', Deferred: 'Deferred Questions' };

/** The label under which a document or a Q-file keeps the ID that a question has where it came from. */
export const ORIGIN_LABEL = 'Imported from';

/** The labels that a migration gives to text which has none. */
export const NOTE_LABELS = {
  text: 'Notes',
  link: 'Link',
  heading: 'Listed under',
  formerId: 'Former ID',
  /** Before an old status that stays beside the new one. */
  formerStatus: 'from',
  on: (name: FieldName): string => `${LABELS[name]} note`,
  column: (index: number): string => `Column ${index + 1}`,
};

/** The short labels of `Q: … A: …`, the letter that shows `A:` to be an option, and patterns for all languages. */
export const LETTERS = { question: 'Q', answer: 'A', secondOption: 'B', anyQuestion: '[QP]', anyAnswer: '[AR]' };

/** What stands before the ID in a source line, as a pattern and as it is written. */
export const ANSWER_TO = { pattern: String.raw`Answers?\s{1,3}to\s{1,3}`, text: 'Answer to' };

export function sourceLine(author: string, cited: string): string {
  return `*Source: ${author} (${ANSWER_TO.text} ${cited})*`;
}

/** Whether a text is a source line for one question, and nothing else. */
export function isSourceLine(text: string): boolean {
  return WHOLE_SOURCE_LINE.test(text.trim());
}

const WHOLE_SOURCE_LINE = new RegExp(
  String.raw`^[*_]Source: [^\n]{1,300} \(${ANSWER_TO.pattern}(?:[^\s,]{1,600}|\[?["“].{1,1000})\)[*_]$`,
);

/** spec-kit's log of answers. */
export const CLARIFICATIONS = {
  title: 'Clarifications',
  /** The subsection of a specification that the log often comes to stand above, and which is no part of it. */
  next: 'Edge Cases',
  session: (date: string): string => `Session ${date}`,
  /** In place of a marker among questions. */
  settled: (answer: string): string => `**Resolved:** ${answer}`,
  item: (question: string, answer: string): string => `${LETTERS.question}: ${question} → ${LETTERS.answer}: ${answer}`,
};

/** How a target or the history names a section. */
export function sectionName(number: string | null, title?: string): string {
  if (number === null) return title ?? '';
  return title === undefined ? `Section ${number}` : `Section ${number}: ${title}`;
}

/** The entries of the revision history. */
export const HISTORY_ENTRIES = {
  integrated: (parts: readonly (readonly [question: string, sections: string])[]): string =>
    `Integrated ${parts.map(([question, sections]) => `${question} into ${sections}`).join('; ')}`,
  confirmed: (question: string): string => `Confirmed the answer of ${question}`,
  corrected: (ids: string, codes: string): string => `Corrected the format of ${ids || 'the questions'} (${codes})`,
  migrated: (count: number | undefined): string =>
    `Migrated ${count ? counted(count, 'question') : 'the questions'} to the canonical format`,
};

/** How an option is offered, and how an answer names it. */
export const CHOICES = {
  item: (label: string, text: string, isRecommended: boolean): string =>
    `- ${label}) ${text}${isRecommended ? ' (recommended)' : ''}`,
  answer: (label: string, text: string): string => (text === '' ? `Option ${label}` : `Option ${label}: ${text}`),
};

/** The words for Open that say that a question waits, beside the plain ones. `Draft` and `New` as often describe its subject. */
export const WAITS =
  'pending|tbd|outstanding|in progress|under discussion|to be decided|decision needed|decision pending';

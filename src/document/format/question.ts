import type { Range } from '../../text/position.js';

export const STATUSES = ['Open', 'Resolved', 'Deferred'] as const;

/** Open awaits an answer or its integration, Resolved is integrated, and Deferred is put off. */
export type Status = (typeof STATUSES)[number];

/** The level of a question's heading. */
export const QUESTION_DEPTH = 4;

/** The fields of a question in their canonical order, each with its canonical label. */
export const LABELS = {
  status: 'Status',
  askedBy: 'Asked by',
  date: 'Date',
  question: 'Question',
  answer: 'Answer',
  targets: 'Integration Targets',
} as const;

export type FieldName = keyof typeof LABELS;

export const FIELD_NAMES = Object.keys(LABELS) as readonly FieldName[];

/** The head fields are the one-line ones that stand above the question's text. */
export function isHeadField(name: FieldName | undefined): boolean {
  return name === 'status' || name === 'askedBy' || name === 'date';
}

export function isProseField(name: FieldName | undefined): boolean {
  return name === 'question' || name === 'answer';
}

/** A labelled value or a column that is none of the six fields. */
export interface ExtraField {
  readonly label: string;
  readonly value: string;
}

/** A question as it was read, however it was written. */
export interface OpenQuestion {
  /** As written, well formed or not. `null` if it has none. */
  readonly id: string | null;
  /** Markdown as written. A row or an item without one gets the start of its question. */
  readonly title: string;
  /** `null` if one is written but not understood. */
  readonly status: Status | null;
  /** Where the status came from. The first of these that the question has decides. */
  readonly statusSource: 'field' | 'mark' | 'group' | 'checkbox' | 'strike-through' | 'decision' | 'default';
  readonly askedBy: string | null;
  /** `YYYY-MM-DD`. `null` if it is missing, ambiguous or no date. */
  readonly date: string | null;
  /** Markdown as written, trimmed, with LF line ends. */
  readonly question: string;
  /** Like `question`. Empty if there is none or only a placeholder. */
  readonly answer: string;
  /** As written, without the bullet, wrapped lines joined by a space. */
  readonly targets: string[];
  readonly extraFields: ExtraField[];
  readonly form: 'section' | 'table' | 'list';
  /** From its heading to its last line, or its row, or its item. */
  readonly range: Range;
}

/** What a question says, apart from how and where it is written. */
export type Values = Omit<OpenQuestion, 'statusSource' | 'form' | 'range'>;

export const VALUE_NAMES = ['id', 'title', ...FIELD_NAMES, 'extraFields'] as const;

export function isSameValue(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

export function hasSameValues(a: Values, b: Values): boolean {
  return VALUE_NAMES.every((name) => isSameValue(a[name], b[name]));
}

/** Whether a question has an answer that is yet to be integrated. */
export function awaitsIntegration({ answer, status }: Values): boolean {
  return answer !== '' && status !== 'Resolved';
}

/** A heading of the document with everything under it. */
export interface Section {
  /** Plain text, without its number. */
  readonly title: string;
  readonly number: string | null;
  readonly depth: number;
  /** From its heading to the end of its last subsection. */
  readonly range: Range;
}

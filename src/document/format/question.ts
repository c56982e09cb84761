import type { Lenient } from '../../text/arguments.js';
import type { Range } from '../../text/position.js';
import { printable, quote } from '../../text/printable.js';
import { isBareNumber } from './ids.js';

export const STATUSES = ['Open', 'Resolved', 'Deferred'] as const;

/** Open awaits an answer or its integration, Resolved is integrated, and Deferred is put off. */
export type Status = (typeof STATUSES)[number];

/** The level of a question's heading. */
export const QUESTION_DEPTH = 4;

/** The fields of a question in their canonical order. */
export const FIELD_NAMES = ['status', 'askedBy', 'date', 'question', 'answer', 'targets'] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

/** What the reader understands among the extra fields. */
export const DETAIL_NAMES = ['owner', 'answeredBy', 'due', 'priority', 'blocking'] as const;

export type DetailName = (typeof DETAIL_NAMES)[number];

export const PRIORITIES = [0, 1, 2, 3, 4] as const;

export type Priority = (typeof PRIORITIES)[number];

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

/** One of the options that a question offers. */
export interface Choice {
  /** Its letter or number as written, in upper case, or else its place among the options: `A`, `2`. */
  readonly label: string;
  /** Markdown: its first line, without the label and a note such as `(recommended)`. */
  readonly text: string;
  readonly recommended: boolean;
  /** Whether the answer opens with its label or, failing that, it is ticked or marked as chosen. */
  readonly chosen: boolean;
}

/** A question as it was read, however it was written. */
export interface OpenQuestion {
  /** As written, well formed or not. `null` if it has none. */
  readonly id: string | null;
  /** Markdown as written. A row or an item without one gets its bold lead, or the sentence that asks. */
  readonly title: string;
  /** The heading, caption or item that it stands under, inside its section. `null` if there is none. */
  readonly topic: string | null;
  /** `null` if one is written but not understood. */
  readonly status: Status | null;
  /** Where the status came from. The first of these that the question has decides. */
  readonly statusSource: 'field' | 'mark' | 'group' | 'checkbox' | 'strike-through' | 'decision' | 'default';
  readonly askedBy: string | null;
  /** `YYYY-MM-DD`. `null` if it is missing, ambiguous or no date. */
  readonly date: string | null;
  /** Markdown as written, trimmed, with LF line ends, and without a backslash that only escapes HTML. */
  readonly question: string;
  /** Like `question`. Empty if there is none or only a placeholder. */
  readonly answer: string;
  /** As written, without the bullet, wrapped lines joined by a space. */
  readonly targets: string[];
  readonly extraFields: ExtraField[];
  /** The options that it offers, which stay part of its text too. */
  readonly choices: Choice[];
  /** Who is to answer it. This and the next four come from `extraFields`, a tag or an index row. */
  readonly owner: string | null;
  readonly answeredBy: string | null;
  /** `YYYY-MM-DD`. */
  readonly due: string | null;
  /** Critical or P0 is 0, High 1, Medium 2, Low 3 and P4 is 4. */
  readonly priority: 0 | 1 | 2 | 3 | 4 | null;
  /** `null` if it does not say. */
  readonly blocking: boolean | null;
  /** How it is written. Later releases may add to these. */
  readonly layout: 'heading' | 'row' | 'item' | 'paragraph' | 'marker';
  /** From its heading to its last line, or its row, item, paragraphs or marker. It may lie inside another's. */
  readonly range: Range;
}

/** What a question says, apart from how and where it is written. */
export type Values = Pick<OpenQuestion, (typeof VALUE_NAMES)[number]>;

export const VALUE_NAMES = ['id', 'title', ...FIELD_NAMES, 'extraFields'] as const;

/** What a question that was read has beside its values and details. */
export const PLACE_NAMES = ['choices', 'layout', 'range', 'statusSource', 'topic'] as const;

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

/** Whether a question has no answer, and is neither Resolved nor Deferred. */
export function awaitsAnswer({ answer, status }: Values): boolean {
  return answer === '' && (status === 'Open' || status === null);
}

export function countByStatus(questions: readonly Pick<Values, 'status'>[]): Record<Status | 'unknown', number> {
  const counts = { Open: 0, Resolved: 0, Deferred: 0, unknown: 0 };
  for (const { status } of questions) counts[status ?? 'unknown']++;
  return counts;
}

/** A heading of the document with everything under it. */
export interface Section {
  /** Plain text, without its number. */
  readonly title: string;
  readonly number: string | null;
  /** The anchor that GitHub gives its heading, without the `#`. */
  readonly anchor: string;
  readonly depth: number;
  /** From its heading to the end of its last subsection. */
  readonly range: Range;
}

/** How a message opens that is about a question. */
export function nameOf({ id, title }: Pick<OpenQuestion, 'id' | 'title'>): string {
  if (id === null) return `Question ${quote(title)}`;
  return isBareNumber(id) ? `Question ${id}` : printable(id);
}

/** The fields of a question that can be written. */
export interface QuestionFields {
  readonly title: string;
  readonly status: Status;
  readonly askedBy: string;
  /** `YYYY-MM-DD`. */
  readonly date: string;
  /** Markdown. What would be read as structure is escaped. */
  readonly question: string;
  /** Like `question`, and empty for none. */
  readonly answer: string;
  readonly targets: readonly string[];
  readonly extraFields: readonly ExtraField[];
}

/** Who, when and how urgent. `null` clears one. */
export type QuestionDetails = Pick<OpenQuestion, DetailName>;

/** The fields to change. One that is given with the value that it has is left alone. */
export type OpenQuestionPatch = {
  readonly [Name in keyof QuestionFields]?: QuestionFields[Name] | OpenQuestion[Name] | undefined;
} & Lenient<Partial<QuestionDetails>> & {
    /** The label of one of its `choices`. The answer names it, and has its text unless `answer` gives other words. */
    readonly choice?: string | undefined;
  };

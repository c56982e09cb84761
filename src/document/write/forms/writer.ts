import { type Page, sliceOf, trimSpan } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import type { Span } from '../../../text/position.js';
import { firstSentence } from '../../language/sentences.js';
import type { Value } from '../../read/fields/value.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Context } from '../../read/lines/context.js';
import type { Opening } from '../../read/lines/opening-id.js';
import type { Habits, ValueName } from '../habits.js';
import { insertAt, replaceWith } from '../placement.js';
import type { Strategy } from '../strategies.js';

const MARKS = /~~|\p{So}\uFE0F? ?/gu;

const ONLY_EMPHASIS = /^[*_]{1,3}$/;

/** Where an answer goes that gets no field of its own. */
export interface AnswerSlot {
  /** What else the answer needs there, such as a strike-through of the words before it. */
  readonly edits: readonly TextEdit[];
  /** The text that it takes the place of, which is mostly none, and what stands before and after it. */
  readonly at: Span;
  readonly lead: string;
  readonly closer: string;
  /** Whether these say that the question is resolved. */
  readonly settles: boolean;
}

/** One question that is being changed. */
export interface Job<S extends Syntax = Syntax> {
  readonly habits: Habits;
  readonly entry: Entry;
  /** The question's own, or that of its row in an index. */
  readonly syntax: S;
  readonly strategy: Strategy;
  /** The neighbour that has the status which the question is getting. */
  readonly template?: Entry | undefined;
  /** Without a template, a neighbour with that status whose shape does not fit: one in another layout, or in a group. */
  readonly unlike?: Entry | undefined;
  /** Set if its answer goes where the template's has no field. */
  readonly slot?: AnswerSlot | undefined;
  /** The day of the change, for a template that has one. */
  readonly date?: string | undefined;
}

/** A value that has no place in a question yet. */
export interface NewValue {
  /** `undefined` for an extra field. */
  readonly name: ValueName | undefined;
  readonly label: string;
  /** Targets are one to a line. */
  readonly text: string;
  /** Where a neighbour keeps the same thing, and that neighbour. */
  readonly example?: { readonly value: Value; readonly entry: Entry; readonly label?: string } | undefined;
}

/** Edits that write a value, and the text that it will read back as. */
export interface WrittenValue {
  readonly edits: readonly TextEdit[];
  readonly text: string;
}

/** All that a question needs to exist. The rest is added to it like an edit. */
export interface Skeleton {
  readonly id: string | null;
  readonly title: string | undefined;
  readonly question: string;
}

/** A new question's lines, with LF line ends, and what it will read back as. */
export interface Created {
  readonly block: string;
  readonly title: string | undefined;
  readonly question: string;
}

/** How the values of one form are written. */
export interface FormWriter<S extends Syntax = Syntax> {
  replace(job: Job<S>, value: Value, text: string): WrittenValue;
  add(job: Job<S>, value: NewValue): WrittenValue;
  /** Writes a question like the job's. */
  create(job: Job<S>, skeleton: Skeleton): Created;
  /** Gives the edits of one question their last shape. */
  finish(job: Job<S>, edits: readonly TextEdit[]): readonly TextEdit[];
}

export const BOLD_WORDS = /^\*\*[^*\n]{3,200}\*\*/;

/** A question with its first sentence in bold, unless that has markup of its own. */
export function withBoldLead(question: string): string {
  const lead = firstSentence(question);
  return lead.includes('*') || lead.includes('\n') ? question : `**${lead}**${question.slice(lead.length)}`;
}

/** Puts a text in place of the first part of a value, and takes out its other parts. */
export function overParts(page: Page, { parts }: Value, text: string): TextEdit[] {
  const [first, second] = parts as [Span, ...Span[]];
  const opener = page.text.slice(first.start, first.end);
  if (second === undefined || !ONLY_EMPHASIS.test(opener)) {
    return parts.map((part) => replaceWith(page, part, part === first ? text : ''));
  }
  // In `**Q1: Fees?**` the emphasis that the words lose is closed after the ID.
  const closer = trimSpan(page, first.end, second.start).end;
  return [
    insertAt(page, closer, opener),
    ...parts.slice(1).map((part) => replaceWith(page, part, part === second ? text : '')),
  ];
}

/** What stands before and after the ID in a model's opening, for another ID: `**` and `.** `. */
export function aroundId({ page }: Context, { status }: Entry, start: number, opening: Opening): [string, string] {
  const plain = (text: string): string => (status === 'Open' && !text.includes('~~') ? text : text.replace(MARKS, ''));
  // A number keeps its word, as in `Question 3`.
  const idStart = opening.kind === 'number' ? opening.end - opening.id.length : opening.start;
  const [before, after] = [
    sliceOf(page, { start, end: start + idStart }),
    sliceOf(page, { start: start + opening.end, end: start + opening.rest }),
  ];
  return [plain(before), `${plain(after).trimEnd() || (opening.rest > opening.end ? '' : ':')} `];
}

import type { Excerpt } from '../../../markdown/excerpt.js';
import type { Span } from '../../../text/position.js';
import type { FieldName, OpenQuestion, Status } from '../../format/question.js';
import type { Meaning } from '../../language/lexicon.js';
import type { ValueRule } from '../decisions/rule.js';
import type { Field } from './body.js';

/** One value of a question, with its position. Its own span is that of its text, or where a text could start. */
export interface Value extends Span {
  /** `undefined` for an extra field, an ID or a title. */
  readonly name: FieldName | undefined;
  readonly text: string;
  /**
   * A `field` has a label that opens its line, an `inline` value one inside a line, and a `tag` stands in brackets.
   * `bare` text has no label: a question's own words, a reply after them or in a quote, or words in a status.
   */
  readonly place: 'field' | 'cell' | 'inline' | 'tag' | 'bare';
  /** Its label or its column's header as written, or `''`. */
  readonly label: string;
  readonly meaning: Meaning | undefined;
  /** Whether the label says more than the vocabulary's word. */
  readonly qualified: boolean;
  /** The value with its label and separator, which is the text to delete when it is removed. */
  readonly whole: Span;
  /** The spans that make up its text. There are several if a tag or a mark interrupts it. */
  readonly parts: readonly Span[];
  readonly field?: Field;
  /** For an answer without a label, what made it one. */
  readonly inferredBy?: ValueRule;
}

/** One piece of evidence for a status. The recognisers only make claims, and one table ranks them. */
export interface Claim extends Span {
  readonly source: Exclude<OpenQuestion['statusSource'], 'default'>;
  /** `null` where a Status field says something that is not understood. */
  readonly status: Status | null;
  /** The text to delete to remove the claim. Empty if deleting text is not enough. */
  readonly markup: readonly Span[];
  /** Whether it is a checkbox whose meaning comes from the team's vocabulary. */
  readonly isTeamBox?: boolean;
}

export function bareValue(
  name: FieldName | undefined,
  text: string,
  span: Span,
  whole: Span = span,
  parts: readonly Span[] = [span],
): Value {
  const { start, end } = span;
  return {
    name,
    text,
    start,
    end,
    place: 'bare',
    label: '',
    meaning: undefined,
    qualified: false,
    whole,
    parts,
  };
}

export function fieldValue(field: Field): Value {
  const { name, text, value, label } = field;
  const { start, end } = value;
  const { meaning, qualified } = label;
  return {
    name,
    text,
    start,
    end,
    place: 'field',
    label: label.text,
    meaning,
    qualified,
    whole: field,
    parts: [value],
    field,
  };
}

/** Gives the text of an excerpt as the question has it, free of the indent of an item or the escapes of a cell. */
export type TextOf = (excerpt: Excerpt) => string;

export function excerptValue(name: FieldName | undefined, excerpt: Excerpt, textOf: TextOf, whole?: Span): Value {
  return bareValue(name, textOf(excerpt), excerpt.span, whole, excerpt.parts);
}

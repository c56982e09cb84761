import { codeSpans } from '../../../markdown/code-spans.js';
import type { Excerpt } from '../../../markdown/excerpt.js';
import { matchAt, matchesOf } from '../../../text/patterns.js';
import { type Span, spanAt } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import type { Meaning } from '../../language/lexicon.js';
import { hasReservation } from '../../language/reservations.js';
import {
  asks,
  endsAsking,
  firstSentence,
  opensInLowerCase,
  QUESTION_MARK,
  QUESTION_MARKS,
  WIDE_QUESTION_MARK,
} from '../../language/sentences.js';
import { readStatus, symbolIn } from '../../language/statuses.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { type Label, matchLabel } from '../lines/labels.js';
import { isDetail } from './choose-labels.js';
import { boldMarksIn, withoutOpenBold, withoutSharedBold } from './shared-bold.js';
import { excerptValue, type TextOf, type Value } from './value.js';

/** Where a label may start inside a text: at bold, after the end of a sentence or a dash, or on a new line. */
const LABEL_PLACE = new RegExp(
  String.raw` (?=\*\*)|(?:[${QUESTION_MARK}.—–→|·;]|\*\*|~~| ->?) (?=[\p{L}_*])|[${WIDE_QUESTION_MARK}。→](?=[\p{L}*])|\n\s{0,8}`,
  'gu',
);
const SEPARATOR_BEFORE = /(?:\s?[—–→|·;,]| ->?|\n\s{0,8}[-*])?\s{0,12}$/;
const SENTENCE_OVER = new RegExp(String.raw`(?:[${QUESTION_MARKS}.!)\]—–→|·;。\n]|~~| ->?)[*_\s]{0,12}$`);
const ARROW = /(?:→|->) ?$/;
const NEW_LINE = /\n\s*$/;
const SECOND_OPTION = new RegExp(String.raw`\b${LETTERS.secondOption}\W{0,2}:|\n\W{0,8}${LETTERS.secondOption}[.)]`);
/** `A.`, `**A1:**` or `R:`, which answers a question that opened with `Q`. */
const ANSWER_LETTER = new RegExp(String.raw`(?:[-*] )?(\*\*)?(${LETTERS.anyAnswer}\d{0,3}) ?(?:[.:]\1|\1:)(?=\s)`, 'y');
/** Words in brackets that end a text, with the space and the emphasis around them. */
const LAST_BRACKETS = /\s([*_]{0,2})[([](?=\p{L})([^()[\]]{4,400})[)\]]\.?\1\.?$/u;
const ANSWER: Meaning = { name: 'answer', kind: 'synonym', decides: false };
const MAX_TRIES = 40;
const LOOKED_BACK = 16;
const LOOKED_AHEAD = 400;

/** How the text that values are taken from was opened, and what the question has elsewhere. */
export interface InlineSetting {
  readonly textOf: TextOf;
  /** Whether it opened with `Q:` or an ID, so that `A:` answers it. */
  readonly isLettered: boolean;
  /** Whether it is a cell, where any bold label after a `<br>` starts a field. */
  readonly isCell: boolean;
  readonly has: (name: FieldName) => boolean;
}

/** Some values, and the text that is left without them. */
interface Taken {
  readonly rest: Excerpt;
  readonly values: Value[];
}

function labelAt(context: Context, text: string, at: number, { isLettered }: InlineSetting): Label | undefined {
  const letter = isLettered ? matchAt(ANSWER_LETTER, text, at) : null;
  if (letter === null) return matchLabel(text, at, context.meaningOf, 'inline');
  const end = at + letter[0].length;
  return {
    lead: at,
    start: at,
    end,
    closer: end,
    text: letter[2] as string,
    meaning: ANSWER,
    qualified: false,
    style: 'plain',
    place: 'inline',
  };
}

/** Whether some words end where a sentence or a clause does, so that what follows is no part of it. */
export function endsClause(before: string): boolean {
  return SENTENCE_OVER.test(before);
}

/** Beside a `B:`, `A:` is the first of several options, unless an arrow leads to it: `Q: Which? → A: Plan B: Redis`. */
function isOption({ text }: Label, before: string, after: string, { isLettered }: InlineSetting): boolean {
  return text === LETTERS.answer && SECOND_OPTION.test(after) && !(isLettered && ARROW.test(before));
}

/** Whether a label starts a value. In `Should the **Date:** field stay?` it is part of the sentence. */
function startsValue({ lexicon }: Context, text: string, label: Label, setting: InlineSetting): boolean {
  const { meaning, style, start, end } = label;
  const before = text.slice(Math.max(0, start - LOOKED_BACK), start);
  const after = text.slice(end, end + LOOKED_AHEAD);
  const hasValue = hasWords(after) || symbolIn(after, lexicon) !== undefined;
  if (!hasValue || (!endsClause(before) && endsAsking(firstSentence(after)))) return false;
  // `One clash is **resolved**: the unit is cents` continues its sentence.
  if (meaning?.decides && opensInLowerCase(label.text) && !endsClause(before)) return false;
  const name = meaning?.name;
  const opensLineOfCell = setting.isCell && style === 'bold' && NEW_LINE.test(before);
  if (name === undefined || name === 'question') return isDetail(label) || opensLineOfCell;
  if (setting.has(name)) return false;
  if (name !== 'answer') return style === 'bold' || (name === 'status' && readStatus(after.trim(), lexicon) !== null);
  return !(style === 'plain' && opensInLowerCase(label.text)) && !isOption(label, before, after, setting);
}

function findLabels(context: Context, text: string, setting: InlineSetting): Label[] {
  if (!text.includes(':') && !text.includes('**') && !setting.isLettered) return [];
  const labels: Label[] = [];
  const code = codeSpans(text);
  let tries = 0;
  for (const { index, 0: found } of matchesOf(LABEL_PLACE, text)) {
    const at = index + found.length;
    if (at < (labels.at(-1)?.closer ?? 0) || spanAt(code, at) !== undefined) continue;
    if (++tries > MAX_TRIES) break;
    const label = labelAt(context, text, at, setting);
    const name = label?.meaning?.name;
    const isRepeated = name !== undefined && labels.some(({ meaning }) => meaning?.name === name);
    if (label !== undefined && !isRepeated && startsValue(context, text, label, setting)) labels.push(label);
  }
  return labels;
}

/** Where the separator before a label starts. */
function leadOf(text: string, { start }: Span): number {
  const before = text.slice(Math.max(0, start - LOOKED_BACK), start);
  return start - (SEPARATOR_BEFORE.exec(before) as RegExpExecArray)[0].length;
}

/** What follows a label in an excerpt, up to an offset. */
export function wordsAfter(excerpt: Excerpt, label: Label, end?: number): Excerpt {
  const rest = excerpt.slice(label.end, end);
  const closer = label.closer - label.end;
  return label.style === 'enclosing' ? rest.without({ start: closer, end: closer + 2 }) : rest;
}

/** The value that some words after a label make. `whole` is in the source. */
export function labelledValue(words: Excerpt, label: Label, whole: Span, textOf: TextOf): Value {
  const { text, meaning, qualified } = label;
  return {
    ...excerptValue(meaning?.name, words.trim(), textOf, whole),
    place: 'inline',
    label: text,
    meaning,
    qualified,
  };
}

/** Takes out an answer that ends the text in brackets: `Which kiln? (Decision: gas)`. */
function takeBracketedAnswer(
  { meaningOf, lexicon }: Context,
  excerpt: Excerpt,
  { has, textOf }: InlineSetting,
): Taken | undefined {
  const { text } = excerpt;
  const from = Math.max(0, text.length - LOOKED_AHEAD);
  const match = text.includes(':', from) && !has('answer') ? LAST_BRACKETS.exec(text.slice(from)) : null;
  if (match === null) return undefined;
  const { index, 1: emphasis = '', 2: inside = '' } = match;
  const start = from + index + emphasis.length + 2;
  const label = matchLabel(inside, 0, meaningOf, 'inline');
  if (label?.meaning?.name !== 'answer' || label.text === LETTERS.answer) return undefined;
  const [rest, words] = [
    excerpt.slice(0, from + index),
    wordsAfter(excerpt.slice(start, start + inside.length), label),
  ];
  // `(decision: Board)` may say whose it is, and a reservation has to stay with its mark.
  const isMark = lexicon.statuses.opens(termOf(label.text));
  const isDoubtful = isMark ? hasReservation(words.text, lexicon) : opensInLowerCase(label.text);
  if (isDoubtful || !hasWords(rest.text) || !hasWords(words.text) || asks(words.text)) return undefined;
  return {
    rest,
    values: [labelledValue(words, label, excerpt.locate({ start: from + index, end: text.length }), textOf)],
  };
}

/** Takes the labelled values out of a question's text: `Which one? **Answer:** This. **Owner:** Legal`. */
export function takeInlineValues(context: Context, excerpt: Excerpt, setting: InlineSetting): Taken {
  const bracketed = takeBracketedAnswer(context, excerpt, setting);
  const before = bracketed && takeLabelled(context, bracketed.rest, setting);
  // After another value, the brackets are a remark on that.
  return bracketed && before?.values.length === 0 ? bracketed : takeLabelled(context, excerpt, setting);
}

function takeLabelled(context: Context, excerpt: Excerpt, setting: InlineSetting): Taken {
  const { text } = excerpt;
  const labels = findLabels(context, text, setting);
  if (labels.length === 0) return { rest: excerpt, values: [] };
  const leads = [...labels.map((label) => leadOf(text, label)), text.length];
  let rest = excerpt.slice(0, leads[0]);
  const values = labels.map((label, index) => {
    const whole = { start: leads[index] as number, end: leads[index + 1] as number };
    let words = wordsAfter(excerpt, label, whole.end);
    if (index === 0 && label.style === 'plain') [rest, words] = withoutSharedBold(rest, words);
    if (index === 0 && boldMarksIn(text.slice(whole.start, label.closer)).length === 1 && label.style !== 'enclosing')
      rest = withoutOpenBold(rest);
    return labelledValue(words, label, excerpt.locate(whole), setting.textOf);
  });
  return { rest, values };
}

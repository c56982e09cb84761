import { codeSpans } from '../../../markdown/code-spans.js';
import type { Excerpt } from '../../../markdown/excerpt.js';
import { matchAt } from '../../../text/patterns.js';
import { type Span, spanAt } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import { detailOfTag } from '../../language/details.js';
import type { Meaning } from '../../language/lexicon.js';
import { endsAsking, firstSentence } from '../../language/sentences.js';
import { readStatus, symbolIn } from '../../language/statuses.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { type Label, matchLabel } from '../lines/labels.js';
import { isDetail } from './choose-labels.js';
import { excerptValue, type TextOf, type Value } from './value.js';

/** Where a label may start inside a text: at bold, after the end of a sentence or a dash, or on a new line. */
const LABEL_PLACE = / (?=\*\*)|(?:[?.—–→|·;]|\*\*|~~| ->?) (?=[\p{L}_*])|[？。→](?=[\p{L}*])|\n\s{0,8}/gu;
const SEPARATOR_BEFORE = /(?:\s?[—–→|·;,]| ->?|\n\s{0,8}[-*])?\s{0,12}$/;
const SENTENCE_OVER = /(?:[?.!)—–→|·;？。\n]|~~| ->?)[*_\s]{0,12}$/;
const ARROW = /(?:→|->) ?$/;
const LOWER_CASE = /^\p{Ll}/u;
const SECOND_OPTION = new RegExp(String.raw`\b${LETTERS.secondOption}\W{0,2}:|\n\W{0,8}${LETTERS.secondOption}[.)]`);
/** `A.`, `**A1:**` or `R:`, which answers a question that opened with `Q`. */
const ANSWER_LETTER = new RegExp(String.raw`(?:[-*] )?(\*\*)?(${LETTERS.anyAnswer}\d{0,3}) ?(?:[.:]\1|\1:)(?=\s)`, 'y');
const TAG = /\s?[*_]{0,2}\\?[[(（【]([^()[\]（）【】\n]{1,120})[)\]）】](?![([])[*_]{0,2}/g;
const MAY_HAVE_TAG = /[[(（【]/;
const TAG_PART = /[^,;|·，]+/g;
const ANSWER: Meaning = { name: 'answer', kind: 'synonym', decides: false };
const MAX_TRIES = 40;

/** How the text that values are taken from was opened, and what the question has elsewhere. */
export interface InlineSetting {
  readonly textOf: TextOf;
  /** Whether it opened with `Q:` or an ID, so that `A:` answers it. */
  readonly isLettered: boolean;
  /** Whether it is a cell, where any bold label after a `<br>` starts a field. */
  readonly isCell: boolean;
  readonly has: (name: FieldName) => boolean;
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

/** Whether a label starts a value. In `Should the **Date:** field stay?` it is part of the sentence. */
function startsValue(context: Context, text: string, label: Label, setting: InlineSetting): boolean {
  const { meaning, style, start, end } = label;
  const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(end, end + 400)];
  if (!hasWords(after) && !symbolIn(after, context.lexicon)) return false;
  if (!SENTENCE_OVER.test(before) && endsAsking(firstSentence(after))) return false;
  if (meaning?.name === undefined)
    return (
      isDetail(label) || (setting.isCell && style === 'bold' && before.trimEnd().length < before.lastIndexOf('\n') + 1)
    );
  if (meaning.name === 'question')
    return setting.isCell && style === 'bold' && before.trimEnd().length <= before.lastIndexOf('\n');
  if (setting.has(meaning.name)) return false;
  if (meaning.name === 'status' && style !== 'bold') return readStatus(after.trim(), context.lexicon) !== null;
  if (meaning.name !== 'answer') return style === 'bold';
  if (style === 'plain' && LOWER_CASE.test(label.text)) return false;
  // Beside a `B:`, `A:` is the first of several options, unless an arrow leads to it: `Q: Which? → A: Plan B: Redis`.
  return label.text !== LETTERS.answer || (setting.isLettered && ARROW.test(before)) || !SECOND_OPTION.test(after);
}

function findLabels(context: Context, text: string, setting: InlineSetting): Label[] {
  if (!text.includes(':') && !text.includes('**') && !setting.isLettered) return [];
  const labels: Label[] = [];
  const code = codeSpans(text);
  let tries = 0;
  for (const { index, 0: found } of text.matchAll(LABEL_PLACE)) {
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
  const before = text.slice(Math.max(0, start - 16), start);
  return start - (SEPARATOR_BEFORE.exec(before) as RegExpExecArray)[0].length;
}

function toValue(
  excerpt: Excerpt,
  label: Label,
  whole: Span,
  end: number,
  place: Value['place'],
  textOf: TextOf,
): Value {
  const rest = excerpt.slice(label.end, end);
  const closer = label.closer - label.end;
  const words = label.style === 'enclosing' ? rest.without({ start: closer, end: closer + 2 }) : rest;
  const { meaning, qualified } = label;
  return {
    ...excerptValue(meaning?.name, words.trim(), textOf, excerpt.locate(whole)),
    place,
    label: label.text,
    meaning,
    qualified,
  };
}

/** Takes the labelled values out of a question's text: `Which one? **Answer:** This. **Owner:** Legal`. */
export function takeInlineValues(
  context: Context,
  excerpt: Excerpt,
  setting: InlineSetting,
): { rest: Excerpt; values: Value[] } {
  const { text } = excerpt;
  const labels = findLabels(context, text, setting);
  const leads = [...labels.map((label) => leadOf(text, label)), text.length];
  const values = labels.map((label, index) => {
    const whole = { start: leads[index] as number, end: leads[index + 1] as number };
    return toValue(excerpt, label, whole, whole.end, 'inline', setting.textOf);
  });
  return { rest: excerpt.slice(0, leads[0]), values };
}

/** The value that one part of a tag gives: `blocking`, `P1` or `owner: Legal`. */
function tagValue(context: Context, excerpt: Excerpt, part: Span, whole: Span, textOf: TextOf): Value | undefined {
  const words = excerpt.slice(part.start, part.end).trim();
  const label = matchLabel(words.text, 0, context.meaningOf, 'inline');
  const place = excerpt.locate(whole);
  if (label !== undefined) {
    return isDetail(label)
      ? { ...toValue(words, label, part, words.text.length, 'tag', textOf), whole: place }
      : undefined;
  }
  const detail = detailOfTag(words.text, context.lexicon);
  return (
    detail && {
      ...excerptValue(undefined, words, textOf, place),
      place: 'tag',
      meaning: { name: undefined, detail, kind: 'note', decides: false },
    }
  );
}

/** Takes the tags out of a text's first line: `Fees? (blocking)`. In `Do we use (non-blocking) I/O?` there is none. */
export function takeTags(context: Context, excerpt: Excerpt, textOf: TextOf): { rest: Excerpt; values: Value[] } {
  if (!MAY_HAVE_TAG.test(excerpt.text)) return { rest: excerpt, values: [] };
  const [line = ''] = excerpt.text.split('\n', 1);
  const values: Value[] = [];
  let rest = excerpt;
  for (const { index, 0: found, 1: inside = '' } of Array.from(line.matchAll(TAG)).slice(0, MAX_TRIES).reverse()) {
    const emphasis = Math.min(found.search(/[^\s*_]/) - found.search(/\S/), found.length - found.search(/[*_]*$/));
    const opener = index + found.search(/[^\s*_]/);
    const at = index + found.indexOf(inside);
    const end = at + inside.length + 1 + emphasis;
    const isFirst = !hasWords(line.slice(0, index));
    const start = opener - emphasis - Number(!isFirst && line[opener - emphasis - 1] === ' ');
    const after = line.slice(end, end + 4);
    if (!isFirst && !SENTENCE_OVER.test(line.slice(Math.max(0, index - 4), index)) && /^ ?[\p{Ll}?]/u.test(after))
      continue;
    const whole = { start, end: end + Number(isFirst && after.startsWith(' ')) };
    const parts = Array.from(inside.matchAll(TAG_PART), (part) =>
      tagValue(context, excerpt, { start: at + part.index, end: at + part.index + part[0].length }, whole, textOf),
    );
    if (!parts.every((part) => part !== undefined)) continue;
    values.unshift(...parts);
    rest = rest.without(whole);
  }
  return { rest, values };
}

import { codeSpans } from '../../../markdown/code-spans.js';
import type { Excerpt } from '../../../markdown/excerpt.js';
import { matchesOf } from '../../../text/patterns.js';
import { type Span, spanAt } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import { detailOfTag } from '../../language/details.js';
import type { Meaning } from '../../language/lexicon.js';
import { QUESTION_MARKS } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { matchLabel } from '../lines/labels.js';
import { firstLine } from '../lines/wrapping.js';
import { isDetail } from './choose-labels.js';
import { endsClause, labelledValue, wordsAfter } from './inline-values.js';
import { excerptValue, type TextOf, type Value } from './value.js';

/** Some words in brackets that are no link, with the emphasis that stands before and after them. */
const TAG = /([*_]{0,2})\\?[[(（【]([^()[\]（）【】\n]{1,120})[)\]）】](?![([])([*_]{0,2})/g;
const MAY_HAVE_TAG = /[[(（【]/;
const MAY_HAVE_LABEL = /[:*_]/;
const TAG_PART = /[^,;|·，]+/g;
const FIRST_PART = new RegExp(TAG_PART.source);
const SENTENCE_GOES_ON = new RegExp(String.raw`^ ?[\p{L}${QUESTION_MARKS}]`, 'u');
const MAX_TAGS = 40;
const LOOKED_BACK = 5;

/** The value that one part of a tag gives: `blocking`, `P1` or `owner: Legal`. */
function tagValue({ meaningOf, lexicon }: Context, words: Excerpt, whole: Span, textOf: TextOf): Value | undefined {
  const label = matchLabel(words.text, 0, meaningOf, 'inline');
  if (label !== undefined) {
    return isDetail(label)
      ? { ...labelledValue(wordsAfter(words, label), label, whole, textOf), place: 'tag' }
      : undefined;
  }
  const detail = detailOfTag(words.text, lexicon);
  if (detail === undefined) return undefined;
  const meaning: Meaning = { name: undefined, detail, kind: 'note', decides: false };
  return { ...excerptValue(undefined, words, textOf, whole), place: 'tag', meaning };
}

/** Whether the first part of some words in brackets may give a value. Most are a remark, and are passed over quickly. */
function mayBeTag({ lexicon }: Context, words: string): boolean {
  return MAY_HAVE_LABEL.test(words) || detailOfTag(FIRST_PART.exec(words)?.[0].trim() ?? '', lexicon) !== undefined;
}

/** The text to delete when a tag is removed: the tag, its own emphasis and a space. `undefined` if it stands inside a sentence. */
function wholeOfTag(
  line: string,
  { index, 0: found, 1: opener = '', 3: closer = '' }: RegExpExecArray,
): Span | undefined {
  const emphasis = Math.min(opener.length, closer.length);
  const [start, end] = [index + opener.length - emphasis, index + found.length - closer.length + emphasis];
  if (!hasWords(line.slice(0, start))) return { start, end: end + Number(line[end] === ' ') };
  const isInside =
    !endsClause(line.slice(Math.max(0, start - LOOKED_BACK), start)) && SENTENCE_GOES_ON.test(line.slice(end));
  return isInside ? undefined : { start: start - Number(line[start - 1] === ' '), end };
}

/** Takes the tags out of a text's first line: `Fees? (blocking)`. In `Do we use (non-blocking) I/O?` there is none. */
export function takeTags(
  context: Context,
  excerpt: Excerpt,
  textOf: TextOf,
  mayWrap: boolean,
): { rest: Excerpt; values: Value[] } {
  if (!MAY_HAVE_TAG.test(excerpt.text)) return { rest: excerpt, values: [] };
  const { text: line, place } = firstLine(excerpt.text, mayWrap);
  const matches = matchesOf(TAG, line).filter(
    (match, index) => index < MAX_TAGS && mayBeTag(context, match[2] as string),
  );
  if (matches.length === 0) return { rest: excerpt, values: [] };
  const code = codeSpans(line);
  const values: Value[] = [];
  let [rest, done] = [excerpt, Infinity];
  for (const match of matches.reverse()) {
    const { index, 0: found, 2: written = '', 3: closer = '' } = match;
    const inLine = wholeOfTag(line, match);
    if (inLine === undefined || spanAt(code, index) !== undefined) continue;
    const end = index + found.length - closer.length - 1;
    const [whole, words] = [place(inLine), place({ start: end - written.length, end })];
    const inside = excerpt.slice(words.start, words.end);
    const parts = Array.from(inside.text.matchAll(TAG_PART), ({ index, 0: part }) =>
      tagValue(context, inside.slice(index, index + part.length).trim(), excerpt.locate(whole), textOf),
    );
    if (parts.length === 0 || !parts.every((part) => part !== undefined)) continue;
    values.unshift(...parts);
    // Two tags may share the space between them.
    rest = rest.without({ start: whole.start, end: Math.min(done, whole.end) });
    done = whole.start;
  }
  return { rest, values };
}

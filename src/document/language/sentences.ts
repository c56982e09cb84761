import { codeSpans } from '../../markdown/code-spans.js';
import { endOfMatch } from '../../text/patterns.js';
import { spanAt } from '../../text/position.js';
import { hasWords, unformatted } from '../../text/wording.js';
import { ABBREVIATIONS } from './english-grammar.js';
import { entriesOf } from './language.js';
import { LANGUAGES } from './languages.js';

export const QUESTION_MARK = '?';
/** Chinese and Japanese put no space after it. */
export const WIDE_QUESTION_MARK = '？';
/** For the character class of a pattern. */
export const QUESTION_MARKS = QUESTION_MARK + WIDE_QUESTION_MARK;

const ENDINGS = LANGUAGES.flatMap(({ askingEnds }) => entriesOf(askingEnds)).join('|');
/** A mark inside `a?b=1`, `x ?? y`, `T?>` or an image's `![?]` asks nothing. */
const ASKS_BY_MARK = /\?(?<![?[(]\?)\?{0,2}(?![\w=?>/&])|¿/g;
const ASKS = new RegExp(String.raw`${ASKS_BY_MARK.source}|？{1,3}|(?:${ENDINGS})(?=[。.]|[*_~]{0,2}(?:\n|$))`, 'g');
const WIDE = /[\u3040-\uFFFF]/;
const ENDS_ASKING = new RegExp(String.raw`(?:[?？]|(?:${ENDINGS})[。.]?)[*_~"”»\s\\]{0,8}$`);
const MAY_ASK = /[?¿\u3040-\uFFFF]/;
const SENTENCE = new RegExp(String.raw`^.*?(?:[?？。]|(?<!\b(?:${ABBREVIATIONS}))\.(?= [\p{Lu}*\x60(]|$))`, 'u');
const SENTENCE_OVER = /[.!:;。][*_~)]{0,3}$/;
const LOWER_CASE = /^\p{Ll}/u;
const CLAUSE_END = /[.,;:(—–，。；（]| - /;
const BRACKETED = /[(（][^()（）]{0,300}[)）]/g;
const END_PUNCTUATION = /[ ?.!？。]{1,5}$/;
const MAX_PREFIX_LENGTH = 200;

/** The offset after each question mark of a text that is not in a code span. */
export function askingEnds(text: string): number[] {
  const pattern = WIDE.test(text)
    ? ASKS
    : text.includes(QUESTION_MARK) || text.includes('¿')
      ? ASKS_BY_MARK
      : undefined;
  if (pattern === undefined) return [];
  const code = codeSpans(text);
  const ends: number[] = [];
  for (let end = endOfMatch(pattern, text, 0); end !== -1; end = endOfMatch(pattern, text, end))
    if (spanAt(code, end - 1) === undefined) ends.push(end);
  return ends;
}

/** Whether a text asks anything. */
export function asks(text: string): boolean {
  return askingEnds(text).length > 0;
}

/** Like `asks`, but an aside in brackets does not count: `Full-text search (FTS5?)` asks nothing. */
export function asksOutright(text: string): boolean {
  return MAY_ASK.test(text) && asks(text.replace(BRACKETED, ''));
}

export function endsAsking(text: string): boolean {
  return ENDS_ASKING.test(text.slice(-16));
}

/** Whether a line ends with the punctuation that closes a sentence or introduces something. */
export function endsSentence(line: string): boolean {
  return SENTENCE_OVER.test(line.slice(-4)) || endsAsking(line);
}

export function opensInLowerCase(text: string): boolean {
  return LOWER_CASE.test(text);
}

/** The first sentence of a line, or all of it. */
export function firstSentence(line: string): string {
  return SENTENCE.exec(line)?.[0] ?? line;
}

/** The first stretch of a text that has words, up to the punctuation that ends it. */
export function firstClause(text: string): string {
  return text.slice(0, MAX_PREFIX_LENGTH).split(CLAUSE_END).find(hasWords) ?? '';
}

/** The same for two ways of typing one question. */
export function gist(text: string): string {
  return unformatted(text).toLowerCase().replace(END_PUNCTUATION, '');
}

import { keyOf } from '../../text/wording.js';
import type { Lexicon, Phrases } from './lexicon.js';

const MAX_LENGTH = 200;
const MAX_BARE_LENGTH = 50;
const SENTENCE_START = /^[A-Za-z]/;
const MAX_BARE_WORDS = 5;
const PUNCTUATION = /^(?:[-–—_]{1,3}|\?{1,3}|\.{3}|…|\[ ?\]|\( ?\))$/;
const EMPHASIS = /^([*_`]{1,3})([^*_`].*)\1\.?$/s;
const BRACKETS = /^(?:\\?\[[^[\]]*\]|\([^()]*\)|\\?<[^<>]*>|\{\{?[^{}]*\}\}?)\.?$/;
const REFERENCE = /\d/;
const REMARK = /[,;—–]| - |(?<=pending|tbd|todo):/i;
const LETTER = /\p{L}/u;
const CLAUSE_END = /[.,;:(—–]| - /;

/** The text without the comments that open it. */
function afterComments(text: string): string {
  let rest = text;
  while (rest.startsWith('<!--') && rest.includes('-->')) rest = rest.slice(rest.indexOf('-->') + 3).trimStart();
  return rest;
}

function opensWith(words: readonly string[], phrases: Phrases): boolean {
  return words.slice(0, MAX_BARE_WORDS).some((_, index) => phrases.has(words.slice(0, index + 1).join(' ')));
}

/** Whether a value only holds the place of one that nobody has given. */
export function isPlaceholder(value: string, lexicon: Lexicon): boolean {
  let text = afterComments(value);
  const comment = text.endsWith('-->') ? text.indexOf('<!--') : -1;
  if (comment > 0 && text[comment - 1] !== '\\' && afterComments(text.slice(comment)) === '') {
    text = text.slice(0, comment).trim();
  }
  if (text.length > (SENTENCE_START.test(text) ? MAX_BARE_LENGTH : MAX_LENGTH)) return false;
  text = EMPHASIS.exec(text)?.[2] ?? text;
  if (text === '' || PUNCTUATION.test(text)) return true;
  const key = keyOf(text);
  if (lexicon.placeholders.has(key)) return true;
  const isBracketed = BRACKETS.test(text);
  if (!isBracketed && !key.includes(' ')) return false;
  const words = (isBracketed ? keyOf(text.split(REMARK).find((part) => LETTER.test(part)) ?? '') : key).split(' ');
  const prompts = lexicon.prompts.has(words.at(-1) as string);
  const waits = opensWith(words, lexicon.placeholders);
  if (!isBracketed) return waits && prompts && words.length <= MAX_BARE_WORDS;
  // `(Pending orders are kept for 30 days)` and `[See the answer to Q-002]` are answers.
  if (waits) {
    return words.length <= MAX_BARE_WORDS || words.some((word) => lexicon.prompts.has(word)) || text.startsWith('[');
  }
  return prompts && !text.startsWith('(') && !REFERENCE.test(words.join('')) && !text.includes('://');
}

/** Whether a text only recommends, as `Leaning towards A` does. */
export function isLeaning(text: string, lexicon: Lexicon): boolean {
  return opensWith(keyOf(text.slice(0, MAX_LENGTH)).split(' '), lexicon.leanings);
}

/** Whether a Decision says that there is none yet, as `TBD, ask Legal` and `Open` do. */
export function isUndecided(text: string, lexicon: Lexicon): boolean {
  const start = text.slice(0, MAX_LENGTH);
  if (isLeaning(start, lexicon) || opensWith(keyOf(start).split(' '), lexicon.placeholders)) return true;
  const clause = keyOf(start.split(CLAUSE_END)[0] as string);
  return lexicon.statuses.exact(clause) === 'Open';
}

/** Whether an item or a row says that there are no questions. */
export function saysNone(text: string, lexicon: Lexicon): boolean {
  if (text === '' || isPlaceholder(text, lexicon)) return true;
  if (text.length > MAX_LENGTH || text.includes('?')) return false;
  return lexicon.empties.has(keyOf(text.split(CLAUSE_END).find((clause) => LETTER.test(clause)) ?? ''));
}

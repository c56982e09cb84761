import { toPattern } from '../../text/patterns.js';
import { AND } from '../language/english-grammar.js';
import { hashOfWordAt, isSymbol, nextHash, PLAIN_CODES } from '../language/keys.js';

/** Whether a text, or a stretch of it, may hold one of some terms. */
export type WordTest = (text: string, start?: number, end?: number) => boolean;

const INLINE_MARKUP = /\]\([^()]{0,2000}\)|<[^<>]*>|[[\]*_`\\]/g;
/** The end of `c++`. */
const SUFFIX = /[+#]+$/;
/** A table is quicker than a set. A word that shares its slot with a term only costs a closer look. */
const HASH_SLOTS = 2 ** 15;
/** One that may stand for a letter. */
const ENTITY = /&(?!(?:amp|lt|gt|quot);)[#\w]/;
const [SPACE, AMPERSAND, LESS_THAN, CLOSING_BRACKET, OPENING_PARENTHESIS] = [32, 38, 60, 93, 40];

/** Half of one of most emoji, or the selector after one. */
function isEmoji(code: number, next: number): boolean {
  return (
    code === 0xd83d ||
    code === 0xd83e ||
    code === 0xfe0f ||
    (code === 0xd83c && next >= 0xdf00) ||
    (code >= 0xdc00 && code <= 0xdfff)
  );
}

/** `undefined` where a stretch has letters outside ASCII, or markup that could stand inside a word. */
function hasPlainWord(hashes: Uint8Array, text: string, start: number, end: number): boolean | undefined {
  let hash = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const plain = code > 127 ? 0 : (PLAIN_CODES[code] as number);
    if (plain > SPACE) {
      hash = nextHash(hash, plain);
      continue;
    }
    if (hashes[hash % HASH_SLOTS] === 1) return true;
    hash = 0;
    if (code === SPACE) continue;
    const after = at + 1 < end ? text.charCodeAt(at + 1) : SPACE;
    const isMarkup =
      code === LESS_THAN ||
      (code === AMPERSAND && after !== SPACE) ||
      (code === CLOSING_BRACKET && after === OPENING_PARENTHESIS);
    if (isMarkup || (code > 127 && !isSymbol(code) && !isEmoji(code, after))) return undefined;
  }
  return hashes[hash % HASH_SLOTS] === 1;
}

/** The `and` of a term may be written as `&`, so it counts for nothing. */
function longestWord(term: string): string {
  const lengthOf = (word: string): number => (word === AND ? 0 : word.length);
  return term.split(' ').reduce((a, b) => (lengthOf(b) >= lengthOf(a) ? b : a));
}

/** Makes a test that passes any text in which one of some terms could be read. It looks for the longest word of each. */
export function wordTest(terms: readonly string[]): WordTest {
  const longest = [...new Set(terms.map(longestWord))];
  const words = new RegExp(longest.map(toPattern).join('|'));
  const hashes = new Uint8Array(HASH_SLOTS);
  for (const word of longest) {
    const hash = hashOfWordAt(word.replace(SUFFIX, ''), 0);
    if (hash !== 0) hashes[hash % HASH_SLOTS] = 1;
  }
  const hasWord = (text: string): boolean => {
    const plain = text.normalize('NFKC').toLowerCase();
    if (words.test(plain) || ENTITY.test(plain)) return true;
    return (plain.includes('](') || plain.includes('<')) && words.test(plain.replace(INLINE_MARKUP, ''));
  };
  return (text, start = 0, end = text.length) =>
    hasPlainWord(hashes, text, start, end) ?? hasWord(text.slice(start, end));
}

import { addTo } from '../../text/collections.js';
import { isTypoOf } from '../../text/wording.js';
import { isUnspaced } from './words.js';

/** How well each term of a query was matched, from 0 to 1. A term that was not is absent. */
export type Matches = Map<string, number>;

const STRENGTH = { whole: 1, start: 0.7, typo: 0.5, end: 0.4 };
const MIN_START = 2;
const MIN_LOOSE = 4;
const MAX_LOOSE = 40;
const DIGIT = /\d/;

function allowsTypo(word: string): boolean {
  return word.length >= MIN_LOOSE - 1 && word.length <= MAX_LOOSE && !DIGIT.test(word);
}

/** The word itself, and the word without each of its letters. Two words one typo apart have one of these in common. */
function shortenings(word: string): Set<string> {
  return new Set([word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))]);
}

export function keepBest(matches: Matches, term: string, strength: number): void {
  if (strength > (matches.get(term) ?? 0)) matches.set(term, strength);
}

/** Matches words against a query's terms by look-ups alone, so a long query costs no more for each word than a short one. */
export function createMatcher(terms: ReadonlySet<string>): (words: Iterable<string>) => Matches {
  const termsByShortening = new Map<string, string[]>();
  for (const term of terms) {
    for (const key of allowsTypo(term) ? shortenings(term) : []) addTo(termsByShortening, key, term);
  }

  function matchWord(word: string): Matches {
    const matches: Matches = new Map(terms.has(word) ? [[word, STRENGTH.whole]] : []);
    if (isUnspaced(word)) return matches;
    for (let length = MIN_START; length < Math.min(word.length, MAX_LOOSE); length++) {
      const [start, end] = [word.slice(0, length), word.slice(-length)];
      if (terms.has(start)) keepBest(matches, start, STRENGTH.start);
      if (length >= MIN_LOOSE && terms.has(end)) keepBest(matches, end, STRENGTH.end);
    }
    for (const key of allowsTypo(word) ? shortenings(word) : []) {
      for (const term of termsByShortening.get(key) ?? []) {
        if (term.length >= MIN_LOOSE && isTypoOf(term, word)) keepBest(matches, term, STRENGTH.typo);
      }
    }
    return matches;
  }

  const known = new Map<string, Matches>();
  return (words) => {
    const matches: Matches = new Map();
    for (const word of words) {
      if (!known.has(word)) known.set(word, matchWord(word));
      for (const [term, strength] of known.get(word) as Matches) keepBest(matches, term, strength);
    }
    return matches;
  };
}

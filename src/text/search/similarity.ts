import { stemmer } from 'stemmer';
import type { OptionChecks } from '../arguments.js';
import { aCount, aShare } from '../checks.js';
import { createMatcher } from './matcher.js';
import { wordsOf } from './words.js';

/** Which of the similar questions are given. */
export interface SimilarOptions {
  /** The most hits to give. 5 by default. */
  readonly limit?: number | undefined;
  /** The lowest score to give, from 0 to 1. 0.5 by default. */
  readonly minScore?: number | undefined;
}

export const SIMILAR_OPTIONS: OptionChecks<SimilarOptions> = { limit: aCount, minScore: aShare };

// They frame an English question without saying what it is about.
export const FRAME_WORDS = new Set(
  'a an and are as at be by can could do does for from how i in is it of on or our s shall should that the this to use used we what when where which who why will with would'.split(
    ' ',
  ),
);
const FRAME_WEIGHT = 0.1;
const HAS_ENDING = /^[a-z]{4,40}$/;

export function sum<T>(items: Iterable<T>, valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}

/** Weighs a word by how few of the texts have it. */
export function weigher(texts: readonly Iterable<string>[]): (word: string) => number {
  const counts = new Map<string, number>();
  for (const words of texts) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return (word) => (FRAME_WORDS.has(word) ? FRAME_WEIGHT : Math.log(2 + texts.length / (counts.get(word) ?? 1)));
}

/** How like some words each of some texts is, from 0 to 1. Rare words count most. */
export function scoreSimilar(terms: ReadonlySet<string>, texts: readonly ReadonlySet<string>[]): number[] {
  const match = createMatcher(terms);
  const weigh = weigher(texts);
  const ownWeight = sum(terms, weigh);
  return texts.map((words) => {
    const shared = sum(match(words), ([term, strength]) => Math.sqrt(strength) * weigh(term));
    return shared === 0 ? 0 : Math.min(1, Number(((2 * shared) / (ownWeight + sum(words, weigh))).toFixed(6)));
  });
}

/** The words of a text without their English endings, so that `refunds` meets `refunded`. */
export function stemsIn(text: string): Set<string> {
  return new Set(
    Array.from(wordsOf(text), (word) => (HAS_ENDING.test(word) && !FRAME_WORDS.has(word) ? stemmer(word) : word)),
  );
}

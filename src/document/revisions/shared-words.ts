import { addTo } from '../../text/collections.js';
import { FRAME_WORDS, stemsIn } from '../../text/search/similarity.js';
import type { Entry } from '../read/interpret/entry.js';

export type Stems = ReadonlySet<string>;
export type Worded = Pick<Entry, 'title' | 'question' | 'answer' | 'extraFields'>;

/** A longer text is known by its start. */
export const MAX_LENGTH = 20_000;
/** From this likeness on, one question is another in other words. */
export const REWORDED = 0.4;
/** The share of an answer's words that a text must have to record it. */
const ANSWER_SHARE = 0.4;
/** Bounds on the items that one word leads to, and on those that a search gives, which keep the time linear. */
const MAX_PER_WORD = 200;
const MAX_FOUND = 50;
const NOT_ASCII = /\P{ASCII}/u;
/** The stemmer knows only English endings, so a word of another alphabet is known by its start. */
const FOREIGN_STEM_LENGTH = 6;

/** The words that say what a text is about. */
export function subjectOf(text: string): Stems {
  const stems = [...stemsIn(text.slice(0, MAX_LENGTH))].filter((stem) => !FRAME_WORDS.has(stem));
  return new Set(stems.map((stem) => (NOT_ASCII.test(stem) ? stem.slice(0, FOREIGN_STEM_LENGTH) : stem)));
}

export function wholeSubjectOf({ title, question, answer, extraFields }: Worded): Stems {
  return subjectOf([title, question, answer, ...extraFields.map(({ value }) => value)].join('\n'));
}

export function countShared(a: Stems, b: Stems): number {
  return a.size > b.size ? countShared(b, a) : [...a].filter((stem) => b.has(stem)).length;
}

/** The cosine of two sets of words, from 0 to 1. One word in common is chance. */
export function likeness(a: Stems, b: Stems): number {
  const shared = countShared(a, b);
  return shared < 2 ? 0 : shared / Math.sqrt(a.size * b.size);
}

export function recordsAnswer(text: Stems, answer: Stems): boolean {
  return countShared(answer, text) >= answer.size * ANSWER_SHARE;
}

/** Makes a search for the items that have the most of some words. Rare words count most. */
export function indexByWords<T extends { readonly stems: Stems }>(items: readonly T[]): (stems: Stems) => T[] {
  const byStem = new Map<string, T[]>();
  for (const item of items) for (const stem of item.stems) addTo(byStem, stem, item);
  return (stems) => {
    const scores = new Map<T, number>();
    for (const stem of stems) {
      const found = byStem.get(stem) ?? [];
      for (const item of found.slice(0, MAX_PER_WORD))
        scores.set(item, (scores.get(item) ?? 0) + 1 / Math.sqrt(found.length * item.stems.size));
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_FOUND)
      .map(([item]) => item);
  };
}

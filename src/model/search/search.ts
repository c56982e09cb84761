import { judgeOptionChecks } from '../../staleness/change.js';
import { checkOptions, requireString } from '../../text/arguments.js';
import { aCount } from '../../text/checks.js';
import { detailOf, inListOrder, type QuestionDetail } from '../queries.js';
import type { Question } from '../records.js';
import { allQuestions, answersOf, type State, type Store, stateOf } from '../store.js';
import { createMatcher, keepBest, type Matches } from './matcher.js';
import { wordsOf } from './words.js';

/** A question that was found, with all its answers. */
export interface SearchHit extends QuestionDetail {
  /** Above 0 and at most 1. It orders the hits of one call. */
  readonly score: number;
}

/** Options of `findSimilarQuestions`. */
export interface SimilarOptions {
  /** The most hits to give. 5 by default. */
  readonly limit?: number | undefined;
  /** The lowest score to give, from 0 to 1. 0.5 by default. */
  readonly minScore?: number | undefined;
}

const FIELD_WEIGHTS = { title: 1, tags: 0.8, description: 0.45, answers: 0.4 };

// They frame an English question without saying what it is about.
const FRAME_WORDS = new Set(
  'a an and are as at be by can could do does for from how i in is it of on or our s shall should that the this to use used we what when where which who why will with would'.split(
    ' ',
  ),
);
const FRAME_WEIGHT = 0.1;

function sum<T>(items: Iterable<T>, valueFor: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueFor(item);
  return total;
}

/** Weighs a word by how few of the texts have it. */
function weigher(texts: readonly Iterable<string>[]): (word: string) => number {
  const counts = new Map<string, number>();
  for (const words of texts) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return (word) => (FRAME_WORDS.has(word) ? FRAME_WEIGHT : Math.log(2 + texts.length / (counts.get(word) ?? 1)));
}

function ranked(state: State, scores: ReadonlyMap<Question, number>, limit = Infinity): SearchHit[] {
  const scoreOf = (question: Question): number => scores.get(question) as number;
  return inListOrder(state, [...scores.keys()])
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, limit)
    .map((question) => ({ ...detailOf(state, question), score: scoreOf(question) }));
}

/**
 * Finds the questions that have every word of the query in their title, tags, description or answers, best first.
 * Case and accents are ignored; the start of a word is enough; a word of four letters or more may have one typo;
 * and text in scripts without spaces is found anywhere. Words such as "the" need not match, unless there are no others.
 */
export function searchQuestions(store: Store, query: string): SearchHit[] {
  const state = stateOf(store);
  requireString(query, 'query');
  const words = [...wordsOf(query)];
  const telling = words.filter((word) => !FRAME_WORDS.has(word));
  const terms = new Set(telling.length > 0 ? telling : words);
  if (terms.size === 0) return [];
  const match = createMatcher(terms);
  const found = allQuestions(state).map((question) => {
    const { id, title, tags, description } = question;
    const answers = answersOf(state, id).map(({ content }) => content);
    const texts = { title, tags: tags.join('\n'), description, answers: answers.join('\n') };
    const matches: Matches = new Map();
    for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
      const text = texts[field as keyof typeof texts];
      for (const [term, strength] of match(wordsOf(text, true))) keepBest(matches, term, strength * weight);
    }
    return { question, matches };
  });
  const weigh = weigher(found.map(({ matches }) => matches.keys()));
  const total = sum(terms, weigh);
  const scores = found
    .filter(({ matches }) => matches.size === terms.size)
    .map(
      ({ question, matches }) =>
        [question, sum(terms, (term) => (matches.get(term) as number) * weigh(term)) / total] as const,
    );
  return ranked(state, new Map(scores));
}

/**
 * Finds the questions whose titles are most like a new one, of any status, so that a host can say "this was asked
 * before". It compares words, rare ones counting most, and knows no synonyms. The same words in any order score 1.
 */
export function findSimilarQuestions(store: Store, title: string, options: SimilarOptions = {}): SearchHit[] {
  const state = stateOf(store);
  requireString(title, 'title');
  checkOptions(options, { limit: aCount, minScore: judgeOptionChecks.threshold });
  const { limit = 5, minScore = 0.5 } = options;
  const terms = wordsOf(title);
  const match = createMatcher(terms);
  const titles = allQuestions(state).map((question) => ({ question, words: wordsOf(question.title) }));
  const weigh = weigher(titles.map(({ words }) => words));
  const ownWeight = sum(terms, weigh);
  const scores = new Map<Question, number>();
  for (const { question, words } of titles) {
    const shared = sum(match(words), ([term, strength]) => Math.sqrt(strength) * weigh(term));
    const score = Math.min(1, Number(((2 * shared) / (ownWeight + sum(words, weigh))).toFixed(6)));
    if (score > 0 && score >= minScore) scores.set(question, score);
  }
  return ranked(state, scores, limit);
}

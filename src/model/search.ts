import { checkOptions, requireString } from '../text/arguments.js';
import type { Matches } from '../text/search/matcher.js';
import { createMatcher, keepBest } from '../text/search/matcher.js';
import type { SimilarOptions } from '../text/search/similarity.js';
import { FRAME_WORDS, SIMILAR_OPTIONS, scoreSimilar, sum, weigher } from '../text/search/similarity.js';
import { wordsOf } from '../text/search/words.js';
import type { QuestionDetail } from './queries.js';
import { detailOf, inListOrder } from './queries.js';
import type { Question } from './records.js';
import type { State, Store } from './store.js';
import { allQuestions, answersOf, stateOf } from './store.js';

/** A question that was found, with all its answers. */
export interface SearchHit extends QuestionDetail {
  /** Above 0 and at most 1. It orders the hits of one call. */
  readonly score: number;
}

const FIELD_WEIGHTS = { title: 1, tags: 0.8, description: 0.45, answers: 0.4 };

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
  checkOptions(options, SIMILAR_OPTIONS);
  const { limit = 5, minScore = 0.5 } = options;
  const questions = allQuestions(state);
  const scores = scoreSimilar(
    wordsOf(title),
    questions.map((question) => wordsOf(question.title)),
  );
  const scored = questions.map((question, index) => [question, scores[index] as number] as const);
  return ranked(state, new Map(scored.filter(([, score]) => score > 0 && score >= minScore)), limit);
}

import { type Refusal, refuse } from '../text/result.js';
import type { Question, QuestionStatus } from './records.js';

/** One allowed change of a question's status. */
export interface QuestionTransition {
  readonly from: QuestionStatus;
  /** `answer` is a new answer or, for a stale question, an updated or accepted one too. */
  readonly on: 'answer' | 'delete-last-answer' | 'go-stale' | 'close' | 'reopen';
  readonly to: QuestionStatus;
}

export type QuestionEvent = QuestionTransition['on'];

const TABLE: QuestionTransition[] = [
  { from: 'open', on: 'answer', to: 'answered' },
  { from: 'open', on: 'close', to: 'closed' },
  { from: 'answered', on: 'answer', to: 'answered' },
  { from: 'answered', on: 'delete-last-answer', to: 'open' },
  { from: 'answered', on: 'go-stale', to: 'stale' },
  { from: 'answered', on: 'close', to: 'closed' },
  { from: 'stale', on: 'answer', to: 'answered' },
  { from: 'stale', on: 'delete-last-answer', to: 'open' },
  { from: 'stale', on: 'go-stale', to: 'stale' },
  { from: 'stale', on: 'close', to: 'closed' },
  { from: 'closed', on: 'reopen', to: 'open' },
  { from: 'closed', on: 'reopen', to: 'answered' },
  { from: 'closed', on: 'close', to: 'closed' },
];

/**
 * Every allowed change of status. A question is `open` only without answers, and `answered` or `stale` only with
 * some, which decides between the two ways to reopen.
 */
export const questionTransitions: readonly QuestionTransition[] = Object.freeze(TABLE.map((row) => Object.freeze(row)));

const EVENT_WORDS: Record<QuestionEvent, { means: string; refused: string }> = {
  answer: { means: 'an answer', refused: 'takes no answers' },
  'delete-last-answer': { means: 'deleting its last answer', refused: 'has no answer to lose' },
  'go-stale': { means: 'being marked stale', refused: 'cannot go stale' },
  close: { means: 'closing', refused: 'cannot be closed' },
  reopen: { means: 'reopening', refused: 'cannot be reopened' },
};

function fitsAnswers(status: QuestionStatus, hasAnswers: boolean): boolean {
  return status === 'closed' || (status === 'open') !== hasAnswers;
}

/** The transition that matches, for a question that will or will not have answers afterwards. */
export function findTransition(
  from: QuestionStatus,
  wanted: { on: QuestionEvent } | { to: QuestionStatus },
  hasAnswers: boolean,
): QuestionTransition | undefined {
  return questionTransitions.find(
    (row) =>
      row.from === from &&
      ('on' in wanted ? row.on === wanted.on : row.to === wanted.to) &&
      fitsAnswers(row.to, hasAnswers),
  );
}

export function refuseTransition(
  { id, status }: Question,
  wanted: { on: QuestionEvent } | { to: QuestionStatus },
  hasAnswers: boolean,
): Refusal<'invalid-transition'> {
  const allowed = questionTransitions
    .filter(({ from, on, to }) => from === status && to !== status && (on !== 'reopen' || fitsAnswers(to, hasAnswers)))
    .map(({ on, to }) => `${to} by ${EVENT_WORDS[on].means}`);
  const refused = 'on' in wanted ? EVENT_WORDS[wanted.on].refused : `cannot be set to ${wanted.to}`;
  return refuse('invalid-transition', `${id} is ${status} and ${refused}. It can become ${allowed.join(', or ')}.`);
}

import type { Status } from '../document/question.js';
import type { Answer, Question } from '../model/records.js';
import { classifyResponse } from '../qfile/classify/classify.js';
import { roleOf } from './origin.js';

const DEFERRAL = /^(?:defer|postpone)/i;

/** The status that a model's question has in a document, and by its header in a Q-file. */
export function statusOf({ status, closed_reason }: Question, answers: readonly Answer[]): Status {
  if (status !== 'closed') return 'Open';
  if (closed_reason === 'Resolved') return 'Resolved';
  return answers.length === 0 || DEFERRAL.test(closed_reason ?? '') ? 'Deferred' : 'Resolved';
}

/**
 * The one answer that stands for all: the accepted one, or else the latest. Of a thread's turns, only the user's
 * count, and a reply that merely closes the thread counts only when there is no other.
 */
export function leadingAnswer(answers: readonly Answer[]): Answer | undefined {
  const own = answers.filter(({ origin }) => roleOf(origin) !== 'agent');
  const actionOf = ({ origin, content }: Answer): string =>
    roleOf(origin) === undefined ? '' : classifyResponse(content).action;
  return (
    answers.find(({ accepted }) => accepted) ??
    own.findLast((answer) => !['RESOLVE', 'DEFER'].includes(actionOf(answer))) ??
    own.find((answer) => actionOf(answer) === 'RESOLVE')
  );
}

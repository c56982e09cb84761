import type { Status } from '../document/format/question.js';
import type { Answer, Question } from '../model/records.js';
import { classifyResponse, closes } from '../qfile/classify/classify.js';
import { roleOf } from './origin.js';

const DEFERRAL = /^(?:defer|postpone)/i;

/** The status that a model's question has in a document, and by its header in a Q-file. */
export function statusOf({ status, closed_reason }: Question, answers: readonly Answer[]): Status {
  if (status !== 'closed') return 'Open';
  if (closed_reason === 'Resolved') return 'Resolved';
  return answers.length === 0 || DEFERRAL.test(closed_reason ?? '') ? 'Deferred' : 'Resolved';
}

/** An import closes a question with its status as the reason. Any other reason is the tracker's own. */
export function isClosedByImport({ closed_reason }: Question): boolean {
  return closed_reason === 'Resolved' || closed_reason === 'Deferred';
}

export function onlyCloses({ origin, content }: Answer): boolean {
  return roleOf(origin) === 'user' && closes(classifyResponse(content).action);
}

/**
 * The one answer that stands for all: the accepted one, or else the latest. Of a thread's turns, only the user's
 * replies count that ask nothing, and one that only closes the thread counts when there is no other.
 */
export function leadingAnswer(answers: readonly Answer[]): Answer | undefined {
  const replies = answers.filter(
    ({ origin, content }) => roleOf(origin) === undefined || (roleOf(origin) === 'user' && !content.endsWith('?')),
  );
  return (
    answers.find(({ accepted }) => accepted) ??
    replies.findLast((answer) => !onlyCloses(answer)) ??
    replies.find(({ content }) => classifyResponse(content).action === 'RESOLVE')
  );
}

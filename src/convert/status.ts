import type { Status } from '../document/format/index.js';
import type { Answer, Question } from '../model/records.js';
import { stanceReader } from '../qfile/classify/stance.js';
import { roleOf } from './origin.js';

const DEFERRAL = /^(?:defer|postpone)/i;
const PROPOSAL = /\b(?:suggest|recommend|propose)\b|\binstead\?/i;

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

/**
 * The one answer that stands for all: the accepted one, or else the latest. In a thread it is the user's last reply
 * that says something of its own. Approval and thanks stand for the agent's response that they approve, where there
 * is no such reply or the response proposed something else since. A reply that asks back, defers or only
 * acknowledges a request for information stands for nothing. `question` is the text that opened the thread.
 */
export function leadingAnswer<T extends Pick<Answer, 'content'> & Partial<Answer>>(
  answers: readonly T[],
  question: string,
): T | undefined {
  const accepted = answers.find((answer) => answer.accepted);
  if (accepted) return accepted;
  const stanceOf = stanceReader();
  let stated: T | undefined;
  let approved: T | undefined;
  let response: T | undefined;
  let proposes = false;
  for (const answer of answers) {
    const role = roleOf(answer.origin);
    if (role === 'agent') {
      response = answer;
      proposes = PROPOSAL.test(answer.content);
      continue;
    }
    const stance = role === undefined ? 'states' : stanceOf(answer.content, response?.content ?? question);
    if (stance === 'states') stated = answer;
    if (stance === 'affirms' && !response) approved ??= answer;
    if ((stance === 'affirms' || stance === 'approves') && response) {
      if (proposes) stated = response;
      approved ??= response;
    }
    if (stance === 'asks' && approved && roleOf(approved.origin) === 'agent') approved = undefined;
  }
  return stated ?? approved;
}

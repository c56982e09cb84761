import { ok } from '../../text/result.js';
import type { ModelResult } from '../find.js';
import { type LogAction, linkKey, type Question, type QuestionStatus, type StaleCause } from '../records.js';
import { answersOf, linksOf, tallyOf } from '../store.js';
import { rowOf } from '../table.js';
import { findTransition, type QuestionEvent, refuseTransition } from '../transitions.js';
import { changesBetween, type StoreDraft } from './draft.js';

interface Why {
  readonly reason?: string | undefined;
  /** For `go-stale`. Without one, the question was marked by hand. */
  readonly cause?: StaleCause;
}

const LOGGED: Record<QuestionEvent, readonly [action: LogAction, reason: string]> = {
  answer: ['question-answered', 'It has an answer that holds.'],
  'delete-last-answer': ['question-unanswered', 'Its last answer was deleted.'],
  'go-stale': ['question-stale', 'Marked stale by hand.'],
  close: ['question-closed', 'Closed with no reason given.'],
  reopen: ['question-reopened', 'Reopened with no reason given.'],
};

/** Takes an entity's present text as the one that a question's answers were given for. */
export function setBaseline(draft: StoreDraft, question_id: string, entity_id: string, answered_at = draft.now): void {
  const snapshot = rowOf(draft.state.tables.entities, entity_id)?.snapshot;
  if (snapshot === undefined) return;
  const previous = rowOf(draft.state.tables.baselines, linkKey(question_id, entity_id));
  draft.save('baselines', { ...previous, question_id, entity_id, type: 'baseline', snapshot, answered_at });
}

export function setBaselines(draft: StoreDraft, questionId: string): void {
  for (const link of linksOf(draft.state, questionId)) setBaseline(draft, questionId, link.entity_id);
}

function answeredAt({ state }: StoreDraft, { id, status, answered_at }: Question): string | undefined {
  // An open question has only the answer that was just given.
  return answered_at ?? (status === 'open' ? tallyOf(state, id).newest : answersOf(state, id)[0]?.created_at);
}

/** Every change of status goes through here, and so through the table. */
export function move(
  draft: StoreDraft,
  question: Question,
  wanted: { on: QuestionEvent } | { to: QuestionStatus },
  why: Why = {},
): ModelResult<Question> {
  const hasAnswers = tallyOf(draft.state, question.id).count > 0;
  const transition = findTransition(question.status, wanted, hasAnswers);
  if (!transition) return refuseTransition(question, wanted, hasAnswers);
  const { from, on, to } = transition;
  if (on === 'answer') setBaselines(draft, question.id);
  if (from === to && !why.reason) return ok(question);

  const [action, usualReason] = LOGGED[on];
  const reason = why.reason || why.cause?.reason || usualReason;
  const cause = to === 'stale' ? (why.cause ?? { trigger: 'manual' as const, reason, at: draft.now }) : undefined;
  const moved = draft.save('questions', {
    ...question,
    status: to,
    answered_at: hasAnswers ? answeredAt(draft, question) : undefined,
    closed_reason: (to === 'closed' && why.reason) || undefined,
    stale_cause: cause,
  });
  const changes = changesBetween<Question>(question, moved, ['status', 'closed_reason']);
  draft.log(action, { ...cause, at: moved.updated_at, reason, question_id: question.id, changes });
  return ok(moved);
}

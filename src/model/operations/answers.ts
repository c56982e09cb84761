import { ok } from '../../text/result.js';
import { findAnswer, type ModelResult } from '../find.js';
import { inputs } from '../inputs.js';
import type { Answer, Question } from '../records.js';
import { type Store, tallyOf } from '../store.js';
import { rowOf } from '../table.js';
import { stampAfter } from '../time.js';
import { findTransition, refuseTransition } from '../transitions.js';
import type { OperationContext } from './context.js';
import { changesBetween, type StoreDraft } from './draft.js';
import { type OperationResult, operate } from './operate.js';
import { move, setBaselines } from './status.js';

/** What `createAnswer` takes. */
export interface NewAnswer {
  readonly question_id: string;
  readonly content: string;
  /** The context's actor by default. */
  readonly author?: string | undefined;
  /** Where an imported answer came from. */
  readonly origin?: string | undefined;
}

/** The question or answer to act on. The reason goes into the log. */
export interface RecordInput {
  readonly id: string;
  readonly reason?: string | undefined;
}

/** What `updateAnswer` takes. */
export interface AnswerPatch extends RecordInput {
  readonly content: string;
}

/** An answer with its question, which is undefined if a merge has left the answer without one. */
function openAnswer(draft: StoreDraft, id: string): ModelResult<{ answer: Answer; question: Question | undefined }> {
  const found = findAnswer(draft.state, id);
  if (!found.ok) return found;
  const opened = draft.open(found.value.question_id);
  // Opening may have written the answer anew.
  const answer = rowOf(draft.state.tables.answers, id) as Answer;
  return ok({ answer, question: opened.ok ? opened.value : undefined });
}

function setAccepted(draft: StoreDraft, answer: Answer, accepted: boolean, reason: string): Answer {
  if (answer.accepted === accepted) return answer;
  const saved = draft.save('answers', { ...answer, accepted });
  const { id, question_id, updated_at } = saved;
  const changes = changesBetween<Answer>(answer, saved, ['accepted']);
  draft.log(accepted ? 'answer-accepted' : 'answer-unaccepted', {
    at: updated_at,
    reason,
    question_id,
    answer_id: id,
    changes,
  });
  return saved;
}

export function removeAnswer(draft: StoreDraft, answer: Answer, reason: string): void {
  const { id, question_id, created_at } = answer;
  const { updated_at } = draft.save('answers', { id, type: 'deleted', question_id, created_at });
  const changes = changesBetween(answer, {}, ['content', 'author', 'origin']);
  draft.log('answer-deleted', { at: updated_at, reason, question_id, answer_id: id, changes });
}

/**
 * Adds an answer, which makes an open or stale question answered. A closed question refuses it. If the clock is behind
 * the question's last answer, the new one is dated just after that.
 */
export function createAnswer(store: Store, input: NewAnswer, context: OperationContext): OperationResult<Answer> {
  return operate([store, input, context], inputs.newAnswer, (draft, fields) => {
    const { question_id, content, author = draft.actor, origin } = fields;
    const found = draft.open(question_id);
    if (!found.ok) return found;
    const { count, newest } = tallyOf(draft.state, question_id);
    if (!findTransition(found.value.status, { on: 'answer' }, true)) {
      return refuseTransition(found.value, { on: 'answer' }, count > 0);
    }
    const id = draft.newId('answers', fields);
    const created_at = stampAfter(newest, draft.now);
    const answer = draft.save('answers', {
      id,
      type: 'answer',
      content,
      author,
      accepted: false,
      question_id,
      origin,
      created_at,
      updated_at: created_at,
    });
    const reason = author === undefined ? 'Answered.' : `Answered by ${author}.`;
    draft.log('answer-created', { at: answer.updated_at, reason, question_id, answer_id: id });
    move(draft, found.value, { on: 'answer' });
    return ok(answer);
  });
}

/** Replaces an answer's text; the log keeps the old one. A stale question becomes answered, even if the text is the same. */
export function updateAnswer(store: Store, input: AnswerPatch, context: OperationContext): OperationResult<Answer> {
  return operate([store, input, context], inputs.answerPatch, (draft, { id, content, reason }) => {
    const opened = openAnswer(draft, id);
    if (!opened.ok) return opened;
    const { answer, question } = opened.value;
    const { question_id } = answer;
    const saved = content === answer.content ? answer : draft.save('answers', { ...answer, content });
    if (saved !== answer) {
      const changes = changesBetween(answer, saved, ['content']);
      draft.log('answer-updated', {
        at: saved.updated_at,
        reason: reason || 'Edited.',
        question_id,
        answer_id: id,
        changes,
      });
    }
    if (question?.status === 'stale') {
      move(draft, question, { on: 'answer' }, { reason: reason || `${id} was updated.` });
    } else if (saved !== answer) {
      setBaselines(draft, question_id);
    }
    return ok(saved);
  });
}

/** Makes an answer the accepted one, in place of any other. A stale question becomes answered, even if it was so already. */
export function acceptAnswer(store: Store, input: RecordInput, context: OperationContext): OperationResult<Answer> {
  return operate([store, input, context], inputs.answer, (draft, { id, reason }) => {
    const opened = openAnswer(draft, id);
    if (!opened.ok) return opened;
    const { answer, question } = opened.value;
    const other = findAnswer(draft.state, tallyOf(draft.state, answer.question_id).accepted ?? id);
    if (other.ok && other.value.id !== id) setAccepted(draft, other.value, false, `${id} was accepted instead.`);
    const accepted = setAccepted(draft, answer, true, reason || 'Accepted.');
    if (question?.status === 'stale') {
      move(draft, question, { on: 'answer' }, { reason: reason || `${id} was accepted.` });
    }
    return ok(accepted);
  });
}

/** Withdraws an answer's acceptance. The answer stays, and so does the question's status. */
export function unacceptAnswer(store: Store, input: RecordInput, context: OperationContext): OperationResult<Answer> {
  return operate([store, input, context], inputs.answer, (draft, { id, reason }) => {
    const opened = openAnswer(draft, id);
    return opened.ok ? ok(setAccepted(draft, opened.value.answer, false, reason || 'No longer accepted.')) : opened;
  });
}

/** A closed question stays so. This is logged all the same, or loading would take the line for another tool's. */
function forgetAnswer(draft: StoreDraft, question: Question): void {
  const { updated_at: at } = draft.save('questions', { ...question, answered_at: undefined });
  draft.log('question-unanswered', { at, reason: 'Its last answer was deleted.', question_id: question.id });
}

/** Deletes an answer and gives it; the log keeps its text. Without answers, a question that is not closed is open again. */
export function deleteAnswer(store: Store, input: RecordInput, context: OperationContext): OperationResult<Answer> {
  return operate([store, input, context], inputs.answer, (draft, { id, reason }) => {
    const opened = openAnswer(draft, id);
    if (!opened.ok) return opened;
    const { answer, question } = opened.value;
    removeAnswer(draft, answer, reason || 'Deleted.');
    if (question && tallyOf(draft.state, question.id).count === 0) {
      if (question.status === 'closed') forgetAnswer(draft, question);
      else move(draft, question, { on: 'delete-last-answer' });
    }
    return ok(answer);
  });
}

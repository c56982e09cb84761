import { withoutUndefined } from '../../text/collections.js';
import { ok } from '../../text/result.js';
import { inputs } from '../inputs.js';
import type { Question, QuestionStatus } from '../records.js';
import { DEFAULT_PRIORITY } from '../schemas.js';
import { answersOf, linksOf, type Store } from '../store.js';
import type { QuestionEvent } from '../transitions.js';
import { type RecordInput, removeAnswer } from './answers.js';
import type { OperationContext } from './context.js';
import { changesBetween } from './draft.js';
import { addLink, removeLink } from './links.js';
import { type OperationResult, operate } from './operate.js';
import { move } from './status.js';

/** What `createQuestion` takes. */
export interface NewQuestion {
  readonly title: string;
  readonly description?: string | undefined;
  /** From 0 (blocking) to 4 (nice to know), and 2 by default. */
  readonly priority?: number | undefined;
  readonly tags?: readonly string[] | undefined;
  /** The context's actor by default. */
  readonly author?: string | undefined;
  /** The IDs of the entities to link it to. */
  readonly about?: readonly string[] | undefined;
  /** Where an imported question came from. `listQuestions` finds it by this. */
  readonly origin?: string | undefined;
  /** When an imported question was asked, as an RFC 3339 time. Now by default. */
  readonly created_at?: string | undefined;
}

/** What `updateQuestion` takes. A field that is left out stays as it is. */
export interface QuestionPatch extends RecordInput {
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly priority?: number | undefined;
  /** Replaces all the tags. */
  readonly tags?: readonly string[] | undefined;
  /** Null removes the author. */
  readonly author?: string | null | undefined;
  readonly status?: QuestionStatus | undefined;
}

const EDITABLE = ['title', 'description', 'priority', 'tags', 'author'] as const;

/** Adds an open question, linked to the entities in `about`. Its ID is derived from its content and the time. */
export function createQuestion(store: Store, input: NewQuestion, context: OperationContext): OperationResult<Question> {
  return operate([store, input, context], inputs.newQuestion, (draft, fields) => {
    const { title, description = '', priority = DEFAULT_PRIORITY, author = draft.actor, origin } = fields;
    const { tags = [], about = [], created_at = draft.now } = fields;
    const id = draft.newId('questions', fields);
    const question = draft.save('questions', {
      id,
      type: 'question',
      title,
      description,
      status: 'open',
      priority,
      author,
      tags: [...new Set(tags)],
      origin,
      created_at,
      updated_at: created_at,
    });
    const reason = origin === undefined ? 'Asked.' : `Imported from ${origin}.`;
    draft.log('question-created', { at: question.updated_at, reason, question_id: id });
    for (const entityId of about) addLink(draft, id, entityId, 'Asked about the entity.');
    return ok(question);
  });
}

/**
 * Changes the given fields; the log keeps the old values. A new status must be one that `questionTransitions` allows
 * and that fits the question's answers, or nothing changes.
 */
export function updateQuestion(
  store: Store,
  input: QuestionPatch,
  context: OperationContext,
): OperationResult<Question> {
  return operate([store, input, context], inputs.questionPatch, (draft, { id, status, reason, tags, ...fields }) => {
    const found = draft.open(id);
    if (!found.ok) return found;
    let question = found.value;
    const patched = { ...question, ...withoutUndefined({ ...fields, tags: tags && [...new Set(tags)] }) } as Question;
    const changes = changesBetween(question, patched, EDITABLE);
    if (Object.keys(changes).length > 0) {
      question = draft.save('questions', { ...patched, author: patched.author ?? undefined });
      draft.log('question-updated', { at: question.updated_at, reason: reason || 'Edited.', question_id: id, changes });
    }
    return status === undefined || status === question.status
      ? ok(question)
      : move(draft, question, { to: status }, { reason });
  });
}

function moveOn(on: QuestionEvent, ...call: [Store, RecordInput, OperationContext]): OperationResult<Question> {
  return operate(call, inputs.question, (draft, { id, reason }) => {
    const found = draft.open(id);
    return found.ok ? move(draft, found.value, { on }, { reason }) : found;
  });
}

/** Closes a question of any status, and keeps the reason in `closed_reason`. */
export function closeQuestion(store: Store, input: RecordInput, context: OperationContext): OperationResult<Question> {
  return moveOn('close', store, input, context);
}

/** Makes a closed question answered if it has answers, and else open. */
export function reopenQuestion(store: Store, input: RecordInput, context: OperationContext): OperationResult<Question> {
  return moveOn('reopen', store, input, context);
}

/** Says by hand that an answered question's answers may be out of date. */
export function markStale(store: Store, input: RecordInput, context: OperationContext): OperationResult<Question> {
  return moveOn('go-stale', store, input, context);
}

/** Deletes a question with its answers and links, and gives it. The log keeps their text, and no ID is used again. */
export function deleteQuestion(store: Store, input: RecordInput, context: OperationContext): OperationResult<Question> {
  return operate([store, input, context], inputs.question, (draft, { id, reason }) => {
    const found = draft.open(id);
    if (!found.ok) return found;
    for (const answer of answersOf(draft.state, id)) removeAnswer(draft, answer, 'Its question was deleted.');
    for (const link of linksOf(draft.state, id)) removeLink(draft, link, 'Its question was deleted.');
    const { updated_at } = draft.save('questions', { id, type: 'deleted', created_at: found.value.created_at });
    const changes = changesBetween(found.value, {}, [...EDITABLE, 'origin']);
    draft.log('question-deleted', { at: updated_at, reason: reason || 'Deleted.', question_id: id, changes });
    return found;
  });
}

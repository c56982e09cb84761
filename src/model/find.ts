import type * as z from 'zod';
import { ok, type Result, refuse } from '../text/result.js';
import { answerId, describeProblems, questionId } from './fields.js';
import { type Answer, isLive, type Question } from './records.js';
import type { State } from './store.js';
import { rowOf } from './table.js';

/** Why the model refused. */
export type ModelErrorCode = 'invalid-input' | 'not-found' | 'invalid-transition' | 'input-too-large';

export type ModelResult<T> = Result<T, ModelErrorCode>;

function refuseId(schema: z.ZodString, kind: string, id: string, deletedAt: string | undefined): ModelResult<never> {
  const { error } = schema.safeParse(id);
  if (error) return refuse('invalid-input', `The ID ${describeProblems(error)}`);
  if (deletedAt !== undefined) return refuse('not-found', `The ${kind} ${id} was deleted at ${deletedAt}.`);
  return refuse('not-found', `There is no ${kind} ${id}. Check the ID.`);
}

export function findQuestion({ tables }: State, id: string): ModelResult<Question> {
  const row = rowOf(tables.questions, id);
  return isLive(row) ? ok(row) : refuseId(questionId, 'question', id, row?.updated_at);
}

export function findAnswer({ tables }: State, id: string): ModelResult<Answer> {
  const row = rowOf(tables.answers, id);
  return isLive(row) ? ok(row) : refuseId(answerId, 'answer', id, row?.updated_at);
}

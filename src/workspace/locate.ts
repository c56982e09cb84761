import type { Survey } from '../document/links/survey.js';
import { findEntry, type QuestionRef } from '../document/operations/locate.js';
import type { Entry } from '../document/read/interpret/entry.js';
import { entryAt } from '../document/read/reading.js';
import type { EditErrorCode, EditResult } from '../document/write/errors.js';
import { requireValue } from '../text/arguments.js';
import { accepting, isRecord } from '../text/checks.js';
import { spanAt, spanOf } from '../text/position.js';
import { printable, quote } from '../text/printable.js';
import { ok, prefixed, type Refusal, type Result, refuse, refuseWith } from '../text/result.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { type Held, heldIn } from './held.js';
import { refsOf } from './refs.js';

/** One question of a workspace: its `ref`, or its file with its ID or an offset inside it. */
export type QuestionAddress =
  string | { readonly path: string; readonly id: string } | { readonly path: string; readonly offset: number };

/** Why a change to a workspace was refused. */
export type WorkspaceErrorCode = EditErrorCode | 'unknown-file' | 'unknown-ref';

/** What a change to a workspace gives. */
export type WorkspaceResult<T> = Result<T, WorkspaceErrorCode>;

const anAddress = accepting(
  'a ref, { path, id } or { path, offset }',
  (value) =>
    typeof value === 'string' ||
    (isRecord(value) &&
      typeof value.path === 'string' &&
      (typeof value.id === 'string' || Number.isInteger(value.offset))),
);

/** Says in which file a refusal arose. */
export function inFile<Code extends string>({ path }: WorkspaceFile, refusal: Refusal<Code>): Refusal<Code> {
  return prefixed(`${printable(path)}: `, refusal);
}

function byRef(contents: Contents, ref: string): WorkspaceResult<Held> {
  const [held, twin] = refsOf(contents).find(ref);
  if (held !== undefined && twin === undefined) return ok(held);
  const problem = twin
    ? `Several questions now fit the ref ${quote(ref)}.`
    : `No question has the ref ${quote(ref)}. It may have been reworded, moved or removed.`;
  return refuseWith('unknown-ref', problem, 'list-again', 'List the questions again.');
}

function threadAt(file: WorkspaceFile, place: QuestionRef): EditResult<Held> {
  const [held, twin] = heldIn(file).filter(({ id, thread }) =>
    typeof place === 'string' ? id === place : thread && spanAt([spanOf(thread.range)], place.offset),
  );
  if (twin) return refuse('duplicate-id', `Several threads are ${twin.id}. Pass { path, offset } to pick one.`);
  if (held) return ok(held);
  const wanted = typeof place === 'string' ? `has the ID ${quote(place)}` : `is at offset ${place.offset}`;
  return refuseWith('unknown-id', `No thread ${wanted}.`, 'list-again', 'List the questions again.');
}

function entryIn(contents: Contents, file: WorkspaceFile, place: QuestionRef): EditResult<Held> {
  const found = findEntry(contents.read(file), place);
  return found.ok ? ok(heldIn(file).find(({ entry }) => entry === found.value) as Held) : found;
}

/** The one question that an address means. */
export function locateQuestion(contents: Contents, question: QuestionAddress): WorkspaceResult<Held> {
  requireValue(question, 'question', anAddress);
  if (typeof question === 'string') return byRef(contents, question);
  const file = contents.file(question.path);
  if (file === undefined)
    return refuse('unknown-file', `The workspace has no file ${quote(question.path)}. Check the path.`);
  const { id, offset } = question as { id?: unknown; offset: number };
  const place = Number.isInteger(offset) ? { offset } : (id as string);
  const found = file.qfile ? threadAt(file, place) : entryIn(contents, file, place);
  return found.ok ? found : inFile(file, found);
}

/** An offset that means an entry, and not a marker that starts where it does. */
export function placeOfEntry(found: Survey, entry: Entry): QuestionRef {
  if (entryAt(found, entry.start) === entry) return { offset: entry.start };
  return { offset: entry.end - 1 };
}

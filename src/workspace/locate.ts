import {
  type EditErrorCode,
  type EditResult,
  type Entry,
  entryAt,
  findEntry,
  type IndexedDocument,
  type QuestionRef,
} from '../document/index.js';
import type { QFileErrorCode } from '../qfile/write/content.js';
import { requireValue } from '../text/arguments.js';
import { accepting, isRecord, isString } from '../text/checks.js';
import { spanAt, spanOf } from '../text/position.js';
import { printable, quote } from '../text/printable.js';
import { ok, prefixed, type Refusal, type Result, refuse, refuseWith } from '../text/result.js';
import { listSome } from '../text/wording.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import { refsOf } from './refs.js';

/**
 * One question of a workspace: its `ref` or what `findQuestions` gave, its file with its ID or an offset inside it, or
 * an ID that only one question has.
 */
export type QuestionAddress =
  | string
  | { readonly ref: string }
  | { readonly path: string; readonly id: string }
  | { readonly path: string; readonly offset: number };

/** Why a change to a workspace was refused. */
export type WorkspaceErrorCode = EditErrorCode | QFileErrorCode | 'unknown-file' | 'unknown-ref';

/** What a change to a workspace gives. */
export type WorkspaceResult<T> = Result<T, WorkspaceErrorCode>;

const anAddress = accepting(
  'a ref, an ID, a question, { path, id } or { path, offset }',
  (value) =>
    typeof value === 'string' ||
    (isRecord(value) && isString(value.ref)) ||
    (isRecord(value) &&
      typeof value.path === 'string' &&
      (typeof value.id === 'string' || Number.isInteger(value.offset))),
);

/** A place in a file of a workspace, such as that of a cursor. */
export interface FileOffset {
  readonly path: string;
  readonly offset: number;
}

export const aPlace = accepting(
  '{ path, offset }',
  (value) => isRecord(value) && isString(value.path) && Number.isInteger(value.offset),
);

/** Says in which file a refusal arose. */
export function inFile<Code extends string>({ path }: WorkspaceFile, refusal: Refusal<Code>): Refusal<Code> {
  return prefixed(`${printable(path)}: `, refusal);
}

export function byRef(contents: Contents, ref: string): WorkspaceResult<LocatedQuestion> {
  const [located, twin] = refsOf(contents).find(ref);
  if (located !== undefined && twin === undefined) return ok(located);
  const problem = twin
    ? `Several questions now fit the ref ${quote(ref)}.`
    : `No question has the ref ${quote(ref)}. It may have been reworded, moved or removed.`;
  return refuseWith('unknown-ref', problem, 'list-again', 'List the questions again.');
}

function byId(contents: Contents, id: string): WorkspaceResult<LocatedQuestion> {
  const all = contents.asking().flatMap(questionsIn);
  const [located, ...others] = all.filter((each) => each.id === id);
  if (located === undefined)
    return refuseWith('unknown-id', `No question has the ID ${quote(id)}.`, 'list-again', 'List the questions again.');
  if (others.length === 0) return ok(located);
  const paths = listSome([...new Set([located, ...others].map(({ file }) => printable(file.path)))]);
  return refuse(
    'duplicate-id',
    `${others.length + 1} questions have the ID ${quote(id)}, in ${paths}. Name its file too, or use its ref.`,
  );
}

function threadAt(file: WorkspaceFile, place: QuestionRef): EditResult<LocatedQuestion> {
  const [located, twin] = questionsIn(file).filter(({ id, thread }) =>
    typeof place === 'string' ? id === place : thread && spanAt([spanOf(thread.range)], place.offset),
  );
  if (twin) return refuse('duplicate-id', `Several threads are ${twin.id}. Pass { path, offset } to pick one.`);
  if (located) return ok(located);
  const wanted = typeof place === 'string' ? `has the ID ${quote(place)}` : `is at offset ${place.offset}`;
  return refuseWith('unknown-id', `No thread ${wanted}.`, 'list-again', 'List the questions again.');
}

function entryIn(contents: Contents, file: WorkspaceFile, place: QuestionRef): EditResult<LocatedQuestion> {
  const found = findEntry(contents.read(file), place);
  return found.ok ? ok(questionsIn(file).find(({ entry }) => entry === found.value) as LocatedQuestion) : found;
}

/** The one question that an address means. */
export function locateQuestion(contents: Contents, question: QuestionAddress): WorkspaceResult<LocatedQuestion> {
  requireValue(question, 'question', anAddress);
  if (isString(question)) return question.includes('@') ? byRef(contents, question) : byId(contents, question);
  if ('ref' in question) return byRef(contents, question.ref);
  const file = contents.file(question.path);
  if (file === undefined)
    return refuse('unknown-file', `The workspace has no file ${quote(question.path)}. Check the path.`);
  const { id, offset } = question as { id?: unknown; offset: number };
  const place = Number.isInteger(offset) ? { offset } : (id as string);
  const found = file.qfile ? threadAt(file, place) : entryIn(contents, file, place);
  return found.ok ? found : inFile(file, found);
}

/** An offset that means an entry, and not a marker that starts where it does. */
export function placeOfEntry(found: IndexedDocument, entry: Entry): QuestionRef {
  if (entryAt(found, entry.start) === entry) return { offset: entry.start };
  return { offset: entry.end - 1 };
}

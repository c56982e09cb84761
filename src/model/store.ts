import { List, Map as PersistentMap } from 'immutable';
import { requireValue } from '../text/arguments.js';
import { accepting, isRecord } from '../text/checks.js';
import type { Head } from './changes.js';
import {
  type Answer,
  isLive,
  keyOf,
  type Link,
  type Question,
  type Rows,
  TABLE_NAMES,
  type TableName,
} from './records.js';
import {
  indexOf,
  type Lookup,
  lookUp,
  lookupOf,
  type RowIndex,
  type RowTable,
  rowOf,
  rowsIn,
  tableOf,
  withEntry,
  withPosition,
  withRow,
} from './table.js';
import { NO_ANSWERS, type Tally, withAnswer } from './tally.js';
import { compareTimes } from './time.js';

const STATE: unique symbol = Symbol.for('open-questions.store.1');

/**
 * Questions, answers, links and their log. Opaque and immutable: get one from `emptyStore`, `parseStore` or an
 * operation, read it with the queries and save it with `serializeStore`.
 */
export interface Store {
  readonly [STATE]: unknown;
}

export type Tables = { readonly [Name in TableName]: RowTable<Rows[Name]> };

const INDEXED = {
  answersByQuestion: ['answers', 'question_id'],
  linksByQuestion: ['links', 'question_id'],
  linksByEntity: ['links', 'entity_id'],
  questionsByOrigin: ['questions', 'origin'],
} as const;

type IndexName = keyof typeof INDEXED;

const INDEX_NAMES = Object.keys(INDEXED) as IndexName[];

export interface State {
  readonly tables: Tables;
  readonly indexes: Readonly<Record<IndexName, RowIndex>>;
  /** By question. */
  readonly tallies: Lookup<Tally>;
  /** By the key of a question, an answer or a link. */
  readonly heads: Lookup<readonly Head[]>;
  /** Lines that are in no table, such as those that could not be loaded. Saving writes them back. */
  readonly kept: { readonly [Name in TableName]?: readonly string[] };
  /** IDs that are in no table but must not be issued: those that kept lines and orphans mention. */
  readonly reserved: ReadonlySet<string>;
  /** By question, the IDs of the records that loading mended, and whose lines therefore say something else. */
  readonly mended: PersistentMap<string, List<string>>;
  /** By ID, the records whose mending goes against the log, as they were before it. */
  readonly overruled: PersistentMap<string, Question | Answer>;
}

function groupOf(row: object, field: string): string | undefined {
  const group = (row as Record<string, unknown>)[field];
  return typeof group === 'string' ? group : undefined;
}

export function stateFrom(tables: Tables): State {
  const indexes = INDEX_NAMES.map((index) => {
    const [name, field] = INDEXED[index];
    return [index, indexOf<object>(tables[name], (row) => groupOf(row, field))];
  });
  const tallies = new Map<string, Tally>();
  for (const row of tables.answers.rows.toArray()) {
    tallies.set(row.question_id, withAnswer(tallies.get(row.question_id) ?? NO_ANSWERS, row));
  }
  return {
    tables,
    indexes: Object.fromEntries(indexes),
    tallies: lookupOf(tallies),
    heads: lookupOf(new Map()),
    kept: {},
    reserved: new Set(),
    mended: PersistentMap(),
    overruled: PersistentMap(),
  };
}

export function storeOf(state: State): Store {
  return Object.freeze({ [STATE]: state });
}

export function stateOf(store: Store): State {
  requireValue(
    store,
    'store',
    accepting(
      'a store: the result of emptyStore(), or the "store" field of what parseStore or an operation gives',
      (value) => isRecord(value) && STATE in value,
    ),
  );
  return store[STATE] as State;
}

/** A store with nothing in it. */
export function emptyStore(): Store {
  return storeOf(stateFrom(Object.fromEntries(TABLE_NAMES.map((name) => [name, tableOf([], new Map())])) as never));
}

export function tallyOf({ tallies }: State, questionId: string): Tally {
  return lookUp(tallies, questionId) ?? NO_ANSWERS;
}

function talliesWith(state: State, row: Rows['answers']): Lookup<Tally> {
  const tally = withAnswer(tallyOf(state, row.question_id), row, rowOf(state.tables.answers, row.id));
  return withEntry(state.tallies, row.question_id, tally);
}

/** Adds a row, or replaces the one with its key. */
export function put<Name extends TableName>(state: State, name: Name, row: Rows[Name]): State {
  const before: RowTable<Rows[Name]> = state.tables[name];
  const after = withRow(before, keyOf(name, row), row);
  const indexes = { ...state.indexes };
  for (const index of after.rows.size > before.rows.size ? INDEX_NAMES : []) {
    const group = INDEXED[index][0] === name ? groupOf(row, INDEXED[index][1]) : undefined;
    if (group !== undefined) indexes[index] = withPosition(indexes[index], group, before.rows.size);
  }
  const tallies = name === 'answers' ? talliesWith(state, row as Rows['answers']) : state.tallies;
  return { ...state, indexes, tallies, tables: { ...state.tables, [name]: after } };
}

/** Puts a record as loading has mended it. The next operation on its question writes it out. */
export function mend(state: State, row: Question | Answer): State {
  const [name, questionId] =
    row.type === 'question' ? (['questions', row.id] as const) : (['answers', row.question_id] as const);
  return { ...put(state, name, row), mended: state.mended.update(questionId, (ids = List()) => ids.push(row.id)) };
}

export function questionOf({ tables }: State, id: string): Question | undefined {
  const row = rowOf(tables.questions, id);
  return isLive(row) ? row : undefined;
}

export function allQuestions({ tables }: State): Question[] {
  return tables.questions.rows.toArray().filter(isLive);
}

/** Oldest first. */
export function answersOf({ tables, indexes }: State, questionId: string): Answer[] {
  return rowsIn(tables.answers, indexes.answersByQuestion, questionId)
    .filter(isLive)
    .sort((a, b) => compareTimes(a.created_at, b.created_at));
}

export function linksOf({ tables, indexes }: State, questionId: string): Link[] {
  return rowsIn(tables.links, indexes.linksByQuestion, questionId).filter(isLive);
}

export function questionsAbout(state: State, entityId: string): Question[] {
  return rowsIn(state.tables.links, state.indexes.linksByEntity, entityId)
    .filter(isLive)
    .flatMap((link) => questionOf(state, link.question_id) ?? []);
}

import { listAnswers, listQuestions, type QuestionFilter } from '../../model/queries.js';
import type { Answer, Question } from '../../model/records.js';
import { type SearchHit, searchQuestions } from '../../model/search.js';
import { type Store, stateOf } from '../../model/store.js';
import { positionOf } from '../../model/table.js';
import { compareTimes, isTime } from '../../model/time.js';
import { firstIndex } from '../../text/position.js';
import { PAGE_SIZE, type PageRequest, pageFieldsFor } from '../paging.js';
import { recentLists } from '../recent-lists.js';

/** Where an item stands in its list's order. A cursor holds this, so it still works once that item is gone. */
type SortKey = readonly [rank: number, time: string, position: number];

interface ListPage<T> {
  readonly items: T[];
  readonly total: number;
  readonly next_cursor: string | null;
}

const CURSOR = /^(\d+)_([^_]+)_(\d+)$/;

function keyIn(cursor: string): SortKey | undefined {
  const [, rank, time, position] = CURSOR.exec(cursor) ?? [];
  return isTime(time) ? [Number(rank), time, Number(position)] : undefined;
}

export const pageFields = pageFieldsFor(keyIn);

function sortKeyOf(store: Store, record: Question | Answer): SortKey {
  const { questions, answers } = stateOf(store).tables;
  const [rank, table] = record.type === 'question' ? [record.priority, questions] : [0, answers];
  return [rank, record.created_at, positionOf(table, record.id) as number];
}

/** The items that come after the cursor. One who closes questions while paging through the open ones misses none. */
function pageOf<T>(
  all: readonly T[],
  { limit = PAGE_SIZE, cursor }: PageRequest,
  keyOf: (item: T, index: number) => SortKey,
): ListPage<T> {
  const after = cursor === undefined ? undefined : keyIn(cursor);
  const start = firstIndex(all.length, (index) => {
    const [rank, time, position] = keyOf(all[index] as T, index);
    return !after || (rank - after[0] || compareTimes(time, after[1]) || position - after[2]) > 0;
  });
  const end = start + limit;
  const next_cursor = end < all.length ? keyOf(all[end - 1] as T, end - 1).join('_') : null;
  return { items: all.slice(start, end), total: all.length, next_cursor };
}

const recentQuestions = recentLists<Question[]>();
const recentAnswers = recentLists<Answer[]>();
const recentHits = recentLists<SearchHit[]>();

export function pageOfQuestions(store: Store, filter: QuestionFilter, request: PageRequest): ListPage<Question> {
  const all = recentQuestions(stateOf(store), filter, () => listQuestions(store, filter));
  return pageOf(all, request, (question) => sortKeyOf(store, question));
}

export function pageOfAnswers(store: Store, questionId: string, request: PageRequest): ListPage<Answer> {
  const all = recentAnswers(stateOf(store), questionId, () => listAnswers(store, questionId));
  return pageOf(all, request, (answer) => sortKeyOf(store, answer));
}

export function pageOfHits(store: Store, query: string, request: PageRequest): ListPage<SearchHit> {
  const all = recentHits(stateOf(store), query, () => searchQuestions(store, query));
  return pageOf(all, request, ({ question }, rank) => [rank, question.created_at, 0]);
}

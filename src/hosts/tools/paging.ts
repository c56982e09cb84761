import type { Answer, Question } from '../../model/records.js';
import { type Store, stateOf } from '../../model/store.js';
import { positionOf } from '../../model/table.js';
import { compareTimes, isTime } from '../../model/time.js';
import { PAGE_SIZE, pageFieldsFor } from '../../model/tool-inputs.js';

/** Where an item stands in its list's order. A cursor holds this, so it outlives the item that it was taken from. */
type SortKey = readonly [rank: number, time: string, position: number];

interface PageRequest {
  readonly limit?: number | undefined;
  readonly cursor?: string | undefined;
}

const CURSOR = /^(\d+)_([^_]+)_(\d+)$/;

function keyIn(cursor: string): SortKey | undefined {
  const [, rank, time, position] = CURSOR.exec(cursor) ?? [];
  return isTime(time) ? [Number(rank), time, Number(position)] : undefined;
}

export const pageFields = pageFieldsFor(keyIn);

export function sortKeyOf(store: Store, record: Question | Answer): SortKey {
  const { questions, answers } = stateOf(store).tables;
  const [rank, table] = record.type === 'question' ? [record.priority, questions] : [0, answers];
  return [rank, record.created_at, positionOf(table, record.id) as number];
}

/** The items that come after the cursor. One who closes questions while paging through the open ones misses none. */
export function pageOf<T>(
  all: readonly T[],
  { limit = PAGE_SIZE, cursor }: PageRequest,
  keyOf: (item: T, index: number) => SortKey,
): { items: T[]; total: number; next_cursor: string | null } {
  const after = cursor === undefined ? undefined : keyIn(cursor);
  const start = all.findIndex((item, index) => {
    const [rank, time, position] = keyOf(item, index);
    return !after || (rank - after[0] || compareTimes(time, after[1]) || position - after[2]) > 0;
  });
  const end = start === -1 ? all.length : start + limit;
  const next_cursor = end < all.length ? keyOf(all[end - 1] as T, end - 1).join('_') : null;
  return { items: start === -1 ? [] : all.slice(start, end), total: all.length, next_cursor };
}

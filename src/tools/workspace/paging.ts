import { once } from '../../text/collections.js';
import { firstIndex } from '../../text/position.js';
import { PAGE_SIZE, type PageRequest, pageFieldsFor } from '../paging.js';

/** Where an item stands: its file, and a key without `|` that tells it from the others there. */
type ItemKey = readonly [path: string, key: string];

const BETWEEN = '|';

export const pageInputs = pageFieldsFor((cursor) => cursor.includes(BETWEEN));

/** Gives one page of a list. */
export type Pager<T> = (request: PageRequest) => {
  items: T[];
  total: number;
  next_cursor?: string;
};

/**
 * Pages a list that is in the order of its paths. A cursor names the first item that was not given, so closing those
 * that were misses none. If that item is gone, its file starts over.
 */
export function pagerByPath<T>(all: readonly T[], placeOf: (item: T) => ItemKey): Pager<T> {
  const cursorOf = (item: T): string => placeOf(item).join(BETWEEN);
  const positions = once(() => new Map(all.map((item, index) => [cursorOf(item), index] as const).reverse()));
  const startAt = (cursor: string): number => {
    const path = cursor.slice(0, cursor.lastIndexOf(BETWEEN));
    return positions().get(cursor) ?? firstIndex(all.length, (index) => placeOf(all[index] as T)[0] >= path);
  };
  return ({ limit = PAGE_SIZE, cursor }) => {
    const start = cursor === undefined ? 0 : startAt(cursor);
    const next = all[start + limit];
    return { items: all.slice(start, start + limit), total: all.length, ...(next && { next_cursor: cursorOf(next) }) };
  };
}

import type * as z from 'zod';
import { PAGE_SIZE, pageFieldsFor } from '../../model/tool-inputs.js';

/** Where an item stands: its file, and a key without `|` that tells it from the others there. */
type Place = readonly [path: string, key: string];

const BETWEEN = '|';

export const pageInputs = pageFieldsFor((cursor) => cursor.includes(BETWEEN));

/**
 * One page of a list in the order of its paths. A cursor names the first item that was not given, so closing those
 * that were misses none. If that item is gone, its file starts over.
 */
export function pageByPath<T>(
  all: readonly T[],
  { limit = PAGE_SIZE, cursor }: z.output<z.ZodObject<typeof pageInputs>>,
  placeOf: (item: T) => Place,
): { items: T[]; total: number; next_cursor?: string } {
  const cursorOf = (item: T): string => placeOf(item).join(BETWEEN);
  const path = cursor?.slice(0, cursor.lastIndexOf(BETWEEN)) ?? '';
  const rest = all.filter((item) => placeOf(item)[0] >= path);
  const start = Math.max(0, cursor === undefined ? 0 : rest.findIndex((item) => cursorOf(item) === cursor));
  const next = rest[start + limit];
  return { items: rest.slice(start, start + limit), total: all.length, ...(next && { next_cursor: cursorOf(next) }) };
}

import { findUnreadable, type Unreadable } from '../../text/limits.js';
import {
  bytesOf,
  findOverMemory,
  LINE_END,
  type MemoryLimits,
  type Prices,
  priceOf,
  surelyFits,
} from '../../text/memory.js';

const TAG = /<\/?(?:text|user_response|response_|question_)/g;
/** Its opening tag alone makes a turn or a thread. */
const OPENER = /<(?:user_response|response_|question_)/g;
const DELIMITER = /`+|~{3,}|[<>]{7,}/g;
const PRICES: Prices = [
  [LINE_END, 70],
  [TAG, 150],
  [OPENER, 450],
  [DELIMITER, 100],
];
const PER_BYTE = 3;

/** How many readings are alive at once: a write is read back, and mending keeps every finding of each of its steps. */
export const READINGS = { read: 1, write: 2, keepAndWrite: 3, import: 4, mend: 5 } as const;

/** The bytes that one reading of a Q-file needs. */
export function memoryForQFile(source: string): number {
  return priceOf(source, PRICES) + bytesOf(source) * PER_BYTE;
}

/** Why a Q-file is not read, for a job that holds some readings of it beside `held` other bytes. */
export function whyUnreadable(
  source: string,
  limits: MemoryLimits,
  readings: number,
  held = 0,
): Unreadable | undefined {
  const unreadable = findUnreadable(source, { ...limits, maxMemory: Infinity });
  if (unreadable !== undefined || surelyFits(source.length, limits, held)) return unreadable;
  return findOverMemory(held + memoryForQFile(source) * readings, limits);
}

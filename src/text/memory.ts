import { MAX_BLOCKS, MAX_LENGTH, type Unreadable } from './limits.js';

/** The heap that one call may need, in the megabytes of `--max-old-space-size`, unless `maxMemory` says otherwise. */
const MAX_MEMORY = 1024;
/** The bytes of each megabyte that can be filled. The engine gives up before its heap is full. */
const USABLE_BYTES = 900_000;
/** No character costs more than this, in any job. */
const MOST_PER_CHARACTER = 4000;
const TWO_BYTES = /[\u0100-\uFFFF]/;

export interface MemoryLimits {
  readonly maxMemory?: number | undefined;
  readonly maxLength?: number | undefined;
  readonly maxBlocks?: number | undefined;
}

/** Things that cost far more memory than their characters, each with its bytes in a reading. */
export type Prices = readonly (readonly [pattern: RegExp, bytes: number])[];

export const LINE_END = /\r\n?|\n/g;

/** Whoever raises another limit has the heap for it, so the default rises in step. */
function limitOf({ maxMemory, maxLength = 0, maxBlocks = 0 }: MemoryLimits): number {
  return maxMemory ?? Math.ceil(MAX_MEMORY * Math.max(1, maxLength / MAX_LENGTH, maxBlocks / MAX_BLOCKS));
}

/** Whether a text is so short that it fits beside what is `held` whatever it has, and needs no estimate. */
export function surelyFits(length: number, limits: MemoryLimits, held = 0): boolean {
  return held + length * MOST_PER_CHARACTER <= limitOf(limits) * USABLE_BYTES;
}

/** One character past Latin-1 doubles the size of a whole string. */
export function bytesOf(text: string): number {
  return text.length * (TWO_BYTES.test(text) ? 2 : 1);
}

/** `pattern` is global, and matches no empty text. */
export function countIn(text: string, pattern: RegExp): number {
  let count = 0;
  for (pattern.lastIndex = 0; pattern.test(text); ) count++;
  return count;
}

export function priceOf(text: string, prices: Prices): number {
  return prices.reduce((sum, [pattern, bytes]) => sum + countIn(text, pattern) * bytes, 0);
}

/** Why an input is not read, if a call is estimated to need too many bytes for it. */
export function findOverMemory(bytes: number, limits: MemoryLimits): Unreadable | undefined {
  const limit = limitOf(limits);
  if (bytes <= limit * USABLE_BYTES) return undefined;
  const message = `The work is estimated to need ${Math.ceil(bytes / USABLE_BYTES)} MB of memory or more, over the limit of ${limit}, so the input was not read. Split it, or raise the maxMemory option.`;
  return { code: 'input-too-large', message };
}

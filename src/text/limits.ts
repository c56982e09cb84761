import { countMatches, rareCharacterTest } from './patterns.js';

import type { Span } from './position.js';
import { type Refusal, refuse } from './result.js';

/** The longest input that is read, in UTF-16 units, unless `maxLength` says otherwise. */
export const MAX_LENGTH = 32_000_000;

/** The most headings, rules, items and rows in a document that is read, unless `maxBlocks` says otherwise. */
export const MAX_BLOCKS = 500_000;

/** How many findings of one code are listed, unless `maxFindings` says otherwise. */
export const MAX_FINDINGS = 100;

/** Why an input was not read at all. */
export interface Unreadable {
  readonly code: 'input-too-large' | 'invalid-encoding';
  readonly message: string;
}

/** The longest string of V8. Other engines allow more. */
const MAX_STRING_LENGTH = 2 ** 29 - 24;
const SAMPLE_LENGTH = 4096;
const hasNul = rareCharacterTest(String.raw`\0`);
const UTF16_MARK = /^(?:\uFFFD\uFFFD|\u00FF\u00FE|\u00FE\u00FF)/;

/** The megabytes of heap, as in `--max-old-space-size`, that one call may need unless `maxMemory` says otherwise. */
const MAX_MEMORY = 1024;
/** The bytes of each megabyte that can be filled. The engine gives up before its heap is full. */
const USABLE_BYTES = 900_000;
/** The bytes that the most demanding function may need for each character, and for each match of these. */
const CHARACTER_COST = 16;
const COSTS: readonly (readonly [RegExp, bytes: number])[] = [
  // A line end.
  [/\r\n?|\n/g, 900],
  // A number, or what opens a link or a code span or parts a list.
  [/\d+|[[`,;:\uFF1A]/g, 600],
  // What opens a cell or a tag.
  [/[|<]/g, 2400],
  // A line with text.
  [/\S.*/g, 1200],
  // What may be a question or a field: a heading, item, row or bold label, or a bracket before capitals.
  [/^[ \t>]{0,12}(?:[-+*•] |\*\*|[#|\d])|\[\p{Lu}{4}/gmu, 8000],
];
/** The costliest text has a pipe and a line end on each line. One too short to exceed the limit that way is not counted. */
const MOST_PER_CHARACTER = CHARACTER_COST + COSTS.reduce((sum, [, bytes]) => sum + bytes, 0) / 2;

/** The options that limit what is read. */
export interface Limits {
  readonly maxMemory?: number | undefined;
  readonly maxLength?: number | undefined;
  readonly maxBlocks?: number | undefined;
}

/** The limit on memory, in bytes. Whoever raises another limit has the heap for it, so the default rises in step. */
export function memoryLimit({ maxMemory, maxLength = 0, maxBlocks = 0 }: Limits): number {
  const scale = Math.max(1, maxLength / MAX_LENGTH, maxBlocks / MAX_BLOCKS);
  return (maxMemory ?? Math.ceil(MAX_MEMORY * scale)) * USABLE_BYTES;
}

/** Why a text is too large for `maxMemory`, if it is. `npm run bench -- memory` checks the formula. */
export function findOverMemory(text: string, limits: Limits): Unreadable | undefined {
  const limit = memoryLimit(limits);
  if (text.length * MOST_PER_CHARACTER <= limit) return undefined;
  const bytes = COSTS.reduce(
    (sum, [pattern, cost]) => sum + countMatches(pattern, text) * cost,
    text.length * CHARACTER_COST,
  );
  if (bytes <= limit) return undefined;
  const message = `The input may need ${Math.ceil(bytes / USABLE_BYTES)} MB of memory, over the limit of ${limit / USABLE_BYTES}, and was not read. Split it, or raise the maxMemory option.`;
  return { code: 'input-too-large', message };
}

/** Checks an input before it is read. A stray NUL or a few badly decoded letters do not make it unreadable. */
export function findUnreadable(source: string, limits: Limits = {}): Unreadable | undefined {
  const { maxLength = MAX_LENGTH } = limits;
  if (source.length > maxLength) {
    const message = `The input has ${source.length} characters, over the limit of ${maxLength}, and was not read. Split it, or raise the maxLength option.`;
    return { code: 'input-too-large', message };
  }
  return findWrongEncoding(source) ?? findOverMemory(source, limits);
}

/** Why an input is no text in UTF-8, judged by its start. */
export function findWrongEncoding(source: string): Unreadable | undefined {
  const sample = source.slice(0, SAMPLE_LENGTH);
  if (!hasNul(sample)) return undefined;
  let nuls = 0;
  let noise = 0;
  let alternating = 0;
  for (let index = 0; index < sample.length; index++) {
    const code = sample.charCodeAt(index);
    if (code === 0) nuls++;
    if (code < 9 || code === 0xfffd) noise++;
    if (code === 0 && sample.charCodeAt(index - 1) > 0 && sample.charCodeAt(index - 2) === 0) alternating++;
  }
  if (UTF16_MARK.test(sample) || (nuls > 2 && alternating * 5 > sample.length)) {
    return {
      code: 'invalid-encoding',
      message: 'The input is UTF-16 that was decoded as UTF-8. Save the file as UTF-8.',
    };
  }
  if (noise > 3 && noise * 10 > sample.length) {
    return {
      code: 'invalid-encoding',
      message: 'The input is binary data, not text. Pass a text file saved as UTF-8.',
    };
  }
  return undefined;
}

/** Refuses a result of this length, if it could not be read again or be held in a string. */
export function refuseTooLong(length: number, maxLength = MAX_LENGTH): Refusal<'input-too-large'> | undefined {
  if (length <= Math.min(maxLength, MAX_STRING_LENGTH)) return undefined;
  const message =
    maxLength < MAX_STRING_LENGTH
      ? `The result would be over the limit of ${maxLength} characters. Write less, or raise the maxLength option.`
      : 'The result would be longer than a string can be. Write less.';
  return refuse('input-too-large', message);
}

/** The first U+FFFD, which a decoder leaves in place of bytes that are not UTF-8. One finding is enough. */
export function findUndecoded(source: string): { span: Span; message: string } | undefined {
  const start = source.indexOf('\uFFFD');
  if (start === -1) return undefined;
  const message =
    'A character here could not be decoded (U+FFFD), so the file was probably not UTF-8. Convert the original to UTF-8 before anything is saved over it.';
  return { span: { start, end: start + 1 }, message };
}

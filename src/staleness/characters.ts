import { toLf } from '../text/lines.js';

/** A text as its code points. */
export type Characters = Uint32Array;

/** Two texts, or the parts of them that are being compared. */
export type TextPair = readonly [Characters, Characters];

// Normalising sorts each run of combining marks in quadratic time. No writing system has runs this long.
const LONG_RUN_OF_MARKS = /\p{M}{128}/gu;

/** NFC with LF line ends: the form in which texts are compared. */
export function normalizeText(text: string): string {
  let result = '';
  let done = 0;
  for (const { 0: run, index } of text.matchAll(LONG_RUN_OF_MARKS)) {
    result += text.slice(done, index + run.length).normalize();
    done = index + run.length;
  }
  return toLf(result + text.slice(done).normalize());
}

export function charactersOf(text: string): Characters {
  const characters = new Uint32Array(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) as number;
    characters[count++] = code;
    if (code > 0xffff) index++;
  }
  return characters.subarray(0, count);
}

/** Drops the common prefix and suffix, which leaves the distance as it is. */
export function trimCommon([a, b]: TextPair): TextPair {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [a.subarray(head, a.length - tail), b.subarray(head, b.length - tail)];
}

export function longerLength([a, b]: TextPair): number {
  return Math.max(a.length, b.length);
}

/** The size of the distance table, which is the unit of work. */
export function cellsOf([a, b]: TextPair): number {
  return a.length * b.length;
}

/** A lower bound on the distance: each character of the longer text that has no partner in the other costs an edit. */
export function countUnpartnered(pair: TextPair): number {
  const available = new Map<number, number>();
  for (const code of pair[0]) available.set(code, (available.get(code) ?? 0) + 1);
  let partnered = 0;
  for (const code of pair[1]) {
    const left = available.get(code);
    if (!left) continue;
    available.set(code, left - 1);
    partnered++;
  }
  return longerLength(pair) - partnered;
}

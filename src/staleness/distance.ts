import levenshtein from 'fast-levenshtein';
import type { Characters, TextPair } from './characters.js';

/** What is known of a distance. It is exact when the two are equal. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

const UNITS = 0x10000;
const ONLY_IN_A = 0;
const ONLY_IN_B = 1;
const CHUNK = 8192;
const UNREACHED = -0x40000000;

function spell(text: Characters, units: ReadonlyMap<number, number>, unshared: number): string {
  const spelled = text.map((code) => units.get(code) ?? unshared);
  let result = '';
  for (let start = 0; start < spelled.length; start += CHUNK) {
    result += String.fromCharCode(...spelled.subarray(start, start + CHUNK));
  }
  return result;
}

/**
 * The distance, in time proportional to the product of the lengths. fast-levenshtein counts UTF-16 units, so each
 * shared character is first given a unit of its own. Undefined if the texts share more characters than there are units.
 */
export function tableDistance([a, b]: TextPair): number | undefined {
  const inA = new Set(a);
  const units = new Map<number, number>();
  for (const code of b) if (inA.has(code) && !units.has(code)) units.set(code, units.size + 2);
  if (units.size + 2 > UNITS) return undefined;
  return levenshtein.get(spell(a, units, ONLY_IN_A), spell(b, units, ONLY_IN_B));
}

/**
 * Ukkonen's diagonal method, whose time goes with the square of the distance and not of the length. It gives the
 * distance of long texts with few edits, or else a lower bound when it has taken `maxSteps`.
 */
export function diagonalDistance([a, b]: TextPair, maxSteps: number): Bounds {
  const longer = Math.max(a.length, b.length);
  const limit = Math.min(longer, Math.floor(Math.sqrt(maxSteps)));
  const origin = limit + 1;
  // For each diagonal, how far into `a` the edits so far can reach.
  const reach = new Int32Array(2 * origin + 1).fill(UNREACHED);
  reach[origin] = -1;
  let steps = 0;
  let edits = 0;
  for (; edits <= limit && steps < maxSteps; edits++) {
    let below = UNREACHED;
    for (let diagonal = -Math.min(edits, a.length); diagonal <= Math.min(edits, b.length); diagonal++) {
      const here = reach[origin + diagonal] as number;
      const above = reach[origin + diagonal + 1] as number;
      const end = Math.min(a.length, b.length - diagonal);
      const start = Math.min(end, Math.max(here + 1, above + 1, below));
      let row = start;
      while (row < end && a[row] === b[row + diagonal]) row++;
      if (row === a.length && row + diagonal === b.length) return { min: edits, max: edits };
      reach[origin + diagonal] = row;
      below = here;
      steps += 1 + row - start;
    }
  }
  return { min: edits, max: longer };
}

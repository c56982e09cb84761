import { diff3Merge, diffIndices, type MergeRegion } from 'node-diff3';
import type { Span } from '../../text/position.js';
import type { Three } from './three.js';

/** The work of a diff grows with the pairs of equal elements, which are few unless the same lines come up many times. */
const MAX_EQUAL_PAIRS = 4_000_000;

/** A stretch of one sequence, by index, and the stretch of another that takes its place. */
export interface Hunk {
  readonly from: Span;
  readonly to: Span;
}

function countsOf(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function isTooRepetitive(before: readonly string[], after: readonly string[]): boolean {
  if (before.length * after.length <= MAX_EQUAL_PAIRS) return false;
  const counts = countsOf(before);
  return after.reduce((pairs, key) => pairs + (counts.get(key) ?? 0), 0) > MAX_EQUAL_PAIRS;
}

export function hunksBetween(before: string[], after: string[]): Hunk[] {
  const span = (start: number, length: number): Span => ({ start, end: start + length });
  if (isTooRepetitive(before, after)) return [{ from: span(0, before.length), to: span(0, after.length) }];
  return diffIndices(before, after).map(({ buffer1, buffer2 }) => ({ from: span(...buffer1), to: span(...buffer2) }));
}

/** Merges as git does: changes that overlap or touch are a conflict. */
export function diff3({ base, ours, theirs }: Three<string[]>): MergeRegion<string>[] {
  return isTooRepetitive(base, ours) || isTooRepetitive(base, theirs)
    ? [{ conflict: { a: ours, o: base, b: theirs, aIndex: 0, oIndex: 0, bIndex: 0 } }]
    : diff3Merge(ours, base, theirs);
}

/** The keys that every sequence has once, and in one order. Cutting at these keeps each diff small. */
export function sharedKeysOf(...sequences: string[][]): Set<string> {
  const counts = sequences.map(countsOf);
  const unique = sequences.map((keys) => keys.filter((key) => counts.every((each) => each.get(key) === 1)));
  const inOrder = unique.reduce((kept, keys) => {
    const moved = new Set(diffIndices(kept, keys).flatMap(({ buffer1Content }) => buffer1Content));
    return kept.filter((key) => !moved.has(key));
  });
  return new Set(inOrder);
}

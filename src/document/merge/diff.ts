import type { Span } from '../../text/position.js';
import { shortestEdit } from './shortest-edit.js';
import { slideChanges } from './slide-changes.js';

/** A range of one sequence, by index, and the range of another that takes its place. */
export interface Hunk {
  readonly from: Span;
  readonly to: Span;
}

/** These three are git's. With other values, a diff is as valid but has other hunks. */
const ALWAYS_FREQUENT = 1024;
const NEIGHBOURHOOD = 100;
const UNMATCHED_PER_FREQUENT = 3;

export function countsOf<T>(elements: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const element of elements) counts.set(element, (counts.get(element) ?? 0) + 1);
  return counts;
}

/** The least power of two whose square is more than the length, within a limit. */
function frequentFrom(length: number): number {
  let count = 1;
  while (count * count <= length && count < ALWAYS_FREQUENT) count *= 2;
  return count;
}

/**
 * The indices in a range whose elements are worth matching. That leaves out those that the other sequence lacks, and
 * frequent ones in the midst of them, such as the blank lines of a passage that was rewritten.
 */
function candidatesIn(elements: readonly number[], { start, end }: Span, other: readonly number[]): number[] {
  const counts = countsOf(other);
  const matches = elements.slice(start, end).map((element) => counts.get(element) ?? 0);
  const frequent = frequentFrom(elements.length);
  const neighbours = (index: number, direction: 1 | -1): { unmatched: number; frequent: number } => {
    const found = { unmatched: 0, frequent: 1 };
    for (let distance = 1; distance <= NEIGHBOURHOOD; distance++) {
      const count = matches[index + distance * direction];
      if (count === undefined || (count > 0 && count < frequent)) break;
      if (count === 0) found.unmatched++;
      else found.frequent++;
    }
    return found;
  };
  const isAmongUnmatched = (index: number): boolean => {
    const above = neighbours(index, -1);
    if (above.unmatched === 0) return false;
    const below = neighbours(index, 1);
    const enough = (above.frequent + below.frequent) * UNMATCHED_PER_FREQUENT;
    return below.unmatched > 0 && above.unmatched + below.unmatched > enough;
  };
  const candidates: number[] = [];
  for (const [index, count] of matches.entries()) {
    if (count > 0 && (count < frequent || !isAmongUnmatched(index))) candidates.push(start + index);
  }
  return candidates;
}

function markChanges(before: readonly number[], after: readonly number[]): [Uint8Array, Uint8Array] {
  const shorter = Math.min(before.length, after.length);
  let [top, bottom] = [0, 0];
  while (top < shorter && before[top] === after[top]) top++;
  while (top + bottom < shorter && before.at(-1 - bottom) === after.at(-1 - bottom)) bottom++;
  const prepare = (elements: readonly number[], other: readonly number[]) => {
    const end = elements.length - bottom;
    const indices = candidatesIn(elements, { start: top, end }, other);
    const changed = new Uint8Array(elements.length).fill(1, top, end);
    return { indices, changed, candidates: indices.map((index) => elements[index] as number) };
  };
  const [old, current] = [prepare(before, after), prepare(after, before)];
  const marks = shortestEdit(old.candidates, current.candidates);
  for (const [at, index] of old.indices.entries()) old.changed[index] = marks.before[at] as number;
  for (const [at, index] of current.indices.entries()) current.changed[index] = marks.after[at] as number;
  slideChanges(before, old.changed, current.changed);
  slideChanges(after, current.changed, old.changed);
  return [old.changed, current.changed];
}

/** The hunks that `git merge-file` finds between two sequences of lines. */
export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const numbers = new Map<string, number>();
  const intern = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const [removed, added] = markChanges(before.map(intern), after.map(intern));
  const hunks: Hunk[] = [];
  for (let [x, y] = [0, 0]; x < before.length || y < after.length; x++, y++) {
    const [xStart, yStart] = [x, y];
    while (removed[x]) x++;
    while (added[y]) y++;
    if (x > xStart || y > yStart) hunks.push({ from: { start: xStart, end: x }, to: { start: yStart, end: y } });
  }
  return hunks;
}

export function areEqual(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

export function within<T>(elements: readonly T[], { start, end }: Span): T[] {
  return elements.slice(start, end);
}

/** The keys that every sequence has once, and in one order. */
export function sharedKeysOf(...sequences: string[][]): Set<string> {
  const counts = sequences.map(countsOf);
  const unique = sequences.map((keys) => keys.filter((key) => counts.every((each) => each.get(key) === 1)));
  const inOrder = unique.reduce((kept, keys) => {
    const moved = new Set(hunksBetween(kept, keys).flatMap(({ from }) => within(kept, from)));
    return kept.filter((key) => !moved.has(key));
  });
  return new Set(inOrder);
}

/** Marks with 1 the elements of each sequence that the other lacks. */
interface ChangeMarks {
  readonly before: Uint8Array;
  readonly after: Uint8Array;
}

/** A position in both sequences: `x` elements of the first and `y` of the second lie before it. */
type Corner = readonly [x: number, y: number];

/**
 * After this many edits from each end, the search takes the furthest point that it has reached. That keeps the time
 * linear. git stops at the same number while the two sequences have under 65,000 elements together.
 */
const MAX_EDITS = 256;
const WIDTH = 2 * MAX_EDITS + 3;

/** One of the two searches of Myers's algorithm. A diagonal is `x - y`, and a `direction` of -1 starts at the end. */
class Frontier {
  private readonly reached = new Int32Array(WIDTH);
  private origin = 0;
  private from: Corner = [0, 0];
  private to: Corner = [0, 0];
  private low = 0;
  private high = 0;

  constructor(
    private readonly before: readonly number[],
    private readonly after: readonly number[],
    private readonly direction: 1 | -1,
  ) {}

  start(from: Corner, to: Corner): void {
    const [x, y] = this.direction === 1 ? from : to;
    [this.from, this.to] = [from, to];
    this.origin = this.low = this.high = x - y;
    this.reached[MAX_EDITS + 1] = x;
  }

  private xOn(diagonal: number): number {
    return this.reached[diagonal - this.origin + MAX_EDITS + 1] as number;
  }

  /** Allows one more edit. It gives the point at which this search meets the other, if it does. */
  advance(other: Frontier): Corner | undefined {
    const { before, after, direction, from, to, low, high } = this;
    this.low += low > from[0] - to[1] ? -1 : 1;
    this.high += high < to[0] - from[1] ? 1 : -1;
    for (let diagonal = this.high; diagonal >= this.low; diagonal -= 2) {
      const left = diagonal > low ? this.xOn(diagonal - 1) : -direction * Infinity;
      const right = diagonal < high ? this.xOn(diagonal + 1) : -direction * Infinity;
      let x = direction === 1 ? Math.max(left + 1, right) : Math.min(left, right - 1);
      if (direction === 1) while (x < to[0] && x - diagonal < to[1] && before[x] === after[x - diagonal]) x++;
      else while (x > from[0] && x - diagonal > from[1] && before[x - 1] === after[x - diagonal - 1]) x--;
      this.reached[diagonal - this.origin + MAX_EDITS + 1] = x;
      const isShared = other.low <= diagonal && diagonal <= other.high && (diagonal - other.low) % 2 === 0;
      if (isShared && (x - other.xOn(diagonal)) * direction >= 0) return [x, x - diagonal];
    }
    return undefined;
  }

  /** The point that is furthest from where the search began, and how far that is. */
  furthest(): { corner: Corner; distance: number } {
    const { direction, from, to } = this;
    const [first, last] = direction === 1 ? [from, to] : [to, from];
    let best = { corner: first, distance: -1 };
    for (let diagonal = this.high; diagonal >= this.low; diagonal -= 2) {
      const x = (direction === 1 ? Math.min : Math.max)(this.xOn(diagonal), last[0], last[1] + diagonal);
      const distance = (2 * x - diagonal - first[0] - first[1]) * direction;
      if (distance > best.distance) best = { corner: [x, x - diagonal], distance };
    }
    return best;
  }
}

function findMiddle(forward: Frontier, backward: Frontier): Corner {
  for (let edits = 0; edits < MAX_EDITS; edits++) {
    const meeting = forward.advance(backward) ?? backward.advance(forward);
    if (meeting !== undefined) return meeting;
  }
  const [ahead, behind] = [forward.furthest(), backward.furthest()];
  return (ahead.distance > behind.distance ? ahead : behind).corner;
}

/** Myers's diff in linear space ("An O(ND) Difference Algorithm and Its Variations"). It breaks ties as git does. */
export function shortestEdit(before: readonly number[], after: readonly number[]): ChangeMarks {
  const marks = { before: new Uint8Array(before.length), after: new Uint8Array(after.length) };
  let searches: [Frontier, Frontier] | undefined;
  const pending: [from: Corner, to: Corner][] = [];
  pending.push([
    [0, 0],
    [before.length, after.length],
  ]);
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    let [[x, y], [xEnd, yEnd]] = next;
    for (; x < xEnd && y < yEnd && before[x] === after[y]; y++) x++;
    for (; x < xEnd && y < yEnd && before[xEnd - 1] === after[yEnd - 1]; yEnd--) xEnd--;
    if (x === xEnd || y === yEnd) {
      marks.before.fill(1, x, xEnd);
      marks.after.fill(1, y, yEnd);
      continue;
    }
    const from: Corner = [x, y];
    const to: Corner = [xEnd, yEnd];
    searches ??= [new Frontier(before, after, 1), new Frontier(before, after, -1)];
    for (const search of searches) search.start(from, to);
    const middle = findMiddle(...searches);
    pending.push([from, middle], [middle, to]);
  }
  return marks;
}

/** A place in a source string, in UTF-16 units. LF, CRLF and a lone CR each end a line. */
export interface Point {
  /** From 1. */
  readonly line: number;
  /** From 1. A byte order mark takes no column, as in an editor. */
  readonly column: number;
  /** From 0, into the caller's string, byte order mark included. */
  readonly offset: number;
}

/** A stretch of a source string. The end is exclusive. */
export interface Range {
  readonly start: Point;
  readonly end: Point;
}

/** A stretch of a source string by its offsets alone. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The first index from 0 to `length` at which `isPast` holds. It must hold from there on. */
export function firstIndex(length: number, isPast: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The span that holds an offset, among spans that are in order and do not overlap. */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  // It is called for most lines and cells, so it does without `firstIndex` and its callback.
  for (let low = 0, high = spans.length; low < high; ) {
    const middle = (low + high) >>> 1;
    const span = spans[middle] as T;
    if (span.end <= offset) low = middle + 1;
    else if (span.start > offset) high = middle;
    else return span;
  }
  return undefined;
}

export function spanOf(range: Range): Span {
  return { start: range.start.offset, end: range.end.offset };
}

/** The spans that start inside another, among spans that are in order. */
export function spansWithin<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  const from = (offset: number): number => firstIndex(spans.length, (index) => (spans[index] as T).start >= offset);
  return spans.slice(from(start), from(end));
}

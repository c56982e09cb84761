import { endOfMatch } from './patterns.js';
import type { Point, Range, Span } from './position.js';

export type LineEnd = '\n' | '\r\n' | '\r';

const LINE_END = /\r\n?|\n/;
const LINE_ENDS = new RegExp(LINE_END, 'g');
const CR_LINE_END = /\r\n?/g;

/** Where the text begins: 1 after a byte order mark, else 0. */
export function bomLength(source: string): number {
  return source.charCodeAt(0) === 0xfeff ? 1 : 0;
}

/** The source's first line end, or LF where it has none. */
export function lineEndOf(source: string): LineEnd {
  return (LINE_END.exec(source)?.[0] ?? '\n') as LineEnd;
}

export function toLf(text: string): string {
  return text.includes('\r') ? text.replace(CR_LINE_END, '\n') : text;
}

/** Gives text that has LF line ends another kind. */
export function fromLf(text: string, lineEnd: LineEnd): string {
  return lineEnd === '\n' ? text : text.replaceAll('\n', lineEnd);
}

/** The lines of a source, indexed from 0. Text that ends in a line end has an empty last line. */
export class Lines {
  readonly source: string;
  readonly count: number;
  private readonly starts: number[];
  private readonly hasCr: boolean;

  constructor(source: string) {
    const starts = [bomLength(source)];
    this.hasCr = source.includes('\r');
    if (this.hasCr) {
      for (let at = endOfMatch(LINE_ENDS, source, 0); at !== -1; at = endOfMatch(LINE_ENDS, source, at))
        starts.push(at);
    } else {
      for (let at = source.indexOf('\n'); at !== -1; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
    }
    this.source = source;
    this.starts = starts;
    this.count = starts.length;
  }

  /** The offset at which a line starts. Past the last line, the source's length. */
  start(line: number): number {
    return line < this.count ? (this.starts[line] as number) : this.source.length;
  }

  /** The offset at which a line's text ends, before its line end. */
  end(line: number): number {
    if (line + 1 >= this.count) return this.source.length;
    const next = this.starts[line + 1] as number;
    return this.hasCr && this.source[next - 1] === '\n' && this.source[next - 2] === '\r' ? next - 2 : next - 1;
  }

  text(line: number): string {
    return this.source.slice(this.start(line), this.end(line));
  }

  span(line: number): Span {
    return { start: this.start(line), end: this.end(line) };
  }

  /** The line that holds an offset. */
  lineAt(offset: number): number {
    // This is the reader's most frequent call, so it does without `firstIndex` and its callback.
    let low = 0;
    for (let high = this.count - 1; low < high; ) {
      const middle = (low + high + 1) >>> 1;
      if ((this.starts[middle] as number) > offset) high = middle - 1;
      else low = middle;
    }
    return low;
  }

  /** Like `lineAt`, for a caller that goes through the source in order. `first` is no later than the line. */
  lineFrom(first: number, offset: number): number {
    let line = first;
    while (line + 1 < this.count && (this.starts[line + 1] as number) <= offset) line++;
    return line;
  }

  point(offset: number): Point {
    const line = this.lineAt(offset);
    return { line: line + 1, column: Math.max(0, offset - this.start(line)) + 1, offset };
  }

  range({ start, end }: Span): Range {
    return { start: this.point(start), end: this.point(end) };
  }
}

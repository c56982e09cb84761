import type { Position, Range as ProtocolRange } from 'vscode-languageserver/node';

const LINE_END = /\r\n?|\n/g;

/** A stretch of a text by its offsets. The end is exclusive. */
export interface Offsets {
  readonly start: number;
  readonly end: number;
}

/** Converts between offsets and the protocol's positions. Both count UTF-16 units, which every client has to accept. */
export class Positions {
  private readonly lines: Offsets[] = [];

  constructor(text: string) {
    let start = 0;
    for (const { index, 0: found } of text.matchAll(LINE_END)) {
      this.lines.push({ start, end: index });
      start = index + found.length;
    }
    this.lines.push({ start, end: text.length });
  }

  /** A line without its line end. Past the last, the end of the text. */
  line(index: number): Offsets {
    const { end } = this.lines.at(-1) as Offsets;
    return this.lines[index] ?? { start: end, end };
  }

  offsetAt({ line, character }: Position): number {
    const { start, end } = this.line(line);
    return Math.min(start + character, end);
  }

  positionAt(offset: number): Position {
    let line = 0;
    for (let last = this.lines.length - 1; line < last; ) {
      const middle = Math.ceil((line + last) / 2);
      if (this.line(middle).start > offset) last = middle - 1;
      else line = middle;
    }
    return { line, character: offset - this.line(line).start };
  }

  rangeOf({ start, end }: Offsets): ProtocolRange {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }
}

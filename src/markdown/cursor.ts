import type { Span } from '../text/position.js';

const TAB_STOP = 4;

export function isSpace(code: number): boolean {
  return code === 32 || code === 9;
}

/** Moves along one line, counting columns as CommonMark does, so that part of a tab can be consumed. */
export class Cursor {
  /** The offset of the next character that is no space. */
  at = 0;
  end = 0;
  private readonly text: string;
  private column = 0;
  private consumed = 0;
  private noRuleBefore = 0;

  constructor(text: string) {
    this.text = text;
  }

  reset(start: number, end: number): void {
    this.at = start;
    this.end = end;
    this.column = 0;
    this.noRuleBefore = 0;
    this.skip(0);
  }

  /** The columns of space before the next character that no container has taken. */
  get indent(): number {
    return this.column - this.consumed;
  }

  get blank(): boolean {
    return this.at >= this.end;
  }

  get next(): string {
    return this.text[this.at] as string;
  }

  get rest(): string {
    return this.text.slice(this.at, this.end);
  }

  takeIndent(columns: number): void {
    this.consumed += columns;
  }

  /** Consumes a marker of `length` characters. */
  skip(length: number): void {
    this.at += length;
    this.column += length;
    this.consumed = this.column;
    for (; this.at < this.end && isSpace(this.text.charCodeAt(this.at)); this.at++) {
      this.column += this.text[this.at] === '\t' ? TAB_STOP - (this.column % TAB_STOP) : 1;
    }
  }

  isRule(): boolean {
    if (this.at < this.noRuleBefore) return false;
    const mark = this.text.charCodeAt(this.at);
    let marks = 0;
    for (let offset = this.at; offset < this.end; offset++) {
      const code = this.text.charCodeAt(offset);
      if (code === mark) {
        marks++;
      } else if (!isSpace(code)) {
        // Remembered so that `- - - - x` is walked once, not once for each of its items.
        this.noRuleBefore = offset;
        return false;
      }
    }
    return marks >= 3;
  }

  /** The length of the list marker here, or 0. */
  listMarker(): number {
    let offset = this.at;
    while (offset - this.at < 9 && this.text.charCodeAt(offset) >= 48 && this.text.charCodeAt(offset) <= 57) offset++;
    if (offset >= this.end || !(offset === this.at ? '-+*' : '.)').includes(this.text[offset] as string)) return 0;
    return offset + 1 === this.end || isSpace(this.text.charCodeAt(offset + 1)) ? offset + 1 - this.at : 0;
  }

  /** The `#` marks here: how many, whether a space follows them, and the text between them and any closing marks. */
  hashes(): { depth: number; spaced: boolean; text: Span } {
    const { text } = this;
    let start = this.at;
    while (text[start] === '#') start++;
    const depth = start - this.at;
    const spaced = start === this.end || isSpace(text.charCodeAt(start));
    while (start < this.end && isSpace(text.charCodeAt(start))) start++;
    let end = this.end;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    let closing = end;
    while (closing > start && text[closing - 1] === '#') closing--;
    if (isSpace(text.charCodeAt(closing - 1))) end = closing;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    return { depth, spaced, text: { start, end } };
  }
}

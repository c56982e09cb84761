import type { Span } from '../text/position.js';

const TAB_STOP = 4;
const MAX_DIGITS = 9;

export function isSpace(code: number): boolean {
  return code === 32 || code === 9;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Moves along one line, counting columns as CommonMark does, so that part of a tab can be consumed. */
export class Cursor {
  /** The offset of the next character that is no space. */
  at = 0;
  /** That character, or `''` if the rest of the line is blank. */
  next = '';
  /** The columns of space before it that no container has taken. */
  indent = 0;
  start = 0;
  end = 0;
  private readonly text: string;
  private column = 0;
  private noRuleBefore = 0;

  constructor(text: string) {
    this.text = text;
  }

  reset(start: number, end: number): void {
    this.at = start;
    this.start = start;
    this.end = end;
    this.column = 0;
    this.noRuleBefore = 0;
    this.skip(0);
  }

  get rest(): string {
    return this.text.slice(this.at, this.end);
  }

  /** Consumes a marker of `length` characters. */
  skip(length: number): void {
    const { text, end } = this;
    const afterMarker = this.column + length;
    let column = afterMarker;
    let at = this.at + length;
    let next = '';
    for (; at < end; at++) {
      next = text[at] as string;
      if (next !== ' ' && next !== '\t') break;
      column += next === ' ' ? 1 : TAB_STOP - (column % TAB_STOP);
    }
    this.at = at;
    this.next = at < end ? next : '';
    this.column = column;
    this.indent = column - afterMarker;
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
    const { text, at, next, end } = this;
    let last = at;
    if (next !== '-' && next !== '*' && next !== '+') {
      while (last - at < MAX_DIGITS && isDigit(text.charCodeAt(last))) last++;
      if (last === at || (text[last] !== '.' && text[last] !== ')')) return 0;
    }
    return last + 1 === end || isSpace(text.charCodeAt(last + 1)) ? last + 1 - at : 0;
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

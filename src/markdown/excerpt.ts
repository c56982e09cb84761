import type { Span } from '../text/position.js';

/** Some of a source's text, perhaps with parts left out, in which every character still knows its place. */
export class Excerpt {
  private constructor(
    readonly text: string,
    readonly parts: readonly Span[],
  ) {}

  /** `text` stands for the source from `start` on, offset for offset. */
  static of(text: string, start: number): Excerpt {
    return new Excerpt(text, [{ start, end: start + text.length }]);
  }

  /** A stretch of a source without some spans in it, which come in order. */
  static around(source: string, { start, end }: Span, omitted: readonly Span[]): Excerpt {
    const parts = [start, ...omitted.map((span) => span.end)]
      .map((from, index) => ({ start: from, end: omitted[index]?.start ?? end }))
      .filter((part) => part.start < part.end);
    const text = parts.map((part) => source.slice(part.start, part.end)).join('');
    return text === '' ? Excerpt.of('', start) : new Excerpt(text, parts);
  }

  /** From its first character to its last. */
  get span(): Span {
    return { start: (this.parts[0] as Span).start, end: (this.parts.at(-1) as Span).end };
  }

  slice(from: number, to: number = this.text.length): Excerpt {
    if (from === 0 && to >= this.text.length) return this;
    const parts: Span[] = [];
    let before = 0;
    let place = (this.parts[0] as Span).start;
    for (const { start, end } of this.parts) {
      const part = { start: start + Math.max(0, from - before), end: Math.min(end, start + to - before) };
      if (part.start < part.end) parts.push(part);
      if (from >= before) place = Math.min(end, part.start);
      before += end - start;
    }
    return new Excerpt(this.text.slice(from, to), parts.length > 0 ? parts : [{ start: place, end: place }]);
  }

  concat(other: Excerpt): Excerpt {
    if (other.text === '') return this;
    return this.text === '' ? other : new Excerpt(this.text + other.text, [...this.parts, ...other.parts]);
  }

  without({ start, end }: Span): Excerpt {
    return this.slice(0, start).concat(this.slice(end));
  }

  trim(): Excerpt {
    if (this.text.trim().length === this.text.length) return this;
    const end = this.text.trimEnd().length;
    return this.slice(Math.min(end, this.text.length - this.text.trimStart().length), end);
  }

  /** Where a stretch of its text stands in the source. */
  locate({ start, end }: Span): Span {
    return this.slice(start, end).span;
  }
}

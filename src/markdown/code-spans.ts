import { mapped } from '../text/collections.js';
import type { Lines } from '../text/lines.js';
import { matchesOf } from '../text/patterns.js';
import { type Span, spanAt } from '../text/position.js';

const BACKTICK_RUN = /`+/g;

/** The code spans of one line: each run of backticks pairs with the next run of its length. */
export function codeSpans(line: string): Span[] {
  if (!line.includes('`')) return [];
  const runs = mapped(matchesOf(BACKTICK_RUN, line), ({ index, 0: run }) => ({
    start: index,
    end: index + run.length,
  }));
  const partners = new Array<number>(runs.length);
  const nextOfLength = new Map<number, number>();
  for (let index = runs.length - 1; index >= 0; index--) {
    const { start, end } = runs[index] as Span;
    partners[index] = line[start - 1] === '\\' ? 0 : (nextOfLength.get(end - start) ?? 0);
    nextOfLength.set(end - start, index);
  }
  const spans: Span[] = [];
  for (let index = 0; index < runs.length; index++) {
    const partner = partners[index] as number;
    if (partner === 0) continue;
    spans.push({ start: (runs[index] as Span).start, end: (runs[partner] as Span).end });
    index = partner;
  }
  return spans;
}

/** Tests offsets for lying in a code span. Asked in order, it reads each line once. */
export function codeSpanTest(lines: Lines): (offset: number) => boolean {
  let line: Span = { start: 0, end: 0 };
  let spans: Span[] = [];
  return (offset) => {
    if (offset < line.start || offset >= line.end) {
      line = lines.span(lines.lineAt(offset));
      spans = codeSpans(lines.source.slice(line.start, line.end));
    }
    return spanAt(spans, offset - line.start) !== undefined;
  };
}

/** Replaces each match that is neither in a code span nor after a backslash. `pattern` is global, and has no groups. */
export function replaceOutsideCode(
  line: string,
  pattern: RegExp,
  replace: (found: string, at: number) => string,
): string {
  const code = codeSpans(line);
  return line.replace(pattern, (found, at: number) =>
    spanAt(code, at) === undefined && line[at - 1] !== '\\' ? replace(found, at) : found,
  );
}

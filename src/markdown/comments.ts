import type { Lines } from '../text/lines.js';
import type { Span } from '../text/position.js';
import { LineKind } from './block.js';
import { codeSpanTest } from './code-spans.js';

/**
 * Finds the HTML comments, those that open inside a paragraph too, and settles the kinds of their lines:
 * a line is a comment only if it holds nothing else, and one that starts inside a comment opens no structure.
 */
export function findComments(lines: Lines, kinds: Uint8Array): Span[] {
  const text = lines.source;
  const inCodeSpan = codeSpanTest(lines);
  const comments: Span[] = [];
  let closer = -1;
  /** The last line of the paragraph that was looked at last. */
  let reach = -1;
  for (let start = text.indexOf('<!--'); start !== -1; start = text.indexOf('<!--', start + 1)) {
    if (closer < start + 2) closer = text.indexOf('-->', start + 2);
    if (closer === -1) break;
    const line = lines.lineAt(start);
    const kind = kinds[line];
    if (kind !== LineKind.comment) {
      if (kind === LineKind.literal || text[start - 1] === '\\' || inCodeSpan(start)) continue;
      if (reach < line) for (reach = line; kind === LineKind.text && kinds[reach + 1] === LineKind.text; ) reach++;
    } else if (reach < line) {
      for (reach = line; isInCommentBlock(kinds[reach + 1]); ) reach++;
    }
    if (closer > lines.end(reach)) continue;
    comments.push({ start, end: closer + 3 });
    start = closer;
  }
  markLines(lines, kinds, comments);
  return comments;
}

function isInCommentBlock(kind: number | undefined): boolean {
  return kind === LineKind.comment || kind === LineKind.blank;
}

function markLines(lines: Lines, kinds: Uint8Array, comments: readonly Span[]): void {
  const text = lines.source;
  for (const [index, { start, end }] of comments.entries()) {
    const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
    const before = text.slice(Math.max(lines.start(first), comments[index - 1]?.end ?? 0), start);
    const after = text.slice(end, Math.min(lines.end(last), comments[index + 1]?.start ?? Infinity));
    if (kinds[first] === LineKind.comment && before.trim() !== '') kinds[first] = LineKind.text;
    kinds.fill(LineKind.comment, first + 1, last + 1);
    if (kinds[last] === LineKind.comment && after.trim() !== '') {
      kinds[last] = first === last ? LineKind.text : LineKind.literal;
    }
  }
}

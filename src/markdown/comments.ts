import type { Lines } from '../text/lines.js';
import { matchAt } from '../text/patterns.js';
import type { Span } from '../text/position.js';
import { LineKind } from './block.js';
import { codeSpanTest } from './code-spans.js';

/** The delimiters of a comment in Markdown and in MDX. */
export const COMMENT = {
  html: { opener: '<!--', closer: '-->' },
  mdx: { opener: '{/*', closer: '*/}' },
} as const;

const OPENER = /<!--|\{\/\*/g;

/** Whether an MDX comment opens at an offset, with a text that starts as a sticky pattern says. */
export function opensMdxComment(text: string, at: number, start: RegExp | undefined): boolean {
  const { opener } = COMMENT.mdx;
  return start !== undefined && text.startsWith(opener, at) && matchAt(start, text, at + opener.length) !== null;
}

/** The text between the delimiters of a comment. */
export function commentText(text: string, { start, end }: Span): string {
  const { opener, closer } = text[start] === '{' ? COMMENT.mdx : COMMENT.html;
  return text.slice(start + opener.length, end - closer.length);
}

/**
 * Finds the comments, those that open inside a paragraph too, and settles the kinds of their lines: a line is a comment
 * only if it holds nothing else, and one that starts inside a comment opens no structure.
 */
export function findComments(lines: Lines, kinds: Uint8Array, mdxComments: RegExp | undefined): Span[] {
  const text = lines.source;
  const inCodeSpan = codeSpanTest(lines);
  const comments: Span[] = [];
  /** The next closer of each kind. It is kept so that many openers without one cost a single search. */
  const closers = { html: -1, mdx: -1 };
  /** The last line of the paragraph that was looked at last. */
  let reach = -1;
  // `indexOf` is several times faster than a pattern, and few texts have an MDX comment.
  const nextOpener = text.includes(COMMENT.mdx.opener)
    ? (from: number) => matchAt(OPENER, text, from)?.index ?? -1
    : (from: number) => text.indexOf(COMMENT.html.opener, from);
  let line = 0;
  for (let start = nextOpener(0); start !== -1; start = nextOpener(start + 1)) {
    const syntax = text[start] === '{' ? 'mdx' : 'html';
    if (syntax === 'mdx' && !opensMdxComment(text, start, mdxComments)) continue;
    if (closers[syntax] < start + 2) {
      const found = text.indexOf(COMMENT[syntax].closer, start + 2);
      closers[syntax] = found === -1 ? Infinity : found;
    }
    const closer = closers[syntax];
    line = lines.lineFrom(line, start);
    const kind = kinds[line];
    if (kind !== LineKind.comment) {
      if (kind === LineKind.literal || text[start - 1] === '\\' || inCodeSpan(start)) continue;
      if (reach < line) for (reach = line; kind === LineKind.text && kinds[reach + 1] === LineKind.text; ) reach++;
    } else if (reach < line) {
      for (reach = line; isInCommentBlock(kinds[reach + 1]); ) reach++;
    }
    if (closer > lines.end(reach)) continue;
    comments.push({ start, end: closer + COMMENT[syntax].closer.length });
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
  let last = 0;
  comments.forEach(({ start, end }, index) => {
    const first = lines.lineFrom(last, start);
    last = lines.lineFrom(first, end);
    // Most comments are all of their line.
    if (first === last && start === lines.start(first) && end === lines.end(last)) return;
    const before = text.slice(Math.max(lines.start(first), comments[index - 1]?.end ?? 0), start);
    const after = text.slice(end, Math.min(lines.end(last), comments[index + 1]?.start ?? Infinity));
    if (kinds[first] === LineKind.comment && before.trim() !== '') kinds[first] = LineKind.text;
    kinds.fill(LineKind.comment, first + 1, last + 1);
    if (kinds[last] === LineKind.comment && after.trim() !== '') {
      kinds[last] = first === last ? LineKind.text : LineKind.literal;
    }
  });
}

import { applyEdits } from '../text/edits.js';
import { Lines, toLf } from '../text/lines.js';
import { rareCharacterTest } from '../text/patterns.js';
import { firstIndex, type Span, spanAt } from '../text/position.js';
import { type Block, LineKind, type Scan } from './block.js';
import { findComments } from './comments.js';
import { isSpace } from './cursor.js';
import { scan, type Tolerance } from './scanner.js';

/** A scanned Markdown source. */
export interface Page extends Scan {
  /** As the caller gave it. Values are cut from here. */
  readonly source: string;
  /** The source with look-alike spaces, hyphens and colons made plain, offset for offset. Structure is read here. */
  readonly text: string;
  /** The lines of `text`. */
  readonly lines: Lines;
  readonly comments: readonly Span[];
  /** The characters that make a checkbox beside the usual ones. */
  readonly boxMarks: readonly string[];
}

const LOOK_ALIKES = String.raw`\u00A0\u2007\u200B\u202F\u3000\u2010\u2011\uFF1A\uFEFF`;
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES}]`, 'g');
const hasLookAlike = rareCharacterTest(LOOK_ALIKES);
const QUOTE_MARK = /^( {0,3})>/gm;
const PLAIN: Readonly<Record<string, string>> = { '\u2010': '-', '\u2011': '-', '\uFF1A': ':' };

export function foldLookAlikes(source: string): string {
  if (!hasLookAlike(source)) return source;
  return source.replace(LOOK_ALIKE, (found, at: number) =>
    at === 0 && found === '\uFEFF' ? found : (PLAIN[found] ?? ' '),
  );
}

export function readPage(source: string, maxDepth: number, tolerance: Tolerance): Page {
  const text = foldLookAlikes(source);
  const lines = new Lines(text);
  const { blocks, kinds, headings, innerHeadings, unclosed, tooDeep } = scan(lines, maxDepth, tolerance);
  return {
    blocks,
    kinds,
    headings,
    innerHeadings,
    unclosed,
    tooDeep,
    source,
    text,
    lines,
    comments: findComments(lines, kinds, tolerance.mdxComments),
    boxMarks: tolerance.boxMarks ?? [],
  };
}

function isWhite(code: number): boolean {
  return isSpace(code) || code === 10 || code === 13;
}

/** A span without the white space at its ends. One that holds nothing else shrinks to its start. */
export function trimSpan({ text }: Page, start: number, end: number): Span {
  // It is changed in place, as remark's positions are. They have the same shape to V8, which would otherwise take spans for
  // constant, and drop most of the compiled reader when remark first runs.
  const span = { start, end };
  while (span.end > span.start && isWhite(text.charCodeAt(span.end - 1))) span.end--;
  while (span.start < span.end && isWhite(text.charCodeAt(span.start))) span.start++;
  return span;
}

/** Trims white space and comments from the ends of a span. */
export function trimComments(page: Page, start: number, end: number): Span {
  let span = trimSpan(page, start, end);
  while (span.start < span.end) {
    const last = '>}'.includes(page.text.charAt(span.end - 1)) ? spanAt(page.comments, span.end - 1) : undefined;
    const first = '<{'.includes(page.text.charAt(span.start)) ? spanAt(page.comments, span.start) : undefined;
    if (last !== undefined) span = trimSpan(page, span.start, Math.max(span.start, last.start));
    else if (first !== undefined) span = trimSpan(page, first.end, span.end);
    else break;
  }
  return span;
}

/** The source in a span, with LF line ends. */
export function sliceOf({ source }: Page, { start, end }: Span): string {
  return toLf(source.slice(start, end));
}

/** The lines that a span lies on. The end is exclusive. */
export function linesOf({ lines }: Page, { start, end }: Span): Span {
  return { start: lines.lineAt(start), end: lines.lineAt(end) + 1 };
}

/** The offset of a line's first character that is no space. */
export function contentStart({ text, lines }: Page, line: number): number {
  let offset = lines.start(line);
  while (isSpace(text.charCodeAt(offset))) offset++;
  return offset;
}

/** The last line before `end` that holds more than a rule or a comment. `floor` if there is none after it. */
export function lastContentLine({ kinds }: Page, floor: number, end: number): number {
  let line = end - 1;
  while (
    line > floor &&
    (kinds[line] === LineKind.blank || kinds[line] === LineKind.rule || kinds[line] === LineKind.comment)
  ) {
    line--;
  }
  return Math.max(line, floor);
}

/** The top-level blocks that start on the lines from `first` up to `end`. */
export function blocksIn({ blocks }: Page, first: number, end: number): Block[] {
  const from = firstIndex(blocks.length, (index) => (blocks[index] as Block).first >= first);
  let to = from;
  while (to < blocks.length && (blocks[to] as Block).first < end) to++;
  return blocks.slice(from, to);
}

/** The top-level block that holds a line which is not blank. */
export function blockAt({ blocks }: Page, line: number): Block {
  return blocks[firstIndex(blocks.length, (index) => (blocks[index] as Block).last >= line)] as Block;
}

/** Whether an offset lies in a code block, a comment or front matter. */
export function isHidden({ kinds, lines, comments }: Page, offset: number): boolean {
  return kinds[lines.lineAt(offset)] === LineKind.literal || spanAt(comments, offset) !== undefined;
}

/** How far a line is indented. A tab counts as four. */
export function indentAt({ text, lines }: Page, line: number): number {
  let indent = 0;
  for (let at = lines.start(line); isSpace(text.charCodeAt(at)); at++) indent += text[at] === '\t' ? 4 : 1;
  return indent;
}

/** The page with the marks of some quotes turned into spaces, so that what they hold reads like the text around them. */
export function withoutQuotes(page: Page, quotes: readonly Block[], maxDepth: number, tolerance: Tolerance): Page {
  const edits = quotes.map(({ first, last }) => {
    const [start, end] = [page.lines.start(first), page.lines.end(last)];
    return { start, end, text: page.text.slice(start, end).replace(QUOTE_MARK, '$1 ') };
  });
  const { headings, innerHeadings } = page;
  return {
    ...readPage(applyEdits(page.text, edits), maxDepth, tolerance),
    source: page.source,
    headings,
    innerHeadings,
  };
}

/** The first line below this one that is not blank, or the number of lines. */
export function nextFilledLine({ kinds }: Page, line: number): number {
  let next = line + 1;
  while (kinds[next] === LineKind.blank) next++;
  return next;
}

import { LineKind } from '../../markdown/block.js';
import type { Heading } from '../../markdown/outline.js';
import { lastContentLine, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { fromLf, type LineEnd } from '../../text/lines.js';
import type { Span } from '../../text/position.js';
import type { HeadingEntry } from '../read/interpret/entry.js';

/** Finds the end of a text's first paragraph. */
export const FIRST_BLOCK_END = /[ \t\r]{0,20}\n\s{0,40}?(?:\n|[-*+>] |\d{1,9}[.)] )|$/;

/** The line end that is in use at an offset. */
export function lineEndAt({ lines, source }: Page, offset: number): LineEnd {
  const line = Math.min(lines.lineAt(offset), lines.count - 2);
  return line < 0 ? '\n' : (source.slice(lines.end(line), lines.start(line + 1)) as LineEnd);
}

/** An edit whose text, given with LF, takes the line ends of its place. */
export function replaceWith(page: Page, { start, end }: Span, text: string): TextEdit {
  return { start, end, text: fromLf(text, lineEndAt(page, start)) };
}

export function insertAt(page: Page, offset: number, text: string): TextEdit {
  return replaceWith(page, { start: offset, end: offset }, text);
}

/** Whether the next line has text, so that a block which ends on this one needs a blank line after it. */
export function isCrowded({ kinds, lines }: Page, line: number): boolean {
  return line + 1 < lines.count && kinds[line + 1] !== LineKind.blank;
}

/** Puts a block below a line, with a blank line on each side. */
export function insertBlock(page: Page, line: number, block: string): TextEdit {
  const { lines, kinds } = page;
  if (kinds[line] === LineKind.blank) return insertAt(page, lines.start(line), `${block}\n`);
  return insertAt(page, lines.end(line), `\n\n${block}${isCrowded(page, line) ? '\n' : ''}`);
}

/** The last line of the document that is not blank, or 0. */
export function lastLine({ kinds }: Page): number {
  return Math.max(
    0,
    kinds.findLastIndex((kind) => kind !== LineKind.blank),
  );
}

/** The last line of a section's own prose: before its closing rule, and before comments that sit on what follows. */
export function endOfProse(page: Page, { last, bodyEnd }: Heading): number {
  const { kinds, lines } = page;
  const content = lastContentLine(page, last, bodyEnd);
  let stop = content + 1;
  while (stop < bodyEnd && kinds[stop] !== LineKind.rule) stop++;
  if (stop < lines.count) while (stop - 1 > content && kinds[stop - 1] === LineKind.comment) stop--;
  while (stop - 1 > content && kinds[stop - 1] === LineKind.blank) stop--;
  return stop - 1;
}

/** The line on which a question ends, its separator included. */
export function closingLine({ lines }: Page, entry: HeadingEntry): number {
  return entry.syntax.rule ?? lines.lineAt(entry.end);
}

/** Whole lines with the blank lines after them. At the end of the document, with those before them instead. */
export function withGap({ lines, kinds }: Page, first: number, last: number): Span {
  let next = last + 1;
  while (kinds[next] === LineKind.blank) next++;
  if (next < lines.count) {
    const isParted = first === 0 || kinds[first - 1] === LineKind.blank;
    return { start: lines.start(first), end: lines.start(isParted ? next : last + 1) };
  }
  let above = first - 1;
  while (kinds[above] === LineKind.blank) above--;
  return { start: above < 0 ? lines.start(0) : lines.end(above), end: lines.end(last) };
}

/** The last line of a question, or its separator if nothing else stands between them. */
export function ownLastLine(page: Page, entry: HeadingEntry): number {
  const closing = closingLine(page, entry);
  return page.text.slice(entry.end, page.lines.start(closing)).trim() === '' ? closing : page.lines.lineAt(entry.end);
}

const NOT_MARGIN = /[^>\t]/g;
const LINE_START = /\n(.?)/g;

/** What goes before a line to bring it as far in as an offset is on its own: spaces, and the marks of a quote. */
export function marginTo({ source, lines }: Page, offset: number): string {
  return asMargin(source.slice(lines.start(lines.lineAt(offset)), offset));
}

export function asMargin(lead: string): string {
  return lead.replace(NOT_MARGIN, ' ');
}

/** Puts a margin before each later line of a text. A blank line gets no trailing spaces. */
export function indented(text: string, margin: string): string {
  if (margin === '') return text;
  return text.replace(
    LINE_START,
    (_, first: string, at: number) =>
      `\n${first !== '' ? margin : at + 1 === text.length ? '' : margin.trimEnd()}${first}`,
  );
}

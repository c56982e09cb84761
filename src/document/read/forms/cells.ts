import { LineKind } from '../../../markdown/block.js';
import { type Cell, cellsOf, isDelimiterCell, splitCells, wikiLinks } from '../../../markdown/cells.js';
import { replaceOutsideCode } from '../../../markdown/code-spans.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import type { Page } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import { readDate } from '../../language/dates.js';
import { termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { readStatus } from '../../language/statuses.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import type { Opening } from '../lines/opening-id.js';

const BREAK = /<br ?\/?>/gi;
const LINK = /^\[([^[\]]+)\]\([^()]*\)$/;
const MAX_BROKEN_LINES = 200;

/** The cells of a row, with each `[[page|alias]]` left whole. */
export function cellsAt(page: Page, first: number, last = first): Cell[] {
  const start = page.lines.start(first);
  const row = page.text.slice(start, page.lines.end(last));
  return cellsOf(row, start, wikiLinks(row));
}

export function textsOf({ text }: Page, cells: readonly Span[]): string[] {
  return mapped(cells, ({ start, end }) => text.slice(start, end));
}

/** A delimiter row, even one that a careless edit has damaged after its first cell. */
export function isDelimiterRow(cells: readonly string[]): boolean {
  const first = cells[0] ?? '';
  return isDelimiterCell(first) && (first.length >= 3 || cells.every(isDelimiterCell)) && !cells.some(asks);
}

/** The ID that fills a cell, perhaps as the text of a link or beside a status. Offsets are into the cell. */
export function idOfCell(context: Context, cell: string | undefined = ''): Opening | undefined {
  const linked = cell.startsWith('[') ? LINK.exec(cell)?.[1] : undefined;
  const text = linked ?? cell;
  const opening = context.opening(text);
  if (opening === undefined) return undefined;
  const rest = text.slice(opening.rest);
  if (rest !== '' && hasWords(rest) && !context.lexicon.statuses.has(termOf(rest))) return undefined;
  if (linked === undefined) return opening;
  return { ...opening, start: opening.start + 1, end: opening.end + 1, rest: opening.rest + 1 };
}

export function isLink(cell: string): boolean {
  return cell.startsWith('[') && LINK.test(cell);
}

/** The last line of a row. One that lacks its closing pipe continues to the line that completes its cells. */
export function rowEnd(context: Context, first: number, width: number, limit: number): number {
  const { lines, kinds } = context.page;
  if (lines.source[lines.end(first) - 1] === '|') return first;
  const text = lines.text(first).trim();
  if (!text.startsWith('|') || text.endsWith('|')) return first;
  let count = splitCells(text).length;
  const end = Math.min(limit, first + MAX_BROKEN_LINES);
  for (let line = first + 1; line < end && kinds[line] !== LineKind.heading; line++) {
    const more = lines.text(line).trim();
    // With a letter before it, the first piece of the line counts as the rest of the open cell.
    count += splitCells(`x${more}`).length - 1;
    if (count > width || (more.startsWith('|') && idOfCell(context, splitCells(more)[0]) !== undefined)) break;
    if (more.endsWith('|')) return count === width ? line : first;
  }
  return first;
}

function joined(cells: readonly Cell[], column: number, count: number): Cell[] {
  const [first, last] = [cells[column] as Cell, cells[column + count] as Cell];
  const filled = cells.slice(column, column + count + 1).filter(({ start, end }) => start < end);
  const { start, end } = { start: (filled[0] ?? first).start, end: (filled.at(-1) ?? first).end };
  return cells.toSpliced(column, count + 1, { start, end, room: { start: first.room.start, end: last.room.end } });
}

/** Gives a row one cell for each column. A bare pipe in its prose made too many, or a lost cell too few. */
export function align(
  { page, lexicon }: Context,
  cells: readonly Cell[],
  { headers, index }: Columns,
): readonly (Cell | undefined)[] {
  const surplus = cells.length - headers.length;
  if (surplus === 0) return cells;
  const textOf = (cell: Cell | undefined): string => (cell ? page.text.slice(cell.start, cell.end) : '');
  if (surplus < 0) {
    const isStatusLast =
      index.status === headers.length - 1 && cells.length > 2 && lexicon.statuses.has(termOf(textOf(cells.at(-1))));
    return (cells as readonly (Cell | undefined)[]).toSpliced(
      cells.length - Number(isStatusLast),
      0,
      ...new Array<undefined>(-surplus).fill(undefined),
    );
  }
  const fit = (row: readonly Cell[]): number =>
    Number(readDate(textOf(row[index.date ?? -1])).kind === 'date') +
    Number(readStatus(textOf(row[index.status ?? -1]), lexicon) !== null) -
    row.filter((cell) => textOf(cell).split('`').length % 2 === 0).length;
  const unclosed = cells.findIndex((cell) => textOf(cell).split('`').length % 2 === 0);
  return [index.answer, index.question, headers.length - 1, unclosed]
    .flatMap((column) =>
      column === undefined || column === -1 || column >= headers.length ? [] : [joined(cells, column, surplus)],
    )
    .reduce((best, row) => (fit(row) > fit(best) ? row : best));
}

function replaceBreaks(text: string, replace: (found: string) => string): string {
  return text.includes('<') ? replaceOutsideCode(text, BREAK, replace) : text;
}

/** A cell as a text whose `<br>`s are line ends, offset for offset. */
export function excerptOfCell(page: Page, { start, end }: Span): Excerpt {
  return Excerpt.of(
    replaceBreaks(page.text.slice(start, end), (found) => '\n'.padEnd(found.length)),
    start,
  ).trim();
}

/** What the source of a cell says: `\|` is a pipe, and `<br>` a line end. */
export function cellText(written: string): string {
  const text = written.includes('\\') ? written.replaceAll('\\|', '|') : written;
  if (!text.includes('<')) return text;
  return replaceBreaks(text, () => '\n')
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .trim();
}

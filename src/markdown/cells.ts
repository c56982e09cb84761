import { type Span, spanAt } from '../text/position.js';

const DELIMITER_CELL = /^:?-+:?$/;

/** A cell's text, trimmed. An empty one stands where a text could start. */
export interface Cell extends Span {
  /** All that lies between its pipes. */
  readonly room: Span;
}

const WIKI_LINK = /\[\[[^[\]|\r\n]{0,200}[^[\]|\s\\]\|[^[\]|\s][^[\]|\r\n]{0,200}\]\]/g;

/** The cells of a row. The outer pipes are optional, and `\|` divides nothing. `offset` is where the row starts. */
export function cellsOf(row: string, offset = 0, joined: readonly Span[] = []): Cell[] {
  const cells: Cell[] = [];
  const add = (from: number, to: number): void => {
    const text = row.slice(from, to);
    const { length } = text.trim();
    const start = offset + from + (length === 0 ? Math.min(1, text.length) : text.length - text.trimStart().length);
    cells.push({ start, end: start + length, room: { start: offset + from, end: offset + to } });
  };
  const first = row.length - row.trimStart().length;
  let start = row[first] === '|' ? first + 1 : first;
  for (let pipe = row.indexOf('|', start); pipe !== -1; pipe = row.indexOf('|', pipe + 1)) {
    if (row[pipe - 1] === '\\' || spanAt(joined, pipe) !== undefined) continue;
    add(start, pipe);
    start = pipe + 1;
  }
  if (start < row.trimEnd().length) add(start, row.length);
  return cells;
}

/** Each `[[page|alias]]` of a row, whose pipe its writer did not mean to divide anything. */
export function wikiLinks(row: string): Span[] {
  if (!row.includes('[[')) return [];
  return Array.from(row.matchAll(WIKI_LINK), ({ index, 0: link }) => ({ start: index, end: index + link.length }));
}

/** The texts of a row's cells. */
export function splitCells(row: string): string[] {
  return cellsOf(row).map(({ start, end }) => row.slice(start, end));
}

export function isDelimiterCell(cell: string): boolean {
  return DELIMITER_CELL.test(cell);
}

/** Whether two lines open a GFM table. */
export function opensTable(header: string, delimiter: string): boolean {
  if (!delimiter.includes('-')) return false;
  const cells = splitCells(delimiter);
  return cells.every(isDelimiterCell) && cells.length === splitCells(header).length;
}

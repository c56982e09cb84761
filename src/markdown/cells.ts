import { mapped } from '../text/collections.js';
import { type Span, spanAt } from '../text/position.js';

const DELIMITER_CELL = /^:?-+:?$/;
const ONLY_DELIMITERS = /^[\s|:]*-[\s|:-]*$/;

/** A cell's text, trimmed. An empty one stands where a text could start. */
export interface Cell extends Span {
  /** All that lies between its pipes. */
  readonly room: Span;
}

const WIKI_LINK = /\[\[[^[\]|\r\n]{0,200}[^[\]|\s\\]\|[^[\]|\s][^[\]|\r\n]{0,200}\]\]/g;

const NO_SPANS: readonly Span[] = [];

/** Whether `trim` takes off the character at an offset. */
function isBlankAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 32 || ((code < 32 || code > 127) && text.charAt(at).trim() === '');
}

function toCell(row: string, from: number, to: number, offset: number): Cell {
  let start = from;
  let end = to;
  while (start < end && isBlankAt(row, start)) start++;
  while (start < end && isBlankAt(row, end - 1)) end--;
  if (start === end) start = end = Math.min(from + 1, to);
  return { start: offset + start, end: offset + end, room: { start: offset + from, end: offset + to } };
}

/**
 * The cells of a row, which starts at `offset`. The outer pipes are optional, and neither `\|` nor a pipe within `joined`
 * divides anything.
 */
export function cellsOf(row: string, offset = 0, joined = NO_SPANS): Cell[] {
  const cells: Cell[] = [];
  let start = 0;
  while (start < row.length && isBlankAt(row, start)) start++;
  if (row[start] === '|') start++;
  for (let pipe = row.indexOf('|', start); pipe !== -1; pipe = row.indexOf('|', pipe + 1)) {
    if (row[pipe - 1] === '\\' || spanAt(joined, pipe) !== undefined) continue;
    cells.push(toCell(row, start, pipe, offset));
    start = pipe + 1;
  }
  const last = toCell(row, start, row.length, offset);
  if (last.start < last.end) cells.push(last);
  return cells;
}

/** Each `[[page|alias]]` of a row, whose pipe its writer did not mean to divide anything. */
export function wikiLinks(row: string): readonly Span[] {
  if (!row.includes('[[')) return NO_SPANS;
  return Array.from(row.matchAll(WIKI_LINK), ({ index, 0: link }) => ({ start: index, end: index + link.length }));
}

/** The texts of a row's cells. */
export function splitCells(row: string): string[] {
  return mapped(cellsOf(row), ({ start, end }) => row.slice(start, end));
}

export function isDelimiterCell(cell: string): boolean {
  return DELIMITER_CELL.test(cell);
}

/** Whether two lines open a GFM table. */
export function opensTable(header: string, delimiter: string): boolean {
  if (!ONLY_DELIMITERS.test(delimiter)) return false;
  const cells = splitCells(delimiter);
  return cells.every(isDelimiterCell) && cells.length === cellsOf(header).length;
}

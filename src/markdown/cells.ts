import { type Span, spanAt } from '../text/position.js';

const DELIMITER_CELL = /^:?-+:?$/;

/** A cell's text, trimmed. An empty one stands where a text could start. */
export interface Cell extends Span {
  /** All that lies between its pipes. */
  readonly room: Span;
}

const WIKI_LINK = /\[\[[^[\]|\r\n]{0,200}[^[\]|\s\\]\|[^[\]|\s][^[\]|\r\n]{0,200}\]\]/g;

/** Where each cell of a row lies between its pipes. The outer pipes are optional, and `\|` divides nothing. */
function roomsOf(row: string, offset = 0, joined: readonly Span[] = []): Span[] {
  const rooms: Span[] = [];
  const first = row.length - row.trimStart().length;
  let start = row[first] === '|' ? first + 1 : first;
  for (let pipe = row.indexOf('|', start); pipe !== -1; pipe = row.indexOf('|', pipe + 1)) {
    if (row[pipe - 1] === '\\' || spanAt(joined, pipe) !== undefined) continue;
    rooms.push({ start: offset + start, end: offset + pipe });
    start = pipe + 1;
  }
  if (start < row.trimEnd().length) rooms.push({ start: offset + start, end: offset + row.length });
  return rooms;
}

/** The cells of a row. `offset` is where the row starts, and a pipe within `joined` divides nothing. */
export function cellsOf(row: string, offset = 0, joined: readonly Span[] = []): Cell[] {
  return roomsOf(row, offset, joined).map((room) => {
    const text = row.slice(room.start - offset, room.end - offset).trimStart();
    const { length } = text.trimEnd();
    const start = length === 0 ? Math.min(room.start + 1, room.end) : room.end - text.length;
    return { start, end: start + length, room };
  });
}

/** Each `[[page|alias]]` of a row, whose pipe its writer did not mean to divide anything. */
export function wikiLinks(row: string): Span[] {
  if (!row.includes('[[')) return [];
  return Array.from(row.matchAll(WIKI_LINK), ({ index, 0: link }) => ({ start: index, end: index + link.length }));
}

/** The texts of a row's cells. */
export function splitCells(row: string): string[] {
  return roomsOf(row).map(({ start, end }) => row.slice(start, end).trim());
}

export function isDelimiterCell(cell: string): boolean {
  return DELIMITER_CELL.test(cell);
}

/** Whether two lines open a GFM table. */
export function opensTable(header: string, delimiter: string): boolean {
  if (!delimiter.includes('-')) return false;
  const cells = splitCells(delimiter);
  return cells.every(isDelimiterCell) && cells.length === roomsOf(header).length;
}

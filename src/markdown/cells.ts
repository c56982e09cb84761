const DELIMITER_CELL = /^:?-+:?$/;

/** The cells of a table row, trimmed, as written. The outer pipes are optional, and `\|` divides nothing. */
export function splitCells(row: string): string[] {
  const text = row.trim();
  const cells: string[] = [];
  let start = text.startsWith('|') ? 1 : 0;
  for (let pipe = text.indexOf('|', start); pipe !== -1; pipe = text.indexOf('|', pipe + 1)) {
    if (text[pipe - 1] === '\\') continue;
    cells.push(text.slice(start, pipe).trim());
    start = pipe + 1;
  }
  if (start < text.length) cells.push(text.slice(start).trim());
  return cells;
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

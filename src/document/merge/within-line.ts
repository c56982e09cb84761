import { type Cell, cellsOf } from '../../markdown/cells.js';
import { applyEdits, type TextEdit } from '../../text/edits.js';
import { within } from './diff.js';
import { mergeRegions, sideOf } from './regions.js';
import { mapThree, sideToTake, type Three } from './three.js';

/** A bracketed text, such as a checkbox or a marker, counts as one word. */
const TOKEN = /\[[^[\]]{0,500}\]|[\p{L}\p{N}]+|\s+|./gsu;
const CELL_BREAK = /^ ?<br/;

function byWord(texts: Three<string>): string | undefined {
  const side = sideToTake(texts);
  if (side !== undefined) return texts[side];
  const tokens = mapThree(texts, (text): string[] => text.match(TOKEN) ?? []);
  const parts = mergeRegions(tokens).map((region) => {
    const part = mapThree(tokens, (each, name) => within(each, region[name]).join(''));
    if (region.changedBy !== 'conflict') return part[sideOf(region)];
    const areNewFields = part.base === '' && CELL_BREAK.test(part.ours) && CELL_BREAK.test(part.theirs);
    return areNewFields ? part.ours + part.theirs : undefined;
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** Padding is no change, so a cell can be merged into a table that the other side lined up again. */
function byCell(rows: Three<string>, cells: Three<Cell[]>): string | undefined {
  const edits: TextEdit[] = [];
  for (const [column, cell] of cells.ours.entries()) {
    const texts = mapThree(cells, (each, name) => rows[name].slice(each[column]?.start ?? 0, each[column]?.end ?? 0));
    const { room } = cells.theirs[column] as Cell;
    const text = byWord(texts);
    if (text === undefined) return undefined;
    if (text === texts.ours) continue;
    edits.push(
      text === texts.theirs ? { ...cell.room, text: rows.theirs.slice(room.start, room.end) } : { ...cell, text },
    );
  }
  return applyEdits(rows.ours, edits);
}

/** Merges two changes to one line, unless they overlap or touch. */
export function mergeLine(lines: Three<string>): string | undefined {
  const cells = mapThree(lines, (line) => cellsOf(line));
  const { length } = cells.ours;
  const isRow = length > 1 && cells.theirs.length === length && (cells.base.length === length || lines.base === '');
  return isRow ? byCell(lines, cells) : byWord(lines);
}

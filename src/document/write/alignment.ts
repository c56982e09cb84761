import type { Cell } from '../../markdown/cells.js';
import { type Page, sliceOf } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import { editedSlice, type TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { widthOf } from '../../text/width.js';
import { cellsAt } from '../read/forms/cells.js';

/** How a table's cells are padded. */
interface Padding {
  /** The room of each column, if the rows are aligned. */
  readonly widths: readonly number[] | undefined;
  readonly measure: (text: string) => number;
  /** How much of the spare room of each column goes to the left. */
  readonly leftShares: readonly number[];
  readonly space: string;
}

const SAMPLED_ROWS = 20;
const MEASURES = [widthOf, (text: string): number => text.length];

/** Writes rows and cells with the padding that their table has. */
export class Alignment {
  private readonly padding: Padding;
  private readonly ends: readonly [string, string];

  constructor(
    private readonly page: Page,
    header: number,
  ) {
    const { lines } = page;
    const rooms = (line: number): string[] => cellsAt(page, line).map(({ room }) => sliceOf(page, room));
    const [headers, below] = [rooms(header), rooms(header + 1)];
    const rows: string[][] = [];
    for (
      let line = header + 2;
      rows.length < SAMPLED_ROWS && line < lines.count && lines.text(line).includes('|');
      line++
    ) {
      rows.push(rooms(line));
    }
    const isAligned = (measure: (text: string) => number): boolean => {
      const fits = (row: readonly string[]): boolean =>
        headers.slice(0, -1).every((room, column) => measure(room) === measure(row[column] ?? ''));
      // A header whose dashes match it says nothing about rows that are not there yet, unless it is padded itself.
      return rows.length === 0
        ? headers.some((room) => room.endsWith('  '))
        : rows.filter(fits).length * 2 >= rows.length && [headers, ...rows].flat().some((room) => room.includes('  '));
    };
    const measure = MEASURES.find(isAligned);
    const leftShare = (cell = ''): number => (cell.trim().endsWith(':') ? (cell.trim().startsWith(':') ? 0.5 : 1) : 0);
    this.padding = {
      widths: measure && headers.map(measure),
      measure: measure ?? widthOf,
      leftShares: headers.map((room, column) =>
        [room, rows[0]?.[column]].some((each) => each?.startsWith('  ')) ? leftShare(below[column]) : 0,
      ),
      space: (rows[0] ?? headers).some((room) => room.startsWith(' ') || room.endsWith(' ')) ? ' ' : '',
    };
    const text = lines.text(header);
    const [first, last] = [cellsAt(page, header)[0], cellsAt(page, header).at(-1)];
    this.ends = [
      page.source.slice(lines.start(header), first?.room.start),
      text.slice((last?.room.end ?? 0) - lines.start(header)).trimEnd(),
    ];
  }

  /** What stands between the pipes of a cell. A text that does not fit overflows. */
  room(text: string, column: number): string {
    const { widths, measure, leftShares, space } = this.padding;
    const [opens, closes] = [
      column > 0 || this.ends[0].includes('|'),
      column < leftShares.length - 1 || this.ends[1] !== '',
    ];
    const [left, right] = [opens ? space : '', closes ? space : ''];
    const spare = closes ? Math.max(0, (widths?.[column] ?? 0) - measure(left + text + right)) : 0;
    const before = Math.floor(spare * (leftShares[column] ?? 0));
    return text === '' && widths === undefined
      ? space
      : left + ' '.repeat(before) + text + ' '.repeat(spare - before) + right;
  }

  row(texts: readonly string[]): string {
    return this.ends[0] + texts.map((text, column) => this.room(text, column)).join('|') + this.ends[1];
  }

  /** Turns edits inside the cells of a row into edits of those whole cells, padded anew. */
  refit(cells: readonly (Cell | undefined)[], edits: readonly TextEdit[]): TextEdit[] {
    const columnOf = ({ start }: Span): number =>
      cells.findIndex((cell) => cell && cell.room.start <= start && start <= cell.room.end);
    return Array.from(groupBy(edits, columnOf)).flatMap(([column, inside]) => {
      const room = cells[column]?.room;
      if (room === undefined) return inside;
      return [
        {
          start: room.start,
          end: room.end,
          text: this.room(editedSlice(this.page.source, room, inside).trim(), column),
        },
      ];
    });
  }
}

import { LineKind } from '../../../markdown/block.js';
import { contentStart } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import type { Draft } from '../interpret/entry.js';
import type { Context } from '../lines/context.js';
import { matchAt } from '../lines/opening-id.js';
import type { Node } from '../outline/node.js';
import { cellsAt, idOfCell, isBlankRow, isDelimiterRow, readRow, rowEnd } from './row.js';
import { type Header, readHeader } from './table-header.js';

/** A table of questions, with the rows that were stranded below it. */
export interface Table extends Header {
  readonly node: Node | undefined;
  readonly header: Span;
  readonly rows: Draft[];
  /** The header, the delimiter row and the placeholder rows, each a line. */
  readonly frame: Span[];
  /** Rows that are no questions and no placeholders. */
  readonly unread: Span[];
}

/** A stretch of lines in which tables may hold questions. */
export interface Stretch {
  readonly node: Node | undefined;
  readonly first: number;
  readonly end: number;
}

const DELIMITER_START = /[ |:]{0,9}-/y;

/** Reads the question tables of a document, stretch by stretch, since a row may lie far below its header. */
export class TableReader {
  readonly tables: Table[] = [];
  /** The lines of GFM tables, which need not start with a pipe. */
  private readonly inTable: Uint8Array;

  constructor(private readonly context: Context) {
    const { blocks, lines } = context.page;
    this.inTable = new Uint8Array(lines.count);
    for (const { kind, first, last } of blocks) if (kind === 'table') this.inTable.fill(1, first, last + 1);
  }

  /** Reads a stretch, and gives its first line that belongs to a question table. */
  read({ node, first, end }: Stretch): number | undefined {
    let found: number | undefined;
    for (let line = first; line < end; line++) {
      if (!this.isRow(line)) continue;
      const start = line;
      const table = this.openTable(node, line) ?? this.strandedFrom(node, line);
      if (table === undefined) {
        while (line + 1 < end && this.isRow(line + 1) && !this.hasDelimiterBelow(line + 1)) line++;
      } else {
        line = this.readRows(
          table,
          node,
          table.header.start === this.context.page.lines.start(line) ? line + 1 : line,
          end,
        );
      }
      if (table !== undefined) found ??= start;
    }
    return found;
  }

  private isRow(line: number): boolean {
    const { page } = this.context;
    if (page.kinds[line] !== LineKind.text) return false;
    return (
      page.text[contentStart(page, line)] === '|' || (this.inTable[line] === 1 && page.lines.text(line).includes('|'))
    );
  }

  private hasDelimiterBelow(line: number): boolean {
    const { page } = this.context;
    const mayBe = matchAt(DELIMITER_START, page.text, page.lines.start(line + 1)) !== null;
    return mayBe && this.isRow(line + 1) && isDelimiterRow(cellsAt(page, line + 1));
  }

  private openTable(node: Node | undefined, line: number): Table | undefined {
    const { page, lexicon } = this.context;
    if (node?.section === undefined && !lexicon.questionWord.test(page.lines.text(line))) return undefined;
    const delimited = this.hasDelimiterBelow(line);
    const below = line + (delimited ? 2 : 1);
    const found = readHeader(this.context, node, cellsAt(page, line), () =>
      this.isRow(below) ? cellsAt(page, below) : [],
    );
    // Without a delimiter row, only its own words make a row a header.
    if (found === undefined || !(delimited || found.asks || found.columns.namesQuestionId)) return undefined;
    const header = page.lines.span(line);
    const table = { ...found, node, header, rows: [], frame: [header], unread: [] };
    this.tables.push(table);
    return table;
  }

  /** The table that a row without a header belongs to. */
  private strandedFrom(node: Node | undefined, line: number): Table | undefined {
    const table = this.tables.at(-1);
    if (table === undefined || this.hasDelimiterBelow(line)) return undefined;
    const { index, headers } = table.columns;
    const cells = cellsAt(this.context.page, line);
    if (idOfCell(this.context, cells[index.id ?? -1])?.kind === 'question') return cells.length > 1 ? table : undefined;
    return table.node === node && cells.length === headers.length ? table : undefined;
  }

  /** Reads rows from `first` on, and gives the last line that it took. */
  private readRows(table: Table, node: Node | undefined, first: number, end: number): number {
    const { context } = this;
    const { page } = context;
    const { headers, index } = table.columns;
    let line = first;
    for (; line < end && this.isRow(line); line++) {
      const cells = cellsAt(page, line);
      if (cells.length === 0 || isDelimiterRow(cells) || cells[index.question ?? 0] === headers[index.question ?? 0]) {
        table.frame.push(page.lines.span(line));
        continue;
      }
      if (line > first && this.hasDelimiterBelow(line) && idOfCell(context, cells[index.id ?? -1]) === undefined) break;
      const last = rowEnd(context, line, headers.length, end);
      const span = { start: page.lines.start(line), end: page.lines.end(last) };
      this.addRow(table, last === line ? cells : cellsAt(page, line, last), span, node);
      line = last;
    }
    return line - 1;
  }

  private addRow(table: Table, cells: readonly string[], span: Span, node: Node | undefined): void {
    const { context } = this;
    const { headers, index } = table.columns;
    const kindOf = (id: string | null | undefined): string | undefined => idOfCell(context, id ?? '')?.kind;
    // A row of some other table, such as a version row that a tool put in the wrong place.
    const isForeign =
      cells.length !== headers.length &&
      kindOf(cells[index.id ?? -1]) === 'number' &&
      kindOf(table.rows[0]?.id) === 'question';
    const row = isForeign ? undefined : readRow(context, table.columns, cells, span, node?.group);
    if (row !== undefined) table.rows.push(row);
    else if (!isForeign && isBlankRow(context, cells)) table.frame.push(span);
    else table.unread.push(span);
  }
}

import { LineKind } from '../../../markdown/block.js';
import type { Cell } from '../../../markdown/cells.js';
import { contentStart, sliceOf } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { namesOtherMatter } from '../../language/section-titles.js';
import type { Context } from '../lines/context.js';
import type { Node } from '../outline/node.js';
import { cellsAt, idOfCell, isDelimiterRow, rowEnd, textsOf } from './cells.js';
import { isBlankRow, readRow } from './row.js';
import type { RowSyntax } from './syntax.js';
import { type Header, readHeader } from './table-header.js';

/** A table of questions, with the rows that were stranded below it. */
export interface Table extends Header {
  readonly node: Node | undefined;
  readonly header: Span;
  readonly rows: readonly RowSyntax[];
  /** The header, the delimiter row and the placeholder rows, each a line. */
  readonly frame: readonly Span[];
  /** Rows that are no questions and no placeholders. */
  readonly unread: readonly Span[];
}

/** The lines under a heading that are not a question's. */
export interface Stretch {
  readonly node: Node | undefined;
  readonly first: number;
  readonly end: number;
}

type Growing = Table & { rows: RowSyntax[]; frame: Span[]; unread: Span[] };

const DELIMITER_START = /[ |:]{0,9}-/y;

/** Reads the question tables of a document, stretch by stretch, since a row may lie far below its header. */
export class TableReader {
  private readonly found: Growing[] = [];
  /** The lines of GFM tables, which need not start with a pipe. */
  private readonly inTable: Uint8Array;

  /** `headed` are the sections that have questions with headings. */
  constructor(
    private readonly context: Context,
    private readonly headed: ReadonlySet<Node | undefined>,
  ) {
    const { blocks, lines } = context.page;
    this.inTable = new Uint8Array(lines.count);
    for (const { kind, first, last } of blocks) if (kind === 'table') this.inTable.fill(1, first, last + 1);
  }

  get tables(): readonly Table[] {
    return this.found;
  }

  /** Reads a stretch, and gives its first line that belongs to a question table. */
  read({ node, first, end }: Stretch): number | undefined {
    let found: number | undefined;
    for (let line = first; line < end; line++) {
      if (!this.isRow(line)) continue;
      const opened = this.openTable(node, line);
      const table = opened ?? this.strandedFrom(node, line);
      if (table === undefined) {
        while (line + 1 < end && this.isRow(line + 1) && !this.hasDelimiterBelow(line + 1)) line++;
      } else {
        found ??= line;
        line = this.readRows(table, node, opened ? line + 1 : line, end);
      }
    }
    return found;
  }

  private textsAt(line: number): string[] {
    return textsOf(this.context.page, cellsAt(this.context.page, line));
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
    return mayBe && this.isRow(line + 1) && isDelimiterRow(this.textsAt(line + 1));
  }

  private openTable(node: Node | undefined, line: number): Growing | undefined {
    const { page, lexicon } = this.context;
    if (node?.section === undefined && !lexicon.questionWord.test(page.lines.text(line))) return undefined;
    const delimited = this.hasDelimiterBelow(line);
    const below = line + (delimited ? 2 : 1);
    const firstRow = (): string[] => (this.isRow(below) ? this.textsAt(below) : []);
    const cells = cellsAt(page, line).map((cell) => sliceOf(page, cell));
    const found = readHeader(this.context, node, cells, firstRow, this.headed.has(node?.section));
    // Without a delimiter row, only its own words make a row a header.
    if (found === undefined || !(delimited || found.asks || found.columns.namesQuestionId)) return undefined;
    const header = page.lines.span(line);
    const table = { ...found, node, header, rows: [], frame: [header], unread: [] };
    this.found.push(table);
    return table;
  }

  /** The table that a row without a header belongs to. */
  private strandedFrom(node: Node | undefined, line: number): Growing | undefined {
    const table = this.found.at(-1);
    if (table === undefined || this.hasDelimiterBelow(line)) return undefined;
    const { index, headers } = table.columns;
    const cells = this.textsAt(line);
    if (idOfCell(this.context, cells[index.id ?? -1])?.kind === 'question') return cells.length > 1 ? table : undefined;
    return table.node === node && cells.length === headers.length ? table : undefined;
  }

  /** Reads rows from `first` on, and gives the last line that it took. */
  private readRows(table: Growing, node: Node | undefined, first: number, end: number): number {
    const { context } = this;
    const { page } = context;
    const { headers, index } = table.columns;
    let line = first;
    for (; line < end && this.isRow(line); line++) {
      const cells = cellsAt(page, line);
      const texts = textsOf(page, cells);
      if (cells.length === 0 || isDelimiterRow(texts) || texts[index.question ?? 0] === headers[index.question ?? 0]) {
        table.frame.push(page.lines.span(line));
        continue;
      }
      if (line > first && this.hasDelimiterBelow(line) && idOfCell(context, texts[index.id ?? -1]) === undefined) break;
      const last = rowEnd(context, line, headers.length, end);
      const span = { start: page.lines.start(line), end: page.lines.end(last) };
      this.addRow(table, last === line ? cells : cellsAt(page, line, last), span, node);
      line = last;
    }
    return line - 1;
  }

  private addRow(table: Growing, cells: readonly Cell[], span: Span, node: Node | undefined): void {
    const { context } = this;
    const { headers, index } = table.columns;
    const texts = textsOf(context.page, cells);
    const kindOf = (id: string | undefined): string | undefined => idOfCell(context, id)?.kind;
    // A row of some other table, such as a version row that a tool put in the wrong place.
    const isForeign =
      cells.length !== headers.length &&
      kindOf(texts[index.id ?? -1]) === 'number' &&
      kindOf(table.rows[0]?.id?.text) === 'question';
    // `| Risk | The vendor may close |` among questions.
    const isOtherMatter = node?.kind === 'mixed' && texts.some((text) => namesOtherMatter(`${text}:`, context.lexicon));
    const row = isForeign || isOtherMatter ? undefined : readRow(context, table.columns, cells, span, node);
    if (row !== undefined) table.rows.push(row);
    else if (!isForeign && !isOtherMatter && isBlankRow(context, texts)) table.frame.push(span);
    else table.unread.push(span);
  }
}

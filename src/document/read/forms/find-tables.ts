import { LineKind } from '../../../markdown/block.js';
import type { Cell } from '../../../markdown/cells.js';
import { blockAt, contentStart, indentAt, lastContentLine, sliceOf, trimComments } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import { endOfMatch } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { endsAsking } from '../../language/sentences.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
import { findRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { opensQuestion } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';
import { cellsAt, idOfCell, isDelimiterRow, rowEnd, textsOf } from './cells.js';
import { NESTING_INDENT } from './pieces.js';
import { isBlankRow, readRow } from './row.js';
import { ROW_EXCLUSIONS, ROW_RULES } from './row-rules.js';
import type { RowSyntax } from './syntax.js';
import { type Header, type HeaderDecision, readHeader } from './table-header.js';

/** A table of questions, with the rows that were stranded below it. */
export interface Table extends Header {
  readonly node: Node | undefined;
  /** What made it a table of questions. */
  readonly rule: ReaderRule;
  readonly header: Span;
  readonly rows: readonly RowSyntax[];
  /** The header, the delimiter row and the placeholder rows, each a line. */
  readonly frame: readonly Span[];
  /** Rows that are no questions and no placeholders, the ignored ones included. */
  readonly unread: readonly Span[];
}

/** The lines under a heading that are not a question's. */
export interface Stretch {
  readonly node: Node | undefined;
  readonly first: number;
  readonly end: number;
}

type TableDraft = Table & { rows: RowSyntax[]; frame: Span[]; unread: Span[] };

export const BLANK_ROW = /^[ |]+$/;
const [ROW, DELIMITERS] = [1, 2];
const DELIMITER_START = /[ |:]{0,9}-/y;

/** Reads the question tables of a document, stretch by stretch, since a row may lie far below its header. */
export class TableReader {
  private readonly found: TableDraft[] = [];
  /** For each line, whether it is a row of a GFM table, which need not start with a pipe, or its delimiter row. */
  private readonly inTable: Uint8Array;

  /** `headed` are the sections that have questions with headings. */
  constructor(
    private readonly context: Context,
    private readonly headed: ReadonlySet<Node | undefined>,
    private readonly record: Recorder,
  ) {
    const { blocks, lines } = context.page;
    this.inTable = new Uint8Array(lines.count);
    for (const { kind, first, last } of blocks) {
      if (kind !== 'table') continue;
      for (let line = first; line <= last; line++) this.inTable[line] = line === first + 1 ? DELIMITERS : ROW;
    }
  }

  get tables(): readonly Table[] {
    return this.found;
  }

  /** Reads a stretch, and gives its first line that belongs to a question table. */
  read({ node, first, end }: Stretch): number | undefined {
    let found: number | undefined;
    for (let line = first; line < end; line++) {
      if (!this.isRow(line)) continue;
      const isBelowBlank = this.hasHeaderInSecondRow(node, line, end);
      if (isBelowBlank) line += 2;
      const decided = this.decideHeader(node, line, end);
      const opened = decided?.header && this.openTable(node, line, decided.rule, decided.header);
      const table = opened ?? this.strandedFrom(node, line);
      if (table === undefined) {
        const lines = { start: line, end: this.endOfRows(line, end) };
        if (decided !== undefined) this.record(decided.rule, lines);
        line = lines.end - 1;
      } else {
        if (isBelowBlank)
          table.frame.unshift(this.context.page.lines.span(line - 2), this.context.page.lines.span(line - 1));
        found ??= isBelowBlank ? line - 2 : line;
        line = this.readRows(table, node, opened ? line + 1 : line, end, opened ? table.rule : ROW_RULES.stranded);
      }
    }
    return found;
  }

  private textsAt(line: number): string[] {
    return textsOf(this.context.page, cellsAt(this.context.page, line));
  }

  private isRow(line: number): boolean {
    const { page, overrides } = this.context;
    if (page.kinds[line] !== LineKind.text) return false;
    const hasPipes =
      page.text[contentStart(page, line)] === '|' || (this.inTable[line] !== 0 && page.lines.text(line).includes('|'));
    return hasPipes && !overrides.ignoresBlockAt(line);
  }

  /** The line after the rows that start on one, which is at the latest the header of the next table. */
  private endOfRows(first: number, limit: number): number {
    let end = first + 1;
    while (end < limit && this.isRow(end) && !this.hasDelimiterBelow(end)) end++;
    return end;
  }

  /** The cells of a row without their comments, so that ignoring the first row does not change how the others are read. */
  private shownTextsAt(line: number): string[] {
    const { page } = this.context;
    return textsOf(
      page,
      mapped(cellsAt(page, line), ({ start, end }) => trimComments(page, start, end)),
    );
  }

  private hasDelimiterBelow(line: number): boolean {
    const { page } = this.context;
    const mayBe = endOfMatch(DELIMITER_START, page.text, page.lines.start(line + 1)) !== -1;
    return (
      mayBe && this.isRow(line + 1) && (this.inTable[line + 1] === DELIMITERS || isDelimiterRow(this.textsAt(line + 1)))
    );
  }

  /** Exports from Notion and Google Docs leave the header blank, and have its words in the row below the delimiters. */
  private hasHeaderInSecondRow(node: Node | undefined, line: number, end: number): boolean {
    const isBlank =
      BLANK_ROW.test(this.context.page.lines.text(line)) && line + 2 < end && this.hasDelimiterBelow(line);
    return isBlank && this.isRow(line + 2) && this.decideHeader(node, line + 2, end)?.header !== undefined;
  }

  /** Whether the text above a line ends by asking, in an item or in a paragraph that opens like a question. */
  private followsQuestion(line: number): boolean {
    const { page } = this.context;
    const above = lastContentLine(page, 0, line);
    if (page.kinds[above] !== LineKind.text || !endsAsking(page.lines.text(above))) return false;
    const { kind, first } = blockAt(page, above);
    return kind === 'list' || opensQuestion(this.context, first) !== undefined;
  }

  /** What the rules make of a row as the header of a table. `undefined` if it is none that they look at. */
  private decideHeader(node: Node | undefined, line: number, end: number): HeaderDecision | undefined {
    const { page, lexicon } = this.context;
    if (node?.section === undefined && !lexicon.questionWord.test(page.lines.text(line))) return undefined;
    const delimited = this.hasDelimiterBelow(line);
    const below = line + (delimited ? 2 : 1);
    const decided = readHeader(this.context, {
      node,
      cells: mapped(cellsAt(page, line), (cell) => sliceOf(page, cell)),
      firstRow: () => (this.isRow(below) ? this.shownTextsAt(below) : []),
      rows: () =>
        Array.from({ length: Math.max(0, this.endOfRows(line, end) - below) }, (_, row) => this.textsAt(below + row)),
      isInItem: indentAt(page, line) >= NESTING_INDENT && blockAt(page, line).kind === 'list',
      followsQuestion: () => this.followsQuestion(line),
      isAmongHeadings: this.headed.has(node?.section),
    });
    // Without a delimiter row, only its own words make a row a header.
    return delimited || decided?.header?.asks || decided?.header?.columns.namesQuestionId ? decided : undefined;
  }

  private openTable(node: Node | undefined, line: number, rule: ReaderRule, { columns, asks }: Header): TableDraft {
    const header = this.context.page.lines.span(line);
    const table = { columns, asks, node, rule, header, rows: [], frame: [header], unread: [] };
    this.found.push(table);
    return table;
  }

  /** The table that a row without a header belongs to. */
  private strandedFrom(node: Node | undefined, line: number): TableDraft | undefined {
    const table = this.found.at(-1);
    if (table === undefined || this.hasDelimiterBelow(line)) return undefined;
    const { index, headers } = table.columns;
    const cells = this.textsAt(line);
    if (idOfCell(this.context, cells[index.id ?? -1])?.kind === 'question') return cells.length > 1 ? table : undefined;
    return table.node === node && cells.length === headers.length ? table : undefined;
  }

  /** Reads rows from `first` on, and gives the last line that it took. */
  private readRows(table: TableDraft, node: Node | undefined, first: number, end: number, rule: ReaderRule): number {
    const { context } = this;
    const { page } = context;
    const { headers, index } = table.columns;
    let line = first;
    for (; line < end && this.isRow(line); line++) {
      const cells = this.inTable[line] === DELIMITERS ? [] : cellsAt(page, line);
      const texts = textsOf(page, cells);
      if (cells.length === 0 || isDelimiterRow(texts) || texts[index.question ?? 0] === headers[index.question ?? 0]) {
        table.frame.push(page.lines.span(line));
        continue;
      }
      if (line > first && this.hasDelimiterBelow(line) && idOfCell(context, texts[index.id ?? -1]) === undefined) break;
      const last = rowEnd(context, line, headers.length, end);
      const whole = last === line ? cells : cellsAt(page, line, last);
      this.addRow(
        table,
        whole,
        last === line ? texts : textsOf(page, whole),
        { start: line, end: last + 1 },
        node,
        rule,
      );
      line = last;
    }
    return line - 1;
  }

  private addRow(
    table: TableDraft,
    cells: readonly Cell[],
    texts: readonly string[],
    lines: Span,
    node: Node | undefined,
    rule: ReaderRule,
  ): void {
    const { context } = this;
    const { columns, rows } = table;
    const span = { start: context.page.lines.start(lines.start), end: context.page.lines.end(lines.end - 1) };
    const against = findRule(ROW_EXCLUSIONS, { context, node, columns, texts, lines, firstId: rows[0]?.id?.text });
    const row = against ? undefined : readRow(context, columns, cells, span, node, rule);
    if (row !== undefined) {
      rows.push(row);
      return;
    }
    const isPlaceholder = against === undefined && isBlankRow(context, texts);
    this.record(against ?? (isPlaceholder ? ROW_RULES.placeholder : ROW_RULES.empty), lines);
    (isPlaceholder ? table.frame : table.unread).push(span);
  }
}

import { type Block, type BlockKind, LineKind } from '../../../markdown/block.js';
import { splitCells } from '../../../markdown/cells.js';
import { itemLines, itemStart } from '../../../markdown/items.js';
import { type Page, sliceOf } from '../../../markdown/page.js';
import { counted } from '../../../text/wording.js';
import { keyOf } from '../../language/keys.js';
import { cellsAt } from '../../read/forms/cells.js';
import { Alignment } from '../../write/alignment.js';
import { indented } from '../../write/placement.js';

const NUMBER = /\d+/;

/** The lines that open a host's Markdown, as they go on with a table or a list of the section. */
export interface Join {
  readonly block: Block;
  /** How many lines of the Markdown's page are used up. */
  readonly used: number;
  readonly count: number;
  /** `before` is how many rows or items have joined the block already. */
  readonly render: (before: number) => string;
}

function lineTexts({ lines, source }: Page, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) =>
    source.slice(lines.start(first + index), lines.end(first + index)),
  );
}

function headerKey(line: string): string {
  return splitCells(line).map(keyOf).join('|');
}

/** Rows join the last table that has as many columns. A whole table joins one that has its header. */
function joinRows(
  page: Page,
  tables: readonly Block[],
  given: Page,
  { kind, first, last }: Block,
): Join | string | undefined {
  const texts = lineTexts(given, first, last);
  const hasHeader = kind === 'table';
  if (!hasHeader && !texts.every((text) => text.trimStart().startsWith('|'))) return undefined;
  const rows = Array.from({ length: texts.length }, (_, index) =>
    cellsAt(given, first + index).map((cell) => sliceOf(given, cell)),
  ).slice(hasHeader ? 2 : 0);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const widthOf = (table: Block): number => cellsAt(page, table.first).length;
  const block = hasHeader
    ? tables.findLast(
        (table) => headerKey(page.lines.text(table.first)) === headerKey(texts[0] as string) && widthOf(table) >= width,
      )
    : (tables.findLast((table) => widthOf(table) === width) ?? tables.findLast((table) => widthOf(table) > width));
  if (block === undefined || rows.length === 0)
    return hasHeader ? undefined : `has rows of ${counted(width, 'cell')}, and the section no table for them`;
  const alignment = new Alignment(page, block.first);
  const filled = rows.map((cells) => Array.from({ length: widthOf(block) }, (_, column) => cells[column] ?? ''));
  return {
    block,
    used: last + 1,
    count: rows.length,
    render: () => filled.map((cells) => `\n${alignment.row(cells)}`).join(''),
  };
}

/** Items join the last list, by preference one of their kind, and take its bullet or its next numbers. */
function joinItems(page: Page, lists: readonly Block[], given: Page, list: Block): Join | undefined {
  const isOrdered = (on: Page, { first }: Block): boolean => itemStart(on, first)?.number !== undefined;
  const block = lists.findLast((each) => isOrdered(page, each) === isOrdered(given, list)) ?? lists.at(-1);
  const [above, line] = [block?.items?.at(-2), block?.items?.at(-1) ?? -1];
  const model = itemStart(page, line);
  if (block === undefined || model === undefined) return undefined;
  const step = Number(above === undefined || itemStart(page, above)?.number !== model.number);
  const gap = above !== undefined && page.kinds[line - 1] === LineKind.blank ? '\n\n' : '\n';
  const lead = page.source.slice(page.lines.start(line), model.content);
  const texts = itemLines(list).map(({ start, end }) => {
    const content = itemStart(given, start)?.content ?? given.lines.start(start);
    const indent = new RegExp(`\\n {0,${content - given.lines.start(start)}}`, 'g');
    return given.source
      .slice(content, given.lines.end(end - 1))
      .trimEnd()
      .replace(indent, '\n');
  });
  const render = (before: number): string =>
    texts
      .map((text, index) => {
        const bullet = lead.replace(NUMBER, (number) => String(Number(number) + step * (before + index + 1)));
        return gap + bullet + indented(text, ' '.repeat(bullet.length));
      })
      .join('');
  return { block, used: list.last + 1, count: texts.length, render };
}

/** How the first block of a host's Markdown goes on with one of some blocks, or why it should and cannot. */
export function findJoin(page: Page, blocks: readonly Block[], given: Page): Join | string | undefined {
  const [first] = given.blocks;
  const those = (kind: BlockKind): Block[] => blocks.filter((block) => block.kind === kind);
  if (first?.kind === 'list') return joinItems(page, those('list'), given, first);
  return first?.kind === 'table' || first?.kind === 'paragraph'
    ? joinRows(page, those('table'), given, first)
    : undefined;
}

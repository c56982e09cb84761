import { LineKind } from '../../../markdown/block.js';
import { isDelimiterCell, splitCells } from '../../../markdown/cells.js';
import { codeSpans } from '../../../markdown/code-spans.js';
import { foldLookAlikes, type Page, sliceOf } from '../../../markdown/page.js';
import { type Span, spanAt } from '../../../text/position.js';
import { hasWords, keyOf } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { readDate } from '../../language/dates.js';
import { isPlaceholder, saysNone } from '../../language/placeholders.js';
import { readStatus } from '../../language/statuses.js';
import { takeQuestionText } from '../fields/lead.js';
import { splitTargets } from '../fields/target-list.js';
import { type Draft, newDraft } from '../interpret/entry.js';
import { titleFrom } from '../interpret/title.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { findMark } from '../lines/marks.js';
import type { Opening } from '../lines/opening-id.js';

const BREAK = /<br ?\/?>/gi;
const BULLET = /^[-*+•] +/;
const LINK = /^\[([^[\]]+)\]\([^()]*\)$/;
const SLUGS = /^[\w-]+(?:, ?[\w-]+)+$/;
const DASH = /^[-–—]?$/;
const MAX_BROKEN_LINES = 200;

export function cellsAt(page: Page, first: number, last = first): string[] {
  return splitCells(sliceOf(page, { start: page.lines.start(first), end: page.lines.end(last) }));
}

/** A delimiter row, even one that a careless edit has damaged after its first cell. */
export function isDelimiterRow(cells: readonly string[]): boolean {
  const [first = ''] = cells;
  return (
    isDelimiterCell(first) &&
    (first.length >= 3 || cells.every(isDelimiterCell)) &&
    !cells.some((cell) => cell.includes('?'))
  );
}

/** The ID that fills a cell. */
export function idOfCell(context: Context, cell: string | undefined = ''): Opening | undefined {
  const text = foldLookAlikes(LINK.exec(cell)?.[1] ?? cell);
  const opening = context.opening(text);
  return opening !== undefined && !hasWords(text.slice(opening.rest)) ? opening : undefined;
}

/** Whether a row says nothing that a template would not. */
export function isBlankRow(context: Context, cells: readonly string[]): boolean {
  const { lexicon } = context;
  return cells.every(
    (cell) =>
      saysNone(cell, lexicon) ||
      idOfCell(context, cell) !== undefined ||
      lexicon.statuses.exact(keyOf(cell)) !== undefined,
  );
}

/** The last line of a row. One that lacks its closing pipe goes on to the line that completes its cells. */
export function rowEnd(context: Context, first: number, width: number, limit: number): number {
  const { lines, kinds } = context.page;
  const text = lines.text(first).trim();
  if (!text.startsWith('|') || text.endsWith('|')) return first;
  let count = splitCells(text).length;
  const end = Math.min(limit, first + MAX_BROKEN_LINES);
  for (let line = first + 1; line < end && kinds[line] !== LineKind.heading; line++) {
    const more = lines.text(line).trim();
    // With a letter before it, the first piece of the line counts as the rest of the open cell.
    count += splitCells(`x${more}`).length - 1;
    if (count > width || (more.startsWith('|') && idOfCell(context, splitCells(more)[0]) !== undefined)) break;
    if (more.endsWith('|')) return count === width ? line : first;
  }
  return first;
}

/** Gives a row as many cells as its header has. A bare pipe in its prose made too many, or a lost cell too few. */
function align(cells: readonly string[], { headers, index }: Columns, context: Context): string[] {
  const surplus = cells.length - headers.length;
  const isStatus = (cell: string | undefined = ''): boolean =>
    context.lexicon.statuses.exact(keyOf(cell)) !== undefined;
  if (surplus < 0 && index.status === headers.length - 1 && cells.length > 2 && isStatus(cells.at(-1))) {
    return [...cells.slice(0, -1), ...new Array<string>(-surplus).fill(''), cells.at(-1) as string];
  }
  if (surplus <= 0) return [...cells];
  const merged = (column: number): string[] =>
    cells.toSpliced(column, surplus + 1, cells.slice(column, column + surplus + 1).join(' | '));
  const fit = (row: string[]): number =>
    Number(readDate(row[index.date ?? -1] ?? '').kind === 'date') +
    Number(readStatus(row[index.status ?? -1] ?? '', context.lexicon) !== null);
  const columns = [index.answer, index.question, headers.length - 1].filter((column) => column !== undefined);
  return columns.map(merged).reduce((best, row) => (fit(row) > fit(best) ? row : best));
}

function cellText(cell: string): string {
  const text = cell.replaceAll('\\|', '|');
  if (!text.includes('<')) return text;
  const code = codeSpans(text);
  const broken = text.replace(BREAK, (found, at: number) => (spanAt(code, at) === undefined ? '\n' : found));
  return broken
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .trim();
}

function targetsOf(text: string): string[] {
  return text.split('\n').flatMap((written) => {
    const line = written.replace(BULLET, '');
    // A list of slugs, such as `scope, constraints`, has no spaces of its own.
    if (SLUGS.test(line)) return line.split(',').map((slug) => slug.trim());
    return splitTargets(line).map(({ start, end }) => line.slice(start, end).trim());
  });
}

/** Takes the ID of a row, with any mark on it. Gives whether the cell holds one. */
function takeId(context: Context, draft: Draft, cell: string): boolean {
  const opening = idOfCell(context, cell);
  if (opening === undefined) return false;
  const isLink = LINK.test(cell);
  const start = draft.start + context.page.source.slice(draft.start, draft.end).indexOf(cell) + Number(isLink);
  draft.id = opening.id;
  draft.struck = cell.startsWith('~~');
  if (start >= draft.start) draft.idSpan = { start: start + opening.start, end: start + opening.end };
  if (opening.id !== cell) draft.mark = findMark(cell, context.lexicon)?.status;
  if (isLink) draft.notes.push({ label: 'Link', value: cell });
  return true;
}

/** Reads a row as a question. A placeholder row gives nothing. */
export function readRow(
  context: Context,
  columns: Columns,
  written: readonly string[],
  span: Span,
  group: Status | undefined,
): Draft | undefined {
  const { lexicon } = context;
  const { index, headers } = columns;
  const cells = align(written, columns, context).map(cellText);
  const cell = (column: number | undefined): string => (column === undefined ? '' : (cells[column] ?? ''));
  const filled = (column: number | undefined): string | undefined =>
    DASH.test(cell(column)) ? undefined : cell(column);
  const draft = newDraft('table', span, group);
  for (const name of ['status', 'askedBy', 'date', 'answer'] as const) draft.written[name] = filled(index[name]);
  draft.decides = columns.decides;
  draft.targets = saysNone(cell(index.targets), lexicon) ? [] : targetsOf(cell(index.targets));

  const hasId = takeId(context, draft, cell(index.id));
  const used = Object.values(index);
  for (let column = 0; column < cells.length; column++) {
    const value = !used.includes(column) || (column === index.id && !hasId) ? filled(column) : undefined;
    if (value !== undefined) draft.extraFields.push({ label: headers[column] || `Column ${column + 1}`, value });
  }
  const text = cell(index.question) || cell(index.title);
  if (saysNone(text, lexicon) && isPlaceholder(cell(index.answer), lexicon)) {
    // With its question left empty, a row may still say something in another column.
    if (text !== '' || draft.extraFields.every(({ value }) => saysNone(value, lexicon))) return undefined;
  }
  takeQuestionText(draft, text, lexicon);
  const title = index.title !== index.question && cell(index.question) !== '' ? filled(index.title) : undefined;
  draft.title = title?.replaceAll('\n', ' ') ?? titleFrom(draft.written.question ?? '');
  return draft;
}

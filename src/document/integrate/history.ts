import { LineKind } from '../../markdown/block.js';
import { splitCells } from '../../markdown/cells.js';
import { blocksIn, contentStart, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { readDate } from '../read/date.js';
import { itemLines } from '../read/openers.js';
import type { Reading } from '../read/reading.js';
import type { Node } from '../read/roles.js';
import { isDelimiterRow } from '../read/rows.js';
import { withoutSourceLines } from '../source-lines.js';
import { keyOf } from '../wording.js';
import type { Change } from '../write/commit.js';
import { escapeText } from '../write/escape.js';
import { endOfProse, insertAt, insertBlock, lastLine } from '../write/placement.js';

/** Who changed a document and when, for its revision history. */
export interface Signature {
  /** `YYYY-MM-DD`. */
  readonly date: string;
  readonly author: string;
  /** Left out, it is the highest in the history with its last number raised by one. */
  readonly version?: string;
}

type Column = 'version' | 'date' | 'author' | 'changes';
type Cells = Readonly<Record<Column, string>>;

const COLUMNS: readonly (readonly [Column, RegExp])[] = [
  ['date', /\b(?:date|when|updated|modified on)\b(?! by)/],
  ['author', /\b(?:authors?|by|who|editor|owner|name)\b/],
  ['changes', /\b(?:changes?|description|summary|notes?|comments?|details|what|reason)\b/],
  ['version', /\b(?:version|ver|rev|revision|v)\b/],
];
const VERSION = /^[*_[]{0,2}(v?)(\d{1,6}(?:\.\d{1,6}){0,3})(?![\d/-])/i;
const DATE = /\d{4}[-/]\d\d?[-/]\d\d?/;
const MARKER = /^(?:[-*+]|\d+[.)]) +/;
const TABLE_HEAD = '| Version | Date | Author | Changes |\n|---|---|---|---|';

/** What an entry of the history says about its place in time. */
interface Stamp {
  readonly date: string;
  readonly version: RegExpExecArray | null;
}

function stampOf(version: string, date: string): Stamp {
  const reading = readDate(DATE.exec(date)?.[0] ?? date);
  return { date: reading.kind === 'date' ? reading.date : '', version: VERSION.exec(version) };
}

function compareVersions(a: Stamp, b: Stamp): number {
  const [x = [], y = []] = [a, b].map(({ version }) => version?.[2]?.split('.').map(Number) ?? []);
  const at = [0, 1, 2, 3].find((index) => (x[index] ?? 0) !== (y[index] ?? 0)) ?? 0;
  return (x[at] ?? 0) - (y[at] ?? 0);
}

function isNewestFirst(stamps: readonly Stamp[]): boolean {
  const dated = stamps.filter(({ date }) => date !== '');
  const [first = '', last = ''] = [dated[0]?.date, dated.at(-1)?.date];
  if (first !== last) return first > last;
  const versioned = stamps.filter(({ version }) => version !== null);
  return versioned.length > 1 && compareVersions(versioned[0] as Stamp, versioned.at(-1) as Stamp) > 0;
}

function nextVersion(stamps: readonly Stamp[]): string | undefined {
  const [, prefix, number] =
    stamps
      .filter(({ version }) => version !== null)
      .toSorted(compareVersions)
      .at(-1)?.version ?? [];
  return number?.replace(/\d+$/, (last) => String(Number(last) + 1)).replace(/^/, prefix ?? '');
}

function row(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
}

function addRow(page: Page, header: number, end: number, cells: Cells): TextEdit {
  const { lines } = page;
  const columns = splitCells(lines.text(header)).map(
    (text) => COLUMNS.find(([, pattern]) => pattern.test(keyOf(text)))?.[0],
  );
  const rows: string[][] = [];
  for (
    let line = header + 2;
    line < end && page.kinds[line] === LineKind.text && lines.text(line).includes('|');
    line++
  )
    rows.push(splitCells(lines.text(line)));
  const stamps = rows.map((each) =>
    stampOf(each[columns.indexOf('version')] ?? '', each[columns.indexOf('date')] ?? ''),
  );
  const filled = { ...cells, version: cells.version || (nextVersion(stamps) ?? '0.1') };
  const values = columns.map((column, index) =>
    column !== undefined && columns.indexOf(column) === index ? filled[column] : '',
  );
  if (!columns.includes('changes')) {
    const at = columns.includes(undefined) ? columns.lastIndexOf(undefined) : columns.length - 1;
    values[at] = `${values[at]} ${cells.changes}`.trim();
  }
  return insertAt(page, lines.end(header + 1 + (isNewestFirst(stamps) ? 0 : rows.length)), `\n${row(values)}`);
}

function addToHistory(page: Page, { heading }: Node, cells: Cells): TextEdit {
  const { lines, kinds } = page;
  for (let line = heading.last + 1; line + 1 < heading.bodyEnd; line++) {
    const below = kinds[line] === LineKind.text && kinds[line + 1] === LineKind.text ? lines.text(line + 1) : '';
    if (below.includes('|') && isDelimiterRow(splitCells(below))) return addRow(page, line, heading.bodyEnd, cells);
  }
  const list = blocksIn(page, heading.last + 1, heading.bodyEnd).find(({ kind }) => kind === 'list');
  if (list === undefined) return insertBlock(page, endOfProse(page, heading), newTable(cells));
  const items = itemLines(list).map(({ start }) => page.text.slice(contentStart(page, start), lines.end(start)));
  const stamps = items.map((item) => stampOf(item.replace(MARKER, ''), item));
  const newestFirst = isNewestFirst(stamps);
  const marker = MARKER.exec((newestFirst ? items[0] : items.at(-1)) ?? '')?.[0] ?? '- ';
  const version = cells.version || nextVersion(stamps);
  const text = `${version ? `${version}, ` : ''}${cells.date}, ${cells.author}: ${cells.changes}`;
  if (newestFirst) return insertAt(page, lines.start(list.first), `${marker}${text}\n`);
  return insertAt(
    page,
    lines.end(list.last),
    `\n${marker.replace(/\d+/, (number) => String(Number(number) + 1))}${text}`,
  );
}

function newTable({ version, date, author, changes }: Cells): string {
  return `${TABLE_HEAD}\n${row([version || '0.1', date, author, changes])}`;
}

/** Adds an entry to the revision history, in its form and order. A document without one gets it at its end. */
export function logRevision(
  { page, nodes, context }: Reading,
  change: string,
  { date, author, version = '' }: Signature,
): Change {
  const plain = (text: string): string => withoutSourceLines(escapeText(text));
  const cells = { date, version: plain(version), author: plain(author), changes: plain(change) };
  const history = nodes.find(
    ({ role, key }) => role !== 'question' && role !== 'part' && context.lexicon.histories.has(key),
  );
  if (history !== undefined) return { edits: [addToHistory(page, history, cells)], headings: 0 };
  return { edits: [insertBlock(page, lastLine(page), `## Revision History\n\n${newTable(cells)}`)], headings: 1 };
}

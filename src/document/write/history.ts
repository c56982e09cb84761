import { LineKind } from '../../markdown/block.js';
import { splitCells } from '../../markdown/cells.js';
import { itemLines } from '../../markdown/items.js';
import type { Heading } from '../../markdown/outline.js';
import { blocksIn, contentStart, lastContentLine, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { ENGLISH } from '../language/english.js';
import { termOf } from '../language/keys.js';
import { firstOf, type HistoryColumn } from '../language/language.js';
import type { Lexicon } from '../language/lexicon.js';
import { isDelimiterRow } from '../read/forms/cells.js';
import type { Context } from '../read/lines/context.js';
import { isOutlined, type Node } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import { Alignment } from './alignment.js';
import { asPlainText } from './as-text.js';
import type { Change } from './commit.js';
import { escapePipes } from './escape-line.js';
import { endOfProse, insertAt, insertBlock, lastLine } from './placement.js';
import { followVersion } from './stated-version.js';
import { highestVersion, isNewestFirst, nextVersion, type Stamp, stampOf } from './versions.js';

/** Who changed a document and when, for its revision history. */
export interface Signature {
  /** `YYYY-MM-DD`. */
  readonly date: string;
  readonly author: string;
  /** Left out, it is the highest in the history with its last number raised by one. */
  readonly version?: string | undefined;
}

type Cells = Readonly<Record<HistoryColumn, string>>;

/** A new entry, with the stamps of those that were there. */
interface Added {
  readonly edit: TextEdit;
  readonly stamps: readonly Stamp[];
  readonly headings?: number;
}

const MARKER = /^(?:[-*+]|\d+[.)]) +/;
const ORDINAL = /\d+/;
const FIRST_VERSION = '0.1';

/** The first kind that a header has a word of decides, so `Change type` is no description and `Updated by` no date. */
function columnOf(header: string, { historyColumns }: Lexicon): HistoryColumn | undefined {
  const term = termOf(header);
  const kinds = new Set<HistoryColumn | 'other'>();
  for (let rest = term, found = historyColumns.search(rest); found !== undefined; found = historyColumns.search(rest)) {
    kinds.add(found.value);
    rest = rest.slice(found.end + 1);
  }
  return kinds.has('other')
    ? undefined
    : (['date', 'author', 'changes', 'version'] as const).find((kind) => kinds.has(kind));
}

function row(cells: readonly string[]): string {
  return `| ${cells.map(escapePipes).join(' | ')} |`;
}

function newTable({ version, date, author, changes }: Cells): string {
  const headers = (['version', 'date', 'author', 'changes'] as const).map((name) =>
    firstOf(ENGLISH.historyColumns[name]),
  );
  return `${row(headers)}\n${row(headers.map(() => '---'))}\n${row([version || FIRST_VERSION, date, author, changes])}`;
}

/** Goes by lines, not by blocks, since careless tools leave stray rows straight above a header. */
function addRow({ page, lexicon }: Context, { last, bodyEnd }: Heading, cells: Cells): Added | undefined {
  const { lines, kinds } = page;
  const isRow = (line: number): boolean =>
    line < bodyEnd && kinds[line] === LineKind.text && lines.text(line).includes('|');
  const textsAt = (line: number): string[] => splitCells(lines.text(line));
  for (let header = last + 1; header < bodyEnd; header++) {
    if (!isRow(header) || !isRow(header + 1) || !isDelimiterRow(textsAt(header + 1))) continue;
    const columns = textsAt(header).map((text) => columnOf(text, lexicon));
    if (!columns.includes('version') && !columns.includes('date')) continue;
    const rows: string[][] = [];
    while (isRow(header + 2 + rows.length)) rows.push(textsAt(header + 2 + rows.length));
    const stamps = rows.map((each) =>
      stampOf(each[columns.indexOf('version')] ?? '', each[columns.indexOf('date')] ?? ''),
    );
    const filled = { ...cells, version: cells.version || (nextVersion(stamps) ?? FIRST_VERSION) };
    const values = columns.map((column, index) =>
      column !== undefined && columns.indexOf(column) === index ? filled[column] : '',
    );
    if (!columns.includes('changes')) {
      const at = columns.includes(undefined) ? columns.lastIndexOf(undefined) : columns.length - 1;
      values[at] = `${values[at]} ${cells.changes}`.trim();
    }
    const text = new Alignment(page, header).row(values.map(escapePipes));
    return {
      stamps,
      edit: insertAt(page, lines.end(header + 1 + (isNewestFirst(stamps) ? 0 : rows.length)), `\n${text}`),
    };
  }
  return undefined;
}

function addItem(page: Page, { last, bodyEnd }: Heading, cells: Cells): Added | undefined {
  const { lines } = page;
  const list = blocksIn(page, last + 1, bodyEnd).find(({ kind }) => kind === 'list');
  if (list === undefined) return undefined;
  const items = itemLines(list).map(({ start }) => page.text.slice(contentStart(page, start), lines.end(start)));
  const stamps = items.map((item) => stampOf(item.replace(MARKER, ''), item));
  const newestFirst = isNewestFirst(stamps);
  const marker = MARKER.exec(items.at(newestFirst ? 0 : -1) ?? '')?.[0] ?? '- ';
  const text = `${[cells.version || nextVersion(stamps), cells.date, cells.author].filter(Boolean).join(', ')}: ${cells.changes}`;
  const next = marker.replace(ORDINAL, (number) => String(Number(number) + 1));
  const edit = newestFirst
    ? insertAt(page, lines.start(list.first), `${marker}${text}\n`)
    : insertAt(page, lines.end(list.last), `\n${next}${text}`);
  return { stamps, edit };
}

/** For a history that has a subsection for each version. */
function addSubsection({ page, nodes }: Reading, heading: Heading, cells: Cells): Added | undefined {
  const entries = nodes.slice(heading.index + 1, heading.endIndex).filter((node) => node.heading.parent === heading);
  const stamps = entries.map((node) => stampOf(node.heading.raw, node.heading.raw));
  if (!stamps.some(({ date, version }) => date !== '' || version !== '')) return undefined;
  const title = [cells.version || nextVersion(stamps), cells.date].filter(Boolean).join(', ');
  const block = `${'#'.repeat(entries[0]?.heading.depth ?? 0)} ${title}\n\n- ${cells.author}: ${cells.changes}`;
  const line = isNewestFirst(stamps) ? endOfProse(page, heading) : lastContentLine(page, heading.last, heading.end);
  return { stamps, edit: insertBlock(page, line, block), headings: 1 };
}

export function findHistory({ nodes, context }: Reading): Node | undefined {
  return nodes.find((node) => isOutlined(node) && context.lexicon.histories.has(node.term));
}

/**
 * Adds an entry to the revision history, in its form and order. A document without one gets it at its end.
 * A version that it states at its top follows, if the two agreed.
 */
export function historyEntry(reading: Reading, change: string, { date, author, version = '' }: Signature): Change {
  const { page } = reading;
  const plain = (text: string): string => asPlainText(reading.context, text);
  const cells = { date, version: plain(version), author: plain(author), changes: plain(change) };
  const heading = findHistory(reading)?.heading;
  if (heading === undefined) {
    return {
      edits: [insertBlock(page, lastLine(page), `## ${firstOf(ENGLISH.histories)}\n\n${newTable(cells)}`)],
      headings: 1,
    };
  }
  const { context } = reading;
  const added =
    addRow(context, heading, cells) ?? addItem(page, heading, cells) ?? addSubsection(reading, heading, cells);
  if (added === undefined)
    return { edits: [insertBlock(page, endOfProse(page, heading), newTable(cells))], headings: 0 };
  const next = cells.version || (nextVersion(added.stamps) ?? '');
  const stated = followVersion(context, highestVersion(added.stamps), next, heading.first);
  return { edits: [...stated, added.edit], replaced: stated, headings: added.headings ?? 0 };
}

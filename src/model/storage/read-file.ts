import { addTo } from '../../text/collections.js';
import { findWrongEncoding } from '../../text/limits.js';
import { Lines } from '../../text/lines.js';
import { quote } from '../../text/printable.js';
import { type Answer, keyOf, type Row, type Rows, type TableName } from '../records.js';
import { type RowTable, tableOf } from '../table.js';
import { compareTimes, instantOf } from '../time.js';
import type { StoredLine, StoreFindings } from './findings.js';
import { formatRow } from './json.js';
import { readLine } from './read-line.js';

export interface LoadedFile<Name extends TableName> {
  readonly table: RowTable<Rows[Name]>;
  /** What is not in the table and must survive saving. */
  readonly kept: string[];
  /** The line that the row with a key came from. */
  readonly placeOf: (key: string) => StoredLine;
  /** Every version of the row with a key, oldest first. */
  readonly linesOf: (key: string) => Rows[Name][];
  /** The keys that two different records have. */
  readonly shared: ReadonlySet<string>;
}

interface RecordLine<T> {
  readonly row: T;
  readonly line: number;
}

// Every line that this library writes starts so, and quotes are escaped inside text.
const RECORD_START = /\{"(?:id|question_id)":"/g;
const MAX_JOINED = 8;

/** The records on a line that was appended to without its line end, and what is left before them. */
function splitJoined<Name extends TableName>(name: Name, text: string): { rows: Rows[Name][]; rest: string } {
  const rows: Rows[Name][] = [];
  let rest = text;
  const starts = Array.from(text.matchAll(RECORD_START), ({ index }) => index);
  for (const start of starts.at(-1) ? starts.slice(-MAX_JOINED).reverse() : []) {
    const read = readLine(name, rest.slice(start).trimEnd());
    if (!read.ok) continue;
    rows.unshift(read.value);
    rest = rest.slice(0, start);
  }
  return { rows, rest };
}

/** Gives each row of a file to `take`, reports the other lines and returns them. */
function readRows<Name extends TableName>(
  name: Name,
  at: (line: number) => StoredLine,
  { findings, maxLength }: { findings: StoreFindings; maxLength: number },
  take: (version: RecordLine<Rows[Name]>) => void,
): string[] {
  const { lines } = at(0);
  const kept: string[] = [];
  const encoding = findWrongEncoding(lines.source);
  let hasRows = false;
  let isMisencoded = false;
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    if (text.length > maxLength) {
      const message = `The line has ${text.length} characters, over the limit of ${maxLength}, and was not read. Shorten it, or raise the maxLength option.`;
      findings.add('input-too-large', message, at(line));
      kept.push(text);
      continue;
    }
    const trimmed = text.trim();
    if (trimmed === '') continue;
    const read = readLine(name, trimmed);
    if (read.ok) {
      hasRows = true;
      take({ row: read.value, line });
      if (text.includes('\uFFFD')) {
        const message = 'The line has characters that could not be decoded, read as U+FFFD. Save the file as UTF-8.';
        findings.add('invalid-encoding', message, at(line));
      }
    } else if (encoding && !hasRows) {
      if (!isMisencoded) findings.add(encoding.code, encoding.message, at(line));
      isMisencoded = true;
      kept.push(text);
    } else {
      const { rows, rest } = read.error.code === 'invalid-json' ? splitJoined(name, text) : { rows: [], rest: text };
      const joined = 'A record starts in the middle of the line. It was read; put a line end before it.';
      findings.add(read.error.code, rows.length > 0 ? joined : read.error.message, at(line));
      for (const row of rows) take({ row, line });
      if (rest.trim() !== '') kept.push(rest);
    }
  }
  return kept;
}

/** By `updated_at`. Rows without one never change, so either will do. */
function compareRows(a: Row, b: Row): number {
  return a.type === 'log' || a.type === 'snapshot' ? 0 : compareTimes(a.updated_at, (b as typeof a).updated_at);
}

/** The newest wins, then the later line. */
function replaces(later: Row, earlier: Row): boolean {
  return compareRows(later, earlier) >= 0;
}

/** What tells two records under one ID apart from two versions of one record: the fields that never change. */
function identityOf(name: TableName, row: Row): string | undefined {
  if (row.type === 'log') return JSON.stringify([instantOf(row.at), row.action, row.actor, row.reason]);
  if (row.type === 'snapshot') return row.content;
  if (name !== 'questions' && name !== 'answers') return undefined;
  const { created_at, question_id } = row as Partial<Answer>;
  return created_at && `${instantOf(created_at)} ${name === 'answers' ? question_id : ''}`;
}

function isSameRecord(name: TableName, a: Row, b: Row): boolean {
  const [first, second] = [identityOf(name, a), identityOf(name, b)];
  return first === undefined || second === undefined || first === second;
}

/** Loads one file: the winning version of each record, in the order in which the records first appear. */
export function readFile<Name extends TableName>(
  name: Name,
  source: string,
  options: { findings: StoreFindings; maxLength: number },
): LoadedFile<Name> {
  const file = `${name}.jsonl`;
  const lines = new Lines(source);
  const at = (line: number): StoredLine => ({ file, lines, line });
  const positions = new Map<string, number>();
  const winners: RecordLine<Rows[Name]>[] = [];
  const rivals = new Map<string, RecordLine<Rows[Name]>>();
  const losers = new Map<string, RecordLine<Rows[Name]>[]>();
  const shared = new Set<string>();
  const winnerOf = (key: string): RecordLine<Rows[Name]> =>
    winners[positions.get(key) as number] as RecordLine<Rows[Name]>;

  const kept = readRows(name, at, options, (version) => {
    const key = keyOf(name, version.row);
    const position = positions.get(key);
    if (position === undefined) {
      positions.set(key, winners.push(version) - 1);
      return;
    }
    const held = winnerOf(key);
    const [winner, loser] = replaces(version.row, held.row) ? [version, held] : [held, version];
    winners[position] = winner;
    addTo(losers, key, loser);
    if (isSameRecord(name, winner.row, loser.row)) return;
    const rivalKey = `${key} ${identityOf(name, loser.row)}`;
    const rival = rivals.get(rivalKey);
    if (!rival || replaces(loser.row, rival.row)) rivals.set(rivalKey, loser);
  });

  for (const { row, line } of rivals.values()) {
    const key = keyOf(name, row);
    const winner = winnerOf(key);
    if (row.type === 'deleted' || isSameRecord(name, winner.row, row)) continue;
    const message = `Two different records have the ID ${quote(key)}. The one on line ${winner.line + 1} was loaded, and this one is kept aside. Give one of them a new ID, on all its lines and wherever it is referred to.`;
    options.findings.add('duplicate-id', message, at(line), {
      ...(name === 'questions' && { questionId: key }),
      related: { message: 'The record that was loaded.', place: at(winner.line) },
    });
    kept.push(formatRow(row));
    shared.add(key);
  }
  const rows = winners.map(({ row }) => row);
  const linesOf = (key: string): Rows[Name][] =>
    [...(losers.get(key) ?? []), winnerOf(key)]
      .sort((a, b) => compareRows(a.row, b.row) || a.line - b.line)
      .map(({ row }) => row);
  return { table: tableOf(rows, positions), kept, shared, linesOf, placeOf: (key) => at(winnerOf(key).line) };
}

import { checkOptions, requireString, requireValue } from '../../text/arguments.js';
import { aCount, accepting, isRecord } from '../../text/checks.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import { MAX_FINDINGS, MAX_LENGTH } from '../../text/limits.js';
import { Lines } from '../../text/lines.js';
import { quote } from '../../text/printable.js';
import { type Rows, TABLE_NAMES, type TableName } from '../records.js';
import { type Store, stateFrom, storeOf, type Tables } from '../store.js';
import { type StoreDiagnosticCode, storeFindings } from './findings.js';
import { reportIncomplete } from './incomplete.js';
import type { Loading } from './loading.js';
import { mergeBranches } from './merge-branches.js';
import { reportOutdated, reportOverridden } from './overridden.js';
import { type LoadedFile, readFile } from './read-file.js';
import { reconcile } from './reconcile.js';

/** Options of `parseStore`. */
export interface ParseStoreOptions {
  /** The longest line that is read. 32 million characters by default. A file may be of any length. */
  readonly maxLength?: number | undefined;
  /** How many findings of one code are listed. 100 by default. */
  readonly maxFindings?: number | undefined;
}

/** A loaded store, and what was found wrong in its files. */
export interface ParsedStore {
  readonly store: Store;
  readonly diagnostics: Diagnostic<StoreDiagnosticCode>[];
}

/** The names of the files that a store is saved in, in the order to write them. */
export const storeFiles: readonly string[] = Object.freeze(TABLE_NAMES.map((name) => `${name}.jsonl`));

/** With `+` in place of the second class, an ID of millions of letters can overflow the engine's stack. */
const ANY_ID = /bn[Qa]-[a-z0-9][a-z0-9]*/g;

function byTable<T>(valueFor: (name: TableName) => T): Record<TableName, T> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, valueFor(name)])) as Record<TableName, T>;
}

/**
 * Loads a store from the text of its JSON Lines files, by file name. A file that is left out counts as empty.
 * Appended lines and merged branches load as they are: each field of a record gets its last change. A line that
 * cannot be loaded gives a diagnostic, and `serializeStore` writes it back.
 */
export function parseStore(files: Readonly<Record<string, string>>, options: ParseStoreOptions = {}): ParsedStore {
  requireValue(
    files,
    'files',
    accepting(
      'a plain object of texts by file name',
      (value) => isRecord(value) && Object.prototype.toString.call(value) === '[object Object]',
    ),
  );
  checkOptions(options, { maxLength: aCount, maxFindings: aCount });
  const { maxLength = MAX_LENGTH, maxFindings = MAX_FINDINGS } = options;
  const findings = storeFindings(maxFindings);
  for (const [file, source] of Object.entries(files)) {
    requireString(source, `files[${quote(file)}]`);
    if (storeFiles.includes(file)) continue;
    const message = `${quote(file)} is not a file of the store, and was not read. Pass only: ${storeFiles.join(', ')}.`;
    findings.add('unknown-file', message, { file, lines: new Lines(''), line: 0 });
  }

  const loaded = byTable<LoadedFile<TableName>>((name) =>
    readFile(name, files[`${name}.jsonl`] ?? '', { findings, maxLength }),
  );
  const kept = byTable((name) => loaded[name].kept);
  const unread = byTable((name) => new Set(kept[name].join('\n').match(ANY_ID)));
  const reserved = new Set(Object.values(unread).flatMap((ids) => [...ids]));
  const read = { ...stateFrom(byTable((name) => loaded[name].table) as Tables), kept, reserved };
  const loading: Loading = {
    findings,
    placeOf: (name, key) => loaded[name].placeOf(key),
    linesOf: (name, key) => loaded[name].linesOf(key) as Rows[typeof name][],
    isShared: (name, key) => loaded[name].shared.has(key),
    isUnread: (name, id) => unread[name].has(id) || (kept[name].length > 0 && read.tables[name].rows.size === 0),
    hasAllAnswers: 'answers.jsonl' in files && kept.answers.length === 0,
    dismissed: new Set(read.tables.log.rows.toArray().flatMap(({ dismisses }) => dismisses ?? [])),
  };
  reportIncomplete(read, loading);
  const merged = mergeBranches(read, loading);
  const state = reconcile(merged.state, loading);
  reportOverridden(state, merged.lost, loading);
  reportOutdated(state, merged.acceptances, loading);
  return { store: storeOf(state), diagnostics: findings.list() };
}

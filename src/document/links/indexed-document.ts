import type { Check } from '../../text/checks.js';
import { describeValue, isRecord } from '../../text/checks.js';
import { groupBy, once } from '../../text/collections.js';
import type { ReadOptions, SharedOptions } from '../format/options.js';
import { isSameValue } from '../format/question.js';
import { checkSharedOptions, readOptionsIn } from '../read/check-options.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../read/interpret/entry.js';
import { type Reading, read } from '../read/reading.js';
import { findUnread, type Unread } from '../read/unread.js';
import { findReferences, findRuns, type Reference, type Search, searchIn } from './references.js';
import { SourceLines } from './source-lines.js';
import { Resolver } from './target-resolver.js';

/** A reading with its look-ups, each built when it is first needed. */
export interface IndexedDocument extends Reading {
  readonly byId: () => ReadonlyMap<string, readonly Entry[]>;
  /** Its questions apart from spec-kit's. */
  readonly ownEntries: () => readonly Entry[];
  /** Those of them that have a heading. */
  readonly headingEntries: () => readonly HeadingEntry[];
  /** The search for its own IDs. */
  readonly search: () => Search;
  /** Every mention of an ID in a series that the document or its options have, those that define one included. */
  readonly references: () => readonly Reference[];
  readonly unread: () => readonly Unread[];
  readonly sourceLines: () => SourceLines;
  readonly resolver: () => Resolver;
  /** Within a workspace, the document that a path in one of its links or targets leads to. */
  readonly neighbour?: (file: string) => IndexedDocument | undefined;
}

/** The hidden key under which a parsed document carries its `IndexedDocument`. */
export const INDEXED = Symbol('survey');

export function indexDocument(...call: Parameters<typeof read>): IndexedDocument {
  const reading = read(...call);
  const byId = once(() => groupBy(reading.entries, ({ id }) => id));
  const ownEntries = once(() => reading.entries.filter((entry) => !isSpecKit(entry)));
  const search = once(() => {
    const own = searchIn(reading);
    return { ids: own.ids, prefix: own.prefix, path: own.path, runs: findRuns(reading.page.text, own) };
  });
  // A copy made by spreading costs more than reading a short document.
  return Object.assign(reading, {
    byId,
    ownEntries,
    headingEntries: once(() => ownEntries().filter(isHeadingEntry)),
    search,
    references: once(() => findReferences(reading.page, search())),
    unread: once(() => findUnread(reading)),
    sourceLines: once(() => new SourceLines(reading)),
    resolver: once(() => new Resolver(reading)),
  });
}

/**
 * Checks the arguments of a public function, and reads its document unless that has been done. `more` are the options
 * that the function has beside the shared ones.
 */
export function readDocument(
  document: unknown,
  options: SharedOptions,
  more?: Readonly<Record<string, Check>>,
): IndexedDocument {
  checkSharedOptions(options, more);
  const given = readOptionsIn(options);
  if (typeof document === 'string') return indexDocument(document, given);
  if (!isRecord(document) || typeof document.source !== 'string') {
    throw new TypeError(
      `The document must be a string or what parseDocument gave, but got ${describeValue(document)}.`,
    );
  }
  // A copy of a parsed document, through JSON or a worker's message, has its source and its options alone.
  const { [INDEXED]: known, options: carried = {} } = document as {
    [INDEXED]?: IndexedDocument;
    options?: ReadOptions;
  };
  checkSharedOptions(carried, undefined, 'document.options');
  const wanted = { ...readOptionsIn(carried), ...given };
  return known?.source === document.source && isSameValue(known.options, wanted)
    ? known
    : indexDocument(document.source, wanted);
}

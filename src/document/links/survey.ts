import { checkOptions, describeValue, isRecord, type OptionChecks } from '../../text/arguments.js';
import { READ_OPTIONS, type ReadOptions, readOptionsIn } from '../format/options.js';
import type { Entry } from '../read/interpret/entry.js';
import { type Reading, read } from '../read/reading.js';
import { type Citation, findCitations } from './references.js';
import { SourceLines } from './source-lines.js';
import { Resolver } from './target-resolver.js';

/** A reading with its look-ups, each built when it is first needed. */
export interface Survey extends Reading {
  readonly byId: () => ReadonlyMap<string, readonly Entry[]>;
  readonly citations: () => readonly Citation[];
  readonly sourceLines: () => SourceLines;
  readonly resolver: () => Resolver;
}

/** The hidden key under which a parsed document carries its survey. */
export const SURVEY = Symbol('survey');

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string | null): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return groups;
}

export function survey(source: string, options: ReadOptions): Survey {
  const reading = read(source, options);
  return {
    ...reading,
    byId: once(() => groupBy(reading.entries, ({ id }) => id)),
    citations: once(() => findCitations(reading)),
    sourceLines: once(() => new SourceLines(reading)),
    resolver: once(() => new Resolver(reading)),
  };
}

/** Checks the arguments of a public function, and reads its document unless that has been done. */
export function surveyOf<Options extends ReadOptions>(
  document: unknown,
  options: Options,
  checks: OptionChecks<Omit<Options, keyof ReadOptions>>,
): Survey {
  checkOptions(options, { ...checks, ...READ_OPTIONS } as OptionChecks<Options>);
  const given = readOptionsIn(options);
  if (typeof document === 'string') return survey(document, given);
  if (!isRecord(document) || typeof document.source !== 'string') {
    throw new TypeError(
      `The document must be a string or what parseDocument gave, but got ${describeValue(document)}.`,
    );
  }
  // A copy of a parsed document, through JSON or a worker's message, has its source alone.
  const known = (document as { [SURVEY]?: Survey })[SURVEY];
  if (known?.source === document.source && Object.keys(given).length === 0) return known;
  return survey(document.source, { ...known?.options, ...given });
}

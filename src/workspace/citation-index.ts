import { idKey } from '../document/format/index.js';
import {
  findMentions,
  type IdMention,
  type IndexedDocument,
  isNumbered,
  KnownIds,
  scanProse,
  seriesOf,
} from '../document/index.js';
import { foldLookAlikes, type Page } from '../markdown/page.js';
import { addTo, perObject } from '../text/collections.js';
import { toPattern } from '../text/patterns.js';
import { hasWords } from '../text/wording.js';
import type { Contents } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { keptAcrossUpdates } from './kept.js';
import { lastingId, questionsIn } from './located-question.js';

const TAG = /<\/?(?:text|user_response|(?:question|response)_[^<>\r\n]{1,200})>/g;
const INDENT = /(\r\n?|\n)([ \t]+)/g;
const MAX_SERIES = 50;

/** The IDs of a file's questions that can be cited. */
export const idsIn = perObject((file: WorkspaceFile): readonly string[] =>
  questionsIn(file).flatMap((located) => lastingId(located) ?? []),
);

/** A Q-file as Markdown, offset for offset: tags are blanked, and indents, which would make code, move up a line. */
export function proseOf(contents: Contents, file: WorkspaceFile): IndexedDocument {
  if (file.qfile === undefined) return contents.read(file);
  const source = file.source.replace(TAG, (tag) => ' '.repeat(tag.length)).replace(INDENT, '$2$1');
  return contents.read({ path: file.path, source });
}

function pageOf(contents: Contents, file: WorkspaceFile): Page {
  return file.doc || file.qfile ? proseOf(contents, file).page : scanProse(file.source, contents.optionsOf(file));
}

/** The IDs that the questions of a workspace have. */
interface Definitions {
  readonly ids: ReadonlySet<string>;
  readonly series: ReadonlySet<string>;
  /** The paths of the files that define each ID, by its key. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
  /** What a text must have to cite one: a series before a digit, or an ID without a number. */
  readonly patterns: ReadonlySet<string>;
}

function findDefinitions(contents: Contents): Definitions {
  const paths = new Map<string, string[]>();
  for (const file of contents.asking()) for (const key of new Set(idsIn(file).map(idKey))) addTo(paths, key, file.path);
  const ids = new Set(contents.asking().flatMap(idsIn));
  const series = new Set(Array.from(ids, seriesOf).filter(hasWords));
  const escaped = (text: string): string => toPattern(text).replaceAll('_', '\\\\?_');
  const patterns = new Set([
    ...Array.from(series, (each) => `${escaped(each)}\\d`),
    ...[...ids].filter((id) => !isNumbered(id)).map(escaped),
  ]);
  return { ids, series, paths, patterns };
}

export const definitionsOf = keptAcrossUpdates(findDefinitions, (file) => idsIn(file).join('\n'));

/** Makes a test that passes over a text with none of some patterns. */
function mayCite(patterns: readonly string[]): (source: string) => boolean {
  if (patterns.length === 0 || patterns.length > MAX_SERIES) return () => patterns.length > 0;
  const pattern = new RegExp(patterns.join('|'));
  return (source) => pattern.test(foldLookAlikes(source));
}

const NO_PATTERNS: ReadonlySet<string> = new Set();

/** The test for the patterns that only one of two sets has. A file that fails it cites the same under both. */
const mayDiffer = perObject((was: ReadonlySet<string>) =>
  perObject((is: ReadonlySet<string>) => mayCite([...was, ...is].filter((each) => was.has(each) !== is.has(each)))),
);

const searched = new WeakMap<WorkspaceFile, { patterns: ReadonlySet<string>; mentions: readonly IdMention[] }>();

/** The IDs in a file's prose, of any series that the workspace has. It is read again only if it has a series that came or went. */
export function mentionsIn(contents: Contents, file: WorkspaceFile): readonly IdMention[] {
  const { ids, series, patterns } = definitionsOf(contents);
  const last = searched.get(file) ?? { patterns: NO_PATTERNS, mentions: [] };
  if (last.patterns === patterns) return last.mentions;
  const isOutdated = unreadableOf(file) === undefined && mayDiffer(last.patterns)(patterns)(file.source);
  const search = { ids, series, prefix: '', path: file.path };
  const mentions = isOutdated ? (series.size === 0 ? [] : findMentions(pageOf(contents, file), search)) : last.mentions;
  searched.set(file, { patterns, mentions });
  return mentions;
}

/** The mentions that add to what is known: runs, and IDs that no question has. */
function otherIdsIn(file: WorkspaceFile, contents: Contents): IdMention[] {
  const { ids } = definitionsOf(contents);
  return mentionsIn(contents, file).filter(({ id, last }) => last !== undefined || !ids.has(id));
}

/** The IDs that any file of a workspace may cite. */
export const knownIdsOf = keptAcrossUpdates(
  (contents) =>
    new KnownIds(
      [...definitionsOf(contents).ids],
      contents.files().flatMap((file) => otherIdsIn(file, contents)),
    ),
  (file, contents) =>
    otherIdsIn(file, contents)
      .map(({ id, last, use, isRetired }) => `${use} ${isRetired} ${id} ${last?.id}`)
      .join('\n'),
  definitionsOf,
);

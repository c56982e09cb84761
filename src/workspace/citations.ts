import { idKey } from '../document/format/index.js';
import { findReferences as findMentions, type IndexedDocument, type Reference, seriesOf } from '../document/index.js';
import { foldLookAlikes } from '../markdown/page.js';
import { addTo } from '../text/collections.js';
import { toPattern } from '../text/patterns.js';
import { hasWords } from '../text/wording.js';
import { type Contents, perObject } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { lastingId, questionsIn } from './located-question.js';

/** A mention of an ID in prose, with the file that its link leads to, if the workspace has that. */
export interface Citation extends Reference {
  readonly linked: WorkspaceFile | undefined;
}

/** The citations of one file, and the page that they were found on. */
export interface Citing {
  readonly file: WorkspaceFile;
  readonly reading: IndexedDocument;
  readonly citations: readonly Citation[];
}

const TAG = /<\/?(?:text|user_response|(?:question|response)_[^<>\r\n]{1,200})>/g;
const INDENT = /(\r\n?|\n)([ \t]+)/g;
const MAX_SERIES = 50;

/** The IDs of a file's questions that can be cited. */
export function idsIn(file: WorkspaceFile): string[] {
  return questionsIn(file).flatMap((located) => lastingId(located) ?? []);
}

const keysIn = perObject((file: WorkspaceFile): ReadonlySet<string> => new Set(idsIn(file).map(idKey)));

/** The files that define each ID, by its key. */
export const definersOf = perObject((contents: Contents): ReadonlyMap<string, readonly WorkspaceFile[]> => {
  const definers = new Map<string, WorkspaceFile[]>();
  for (const file of contents.asking()) for (const key of keysIn(file)) addTo(definers, key, file);
  return definers;
});

/** The file whose question a bare ID means: the one that it stands in, or else the only one that defines it. */
export function homeOfBare(contents: Contents, file: WorkspaceFile, id: string): WorkspaceFile | undefined {
  const definers = definersOf(contents).get(idKey(id)) ?? [];
  if (keysIn(file).has(idKey(id))) return file;
  return definers.length === 1 ? definers[0] : undefined;
}

/** The file whose question `id` a citation means, if it can only mean one. */
export function homeOf(
  contents: Contents,
  file: WorkspaceFile,
  citation: Citation,
  id: string,
): WorkspaceFile | undefined {
  return citation.file === undefined ? homeOfBare(contents, file, id) : citation.linked;
}

/** A Q-file as Markdown, offset for offset: tags are blanked, and indents, which would make code, move up a line. */
export function proseOf(contents: Contents, file: WorkspaceFile): IndexedDocument {
  if (file.qfile === undefined) return contents.read(file);
  const source = file.source.replace(TAG, (tag) => ' '.repeat(tag.length)).replace(INDENT, '$2$1');
  return contents.read({ path: file.path, source });
}

/** Passes over a text in which no ID of some series can stand. */
function mayCite(series: ReadonlySet<string>, ids: ReadonlySet<string>): (source: string) => boolean {
  if (series.size > MAX_SERIES) return () => true;
  const starts = Array.from(series, (each) => toPattern(each).replaceAll('_', '\\\\?_') + (ids.has(each) ? '' : '\\d'));
  const pattern = new RegExp(starts.join('|'));
  return (source) => pattern.test(foldLookAlikes(source));
}

/** Goes through the files that cite an ID of the same series as one of `ids`. Code and `Q1` are no citations. */
export function* citationsOf(contents: Contents, wanted: Iterable<string>): Generator<Citing> {
  const ids = new Set(wanted);
  const series = new Set(Array.from(ids, seriesOf).filter(hasWords));
  if (series.size === 0) return;
  const isWorthReading = mayCite(series, ids);
  for (const file of contents.files()) {
    if (unreadableOf(file) || !isWorthReading(file.source)) continue;
    const reading = proseOf(contents, file);
    const citations = findMentions(reading.page, { ids, series, prefix: '', path: file.path })
      .filter(({ place, mayBeQuarter }) => place === 'prose' && !mayBeQuarter)
      .map((each) => ({ ...each, linked: each.file === undefined ? undefined : contents.follow(file, each.file) }));
    if (citations.length > 0) yield { file, reading, citations };
  }
}

import { idKey } from '../document/format/index.js';
import { type IdMention, type IndexedDocument, seriesOf } from '../document/index.js';
import { once, perObject } from '../text/collections.js';
import { definitionsOf, idsIn, mentionsIn, proseOf } from './citation-index.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';

/** A mention of an ID in prose, with the file that its link leads to, if the workspace has that. */
export interface Citation extends IdMention {
  readonly linked: WorkspaceFile | undefined;
}

/** Some citations of one file. */
export interface Citing {
  readonly file: WorkspaceFile;
  /** The page that they stand on. It is read when it is first asked for. */
  readonly reading: IndexedDocument;
  readonly citations: readonly Citation[];
}

const keysIn = perObject((file: WorkspaceFile): ReadonlySet<string> => new Set(idsIn(file).map(idKey)));

/** The files that define an ID. */
export function definersOf(contents: Contents, id: string): WorkspaceFile[] {
  return (definitionsOf(contents).paths.get(idKey(id)) ?? []).flatMap((path) => contents.file(path) ?? []);
}

/** The file whose question a bare ID means: the one that it stands in, or else the only one that defines it. */
export function homeOfBare(contents: Contents, file: WorkspaceFile, id: string): WorkspaceFile | undefined {
  if (keysIn(file).has(idKey(id))) return file;
  const [path, other] = definitionsOf(contents).paths.get(idKey(id)) ?? [];
  return path === undefined || other !== undefined ? undefined : contents.file(path);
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

export function toCitation(contents: Contents, file: WorkspaceFile, mention: IdMention): Citation {
  return { ...mention, linked: mention.file === undefined ? undefined : contents.follow(file, mention.file) };
}

export function citingOf(contents: Contents, file: WorkspaceFile, citations: readonly Citation[]): Citing {
  const read = once(() => proseOf(contents, file));
  return {
    file,
    citations,
    get reading() {
      return read();
    },
  };
}

/** Goes through the files that cite an ID of the same series as one of `ids`, which questions of the workspace have. */
export function* citationsOf(contents: Contents, ids: Iterable<string>): Generator<Citing> {
  const series = new Set(Array.from(ids, seriesOf));
  for (const file of contents.files()) {
    const citations = mentionsIn(contents, file)
      .filter(({ id }) => series.has(seriesOf(id)))
      .map((mention) => toCitation(contents, file, mention));
    if (citations.length > 0) yield citingOf(contents, file, citations);
  }
}

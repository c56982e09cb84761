import { keyOf, pairUp } from '../document/index.js';
import { fileNameOf } from '../qfile/folders/paths.js';
import { groupBy } from '../text/collections.js';
import { type Contents, pathKey } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';

/** Which question of one workspace is which of the next. */
export interface WorkspacePairing {
  /** The questions of the files that differ, in each. Those of a file that either cannot read are left out. */
  readonly before: readonly LocatedQuestion[];
  readonly after: readonly LocatedQuestion[];
  /** Each later question that was there before, with what it was. */
  readonly earlier: ReadonlyMap<LocatedQuestion, LocatedQuestion>;
}

function changedIn(contents: Contents, other: Contents): LocatedQuestion[] {
  const differs = (file: WorkspaceFile): boolean => {
    const twin = other.file(file.path);
    return twin === undefined || (twin.source !== file.source && !unreadableOf(twin));
  };
  return contents.asking().filter(differs).flatMap(questionsIn);
}

/** Pairs questions within each file first, so that only what is left over can have moved. */
export function pairAcross(old: Contents, current: Contents): WorkspacePairing {
  const [before, after] = [changedIn(old, current), changedIn(current, old)];
  const earlier = new Map<LocatedQuestion, LocatedQuestion>();
  const kept = new Set<LocatedQuestion>();
  const pair = (was: LocatedQuestion, is: LocatedQuestion): void => {
    earlier.set(is, was);
    kept.add(was);
  };
  const within = (
    key: (located: LocatedQuestion) => string | null,
    pairGroup: (were: LocatedQuestion[], are: LocatedQuestion[]) => void,
  ): void => {
    const gone = groupBy(
      before.filter((located) => !kept.has(located)),
      key,
    );
    for (const [name, are] of groupBy(
      after.filter((located) => !earlier.has(located)),
      key,
    ))
      pairGroup(gone.get(name) ?? [], are);
  };
  const byLikeness = (were: LocatedQuestion[], are: LocatedQuestion[]): void => {
    const [from, to] = [were, are].map(
      (group) => new Map(group.flatMap((located) => (located.entry ? [[located.entry, located]] : []))),
    );
    if (from === undefined || to === undefined || from.size === 0) return;
    for (const [is, was] of pairUp([...from.keys()], [...to.keys()]).earlier) {
      pair(from.get(was.entry) as LocatedQuestion, to.get(is.entry) as LocatedQuestion);
    }
  };
  const inOrder = (were: LocatedQuestion[], are: LocatedQuestion[]): void => {
    for (const [index, was] of were.slice(0, are.length).entries()) pair(was, are[index] as LocatedQuestion);
  };
  // A file that was only renamed keeps its questions, however many other files have the same ones.
  const sources = new Map<string, number>();
  within(
    ({ file: { source } }) => String(sources.get(source) ?? sources.set(source, sources.size).get(source)),
    inOrder,
  );
  within(({ file }) => pathKey(file.path), byLikeness);
  within(
    ({ file, id, thread }) => (thread ? `${fileNameOf(file.path)}\n${id}\n${keyOf(thread.question)}` : null),
    inOrder,
  );
  within(({ file, id, thread }) => (thread ? `${fileNameOf(file.path)}\n${id}` : null), inOrder);
  within(({ file }) => fileNameOf(file.path), byLikeness);
  within(() => '', byLikeness);
  // A thread may have been renamed, or have gone into a document.
  within(({ entry, thread }) => keyOf((entry ?? thread).question) || null, inOrder);
  return { before, after, earlier };
}

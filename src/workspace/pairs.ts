import { keyOf } from '../document/language/keys.js';
import { pairUp } from '../document/revisions/pairing.js';
import { fileNameOf } from '../qfile/folders/paths.js';
import { groupBy } from '../text/collections.js';
import { type Contents, pathKey } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { type Held, heldIn } from './held.js';

/** Which question of one workspace is which of the next. */
export interface Pairs {
  /** The questions of the files that differ, in each. Those of a file that either cannot read are left out. */
  readonly before: readonly Held[];
  readonly after: readonly Held[];
  /** Each later question that was there before, with what it was. */
  readonly earlier: ReadonlyMap<Held, Held>;
}

function changedIn(contents: Contents, other: Contents): Held[] {
  const differs = (file: WorkspaceFile): boolean => {
    const twin = other.file(file.path);
    return twin === undefined || (twin.source !== file.source && !unreadableOf(twin));
  };
  return contents.asking().filter(differs).flatMap(heldIn);
}

/** Pairs questions within each file first, so that only what is left over can have moved. */
export function pairAcross(old: Contents, current: Contents): Pairs {
  const [before, after] = [changedIn(old, current), changedIn(current, old)];
  const earlier = new Map<Held, Held>();
  const kept = new Set<Held>();
  const pair = (was: Held, is: Held): void => {
    earlier.set(is, was);
    kept.add(was);
  };
  const within = (key: (held: Held) => string | null, pairGroup: (were: Held[], are: Held[]) => void): void => {
    const gone = groupBy(
      before.filter((held) => !kept.has(held)),
      key,
    );
    for (const [name, are] of groupBy(
      after.filter((held) => !earlier.has(held)),
      key,
    ))
      pairGroup(gone.get(name) ?? [], are);
  };
  const byLikeness = (were: Held[], are: Held[]): void => {
    const [from, to] = [were, are].map(
      (group) => new Map(group.flatMap((held) => (held.entry ? [[held.entry, held]] : []))),
    );
    if (from === undefined || to === undefined || from.size === 0) return;
    for (const [is, was] of pairUp([...from.keys()], [...to.keys()]).earlier) {
      pair(from.get(was.entry) as Held, to.get(is.entry) as Held);
    }
  };
  const inOrder = (were: Held[], are: Held[]): void => {
    for (const [index, was] of were.slice(0, are.length).entries()) pair(was, are[index] as Held);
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

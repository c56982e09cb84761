import { idKey, isSameValue } from '../document/format/index.js';
import { DIGEST_NAME, keysOf } from '../document/index.js';
import { addTo, perObject } from '../text/collections.js';
import { definitionsOf, idsIn, knownIdsOf, mentionsIn } from './citation-index.js';
import type { Contents } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { keptAcrossUpdates, keptByKey } from './kept.js';
import { lastingId, questionsIn } from './located-question.js';
import { citedValuesOf } from './questions.js';
import { unknownCitations } from './unknown-citations.js';
import { contentsOf, type Workspace } from './workspace.js';

/** The other files that the targets of a file name, as they are written. */
const targetFilesIn = perObject(({ doc }: WorkspaceFile): string[] =>
  (doc?.entries ?? []).flatMap(({ targets }) =>
    targets.flatMap((target) => doc?.resolver().resolve(target).elsewhere?.file ?? []),
  ),
);

/** The paths of the documents that have a target in each file. */
const targetersOf = keptAcrossUpdates(
  (contents): ReadonlyMap<string | undefined, readonly string[]> => {
    const targeters = new Map<string | undefined, string[]>();
    for (const file of contents.asking())
      for (const link of new Set(targetFilesIn(file))) addTo(targeters, contents.follow(file, link)?.path, file.path);
    return targeters;
  },
  (file) => targetFilesIn(file).join('\n'),
);

/** What a citation can learn from a file: the status of each ID that it has, the IDs that it mentions, and whether it can be read at all. */
function factsOf(contents: Contents, file: WorkspaceFile): string {
  const statuses = questionsIn(file).map((located) => `${lastingId(located)} ${located.entry?.status}`);
  const mentions = mentionsIn(contents, file).map(({ id, last, use }) => `${use} ${id} ${last?.id}`);
  return [file.path, !file.doc, file.qfile?.header, unreadableOf(file)?.code, ...statuses, ...mentions].join('\n');
}

const passageKeys = new WeakMap<WorkspaceFile, string[]>();

/** The keys of the questions whose answers a file may have a passage for, or wait for. */
function citedKeysIn(file: WorkspaceFile, contents: Contents): string[] {
  const hasPassages = (): boolean => !file.qfile && file.source.includes(DIGEST_NAME);
  const keys =
    passageKeys.get(file) ??
    (hasPassages()
      ? contents
          .read(file)
          .sourceLines()
          .all.map(({ key }) => key)
      : []);
  passageKeys.set(file, keys);
  return [...keys, ...mentionsIn(contents, file).map(({ id }) => idKey(id))];
}

const citersByKey = keptByKey((contents) => contents.files(), citedKeysIn, definitionsOf);

/** The keys under which a citation finds another decision than it did: an answer that was settled, changed or reopened. */
function keysDecidedAnew(old: Contents, current: Contents, was?: WorkspaceFile, is?: WorkspaceFile): string[] {
  const decisionsIn = (contents: Contents, file?: WorkspaceFile): Map<string, string[]> => {
    const byKey = new Map<string, string[]>();
    for (const located of file ? questionsIn(file) : []) {
      const values = citedValuesOf(contents, located);
      for (const key of keysOf(values)) addTo(byKey, key, values.status === 'Resolved' ? `:${values.answer}` : '');
    }
    return byKey;
  };
  const [before, after] = [decisionsIn(old, was), decisionsIn(current, is)];
  return [...before.keys(), ...after.keys()].filter((key) => !isSameValue(before.get(key), after.get(key)));
}

function hasDuplicates(file: WorkspaceFile): boolean {
  return new Set(idsIn(file).map(idKey)).size < idsIn(file).length;
}

/** The files that cite a question of some files, or whose citations of unknown IDs are judged differently now. */
function citersAffected(old: Contents, current: Contents, changed: readonly WorkspaceFile[]): WorkspaceFile[] {
  const keys = new Set(changed.flatMap(idsIn).map(idKey));
  const hasOtherIds = definitionsOf(old) !== definitionsOf(current);
  const kept = current.files().filter((file) => old.file(file.path) === file);
  const before = kept.map((file) => unknownCitations(old, file));
  return kept.filter(
    (file, index) =>
      // The fix for a duplicate ID offers one that no file has.
      (hasOtherIds && hasDuplicates(file)) ||
      (keys.size > 0 && mentionsIn(current, file).some(({ id }) => keys.has(idKey(id)))) ||
      !isSameValue(before[index], unknownCitations(current, file)),
  );
}

/**
 * The files of `after` whose findings may differ from those in `before`, in code-unit order: the changed ones, and those
 * whose targets or citations the changes concern. It is quick if `updateWorkspace` made one from the other.
 */
export function findAffectedPaths(before: Workspace, after: Workspace): string[] {
  const [old, current] = [contentsOf(before), contentsOf(after)];
  const changes = current.byKey.changesSince(old.byKey);
  const paths = changes.flatMap(([was, is]) => [
    ...(was ? (targetersOf(old).get(was.path) ?? []) : []),
    ...(is ? [is.path, ...(targetersOf(current).get(is.path) ?? [])] : []),
  ]);
  // A new or removed file may change what a path leads to.
  if (changes.some(([was, is]) => was?.path !== is?.path))
    paths.push(...new Set([...targetersOf(current).values()].flat()));
  for (const key of new Set(changes.flatMap(([was, is]) => keysDecidedAnew(old, current, was, is))))
    for (const path of citersByKey(current).get(key) ?? []) paths.push(path);
  const cited = changes.filter(([was, is]) => !was || !is || factsOf(old, was) !== factsOf(current, is));
  if (cited.length > 0 || knownIdsOf(old) !== knownIdsOf(current)) {
    for (const { path } of citersAffected(
      old,
      current,
      cited.flat().flatMap((file) => file ?? []),
    ))
      paths.push(path);
  }
  return [...new Set(paths)].filter((path) => current.file(path)?.path === path).sort();
}

import { addTo } from '../text/collections.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { FileMap } from './file-map.js';

/**
 * Makes a function that works out a table of all files, and keeps it across the updates that leave it true. `inputOf`
 * gives all that the table takes from one file, and `basisOf` another table that it is built on. A table names files by
 * path, since it outlasts their texts.
 */
export function keptAcrossUpdates<T>(
  build: (contents: Contents) => T,
  inputOf: (file: WorkspaceFile, contents: Contents) => string,
  basisOf: (contents: Contents) => unknown = () => undefined,
): (contents: Contents) => T {
  const tables = new WeakMap<FileMap, T>();
  const latest = new WeakMap<object, { files: FileMap; basis: unknown; table: T }>();
  return (contents) => {
    const files = contents.byKey;
    if (tables.has(files)) return tables.get(files) as T;
    const [last, basis] = [latest.get(files.lineage), basisOf(contents)];
    const isKept =
      last !== undefined &&
      last.basis === basis &&
      files
        .changesSince(last.files)
        .every(([was, is]) => was && is && was.path === is.path && inputOf(was, contents) === inputOf(is, contents));
    const table = isKept ? last.table : build(contents);
    tables.set(files, table);
    latest.set(files.lineage, { files, basis, table });
    return table;
  };
}

/** The same for a table of the paths of the files that have each key. */
export function keptByKey(
  filesOf: (contents: Contents) => readonly WorkspaceFile[],
  keysOf: (file: WorkspaceFile, contents: Contents) => readonly string[],
  basisOf?: (contents: Contents) => unknown,
): (contents: Contents) => ReadonlyMap<string, readonly string[]> {
  const build = (contents: Contents): Map<string, string[]> => {
    const paths = new Map<string, string[]>();
    for (const file of filesOf(contents))
      for (const key of new Set(keysOf(file, contents))) addTo(paths, key, file.path);
    return paths;
  };
  return keptAcrossUpdates(build, (file, contents) => keysOf(file, contents).join('\n'), basisOf);
}

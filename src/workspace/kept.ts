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

import { constants } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { perKey } from '../text/collections.js';
import { pathKey } from '../workspace/contents.js';
import { MISSING, tolerating } from './errors.js';

/** Makes the test for whether a path from the root, or a folder on the way to it, is a symbolic link. */
export function linkTest(root: string): (path: string) => boolean {
  const isBehindLink: (path: string) => boolean = perKey(
    (path: string) =>
      path !== '.' &&
      (isBehindLink(dirname(path)) ||
        tolerating(MISSING, () => lstatSync(join(root, path)))?.isSymbolicLink() === true),
  );
  return isBehindLink;
}

/** The bytes of each file by its path. Links, and files that are gone, are passed over. */
export function readFiles(
  root: string,
  paths: readonly string[],
  onUnreadable: (path: string, reason: string) => void,
): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const [keys, isBehindLink] = [new Set<string>(), linkTest(root)];
  for (const path of paths) {
    try {
      const stats = isBehindLink(dirname(path)) ? undefined : tolerating(MISSING, () => lstatSync(join(root, path)));
      if (!stats?.isFile()) continue;
      if (stats.size > constants.MAX_STRING_LENGTH) throw new Error('It is too large.');
      if (keys.has(pathKey(path))) throw new Error('Another file has the same name in another spelling.');
      files.set(path, readFileSync(join(root, path)));
      keys.add(pathKey(path));
    } catch (error) {
      onUnreadable(path, (error as Error).message);
    }
  }
  return files;
}

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** An absolute path may reach the current folder through a link, as those under `/tmp` do on macOS. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

/** A path that the user gave, as the workspace has it. The current folder is the empty path. */
export function pathInFolder(given: string): string {
  const path = relative('.', isAbsolute(given) ? realPathOf(given) : given).replaceAll(sep, '/');
  if (isAbsolute(path) || `${path}/`.startsWith('../'))
    throw new Error(`${given} is outside the current folder. Run the command there, or name that folder with --cwd.`);
  return path;
}

/** Makes the test for whether a file is at or below one of the user's paths. It throws for a path that has no known file. */
export function selectPaths(given: readonly string[], known: readonly string[]): (path: string) => boolean {
  const isWithin = (path: string, start: string): boolean =>
    start === '' || `${path.normalize()}/`.startsWith(`${start}/`);
  const starts = given.map((each) => {
    const start = pathInFolder(each).normalize();
    if (start === '' || known.some((path) => isWithin(path, start))) return start;
    throw new Error(
      existsSync(each)
        ? `${each} has no Markdown file that is read. Ignored files and links are not.`
        : `There is no file or folder ${each}.`,
    );
  });
  return (path) => starts.length === 0 || starts.some((start) => isWithin(path, start));
}

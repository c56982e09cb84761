import { replaceFile } from '../node/index.js';
import { findQuestions, listPaths, type Workspace } from '../workspace/index.js';
import { askGit, prefixInRepository } from './environment.js';
import { say } from './output.js';
import { selectPaths } from './paths.js';

const DRIVER = 'questions';
const GLOB_MARK = /[\\*?[]/g;
const NEEDS_QUOTES = /[\s"]/;

/**
 * git keeps whatever %A holds when a driver fails. The command replaces %A in one step or not at all, so if it is unchanged
 * after a failure, git's own merge runs. If that refuses the file as binary, both sides are put between markers.
 */
function driverScript(): string {
  const prefix = prefixInRepository().replaceAll("'", "'\\''").replaceAll('%', '%%');
  const own = prefix === '' ? '' : `"$PWD"/'${prefix}node_modules/.bin':`;
  return [
    'set -- %S %X %Y; case $1 in %%S) set -- base ours theirs;; esac',
    'was=$(git hash-object %A)',
    `PATH=${own}"$PWD/node_modules/.bin:$PATH" open-questions merge -- %O %A %B %L %P "$@" && exit`,
    'test "$was" = "$(git hash-object %A)" || exit 1',
    'git merge-file --marker-size=%L -L "$2" -L "$1" -L "$3" %A %O %B && exit',
    'test "$was" = "$(git hash-object %A)" || exit 1',
    `{ echo "<<<<<<< $2"; cat %A; echo; echo =======; cat %B; echo; echo ">>>>>>> $3"; } >%A.both && mv %A.both %A`,
    'exit 1',
  ].join('; ');
}

function attributeLine(path: string): string {
  const pattern = `/${path.replace(GLOB_MARK, '\\$&')}`;
  return `${NEEDS_QUOTES.test(pattern) ? JSON.stringify(pattern) : pattern} merge=${DRIVER}`;
}

/** Defines the driver in this clone, and names in `.gitattributes` the documents with questions that have no driver yet. */
export async function installDriver(workspace: Workspace, given: readonly string[]): Promise<number> {
  const isSelected = selectPaths(given, listPaths(workspace));
  if (askGit('config', '--local', `merge.${DRIVER}.driver`, driverScript()) === undefined)
    throw new Error('git could not store the setting. Run this inside a repository.');
  const asking = findQuestions(workspace).filter(({ path, layout }) => layout !== 'thread' && isSelected(path));
  const paths = [...new Set(asking.map(({ path }) => path))].filter((path) =>
    askGit('check-attr', 'merge', '--', path)?.endsWith(': unspecified'),
  );
  if (paths.length > 0) {
    await replaceFile('.gitattributes', (old = new Uint8Array()) => {
      const end = old.includes(13) ? '\r\n' : '\n';
      const lines = [...(old.length === 0 || old.at(-1) === 10 ? [] : ['']), ...paths.map(attributeLine), ''];
      return Buffer.concat([old, Buffer.from(lines.join(end))]);
    });
  }
  for (const path of paths) say(`Added ${path} to .gitattributes`);
  say('The merge driver is set up in this clone.');
  return 0;
}

import type { Moment, WorkspaceRevision } from '../workspace/trace.js';
import { configReader } from './config.js';
import { rootOf } from './folder.js';
import { type GitBlob, git, isFileMode, readBlobs } from './git.js';
import { isOwnMarkdown } from './list.js';

interface LoggedCommit extends Moment {
  readonly written: GitBlob[];
  readonly removed: string[];
}

/** How many commits' texts are in memory at once. */
const BATCH = 100;
const LOG = [
  'log',
  '--reverse',
  '--first-parent',
  '-m',
  '--root',
  '--raw',
  '-z',
  '--no-renames',
  '--no-abbrev',
  '--relative',
];
const FORMAT = ['--no-show-signature', '--no-color', '--encoding=UTF-8', '--date=short', '--format=%H %ad %aN'];

/** The fields are a commit's line, and then for each of its files `:mode mode id id status` and the path. */
function parseLog(output: string, isWanted: (path: string) => boolean): LoggedCommit[] {
  const commits: LoggedCommit[] = [];
  const fields = output.split('\0').values();
  for (const field of fields) {
    const [first = '', second = '', ...rest] = field.trim().split(' ');
    if (first.startsWith(':')) {
      const path = fields.next().value as string;
      if (!isWanted(path)) continue;
      if (isFileMode(second)) commits.at(-1)?.written.push({ path, id: rest[1] as string });
      else commits.at(-1)?.removed.push(path);
    } else if (first !== '')
      commits.push({ revision: first, date: second, author: rest.join(' '), written: [], removed: [] });
  }
  return commits.filter(({ written, removed }) => written.length + removed.length > 0);
}

/**
 * The commits of the current branch that changed a folder's Markdown files, oldest first, for `traceQuestions`. A merge
 * counts as one commit. The texts are read while you iterate.
 */
export async function readRevisions(folder: string): Promise<Iterable<WorkspaceRevision>> {
  const root = rootOf(folder);
  const { isIgnored } = await configReader(root, { baseline: [] })();
  const log = git(root, [
    ...LOG,
    ...FORMAT,
    '--ignore-missing',
    'HEAD',
    '--',
    ':(icase)*.md',
    ':(icase)*.markdown',
    ':(icase)*.mdx',
  ]);
  const commits = parseLog(log.toString(), (path) => isOwnMarkdown(path) && !isIgnored(path));
  return {
    *[Symbol.iterator]() {
      for (let start = 0; start < commits.length; start += BATCH) {
        const batch = commits.slice(start, start + BATCH);
        const texts = readBlobs(
          root,
          batch.flatMap(({ written }) => written),
        ).values();
        for (const { written, removed, ...moment } of batch) {
          const changes = [
            ...removed.map((path) => [path, null]),
            ...written.map(({ path }) => [path, texts.next().value]),
          ];
          yield { ...moment, changes: Object.fromEntries(changes) };
        }
      }
    },
  };
}

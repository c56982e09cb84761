import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import type { Result } from '../index.js';
import { type OpenedFolder, readOptions } from '../node/index.js';
import { type FolderOptions, planMove, type QFileAtPath, reviewQueue } from '../qfile/index.js';
import {
  type Changed,
  fixAcrossFiles,
  getFileText,
  listPaths,
  updateWorkspace,
  type Workspace,
} from '../workspace/index.js';
import { defineCommand } from './command.js';
import { say } from './output.js';
import { pathInFolder } from './paths.js';
import { refusal, reportRefusal } from './refusal.js';

type QueueOptions = FolderOptions & { readonly maxResponseLines?: number | undefined };

function folderNamesOf({ folders }: QueueOptions): [awaiting: string, ...others: string[]] {
  return [folders?.awaiting ?? 'Awaiting', folders?.resolved ?? 'Resolved', folders?.deferred ?? 'Deferred'];
}

function filesOfQueue(workspace: Workspace, root: string, options: QueueOptions): QFileAtPath[] {
  const folders = folderNamesOf(options).map((name) => posix.join(root, name));
  return listPaths(workspace)
    .filter((path) => folders.includes(posix.dirname(path)))
    .map((path) => ({ path, source: getFileText(workspace, path) as string }));
}

function moveFile(
  workspace: Workspace,
  file: QFileAtPath,
  folder: 'resolved' | 'deferred',
  { folders }: QueueOptions,
): Result<Changed> {
  if (getFileText(workspace, file.path) !== file.source) return refusal('It has just changed.');
  const move = planMove(file, folder, { folders });
  if (!move.ok) return move;
  const { from, to, text } = move.value;
  const there = getFileText(workspace, to);
  // The same text is there if an earlier move was cut off.
  if (there !== undefined && there !== text) return refusal(`${to} exists.`);
  const files = there === undefined ? { [to]: { text, edits: [{ start: 0, end: 0, text }] } } : {};
  return {
    ok: true,
    value: { workspace: updateWorkspace(workspace, { [from]: null, [to]: text }), files, removed: [from] },
  };
}

/** Gives whether all went well. */
async function reviewFolder(folder: OpenedFolder, root: string, options: QueueOptions): Promise<boolean> {
  const readFiles = async (): Promise<QFileAtPath[]> => filesOfQueue(await folder.read(), root, options);
  const fixes = await folder.changeEach(
    (await readFiles()).map(
      ({ path }) =>
        (workspace: Workspace) =>
          fixAcrossFiles(workspace, path),
    ),
  );
  for (const fix of fixes) {
    if (fix.ok) for (const path of Object.keys(fix.value.files)) say(`Mended: ${path}`);
    else reportRefusal(fix.error, 'Not mended: ');
  }
  const files = new Map((await readFiles()).map((file) => [file.path, file]));
  const settled = reviewQueue([...files.values()], options).files.filter(
    ({ action }) => action === 'RESOLVE' || action === 'DEFER',
  );
  const moves = await folder.changeEach(
    settled.map(
      ({ path, action }) =>
        (workspace: Workspace) =>
          moveFile(workspace, files.get(path) as QFileAtPath, action === 'RESOLVE' ? 'resolved' : 'deferred', options),
    ),
  );
  for (const [index, { path, action }] of settled.entries()) {
    const move = moves[index];
    if (move?.ok === false) reportRefusal(move.error, `Not moved: ${path}: `);
    else say(`${action === 'RESOLVE' ? 'Resolved' : 'Deferred'}: ${path}`);
  }
  const queue = reviewQueue(await readFiles(), options);
  for (const { path, action, reason, diagnostics } of queue.files) {
    for (const { code, range, message } of diagnostics)
      if (code !== 'long-response') say(`${path}:${range.start.line}: ${message}`);
    if (action && action !== 'RESOLVE' && action !== 'DEFER') say(`Needs an agent (${action}): ${path}: ${reason}`);
  }
  for (const { number, paths } of queue.duplicates) say(`Q${number} is used more than once: ${paths.join(', ')}`);
  return [...fixes, ...moves].every(({ ok }) => ok);
}

export const command = defineCommand({
  usage: '[folder]',
  takes: [0, 1],
  about:
    'Makes one pass over a folder of Q-files, by default Questions. It mends slips, files what the user\nresolved or deferred, and lists what needs an agent.',
  example: 'docs/Questions',
  flags: {},
  async run({ args: [given = 'Questions'], folder, unreadable }) {
    const { folders, maxResponseLines } = await readOptions('.', { baseline: [] });
    const root = pathInFolder(given);
    const awaiting = posix.join(root, folderNamesOf({ folders })[0]);
    if (!existsSync(awaiting))
      throw new Error(`There is no folder ${awaiting}. Name the folder that the Q-files' folders are in.`);
    if (!(await folder.includes(`${awaiting}/Q1.md`)))
      throw new Error(`${awaiting} is ignored or a link, so it is not read.`);
    const isDone = await reviewFolder(folder, root, { folders, maxResponseLines });
    return Number(!isDone || [...unreadable].some((path) => path.startsWith(`${awaiting}/`)));
  },
});

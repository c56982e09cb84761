import { type SpawnSyncReturns, spawnSync } from 'node:child_process';

/** A file as git stores it. */
export interface GitBlob {
  readonly path: string;
  readonly id: string;
}

const NO_REPOSITORY = /not a git repository/;

function run(cwd: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> {
  return spawnSync('git', args, { cwd, input, maxBuffer: Infinity, env: { ...process.env, LC_ALL: 'C' } });
}

function outputOf({ error, status, stdout, stderr }: SpawnSyncReturns<Buffer>): Buffer {
  if (status === 0) return stdout;
  throw new Error(`git failed: ${error?.message ?? stderr.toString().trim()}`);
}

export function git(cwd: string, args: readonly string[], input?: string): Buffer {
  return outputOf(run(cwd, args, input));
}

/** Gives `undefined` outside a repository and where git is not installed. `status` is one more that is no failure. */
export function gitIfRepository(cwd: string, args: readonly string[], status = 0): string | undefined {
  const done = run(cwd, args);
  const isMissing = (done.error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT';
  if (isMissing || (done.status !== 0 && NO_REPOSITORY.test(String(done.stderr)))) return undefined;
  return (done.status === status ? done.stdout : outputOf(done)).toString();
}

/** Links and submodules have other modes. */
export function isFileMode(mode: string): boolean {
  return mode.startsWith('100');
}

/** The files of a revision below a folder, by their paths from there. */
export function blobsAt(cwd: string, revision: string): GitBlob[] {
  const lines = git(cwd, ['ls-tree', '-r', '-z', '--end-of-options', revision]).toString().split('\0');
  return lines
    .filter(isFileMode)
    .map((line) => ({ path: line.slice(line.indexOf('\t') + 1), id: line.split(/\s/, 3)[2] as string }));
}

/** One process gives every text, each after a line that ends with its size in bytes. */
export function readBlobs(cwd: string, blobs: readonly GitBlob[]): string[] {
  const output = git(cwd, ['cat-file', '--batch'], blobs.map(({ id }) => `${id}\n`).join(''));
  let end = -1;
  return blobs.map(({ path }) => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(output.toString('utf8', end + 1, start).split(' ')[2]);
    if (Number.isNaN(end)) throw new Error(`git does not have an earlier version of ${path}. Fetch the whole history.`);
    return output.toString('utf8', start, end);
  });
}

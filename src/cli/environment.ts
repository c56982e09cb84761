import { spawnSync } from 'node:child_process';

const LAST_LINE_END = /\n$/;

/** What git prints, or `undefined` if it fails. */
export function askGit(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8' });
  return status === 0 ? stdout.replace(LAST_LINE_END, '') : undefined;
}

/** The path from the top of the repository to the current folder: `docs/`, or nothing. */
export function prefixInRepository(): string {
  return askGit('rev-parse', '--show-prefix') ?? '';
}

export function userName(folder = '.'): string {
  return askGit('-C', folder, 'config', 'user.name') || 'Unknown';
}

/** In the user's time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

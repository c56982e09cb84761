import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderWith } from '../folder.js';

export const COMMAND = resolve('dist/cli.js');
export const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

/** Links the package and its command into a folder, as an install does. */
export function install(cwd: string): void {
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(resolve('.'), join(cwd, 'node_modules/open-questions'));
  symlinkSync('../open-questions/dist/cli.js', join(cwd, 'node_modules/.bin/open-questions'));
}

/** A git repository with these files, none of them committed. */
export function repositoryWith(files = {}) {
  const cwd = folderWith(files);
  const git = (...args) => spawnSync('git', args, { cwd, env: ENV, encoding: 'utf8' });
  git('init', '-b', 'main');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  return {
    cwd,
    git,
    commit: (...more) => [git('add', '-A'), git('commit', '-m', 'Change', ...more)].at(-1),
    run: (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, env: ENV, encoding: 'utf8' }),
    read: (path, encoding = 'utf8') => readFileSync(join(cwd, path), encoding),
  };
}

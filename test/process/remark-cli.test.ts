import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { TWO } from '../document/samples.js';
import { temporaryFolder } from '../folder.js';

const BAD = TWO.replace('** Open', '** open').replace('Asked by', 'Asked By');

test('the remark plugin works under remark-cli', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'plan.md'), BAD);
  const run = spawnSync(
    process.execPath,
    [
      resolve('node_modules/remark-cli/cli.js'),
      '--no-color',
      '--no-stdout',
      '--use',
      resolve('dist/remark.js'),
      'plan.md',
    ],
    { cwd: folder, encoding: 'utf8' },
  );
  expect(run.stderr).toMatch(/25:13-25:17 +error +Q-001 has status "open".* invalid-status/);
  expect(run.status).toBe(1);
});

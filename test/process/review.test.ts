import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, temporaryFolder } from '../folder.js';
import { ask, reply } from '../qfile/samples.js';
import { COMMAND, repositoryWith } from './project.js';

test('it files what is closed, overwrites nothing and lists the rest', () => {
  const root = temporaryFolder();
  for (const folder of ['Awaiting', 'Resolved']) mkdirSync(join(root, folder));
  const replies = ['resolve', 'not now', 'Add a lint rule', '', 'done'];
  for (const [index, text] of replies.entries()) {
    writeFileSync(join(root, `Awaiting/Q${index + 1}_a.md`), ask(reply(text), index + 1));
  }
  writeFileSync(join(root, 'Resolved/Q5_a.md'), 'older');
  writeFileSync(join(root, 'Awaiting/Q6_a.md'), ask(reply('done'), 6).replace('Tabs', 'Café'), 'latin1');

  writeFileSync(join(root, 'Awaiting/Q7_a.md'), `${ask(reply(), 7)}Add a hook`);

  const run = spawnSync(process.execPath, [COMMAND, 'review', '.'], { cwd: root, encoding: 'utf8' });

  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  expect(readdirSync(join(root, 'Awaiting')).sort()).toEqual(['Q3_a.md', 'Q4_a.md', 'Q5_a.md', 'Q6_a.md', 'Q7_a.md']);
  expect(read('Awaiting/Q7_a.md')).toBe(ask(reply('Add a hook'), 7));
  expect(read('Resolved/Q1_a.md')).toBe(`**RESOLVED**\n\n${ask(reply('resolve'), 1)}`);
  expect(read('Deferred/Q2_a.md')).toBe(`**DEFERRED**\n\n${ask(reply('not now'), 2)}`);
  expect(read('Resolved/Q5_a.md')).toBe('older');
  expect(run.stdout).toMatch(/Needs an agent \(IMPLEMENT\): .*Q3_a\.md/);
  expect(run.stderr).toMatch(/Not moved: .*Q5_a\.md exists/);
  expect(run.stdout).toMatch(/Q6_a\.md:3: .*not UTF-8/);
  expect(run.stdout).toContain('Q5 is used more than once');
  expect(run.status).toBe(1);
});

test('a move keeps the mode, and one that was cut off is finished', () => {
  const [first, second] = [1, 2].map((number) => ask(reply('resolve'), number));
  const { cwd, run } = repositoryWith({
    'Questions/Awaiting/Q1_a.md': first,
    'Questions/Resolved/Q1_a.md': `**RESOLVED**\n\n${first}`,
    'Questions/Awaiting/Q2_a.md': second,
  });
  chmodSync(join(cwd, 'Questions/Awaiting/Q2_a.md'), 0o600);
  expect(run('review').status).toBe(0);
  expect(Object.keys(filesIn(cwd)).sort()).toEqual(['Questions/Resolved/Q1_a.md', 'Questions/Resolved/Q2_a.md']);
  expect(statSync(join(cwd, 'Questions/Resolved/Q2_a.md')).mode & 0o777).toBe(0o600);
});

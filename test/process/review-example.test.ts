import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../folder.js';
import { ask, reply } from '../qfile/samples.js';

test('the example files what is closed, overwrites nothing and lists the rest', () => {
  const root = temporaryFolder();
  for (const folder of ['Awaiting', 'Resolved']) mkdirSync(join(root, folder));
  const replies = ['resolve', 'not now', 'Add a lint rule', '', 'done'];
  for (const [index, text] of replies.entries()) {
    writeFileSync(join(root, `Awaiting/Q${index + 1}_a.md`), ask(reply(text), index + 1));
  }
  writeFileSync(join(root, 'Resolved/Q5_a.md'), 'older');
  writeFileSync(join(root, 'Awaiting/Q6_a.md'), ask(reply('done'), 6).replace('Tabs', 'Café'), 'latin1');

  writeFileSync(join(root, 'Awaiting/Q7_a.md'), `${ask(reply(), 7)}Add a hook`);

  const run = spawnSync(process.execPath, ['docs/examples/review.mjs', root], { encoding: 'utf8' });

  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  expect(readdirSync(join(root, 'Awaiting')).sort()).toEqual(['Q3_a.md', 'Q4_a.md', 'Q5_a.md', 'Q6_a.md', 'Q7_a.md']);
  expect(read('Awaiting/Q7_a.md')).toBe(ask(reply('Add a hook'), 7));
  expect(read('Resolved/Q1_a.md')).toBe(`**RESOLVED**\n\n${ask(reply('resolve'), 1)}`);
  expect(read('Deferred/Q2_a.md')).toBe(`**DEFERRED**\n\n${ask(reply('not now'), 2)}`);
  expect(read('Resolved/Q5_a.md')).toBe('older');
  expect(run.stdout).toMatch(/Needs an agent \(IMPLEMENT\): .*Q3_a\.md/);
  expect(run.stdout).toMatch(/Not moved: .*Q5_a\.md exists/);
  expect(run.stdout).toMatch(/Q6_a\.md:3: .*not UTF-8/);
  expect(run.stdout).toContain('Q5 is used more than once');
  expect(run.status).toBe(1);
});

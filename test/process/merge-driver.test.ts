import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ask, crlf, plan } from '../document/samples.js';
import { temporaryFolder } from '../folder.js';

vi.setConfig({ testTimeout: 60_000 });

const DRIVER = resolve('docs/examples/merge-driver.mjs');
const FILE = 'our plan.md';
const [FEES, LOANS] = [ask({ id: 'Q-002', title: 'Fees' }), ask({ id: 'Q-002', title: 'Loans' })];
const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

/** A repository on `main`, which has ours, with a branch `topic` that has a commit for each of theirs. */
function repository({ base, ours, theirs, driver = DRIVER, attributes = '' }) {
  const cwd = temporaryFolder();
  const git = (...args) => spawnSync('git', args, { cwd, env, encoding: 'utf8' });
  const commit = (content) => {
    writeFileSync(join(cwd, FILE), content);
    git('add', '.');
    expect(git('commit', '-m', 'Change').status).toBe(0);
  };
  git('init', '-b', 'main');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('config', 'merge.questions.driver', `node "${driver}" %O %A %B %L %P`);
  writeFileSync(join(cwd, '.gitattributes'), `*.md merge=questions ${attributes}\n`);
  commit(base);
  git('checkout', '-b', 'topic');
  theirs.forEach(commit);
  git('checkout', 'main');
  commit(ours);
  return { git, cwd, read: (encoding = 'utf8') => readFileSync(join(cwd, FILE), encoding) };
}

test('two new questions merge, with the byte order mark and line endings as they were', () => {
  const saved = (...questions) => `\uFEFF${crlf(plan(ask(), ...questions))}`;
  const { git, read, cwd } = repository({ base: saved(), ours: saved(FEES), theirs: [saved(LOANS)] });
  expect(git('merge', 'topic')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Their Q-002 is now Q-003'),
  });
  expect(read()).toBe(saved(FEES, LOANS.replace('Q-002', 'Q-003')));
  expect(readdirSync(cwd).sort()).toEqual(['.git', '.gitattributes', FILE]);
});

test('a rebase carries a new ID on to the later commits', () => {
  const later = (id, next) => [
    ask({ id, title: 'Loans', answer: 'Ten.' }),
    ask({ id: next, title: 'Cards', question: `Does ${id} need one?` }),
  ];
  const theirs = [plan(ask(), LOANS), plan(ask(), ...later('Q-002', 'Q-003'))];
  const { git, read } = repository({ base: plan(ask()), ours: plan(ask(), FEES), theirs });
  expect(git('rebase', 'main', 'topic').status).toBe(0);
  expect(read()).toBe(plan(ask(), FEES, ...later('Q-003', 'Q-004')));
});

test('two answers stop the merge, with markers of the size that the repository asks for', () => {
  const [ours, theirs] = ['CSV.', 'PDF.'].map((answer) => plan(ask({ answer })));
  const { git, read } = repository({ base: plan(ask()), ours, theirs: [theirs], attributes: 'conflict-marker-size=9' });
  expect(git('merge', 'topic')).toMatchObject({ status: 1, stderr: expect.stringMatching(/Line \d+: Q-001 has/) });
  expect(read()).toBe(plan(ask({ answer: '<<<<<<<<< ours\nCSV.\n=========\nPDF.\n>>>>>>>>> theirs' })));
});

test('a conflict has the style that the repository asks for', () => {
  const { git, read } = repository({ base: 'a\n', ours: 'b\n', theirs: ['c\n'] });
  git('config', 'merge.conflictStyle', 'diff3');
  expect(git('merge', 'topic')).toMatchObject({ status: 1, stderr: expect.stringContaining('Line 1: This text') });
  expect(read()).toBe('<<<<<<< ours\nb\n||||||| base\na\n=======\nc\n>>>>>>> theirs\n');
});

test('a file that is not UTF-8 is merged by line, and keeps its bytes', () => {
  const [base, ours, theirs] = ['a\n\nb\n', 'caf\xE9\n\nb\n', 'a\n\nth\xE9\n'].map((text) =>
    Buffer.from(text, 'latin1'),
  );
  const { git, read } = repository({ base, ours, theirs: [theirs] });
  expect(git('merge', 'topic').status).toBe(0);
  expect(read('latin1')).toBe('caf\xE9\n\nth\xE9\n');
});

test('a file that git cannot merge either stays unmerged, with both sides in the index', () => {
  const [base, ours, theirs] = ['a\n', 'b\n', 'c\n'].map((text) => Buffer.from(text, 'utf16le'));
  const { git, read } = repository({ base, ours, theirs: [theirs] });
  expect(git('merge', 'topic')).toMatchObject({ status: 1, stderr: expect.stringContaining('our side only') });
  expect([read('utf16le'), git('show', `:3:${FILE}`).stdout]).toEqual(['b\n', 'c\0\n\0']);
});

test('without the package, both sides stay between the markers of git', () => {
  const driver = join(temporaryFolder(), 'merge-driver.mjs');
  copyFileSync(DRIVER, driver);
  const { git, read } = repository({ base: 'a\n', ours: 'b\n', theirs: ['c\n'], driver });
  expect(git('merge', 'topic').status).toBe(1);
  expect(read()).toBe('<<<<<<< ours\nb\n=======\nc\n>>>>>>> theirs\n');
});

test('a version that cannot be read changes nothing', () => {
  const cwd = temporaryFolder();
  for (const name of ['base', 'ours']) writeFileSync(join(cwd, name), name);
  expect(spawnSync(process.execPath, [DRIVER, 'base', 'ours', 'missing'], { cwd, env }).status).toBe(1);
  expect(readFileSync(join(cwd, 'ours'), 'utf8')).toBe('ours');
});

import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ask, crlf, plan } from '../document/samples.js';
import { temporaryFolder, writeFiles } from '../folder.js';
import { ENV, install, repositoryWith } from './project.js';

const FILE = 'our plan.md';
const [FEES, LOANS] = [ask({ id: 'Q-002', title: 'Fees' }), ask({ id: 'Q-002', title: 'Loans' })];

let script: string | undefined;

/** A repository on `main`, which has ours, with a branch `topic` that has a commit for each of theirs. */
function repository({ base, ours, theirs, attributes = '' }) {
  const made = repositoryWith({
    '.gitignore': 'node_modules\n',
    '.gitattributes': `*.md merge=questions ${attributes}\n`,
  });
  const { cwd, git } = made;
  const commit = (content) => {
    writeFileSync(join(cwd, FILE), content);
    expect(made.commit().status).toBe(0);
  };
  install(cwd);
  if (script === undefined) made.run('merge', '--install');
  script ??= git('config', 'merge.questions.driver').stdout.trim();
  git('config', 'merge.questions.driver', script);
  commit(base);
  git('checkout', '-b', 'topic');
  theirs.forEach(commit);
  git('checkout', 'main');
  commit(ours);
  return { ...made, read: (encoding) => made.read(FILE, encoding) };
}

/** Newer versions of git name the branches. */
const withPlainLabels = (text) =>
  text
    .replace(/^(<+) .*/gm, '$1 ours')
    .replace(/^(\|{7}) .*/gm, '$1 base')
    .replace(/^(>+) .*/gm, '$1 theirs');

test('--install names the files that hold questions, once, and keeps the rest of the attributes', () => {
  const files = { 'a [1].md': plan(ask()), 'docs/b.md': plan(ask()), 'c.md': plan(ask()), 'README.md': '# Hi\n' };
  const { run, git, read } = repositoryWith({ ...files, '.gitattributes': 'c.md merge=union' });
  expect([run('merge', '--install').status, run('merge', '--install').status]).toEqual([0, 0]);
  expect(read('.gitattributes').split('\n')).toHaveLength(4);
  const drivers = git('check-attr', 'merge', '--', ...Object.keys(files)).stdout.match(/\w+$/gm);
  expect(drivers).toEqual(['questions', 'questions', 'union', 'unspecified']);
});

test('two new questions merge, with the byte order mark and line endings as they were', () => {
  const saved = (...questions) => `\uFEFF${crlf(plan(ask(), ...questions))}`;
  const { git, read, cwd } = repository({ base: saved(), ours: saved(FEES), theirs: [saved(LOANS)] });
  expect(git('merge', 'topic')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Their Q-002 is now Q-003'),
  });
  expect(read()).toBe(saved(FEES, LOANS.replace('Q-002', 'Q-003')));
  expect(readdirSync(cwd).sort()).toEqual(['.git', '.gitattributes', '.gitignore', 'node_modules', FILE]);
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
  expect(withPlainLabels(read())).toBe(
    plan(ask({ answer: '<<<<<<<<< ours\nCSV.\n=========\nPDF.\n>>>>>>>>> theirs' })),
  );
});

test('a conflict has the style that the repository asks for', () => {
  const { git, read } = repository({ base: 'a\n', ours: 'b\n', theirs: ['c\n'] });
  git('config', 'merge.conflictStyle', 'diff3');
  expect(git('merge', 'topic')).toMatchObject({ status: 1, stderr: expect.stringContaining('Line 1: This text') });
  expect(withPlainLabels(read())).toBe('<<<<<<< ours\nb\n||||||| base\na\n=======\nc\n>>>>>>> theirs\n');
});

test('a file that is not UTF-8 is merged by line, and keeps its bytes', () => {
  const [base, ours, theirs] = ['a\n\nb\n', 'caf\xE9\n\nb\n', 'a\n\nth\xE9\n'].map((text) =>
    Buffer.from(text, 'latin1'),
  );
  const { git, read } = repository({ base, ours, theirs: [theirs] });
  expect(git('merge', 'topic').status).toBe(0);
  expect(read('latin1')).toBe('caf\xE9\n\nth\xE9\n');
});

test('a cherry-pick merges two new questions', () => {
  const { git, read } = repository({ base: plan(ask()), ours: plan(ask(), FEES), theirs: [plan(ask(), LOANS)] });
  expect(git('cherry-pick', 'topic').status).toBe(0);
  expect(read()).toBe(plan(ask(), FEES, LOANS.replace('Q-002', 'Q-003')));
});

test.each([true, false])(
  'a file that git cannot merge keeps both sides whole, if the package is there: %s',
  (isThere) => {
    const { git, read, cwd } = repository({ base: 'a\0', ours: 'b\0', theirs: ['c\0'] });
    if (!isThere) rmSync(join(cwd, 'node_modules'), { recursive: true });
    expect(git('merge', 'topic').status).toBe(1);
    expect(withPlainLabels(read())).toBe('<<<<<<< ours\nb\0\n=======\nc\0\n>>>>>>> theirs\n');
  },
);

function pathWithoutNode() {
  const folder = temporaryFolder();
  symlinkSync(execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim(), join(folder, 'git'));
  return { PATH: folder };
}

function crashing(code) {
  return (cwd) => {
    writeFiles(cwd, { 'node_modules/crash.cjs': code });
    return { NODE_OPTIONS: '--require ./node_modules/crash.cjs' };
  };
}

test.each([
  ['no node', pathWithoutNode],
  ['no package', (cwd) => rmSync(join(cwd, 'node_modules'), { recursive: true })],
  ['an exception', crashing('throw new Error()')],
  ['a kill', crashing('process.kill(process.pid, "SIGKILL")')],
])('with %s, git merges by line and both sides stay between markers', (_, spoil) => {
  const { read, cwd } = repository({ base: 'a\n\n\nz\n', ours: 'b\n\n\nz\n', theirs: ['c\n\n\ny\n'] });
  expect(spawnSync('git', ['merge', 'topic'], { cwd, env: { ...ENV, ...spoil(cwd) } }).status).toBe(1);
  expect(withPlainLabels(read())).toBe('<<<<<<< ours\nb\n=======\nc\n>>>>>>> theirs\n\n\ny\n');
});

test("git's labels are used, and a version that cannot be read changes nothing", () => {
  const { run, read } = repositoryWith({ base: 'a\n', ours: 'b\n', theirs: 'c\n' });
  expect([run('merge', 'base', 'ours', 'missing').status, read('ours')]).toEqual([2, 'b\n']);
  expect(run('merge', 'base', 'ours', 'theirs', '7', 'a.md', 'root', 'HEAD', 'topic').status).toBe(1);
  expect(read('ours')).toBe('<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> topic\n');
});

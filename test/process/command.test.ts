import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { crlf, plan, TWO } from '../document/samples.js';
import { filesIn, writeFiles } from '../folder.js';
import { COMMAND, repositoryWith } from './project.js';

const BAD = TWO.replace('** Open', '** open');
const list = (...items) => `## Open Questions\n\n${items.map((item) => `- ${item}\n`).join('')}`;
const SPEC = '# Service\n\n## Prices\n\nLending is cheap.\n';
const outcome = (status, pattern, stream = 'stdout') => ({ status, [stream]: expect.stringMatching(pattern) });

test('list narrows by path and status, and no text drives the terminal', () => {
  const { run } = repositoryWith({
    'docs/plan.md': list('[ ] Q-1: Fees \u001b[2J?', '[x] Q-2: Fines?'),
    'other.md': list('Vans?'),
  });
  expect(run('list', 'docs', '--status', 'open')).toMatchObject(
    outcome(0, /plan\.md:3 +Q-1 +Open +Fees \\u001b.*\n\n1 question in/),
  );
  expect(run('show', 'docs/plan.md:3')).toMatchObject(outcome(0, /^docs\/plan\.md:3 Q-1\n\n- \[ \] Q-1: Fees \\u001b/));
  expect(run('explain', 'docs/plan.md:4')).toMatchObject(
    outcome(0, /:1 section .*\n.*:4 question .*\n {2}status, stated/),
  );
});

test('--fix keeps the line ends and the BOM, and passes over files that it may not write', () => {
  const latin = Buffer.from(`${BAD}Café`, 'latin1');
  const { run, read, cwd } = repositoryWith({ 'a.md': BAD, 'b.md': latin, 'c.md': `\uFEFF${crlf(BAD)}` });
  chmodSync(join(cwd, 'a.md'), 0o444);
  const { status, stdout, stderr } = run('check', '--fix', '--format', 'json');
  expect([status, JSON.parse(stdout).map(({ path }) => path)]).toEqual([1, ['a.md', 'b.md']]);
  expect(stderr).toMatch(/a\.md is read-only.*b\.md is not UTF-8.*Fixed c\.md/s);
  expect([read('a.md'), read('b.md', null), read('c.md')]).toEqual([BAD, latin, `\uFEFF${crlf(TWO)}`]);
});

test('migrate rewrites a table', () => {
  const { run, read } = repositoryWith({
    'a.md': plan('| Question | Section Target |\n|---|---|\n| Fees? | Features |\n\n'),
  });
  expect(run('migrate', '.', '--asked-by', 'Owner', '--date', '2026-04-01')).toMatchObject(
    outcome(0, /^Rewrote a\.md\n$/),
  );
  expect(read('a.md')).toContain('#### Q-001: Fees?');
});

test.each([
  ['chekc', /no command "chekc"/],
  ['check dcos', /no file or folder dcos/],
  ['check --format=xml', /no format "xml"/],
  ['check --since nowhere', /"nowhere"/],
  ['ask a.md Who pays?', /too many arguments/],
])('%s cannot run', (line, message) => {
  expect(repositoryWith({ 'a.md': TWO }).run(...line.split(' '))).toMatchObject({
    ...outcome(2, message, 'stderr'),
    stdout: '',
  });
});

test('--since compares with the merge base, and annotations start from the top of the repository', () => {
  const { run, git, commit, cwd } = repositoryWith({ 'docs/é.md': list('Q-7: Café or canteen?'), 'docs/plan.md': TWO });
  commit();
  git('branch', 'topic');
  writeFiles(cwd, { 'docs/later.md': list('Q-9: Vans?') });
  commit();
  git('checkout', 'topic');
  rmSync(join(cwd, 'docs/é.md'));
  const check = (...args) => run('-C', 'docs', 'check', '--since', 'main', '--format', 'github', ...args);
  expect(check()).toMatchObject(outcome(1, /^::error file=docs\/é\.md,line=3.*title=question-removed.*\n1 error\.\n$/));
  expect(check('plan.md').status).toBe(0);
});

test('a baseline accepts old findings and no new one, and says what it no longer needs', () => {
  const { run, cwd } = repositoryWith({
    'a.md': list('Q-1: Fees?', 'Q-1: Fines?'),
    'open-questions.baseline.json': '<<<<<<< ours',
  });
  expect(run('check', '--update-baseline')).toMatchObject(outcome(0, /No findings.*baseline: 1/s));
  writeFiles(cwd, { 'a.md': list('Q-1: Fees?', 'Q-2: Fines?', 'Q-2: Vans?') });
  expect(run('check')).toMatchObject(outcome(1, /Vans.*1 error.*no longer needed.*a\.md duplicate-id/s));
});

test('an answer is not replaced unasked, and --into resolves it in one change', () => {
  const { run, read } = repositoryWith({ 'plan.md': list('[ ] Q-1: Fees?\n  - Answer: Some.'), 'spec.md': SPEC });
  expect(run('check', '--approval')).toMatchObject(outcome(1, /open-question/));
  expect(run('answer', 'Q-1', 'None.')).toMatchObject(outcome(1, /has the answer "Some\.".*--force/, 'stderr'));
  expect(run('answer', 'Q-1', 'None.', '--force', '--into', 'spec.md#nowhere').status).toBe(1);
  expect(read('plan.md')).toContain('Some.');
  expect(run('answer', 'plan.md#Q-1', 'None.', '--force', '--into', 'spec.md#prices').status).toBe(0);
  expect(read('plan.md') + read('spec.md')).toMatch(/\[x\] Q-1.*Answer: None\..*cheap\.\n\nNone\.\n\n.Source: Test/s);
});

test('writers at once all land', async () => {
  const { cwd, read } = repositoryWith({ 'plan.md': list('Q-1: Fees?') });
  const write = (shelf) =>
    promisify(execFile)(process.execPath, [COMMAND, 'ask', 'plan.md', `Is ${shelf} full?`], { cwd });
  await Promise.all(['A', 'B', 'C'].map(write));
  expect(read('plan.md').match(/Q-\d/g)).toEqual(['Q-1', 'Q-2', 'Q-3', 'Q-4']);
});

test('a writer that is killed between two files leaves both whole, and the next one clears its drafts', () => {
  const before = list('[ ] Q-1: Fees?');
  const { cwd, run, read } = repositoryWith({ 'plan.md': before, 'docs/spec.md': SPEC });
  const kill = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs;
    fs.renameSync = (...args) => { renameSync(...args); process.kill(process.pid, 'SIGKILL'); };
    syncBuiltinESMExports();`;
  const answer = ['answer', 'Q-1', 'None.', '--into', 'docs/spec.md#prices'];
  const args = ['--import', `data:text/javascript,${encodeURIComponent(kill)}`, COMMAND, ...answer];
  expect(spawnSync(process.execPath, args, { cwd }).signal).toBe('SIGKILL');
  expect([read('plan.md'), readdirSync(join(cwd, 'docs')).length]).toEqual([before, 2]);
  expect(run(...answer).status).toBe(0);
  expect(Object.keys(filesIn(cwd)).sort()).toEqual(['docs/spec.md', 'plan.md']);
  expect(read('docs/spec.md').match(/None\./g)).toHaveLength(1);
});

test('a closed pipe is no failure', () => {
  const { cwd } = repositoryWith({ 'plan.md': list('Fees?') });
  const line = `set -o pipefail; "${process.execPath}" "${COMMAND}" list | true`;
  expect(spawnSync('bash', ['-c', line], { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

test('--choice picks one of the choices', () => {
  const { run, read } = repositoryWith({
    'plan.md': list('[ ] Q-1: How long?\n  - Option A: Two weeks\n  - Option B: Three weeks'),
  });
  expect(run('answer', 'Q-1', '--choice', 'B', '--resolve')).toMatchObject(outcome(0, /^Resolved plan\.md:3 Q-1/));
  expect(read('plan.md')).toMatch(/Answer:.*B.*Three weeks/);
});

test('confirm ends a stale answer', () => {
  const { run, read, cwd } = repositoryWith({ 'plan.md': list('[ ] Q-1: Fees?'), 'spec.md': SPEC });
  run('answer', 'Q-1', 'Loans cost 2 euros.', '--into', 'spec.md#prices');
  writeFiles(cwd, { 'spec.md': read('spec.md').replace('2 euros', '3 euros') });
  expect(run('check', '--strict')).toMatchObject(outcome(1, /stale-answer/));
  expect([run('confirm', 'Q-1').status, run('check', '--strict').status]).toEqual([0, 0]);
});

test('--sort age asks git about a question without a date', () => {
  const { run, commit, cwd } = repositoryWith({ 'b.md': list('Oldest?') });
  commit('--date=2020-01-01T12:00:00');
  writeFiles(cwd, { 'b.md': list('Later?', 'Oldest?') });
  commit('--date=2021-01-01T12:00:00');
  writeFiles(cwd, { 'a.md': list('Newest?') });
  expect(run('list', '--sort', 'age').stdout).toMatch(/Oldest.*Later.*Newest/s);
});

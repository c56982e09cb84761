import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ask, crlf, plan, TWO } from '../document/samples.js';
import { temporaryFolder } from '../folder.js';

const BAD = TWO.replace('** Open', '** open');
const run = (example, ...args) =>
  spawnSync(process.execPath, [`docs/examples/${example}.mjs`, ...args], { encoding: 'utf8' });
const lint = (...args) => run('lint', ...args);

function file(content) {
  const path = join(temporaryFolder(), 'plan.md');
  writeFileSync(path, content);
  return path;
}

test('with no argument it lists the sample and exits with 0', () => {
  expect(lint()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /Q-002 +Open +Quiet hours.*Questions: 3 \(2 open, 1 resolved.*Mode: integrate\nNo findings/s,
    ),
  });
});

test('in a folder it shows each finding, passes over other documents, and exits with 1', () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'docs'));
  writeFileSync(join(folder, 'README.md'), '# Read me\n');
  writeFileSync(join(folder, 'docs/plan.md'), BAD);
  expect(lint(folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/plan\.md:25:13 error .*\n {2}25 \| \*\*Status.*\n1 error\.\n$/s),
  });
});

test('--fix keeps the line ends and the BOM, and --format prints nothing else', () => {
  const path = file(`\uFEFF${crlf(BAD)}`);
  const { status, stdout } = lint('--fix', '--format', 'json', path);
  expect([status, JSON.parse(stdout), readFileSync(path, 'utf8')]).toEqual([
    0,
    [{ path, diagnostics: [] }],
    `\uFEFF${crlf(TWO)}`,
  ]);
});

test('--migrate rewrites a table', () => {
  const path = file(plan('| Question | Section Target |\n|---|---|\n| Fees? | Features |\n\n'));
  expect(lint('--migrate', '--list', '--asked-by', 'Owner', '--date', '2026-04-01', path)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Q-001 +Open +Fees\?/),
  });
  expect(readFileSync(path, 'utf8')).toContain('#### Q-001: Fees?');
});

test('a file that is not UTF-8 is never rewritten', () => {
  const bytes = Buffer.from(`${BAD}Café`, 'latin1');
  const path = file(bytes);
  expect(lint('--fix', path)).toMatchObject({ status: 2, stderr: expect.stringContaining('not valid UTF-8') });
  expect(readFileSync(path)).toEqual(bytes);
});

test.each([['no-such-file.md'], ['--frob'], ['--format=xml'], ['--fix']])('%s cannot run', (argument) => {
  expect(lint(argument)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--help') });
});

test('the comparison example fails a revision that loses an answer', () => {
  expect(run('compare', file(TWO), file(plan(ask(), ask({ id: 'Q-002' }))))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error .*title=answer-lost::/),
  });
  expect(run('compare', file(TWO), file(crlf(TWO))).status).toBe(0);
});

test('in a folder it follows citations, and --list filters the table', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'plan.md'), '## Open Questions\n\n- [ ] Q-001: Fees?\n- [x] Q-002: Fines?\n');
  writeFileSync(join(folder, 'notes.md'), 'See Q-001 and Q-009.\n');
  const { status, stdout } = lint('--style', 'any', '--list', '--status', 'open', folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/plan\.md:3 +Q-001 +Open +Fees\?\n\n1 question in 1 file.*notes\.md:1:15 warning .*Q-009/s);
  expect(lint('--markdown', '--text', 'fines', folder).stdout).toMatch(/^\| Where .*Fines\? \|\n\n1 question.*\.\n$/s);
});

test('the comparison example takes a git revision, and annotates deleted and new files by their paths', () => {
  const cwd = temporaryFolder();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd });
  mkdirSync(join(cwd, 'docs'));
  writeFileSync(join(cwd, 'docs/é.md'), '## Open Questions\n\n- [ ] Q-007: Café or canteen?\n');
  writeFileSync(join(cwd, 'docs/plan.md'), TWO);
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Ask');
  for (const name of ['é.md', 'plan.md']) rmSync(join(cwd, 'docs', name));
  writeFileSync(join(cwd, 'docs/new.md'), TWO.replace('Q-002', 'Q-020'));
  const compare = (...args) =>
    spawnSync(process.execPath, [resolve('docs/examples/compare.mjs'), ...args], {
      cwd,
      encoding: 'utf8',
    });
  const { status, stdout } = compare('HEAD');
  expect(status).toBe(1);
  expect(stdout).toMatch(/file=docs\/é\.md,line=3.*title=question-removed/);
  expect(stdout).toMatch(/file=docs\/new\.md,.*title=id-changed/);
  expect(compare('HEAD', 'docs/new.md').stdout).not.toContain('é.md');
  expect(compare('no-such-revision').status).toBe(2);
});

test.each([
  ['any', 0, /warning.*Banana/],
  ['canonical', 1, /question-list/],
  ['loose', 2, /no style "loose"/],
])('the lint example with --style %s', (style, status, output) => {
  const folder = temporaryFolder();
  // It has no heading, so only its path makes it a list of questions.
  writeFileSync(join(folder, 'open-questions.md'), '- Fees?\n  - **Status:** Banana\n');
  const run = spawnSync(process.execPath, ['docs/examples/lint.mjs', '--style', style, folder], {
    encoding: 'utf8',
  });
  expect([run.status, run.stdout + run.stderr]).toEqual([status, expect.stringMatching(output)]);
});

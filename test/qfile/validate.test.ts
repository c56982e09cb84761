import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIAGNOSTICS } from '../../src/qfile/diagnostics.js';
import { parseQFile, type QFileCode, validateQFile } from '../../src/qfile/index.js';
import { answer, ask, codesOf, reply, sample } from './samples.js';

const fresh = ask(reply());

/** For each code: a file with that fault alone, the line it is on, and the options. */
const FAULTS: Record<QFileCode, [string, number, object?]> = {
  'input-too-large': [fresh, 1, { maxLength: 10 }],
  'invalid-encoding': [Buffer.from(`\uFEFF${fresh}`, 'utf16le').toString(), 1],
  'undecoded-character': [ask(reply('Caf\uFFFD, d\uFFFDj\uFFFD')), 7],
  'unclosed-tag': [ask('<user_response>\n'), 5],
  'mismatched-tag': [ask(`<response_a>x</response_b>\n${reply()}`), 5],
  'merge-marker': [ask(reply('<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main')), 7],
  'missing-question': [reply('Tabs'), 1],
  'stray-text': [`${fresh}Tabs, please\n`, 10],
  'unescaped-tag': [ask(reply('<response_claude>')), 7],
  'missing-number': [ask(reply(), '##'), 1],
  'duplicate-number': [fresh + fresh, 10],
  'empty-question': [fresh.replace('Tabs or spaces?', ' '), 1],
  'missing-reply-block': [ask(reply('a') + answer('b')), 10],
  'long-response': [ask(answer('x\n'.repeat(21)) + reply()), 5],
  'invalid-file-name': [fresh, 1, { path: 'Awaiting/tabs.md' }],
  'number-mismatch': [fresh, 1, { path: 'Awaiting/Q4_tabs.md' }],
  'header-mismatch': [fresh, 1, { path: 'C:\\q\\Done\\Q3_tabs.md', folders: { resolved: 'Done' } }],
};

test.each(Object.entries(FAULTS))('reports %s where it is', (code, [source, line, options]) => {
  expect(validateQFile(source, options)).toMatchObject([{ code, range: { start: { line } } }]);
});

test('finds nothing in sound files', () => {
  expect(validateQFile(parseQFile(sample), { path: 'Questions/Awaiting/Q12_retry_policy.md' })).toEqual([]);
  expect(validateQFile(`**RESOLVED**\n\n${ask(answer('x\n'.repeat(20)))}`, { path: 'Resolved/Q3_a.md' })).toEqual([]);
});

test('reports a reply typed between the question and its blank block', () => {
  expect(codesOf(validateQFile(ask(`Tabs\n${reply()}`)))).toEqual(['stray-text']);
});

test('reports longer conflict markers, but not a line drawn with the same marks', () => {
  const conflict = `${'<'.repeat(12)} HEAD\na\n${'='.repeat(12)}\nb\n${'>'.repeat(12)} main`;
  expect(codesOf(validateQFile(ask(reply(conflict))))).toEqual(['merge-marker']);
  expect(validateQFile(ask(reply(`${'<'.repeat(12)}\na\n${'>'.repeat(12)}`)))).toEqual([]);
});

test('reports the last reply beside its text tags, where the daemon does not look', () => {
  const beside = reply().replace('</text>', '</text> Tabs');
  expect(codesOf(validateQFile(ask(beside)))).toEqual(['stray-text']);
  expect(validateQFile(ask(beside + answer('Noted.') + reply()))).toEqual([]);
});

test.each(['q3_a.md', 'Q3.md', 'Q3-a.md', 'Q3 a.md', 'Q3_a.MD'])('reports %s, which the daemon passes over', (path) => {
  expect(codesOf(validateQFile(fresh, { path }))).toEqual(['invalid-file-name']);
  expect(codesOf(validateQFile(ask(reply(), 4), { path }))).toEqual(['invalid-file-name', 'number-mismatch']);
});

test('reports an empty file', () => {
  expect(codesOf(validateQFile(''))).toEqual(['missing-question']);
});

test('takes another limit on a response', () => {
  expect(codesOf(validateQFile(sample, { maxResponseLines: 3 }))).toEqual(['long-response']);
});

test('lists 100 findings of a code, then how many more there are', () => {
  const source = fresh + '</text>\n'.repeat(130);
  expect(validateQFile(source)).toHaveLength(101);
  expect(validateQFile(source).at(-1)?.message).toMatch(/^30 more mismatched-tag/);
  expect(validateQFile(parseQFile(source), { maxFindings: Infinity })).toHaveLength(130);
});

test('keeps control characters out of messages', () => {
  expect(validateQFile(`${fresh}\u001b[2J`)[0].message).toContain('"\\u001b[2J"');
});

test('the manual lists every code with its severity and summary', () => {
  const page = readFileSync(new URL('../../docs/q-files.md', import.meta.url), 'utf8');
  const rows = Object.entries(DIAGNOSTICS).map(
    ([code, { severity, summary }]) => `| \`${code}\` | ${severity} | ${summary} |`,
  );
  expect(
    page
      .replace(/ +/g, ' ')
      .split('\n')
      .filter((line) => /^\| `[a-z-]+` \| (error|warning|info) \|/.test(line)),
  ).toEqual(rows);
});

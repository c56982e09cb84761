import { describe, expect, test } from 'vitest';
import {
  formatGithub,
  formatJson,
  formatSarif,
  formatText,
  splitByFile,
  toLspDiagnostics,
} from '../../src/hosts/report/index.js';
import { validateDocument } from '../../src/index.js';
import { parseStore } from '../../src/model/index.js';
import { ask, crlf, plan, TWO } from '../document/samples.js';

const reportOf = (source, path = 'plan.md') => ({ path, source, diagnostics: validateDocument(source) });
const BAD = reportOf(`\uFEFF${crlf(TWO.replace('** Open', '** open'))}`);
const MESSAGE = 'Q-001 has status "open". Use Open, Resolved or Deferred.';

describe('text', () => {
  test('shows the place, the line and the fix, in colour by option', () => {
    expect(formatText([BAD])).toBe(`plan.md:25:13 error ${MESSAGE} (invalid-status)
  25 | **Status:** open  
     |             ^^^^
  Fix: Change it to Open

1 error.
`);
    expect(formatText([BAD], { color: true })).toContain('\u001b[31merror\u001b[0m');
    expect(formatText([reportOf(TWO)])).toBe('No findings.\n');
  });

  test.each([
    ['図書', 4],
    ['👩‍👩‍👧', 2],
    ['e\u0301', 1],
    ['a\t', 5],
  ])('aligns the carets after %s', (before, width) => {
    expect(formatText([reportOf(`${TWO}${before} Q-009`)]).split('\n')[2]).toBe(`     | ${' '.repeat(width + 1)}^^^^^`);
  });

  test('shows a window of a long line', () => {
    expect(formatText([reportOf(`${TWO}${'a '.repeat(5000)}Q-009${' b'.repeat(5000)}`)]).split('\n')[1]).toMatch(
      /^ {2}\d+ \| …(?:a ){30}Q-009.{95}…$/,
    );
  });
});

test('SARIF has the region, the related place and the fix', () => {
  const [run] = JSON.parse(
    formatSarif([{ ...BAD, path: 'my docs\\plan#1.md' }, reportOf(plan(ask(), ask()), 'C:\\b.md')]),
  ).runs;
  const region = { startLine: 25, startColumn: 13, endLine: 25, endColumn: 17 };
  expect(run.columnKind).toBe('utf16CodeUnits');
  expect(run.results).toMatchObject([
    {
      ruleId: 'invalid-status',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20docs/plan%231.md' }, region } }],
      fixes: [{ artifactChanges: [{ replacements: [{ deletedRegion: region, insertedContent: { text: 'Open' } }] }] }],
    },
    {
      ruleId: 'duplicate-id',
      relatedLocations: [
        { physicalLocation: { artifactLocation: { uri: 'file:///C:/b.md' }, region: { startLine: 23 } } },
      ],
    },
  ]);
});

test('GitHub gets a command for each finding, and a count', () => {
  expect(formatGithub([{ ...BAD, path: 'a,b:100%.md' }])).toBe(
    `::error file=a%2Cb%3A100%25.md,line=25,endLine=25,col=13,endColumn=17,title=invalid-status::${MESSAGE}\n1 error.\n`,
  );
});

test('LSP counts from 0 and carries the edits', () => {
  const range = { start: { line: 24, character: 12 }, end: { line: 24, character: 16 } };
  expect(toLspDiagnostics(BAD)).toEqual([
    {
      range,
      severity: 1,
      code: 'invalid-status',
      source: 'open-questions',
      message: MESSAGE,
      data: { title: 'Change it to Open', isPreferred: true, edits: [{ range, newText: 'Open' }] },
    },
  ]);
});

describe("a document's text stays text", () => {
  const hostile = reportOf(
    plan(ask({ status: '\u001b[2J\u009b ##[error] {0} [a](1) \u202e' })),
    '::warning::\n::error.md',
  );

  test.each([formatText, formatJson, formatSarif, formatGithub])('in %o', (format) => {
    const lines = format([hostile]).split('\n');
    expect(lines.filter((line) => /\p{Cc}|\u202e|##\[/u.test(line))).toEqual([]);
    expect(lines.filter((line) => line.trimStart().startsWith('::'))).toHaveLength(format === formatGithub ? 1 : 0);
  });

  test('and JSON still parses to the same findings', () => {
    expect(JSON.parse(formatJson([hostile]))).toEqual([{ path: hostile.path, diagnostics: hostile.diagnostics }]);
    expect(JSON.parse(formatSarif([hostile])).runs[0].results[0].message.text).toContain('{{0}} \\[a\\](1)');
  });
});

test('findings that span several files are split among them', () => {
  const files = { 'questions.jsonl': '', 'answers.jsonl': '\n{"id":' };
  const { diagnostics } = parseStore(files);
  expect(formatText(splitByFile(diagnostics, files, { 'answers.jsonl': 'data/answers.jsonl' }))).toMatch(
    /^data\/answers\.jsonl:2:1 .*\n {2}2 \| \{"id":/,
  );
  expect(() => splitByFile(diagnostics, {})).toThrow(/answers.jsonl/);
});

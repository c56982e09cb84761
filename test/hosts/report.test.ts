import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import {
  formatGithub,
  formatJson,
  formatSarif,
  formatText,
  splitByFile,
  toLspDiagnostics,
} from '../../src/hosts/report/index.js';
import { compareRevisions, rules, validateDocument } from '../../src/index.js';
import { parseStore } from '../../src/model/index.js';
import { validateQFile } from '../../src/qfile/index.js';
import { ask, crlf, plan, TWO } from '../document/samples.js';
import { fixtures } from '../fixtures.js';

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

describe('SARIF for code scanning', () => {
  const store = { 'answers.jsonl': '{"id":' };
  const revisions = { before: TWO, after: plan(ask()) };
  const log = JSON.parse(
    formatSarif([
      ...fixtures('rules').map(({ name, text }) => reportOf(text, `my docs/${name}.md`)),
      { path: 'C:\\Q1_a.md', source: '<question_bot number=1>', diagnostics: validateQFile('<question_bot number=1>') },
      ...splitByFile(parseStore(store).diagnostics, store),
      ...splitByFile(compareRevisions(revisions.before, revisions.after).diagnostics, revisions),
      { ...BAD, diagnostics: [{ ...BAD.diagnostics[0], code: 'constructor' }] },
    ]),
  );
  const printsOf = (...reports) =>
    JSON.parse(formatSarif(reports)).runs[0].results.map((each) => each.partialFingerprints['openQuestions/v1']);

  test('keeps the 25,000 most severe results, which is all that GitHub takes', () => {
    const [found] = validateDocument('# No section');
    const diagnostics = [...Array(25_001).fill({ ...found, severity: 'warning' }), found];
    const [{ results, invocations }] = JSON.parse(
      formatSarif([{ path: 'a.md', source: '# No section', diagnostics }]),
    ).runs;
    expect([results.length, results[0].level]).toEqual([25_000, 'error']);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toBe('2 more findings are not listed.');
  });

  test('is valid by the schema of 2.1.0', () => {
    const path = 'node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json';
    const ajv = addFormats(new Ajv2020({ strict: false, unicodeRegExp: false }));
    const validate = ajv.compile(JSON.parse(readFileSync(path, 'utf8')));
    validate(log);
    expect(validate.errors).toBeNull();
    expect(validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: 'info' }] }] })).toBe(false);
  });

  test.each([
    ['duplicate-id', rules['duplicate-id'].summary, 'docs/rules.md'],
    ['unclosed-tag', 'A tag is never closed', 'docs/q-files.md'],
    ['invalid-json', 'not a JSON object', 'docs/storage.md'],
    ['question-removed', 'A question is gone.', 'docs/comparing.md'],
    ['constructor', 'the code constructor', 'says what to do'],
  ])('describes %s', (id, summary, help) => {
    const holding = (text) => ({ text: expect.stringContaining(text) });
    expect(log.runs[0].tool.driver.rules.filter((rule) => rule.id === id)).toEqual([
      { id, shortDescription: holding(summary), fullDescription: holding(summary), help: holding(help) },
    ]);
  });

  test('keeps fingerprints when lines shift or their ends change', () => {
    for (const { text } of fixtures('rules').filter(({ name }) => name !== 'missing-section')) {
      expect(printsOf(reportOf(`\uFEFF${crlf(`A new start.\n\n${text}`)}`))).toEqual(printsOf(reportOf(text)));
    }
  });

  test('gives like findings their own fingerprints, which stay when another is mended', () => {
    const source = `See Q-009 and Q-009.\n\n${plan(ask({ status: 'open' }), ask({ id: 'Q-002', title: 'Fees', question: 'Fees?', status: 'open' }))}`;
    const prints = printsOf(reportOf(source), reportOf(source, 'copy.md'));
    expect([prints.length, new Set(prints).size]).toEqual([8, 8]);
    expect(printsOf(reportOf(source.replace('** open', '** Open')))).toEqual([prints[0], prints[1], prints[3]]);
  });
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

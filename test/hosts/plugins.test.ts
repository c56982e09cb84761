import markdown from '@eslint/markdown';
import { ESLint } from 'eslint';
import { expect as jestExpect } from 'expect';
import { format } from 'prettier';
import { remark } from 'remark';
import remarkLint from 'remark-lint';
import { describe, expect, test } from 'vitest';
import eslintPlugin from '../../src/hosts/eslint.js';
import { assertValidDocument, matchers } from '../../src/hosts/matchers.js';
import remarkPlugin from '../../src/hosts/remark.js';
import { integrateAnswer, rules } from '../../src/index.js';
import { createQFile } from '../../src/qfile/index.js';
import { ask, codesOf, crlf, plan, SIGNED, TWO, unwrap, valuesOf, withoutDigests } from '../document/samples.js';

const SAVED = { LF: (text) => text, CRLF: crlf, BOM: (text) => `\uFEFF${text}` };
const BAD = TWO.replace('** Open', '** open').replace('Asked by', 'Asked By');

const eslint = (options = {}, config = {}) =>
  new ESLint({
    overrideConfigFile: true,
    overrideConfig: [
      eslintPlugin.configs.recommended,
      { files: ['**/*.md'], plugins: { markdown }, language: 'markdown/gfm', ...config },
    ],
    ...options,
  });
const lint = async (text, ...settings) => (await eslint(...settings).lintText(text, { filePath: 'plan.md' }))[0];

/** The text after the only suggestion of a rule, which `--fix` must have left alone. */
async function suggested(source: string, code: string): Promise<string> {
  const { output, messages } = await lint(source, { fix: true });
  const suggestions = messages.flatMap((each) => (each.ruleId === `open-questions/${code}` && each.suggestions) || []);
  expect([output, suggestions.length]).toEqual([undefined, 1]);
  const { range, text } = suggestions[0].fix;
  return source.slice(0, range[0]) + text + source.slice(range[1]);
}

describe.each(Object.entries(SAVED))('with %s', (_, saved) => {
  test('remark reports each finding at its place', async () => {
    const { messages } = await remark().use(remarkPlugin).process(saved(BAD));
    expect(messages.map(({ line, column, ruleId, fatal }) => [`${line}:${column}`, ruleId, fatal])).toEqual([
      ['25:13', 'invalid-status', true],
      ['26:1', 'label-spelling', false],
    ]);
    expect(messages[0].place.end).toMatchObject({ line: 25, column: 17 });
  });

  test('ESLint reports each finding at its place, and fixes it', async () => {
    expect((await lint(saved(BAD))).messages).toMatchObject([
      { ruleId: 'open-questions/invalid-status', severity: 2, line: 25, column: 13, endLine: 25, endColumn: 17 },
      { ruleId: 'open-questions/label-spelling', severity: 1, line: 26, column: 1, endLine: 26, endColumn: 14 },
    ]);
    expect(await lint(saved(BAD), { fix: true })).toMatchObject({ output: saved(TWO), messages: [] });
  });

  test.each([
    ['Vitest', expect],
    ['Jest', jestExpect],
  ])("%s's failure shows the place and the source line", (_, host) => {
    host.extend(matchers);
    host(saved(TWO)).toHaveValidQuestions();
    host(saved(BAD)).not.toHaveValidQuestions();
    expect(() => host(saved(BAD)).toHaveValidQuestions()).toThrow(
      /document:25:13 error Q-001 has status "open".*\n {2}25 \| \*\*Status:\*\* open/,
    );
  });
});

describe('remark', () => {
  const found = async (text, options) =>
    (await remark().use(remarkLint).use(remarkPlugin, options).process(text)).messages.map(
      ({ ruleId, fatal }) => `${ruleId} ${fatal}`,
    );

  test("takes severities, and both our comments and remark-lint's", async () => {
    expect(await found(BAD, { rules: { 'invalid-status': 'info', 'label-spelling': 'off' } })).toEqual([
      'invalid-status undefined',
    ]);
    expect(
      await found(`<!-- lint disable invalid-status -->\n\n<!-- open-questions-disable label-spelling -->\n\n${BAD}`),
    ).toEqual([]);
  });

  test('is silent without a section, unless one is required', async () => {
    expect([await found('# Notes\n'), await found('# Notes\n', { requireSection: true })]).toEqual([
      [],
      ['missing-section true'],
    ]);
  });
});

describe('ESLint', () => {
  test('has one rule for each code', () => {
    expect(Object.keys(eslintPlugin.rules)).toEqual(Object.keys(rules));
  });

  test('offers a guess as a suggestion, and does not apply it', async () => {
    const result = await lint(plan(ask({ status: 'Pendng' })), { fix: true });
    expect(result.output).toBeUndefined();
    expect(result.messages[0].suggestions).toMatchObject([{ desc: 'Change it to Open', fix: { text: 'Open' } }]);
  });

  const INDEX = '| ID | Question | Status |\n|---|---|---|\n| Q-001 | Topic 1 | Resolved |\n\n';
  const CITING = plan(ask({ id: 'Q-012' })).replace('Pending.', 'It follows Q-021.');

  test.each([
    ['duplicate-id', plan(ask(), ask({ title: 'Fines' })), 'Q-001: Fines', 'Q-002: Fines'],
    ['status-mismatch', plan(INDEX, ask()), '| Resolved', '| Open'],
    ['unresolved-target', plan(ask({ targets: ['Featurs'] })), 'Featurs', 'Features'],
    ['unknown-reference', CITING, 'Q-021', 'Q-012'],
  ])('suggests the fix of %s, and does not apply it', async (code, source, wrong, right) => {
    expect(await suggested(source, code)).toBe(source.replace(wrong, right));
  });

  test('suggests confirming a stale answer, which leaves its text alone', async () => {
    const source = unwrap(integrateAnswer(plan(ask({ answer: 'Five.' })), 'Q-001', SIGNED)).text.replace(
      'Five.',
      'Six.',
    );
    const confirmed = await suggested(source, 'stale-answer');
    expect([codesOf(source), codesOf(confirmed)]).toEqual([['stale-answer'], []]);
    expect(withoutDigests(confirmed)).toBe(withoutDigests(source));
  });

  test('fixes faults that overlap, in any number of questions', async () => {
    const clean = plan(...Array.from({ length: 120 }, (_, index) => ask({ id: `Q-${index + 100}` })));
    const source = clean
      .replace(/(\*\*Status.*\n)(\*\*Asked.*\n)/g, '$2$1')
      .replaceAll('** Open', '** OPEN')
      .replaceAll('**Answer:**  \n\n', '');
    expect((await lint(source, { fix: true })).output).toBe(clean);
  });

  test('is silent without a section, unless one is required', async () => {
    expect((await lint('# Notes\n')).messages).toEqual([]);
    const unset = { settings: { 'open-questions': { requireSection: undefined } } };
    expect((await lint('# Notes\n', {}, unset)).messages).toEqual([]);
    expect(
      (await lint('# Notes\n', {}, { settings: { 'open-questions': { requireSection: true } } })).messages,
    ).toMatchObject([{ ruleId: 'open-questions/missing-section', line: 1 }]);
  });
});

describe.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])('the matchers in %s', (_, host) => {
  host.extend(matchers);

  test('warnings fail only when strict', () => {
    host(TWO.replace('Asked by', 'Asked By')).toHaveValidQuestions();
    host(TWO.replace('Asked by', 'Asked By')).not.toHaveValidQuestions({ strict: true });
    expect(() => host(TWO).not.toHaveValidQuestions()).toThrow('Expected not the questions to be valid');
  });

  test('approval, preservation and Q-files are judged', () => {
    host(plan()).toBeReadyForApproval();
    host(TWO).toPreserveQuestionsOf(plan(ask()));
    host(unwrap(createQFile({ agent: 'bot', number: 1, question: 'Why?' }))).toBeValidQFile();
    expect(() => host(TWO).toBeReadyForApproval()).toThrow(/Q-001 is still open.*\n.*#### Q-001/);
    expect(() => host(plan(ask())).toPreserveQuestionsOf(TWO)).toThrow(
      /before:39:1 error Q-002 was removed.*\n.*#### Q-002/,
    );
    expect(() => host('<question_bot number=1>\nWhy?').toBeValidQFile()).toThrow(/Q-file:1:1 error/);
  });

  test('a value that is not text throws, even under not', () => {
    expect(() => host(Buffer.from(TWO)).not.toHaveValidQuestions()).toThrow(/must be a string/);
    expect(() => host(undefined).not.toBeValidQFile()).toThrow(TypeError);
  });
});

test('the plain assertion throws the same report', () => {
  assertValidDocument(TWO);
  expect(() => assertValidDocument(BAD)).toThrow(/document:25:13 error/);
});

test.each([
  ['remark', (text) => String(remark().processSync(text))],
  ['Prettier', (text) => format(text, { parser: 'markdown' })],
])('a valid document stays valid after %s', async (_, reprint) => {
  const crowded = ask({ id: 'Q-003', question: 'Which?\n\n- this\n- that', answer: '[Awaiting human input]' }).replace(
    'that\n\n',
    'that\n',
  );
  const source = unwrap(integrateAnswer(TWO.replace('## 5.', `${crowded}## 5.`), 'Q-002', SIGNED)).text;
  const text = await reprint(source);
  const gist = (each) =>
    valuesOf(each).map((values) => ({ ...values, question: values.question.replaceAll('* ', '- ') }));
  expect(text).not.toBe(source);
  expect([codesOf(source), codesOf(text), gist(text)]).toEqual([[], [], gist(source)]);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { hour, Tracker } from './tracker.js';

const question = {
  id: 'bnQ-k3x9',
  type: 'question',
  title: 'Which cache?',
  description: '',
  status: 'open',
  priority: 2,
  tags: [],
  created_at: hour(1),
  updated_at: hour(1),
};
const { id } = question;
const line = (fields = {}) => JSON.stringify({ ...question, ...fields });
const load = (text) => new Tracker({ 'questions.jsonl': text }, 5);
const saved = (tracker) => model.serializeStore(tracker.store)['questions.jsonl'];

describe('lines', () => {
  test('a byte order mark, CRLF, blank lines and indentation are fine', () => {
    const tracker = load(`\uFEFF${line()}\r\n\r\n  ${line({ id: 'bnQ-0000' })} \r\n`);
    expect([tracker.diagnostics, model.listQuestions(tracker.store).length]).toEqual([[], 2]);
  });

  test('missing and null fields get their defaults', () => {
    expect(load(line({ description: null, tags: undefined, priority: undefined })).question(id)).toEqual(question);
  });

  test.each([
    ['2026-05-02T09:00:00Z', '2026-05-02T10:00:00+02:00', 'first'],
    ['2026-05-02T09:00:00Z', '2026-05-02T11:00:00.000+02:00', 'second'],
    ['2026-05-02T09:00:00.000000002Z', '2026-05-02T09:00:00.000000001Z', 'first'],
    ['2026-06-30t23:59:60z', '2026-06-30 23:59:59Z', 'first'],
  ])('of %s and then %s the %s wins', (first, second, title) => {
    const text = `${line({ title: 'first', updated_at: first })}\n${line({ title: 'second', updated_at: second })}`;
    expect(load(text).question(id).title).toBe(title);
  });

  test.each([
    ['{"id":"bnQ-torn","type":"ques', 'invalid-json'],
    ['[1, 2]', 'invalid-json'],
    ['\0'.repeat(4096), 'invalid-json'],
    ['<<<<<<< HEAD', 'merge-conflict'],
    ['<<<<<<<<<<<< HEAD', 'merge-conflict'],
    [line({ id: 'bnq-0000' }), 'invalid-record'],
    [line({ status: 'pending' }), 'invalid-record'],
    [line({ updated_at: '2026-05-09' }), 'invalid-record'],
    [line({ format_version: 2 }), 'unsupported-version'],
    [line({ deep: 0 }).replace(':0}', `:${'['.repeat(20_000)}${']'.repeat(20_000)}}`), 'invalid-record'],
  ])('bad line %# is reported, survives saving, and spoils nothing', (bad, code) => {
    const tracker = load(`${line()}\n${bad}\n${line({ id: 'bnQ-1111' })}\n`);
    expect(tracker.diagnostics).toMatchObject([{ code, file: 'questions.jsonl', range: { start: { line: 2 } } }]);
    tracker.ask('More?');
    const again = load(saved(load(saved(tracker))));
    expect(
      saved(again)
        .split('\n')
        .filter((text) => text === bad),
    ).toHaveLength(1);
    expect(model.listQuestions(again.store)).toHaveLength(3);
  });

  test.each([
    ['a torn line', '{"id":"bnQ-torn","title":"Ha', 1],
    ['a whole line', line({ id: 'bnQ-1111' }), 2],
  ])('a record appended to %s without a line end is still read', (_, start, count) => {
    const tracker = load(`${start}${line()}\n`);
    expect([tracker.codes, model.listQuestions(tracker.store).length]).toEqual([['invalid-json'], count]);
    expect(saved(tracker)).toBe(`${start}\n${line()}\n`);
  });

  test('unknown fields survive a load, a change and a save, to the digit', () => {
    const extra =
      '"__proto__":{"a":"},\\""},"votes":[1,{"by":null}],"ticket":{"n":9007199254740993},"deleted":true,"big":1e999';
    const tracker = load(line().replace(/}$/, `,${extra}}`));
    tracker.run('updateQuestion', { id, priority: 0 });
    expect(tracker.added['questions.jsonl']).toContain(extra);
    expect(saved(tracker)).toContain(extra);
  });

  test('any text reads back, from one line', () => {
    const tracker = new Tracker();
    const title = 'a\n\r\u2028\u0085\0\uFFFD\ud800 {"id":"bnQ-0000"}';
    const asked = tracker.ask(title);
    const again = load(Buffer.from(saved(tracker)).toString());
    expect([again.question(asked).title, again.diagnostics]).toEqual([title, []]);
  });

  test('an ID or a time of millions of characters does not overflow the stack', () => {
    const run = '1'.repeat(8_000_000);
    const text = `${line({ id: `bnQ-${run}語` })}\n${line({ created_at: `2026-05-01T00:00:00.${run}語` })}`;
    expect(load(text).codes).toEqual(['invalid-record', 'invalid-record']);
  });

  test('a wrong encoding gets one diagnostic that names it', () => {
    const text = `${line({ title: 'Café?' })}\n`;
    expect(load(Buffer.from(`\uFEFF${text}${text}`, 'utf16le').toString()).diagnostics).toMatchObject([
      { code: 'invalid-encoding', message: expect.stringContaining('UTF-16') },
    ]);
    expect(load(Buffer.from(text, 'latin1').toString()).codes).toEqual(['invalid-encoding']);
  });

  test('the limits cap what is read and listed, not what is kept', () => {
    const text = `${line()}\n${'bad\n'.repeat(5)}`;
    const parsed = model.parseStore({ 'questions.jsonl': text }, { maxLength: 50, maxFindings: 2 });
    expect(parsed.diagnostics.map(({ code }) => code)).toEqual(['input-too-large', ...Array(3).fill('invalid-json')]);
    expect(parsed.diagnostics[3].message).toMatch(/^3 more/);
    expect(saved(parsed)).toBe(text);
  });

  test('a misnamed file and a missing answer are reported', () => {
    const files = { 'questions.jsonl': line({ status: 'answered' }), 'answers.jsonl': '', 'answer.jsonl': '' };
    expect(new Tracker(files).codes).toEqual(['unknown-file', 'missing-answer']);
  });

  test('a log entry that another tool wrote again is one entry, and a different one under its ID is kept', () => {
    const entry = { id: 'e1', type: 'log', action: 'voted', at: hour(1), actor: null, reason: 'Liked.' };
    const reordered = Object.fromEntries(Object.entries(entry).reverse());
    const withSecond = (second) => new Tracker({ 'log.jsonl': `${JSON.stringify(entry)}\n${JSON.stringify(second)}` });
    expect(withSecond(reordered).codes).toEqual([]);
    const clash = withSecond({ ...entry, reason: 'Disliked.' });
    expect(clash.codes).toEqual(['duplicate-id']);
    expect(model.serializeStore(clash.store)['log.jsonl']).toMatch(/Liked.*Disliked/s);
  });

  test('two records under one ID are reported, and both survive', () => {
    const tracker = load(`${line()}\n${line({ title: 'Other?', created_at: hour(2), updated_at: hour(2) })}\n`);
    expect(tracker.diagnostics).toMatchObject([{ code: 'duplicate-id', related: [{ range: { start: { line: 2 } } }] }]);
    tracker.run('deleteQuestion', { id });
    for (const again of [tracker.branch(), load(saved(tracker))]) {
      expect(again.codes).toEqual(['duplicate-id']);
      expect(saved(again)).toContain('Which cache?');
    }
  });
});

describe('the frozen sample of version 1', () => {
  const read = (name) => readFileSync(new URL(`../../fixtures/store/version-1/${name}`, import.meta.url), 'utf8');
  const open = () => new Tracker(Object.fromEntries(model.storeFiles.map((name) => [name, read(name)])), 100);

  test('loads as it did when it was written', () => {
    const { store, diagnostics } = open();
    expect(diagnostics).toEqual([]);
    expect(model.listQuestions(store).map((found) => model.showQuestion(store, found.id).value)).toEqual(
      JSON.parse(read('expected.json')),
    );
  });

  test('goes on from its baselines', () => {
    const tracker = open();
    const observe = (content) =>
      tracker.run('observeEntity', { id: 'task-export', kind: 'task', content }).stale.length;
    expect([observe('Export invoices as CSV or TSV.'), observe('Send a weekly digest by mail.')]).toEqual([0, 1]);
  });
});

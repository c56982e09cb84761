import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addQuestion,
  applyEdits,
  editQuestion,
  integrateAnswer,
  removeQuestion,
  resolveMarker,
  serializeQuestions,
  validateDocument,
} from '../../src/index.js';
import { checkEdit, checkFrame } from '../fuzz/edit-invariants.js';
import { checkDocument } from '../fuzz/invariants.js';
import { awkwardLine, awkwardText, unescaped } from './awkward.js';
import { crlf, read, SIGNED, TWO, unwrap, valuesOf } from './samples.js';
import { STYLES } from './styles.js';

const numRuns = Number(process.env.RUNS ?? 100);
const fields = {
  title: awkwardLine,
  askedBy: awkwardLine,
  date: fc.constantFrom('2026-01-31', '2028-02-29'),
  question: awkwardText,
  answer: awkwardText,
  targets: fc.array(awkwardLine, { minLength: 1, maxLength: 3 }),
  extraFields: fc.array(fc.record({ label: fc.constantFrom('Owner', 'Decision'), value: awkwardText }), {
    maxLength: 2,
  }),
};
const isPlaceholder = (result) => result.error?.message.includes('is a placeholder');

test('no string makes the reader throw or a range stray', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(awkwardText).map((parts) => parts.join('\n')),
  );
  fc.assert(fc.property(text, checkDocument), { seed: 1, numRuns });
});

test('fixing and migrating a damaged document keep every value, and a second run changes nothing', () => {
  const swap = (index) => (lines) => lines.toSpliced(index, 2, lines[index + 1], lines[index]);
  const line = fc.integer({ min: 20, max: 56 });
  const damage = fc.oneof(
    line.map(swap),
    line.map((index) => (lines) => lines.toSpliced(index, 1)),
    fc.tuple(line, awkwardLine).map(
      ([index, text]) =>
        (lines) =>
          lines.toSpliced(index, 0, text),
    ),
    fc
      .constantFrom(
        [/Status/, 'status'],
        [/:\*\*/, '**:'],
        [/Open {2}/, 'OPEN'],
        [/####/, '###'],
        [/-04-07/, '/4/7'],
        [/^- /, ''],
        [/\*\*/g, ''],
      )
      .map(
        ([from, to]) =>
          (lines) =>
            lines.map((text) => text?.replace(from, to)),
      ),
  );
  fc.assert(
    fc.property(fc.array(damage, { maxLength: 5 }), (changes) =>
      checkDocument(changes.reduce((lines, change) => change(lines), TWO.split('\n')).join('\n')),
    ),
    { seed: 2, numRuns },
  );
});

test('serialized questions read back, escapes aside, and serialize to the same text', () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ ...fields, status: fc.constantFrom('Open', 'Deferred') }), { maxLength: 3 }),
      (given) => {
        const questions = given.map((question, index) => ({ ...question, id: `Q-00${index + 1}` }));
        const result = serializeQuestions(questions);
        fc.pre(!isPlaceholder(result));
        const found = valuesOf(unwrap(result));
        expect(found.map((question) => JSON.parse(unescaped(question)))).toEqual(JSON.parse(unescaped(questions)));
        expect(unwrap(serializeQuestions(found))).toBe(result.value);
      },
    ),
    { seed: 3, numRuns },
  );
});

test('after each of many edits the value reads back, all else is unchanged, and no error appears', () => {
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ kind: fc.constant('edit'), at: fc.nat(), patch: fc.record(fields, { requiredKeys: [] }) }),
    },
    fc.record({ kind: fc.constant('add'), patch: fc.record(fields) }),
    fc.record({ kind: fc.constant('remove'), at: fc.nat() }),
  );
  const start = fc.constantFrom(
    TWO,
    crlf(TWO),
    `\uFEFF${TWO}`,
    TWO.replace(/ {2}$/gm, '\\'),
    TWO.replaceAll('\n\n', '\n'),
    TWO.replace(/\*\* {2}\n(?=\w)/g, '** '),
  );
  const outside = (text) => [
    text.slice(0, text.indexOf('### Open Questions')),
    text.slice(text.lastIndexOf('## 5. Sign-off')),
  ];
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 5 }), (first, steps) => {
      let source = first;
      for (const { kind, at = 0, patch } of steps) {
        const before = valuesOf(source);
        if (kind !== 'add' && before.length === 0) continue;
        const index = kind === 'add' ? before.length : at % before.length;
        const id = before[index]?.id;
        const result = {
          add: () => addQuestion(source, patch),
          edit: () => editQuestion(source, id, patch),
          remove: () => removeQuestion(source, id, { force: true }),
        }[kind]();
        if (isPlaceholder(result)) continue;
        const { text, edits } = unwrap(result);
        const after = valuesOf(text);
        const [changed] = kind === 'remove' ? [] : after.splice(index, 1);
        expect(after).toEqual(before.toSpliced(index, 1));
        if (changed) {
          expect(JSON.parse(unescaped(changed))).toMatchObject(JSON.parse(unescaped({ ...before[index], ...patch })));
        }
        expect([applyEdits(source, edits), outside(text)]).toEqual([text, outside(first)]);
        expect(text).not.toMatch(first.includes('\r') ? /(?<!\r)\n|\r(?!\n)/ : /\r/);
        expect(validateDocument(text).filter(({ severity }) => severity === 'error')).toEqual([]);
        source = text;
      }
    }),
    { seed: 4, numRuns },
  );
});

test.each(Object.entries(STYLES))('edits of %s read back and leave the rest alone', (_, style) => {
  // Outside the canonical form, a value that is nothing but punctuation reads as none.
  const [title, text] = [awkwardLine, awkwardText].map((awkward) => awkward.map((each) => `${each} word`));
  const shared = { askedBy: title, date: fields.date, question: text, answer: text };
  const values = {
    ...shared,
    targets: fc.array(title, { minLength: 1, maxLength: 2 }),
    owner: title,
    priority: fc.constantFrom(1, 3),
  };
  const status = fc.constantFrom('Open', 'Resolved', 'Deferred');
  const some = (record, requiredKeys = []) =>
    fc
      .tuple(fc.record(record), fc.subarray(Object.keys(record), { maxLength: 3 }))
      .map(([all, names]) => Object.fromEntries([...requiredKeys, ...names].map((name) => [name, all[name]])));
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({
        kind: fc.constant('edit'),
        at: fc.nat(),
        patch: some({ ...values, status }),
        quotes: fc.boolean(),
      }),
    },
    fc.record({ kind: fc.constant('edit'), at: fc.nat(), patch: fc.record({ status }) }),
    fc.record({ kind: fc.constant('add'), patch: some({ ...values, title }, ['question']) }),
    fc.record({ kind: fc.constant('remove'), at: fc.nat() }),
  );
  const refusals = [];
  let made = 0;
  fc.assert(
    fc.property(fc.constantFrom(style, crlf(style)), fc.array(step, { minLength: 1, maxLength: 4 }), (first, steps) => {
      let source = first;
      for (const each of steps) {
        const result = checkEdit(source, each);
        if (result?.ok === false && !['invalid-input', 'invalid-transition'].includes(result.error.code))
          refusals.push(JSON.stringify([result.error.message, each, source]));
        if (!result?.ok) continue;
        made++;
        source = result.value.text;
        checkFrame(first, source);
        expect(source.replaceAll('\r', '')).toMatch(/^# Library\n\n## Lending\n\nMembers.*\n## Sign-off\n\nNot yet/s);
      }
    }),
    { seed: 6, numRuns: Math.ceil(numRuns / 8) },
  );
  // The awkward values are mostly Markdown's own marks, of which a cell or an item cannot hold every mix.
  expect(refusals.length, refusals.slice(0, 6).join('\n')).toBeLessThan(made * 0.08);
});

test('any wording is integrated, and changes no question but in its status', () => {
  fc.assert(
    fc.property(awkwardText, awkwardLine, (content, author) => {
      const { text } = unwrap(integrateAnswer(TWO, 'Q-002', { ...SIGNED, content, author }));
      expect(valuesOf(text)).toEqual(valuesOf(TWO).with(1, { ...valuesOf(TWO)[1], status: 'Resolved' }));
      expect(
        validateDocument(text).filter(({ code }) => !['unknown-reference', 'stray-content'].includes(code)),
      ).toEqual([]);
      expect(read(text)).toHaveLength(2);
    }),
    { seed: 5, numRuns },
  );
});

test.each(Object.entries(STYLES))('any Markdown is integrated into %s or refused, and no word is lost', (_, style) => {
  const wording = fc.oneof(
    awkwardText,
    fc.record({ markdown: awkwardText }),
    fc.record({ markdown: awkwardText, replaces: fc.constant('Members borrow') }),
  );
  const id = read(style).findLast(({ status }) => status === 'Open').range.start;
  const answered = unwrap(editQuestion(style, id, { answer: 'No.' })).text;
  fc.assert(
    fc.property(wording, awkwardText, (first, second) => {
      const integration = { ...SIGNED, targets: ['Lending'], content: { Lending: first } };
      const result = integrateAnswer(answered, id, integration);
      if (!result.ok) return void expect([typeof first, result.error.code]).toEqual(['object', 'unsafe-edit']);
      const { text } = result.value;
      const said = (source) => read(source).map(({ question, answer }) => question + answer);
      expect(said(text).sort()).toEqual(said(answered).sort());
      expect(text).toMatch(first.replaces ? /\[books\]\./ : /Members borrow \[books\]\./);
      expect(text).toMatch(/\(Answer to .*\n## Open Questions\n/s);
      if (typeof first !== 'string') return;
      const place = (source) => read(source).find(({ answer }) => answer === 'No.').range.start;
      const reopened = unwrap(editQuestion(text, place(text), { status: 'Open' })).text;
      const again = { ...integration, content: second, supersede: first };
      const lending = unwrap(integrateAnswer(reopened, place(reopened), again)).text.split('\n## Open Questions\n')[0];
      expect(lending.match(/^\*Source: Owner/gm)).toHaveLength(1);
      expect(lending).toContain('Members borrow [books].');
    }),
    { seed: 7, numRuns: Math.ceil(numRuns / 16) },
  );
});

test('any answer to a marker is put in its place and logged', () => {
  const places = ['A loan lasts @.', '- @', '| a |\n|---|\n| @ |'].map(
    (text) => `# Loans\n\n## Rules\n\n${text.replace('@', '[NEEDS CLARIFICATION: How long?]')}\n\nEnd.\n`,
  );
  fc.assert(
    fc.property(fc.constantFrom(...places), awkwardLine, (source, line) => {
      const answer = `${line} word`.trim();
      const { text } = unwrap(resolveMarker(source, read(source)[0].range.start, { answer, date: '2026-04-09' }));
      expect(read(text)).toMatchObject([{ status: 'Resolved', question: 'How long?', date: '2026-04-09' }]);
      expect(text).toMatch(/word\n\n## Rules\n\n.*word.*\n\nEnd\.\n$/s);
    }),
    { seed: 8, numRuns },
  );
});

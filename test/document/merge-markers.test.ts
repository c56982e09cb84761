import { expect, test } from 'vitest';
import { editQuestion, mergeDocuments, validateDocument } from '../../src/index.js';
import { table, under } from './merge-cases.js';
import { ask, cut, plan } from './samples.js';

const answers = ['Maybe.', 'No.', 'Yes.'].map((answer) => under(`- Q-1: Fees?\n  - Answer: ${answer}`));
const foundIn = (text: string) =>
  validateDocument(text).flatMap(({ code, range }) => (code === 'merge-conflict' ? cut(text, range) : []));

test('a conflict has the labels as they are given, and the base in the diff3 style', () => {
  const labels = { base: 'a1b2c3 ($&)', ours: 'HEAD', theirs: 'topic/<b>' };
  const marked = `<<<<<<< HEAD\n  - Answer: No.\n||||||| a1b2c3 ($&)\n  - Answer: Maybe.\n=======\n  - Answer: Yes.\n>>>>>>> topic/<b>`;
  const { text, conflicts } = mergeDocuments(...answers, { labels, conflictStyle: 'diff3' });
  expect([text, cut(text, conflicts[0].range)]).toEqual([under(`- Q-1: Fees?\n${marked}`), marked]);
});

test('the base of a question that one side removed is shown', () => {
  const texts = ['- Fees?\n- Loans?', '- Fees?', '- Fees?\n- Loans? → No.'].map(under);
  expect(mergeDocuments(...texts, { conflictStyle: 'diff3', labels: { ours: 'main' } }).text).toBe(
    under('- Fees?\n<<<<<<< main\n||||||| base\n- Loans?\n=======\n- Loans? → No.\n>>>>>>> theirs'),
  );
});

test('documents over a limit come back with the labels and the base', () => {
  const { text, conflicts } = mergeDocuments('a\n', 'b\n', 'c\n', {
    maxLength: 1,
    conflictStyle: 'diff3',
    labels: { theirs: 'topic' },
  });
  expect(text).toBe('<<<<<<< ours\nb\n||||||| base\na\n=======\nc\n>>>>>>> topic\n');
  expect(cut(text, conflicts[0].range)).toBe(text.trim());
});

test.each([
  [{ labels: { ours: 'a\nb' } }, /options\.labels\.ours must be one line of text that is not blank/],
  [{ labels: { theirs: ' ' } }, /options\.labels\.theirs must be one line/],
  [{ labels: { base: 7 } }, /options\.labels\.base must be one line/],
  [{ labels: { mine: 'a' } }, /Unknown option "mine" in options\.labels/],
  [{ labels: ['a', 'b', 'c'] }, /options\.labels must be an object/],
  [{ conflictStyle: 'union' }, /options\.conflictStyle must be one of merge, diff3, zdiff3/],
])('%j is a TypeError that names the option', (options, message) => {
  expect(() => mergeDocuments('', '', '', options)).toThrow(TypeError);
  expect(() => mergeDocuments('', '', '', options)).toThrow(message);
});

const CONFLICTING = {
  list: answers,
  canonical: ['', 'CSV.', 'PDF.'].map((answer) => plan(ask({ answer }))),
  table: ['Desk', 'Ann', 'Bo'].map((owner) => under(table(`| Q-1 | Fees? | ${owner} | Open |`))),
  'first line': ['a', 'b', 'c'].map((text) => `\uFEFF${text}\r\n`),
  'front matter': ['a', 'b', 'c'].map((text) => `---\ntitle: ${text}\n---\n\nText.\n`),
  'HTML block': ['a', 'b', 'c'].map((text) => `<details>\n<summary>${text}</summary>\n</details>\n`),
  quote: ['a', 'b', 'c'].map((text) => `> So\n> ${text}\n\nText.\n`),
};

test.each(Object.entries(CONFLICTING))('the linter finds markers of any length in a %s', (_, texts) => {
  for (const markerSize of [1, 2, 3, 6, 7, 8, 1000]) {
    for (const conflictStyle of ['merge', 'diff3']) {
      const { text, conflicts } = mergeDocuments(...texts, { markerSize, conflictStyle });
      const starts = validateDocument(text).flatMap(({ code, range }) =>
        code === 'merge-conflict' ? range.start.line : [],
      );
      expect(starts, text).toEqual([conflicts[0].range.start.line]);
    }
  }
});

test('a question with short markers in it is not edited', () => {
  const { text } = mergeDocuments(...CONFLICTING.canonical, { markerSize: 3 });
  expect(editQuestion(text, 'Q-001', { answer: 'XML.' }, { force: true }).error?.message).toMatch(/merge conflict/);
});

test('short markers count only as a whole conflict, and not in an example', () => {
  for (const text of [
    '<<< back\n\nTitle\n===\n',
    '<< a\n===\n>> b\n',
    '< 5 is low\n\n> 9 is high\n',
    '```\n<<< a\n===\n>>> b\n```\n',
  ]) {
    expect(foundIn(text)).toEqual([]);
  }
});

// What must hold for an edit that succeeds, in any form. The fuzzer and the property tests share these.
import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { addQuestion, applyEdits, editQuestion, parseDocument, removeQuestion } from '../../src/index.js';
import { checkWords } from './word-count.js';

const markdown = new MarkdownIt({ html: true });
const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const lettersOf = (value: unknown) =>
  wordsOf(
    [value]
      .flat()
      .join(' ')
      .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
      .replaceAll('<br>', ' '),
  ).join('');
const ownQuestions = (text: string) => parseDocument(text).questions.filter(({ layout }) => layout !== 'marker');
const said = ({ id, status, question, answer }) => JSON.stringify([id, status, question, answer]);

/** What another Markdown parser sees of the parts that no edit may change. */
function frameOf(text: string) {
  const found: { references?: object } = {};
  const tokens = markdown.parse(text.replace(/^\uFEFF/, ''), found);
  return { links: found.references ?? {}, columns: tokens.filter(({ type }) => type === 'th_open').length };
}

export interface Step {
  kind: 'add' | 'edit' | 'remove';
  /** Which question, counted round and round. */
  at?: number;
  patch?: Record<string, unknown>;
  /** Whether the caller quotes the old values, and so replaces them whole. */
  quotes?: boolean;
}

/** Makes an edit and checks it. Gives its result, or `undefined` if there was no question to edit. */
export function checkEdit(source: string, { kind, at = 0, patch = {}, quotes = false }: Step) {
  const before = ownQuestions(source);
  const target = kind === 'add' ? undefined : before[at % before.length];
  if (kind !== 'add' && target === undefined) return undefined;
  const place = { offset: target?.range.start.offset };
  const result = {
    add: () => addQuestion(source, patch),
    edit: () => editQuestion(source, place, patch, { force: true, expect: quotes ? target : undefined }),
    remove: () => removeQuestion(source, place, { force: true }),
  }[kind]();
  if (!result.ok) return result;
  const { text, edits } = result.value;
  assert.equal(applyEdits(source, edits), text);
  const isInside = ({ range }) => range.start.offset >= place.offset && range.end.offset <= target.range.end.offset;

  const others = before.filter((each) => each !== target && !(kind === 'remove' && isInside(each))).map(said);
  const changed = ownQuestions(text).filter((each) => {
    const index = others.indexOf(said(each));
    if (index !== -1) others.splice(index, 1);
    return index === -1;
  });
  assert.deepEqual(others, [], 'an edit changed another question');
  assert.equal(changed.length, kind === 'remove' ? 0 : 1, 'an edit made or lost a question');
  for (const [name, value] of Object.entries(kind === 'remove' ? {} : patch)) {
    const [found, wanted] = [changed[0][name], value].map(lettersOf);
    // What was only inferred to be part of a value stays after it, and so do the notes of a placeholder in a cell.
    const mayGoOn =
      kind === 'edit' && (!quotes || (name === 'answer' && target.layout === 'row' && target.answer === ''));
    assert.equal(mayGoOn ? found.slice(0, wanted.length) : found, wanted, `the ${name} does not read back`);
  }
  if (kind === 'edit' && patch.status === undefined)
    assert.equal(changed[0].status, target.status, 'the status changed');

  const replaced = kind === 'edit' ? Object.keys(patch).filter((name) => name !== 'status') : [];
  // A priority reads as a number, whatever word its field has.
  const old = replaced.map((name) => (name === 'priority' ? 'critical high medium low lowest' : target[name]));
  if (kind !== 'remove') checkWords(source, text, old, 'an edit');
  return result;
}

/** What also holds where the document was well formed. */
export function checkFrame(source: string, text: string): void {
  assert.deepEqual(frameOf(text), frameOf(source), 'a link or a column changed');
  assert.doesNotMatch(text, source.includes('\r') ? /(?<!\r)\n|\r(?!\n)/ : /\r/, 'the line endings are mixed');
}

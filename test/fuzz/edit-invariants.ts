// What must hold for an edit that succeeds, in any form. The fuzzer and the property tests share these.
import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { addQuestion, applyEdits, editQuestion, parseDocument, removeQuestion } from '../../src/index.js';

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
}

/** Makes an edit and checks it. Gives its result, or `undefined` if there was no question to edit. */
export function checkEdit(source: string, { kind, at = 0, patch = {} }: Step) {
  const before = ownQuestions(source);
  const target = kind === 'add' ? undefined : before[at % before.length];
  if (kind !== 'add' && target === undefined) return undefined;
  const place = { offset: target?.range.start.offset };
  const result = {
    add: () => addQuestion(source, patch),
    edit: () => editQuestion(source, place, patch, { force: true }),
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
  const ownText = target && source.slice(target.range.start.offset, target.range.end.offset);
  // A cell keeps the comments of its placeholder as notes after the answer.
  const hasNotes = target?.layout === 'row' && target.answer === '' && ownText.includes('<!--');
  for (const [name, value] of Object.entries(kind === 'remove' ? {} : patch)) {
    const [found, wanted] = [changed[0][name], value].map(lettersOf);
    const own = name === 'answer' && hasNotes ? found.slice(0, wanted.length) : found;
    assert.equal(own, wanted, `the ${name} does not read back`);
  }
  if (kind === 'edit' && patch.status === undefined)
    assert.equal(changed[0].status, target.status, 'the status changed');

  // The fuzzer plants this word as someone's text.
  const count = (each: string) => each.split('keepsake').length - 1;
  const replaced = kind === 'edit' ? Object.keys(patch).map((name) => String(target[name])) : [];
  // The word may have been planted as the status, its own or that of its row in an index, which is then not understood.
  const isIndexed = target?.layout === 'heading' && source.includes(`| ${target.id} |`);
  const asStatus = patch.status !== undefined && (target?.status === null || isIndexed) ? 1 : 0;
  const mayGo = kind === 'remove' ? count(source) : count(replaced.join(' ')) + asStatus;
  assert.ok(count(text) >= count(source) - mayGo, 'an edit lost a word');
  return result;
}

/** What also holds where the document was well formed. */
export function checkFrame(source: string, text: string): void {
  assert.deepEqual(frameOf(text), frameOf(source), 'a link or a column changed');
  assert.doesNotMatch(text, source.includes('\r') ? /(?<!\r)\n|\r(?!\n)/ : /\r/, 'the line endings are mixed');
}

// What must hold for any input at all. The fuzzer and the property tests share these.
import assert from 'node:assert/strict';
import {
  applyEdits,
  compareRevisions,
  findStaleAnswers,
  fixDocument,
  migrateDocument,
  parseDocument,
  planIntegration,
  validateDocument,
} from '../../src/index.js';
import { createQuestion, listQuestions, parseStore, serializeStore } from '../../src/model/index.js';
import { addUserResponse, appendAgentResponse, fixQFile, parseQFile, validateQFile } from '../../src/qfile/index.js';
import { checkEdit } from './edit-invariants.js';
import { checkMerge } from './merge-invariants.js';
import { checkWords } from './word-count.js';

const valuesOf = (source: string) =>
  parseDocument(source).questions.map(({ range, layout, statusSource, ...values }) => values);
const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export function checkRanges(source: string, things: readonly { range }[]): void {
  for (const { range } of things) {
    assert.ok(
      range.start.offset >= 0 && range.start.offset <= range.end.offset && range.end.offset <= source.length,
      'a range is out of bounds',
    );
    assert.equal(
      range.start.line,
      source.slice(0, range.start.offset).split(/\r\n?|\n/).length,
      'a line does not fit its offset',
    );
  }
}

/** A fix and a migration spell the name of a month as a number, and mend a label that has a typo. */
const respelt = (source: string) => [
  source.match(/\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*/giu),
  validateDocument(source, { maxFindings: Infinity })
    .filter(({ code }) => code === 'label-spelling')
    .map(({ range }) => source.slice(range.start.offset, range.end.offset).replace('keepsake', '')),
];

function checkFixes(source: string): void {
  const values = valuesOf(source);
  const { text, edits } = fixDocument(source);
  assert.deepEqual(valuesOf(text), values, 'fixing changed a value');
  assert.equal(applyEdits(source, edits), text);
  checkWords(source, text, respelt(source), 'fixing');
  assert.equal(fixDocument(text).text, text, 'fixing again changed something');
}

function checkMigration(source: string): void {
  const options = { askedBy: 'Unknown', date: '2026-01-01' };
  const result = migrateDocument(source, options);
  if (!result.ok) return;
  const { text, edits } = result.value;
  assert.equal(applyEdits(source, edits), text);
  assert.deepEqual(
    migrateDocument(text, options),
    { ok: true, value: { text, edits: [] } },
    'migrating again changed something',
  );
  const said = (each: string) =>
    valuesOf(each)
      .map(({ status, question, answer }) => `${status} ${wordsOf(`${question} ${answer}`.replace(/<\/?b>/g, '**'))}`)
      .sort();
  assert.deepEqual(said(text), said(source), 'migrating changed a value');
  checkWords(source, text, respelt(source), 'migrating');
}

export function checkDocument(source: string): void {
  const document = parseDocument(source);
  const { questions, outline } = document;
  checkRanges(source, [...questions, ...outline, ...validateDocument(document)]);
  const outer = questions.filter(({ layout }) => layout !== 'marker');
  for (const [index, { range, layout }] of outer.entries()) {
    const { end } = outer[index - 1]?.range ?? { end: { offset: 0 } };
    const isNested = layout === 'item' && range.end.offset <= end.offset;
    assert.ok(range.start.offset >= end.offset || isNested, 'questions overlap');
  }
  assert.deepEqual(compareRevisions(document, document).changes, []);
  assert.deepEqual(findStaleAnswers(document, document), []);
  planIntegration(document);
  checkFixes(source);
  checkMigration(source);
  const at = source.length;
  const status = ['Open', 'Resolved', 'Deferred'][at % 3];
  const answered = checkEdit(source, { kind: 'edit', at, patch: { answer: 'A new answer.' } });
  checkEdit(source, {
    kind: 'edit',
    at,
    patch: { answer: 'A new answer.', status, owner: 'Legal' },
    quotes: at % 2 === 0,
  });
  const added = checkEdit(source, { kind: 'add', patch: { question: 'Is this one new?' } });
  const removed = checkEdit(source, { kind: 'remove', at });
  if (answered?.ok) {
    for (const other of [added, removed]) if (other?.ok) checkMerge(source, other.value.text, answered.value.text);
  }
}

export function checkQFile(source: string): void {
  const { threads } = parseQFile(source);
  checkRanges(source, [...threads, ...threads.flatMap(({ turns }) => turns), ...validateQFile(source)]);
  // An edit may join turns that are pending, so the texts are compared as one.
  const said = (text: string) =>
    parseQFile(text)
      .threads.flatMap(({ question, turns }) => [question, ...turns.map((turn) => turn.text)])
      .filter(Boolean);
  const text = 'New </text> words';
  for (const result of [addUserResponse(source, { text }), appendAgentResponse(source, { agent: 'bot', text })]) {
    if (result.ok) {
      assert.equal(
        said(result.value.text).join('\n\n'),
        [...said(source), text].join('\n\n'),
        'an edit changed a turn',
      );
    }
  }

  for (const options of [{}, { path: 'Awaiting/Q12_a.md' }, { path: 'Resolved/Q12_a.md' }]) {
    const { text, edits, fixed, remaining } = fixQFile(source, options);
    assert.equal(applyEdits(source, edits), text);
    checkRanges(source, fixed);
    assert.deepEqual(remaining, validateQFile(text, options));
    assert.equal(fixed.length === 0, text === source, 'a fix and its report disagree');
    assert.equal(fixQFile(text, options).text, text, 'fixing again changed something');
    // Only a header, or what was meant as a closing tag, may go.
    const left = new Set(wordsOf(text));
    const words = wordsOf(source.replace(/\*\*(?:resolved|deferred)\*\*|[</][^<>\r\n]*>?/gi, ' '));
    assert.deepEqual(
      words.filter((word) => !left.has(word)),
      [],
      'fixing lost a word',
    );
    assert.equal(text.split('keepsake').length, source.split('keepsake').length, 'fixing lost or copied a word');
  }
}

export function checkStore(files: Record<string, string>): void {
  const { store, diagnostics } = parseStore(files);
  for (const diagnostic of diagnostics) checkRanges(files[diagnostic.file] ?? '', [diagnostic]);
  const saved = serializeStore(store);
  assert.deepEqual(listQuestions(parseStore(saved).store), listQuestions(store), 'saving changed a question');
  const added = createQuestion(store, { title: 'New' }, { now: '2030-01-01T00:00:00Z' });
  assert.equal(added.ok && listQuestions(added.value.store).length, listQuestions(store).length + 1);
}

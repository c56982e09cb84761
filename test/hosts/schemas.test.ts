import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import * as entry from '../../src/hosts/schemas/index.js';
import * as documents from '../../src/index.js';
import { parseStore } from '../../src/model/index.js';
import { parseQFile, validateQFile } from '../../src/qfile/index.js';
import { ask, plan, read, SIGNED, TWO } from '../document/samples.js';
import { fixtures } from '../fixtures.js';
import { Tracker } from '../model/tracker.js';

const schemas = { ...entry };
const sent = (value) => JSON.parse(JSON.stringify(value));
const samples = [...fixtures('documents'), ...fixtures('rules')].map(({ text }) => text);
const texts = [...samples, plan(ask({ status: 'Banana' }))];
const REOPENED = '<question_bot number=X>\nWhy?\n</question_bot>\n\n<user_response>\nSo.\n</user_response>\n';
const threads = [...fixtures('qfile').map(({ text }) => text), REOPENED];

function overridden() {
  const ours = new Tracker();
  const id = ours.ask('Which?');
  const theirs = ours.branch(20);
  ours.run('updateQuestion', { id, title: 'Which store?' });
  theirs.run('updateQuestion', { id, title: 'Which queue?' });
  const union = Object.entries(ours.files).map(([name, text]) => [name, text + theirs.files[name]]);
  return parseStore(Object.fromEntries(union)).diagnostics;
}

const findings = [
  ...texts.flatMap((text) => documents.validateDocument(text)),
  ...threads.flatMap((text) => validateQFile(text)),
  ...overridden(),
];

test.each([
  ['openQuestionSchema', texts.flatMap((text) => read(text)), ['"layout":"paragraph"', '"status":null']],
  ['threadSchema', threads.flatMap((text) => parseQFile(text).threads), ['"afterClose"', '"number":null']],
  ['diagnosticSchema', findings, ['"related"', '"fix"', '"file"', '"overridden"']],
])('%s gives real results back whole, also by way of JSON', (name, results, covered) => {
  for (const part of covered) expect(JSON.stringify(results)).toContain(part);
  const schema = z.array(schemas[name]);
  expect(schema.parse(results)).toStrictEqual(results);
  expect(schema.parse(sent(results))).toStrictEqual(results);
  expect(schema.safeParse([{ ...results[0], range: { start: 0, end: 1 } }]).success).toBe(false);
});

describe('an input that a schema passes is one that its edit takes', () => {
  const ASKED = { title: 'Fees', question: 'Are there fees?', askedBy: 'Ada', date: '2026-04-02', targets: ['1'] };
  const MARKED = 'A loan lasts [NEEDS CLARIFICATION: how long?].\n';
  const content = { [read(TWO)[1].targets[0]]: { markdown: '- Three weeks.' } };
  const { addQuestion, editQuestion, editQuestions, integrateAnswer, integrateAnswers } = documents;

  test.each([
    ['newOpenQuestionSchema', { ...ASKED, owner: 'Bo', due: null }, (input) => addQuestion(TWO, input)],
    ['shortQuestionSchema', { question: 'Fees?' }, (input) => addQuestion('## Open Questions\n\n- Why?\n', input)],
    ['openQuestionPatchSchema', { answer: 'Yes.', priority: 1 }, (input) => editQuestion(TWO, 'Q-001', input)],
    [
      'questionEditSchema',
      { id: { offset: TWO.indexOf('Q-001') }, patch: { status: 'Deferred' }, expect: { status: 'Open' } },
      (input) => editQuestions(TWO, [input]),
    ],
    ['integrationSchema', { ...SIGNED, content, locked: [] }, (input) => integrateAnswer(TWO, 'Q-002', input)],
    ['integrationRequestSchema', { id: 'Q-002', content }, (input) => integrateAnswers(TWO, [input], SIGNED)],
    ['integrationTermsSchema', { ...SIGNED, force: true }, (input) => integrateAnswers(TWO, ['Q-002'], input)],
    ['revisionSchema', { ...SIGNED, changes: 'Reworded.' }, (input) => documents.logRevision(plan(ask()), input)],
    [
      'clarificationSchema',
      { answer: 'three weeks', date: '2026-04-02' },
      (input) => documents.resolveMarker(MARKED, { offset: 20 }, input),
    ],
  ])('%s', (name, input, edit) => {
    const parsed = schemas[name].parse(sent(input));
    expect(parsed).toStrictEqual(input);
    expect(edit(parsed)).toMatchObject({ ok: true });
    expect(schemas[name].safeParse({ ...input, titel: 'Fees' }).success).toBe(false);
  });
});

test.each([
  ['newOpenQuestionSchema', { question: 'Fees?' }],
  ['openQuestionPatchSchema', { status: 'Closed' }],
  ['revisionSchema', { date: '2026-02-30', author: 'Ada', changes: 'None.' }],
  ['questionRefSchema', { offset: -1 }],
  ['integrationRequestSchema', { offset: 3, content: 'Without an id.' }],
])('%s refuses %j', (name, input) => {
  expect(schemas[name].safeParse(input).success).toBe(false);
});

test.each(Object.entries(schemas))('%s can be written as JSON Schema', (_, schema) => {
  expect(JSON.stringify(z.toJSONSchema(schema))).toContain('"properties"');
});

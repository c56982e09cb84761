import { expect, test } from 'vitest';
import {
  addQuestion,
  editQuestion,
  editQuestions,
  fixDocument,
  integrateAnswer,
  integrateAnswers,
  migrateDocument,
  serializeQuestions,
} from '../../src/index.js';
import { addUserResponse, createQFile } from '../../src/qfile/index.js';

const source = '## 1. Fees\n\n## Open Questions\n\n- Q-001: Are there fees? **Answer:** No\n';
const signed = { date: '2026-03-02', author: 'Desk', targets: ['Fees'] };
const edit = (patch) => editQuestion(source, 'Q-001', patch);
const integrate = (more) => integrateAnswer(source, 'Q-001', { ...signed, ...more });

test.each([
  [edit({ title: 'a\nb' }), 'patch.title must be one line, with no line break, but got "a\\nb".'],
  [
    edit({ title: 7, due: 'May' }),
    'patch.title must be a string, but got 7. patch.due must be a real date, written as YYYY-MM-DD, but got "May".',
  ],
  [integrate({ targets: [] }), 'integration.targets must be a list of at least one section, but got an empty array.'],
  [edit({ targets: ['Fees', ' '] }), 'patch.targets[1] must be text that is not blank, but got "".'],
  [edit({ id: 'Q-002' }), 'patch.id must be left as it is, since only a renumbering changes it, but got "Q-002".'],
  [edit({ priority: 5 }), 'patch.priority must be one of 0, 1, 2, 3, 4, but got 5.'],
  [edit({ extraFields: [null] }), 'patch.extraFields[0] must be an object, but got null.'],
  [
    addQuestion(source, { question: 'Fines?', toString: 1 } as never),
    'question has no field "toString". Leave it out.',
  ],
  [
    integrate({ content: { Fees: { markdown: '' } } }),
    'integration.content.Fees.markdown must be text that is not blank, but got "".',
  ],
  [
    integrate({ supersede: new Map() }),
    'integration.supersede must be text, or an object of texts by target, but got an object.',
  ],
])('a wrong input is refused with its place: %#', (result, message) => {
  expect(result).toMatchObject({ ok: false, error: { code: 'invalid-input', message } });
});

test('a refusal lists five problems at most', () => {
  const result = serializeQuestions(new Array(9).fill(null));
  expect(result.ok ? [] : result.error.message.match(/must be an object/g)).toHaveLength(5);
});

const { targets: _, ...signature } = signed;
const thread = createQFile({ agent: 'a', number: 1, question: 'Why?' }).value;

test.each([
  ['addQuestion', (fault) => addQuestion(source, { question: 'Fines?', ...fault('question') })],
  ['editQuestion', (fault) => edit(fault('answer'))],
  ['editQuestions', (fault) => editQuestions(source, [{ id: 'Q-001', patch: {}, ...fault('force') }])],
  ['integrateAnswer', (fault) => integrate(fault('author'))],
  ['integrateAnswers', (fault) => integrateAnswers(source, [{ id: 'Q-001', ...fault('content') }], signature)],
  ['createQFile', (fault) => createQFile({ agent: 'a', number: 1, question: 'Why?', ...fault('question') })],
  ['addUserResponse', (fault) => addUserResponse(thread, { text: 'So.', ...fault('text') })],
])('%s refuses a field of the wrong type, and one that it does not know', (_name, call) => {
  expect(call((name) => ({ [name]: 7 })).error).toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining('but got 7'),
  });
  expect(call(() => ({ colour: 'red' })).error).toMatchObject({
    code: 'invalid-input',
    message: expect.stringContaining('colour'),
  });
});

test.each([fixDocument, migrateDocument])('a wrong option throws in %o', (call) => {
  expect(() => call(source, { date: 'May' })).toThrow('options.date must be a real date');
  expect(() => call(source, { author: 'Ann' })).toThrow('options.author needs options.date');
});

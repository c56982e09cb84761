import { expect, test } from 'vitest';
import { addQuestion, editQuestion, integrateAnswer, serializeQuestions } from '../../src/index.js';

const source = '## 1. Fees\n\n## Open Questions\n\n- Q-001: Are there fees? **Answer:** No\n';
const signed = { date: '2026-03-02', author: 'Desk', targets: ['Fees'] };
const edit = (patch) => editQuestion(source, 'Q-001', patch);
const integrate = (more) => integrateAnswer(source, 'Q-001', { ...signed, ...more });

test.each([
  [edit({ title: 'a\nb' }), 'patch.title must be one line, with no line break.'],
  [
    edit({ title: 7, due: 'May' }),
    'patch.title must be a string. patch.due must be a real date, written as YYYY-MM-DD.',
  ],
  [integrate({ targets: [] }), 'integration.targets must name at least one section.'],
  [edit({ targets: ['Fees', ' '] }), 'patch.targets[1] must not be empty.'],
  [edit({ id: 'Q-002' }), 'patch.id cannot be changed by an edit. Use renumberQuestion.'],
  [edit({ priority: 5 }), 'patch.priority must be a whole number from 0 to 4.'],
  [edit({ extraFields: [null] }), 'patch.extraFields[0] must be an object.'],
  [
    addQuestion(source, { question: 'Fines?', toString: 1 } as never),
    'question has no field "toString". Leave it out.',
  ],
  [integrate({ content: { Fees: { markdown: '' } } }), 'integration.content.Fees.markdown must not be empty.'],
  [integrate({ supersede: new Map() }), 'integration.supersede must be text, or an object of texts by target.'],
])('a wrong input is refused with its place: %#', (result, message) => {
  expect(result).toMatchObject({ ok: false, error: { code: 'invalid-input', message } });
});

test('a refusal lists five problems at most', () => {
  const result = serializeQuestions(new Array(9).fill(null));
  expect(result.ok ? [] : result.error.message.match(/must be an object/g)).toHaveLength(5);
});

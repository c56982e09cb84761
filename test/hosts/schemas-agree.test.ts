import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as schemas from '../../src/hosts/schemas/index.js';
import * as oq from '../../src/index.js';
import { ask, plan } from '../document/samples.js';

const SOURCE = '## Fees\n\nIt is [NEEDS CLARIFICATION: what?].\n\n## Open Questions\n\n- Q-001: Fees? **Answer:** No\n';
/** A patch may repeat what a question has, so this one has every value that says nothing. */
const BLANK = '### Open Questions\n\n#### Q-001:\n\n**Status**: Banana\n\n**Question**:\n\n**Answer**:\n';
const SIGNED = { date: '2026-03-02', author: 'Ann' };
const CANONICAL = { title: 'Fines', askedBy: 'Ann', date: SIGNED.date, targets: ['Fees'] };
const DETAILS = ['answer', 'extraFields', 'owner', 'answeredBy', 'due', 'priority', 'blocking'];
const FIELDS = [...Object.keys(CANONICAL), 'question', ...DETAILS];
const TERMS = ['date', 'author', 'version', 'locked', 'force'];
const WORDING = ['content', 'supersede', 'targets'];

const scalar = fc.constantFrom(
  'Fees',
  'Open',
  '',
  ' ',
  '\u200B',
  'a\nb',
  'a\u2028',
  'a*',
  'a:',
  '2026-03-02',
  '2026-02-30',
  0,
  4,
  5,
  1.5,
  true,
  null,
  undefined,
);
const record = (keys) => fc.dictionary(fc.constantFrom(...keys), scalar, { maxKeys: 3, noNullPrototype: true });
const value = fc.oneof(
  scalar,
  scalar,
  fc.array(fc.oneof(scalar, record(['label', 'value'])), { maxLength: 2 }),
  fc
    .oneof(scalar, record(['markdown', 'replaces']))
    .filter((each) => each !== undefined)
    .map((Fees) => ({ Fees })),
);

/** Whether the checker of arguments refused, and not the document or the meaning of a value. */
const isMalformed = ({ error }) =>
  error?.code === 'invalid-input' && /^\w+\S* (?:must be|has no field|lacks)/.test(error.message);

test.each([
  ['shortQuestionSchema', { question: 'Fines?' }, [...FIELDS, 'id'], (input) => oq.addQuestion(SOURCE, input)],
  [
    'newOpenQuestionSchema',
    { question: 'Fines?', ...CANONICAL },
    FIELDS,
    (input) => oq.addQuestion(plan(ask()), input),
  ],
  ['openQuestionPatchSchema', {}, [...FIELDS, 'status'], (input) => oq.editQuestion(BLANK, 'Q-001', input)],
  ['questionEditSchema', { id: 'Q-001', patch: {} }, ['id', 'force'], (input) => oq.editQuestions(SOURCE, [input])],
  ['integrationSchema', SIGNED, [...TERMS, ...WORDING], (input) => oq.integrateAnswer(SOURCE, 'Q-001', input)],
  ['integrationTermsSchema', SIGNED, TERMS, (input) => oq.integrateAnswers(SOURCE, [], input)],
  [
    'integrationRequestSchema',
    { id: 'Q-001' },
    ['id', ...WORDING],
    (input) => oq.integrateAnswers(SOURCE, [input], SIGNED),
  ],
  [
    'revisionSchema',
    { ...SIGNED, changes: 'More' },
    ['date', 'author', 'version', 'changes'],
    (input) => oq.logRevision(SOURCE, input),
  ],
  [
    'clarificationSchema',
    { answer: 'Low', date: SIGNED.date },
    ['answer', 'date', 'text'],
    (input) => oq.resolveMarker(SOURCE, { offset: 20 }, input),
  ],
])('%s accepts exactly what its function takes', (name, valid, keys, call) => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...keys, 'colour'), value, (key, given) => {
      fc.pre(key !== 'colour' || given !== undefined);
      const input = { ...valid, [key]: given };
      const { success } = { ...schemas }[name].safeParse(input);
      verdicts.add(success);
      expect(success).toBe(!isMalformed(call(input)));
    }),
    { seed: 26, numRuns: 600 },
  );
  expect(verdicts.size).toBe(2);
});

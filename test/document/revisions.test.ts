import { describe, expect, test } from 'vitest';
import { compareRevisions, findStaleAnswers, integrateAnswer } from '../../src/index.js';
import { ask, crlf, plan, SIGNED, TWO, unwrap } from './samples.js';

const FEES = {
  title: 'Fees',
  question: 'What does a card cost?',
  answer: 'Nothing for children, and ten a year for adults.',
};
const HOURS = { id: 'Q-002', title: 'Hours', question: 'When does the hall close?' };
const BEFORE = plan(ask(FEES), ask(HOURS));
const compare = (after, before = BEFORE, options = {}) => {
  const { changes, diagnostics } = compareRevisions(before, after, options);
  return [
    changes.map(({ id, kind }) => `${id} ${kind}`).join(', '),
    diagnostics.map(({ questionId, code }) => `${questionId} ${code}`).join(', '),
  ];
};

test.each([
  ['reformatting', crlf(BEFORE.replace(/^- /gm, '* ').replace(', and ten', ',\nand *ten*')), '', ''],
  ['reordering', plan(ask(HOURS), ask(FEES)), '', ''],
  ['a new question', plan(ask(FEES), ask(HOURS), ask({ id: 'Q-003' })), 'Q-003 added', ''],
  [
    'an answer',
    plan(ask(FEES), ask({ ...HOURS, answer: 'At six.', status: 'Deferred' })),
    'Q-002 answered, Q-002 status',
    '',
  ],
  [
    'a rewording',
    plan(ask(FEES), ask({ ...HOURS, title: 'Closing hours', question: 'At what hour is the hall closed?' })),
    'Q-002 edited',
    '',
  ],
  ['another answer', plan(ask({ ...FEES, answer: 'Five.' }), ask(HOURS)), 'Q-001 edited', ''],
  ['a removal', plan(ask(FEES)), 'Q-002 removed', 'Q-002 question-removed'],
  ['a new ID', plan(ask(FEES), ask({ ...HOURS, id: 'Q-007' })), 'Q-007 edited', 'Q-007 id-changed'],
  [
    'a reused ID',
    plan(ask(FEES), ask({ id: 'Q-002', title: 'Vans', question: 'When does the van leave?' })),
    'Q-002 removed, Q-002 added',
    'Q-002 id-reused',
  ],
  ['an emptied answer', plan(ask({ ...FEES, answer: 'TBD' }), ask(HOURS)), 'Q-001 edited', 'Q-001 answer-lost'],
  [
    'an answer cut short',
    plan(ask({ ...FEES, answer: 'Nothing for chi…' }), ask(HOURS)),
    'Q-001 edited',
    'Q-001 answer-lost',
  ],
  [
    'a damaged copy',
    plan(ask({ ...FEES, answer: 'Nothing' }), ask(FEES), ask(HOURS)),
    'Q-001 added',
    'Q-001 answer-lost',
  ],
  ['a flipped status', BEFORE.replace('** Open', '** Resolved'), 'Q-001 status', 'Q-001 resolved-without-integration'],
  [
    'a status with a changed target',
    BEFORE.replace('** Open', '** Resolved').replace('books.', 'books free.'),
    'Q-001 status',
    '',
  ],
  ['an integration', unwrap(integrateAnswer(BEFORE, 'Q-001', SIGNED)).text, 'Q-001 status', ''],
])('%s', (_, after, changes, errors) => {
  expect(compare(after)).toEqual([changes, errors]);
});

test('dropping a copy is a loss only if its answer is in no other', () => {
  expect(compare(BEFORE, plan(ask(FEES), ask(FEES), ask(HOURS)))[1]).toBe('');
  expect(compare(BEFORE, plan(ask(FEES), ask({ ...FEES, answer: 'Ask Finance.' }), ask(HOURS)))[1]).toBe(
    'Q-001 answer-lost',
  );
});

test('neither the questions nor the history count as a change to their section', () => {
  for (const target of ['Section 4', 'Section 1']) {
    const before = plan(ask({ ...FEES, targets: [target] }));
    const after = before
      .replace('** Open', '** Resolved')
      .replace('Draft |', 'Draft |\n| 0.2 | 2026-04-09 | Owner | Done |');
    expect(compare(after, before)[1]).toBe('Q-001 resolved-without-integration');
  }
});

test('a question without targets needs a source line somewhere', () => {
  const table = (status) => plan(`| ID | Question | Status |\n|---|---|---|\n| Q-001 | Fees? | ${status} |\n\n`);
  expect(compare(table('Resolved'), table('Open'))[1]).toBe('Q-001 resolved-without-integration');
  expect(compare(`${table('Resolved')}(Answer to Q-001)`, table('Open'))[1]).toBe('');
});

test('an error says which revision it is in, and can be accepted', () => {
  expect(compareRevisions(BEFORE, plan(ask(FEES))).diagnostics).toMatchObject([
    { file: 'before', range: { start: { line: 40 } } },
  ]);
  expect(compare(plan(), BEFORE, { accept: { 'Q-002': ['question-removed'] } })[1]).toBe('Q-001 question-removed');
});

describe('stale answers', () => {
  const done = unwrap(integrateAnswer(TWO, 'Q-002', SIGNED)).text;
  const stale = (before, after) =>
    findStaleAnswers(before, after).flatMap(({ changes }) => changes.map(({ target }) => target));

  test.each([
    ['its own integration', TWO, done],
    [
      'its own integration in other words',
      TWO,
      unwrap(integrateAnswer(TWO, 'Q-002', { ...SIGNED, content: `${'Long. '.repeat(50)}\n\nMore.` })).text,
    ],
    ['a light edit', done, done.replace('three weeks', 'four weeks')],
    ['a new number', done, done.replace('## 3.', '## 7.')],
    ['a rewrite under an open question', TWO, TWO.replace('A loan lasts three weeks.', 'Zzz.')],
  ])('%s is no reason', (_, before, after) => {
    expect(stale(before, after)).toEqual([]);
  });

  test('a rewritten target is, with its score', () => {
    const before = plan(ask({ status: 'Resolved', answer: 'Yes.' })).replace('Members can borrow books.', 'aaaaaaaaaa');
    expect(findStaleAnswers(before, before.replace('aaaaaaaaaa', 'aaaabbbbbb'))).toMatchObject([
      { question: { id: 'Q-001' }, changes: [{ score: 0.6, section: { number: '2' } }] },
    ]);
    expect(findStaleAnswers(before, before.replace('aaaaaaaaaa', 'aaaabbbbbb'), { threshold: 0.6 })).toEqual([]);
  });

  test('so is one that was rewritten beside the integration, or is gone', () => {
    expect(stale(TWO, done.replace('A loan lasts three weeks.', 'Zzz.'))).toEqual(['Section 3: Limits']);
    expect(findStaleAnswers(done, done.replace('## 3. Limits and Quotas\n', ''))[0].changes).toContainEqual({
      target: 'Section 3: Limits',
      section: null,
      score: 1,
      min: 1,
      max: 1,
    });
  });
});

describe('questions that target a range of sections', () => {
  const ranged = (bodies: string[], targets: string[]) =>
    `${bodies.map((body, index) => `## ${index + 1}. Part\n\n${body}\n\n`).join('')}## Open Questions\n\n${targets
      .map(
        (target, index) =>
          `- **Q-00${index + 1}:** Why?\n  - Answer: So be it.\n  - Status: Resolved\n  - Targets: ${target}\n`,
      )
      .join('')}`;
  const changed = (before: string, after: string) =>
    findStaleAnswers(before, after).map(({ question, changes }) => [
      question.id,
      ...changes.map(({ target, section }) => `${section?.number} of ${target}`),
    ]);

  test('each hears of the changed sections, apart from those that only gained its own answer', () => {
    const targets = ['Sections 1-3', 'Sections 1-3', 'Sections 1-3 (fees)', 'Sections 3-4'];
    const own = '### Notes\n\nSo be it.\n\n**Source:** Ann (Answer to Q-002)';
    const before = ranged(['One.', 'Two.\n\n### Notes', 'Three.', 'Four.'], targets);
    expect(changed(before, ranged(['Rewritten.', `Two.\n\n${own}`, 'Three.', 'Four.'], targets))).toEqual([
      ['Q-001', '1 of Sections 1-3', '2 of Sections 1-3'],
      ['Q-002', '1 of Sections 1-3'],
      ['Q-003', '1 of Sections 1-3 (fees)', '2 of Sections 1-3 (fees)'],
    ]);
  });

  test('the changes of a range are listed once, however many share it', () => {
    const [before, after] = ['One.', 'Rewritten.'].map((body) => ranged([body, body], ['§1-2', '§1-2']));
    const [first, second] = findStaleAnswers(before, after);
    expect(first.changes).toHaveLength(2);
    expect(second.changes).toBe(first.changes);
  });
});

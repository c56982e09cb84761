import { describe, expect, test } from 'vitest';
import { addQuestion, integrateAnswer, mergeDocuments, parseDocument } from '../../src/index.js';
import { cases, clash, table, under } from './merge-cases.js';
import { ask, crlf, plan, SIGNED, TWO, unwrap } from './samples.js';
import { STYLES } from './styles.js';

describe('additions', () => {
  cases({
    'ours come first': ['- Fees?', '- Fees?\n- Loans?', '- Fees?\n- Cards?', '- Fees?\n- Loans?\n- Cards?'],
    'both replace a placeholder': ['None yet.', '- Loans?', '- Cards?', '- Loans?\n- Cards?'],
    'a numbered list counts on': [
      '1. Fees?',
      '1. Fees?\n2. Loans?',
      '1. Fees?\n2. Cards?',
      '1. Fees?\n2. Loans?\n3. Cards?',
    ],
    'a list of ones stays so': [
      '1. Fees?',
      '1. Fees?\n1. Loans?',
      '1. Fees?\n1. Cards?',
      '1. Fees?\n1. Loans?\n1. Cards?',
    ],
    'both fill an empty table': [
      table(),
      table('| 1 | Loans? | | Open |'),
      table('| 1 | Cards? | | Open |'),
      table('| 1 | Loans? | | Open |', '| 2 | Cards? | | Open |'),
    ],
    'one question added at two places is one': [
      '- Fees?',
      '- Loans?\n- Fees?',
      '- Fees?\n- Loans?',
      '- Loans?\n- Fees?',
    ],
    'one question added twice keeps what each side says of it': [
      table(),
      table('| Q-1 | Loans? | Desk | Open |'),
      table('| Q-1 | Loans? | | Open |'),
      table('| Q-1 | Loans? | Desk | Open |'),
    ],
    'a new question stays above a heading that the other side starts': [
      '- Fees?\n- Loans?',
      '- Loans?\n\n### Resolved\n\n- Fees?',
      '- Fees?\n- Loans?\n- Cards?',
      '- Loans?\n- Cards?\n\n### Resolved\n\n- Fees?',
    ],
    'the label of an answer follows its ID': [
      '**Q1.** Fees?',
      '**Q1.** Fees?\n\n**Q2.** Loans?',
      '**Q1.** Fees?\n\n**Q2.** Cards?\n\n**A2.** Free.',
      '**Q1.** Fees?\n\n**Q2.** Loans?\n\n**Q3.** Cards?\n\n**A3.** Free.',
    ],
  });

  test.each(Object.entries(STYLES))('in %s they come out as if made in turn', (_, base) => {
    const add = (text, question) => unwrap(addQuestion(text, { question })).text;
    const ours = add(base, 'Who waters the plants?');
    expect(mergeDocuments(base, ours, add(base, 'Is there a lift?')).text).toBe(add(ours, 'Is there a lift?'));
  });

  test('only the citations that their side added follow a new ID', () => {
    const [fees, loans] = ['Fees', 'Loans'].map((title) => ask({ id: 'Q-002', title }));
    const cite = (text, id) =>
      text.replace('Pending.', `Pending [${id}](#${id.toLowerCase()}-loans).<a id="${id.toLowerCase()}"></a>`);
    const old = (...questions) => plan(ask(), ...questions).replace('books.', 'books (Q-002).');
    expect(mergeDocuments(old(), old(fees), cite(old(loans), 'Q-002'))).toEqual({
      text: cite(old(fees, loans.replace('Q-002', 'Q-003')), 'Q-003'),
      conflicts: [],
      renumbered: [{ from: 'Q-002', to: 'Q-003' }],
    });
  });

  test('one question added under two IDs has ours', () => {
    const added = (id) => plan(ask(), ask({ id, title: 'Fees' })).replace('Pending.', `See ${id}.`);
    expect(mergeDocuments(plan(ask()), added('Q-002'), added('Q-007'))).toEqual({
      text: added('Q-002'),
      conflicts: [],
      renumbered: [{ from: 'Q-007', to: 'Q-002' }],
    });
  });
});

describe('fields', () => {
  cases({
    'two cells of a row, one side padded': [
      table('| Q-1 | Fees? | Desk | Open |'),
      table('| Q-1 | Fees?   | Desk   | Deferred |'),
      table('| Q-1 | Fees? | Legal | Open |'),
      table('| Q-1 | Fees?   | Legal | Deferred |'),
    ],
    'a tick and a tag on one line': ['- [ ] Fees?', '- [x] Fees?', '- [ ] Fees? (blocking)', '- [x] Fees? (blocking)'],
    'both tick, and one answers': ['- [ ] Fees?', '- [x] Fees?', '- [x] Fees? → None.', '- [x] Fees? → None.'],
    'two lines of a field that is no answer, beside two additions': [
      '- Fees?\n  - Context: A,\n    b,\n    c.',
      '- Fees?\n  - Context: Aa,\n    b,\n    c.\n- Loans?',
      '- Fees?\n  - Context: A,\n    b,\n    cc.\n- Cards?',
      '- Fees?\n  - Context: Aa,\n    b,\n    cc.\n- Loans?\n- Cards?',
    ],
    'two new fields': [
      '- Fees?',
      '- Fees?\n  - Owner: Desk',
      '- Fees?\n  - Answer: No.',
      '- Fees?\n  - Owner: Desk\n  - Answer: No.',
    ],
    'more text stays above a new field': [
      '- Fees?',
      '- Fees?\n  - Owner: Desk',
      '- Fees?\n  Some do.',
      '- Fees?\n  Some do.\n  - Owner: Desk',
    ],
    'a move and an edit': [
      '- Fees?\n- Loans?\n\n### Deferred\n\n- Cards?',
      '- Loans?\n\n### Deferred\n\n- Cards?\n- Fees?',
      '- Fees?\n  - Owner: Desk\n- Loans?\n\n### Deferred\n\n- Cards?',
      '- Loans?\n\n### Deferred\n\n- Cards?\n- Fees?\n  - Owner: Desk',
    ],
    'two paragraphs under one heading': [
      '### Q1: Fees?\n\nA.\n\nB.',
      '### Q1: Fees?\n\nAa.\n\nB.',
      '### Q1: Fees?\n\nA.\n\nBb.',
      '### Q1: Fees?\n\nAa.\n\nBb.',
    ],
    'a new number is no change to a removed question': [
      '1. Fees?\n2. Loans?',
      '1. Cards?\n2. Fees?\n3. Loans?',
      '1. Fees?',
      '1. Cards?\n2. Fees?',
    ],
    'two markers of one line': [
      'Keep [NEEDS CLARIFICATION: what?] for [NEEDS CLARIFICATION: how long?].',
      'Keep logs for [NEEDS CLARIFICATION: how long?].',
      'Keep [NEEDS CLARIFICATION: what?] for a year.',
      'Keep logs for a year.',
    ],
  });
});

describe('conflicts', () => {
  cases({
    'two answers, around as little as possible': [
      '- Fees?',
      '- Fees?\n  - Answer: No.',
      '- Fees?\n  - Answer: Yes.\n  - Owner: Desk',
      `- Fees?\n${clash('  - Answer: No.', '  - Answer: Yes.')}\n  - Owner: Desk`,
    ],
    'two changes to different words of one value': [
      '- Fees?\n  - Answer: One a day.',
      '- Fees?\n  - Answer: Two a day.',
      '- Fees?\n  - Answer: One a week.',
      `- Fees?\n${clash('  - Answer: Two a day.', '  - Answer: One a week.')}`,
    ],
    'a change to a removed question, beside an addition': [
      '- Fees?\n- Loans?',
      '- Fees?',
      '- Fees?\n- Loans? → No.\n- Cards?',
      `- Fees?\n${clash('', '- Loans? → No.')}\n- Cards?`,
    ],
    'a status for a question that asks something else now': [
      table('| Q-1 | Is the card red? | | Open |'),
      table('| Q-1 | Is the card blue? | | Open |'),
      table('| Q-1 | Is the card red? | | Resolved |'),
      table(clash('| Q-1 | Is the card blue? | | Open |', '| Q-1 | Is the card red? | | Resolved |')),
    ],
    'two rewrites of one question': [
      '- Fees?',
      '- What does it cost?',
      '- Do members pay?',
      clash('- What does it cost?', '- Do members pay?'),
    ],
    'an answer to a question that only looks like the new one': [
      '- Is the limit 10 books?',
      '- Is the limit 10 films?',
      '- Is the limit 10 books?\n  - Answer: Yes.',
      clash('- Is the limit 10 films?', '- Is the limit 10 books?\n  - Answer: Yes.'),
    ],
    'a new question under a heading that would now close it': [
      '### Money\n\n- Fees?',
      '### Resolved\n\n- Fees?',
      '### Money\n\n- Fees?\n- Cards?',
      `### Resolved\n\n- Fees?\n${clash('', '- Cards?')}`,
    ],
    'one question moved to two places': [
      '- Fees?\n- Cards?\n\n### Deferred\n\n- Loans?\n\n### Resolved\n\n- Hours?',
      '- Cards?\n\n### Deferred\n\n- Loans?\n- Fees?\n\n### Resolved\n\n- Hours?',
      '- Cards?\n\n### Deferred\n\n- Loans?\n\n### Resolved\n\n- Hours?\n- Fees?',
      `- Cards?\n\n### Deferred\n\n- Loans?\n${clash('- Fees?', '')}\n\n### Resolved\n\n- Hours?\n${clash('', '- Fees?')}`,
    ],
    'an answer to a question that the other side moved into a conflict': [
      '- Fees?\n- Loans?\n\n### Later\n\n- Hours?\n\nSoon.',
      '- Fees? → No.\n- Loans?\n\n### Later\n\n- Hours?\n\nIn May.',
      '- Loans?\n\n### Later\n\n- Hours?\n- Fees?\n\nIn June.',
      `- Loans?\n\n### Later\n\n- Hours?\n\n${clash('In May.', '- Fees?\n\nIn June.')}\n${clash('- Fees? → No.', '')}`,
    ],
    'questions that are alike go by their place': [
      '- Why?\n- Fees?\n- Why?',
      '- Fees?\n- Why?',
      '- Why?\n- Fees?\n- Why? → Cost.',
      '- Fees?\n- Why? → Cost.',
    ],
  });

  test('one names its question and its field', () => {
    const { conflicts } = mergeDocuments(plan(ask()), plan(ask({ answer: 'CSV.' })), plan(ask({ answer: 'PDF.' })));
    expect(conflicts).toMatchObject([
      { questionId: 'Q-001', message: expect.stringMatching(/^Q-001 has different values for its answer\./) },
    ]);
  });
});

describe('integrations', () => {
  const integrate = (text, id) => unwrap(integrateAnswer(text, id, SIGNED)).text;
  const base = plan(ask({ answer: 'CSV.' }), ask({ id: 'Q-002', answer: 'Five.' }));
  const history = /\| Version.*Draft \|/s;

  test.each([
    ['a table', base],
    ['a table with the newest on top', base.replace('| 0.1', '| 0.2 | 2026-04-02 | Owner | More |\n| 0.1')],
    ['a list', base.replace(history, '1. v0.1, 2026-04-01: Draft')],
    ['subsections', base.replace(history, '#### 0.1, 2026-04-01\n\n- Draft')],
    ['no history yet', base.replace(/### Revision.*Draft \|\n\n/s, '')],
  ])('two into one section come out as if made in turn, with %s', (_, text) => {
    const ours = integrate(text, 'Q-001');
    expect(mergeDocuments(text, ours, integrate(text, 'Q-002')).text).toBe(integrate(ours, 'Q-002'));
  });

  test('one is in conflict with a new answer', () => {
    const { conflicts } = mergeDocuments(base, integrate(base, 'Q-001'), base.replace('CSV.', 'PDF.'));
    expect(conflicts).toMatchObject([{ questionId: 'Q-001', message: expect.stringContaining('was integrated') }]);
  });
});

describe('other text', () => {
  cases(
    {
      'lines apart': ['a\n\nb\n', 'A\n\nb\n', 'a\n\nB\n', 'A\n\nB\n'],
      'lines that touch, as in git': ['a\nb\n', 'A\nb\n', 'a\nB\n', `${clash('A\nb', 'a\nB')}\n`],
      'one side changed the line endings': ['a\n\nb\n', crlf('\uFEFFa\n\nb\n'), 'a\n\nB\n', crlf('\uFEFFa\n\nB\n')],
      'mixed line endings stay': ['a\r\n\nb\n', 'A\r\n\nb\n', 'a\r\n\nB\n', 'A\r\n\nB\n'],
      'no line end at the end': ['a\n\nb', 'A\n\nb', 'a\n\nb\nc', 'A\n\nb\nc'],
      'an empty version changes no line endings': [crlf('a\n'), crlf('A\n'), '', crlf(`${clash('A', '')}\n`)],
      'a byte order mark is part of the first line, as in git': [
        'a\n# H\n# H\n\nz\n',
        'x\na\n# H\n\nz\n',
        'a\n# H\n# H\nc\n',
        'x\na\n# H\nc\n',
      ].map((text) => `\uFEFF${text}`),
      'a file that both sides made': ['', under('- Fees?'), under('- Loans?'), under('- Fees?\n- Loans?')],
    },
    (text) => text,
  );

  test('a long run of the same few lines merges', () => {
    const run = 'x\ny\n'.repeat(3000);
    expect(mergeDocuments(run, `a\n${run}`, `${run}b\n`)).toEqual({
      text: `a\n${run}b\n`,
      conflicts: [],
      renumbered: [],
    });
  });
});

test('it takes parsed documents, and names a wrong argument', () => {
  const [ours, theirs] = [TWO.replace('books', 'films'), TWO.replace('three', 'two')].map((text) =>
    parseDocument(text),
  );
  expect(mergeDocuments(TWO, ours, theirs).text).toBe(TWO.replace('books', 'films').replace('three', 'two'));
  expect(() => mergeDocuments(TWO, TWO, Buffer.from(TWO))).toThrow(/must be a string.*bytes/);
  expect(() => mergeDocuments(TWO, TWO, TWO, { markerSize: 0 })).toThrow(/markerSize must be a whole number/);
});

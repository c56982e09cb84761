import { describe, expect, test } from 'vitest';
import { asItem, entriesOf, open, reads, sorts, table } from './cases.js';

describe('the opening of an item', () => {
  reads(asItem, {
    'has an ID': ['Q-001: Fees?', 'Q-001 Open: Fees?'],
    'has an ID of several numbers': ['Q-012-01: Fees?', 'Q-012-01 Open: Fees?'],
    'has an ID in bold': ['**OQ-2** Fees?', 'OQ-2 Open: Fees?'],
    'has an ID inside its bold': ['**Q1: Fees?** Ask Legal.', 'Q1 Open: **Fees?** Ask Legal.'],
    'has an ID of another series in bold': ['**D1:** Fees?', 'D1 Open: Fees?'],
    'has an ID of another series with a hyphen': ['FEE-1: Fees?', 'FEE-1 Open: Fees?'],
    'names a product': ['S3: which bucket?', 'Open: S3: which bucket?'],
    'names a quarter': ['Q3 launch or later?', 'Open: Q3 launch or later?'],
    'names a quarter of a year': ['Q1 2027 or later?', 'Open: Q1 2027 or later?'],
    'is a word with a Q': ['Q-learning or rules?', 'Open: Q-learning or rules?'],
    'is nothing but an ID': ['Q-001: ', 'Open: Q-001:'],
    'has a label for its question': ['**Question:** Fees?', 'Open: Fees?'],
    'has a label inside its bold': ['**Question: Fees?**', 'Open: **Fees?**'],
    'has a letter for its question': ['Q. Fees?', 'Open: Fees?'],
    'keeps a label that is its topic': [
      '**Priority:** which job runs first?',
      'Open: **Priority:** which job runs first?',
    ],
    'keeps a mark that no ID follows': ['[Done] S3: which bucket?', 'Resolved: S3: which bucket?'],
  });
  reads(open, {
    'in a cell is an ID that is set off, and no label': [
      table('Question', 'Q1: Fees?', 'Q-2 or later?', 'FEE-1: Caps?', 'Q: Fines?'),
      'Q1 Open: Fees?',
      'Open: Q-2 or later?',
      'Open: FEE-1: Caps?',
      'Open: Q: Fines?',
    ],
    'in a cell is no ID where the table has a column for it': [
      table('ID | Question', 'Q1 | Q2: Fees?'),
      'Q1 Open: Q2: Fees?',
    ],
  });
});

describe('an answer in the line of its question', () => {
  reads(asItem, {
    'follows a bold label': ['Fees? **Answer:** None at all', 'Open: Fees? => None at all'],
    'follows a plain label': ['Fees? Answer: No', 'Open: Fees? => No'],
    'is enclosed with its label': ['Fees? **Decided: never**', 'Resolved: Fees? => never'],
    'follows an arrow': ['Fees? → No', 'Open: Fees? => No'],
    'follows a typed arrow': ['Fees? -> No', 'Open: Fees? => No'],
    'follows an arrow with no spaces': ['Fees?→No', 'Open: Fees? => No'],
    'follows an arrow after bold': ['**Fees?** => No', 'Open: **Fees?** => No'],
    'follows the last question mark': ['Fees? Fines? → Neither', 'Open: Fees? Fines? => Neither'],
    'follows a ticked question': ['[x] Fees? No.', 'Resolved: Fees? => No.'],
    'follows a dash after a ticked question': ['[x] Fees? — No.', 'Resolved: Fees? => No.'],
    'follows a wide question mark': ['[x] Fees？No.', 'Resolved: Fees？ => No.'],
    'follows a letter after an ID': ['Q1: Fees? A: No', 'Q1 Open: Fees? => No'],
    'follows a letter and a full stop after an ID': ['Q1: Fees? A. No', 'Q1 Open: Fees? => No'],
    'follows a letter and a full stop after a letter': ['Q. Fees? A. No', 'Open: Fees? => No'],
    'may name an option after an arrow': ['Q: Which? → A: Plan B: Redis', 'Open: Which? => Plan B: Redis'],
    'stands in for a placeholder below': ['Fees? → No\n  Answer: TBD', 'Open: Fees? => No'],
    'is followed by an owner': ['Fees? → No. **Owner:** Ann', 'Open: Fees? => No.'],
    'is no note': ['[x] Fees? Context: none so far', 'Resolved: Fees? Context: none so far'],
    'keeps a bold label of its own': ['Fees? → No\n  **Why:** none', 'Open: Fees? => No\n**Why:** none'],
    'yields to one below': ['Fees? → Hardly\n  Answer: No', 'Open: Fees? → Hardly => No'],
    'yields to a labelled one': ['Fees? → Hardly. **Answer:** No', 'Open: Fees? → Hardly. => No'],
    'is no elaboration of an open question': ['Fees? They deter.', 'Open: Fees? They deter.'],
    'is no elaboration of a deferred question': ['[Deferred] Fees? They deter.', 'Deferred: Fees? They deter.'],
    'is no note on a mark': ['Fees? Resolved in March.', 'Resolved: Fees? Resolved in March.'],
    'is no note in brackets': ['[x] Fees? (see the minutes)', 'Resolved: Fees? (see the minutes)'],
    'is no leaning': ['Fees? → Probably not', 'Open: Fees? → Probably not'],
    'is no initial': ['Fees? A. Smith knows', 'Open: Fees? A. Smith knows'],
    'is no first option': ['Q: Which? A: Redis. B: Files', 'Open: Which? A: Redis. B: Files'],
    'is no label inside the sentence': [
      'Should the **Answer:** field stay?',
      'Open: Should the **Answer:** field stay?',
    ],
    'is no label in lower case': ['Fees? answer: by May', 'Open: Fees? answer: by May'],
    'is no label in code': ['Is `x. Answer: y` valid', 'Open: Is `x. Answer: y` valid'],
  });
  reads(open, {
    'is not looked for in a heading': ['### Q1: Fees? → No. Answer: never', 'Q1 Open: Fees? → No. Answer: never'],
    'is followed by other labels after a break in a cell': [table('Question', 'Fees?<br>**Why:** cost'), 'Open: Fees?'],
    'is no letter in a cell': [table('Question', 'Fees? A. Smith knows'), 'Open: Fees? A. Smith knows'],
    'follows a break in a cell': [table('Question', 'Fees?<br>**Answer:** No'), 'Open: Fees? => No'],
    'follows a question in a settled table': [
      `### Resolved\n\n${table('Question', 'Fees? No.')}`,
      'Resolved: Fees? => No.',
    ],
  });
});

describe('the title of a heading', () => {
  const CANONICAL = '\n\n**Status:** Resolved\n**Asked by:** Ann\n\n**Question:** Fees?';
  sorts((text) => entriesOf(open(`### ${text}`))[0].title, {
    Fees: [
      'Q1: Fees',
      '**Q1: Fees**',
      '**Q1:** Fees',
      '1. Fees\n\nWhy?',
      'Q1 — Fees (resolved)',
      'Q1: Fees (blocking)',
      '~~Q1: Fees~~',
      'Q1: ~~Fees~~',
      `~~Q-001: Fees~~${CANONICAL}`,
    ],
    'Fees?': ['Question: Fees?', 'Q: Fees?', 'Question 2: Fees?'],
    'Fees (resolved) (blocking)': [`Q-001: Fees (resolved) (blocking)${CANONICAL}`],
    'Fees (resolved)': [`Q-001: Fees (resolved)${CANONICAL}`],
    '**Fees** for all': ['**Q1: Fees** for all'],
    '~~Fees~~': [`Q-001: ~~Fees~~${CANONICAL}`],
    'Fees for all': ['Q1: ~~Fees for~~ all'],
  });
});

describe('a label that comes twice', () => {
  const fieldsOf = (body) => entriesOf(open(`### Q1: Fees?\n\n${body}`))[0];
  test.each([
    [
      'counts the first time',
      '**Answer:** No\n\n**Answer:** Yes',
      { answer: 'No', extraFields: [{ label: 'Answer', value: 'Yes' }] },
    ],
    ['counts where it has a value', '**Answer:**\n\n**Answer:** Yes', { answer: 'Yes', extraFields: [] }],
    [
      'counts where it has no placeholder',
      '**Answer:** TBD\n\n**Answer:** Yes',
      { answer: 'Yes', extraFields: [{ label: 'Answer', value: 'TBD' }] },
    ],
    [
      'keeps the second of two placeholders',
      '**Answer:** TBD\n\n**Answer:** TBC',
      { answer: '', extraFields: [{ label: 'Answer', value: 'TBC' }] },
    ],
    ['counts a status that is also a placeholder', '**Status:** Pending\n**Status:** Resolved', { status: 'Open' }],
  ])('%s', (_, body, expected) => expect(fieldsOf(body)).toMatchObject(expected));

  test.each([
    ['Data', 'all of it', 1],
    ['Data', '2026-03-02', 0],
    ['Data', 'TBD', 0],
    ['Date', 'spring', 0],
  ])('is kept apart from a word that only resembles it: %s: %s', (label, text, extras) => {
    expect(fieldsOf(`**${label}:** ${text}`).extraFields).toHaveLength(extras);
  });
});

describe('who and when', () => {
  const ALL = { owner: 'Legal', due: '2026-05-01', priority: 1, blocking: true, answeredBy: 'Ann' };
  const [HEADER, ROW] = ['Owner | Due | Priority | Blocking | Answered by', 'Legal | 1 May 2026 | High | Yes | Ann'];
  const fields = (bullet) => HEADER.split(' | ').map((label, at) => `${bullet}**${label}:** ${ROW.split(' | ')[at]}`);
  test.each([
    ['labels under a heading', `### Q1: Fees?\n\n${fields('').join('\n')}`],
    ['bullets under an item', `- Fees?\n${fields('  - ').join('\n')}`],
    ['labels in the line', `- Fees? ${fields('').join(' · ')}`],
    ['columns', table(`Question | ${HEADER}`, `Fees? | ${ROW}`)],
    ['an index row', `${table(`ID | Question | ${HEADER}`, `Q1 | Fees? | ${ROW}`)}\n\n### Q1: Fees?`],
    ['a tag', '- Fees? (owner: Legal, due: 2026-05-01, P1, blocking, answered by: Ann)'],
  ])('come from %s', (_, body) => expect(entriesOf(open(body))).toMatchObject([{ ...ALL, question: 'Fees?' }]));

  test('come from a table of facts', () => {
    const facts = table('Field | Value', 'Status | Deferred', '**Owner** | Legal');
    expect(entriesOf(open(`### Q1: Fees?\n\n${facts}`))).toMatchObject([{ status: 'Deferred', owner: 'Legal' }]);
  });

  const detail = (label, name) => (text) => entriesOf(open(table(`Question | ${label}`, `Fees? | ${text}`)))[0][name];
  describe('a priority', () =>
    sorts(detail('Priority', 'priority'), {
      0: ['Critical', 'P0'],
      1: ['🔴 High', '~~Low~~ High'],
      2: ['2'],
      3: ['low'],
      4: ['P4', 'Very low'],
      null: ['P5', 'Soon', ''],
    }));
  describe('a Blocking field', () =>
    sorts(detail('Blocking', 'blocking'), {
      true: ['Yes', 'the pilot', 'Yes, the pilot'],
      false: ['No', 'non-blocking', 'No (can wait)'],
      null: ['TBD', 'Maybe', 'Not for the pilot', 'No idea', '-'],
    }));
  describe('a due date', () =>
    sorts(detail('Due', 'due'), {
      '2026-05-13': ['by May 13, 2026', '13/05/2026', 'Wed 13 May 2026'],
      null: ['03/05/2026', '2026-02-30', 'next sprint'],
    }));
  describe('an owner', () => sorts(detail('Owner', 'owner'), { null: ['TBD', '—'], '@ann': ['@ann'] }));
  describe('a tag', () =>
    sorts(
      (text) =>
        entriesOf(asItem(text)).map(({ question, blocking, priority }) => `${question} ${blocking} ${priority}`),
      {
        'Fees? true null': ['Fees? (blocking)', '[Blocker] Fees?', 'Fees? **(blocking)**', '**[blocking]** Fees?'],
        'Fees? false null': ['Fees? (non-blocking)', 'Fees? _(can wait)_'],
        'Fees? true 1': ['[HIGH] [blocking] Fees?'],
        'Fees? (,) null null': ['Fees? (,)'],
        'Fees? null 1': ['[HIGH] Fees?', 'Fees? (high priority)', '[P1] Fees?'],
        'Do we use (non-blocking) I/O? null null': ['Do we use (non-blocking) I/O?'],
        'Is the read (non-blocking)? null null': ['Is the read (non-blocking)?'],
        'Fees (high) null null': ['Fees (high)'],
        'Fees? (blocking, or so) null null': ['Fees? (blocking, or so)'],
        'Fees? [blocking](b.md) null null': ['Fees? [blocking](b.md)'],
        'Use `read(nonblocking)` null null': ['Use `read(nonblocking)`'],
      },
    ));
});

import { describe, expect, test } from 'vitest';
import { addQuestion, editQuestion, parseDocument } from '../../src/index.js';
import { unwrap } from './samples.js';

const under = (...lines) => `## Open Questions\n\n${lines.join('\n')}\n`;
const table = (...rows) =>
  rows.map((row) => `| ${row.join(' | ')} |`).toSpliced(1, 0, `|${' --- |'.repeat(rows[0].length)}`);

function settle(source, options = {}) {
  const question = parseDocument(source).questions.findLast(
    ({ status, question }) => status !== 'Resolved' && /fees/i.test(question),
  );
  return unwrap(editQuestion(source, question.range.start, { answer: 'No.', status: 'Resolved' }, options)).text;
}

describe('a question that is settled takes the shape of its settled neighbour', () => {
  test.each([
    [
      'a struck ID',
      '### ~~Q1~~: Cards? ✅\n\n**Decision:** Free.\n',
      '### Q2: Fees?',
      '### ~~Q2~~: Fees? ✅\n\n**Decision:** No.',
    ],
    [
      'a struck heading',
      '### ~~Q1: Cards?~~ DONE\n\n**Answer:** Free.\n',
      '### Q2: Fees?',
      '### ~~Q2: Fees?~~ DONE\n\n**Answer:** No.',
    ],
    ['a reply after struck words', '1. ~~Are cards free?~~ Yes.', '2. Are there fees?', '2. ~~Are there fees?~~ No.'],
    [
      'a reply after a mark',
      '- **Q1. Cards?** ✅ **Resolved.** Free.',
      '- **Q2. Fees?**',
      '- **Q2. Fees?** ✅ **Resolved.** No.',
    ],
    [
      'a date in the label',
      '### Q1: Cards?\n\n**Decision (2026-01-05):** Free.\n',
      '### Q2: Fees?',
      '### Q2: Fees?\n\n**Decision (2026-03-02):** No.',
    ],
    [
      'a note in the label',
      '### Q1: Cards?\n\n**Decision for the pilot:** Free.\n',
      '### Q2: Fees?',
      '### Q2: Fees?\n\n**Decision:** No.',
    ],
    [
      'a date after the status',
      '### Q1: Cards?\n\n**Status:** Closed (2026-01-05)\n\n**Answer:** Free.\n',
      '### Q2: Fees?\n\n**Status:** Open',
      '### Q2: Fees?\n\n**Status:** Closed (2026-03-02)\n\n**Answer:** No.',
    ],
  ])('%s', (_, settled, before, after) => {
    expect(settle(under(settled, before), { date: '2026-03-02' })).toBe(under(settled, after));
  });

  test('without a date of its own, it takes none', () => {
    const settled = '### Q1: Cards?\n\n**Decision (2026-01-05):** Free.\n';
    expect(settle(under(settled, '### Q2: Fees?'))).toBe(under(settled, '### Q2: Fees?\n\n**Decision:** No.'));
  });

  test('a row has its cells struck, its answer in the status and its day in a column', () => {
    const rows = (last) =>
      under(
        ...table(
          ['ID', 'Question', 'Status', 'Closed on'],
          ['~~Q1~~', 'Cards?', 'Resolved (all free)', '2026-01-05'],
          last,
        ),
      );
    expect(settle(rows(['Q2', 'Fees?', 'Open', '-']), { date: '2026-03-02' })).toBe(
      rows(['~~Q2~~', 'Fees?', 'Resolved (No.)', '2026-03-02']),
    );
  });

  test('its row leaves an index that lists only the open ones, and what only the row said stays', () => {
    const details = '### Q1: Cards?\n\n**Status:** Resolved\n\n**Answer:** Free.\n\n### Q2: Fees?\n\n**Status:** Open';
    const text = settle(
      under(...table(['ID', 'Question', 'Area'], ['Q2', 'Fees?', 'Money'], ['Q3', 'Lifts?', 'House']), '', details),
    );
    expect(text).not.toContain('| Q2 |');
    expect(parseDocument(text).questions.at(-1)).toMatchObject({
      status: 'Resolved',
      extraFields: [{ label: 'Area', value: 'Money' }],
    });
  });

  test('its row stays in an index that has a Status', () => {
    const details = '### Q1: Cards?\n\n**Status:** Resolved\n\n**Answer:** Free.\n\n### Q2: Fees?';
    const index = table(['ID', 'Question', 'Status'], ['Q2', 'Fees?', 'Open']);
    expect(settle(under(...index, '', details))).toContain('| Q2 | Fees? | Resolved |');
  });

  test('it joins a table of settled questions that has other columns', () => {
    const settled = (...rows) => [
      '',
      '## Resolved Questions',
      '',
      ...table(['ID', 'Question', 'Answer'], ['Q1', 'Cards?', 'Free.'], ...rows),
    ];
    expect(settle(under('- Q2: Fees?', '- Q3: Lifts?', ...settled()))).toBe(
      under('- Q3: Lifts?', ...settled(['Q2', 'Fees?', 'No.'])),
    );
  });

  test('the remark of the old status is struck through', () => {
    const rows = (status) =>
      under(...table(['Question', 'Answer', 'Status'], ['Fees?', status.includes('~') ? 'No.' : '-', status]));
    expect(settle(rows('Open - needs a survey'))).toBe(rows('~~Open - needs a survey~~ Resolved'));
  });
});

describe('a new question follows the open ones', () => {
  const add = (source) => unwrap(addQuestion(source, { question: 'Who pays?' })).text.slice(source.length);

  test.each([
    ['their bold and mark', '- **Q1. Cards?** ⏳ **Open.**', '- **Q2. Who pays?** ⏳ **Open.**\n'],
    ['and is written once', '### Q1: Cards\n\n**Question:** Are they free?', '\n### Q2: Who pays?\n'],
    ['in their newest series', '- Q-020-01: Cards?\n- Q-007-14: Lifts?', '- Q-020-02: Who pays?\n'],
  ])('%s', (_, open, added) => expect(add(under(open))).toBe(added));
});

describe('choices', () => {
  const choicesIn = (source) =>
    parseDocument(source).questions.map(({ choices }) =>
      choices.map(
        ({ label, text, recommended, chosen }) => `${label} ${text}${recommended ? '*' : ''}${chosen ? '!' : ''}`,
      ),
    );

  test.each([
    ['a list', '- **Option A:** Oak\n- **Option B (Recommended):** Ash', ['A Oak', 'B Ash*']],
    ['letters', 'a) Oak\nb) Ash\n\n**Answer:** (b), as it is cheaper', ['A Oak', 'B Ash!']],
    [
      'a list with an introduction',
      '**Options:**\n\n1. Oak\n2. Ash\n\n**Recommendation:** Option 1',
      ['1 Oak*', '2 Ash'],
    ],
    [
      'subheadings',
      '#### Option A: Oak\n\nIt lasts.\n\n#### Option B: Ash (chosen)\n\nIt is cheap.',
      ['A Oak', 'B Ash!'],
    ],
    ['a table', '| Option | Wood | Cost |\n|---|---|---|\n| A | Oak | 9 |\n| B | Ash | 5 |', ['A Oak', 'B Ash']],
    ['boxes', '- [ ] Oak\n- [x] Ash', ['1 Oak', '2 Ash!']],
    ['no other list', '- The shelves are old\n- They bend', []],
    ['no list in the answer', '**Answer:** Both:\n\n- A) Oak\n- B) Ash', []],
  ])('are read from %s', (_, body, expected) =>
    expect(choicesIn(under(`### Q1: Which wood?\n\n${body}`))).toEqual([expected]),
  );

  test('a choice becomes the answer, and its box is ticked', () => {
    const source = under('### Q1: Which wood?\n\n- [x] A) Oak\n- [ ] B) Ash');
    expect(unwrap(editQuestion(source, 'Q1', { choice: 'b' })).text).toBe(
      under('### Q1: Which wood?\n\n- [ ] A) Oak\n- [x] B) Ash\n\n**Answer:** Option B: Ash'),
    );
    expect(editQuestion(source, 'Q1', { choice: 'C' }).error.message).toBe('Q1 has no option "C". Choose from: A, B.');
  });

  test.each([
    under('- Q1: Cards?'),
    under('### Q1: Cards?'),
    under(...table(['ID', 'Question'], ['Q1', 'Cards?'])),
    '',
  ])('a new question offers them, in %j', (source) => {
    const { text, id } = unwrap(
      addQuestion(source, { question: 'Which wood?', choices: ['Oak', { text: 'Ash', recommended: true }] }),
    );
    expect(choicesIn(text).at(-1)).toEqual(['A Oak', 'B Ash*']);
    expect(choicesIn(unwrap(editQuestion(text, id, { choice: 'A', answer: 'It lasts.' })).text).at(-1)).toEqual([
      'A Oak!',
      'B Ash*',
    ]);
  });
});

test.each([
  [
    'its mark as a label, after the body',
    '1. **Scope** — RESOLVED. All of it.\n2. **Kiln** — Drafted twice. No pause.\n',
    '2. **Kiln** — Drafted twice. No pause. — **RESOLVED:** Gas.\n',
  ],
  [
    'a strike-through that ends before the mark',
    '1. ~~**Store**: YAML or SQL?~~ **Resolved** as YAML.\n2. **Is the kiln enough?** It is small.\n',
    '2. ~~**Is the kiln enough?** It is small.~~ **Resolved:** Gas.\n',
  ],
  [
    'a reply after a dash',
    '1. ~~**Store**~~ — YAML.\n2. **Kiln** — Gas or wood. **Still open / deferred** for now.\n',
    '2. ~~**Kiln** — Gas or wood. **Still open / deferred** for now.~~ — Gas.\n',
  ],
  [
    'a label after the question, where the neighbour kept only its answer',
    '1. **Decided:** We store it as YAML.\n2. Which fuel heats the kiln?\n',
    '2. Which fuel heats the kiln? **Decided:** Gas.\n',
  ],
  [
    'a symbol before its ID',
    '1. ✅ **Which store?** YAML.\n2. **Q2: Which fuel?** Wood is cheap.\n',
    '2. ✅ **Q2: Which fuel?** Wood is cheap. **Answer:** Gas.\n',
  ],
  [
    'the symbol before its mark',
    '1. **Store?** ✅ **Resolved.** YAML.\n2. **Kiln?** ⏳ **Open.** Nobody knows.\n',
    '2. **Kiln?** Nobody knows. ✅ **Resolved.** Gas.\n',
  ],
  [
    'a nested label that settles',
    '1. ~~**Store**: YAML or SQL?~~\n   - **RESOLVED**: YAML\n\n2. **Kiln**: Which fuel?\n   - Recommendation: Wood\n',
    '2. ~~**Kiln**: Which fuel?~~\n   - Recommendation: Wood\n   - **RESOLVED**: Gas.\n',
  ],
])('a question with more words than its neighbour still takes %s', (_, body, expected) => {
  const source = `## Open Questions\n\n${body}`;
  const { text } = editQuestion(
    source,
    { offset: source.indexOf('2. ') + 3 },
    { answer: 'Gas.', status: 'Resolved' },
  ).value;
  expect(text.slice(text.indexOf('2. '))).toBe(expected);
});

test.each([
  [
    'the symbol of an open question goes',
    '### ✅ Which store?\n\n**Answer:** YAML.\n\n### 🟡 Which kiln?\n',
    '### ✅ Which kiln?\n\n**Answer:** Gas.\n',
  ],
  [
    'a strike-through ends with the Status, above the items that follow it',
    '### Q1: Which kiln?\n\n- **Status.** Open. Low on the list.\n- **Origin.** The survey.\n',
    '- **Status.** ~~Open. Low on the list.~~ Resolved\n- **Origin.** The survey.\n',
  ],
  [
    'the bold around a status in a cell is whole',
    '| Question | Status |\n|-|-|\n| Which store? | **Resolved:** YAML |\n| Which kiln? | Open |\n',
    '| Which kiln? | **Resolved:** Gas. |\n',
  ],
  [
    'a strike-through opens outside the code of an ID',
    '### ~~Which store?~~\n\n**Decision:** YAML.\n\n### `M6.E1` Which kiln?\n',
    '### ~~`M6.E1` Which kiln?~~\n',
  ],
])('%s', (_, body, expected) => {
  const source = `## Open Questions\n\n${body}`;
  const patch = { answer: 'Gas.', status: 'Resolved' } as const;
  expect(unwrap(editQuestion(source, { offset: source.indexOf('kiln') }, patch)).text).toContain(expected);
});

test.each([
  ['the symbol of the open ones', '### 🟡 Which store?\n\n### 🟡 Which kiln?\n', '### 🟡 Who fires it?\n'],
  ['their bold in a row', '| # | Question |\n|-|-|\n| 1 | **Kiln.** Which? |\n', '| 2 | **Who fires it?** |\n'],
  [
    'no ID that only one of many cites',
    '- Which store?\n- Which clay?\n- **ADR-0028** Which kiln?\n',
    '\n- Who fires it?\n',
  ],
])('a new question has %s', (_, body, expected) => {
  expect(unwrap(addQuestion(`## Open Questions\n\n${body}`, { question: 'Who fires it?' })).text).toContain(expected);
});

describe('a neighbour lends its shape, and nothing of its own', () => {
  test('a note after its status word stays with it', () => {
    const rows = table(['Question', 'Status'], ['Cards?', 'Answered (model) — Free.'], ['Fees?', 'Open']);
    expect(settle(under(...rows))).toContain('| Fees? | Answered — No. |');
  });

  test('the end of a wrapped remark is no label', () => {
    const source = under(
      '### Q1: Cards?',
      '',
      'They are free (as was',
      'RESOLVED): see the rules.',
      '',
      '### Q2: Fees?',
    );
    expect(parseDocument(source).questions.map(({ status }) => status)).toEqual(['Open', 'Open']);
  });

  test('a long old status is struck through before the new one', () => {
    const old = `New. ${'The desk has a list of them. '.repeat(9)}So has the board.`;
    expect(settle(under('### Q1: Fees?', '', `**Status:** ${old}`))).toContain(`**Status:** ~~${old}~~ Resolved\n`);
  });

  test('a question moves to the settled ones of its own topic', () => {
    const topic = (title, open, settled) => `### ${title}\n\n${open}\n\nResolved:\n\n${settled}\n`;
    const rooms = topic('Rooms', '- Is there a hall?', '- Is there a desk? Yes.');
    const source = under(topic('Money', '- Fees?\n- Fines?', '- Cards? Free.'), rooms);
    expect(settle(source)).toBe(under(topic('Money', '- Fines?', '- Cards? Free.\n- Fees? No.'), rooms));
  });

  test.each([
    ['**Question 1: Cards?**', '**Question 2: Fees?**'],
    ['### Question 1: Cards?', '### Question 2: Fees?'],
  ])('a new number after %j keeps its word', (first, second) => {
    expect(unwrap(addQuestion(under(first), { question: 'Fees?' })).text).toContain(`\n${second}\n`);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addQuestion, addQuestions, editQuestion, editQuestions, removeQuestion } from '../../src/index.js';
import { read, unwrap } from './samples.js';
import { STYLES } from './styles.js';

const under = (questions) => `# Library\n\n## Open Questions\n\n${questions}\n\n## Sign-off\n`;
const inner = (text) => text.slice(text.indexOf('Questions\n') + 11, text.indexOf('\n\n## Sign-off'));
const at = (source, index) => ({ offset: read(source).at(index).range.start.offset });
const textOf = (result) => inner(unwrap(result).text);
const edit = (questions, patch, index = -1, options = {}) =>
  textOf(editQuestion(under(questions), at(under(questions), index), patch, options));
const add = (questions, question = {}) => textOf(addQuestion(under(questions), { question: 'Fines?', ...question }));
const remove = (questions, index) =>
  textOf(removeQuestion(under(questions), at(under(questions), index), { force: true }));
const RESOLVED = { status: 'Resolved', answer: 'No.' };
const ANSWERED = { answer: 'No.' };

test('a new status keeps a note that only passed for the status of a row with too many cells', () => {
  const head = '| Question | Answer | Status |\n|---|---|---|\n';
  expect(edit(`${head}| Which? | a | b | Open | ask Legal |`, { status: 'Resolved' })).toBe(
    `${head}| Which? | a | b | Open | ~~ask Legal~~ Resolved |`,
  );
});

describe('an answer', () => {
  test.each([
    ['goes under a bold label where nobody has one', '- Fees?', '- Fees?\n  - **Answer:** No.'],
    ['follows the bullet and number', '10. Fees?', '10. Fees?\n    - **Answer:** No.'],
    ['lines up with other bullets', '* Fees?\n    + Ask Legal', '* Fees?\n    + Ask Legal\n    + **Answer:** No.'],
    ['takes a neighbour’s label', '- Card?\n  - A: Yes.\n- Fees?', '- Card?\n  - A: Yes.\n- Fees?\n  - A: No.'],
    ['takes a neighbour’s arrow', '- Card? → Yes.\n- Fees?', '- Card? → Yes.\n- Fees? → No.'],
    ['stays inside a quote', '> - Fees?', '> - Fees?\n>   - **Answer:** No.'],
    ['follows a paragraph', '**Q1.** Fees?', '**Q1.** Fees?\n\n**Answer:** No.'],
    ['replaces a placeholder', '### Q1: Fees?\n\n**Answer:** TBD', '### Q1: Fees?\n\n**Answer:** No.'],
    [
      'is no decision',
      '### Q1: Card?\n\n**Decision:** Yes.\n\n### Q2: Fees?',
      '### Q1: Card?\n\n**Decision:** Yes.\n\n### Q2: Fees?\n\n**Answer:** No.',
    ],
    [
      'adds no column',
      '| Question | Owner |\n|---|---|\n| Fees? | Desk |',
      '| Question | Owner |\n|---|---|\n| Fees?<br>**Answer:** No. | Desk |',
    ],
    [
      'keeps a row aligned beside wide characters',
      '| Question | Answer |\n| -------- | ------ |\n| 料金は？ |        |',
      '| Question | Answer |\n| -------- | ------ |\n| 料金は？ | No.    |',
    ],
  ])('%s', (_, before, after) => {
    expect(edit(before, ANSWERED)).toBe(after);
    expect(read(under(after)).at(-1)).toMatchObject({ answer: 'No.', status: 'Open' });
  });

  test('overflows its cell and pads no other row', () => {
    const table = '| Question | Answer |\n| -------- | ------ |\n| Card?    | Yes.   |\n| Fees?    |        |';
    expect(edit(table, { answer: 'None | ever.\nReally.' })).toBe(
      table.replace('|        |', '| None \\| ever.<br>Really. |'),
    );
  });

  test('keeps the note in its placeholder', () => {
    expect(edit('### Q1: Fees?\n\n**Answer:** <!-- Legal objects -->', ANSWERED)).toContain('<!-- Legal objects -->');
  });

  test('after an arrow gets a label when its question stops asking', () => {
    expect(edit('- Fees? → No.\n- Card?', { question: 'The fee' }, 0)).toBe('- The fee\n  - **Answer:** No.\n- Card?');
  });
});

describe('a status', () => {
  test.each([
    ['ticks a box', '- [ ] Fees?', '- [x] Fees?\n  - **Answer:** No.'],
    ['is said where nothing says it', '- Fees?', '- Fees?\n  - **Status:** Resolved\n  - **Answer:** No.'],
    [
      'is struck through like a neighbour',
      '- ~~Card?~~ → **Resolved**: Yes.\n- Fees?',
      '- ~~Card?~~ → **Resolved**: Yes.\n- ~~Fees?~~ → **Resolved**: No.',
    ],
    [
      'takes the team’s word',
      '| Question | Answer | Status |\n|---|---|---|\n| Card? | Yes. | ✅ Done |\n| Fees? | | Open |',
      '| Question | Answer | Status |\n|---|---|---|\n| Card? | Yes. | ✅ Done |\n| Fees? | No. | ✅ Done |',
    ],
    [
      'takes the team’s language and case',
      '### Q1: Gebühren?\n\n**Status:** OFFEN\n\n**Antwort:**',
      '### Q1: Gebühren?\n\n**Status:** GEKLÄRT\n\n**Antwort:** No.',
    ],
    ['replaces a mark', '### Q1: Fees? [OPEN]', '### Q1: Fees? [RESOLVED]\n\n**Answer:** No.'],
    [
      'moves a question to its group and renumbers no other',
      '### Open\n\n1. Fees?\n2. Fines?\n\n### Resolved\n\n1. Card? → Yes.',
      '### Open\n\n2. Fines?\n\n### Resolved\n\n1. Card? → Yes.\n2. Fees? → No.',
      0,
    ],
  ])('%s', (_, before, after, index = -1) => {
    expect(edit(before, RESOLVED, index)).toBe(after);
  });

  test('is followed by the index', () => {
    expect(unwrap(editQuestion(STYLES.indexed, 'OQ-2', RESOLVED)).text).toContain('| OQ-2 | Fees | Resolved |');
  });

  test('that is taken back leaves the answer as no decision', () => {
    expect(edit('1. ~~料金~~ → **解決**: なし\n2. カードは？', { status: 'Open' }, 0)).toMatch(
      /^1\. 料金\n {3}- \*\*.{2,6}:\*\* なし\n2/,
    );
  });

  test('is Resolved without an answer only by force', () => {
    const source = under('- [ ] Fees?');
    expect(editQuestion(source, at(source, 0), { status: 'Resolved' }).error.code).toBe('missing-answer');
    expect(edit('- [ ] Fees?', { status: 'Resolved' }, 0, { force: true })).toBe('- [x] Fees?');
  });

  test('is Resolved only with source lines where there are targets', () => {
    const source = under('- Fees?\n  - **Targets:** Sign-off');
    expect(editQuestion(source, at(source, 0), RESOLVED).error.code).toBe('not-integrated');
  });
});

test.each(Object.entries(STYLES))('the details of a question in %s read back', (_, source) => {
  const details = { owner: 'Legal', answeredBy: 'Desk', due: '2026-05-01', priority: 1, blocking: true };
  expect(read(unwrap(editQuestion(source, at(source, -1), details)).text).at(-1)).toMatchObject(details);
});

describe('a new question', () => {
  test.each([
    ['- Fees?', '\n- Fines?'],
    ['1. [x] Card?\n2. [ ] Fees?', '\n3. [ ] Fines?'],
    ['1. Card?\n1. Fees?', '\n1. Fines?'],
    ['- **Q-012-01:** Fees?', '\n- **Q-012-02:** Fines?'],
    ['**Q9.** Fees?', '\n\n**Q10.** Fines?'],
    ['### ~~Q1: Card?~~\n\n### OQ-6: Fees?', '\n\n### OQ-7: Fines?'],
    ['| ID | Question | Status |\n|---|---|---|\n| OQ-6 | Fees? | OPEN |', '\n| OQ-7 | Fines? | OPEN |'],
    ['| Question | Owner |\n|---|---|', '\n| Fines? | |'],
  ])('follows %j', (before, added) => {
    expect(add(before)).toBe(before + added);
  });

  test('goes among the open ones, and into the index', () => {
    expect(add('- Fees?\n\n### Resolved\n\n- Card?')).toBe('- Fees?\n- Fines?\n\n### Resolved\n\n- Card?');
    expect(unwrap(addQuestion(STYLES.indexed, { question: 'Fines?' })).text).toContain('| OQ-3 | Fines? | Open |');
  });

  test.each(Object.entries(STYLES))('with all five fields gets an ID in %s, and reads back', (_, source) => {
    const given = { title: 'Fines', question: 'How much?', askedBy: 'Desk', date: '2026-04-01', targets: ['Lending'] };
    const { text, id } = unwrap(addQuestion(source, given));
    expect(read(text).find((each) => each.id === id && id !== null)).toMatchObject(given);
  });

  test.each([
    ['', '# Open Questions\n\n- [ ] Q-001: Fines?\n'],
    ['# Plan\n\n* Books\n', '# Plan\n\n* Books\n\n## Open Questions\n\n* [ ] Q-001: Fines?\n'],
    ['## Open Questions\n\nNone.\n\n## Notes\n', '## Open Questions\n\n- [ ] Q-001: Fines?\n\n## Notes\n'],
  ])('is an item with a box and an ID where there is no style to follow: %j', (source, text) => {
    expect(unwrap(addQuestion(source, { question: 'Fines?' }))).toMatchObject({ text, id: 'Q-001' });
  });
});

test('many questions are edited or added at once', () => {
  const source = under('- [ ] Card?\n- [ ] Fees?');
  const edits = [0, 1].map((index) => ({ id: at(source, index), patch: RESOLVED }));
  expect(textOf(editQuestions(source, edits))).toBe(
    '- [x] Card?\n  - **Answer:** No.\n- [x] Fees?\n  - **Answer:** No.',
  );
  expect(unwrap(addQuestions(under('- Q1: Card?'), [{ question: 'A?' }, { question: 'B?' }])).ids).toEqual([
    'Q2',
    'Q3',
  ]);
});

test('a removed question takes its row of the index, and leaves notes and definitions', () => {
  expect(unwrap(removeQuestion(STYLES.indexed, 'OQ-2')).text).not.toContain('OQ-2');
  expect(remove('1. Card?\n2. Fees?\n3. Fines?', 1)).toBe('1. Card?\n3. Fines?');
  expect(remove('### Q1: Card?\n\nSee [memo].\n\n[memo]: /memo\n\n### Q2: Fees?', 0)).toBe(
    '[memo]: /memo\n\n### Q2: Fees?',
  );
  expect(remove('### Q1: Card?\n\n**Targets:**\n- Sign-off\n\n  #### Notes\nAsk Legal.', 0)).toContain('Ask Legal.');
});

test('a marker can be reworded, and nothing else', () => {
  const source = 'A loan lasts [NEEDS CLARIFICATION: how long?].\n';
  expect(unwrap(editQuestion(source, at(source, 0), { question: 'days] or weeks?' })).text).toBe(
    'A loan lasts [NEEDS CLARIFICATION: days&#93; or weeks?].\n',
  );
  for (const result of [editQuestion(source, at(source, 0), ANSWERED), removeQuestion(source, at(source, 0))])
    expect(result.error.message).toContain('resolveMarker');
});

test('a bold question that is wrapped is one of its own', () => {
  expect(read(under('**Is it free?** Perhaps.\n\n**Are there any\nfees?** Perhaps.'))).toHaveLength(2);
});

test('the diffs in the manual are what an edit gives', () => {
  const diffs = [...readFileSync('docs/editing.md', 'utf8').matchAll(/```diff\n(.*?)\n```/gs)];
  expect(diffs).toHaveLength(6);
  for (const [, diff] of diffs) {
    const without = (sign) =>
      diff
        .split('\n')
        .flatMap((line) => (line[0] === sign ? [] : line.slice(1)))
        .join('\n');
    expect(edit(without('+'), RESOLVED)).toBe(without('-'));
  }
});

test('an item whose text hangs under its first word takes an answer', () => {
  expect(edit('- [ ] Fees\n      or fines?', { answer: 'Fees.' })).toBe(
    '- [ ] Fees\n      or fines?\n  - **Answer:** Fees.',
  );
});

test('a row whose resolution is only a leaning says so when it is resolved', () => {
  const table = (words) => `| Question | Resolution |\n|-|-|\n| ${words} | Leaning towards ten |`;
  expect(edit(table('Is there a cap?'), { status: 'Resolved' }, -1, { force: true })).toBe(
    table('Is there a cap?<br>**Status:** Resolved'),
  );
});

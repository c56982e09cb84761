import { describe, expect, test } from 'vitest';
import { editQuestion, parseDocument } from '../../src/index.js';
import { unwrap } from './samples.js';

const ANSWER = 'Use bottled gas.';
const DAY = '2026-06-09';
const blocks = (...all) => `## Open Questions\n\n${all.join('\n\n')}\n`;
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |`).join('\n');

function settle(source, answer = ANSWER) {
  const question = { offset: source.indexOf('Kiln') };
  const { text } = unwrap(editQuestion(source, question, { answer, status: 'Resolved' }, { date: DAY }));
  expect(parseDocument(text).questions).toContainEqual(expect.objectContaining({ status: 'Resolved', answer }));
  return text;
}

/** Checks a question that follows its settled neighbour after a gap. */
const follows = (gap) => (_, settled, before, after) =>
  expect(settle(blocks(settled + gap + before))).toBe(blocks(settled + gap + after));

describe('a note that only says that a question is open', () => {
  const settled = '### Q1. Store (resolved)\n\n**Decision:** YAML.';
  const decided = (title, body) => `### Q2. ${title} (resolved)\n\n${body}\n\n**Decision:** ${ANSWER}`;

  test.each([
    ['goes from a heading', 'Kiln (undecided)', 'Which?', 'Kiln', 'Which?'],
    ['goes with its dash and symbol', 'Kiln — ⏳ Pending', 'Which?', 'Kiln', 'Which?'],
    ['goes with its paragraph', 'Kiln', 'Which?\n\n**Still open.**', 'Kiln', 'Which?'],
    ['goes from before a sentence', 'Kiln', '**Undecided.** Wood is cheap.', 'Kiln', 'Wood is cheap.'],
    ['goes from after the question', 'Kiln', 'Which? TBD', 'Kiln', 'Which?'],
    ['leaves its remark', 'Kiln **Open, for the spring**', 'Which?', 'Kiln (for the spring)', 'Which?'],
  ])('%s', (_, title, body, newTitle, newBody) => {
    expect(settle(blocks(settled, `### Q2. ${title}\n\n${body}`))).toBe(blocks(settled, decided(newTitle, newBody)));
  });

  test.each([
    ['says more', 'Which? (Needs a survey.)'],
    ['says what it waits for', 'Which? **Needs sign-off.**'],
    ['is about something else', 'Which? See ADR-7 (pending).'],
    ['is part of a sentence', 'Which? **Open** kilns are cheap.'],
    ['is an option', 'Which state?\n\n- **Pending**\n- **Fired**'],
    ['labels a part', 'Which?\n\n**Pending:** the price.'],
    ['is the caption of a list', 'Which?\n\nDecision Needed\n- Approve the price.'],
    ['may describe the subject', 'Which? **Draft.**'],
    ['is code', 'Which?\n\n```\nTBD\n\n**Still open.**\n```'],
  ])('stays if it %s', (_, body) => {
    expect(settle(blocks(settled, `### Q2. Kiln\n\n${body}`))).toContain(`\n\n${body}\n`);
  });

  test('stays when the question is only answered', () => {
    const source = blocks(settled, '### Q2. Kiln (undecided)');
    expect(unwrap(editQuestion(source, 'Q2', { answer: ANSWER })).text).toContain('Kiln (undecided)');
  });

  test.each([
    [
      'is reworded inside a title',
      '- **[RESOLVED] Store.** Which? YAML.',
      '- **[OPEN] Kiln.** Which?',
      `- **[RESOLVED] Kiln.** Which? ${ANSWER}`,
    ],
    [
      'is reworded before a title',
      '- **RESOLVED — Store.** YAML is kept.',
      '- **OPEN — Kiln.** Which?',
      `- **RESOLVED — Kiln.** Which? ${ANSWER}`,
    ],
    [
      'goes from after a title',
      '- **Store** — *Resolved:* YAML.',
      '- **Kiln** — *Open:* which?',
      `- **Kiln** — which? — *Resolved:* ${ANSWER}`,
    ],
  ])('%s', follows('\n'));
});

describe('an answer gets the stamp of its neighbour', () => {
  test.each([
    ['around it', '- Store? **Locked 2026-03-01: YAML.**', '- Kiln?', `- Kiln? **Locked ${DAY}: ${ANSWER}**`],
    [
      'unless its bracket would be read as part of the answer',
      '- Store? (settled by Ann: YAML)',
      '- Kiln?',
      `- Kiln? **Resolved:** ${ANSWER}`,
    ],
    [
      'with its symbol',
      '- ~~Store?~~ ✅ **Resolved (2026-03-01):** YAML.',
      '- Kiln?',
      `- ~~Kiln?~~ ✅ **Resolved (${DAY}):** ${ANSWER}`,
    ],
    [
      'with the date in its format',
      '- ~~Store?~~ **Closed 1 Mar 2026** — YAML.',
      '- Kiln?',
      `- ~~Kiln?~~ **Closed 9 Jun 2026** — ${ANSWER}`,
    ],
    [
      'with whole bold',
      '- **Store — Decided:** YAML.',
      '- Kiln of brick.',
      `- Kiln of brick. — **Decided:** ${ANSWER}`,
    ],
    [
      'and the dash after a leading mark',
      '- **RESOLVED** — Store. **Decision:** YAML.',
      '- Kiln.',
      `- **RESOLVED** — Kiln. **Decision:** ${ANSWER}`,
    ],
  ])('%s', follows('\n'));

  test.each([
    [
      'in a paragraph',
      '### Q1. Store\n\nWhich?\n\n**Closed.** We keep YAML.',
      '### Q2. Kiln\n\nWhich?',
      `### Q2. Kiln\n\nWhich?\n\n**Closed.** ${ANSWER}`,
    ],
    [
      'in the heading',
      '### Q1. Store — **Resolved:** YAML\n\nWhich?',
      '### Q2. Kiln — **Open**\n\nWhich?',
      `### Q2. Kiln — **Resolved:** ${ANSWER}\n\nWhich?`,
    ],
  ])('%s', follows('\n\n'));

  test('but a long one follows the emphasis', () => {
    const answer = 'Use gas. It is cheap.';
    expect(settle(blocks('- Store? **Resolved: YAML.**\n- Kiln?'), answer)).toContain(`Kiln? **Resolved:** ${answer}`);
  });

  test.each([
    [
      'a Status cell',
      'Question | Status',
      'Store? | ✅ **Resolved 2026-03-01:** YAML.',
      'Kiln? | ⏳ Pending',
      `Kiln? | ✅ **Resolved ${DAY}:** ${ANSWER}`,
    ],
    [
      'a cell of notes',
      'Question | Notes',
      'Store? | **Resolved (2026-03-01):** We keep YAML.',
      'Kiln? | TBD',
      `Kiln? | **Resolved (${DAY}):** ${ANSWER}`,
    ],
    [
      'an empty cell of notes',
      'Question | Status | Notes',
      'Store? | Done | We keep YAML.',
      'Kiln? | Open | —',
      `Kiln? | Done | ${ANSWER}`,
    ],
  ])('in %s', (_, header, settled, before, after) => {
    expect(settle(blocks(table(header, settled, before)))).toBe(blocks(table(header, settled, after)));
  });
});

test.each([
  ['lists', '- Store? YAML.', '- Van? Hired.'],
  ['tables', table('Question | Answer', 'Store? | YAML.'), table('Question | Answer', 'Van? | Hired.')],
])('a question joins neither of two %s that were settled on other days', (_, may, june) => {
  const settled = `\n## Resolved in May\n\n${may}\n\n## Resolved in June\n\n${june}\n`;
  const page = (rest) => `# Open Questions\n\n## Open\n\n- Kiln?\n- Roof?\n${rest}`;
  expect(settle(page(settled)).slice(-settled.length)).toBe(settled);
});

describe('the shape to follow', () => {
  test('is the commonest nearby, and not an odd one next door', () => {
    const settled = (id, mark) => `### Q${id}. Shelf ${id} ${mark}\n\n**Decision:** Oak.`;
    const source = blocks(settled(1, '[DONE]'), settled(2, '[DONE]'), settled(3, '(closed)'), '### Q4. Kiln');
    expect(settle(source)).toContain('### Q4. Kiln [DONE]');
  });

  test.each([
    [
      'has its mark before an anchor',
      '### Q1. Store — RESOLVED (in May) <a id="q1"></a>\n\n**Decision:** Oak.\n\n### Q2. Kiln <a id="q2"></a>',
      '### Q2. Kiln — RESOLVED <a id="q2"></a>',
    ],
    [
      'has its mark inside the title',
      '1. **Store (CLOSED):** resolved by the notes above. We keep YAML.\n2. **Kiln:** gas or wood?',
      `2. **Kiln (CLOSED):** gas or wood? ${ANSWER}`,
    ],
    [
      'has the label of a neighbour, where one is needed',
      '- [x] Shop? **Outcome:** None.\n- [x] Store? YAML.\n- [x] Clay? Red.\n- [ ] Kiln of brick.',
      `Kiln of brick. **Outcome:** ${ANSWER}`,
    ],
  ])('%s', (_, body, expected) => expect(settle(blocks(body))).toContain(expected));

  test('adds no word that a heading ends with', () => {
    const source = blocks('### Q1. Store? **Decided**\n\nWe keep YAML.', '### Q2. Kiln? **Measured, then decided**');
    expect(settle(source)).toContain('then decided**\n');
  });

  test('is a Decision where no settled question has a Status', () => {
    const source = blocks(
      '### Q1. Kiln\n\nWhich?\n\n- Gas\n- Wood',
      '## Resolved',
      table('Question | Decision', 'Store? | YAML'),
    );
    expect(settle(source)).toBe(source.replace('- Wood', `- Wood\n\n**Decision:** ${ANSWER}`));
  });
});

describe('a question that joins a list or table of settled ones is folded into one line', () => {
  const log = (id, ...rows) => table('# | Question | Resolution | Date', `${id} | Store? | YAML | 2026-03-01`, ...rows);

  test.each([
    [
      'a heading',
      '### Q2. Kiln\n\nGas or wood? Wood\nis cheap.\n\n### Q3. Clay?',
      '### Q3. Clay?',
      'Q1',
      'Q2 | **Kiln.** Gas or wood? Wood is cheap.',
    ],
    [
      'a row with other columns',
      table('# | Question | Blocks', 'Q2 | Kiln? | M2', 'Q3 | Clay? | M3'),
      table('# | Question | Blocks', 'Q3 | Clay? | M3'),
      'Q1',
      'Q2 | Kiln? (Blocks: M2)',
    ],
    ['an item with its number', '2. Clay?\n3. Kiln?', '2. Clay?', '1', '3 | Kiln?'],
    ['an item without one', '- Clay?\n- Kiln?', '- Clay?', '—', '— | Kiln?'],
  ])('%s becomes a row', (_, before, after, id, row) => {
    expect(settle(blocks(before, '## Resolved', log(id)))).toBe(
      blocks(after, '## Resolved', log(id, `${row} | ${ANSWER} | ${DAY}`)),
    );
  });

  test('a heading becomes an item', () => {
    const settled = '- **Store** — We keep YAML.';
    expect(settle(blocks('### 2. Kiln\n\nGas or wood?', '### 3. Clay?', '## Resolved', settled))).toBe(
      blocks('### 3. Clay?', '## Resolved', `${settled}\n- **2. Kiln.** Gas or wood? **Decision:** ${ANSWER}`),
    );
  });
});

test.each([
  ['a table of facts', `### Q1. Kiln\n\n${table('Field | Value', '**Status** | OPEN')}\n\nWhich?`, '| RESOLVED |'],
  ['italics', '### Q1. Kiln\n\nWhich?\n\n*Status: open.*', '*Status: resolved.*'],
  ['a title, where the new word is not read', '1. **Kiln — OPEN.** Gas or wood?', '**Kiln — RESOLVED.**'],
])('a status in %s can be resolved', (_, body, expected) => {
  const text = settle(blocks(body));
  expect(text).toContain(expected);
  expect(parseDocument(text).questions).toMatchObject([{ status: 'Resolved', answer: ANSWER }]);
});

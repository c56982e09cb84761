import { describe, expect, test } from 'vitest';
import { addQuestion, editQuestion, parseDocument } from '../../src/index.js';
import { unwrap } from './samples.js';

const DAY = '2026-06-09';
/** More text than an answer should have to follow. */
const LONG = 'Wood is cheap here and the shed is full of it. '.repeat(6).trim();
const blocks = (...all) => `## Open Questions\n\n${all.join('\n\n')}\n`;
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |`).join('\n');

function edit(source, patch) {
  return unwrap(editQuestion(source, { offset: source.indexOf('Kiln') }, patch, { date: DAY })).text;
}

const settle = (source, answer = 'Use gas.') => edit(source, { answer, status: 'Resolved' });

/** Checks a question that follows its settled neighbours after a gap. */
const follows = (gap) => (_, settled, before, after) =>
  expect(settle(blocks(settled + gap + before))).toBe(blocks(settled + gap + after));

describe('below a heading, an answer goes', () => {
  test.each([
    [
      'last if it has no label, so that the question keeps its words',
      '### Q1. Store\n\n**Closed.** We keep YAML.',
      `### Q2. Kiln\n\n${LONG}`,
      `### Q2. Kiln\n\n${LONG}\n\n**Closed.** Use gas.`,
    ],
    [
      'first, on the line below the Status',
      '### Q1. Store\n\n**Status:** Resolved\n**Resolution:** YAML.',
      `### Q2. Kiln\n\n**Status:** Open\n**Notes:** ${LONG}`,
      `### Q2. Kiln\n\n**Status:** Resolved\n**Resolution:** Use gas.\n**Notes:** ${LONG}`,
    ],
    [
      'first under a label, where the neighbour has only its answer',
      '### Q1. Store — CLOSED\n\nWe keep YAML for now.',
      `### Q2. Kiln\n\n${LONG}`,
      `### Q2. Kiln — CLOSED\n\n**Decision:** Use gas.\n\n**Question:** ${LONG}`,
    ],
    [
      'into the heading, above words that only ask',
      '### Q1. Store → **RESOLVED: YAML**\n\nWhich store?',
      '### Q2. Kiln\n\nWhich fuel?',
      '### Q2. Kiln → **RESOLVED: Use gas.**\n\nWhich fuel?',
    ],
    [
      'last if the words are short',
      '### Q1. Store\n\n**Closed.** We keep YAML.',
      '### Q2. Kiln\n\nWood is cheap.',
      '### Q2. Kiln\n\nWood is cheap.\n\n**Closed.** Use gas.',
    ],
    [
      'last if it would take in what follows',
      '### Q1. Store\n\n**Status:** Resolved\n\n**Answer:** YAML.',
      `### Q2. Kiln\n\n**Status:** Open\n\n**Notes:** ${LONG}`,
      `### Q2. Kiln\n\n**Status:** Resolved\n\n**Notes:** ${LONG}\n\n**Answer:** Use gas.`,
    ],
    [
      'above a field that follows the neighbour’s',
      '### Q1. Store\n\n**Context:** Old.\n\n**Decision:** YAML.\n\n**Impact:** Low.',
      '### Q2. Kiln\n\n**Context:** New.\n\n**Impact:** High.',
      '### Q2. Kiln\n\n**Context:** New.\n\n**Decision:** Use gas.\n\n**Impact:** High.',
    ],
    [
      'never above its question in a list of fields',
      '### Q1. Store\n\n- Context: Old.\n- Resolution: YAML.',
      '### Q2. Kiln\n\n- Context: New.\n- Question: Which?',
      '### Q2. Kiln\n\n- Context: New.\n- Question: Which?\n- Resolution: Use gas.',
    ],
    [
      'after a blank line',
      '### Q1. Store\n\nWhich?\n\nDecision:\n\n- We keep YAML.',
      '### Q2. Kiln\n\nWhich?',
      '### Q2. Kiln\n\nWhich?\n\nDecision:\n\nUse gas.',
    ],
    [
      'under the label that the neighbour has inside a paragraph',
      '### Q1. Store — DONE\n\nBoth work. **Resolution:** YAML.',
      '### Q2. Kiln\n\nWhich?',
      '### Q2. Kiln — DONE\n\nWhich?\n\n**Resolution:** Use gas.',
    ],
    [
      'with a date that names only the month',
      '### Q1. Store\n\n**Decision (March 2026):** YAML.',
      '### Q2. Kiln',
      '### Q2. Kiln\n\n**Decision (June 2026):** Use gas.',
    ],
  ])('%s', follows('\n\n'));

  test('and the question keeps its words', () => {
    const text = settle(blocks('### Q1. Store\n\n**Decision:** We keep YAML.', `### Q2. Kiln\n\n${LONG}`));
    expect(parseDocument(text).questions[1]).toMatchObject({ question: LONG, answer: 'Use gas.' });
  });
});

describe('an item gets', () => {
  test.each([
    [
      'an arrow after words that do not ask',
      '- [x] Store → YAML files',
      '- [ ] Kiln fuel',
      '- [x] Kiln fuel → Use gas.',
    ],
    [
      'a mark inside the bold of its ID',
      '- **Q1 [RESOLVED]** The store is YAML.',
      '- **Q2** Kiln fuel.',
      '- **Q2 [RESOLVED]** Kiln fuel. **Decision:** Use gas.',
    ],
    [
      'a mark inside the bold that opens its title',
      '- **RESOLVED — Store.** Decision: YAML.',
      '- **Kiln.** Wood is cheap.',
      '- **RESOLVED — Kiln.** Wood is cheap. Decision: Use gas.',
    ],
    [
      'a mark with a date inside its title',
      '- **Store — DONE (2026-03-01).** We keep YAML.',
      '- **Kiln.** Wood is cheap.',
      `- **Kiln — DONE (${DAY}).** Wood is cheap. **Decision:** Use gas.`,
    ],
    [
      'a mark with a date before its title',
      '- **[RESOLVED 2026-03-01] Store.** We keep YAML.',
      '- **Kiln.** Wood is cheap.',
      `- **[RESOLVED ${DAY}] Kiln.** Wood is cheap. **Decision:** Use gas.`,
    ],
    [
      'a symbol as well as a stamp',
      '- ✅ **Store** — Resolved: YAML.',
      '- **Kiln** — wood is cheap',
      '- ✅ **Kiln** — wood is cheap — Resolved: Use gas.',
    ],
    [
      'the stamp, and not a status word that opens the answer',
      '- ~~Store?~~ **RESOLVED.** Implemented and tested. It is YAML.',
      '- Kiln?',
      '- ~~Kiln?~~ **RESOLVED.** Use gas.',
    ],
    ['the box that it lacks', '- [x] Store? YAML.', '- Kiln?', '- [x] Kiln? **Resolved:** Use gas.'],
    [
      'the stamp in one more paragraph',
      '- ~~Store?~~ **Answered 2026-03-01:** YAML.',
      '- Kiln?\n\n  Wood is cheap.',
      `- ~~Kiln?~~\n\n  Wood is cheap.\n\n  **Answered ${DAY}:** Use gas.`,
    ],
    [
      'the stamp in one more bullet',
      '- ~~Store?~~ **Answered 2026-03-01:** YAML.',
      '- Kiln?\n  - Wood is cheap.',
      `- ~~Kiln?~~\n  - Wood is cheap.\n  - **Answered ${DAY}:** Use gas.`,
    ],
    [
      'the shape that names the status, of two that are as common',
      '- ~~Store?~~ **Resolved:** YAML.\n- ~~Van?~~ We hire one.',
      '- Kiln?',
      '- ~~Kiln?~~ **Resolved:** Use gas.',
    ],
    [
      'wide brackets and colons as they are',
      '- ~~Store?~~ **Resolved（2026-03-01）**：YAML.',
      '- Kiln?',
      `- ~~Kiln?~~ **Resolved（${DAY}）**：Use gas.`,
    ],
    ['its answer as it was given', '- ~~Store?~~ — **YAML.** It is plain.', '- Kiln?', '- ~~Kiln?~~ — Use gas.'],
  ])('%s', follows('\n'));
});

test.each([
  [
    'a Status cell that holds prose',
    'Question | Status',
    'Store? | Resolved by the board in spring',
    'Kiln? | Open',
    'Kiln? | Resolved — Use gas.',
  ],
  [
    'the bold and the date of a Status with a note',
    'Question | Answer | Status',
    'Store? | YAML. | **Closed (2026-03-01, [minutes](m.md))**',
    'Kiln? | - | Open',
    `Kiln? | Use gas. | **Closed (${DAY})**`,
  ],
])('a row follows %s', (_, header, settled, before, after) => {
  expect(settle(blocks(table(header, settled, before)))).toBe(blocks(table(header, settled, after)));
});

describe('a question stays, struck through, where the settled group', () => {
  const open = (kiln) => `### Fuel\n\n- ${kiln}\n- Roof?`;

  test.each([
    ['has a date', '### Resolved on 2026-03-01\n\n- Store? YAML.'],
    ['belongs to another topic', '### Storage\n\n- Shelves?\n\nResolved:\n\n- Store? YAML.'],
    ['is a table that is dated', `### Resolved in round 2\n\n${table('Question | Answer', 'Store? | YAML.')}`],
  ])('%s', (_, group) => {
    expect(settle(blocks(open('Kiln?'), group))).toBe(blocks(open('~~Kiln?~~ **Resolved:** Use gas.'), group));
  });

  test('has another word, which it takes', () => {
    const group = '### Decided in round 2\n\n- Store? YAML.';
    expect(settle(blocks(open('Kiln?'), group))).toBe(blocks(open('~~Kiln?~~ **Decided:** Use gas.'), group));
  });
});

test('a row takes its answer in the cell that serves as a status, after what that said', () => {
  const page = (kiln) =>
    blocks(table('ID | Question | Progress', 'Q-1 | Store? | **Closed.** We keep YAML.', `Q-2 | Kiln? | ${kiln}`));
  const text = settle(page('Held for the survey.'));
  expect(text).toBe(page('~~Held for the survey.~~ **Closed.** Use gas.'));
  expect(parseDocument(text).questions[1]).toMatchObject({ status: 'Resolved', answer: 'Use gas.' });
});

test('a Status in bold closes after the brackets of its answer', () => {
  const page = (status) =>
    blocks(
      table('ID | Question | Status', 'Q-1 | Store? | **Resolved (plain YAML files)**', `Q-2 | Kiln? | ${status}`),
    );
  expect(settle(page('Open'))).toBe(page('**Resolved (Use gas.)**'));
});

test('a bare title under Resolved stays a question when one that asks is added under Open', () => {
  const source = blocks(
    '### Resolved',
    '#### Store',
    'We keep YAML:',
    '- It is plain.',
    '### Open',
    '#### Kiln',
    'Wood is cheap.',
  );
  const { text } = unwrap(addQuestion(source, { question: 'Which glaze?' }));
  expect(parseDocument(text).questions.map(({ title }) => title)).toEqual(['Store', 'Kiln', 'Which glaze?']);
});

test('a long answer follows a full-width colon as closely as a short one', () => {
  const page = (kiln) => blocks(`1. ~~Store?~~ — **已解决**：YAML。\n2. ${kiln}`);
  expect(settle(page('Kiln?'), 'No. Use gas.')).toBe(page('~~Kiln?~~ — **已解决**：No. Use gas.'));
});

describe('the symbol before a label is copied', () => {
  test.each([
    ['on a line of its own', '1. Store?\n   ✅ ANSWERED: YAML.', '2. Kiln?', '2. Kiln?\n   ✅ ANSWERED: Use gas.'],
    [
      'from a stamp that took the place of the question',
      '- ✅ RESOLVED (May): we keep YAML for now.',
      '- Kiln?',
      '- Kiln? ✅ **RESOLVED:** Use gas.',
    ],
  ])('%s', follows('\n'));
});

describe('an old status that says more is struck through', () => {
  test.each([
    [
      'inside the bold of its label',
      '### Q1. Store\n\n**Status: resolved**\n\n**Decision:** YAML.',
      '### Q2. Kiln\n\n**Status: open, wood for now.**',
      '### Q2. Kiln\n\n**Status: ~~open, wood for now.~~ resolved**\n\n**Decision:** Use gas.',
    ],
    [
      'with its brackets',
      '1. **[RESOLVED] Store** — We keep YAML.',
      '2. **[OPEN → ask in May] Kiln** — Wood is cheap.',
      '2. **[RESOLVED] ~~[OPEN → ask in May]~~ Kiln** — Wood is cheap. **Decision:** Use gas.',
    ],
  ])('%s', follows('\n\n'));
});

test.each(['(plan.md)', '[plan]'])('a struck remark that is the text of a link keeps its %s', (target) => {
  const source = blocks(`1. **[RESOLVED] Store** — We keep YAML.\n2. Kiln? [OPEN → ask in May]${target}`);
  expect(settle(source)).toContain(`[~~OPEN → ask in May~~]${target}`);
});

test('a label is in the language of the title that has the longer phrase', () => {
  expect(settle('## Questions ouvertes du four\n\n- Kiln ?\n')).toContain('**Réponse:** Use gas.');
});

test('an answer below subheadings gets one of its own', () => {
  const page = (answer) =>
    blocks(`### 1. Kiln\n\nUnclear.\n\n#### Price\n\nHigh.${answer}`, '### 2. Roof\n\nIt leaks.');
  expect(edit(page(''), { answer: 'Use gas.' })).toBe(page('\n\n#### Answer\n\nUse gas.'));
});

test('a symbol after a struck status is the status', () => {
  const page = (kiln) => blocks(table('ID | Question | Status', 'Q-1 | Store? → YAML. | ✅', `Q-2 | ${kiln}`));
  expect(settle(page('Kiln? | 🔴 — blocks the order'))).toBe(page('Kiln? → Use gas. | ~~🔴 — blocks the order~~ ✅'));
});

describe('a new question', () => {
  const added = (source) => unwrap(addQuestion(source, { question: 'Which fuel?' })).text;

  test('ends a numbered list whose last items are no questions', () => {
    const source = '## Risks and open questions\n\n1. Which kiln?\n2. The roof leaks.\n';
    expect(added(source)).toBe(`${source}3. Which fuel?\n`);
  });

  test('takes a mark that stands apart from the words after it', () => {
    expect(added(blocks('- **Q1. Kiln.** ⏳ **Open.** Nobody has asked.'))).toMatch(/Which fuel\?.*⏳ \*\*Open/);
  });

  test("takes no mark from its neighbour's remark", () => {
    const source = blocks('- Which kiln? Still open after the May meeting.');
    expect(added(source)).toBe(`${source}- Which fuel?\n`);
  });
});

describe('a question that joins a group', () => {
  test.each([
    ['of statements keeps its words before the answer', '- The van is hired.', '- Kiln?', '- Kiln? Use gas.'],
    ['without boxes loses its own', '- Store? YAML.', '- [ ] Kiln?', '- Kiln? Use gas.'],
    ['of bold titles becomes bold', '- **Store** — YAML', '- Kiln?', '- **Kiln?** — Use gas.'],
  ])('%s', (_, settled, before, after) => {
    expect(settle(blocks(`${before}\n- Roof?`, '### Resolved', settled))).toBe(
      blocks('- Roof?', '### Resolved', `${settled}\n${after}`),
    );
  });
});

test('a question does not move under a dated title that has no questions', () => {
  const page = (kiln) => blocks(kiln, '### Resolved in round 2', 'Nothing was left.');
  expect(settle(page('- Kiln?'))).toBe(page('- Kiln?\n  - **Status:** Resolved\n  - **Answer:** Use gas.'));
});

test('a heading with several blocks does not join a list of one-line questions', () => {
  const page = (answer) =>
    blocks('### Resolved', '- Q1: Store? YAML.', `### Q2: Kiln?\n\n- Gas\n- Wood\n\nAsk the potter.${answer}`);
  expect(settle(page(''))).toBe(page('\n\n**Decision:** Use gas.'));
});

describe('what only the neighbour says is not copied', () => {
  test.each([
    [
      'the decision that its label cites',
      '### Q1. Store — RESOLVED\n\n> **Resolved by [D7](log.md):** YAML.',
      '### Q2. Kiln\n\nWhich fuel?',
      '### Q2. Kiln — RESOLVED\n\nWhich fuel?\n\n> **Answer:** Use gas.',
    ],
    [
      'a remark in brackets',
      '1. **Store.** Plain files (resolved in the May review). They are small.',
      '2. **Kiln.** Wood is cheap.',
      '2. **Kiln.** Wood is cheap. **Decision:** Use gas.',
    ],
    [
      'a status word inside its answer',
      '1. ~~**Store?**~~ **Yes — confirmed.** We keep YAML.',
      '2. **Kiln?** Wood is cheap.',
      '2. ~~**Kiln?** Wood is cheap.~~ Use gas.',
    ],
  ])('%s', follows('\n\n'));
});

describe('a question is struck through', () => {
  test.each([
    [
      'after its title, where its neighbour is',
      '1. **Store:** ~~Which one?~~ **Resolved:** YAML.',
      '2. **Kiln:** Gas or wood?',
      '2. **Kiln:** ~~Gas or wood?~~ **Resolved:** Use gas.',
    ],
    [
      'only in its first sentence if it has several paragraphs and no title',
      '- ~~Store?~~ **Resolved:** YAML.',
      '- Kiln fuel and\n  its price. Wood is cheap.\n\n  Gas is clean.',
      '- ~~Kiln fuel and\n  its price.~~ Wood is cheap.\n\n  Gas is clean.\n\n  **Resolved:** Use gas.',
    ],
    [
      'only in its title if it has several paragraphs',
      '- ~~**Store?**~~ **Resolved:** YAML.',
      '- **Kiln?** Wood is cheap.\n\n  Gas is clean.',
      '- ~~**Kiln?**~~ Wood is cheap.\n\n  Gas is clean.\n\n  **Resolved:** Use gas.',
    ],
  ])('%s', follows('\n\n'));
});

test('the clause after an old mark does not go on from the new status', () => {
  const page = (kiln) => blocks('### Resolved', `- **Store** — YAML\n- **Kiln** — ${kiln}`);
  expect(settle(page('Still open; the potter has to confirm'))).toBe(
    page('~~Still open; the potter has to confirm~~ **Resolved:** Use gas.'),
  );
});

describe('the label of an answer', () => {
  test.each([
    [
      'does not repeat the word of the Status',
      '### Q1. Store\n\n**Status:** decided\n\nWe keep YAML for now.',
      '### Q2. Kiln\n\nWood is cheap.',
      '### Q2. Kiln\n\n**Status:** decided\n\nWood is cheap.\n\n**Decision:** Use gas.',
    ],
    [
      'has no space after a full-width colon',
      '1. Store?\n\n   决定：YAML。',
      '2. Kiln?',
      '2. Kiln?\n\n   决定：Use gas.',
    ],
    [
      'joins fields that have no blank lines between them',
      '### Q1. Store\n**Resolution**: YAML.\n**Source**: the team',
      `### Q2. Kiln\n**Question**: ${LONG}`,
      `### Q2. Kiln\n**Resolution**: Use gas.\n**Question**: ${LONG}`,
    ],
  ])('%s', follows('\n\n'));
});

test('a new question shares the bold of its letter', () => {
  const source = blocks('1. **Q: Which store?**');
  expect(unwrap(addQuestion(source, { question: 'Which fuel?' })).text).toBe(`${source}2. **Q: Which fuel?**\n`);
});

test('a question stays where a settled one of its list did', () => {
  const page = (kiln) => blocks(`- [x] Van? Hired.\n- ${kiln}`, '### Resolved', '- [x] Store? YAML.');
  expect(settle(page('[ ] Kiln?'))).toBe(page('[x] Kiln? Use gas.'));
});

test('a question joins none of the topics inside a group', () => {
  const topics = '#### Storage\n\n- Store? YAML.\n\n#### Transport\n\n- Van? Hired.';
  expect(settle(blocks('- Kiln?\n- Roof?', '### Resolved', topics))).toBe(
    blocks('- Roof?', '### Resolved', '- Kiln? Use gas.', topics),
  );
});

test('the name of a file in the title of a group is no date', () => {
  const title = '### Resolved (see `10-log.md`)';
  expect(settle(blocks('- Kiln?\n- Roof?', title, '- Store? YAML.'))).toBe(
    blocks('- Roof?', title, '- Store? YAML.\n- Kiln? Use gas.'),
  );
});

test.each([
  [
    'a Status',
    '- Kiln? **Status: deferred at first\n  (in May)** — too dear.',
    { status: 'Open' },
    '- Kiln? **Status: ~~deferred at first\n  (in May)~~ open** — too dear.',
  ],
  [
    'a label',
    '- Kiln or not. **Resolved (v1):\n  gas only** — it is cheap.',
    { answer: 'Wood.' },
    '- Kiln or not. **Resolved (v1):\n  Wood.**',
  ],
  [
    'a question',
    '- **Kiln of brick.\n  Answered: gas.** It is cheap.',
    { answer: 'Wood.' },
    '- **Kiln of brick.**\n  Answered: Wood.',
  ],
  [
    'a field that opens it itself',
    '- Kiln or not.\n  **Resolved (v1): gas** — it is\n  cheap.',
    { answer: 'Wood.' },
    '- Kiln or not.\n  **Resolved (v1):** Wood.',
  ],
  [
    'an answer that is reopened',
    '~~**3. Kiln?**~~ **Decided: gas, from\nbottles.** It is cheap.',
    { status: 'Open' },
    '**3. Kiln?**\n\n**Answer:** gas, from\nbottles. It is cheap.',
  ],
])('bold that wraps over a line stays whole around %s', (_, before, patch, after) => {
  expect(edit(blocks(before), patch)).toBe(blocks(after));
});

test("an answer stays above the next question's anchor", () => {
  const body = '<a name="wood"></a>\n\nWood is cheap.';
  const page = (kiln) => blocks(`### Q1. Kiln?\n\n${kiln}`, '<a name="roof"></a>', '### Q2. Roof?');
  expect(edit(page(body), { answer: 'Gas.' })).toBe(page(`${body}\n\n**Answer:** Gas.`));
});

describe('a new question', () => {
  const add = (source) => unwrap(addQuestion(source, { question: 'Roof?' })).text;

  test('gets no ID where the IDs are links to another file', () => {
    const source = blocks('- [Q-9](register.md) — Kiln?');
    expect(add(source)).toBe(blocks('- [Q-9](register.md) — Kiln?\n- Roof?'));
  });

  test('gets no row in a table that has only a few of the open ones', () => {
    const short = table('ID | Question', 'Q-3 | Van?');
    const questions = ['### Q-1: Kiln?', '### Q-2: Clay?', '### Q-3: Van?'];
    expect(add(blocks(short, ...questions))).toBe(blocks(short, ...questions, '### Q-4: Roof?'));
  });

  test('joins the open items below a settled title', () => {
    const page = (more) => `# Open questions (resolved)\n\n1. Clay is red.\n\nTo revisit:\n\n- Kiln?${more}\n`;
    expect(add(page(''))).toBe(page('\n- Roof?'));
  });

  test('goes above a decision that follows the list', () => {
    const page = (more) => blocks(`1. Kiln?\n2. Van?${more}`, 'Resolved: clay is red.');
    expect(add(page(''))).toBe(page('\n3. Roof?'));
  });
});

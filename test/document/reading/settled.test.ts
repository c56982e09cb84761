import { describe, expect, test } from 'vitest';
import { addQuestion, checkApproval, editQuestion, parseDocument } from '../../../src/index.js';
import { asIs, open, reads, sorts, statusesOf, table } from './cases.js';

describe('the answer of a settled question needs no label', () => {
  reads(open, {
    'after a bold title': ['- [x] **Fees** — two euros', 'Resolved: **Fees** => two euros'],
    'after a colon and a mark': ['- Fees: resolved — two euros', 'Resolved: Fees => two euros'],
    'with bold that runs over the title': ['- [x] **Fees: none.** Ever.', 'Resolved: **Fees** => **none.** Ever.'],
    'below a heading': ['### Q1: Fees (resolved)\n\nTwo euros.', 'Q1 Resolved: Fees => Two euros.'],
    'below a paragraph that asks': [
      '### Q1: Fees (resolved)\n\nAre there any?\n\nNo.',
      'Q1 Resolved: Are there any? => No.',
    ],
    'in a field that names it': [
      '### Q1: Fees (resolved)\n\nWhy we ask.\n\n**Board answer:** None.',
      'Q1 Resolved: Why we ask. => None.',
    ],
    'not while it is open': ['- [ ] **Fees** — two euros', 'Open: **Fees** — two euros'],
    'not a placeholder': ['- [x] **Fees** — TBD', 'Resolved: **Fees** — TBD'],
    'not a date': ['### Q1: Fees\n\n**Resolved:** 2026-03-04\n\n**Decision:** None.', 'Q1 Resolved: Fees => None.'],
    'not the next field': ['### Q1: Fees\n- **Answer**:\n- **Date Answered**:', 'Q1 Open: Fees'],
    'not a space': ['### Q1: Fees\n\n**Answer:** &nbsp;', 'Q1 Open: Fees'],
    'in a log': [
      `### Q1: Fees\n\n### Resolution log\n\n${table('Q | Topic | Answer', 'Q2 | Fines | None')}`,
      'Q1 Open: Fees',
      'Q2 Resolved: Fines => None',
    ],
    'after "Decided:", under a topic': [
      '### Money\n\n- Decided: cards are free.\n- Decided: no fines.',
      'Resolved: cards are free. => cards are free.',
      'Resolved: no fines. => no fines.',
    ],
    'below "All were resolved:"': ['All questions were resolved:\n\n- **Fees** — none', 'Resolved: **Fees** => none'],
  });
});

describe('what closes a question', () => {
  sorts((body) => statusesOf(open(body)), {
    Open: [
      '- Fees? **Decision:** Board to decide',
      '- Fees? **Decision:** @maria',
      '- Fees? **Decision:** Next sprint',
      '### Archive\n\n- How long do we keep it?',
      '- ✅ or ❌ as the icon?',
      '- ~~Fees?~~ **Partly resolved:** children borrow for free, and adults are a matter for the board',
      '### Resolved\n\n#### Q1: Fees\n\nWhy we ask.\n\n**Still open** — needs a ruling',
      '### Q1: Fees\n\n<summary>Still Open — ask</summary>\n\n**Conclusion:** Ask the board.',
      '- Fees?\n  - Decision: Two euros.\n  - Open: who collects them',
      '### Not all questions resolved\n\n- Fees?',
    ],
    Resolved: [
      '### Resolved working defaults for the pilot\n\n- Fees?',
      '### For Legal — resolved in May (see the minutes)\n\n- Fees?',
      '### Phase 2: Money questions resolved\n\n- Fees?',
      '### Q-2: Dogs ✅ RESOLVED — Are dogs allowed?',
      '### Q1: Fees\n\n**Resolved:** 2026-03-04',
      '- Tool? **Decision:** Use the `tbd` command.',
      table('ID | Question', 'Q-1 — **Resolved** | Fees?'),
      '- \\[x\\] Fees?',
    ],
    Deferred: ['### Q1: Fees\n\n**Decision deferred to phase two.**'],
  });
});

test('a follow-up below an answer holds approval', () => {
  const isReady = (body) => checkApproval(open(body), { style: 'any' }).ready;
  expect(isReady('**Q1.** Fees? **Decision:** Yes.\n\nWho collects them?')).toBe(false);
  expect(isReady('**Q1.** Fees? **Decision:** Yes.\n\nWho collects them? The desk.')).toBe(true);
});

describe('what is no question', () => {
  reads(asIs, {
    'a line that cites an ID': [
      open('1. **OQ-1** Which van?\n\n### Order\n\n- OQ-1 has to come first.'),
      'OQ-1 Open: Which van?',
    ],
    'a recap': ['## Rules (from Resolved Questions)\n\n- **Q1:** Beds are raised'],
    'a task': ['## T4. Update signs, open questions, and maps\n\n- Print them'],
    'a title that names the file': ['## Backups of `open-questions.md`\n\n- Kept in the safe'],
    "a template's row": [open(table('ID | Question', '{{ID}} | {{TEXT}}'))],
    'a callout of a FAQ': ['## FAQ\n\n> [!question] Is it free?\n> Yes.'],
    'the words of a marker in a sentence': ['Rule: NEEDS CLARIFICATION marks a guess.\n\nStatus: NEEDS CLARIFICATION'],
  });
});

describe('files as other tools leave them', () => {
  reads(asIs, {
    'an admonition': ['??? note "Loads"\n\n    It costs [NEEDS CLARIFICATION: how much?].', 'Open: how much?'],
    'an admonition that asks': ['!!! question "Q-3: Fees?"', 'Q-3 Open: Fees?'],
    'a header in the second row': [open('| | |\n|---|---|\n| ID | Question |\n| OQ-1 | Fees? |'), 'OQ-1 Open: Fees?'],
    'children indented by eight': [open('1. Fees?\n        - Answer: No.'), 'Open: Fees? => No.'],
    'an escaped ID': [open('- Q\\-001: Fees?'), 'Q-001 Open: Fees?'],
    'an ID with an accent': [open('### PA-DISEÑO-01: ¿Color?'), 'PA-DISEÑO-01 Open: ¿Color?'],
    'a ticket, which is no ID': [open('- **#4821 lock:** key or code?'), 'Open: **#4821 lock:** key or code?'],
  });
  reads(
    open,
    {
      'MDX comments and components': [
        '{/* - Old? */}\n\n<Callout type="info">\n\n    - Fees?\n\n</Callout>',
        'Open: Fees?',
      ],
    },
    { path: 'a.mdx' },
  );
});

test('a question has the topic that it stands under, and the title that asks', () => {
  const source = open(
    '- Rents rise. Are there fees?\n\n**Loans:**\n\n- How long?\n\n### Rooms\n\n- How many?\n- Heating\n  - Gas?\n  - Oil?',
  );
  expect(parseDocument(source).questions.map(({ topic, title }) => [topic, title])).toEqual([
    [null, 'Are there fees?'],
    ['Loans', 'How long?'],
    ['Rooms', 'How many?'],
    ['Heating', 'Gas?'],
    ['Heating', 'Oil?'],
  ]);
});

describe('an implied answer is never overwritten', () => {
  test.each([
    '- [x] Q1: **Fees** — two euros',
    '### Q1: Fees (resolved)\n\nIt is two euros.\n\nCash only.',
    '### Resolved\n\n- Q1: Cards cost two euros.',
  ])('%j', (body) => {
    for (const patch of [{ answer: 'Free.' }, { status: 'Open' as const }]) {
      const { text } = editQuestion(open(body), 'Q1', patch).value;
      expect(text).toContain('two euros');
      expect(parseDocument(text).questions[0]).toMatchObject(patch);
    }
  });
});

test('a question that is resolved without an answer may turn out to have one', () => {
  const { text } = editQuestion(
    open('- Q1: Fees?\n  Some charge.'),
    'Q1',
    { status: 'Resolved' },
    { force: true },
  ).value;
  expect(parseDocument(text).questions[0]).toMatchObject({ status: 'Resolved', answer: 'Some charge.' });
});

test('a question that says "Still open" can be resolved', () => {
  const source = open('### Q1: Kiln\n\nFire it?\n\n**Still open** — needs a ruling');
  const { text } = editQuestion(source, 'Q1', { answer: 'Yes.', status: 'Resolved' }).value;
  expect(parseDocument(text).questions[0]).toMatchObject({ answer: 'Yes.', status: 'Resolved' });
});

test('a new question does not join a callout in the content', () => {
  const { text } = addQuestion('## Fees\n\n> [!question] Are there any?\n', { question: 'And fines?' }).value;
  expect(text).toMatch(/## Open Questions\n\n.*And fines\?/);
});

test('a later line of a footer cites its ID, and defines none', () => {
  const source = open(
    '### OQ-1: Kiln?\n\n**Decision:** Gas.\n\n---\n\n_Changed in May;_\n_OQ-2 resolved (see the log)._',
  );
  expect(parseDocument(source).questions.map(({ id }) => id)).toEqual(['OQ-1']);
});

test('the options below a question in prose are part of it', () => {
  const source = open('It is unclear how to fire the kiln.\n\nWe see two approaches:\n\n1. Gas.\n2. Wood.');
  expect(parseDocument(source).questions.map(({ question }) => question.endsWith('Wood.'))).toEqual([true]);
});

test('a status word that is part of a sentence is no mark to copy', () => {
  const source = open('**OQ-1: Which kiln?**\nOurs is cracked.\n\n*OQ-2 resolved — see the log.*');
  const { text } = editQuestion(source, 'OQ-1', { answer: 'Gas.', status: 'Resolved' }).value;
  expect(text).toContain('**OQ-1: Which kiln?**\n');
});

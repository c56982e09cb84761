import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { applyEdits, migrateDocument, renumberQuestion } from '../../src/index.js';
import { ask, crlf, cut, plan, read, unwrap } from './samples.js';

const under = (body, prose = 'Books.') => `# Plan\n\n${prose}\n\n## Open Questions\n\n${body}\n`;
const render = (text) => new MarkdownIt({ html: true }).render(text);
const extras = (text) =>
  read(text).map(({ extraFields }) => extraFields.map(({ label, value }) => `${label}: ${value}`).join('; '));

function migrate(source) {
  const run = (text) => unwrap(migrateDocument(text, { renumber: true, path: 'plan.md' }));
  const result = run(source);
  expect(applyEdits(source, result.edits)).toBe(result.text);
  expect(run(result.text).edits).toEqual([]);
  expect(run(crlf(source)).text).toBe(crlf(result.text));
  return result;
}

describe('renumbering', () => {
  const FOUR = '- Q1: Fees?\n- Q2: Fines?\n- Q3: Vans?\n- Q5: Oak?';

  test.each([
    ['See Q1 and Q2.', 'See Q-001 and Q-002.', undefined],
    ['Q3, Q2 and Q5 wait.', 'Q-003, Q-002 and Q-005 wait.', undefined],
    ['See Q1–Q3.', 'See Q-001–Q-003.', undefined],
    ['We ship in Q3.', 'We ship in Q3.', ['Q3']],
    ['See Q1 and Q2 2027.', 'See Q1 and Q2 2027.', ['Q1', 'Q2']],
    ['See Q2 through Q5.', 'See Q2 through Q5.', ['Q2 through Q5']],
  ])('%j becomes %j', (prose, wanted, left) => {
    const { text, leftAlone } = migrate(under(FOUR, prose));
    expect(text.split('\n')[2]).toBe(wanted);
    expect(leftAlone?.map(({ range }) => cut(text, range))).toEqual(left);
  });

  test('an ID that the text goes on using stays as a field', () => {
    expect(extras(migrate(under(FOUR, 'We ship in Q3.')).text)).toEqual(['', '', 'Former ID: Q3', '']);
  });

  test.each([
    ['| Package | Question |\n|-|-|\n| WP01 | Fees? |', 'Package: WP01'],
    ['| ID | Question |\n|-|-|\n| WP01 | Fees? |', 'Former ID: WP01'],
    ['- **WP01**: Fees?', 'Former ID: WP01'],
  ])("something else's ID in %j stays", (body, field) => {
    const { text } = migrate(under(body, 'WP01 builds the importer.'));
    expect([text.split('\n')[2], read(text)[0].id, extras(text)[0]]).toEqual([
      'WP01 builds the importer.',
      'Q-001',
      field,
    ]);
  });
});

test.each([
  ['| Question | Decision (proposed) |\n|-|-|\n| Fees? | None |', 'Answer note: Decision (proposed)'],
  ['| Question | Owner (Ann if empty) |\n|-|-|\n| Fees? | |', 'Notes: Owner (Ann if empty)'],
  ['| Question | Answer / Rough guess |\n|-|-|\n| Fees? | None |', 'Answer note: Answer / Rough guess'],
  ['- [HIGH] Fees? (owner: Ann) **Due:** 1 May 2026', 'Priority: HIGH; owner: Ann; Due: 1 May 2026'],
  ['- Fees? (obsolete)', 'Status note: obsolete'],
  ['| Question | Status |\n|-|-|\n| Format? | Resolved (JSON lines) |', 'Status note: Resolved (JSON lines)'],
  ['### Fees?\n\n**Answer (from Legal):**', 'Answer note: Answer (from Legal)'],
])('%j keeps %j', (body, field) => {
  expect(extras(migrate(under(body)).text)).toEqual([field]);
});

test.each([
  ['- [x] Shelves? Oak.\n  - [ ] Which varnish?\n  - Not pine.', ['Shelves? / Oak.\n- Not pine.', 'Which varnish? / ']],
  ['> Do we charge\n> for children?', ['Do we charge\nfor children? / ']],
  ['- Fees?\n  > None, says Finance.', ['Fees? / None, says Finance.']],
  ['<details>\n<summary>Any fees?</summary>\n\nTwo asked.\n\n</details>', ['Any fees?\n\nTwo asked. / ']],
  [
    '<details><summary>Any fees?</summary>Two asked.</details>',
    [expect.stringMatching(/^Any fees\?\s*Two asked\. \/ $/)],
  ],
])('%j keeps its words and leaves no wrapping behind', (body, wanted) => {
  const { text } = migrate(under(body));
  expect(read(text).map(({ question, answer }) => `${question} / ${answer}`)).toEqual(wanted);
  expect(text).not.toMatch(/details>|^>/m);
});

test('a label that was only taken for a misspelt one stays as a note', () => {
  expect(extras(migrate(under('- [x] Fees?\n  - Anwser: None are due.')).text)).toEqual(['Answer note: Anwser']);
});

test('a row that is no question but says something stays', () => {
  expect(
    migrate(under('| Question |\n|-|\n| Fees? |\n| None else, but ask Legal |\n| None so far, but ask Legal |')).text,
  ).toContain('| None so far, but ask Legal |');
});

test('a question that moves says who it was for', () => {
  const { text } = migrate(
    `${under('### Fees?')}\n## 7. Open Questions for Legal\n\n### Contracts\n\n- Is there a cap?\n\n## Vans\n\n**Open questions for Ops:**\n\n- How often?\n`,
  );
  expect(extras(text)).toEqual([
    '',
    'Listed under: Open Questions for Legal > Contracts',
    'Listed under: Open questions for Ops',
  ]);
});

test("spec-kit's markers and clarifications stay as they are", () => {
  const own = 'Fees [NEEDS CLARIFICATION: how much?]\n\n## Clarifications\n\n- Q: Fines? → A: None';
  expect(migrate(under('- Vans?', own)).text).toContain(`${own}\n\n## Open Questions\n\n#### Q-001: Vans?`);
});

describe('links', () => {
  const BODY =
    '### Which shelf?\n\nOak.\n\n### Q7: Fees {#money}\n\nSee [it](#which-shelf).\n\n## Unresolved Questions\n\n### Which shelf?\n\nPine.';

  test.each([
    ['[a](#which-shelf)', '[a](#q-008-which-shelf)'],
    ['[a](#which-shelf-1)', '[a](#q-009-which-shelf)'],
    ['[a](plan.md#q7-fees-money)', '[a](plan.md#q-007-fees-money)'],
    ['[a]: #which-shelf', '[a]: #q-008-which-shelf'],
    ['<a href="#which-shelf">a</a>', '<a href="#q-008-which-shelf">a</a>'],
    ['[a](#unresolved-questions)', '[a](#open-questions)'],
    ['[a](#money) [b](other.md#which-shelf) `[c](#which-shelf)`', undefined],
  ])('%s leads to the same place', (link, wanted) => {
    const { text } = migrate(under(BODY, link));
    expect(text.split('\n')[2]).toBe(wanted ?? link);
    expect(text).toContain('See [it](#q-008-which-shelf).');
  });

  test('renumbering one question follows its heading, and leaves an anchor of its own', () => {
    const source = plan(`<a id="q-001"></a>\n\n${ask({ title: 'Fees' })}`).replace(
      'Pending.',
      '[a](#q-001) [b]\n\n[b]: #q-001-fees',
    );
    expect(unwrap(renumberQuestion(source, 'Q-001', 'Q-009')).text).toContain('[a](#q-001) [b]\n\n[b]: #q-009-fees');
  });

  test('a definition stays one, and a text that looks like one stays text', () => {
    expect(render(migrate(under('### Shelf?\n\n[memo]: https://example.com/m\n\nSee the [memo].')).text)).toContain(
      'href="https://example.com/m"',
    );
    expect(render(migrate(under('| Question | Answer |\n|-|-|\n| Fees? | [Ann]: no |')).text)).toContain('[Ann]: no');
  });
});

test.each([
  '- **Fees — RESOLVED: none for now**, see the memo.',
  '- **Q-1 (resolved):** No fees at the desk.',
  '### Fees?\n\n**Recommendation:** **(a)** — none at all.\nNor fines.',
  '- ~~Fees? → None~~ for now',
])('the markup of %j stays whole', (body) => {
  expect(render(migrate(under(body)).text)).not.toMatch(/\*\*|~~/);
});

test('a mark that never had a partner gets none', () => {
  expect(read(migrate(under('- Do we lint src/**?')).text)[0].question).toBe('Do we lint src/**?');
});

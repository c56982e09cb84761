import { describe, expect, test } from 'vitest';
import { checkApproval, fixDocument, parseDocument, rules, validateDocument } from '../../src/index.js';
import { fixtures } from '../fixtures.js';
import { ask, codesOf, cut, plan } from './samples.js';

const ANY = { style: 'any' };
const under = (body) => `# Plan\n\n## Lending\n\nBooks.\n\n## Open Questions\n\n${body}\n`;
const table = (header, ...rows) =>
  under([header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |`).join('\n'));
const found = (source, options = {}) =>
  validateDocument(source, { ...ANY, ...options }).map(
    ({ severity, code, range }) => `${severity} ${code} ${cut(source, range)}`,
  );

test.each(fixtures('documents'))('$name has no finding about layout, and fixing leaves it alone', ({ text }) => {
  expect(codesOf(text, ANY).filter((code) => rules[code].about === 'layout')).toEqual([]);
  expect(fixDocument(text, ANY).text).toBe(text);
});

test.each([
  [table('Question | Status', 'Fees? | Banana'), 'warning invalid-status Banana'],
  [under('- Fees?\n  - **Status:** Banana'), 'warning invalid-status Banana'],
  [table('Question | Status', 'Fees? | Done'), 'warning resolved-without-answer Done'],
  [table('Question | Date', 'Fees? | 2026-02-30'), 'warning invalid-date 2026-02-30'],
  [table('Question | Due', 'Fees? | 03/04/2026'), 'warning invalid-date 03/04/2026'],
  [table('Question | Targets', 'Fees? | Nowhere'), 'warning unresolved-target Nowhere'],
  [
    table('ID | Question | Status | Answer | Targets', 'Q-1 | Fees? | Done | No | Lending'),
    'warning resolved-not-integrated Lending',
  ],
  [table('ID | Question', 'Q-1 | Fees? | see the memo'), 'error extra-cell see the memo'],
  [under('- Q1: Fees?\n- Q1: Fines?'), 'error duplicate-id Q1'],
  [under('### Fees?\n\n**Status:** Open\n\n**Status:** Deferred'), 'error duplicate-field **Status:** Deferred'],
])('the meaning of %j is judged', (source, finding) => {
  expect(found(source)).toEqual([finding]);
});

test.each([
  ["a team's words", table('Question | Status | Date | Due', 'Fees? | in review | 2 March 2026 | before the pilot')],
  ['an empty cell too many', table('ID | Question', 'Q-1 | Fees? | ')],
  ['an update', under('### Fees?\n\n**Answer:** No.\n\n**Answer:** Still no.')],
  ['a count that starts anew', under('### Money\n\n- Q1: Fees?\n- Q2: Fines?\n\n### Rooms\n\n- Q1: Oak?\n- Q2: Pine?')],
  [
    'two rows about one package',
    `${table('Package | Question', 'WP01 | Fees?', 'WP01 | Fines?')}\n## Work\n\nWP07 is late.\n`,
  ],
  ['a table outside any section', '# Plan\n\n| Question ID | Question |\n|---|---|\n| Q-1 | Fees? |\n'],
  ["spec-kit's forms", 'Fees [NEEDS CLARIFICATION: how much?]\n\n## Clarifications\n\n- Q: Fines? → A: None\n'],
])('%s is no fault', (_, source) => {
  expect(found(source)).toEqual([]);
});

test('a rule about layout can be switched back on, and the canonical messages name the option', () => {
  expect(codesOf(under('- Fees?'), { ...ANY, rules: { 'question-list': 'warning' } })).toEqual(['question-list']);
  for (const source of [under('- Fees?'), table('ID | Question', 'Q-1 | Fees?')]) {
    expect(validateDocument(source)[0].message).toContain('style to "any"');
  }
});

test("a parsed document's findings follow the style", () => {
  const source = plan(ask({ status: 'in review' }));
  expect([{}, ANY].map((options) => parseDocument(source, options).diagnostics.length)).toEqual([1, 0]);
});

test.each([{ style: 'loose' }, { today: '1 May' }, { requiredFields: [''] }, { allowRemoving: ['Done'] }])(
  '%j throws',
  (options) => {
    expect(() => validateDocument('', options)).toThrow(new RegExp(`options.${Object.keys(options)[0]}\\S* must be`));
  },
);

describe('status-mismatch', () => {
  const indexed = (status, heading) =>
    `${table('ID | Question | Status | Answer', `Q-1 | Fees? | ${status} | No`)}\n### Q-1: ${heading}\n\nAny?\n`;

  test('points at the row and at the question', () => {
    const source = indexed('Resolved', 'Fees (deferred)');
    const [{ code, range, related }] = validateDocument(source, ANY);
    expect([code, cut(source, range), cut(source, related[0].range)]).toEqual([
      'status-mismatch',
      'Resolved',
      'deferred',
    ]);
  });

  test('needs two statuses that differ', () => {
    expect([indexed('Resolved', 'Fees'), indexed('Done', 'Fees (resolved)')].flatMap((each) => found(each))).toEqual(
      [],
    );
  });
});

test.each([
  ['owner', table('Question | Assignee', 'Fees? | Ann'), table('Question | Assignee', 'Fees? | TBD')],
  ['Owner', under('- Fees? (owner: Ann)'), under('- Fees?')],
  ['due', table('Question | Deadline', 'Fees? | next sprint'), table('Question | Deadline', 'Fees? | -')],
  ['id', under('- Q1: Fees?'), under('- Fees?')],
  ['askedBy', table('Question | Raised by', 'Fees? | Ann'), under('- Fees?')],
  ['status', under('- [ ] Fees?'), under('- Fees?')],
  ['cost centre', under('### Fees?\n\n**Cost centre:** 12'), under('### Fees?\n\n**Cost:** 12')],
])('%s can be required', (name, having, lacking) => {
  const codes = (source) => codesOf(source, { ...ANY, requiredFields: [name] });
  expect([codes(having), codes(lacking)]).toEqual([[], ['required-field']]);
});

test('only an open question is overdue, from the day after', () => {
  const source = table('Question | Status | Due', 'Fees? | Open | 1 May 2026', 'Fines? | Deferred | 2026-04-01');
  expect(found(source, { today: '2026-05-01' })).toEqual([]);
  expect(found(source, { today: '2026-05-02' })).toEqual(['warning overdue 1 May 2026']);
});

test('an answered question is overdue only if it is said to be open', () => {
  const options = { today: '2026-06-01' };
  expect(found(table('Question | Answer | Due', 'Fees? | None | 2026-05-01'), options)).toEqual([]);
  const open = table('Question | Status | Answer | Due', 'Fees? | Open | None | 2026-05-01');
  expect(found(open, options)).toEqual(['warning overdue 2026-05-01']);
});

test.each([
  ['Resolved | No | ', {}, []],
  ['Deferred | After the pilot | ', {}, []],
  ['Deferred | After the pilot | ', { deferredBlocks: true }, ['deferred-question']],
  ['Open | No | ', {}, ['open-question']],
  ['Open | No | Lending', {}, ['unintegrated-answer']],
  ['Banana | | ', {}, ['open-question']],
])('approval of %j with %j', (cells, options, codes) => {
  const source = table('Question | Status | Answer | Targets', `Fees? | ${cells}`);
  expect(checkApproval(source, { ...ANY, ...options }).reasons.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['### Q-001: A?\n\n### Q-002: B?', '#### Q-001: A?\n\n#### Q-002: B?'],
  ['##### Q-001: A?\n\n##### Q-002: B?', '#### Q-001: A?\n\n#### Q-002: B?'],
  ['### Fees?\n\nAny?\n\n### Shelves\n\n- Oak?\n\n### B?', '#### Fees?\n\nAny?\n\n### Shelves\n\n- Oak?\n\n### B?'],
  ['### Q-001: A?\n\n#### Details\n\nMore.\n\n### Q-002: B?', undefined],
  ['### Money\n\n#### Cards\n\n##### Q-001: A?', undefined],
  ['<!-- open-questions-disable-next-question -->\n### Q-001: A?\n\n### Q-002: B?', undefined],
])('the level fix of %j gives no heading another parent', (body, fixed) => {
  // Only a question in the canonical form is fixed, so each gets the two labels that say so.
  const canonical = (text: string) =>
    under(
      text.replace(
        /^#+ (?:Q-|Fees|B).*/gm,
        '$&\n\n**Asked by:** Ann\n\n**Answer:**\n\n**Integration Targets:**\n- Lending',
      ),
    );
  expect(fixDocument(canonical(body)).text).toBe(canonical(fixed ?? body));
});

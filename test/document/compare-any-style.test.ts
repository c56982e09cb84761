import { format } from 'prettier';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { describe, expect, test } from 'vitest';
import { compareRevisions } from '../../src/index.js';
import { ask, plan } from './samples.js';

const under = (body) => `# Plan\n\n## Lending\n\nBooks.\n\n## Open Questions\n\n${body}\n`;
const rows = (...all) =>
  under(`| ID | Question | Status | Targets |\n|-|-|-|-|\n${all.map((row) => `| ${row} |`).join('\n')}`);
const losses = (before, after, options = {}) =>
  compareRevisions(before, after, { style: 'any', ...options }).diagnostics.map(({ code }) => code);

test.each([
  ['- Do we ship to schools?', '- ~~Do we ship to schools?~~ Only in term time, as the council has now told us.'],
  ['### Do we ship?\n\nTwo asked.', '### Do we ship? · **ANSWERED 2026-02-01 — no**\n\nNobody needs it any more.'],
  ['- **Shelf depth.** Some atlases stick out.', '- **Shelf depth.** Measured: forty is enough for all that we hold.'],
  ['### Q1: Depth\n\nHow deep?', '### Q1: Depth — RESOLVED (see the memo)\n\nForty for all that we hold.'],
  ['### Which oak?\n\n### Who pays?', '### Which oak?\n\n### Who pays? (deferred)'],
  ['### 1. Which oak?\n\n### 2. Who pays?', '### 1. When to open?\n\n### 2. Which oak?\n\n### 3. Who pays?'],
])('%j is still there in %j', (before, after) => {
  expect(losses(under(before), under(after))).toEqual([]);
});

test('a question on the same topic is another question', () => {
  expect(losses(under('- Storage: which database?'), under('- Storage: how long do we keep backups?'))).toEqual([
    'question-removed',
  ]);
});

test('a question that became a line in a log was not removed, unless it had an answer or the line is old', () => {
  const log = (row) => `\n## Decisions\n\n| Ref | What we do |\n|-|-|\n${row}\n`;
  const [asked, logged] = [under('### Q7: Fees?'), log('| Q7 | No fees |')];
  expect(losses(asked + log(''), under('') + logged)).toEqual([]);
  expect(losses(asked + logged, under('') + logged)).toEqual(['question-removed']);
  expect(losses(`${asked}\n**Answer:** Two a year.\n`, under('') + logged)).toEqual(['question-removed']);
});

test('resolving needs an integration only where there are targets', () => {
  const resolve = (was, is) => losses(rows(`Q-1 | Fees? | Open | ${was}`), rows(`Q-1 | Fees? | Resolved | ${is}`));
  const lost = ['resolved-without-integration'];
  expect([resolve('', ''), resolve('Lending', 'Lending'), resolve('Lending', '')]).toEqual([[], lost, lost]);
});

test('a removal can be allowed by status, or given a severity', () => {
  const [before, after] = [rows('Q-1 | Fees? | Resolved | ', 'Q-2 | Vans? | Open | '), rows()];
  const { diagnostics } = compareRevisions(before, after, {
    allowRemoving: ['Resolved'],
    rules: { 'question-removed': 'info' },
  });
  expect(diagnostics).toMatchObject([{ questionId: 'Q-2', severity: 'info' }]);
  expect(losses(before, after, { rules: { 'question-removed': 'off' } })).toEqual([]);
});

test('one change gives one finding', () => {
  const [fees, vans] = [under('- Q1: What are the fees?'), under('- Q1: When does the van leave?')];
  expect(losses(fees, vans)).toEqual(['id-reused']);
  expect(losses(fees, vans, { rules: { 'id-reused': 'off' } })).toEqual(['question-removed']);
  expect(losses(under('- Q1: Fees?\n- Q2: Vans?'), under('- Q1: Vans?\n- Q2: Fees?'))).toEqual([
    'id-changed',
    'id-changed',
  ]);
});

describe.each([
  ['remark', (text) => String(remark().processSync(text))],
  ['remark-gfm', (text) => String(remark().use(remarkGfm).processSync(text))],
  ...['preserve', 'always', 'never'].map((proseWrap) => [
    `Prettier (${proseWrap})`,
    (text) => format(text, { parser: 'markdown', proseWrap }),
  ]),
])('%s', (_, reprint) => {
  const answers = [
    'a_b * c [x] <y and 1 < 2 & ~5',
    'AT&amp;T &copy; at https://example.com/a_b, www.example.com or a@example.com',
    "See [the memo](memo.md 'Memo').",
    'One  \ntwo\n\n~~~\ncode\n~~~\n\n> Quoted\nand lazy',
    'A long answer - with dashes + signs, that has to be wrapped. '.repeat(4).trim(),
  ];
  const source = plan(...answers.map((answer, index) => ask({ id: `Q-00${index + 1}`, answer }))).replaceAll(
    '-07  \n',
    '-07  \n**Team:** Desk  \n',
  );

  test.each([
    ['with', source],
    ['without', source.replace(/ +$/gm, '')],
  ])('changes no question of a document %s hard breaks', async (_, before) => {
    const after = await reprint(before);
    expect(after).not.toBe(before);
    expect(compareRevisions(before, after)).toEqual({ changes: [], diagnostics: [] });
    expect(compareRevisions(before, after.replace('1 < 2', '1 > 2')).changes).toMatchObject([
      { id: 'Q-001', kind: 'edited' },
    ]);
  });
});

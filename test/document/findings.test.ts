import { expect, test } from 'vitest';
import { applyEdits, parseDocument, resolveTarget, validateDocument } from '../../src/index.js';

const under = (text) => `## Open questions\n\n${text}\n`;
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n');
const lint = (text) => validateDocument(under(text), { style: 'any' });
const KEYS = '- Q-12: Who keeps the keys?';

test.each([
  ['a bare Resolved', table('ID|Question|Answer|Status', 'Q-1|Which hose?||Resolved'), ['resolved-without-answer']],
  ['words that could be an answer', table('ID|Question|Kind|Status', 'Q-1|Which hose?|The green one|Resolved'), []],
  ['a link under Answered by', table('Question|Answered by|Status', 'Which hose?|[Tools](t.md)|Answered'), []],
  ['an inferred status', '- ~~Which hose?~~', []],
  ['a missing ID', `${KEYS}\n\n## Plan\n\nIt follows Q-13.`, ['unknown-reference']],
  ...[
    '### Q-13 Hose',
    '- **Q-13** Hose',
    '**Q-13** Hose',
    table('ID|Outcome', 'Q-13|Green'),
    '- Q-13 to Q-15 lapsed',
  ].map((label) => [`the label ${label}`, `${KEYS}\n\n## Plan\n\nIt follows Q-13.\n\n## Log\n\n${label}`, []]),
  ['an example of an ID', `${KEYS}\n\n## Plan\n\nCite them, e.g. Q-13.`, []],
  ['a series that is kept elsewhere', `${KEYS}\n\n## Plan\n\nIt follows Q-1, Q-2, Q-3 and Q-4.`, []],
  ['a quarter in brackets', '- Q1: When do we open?\n\n## Plan\n\nWe hire in the autumn (Q4).', []],
  ['a repeated ID', `${KEYS}\n- Q-12: Which hose?`, ['duplicate-id']],
  ['a recap', '- Q-12: Beds are raised\n- Q-12: Frames are larch', []],
  ['rows about different things', table('ID|Question|Plot', 'Q-1|Is it dry?|North', 'Q-2|Is it dry?|South'), []],
  ["a team's word, twice", table('Question|Status', 'Which hose?|Wilting', 'Which pots?|Wilting'), ['invalid-status']],
  ["a template's choices", table('Question|Status', 'Which hose?|`<one / other>`'), []],
  ['a sprint for a date', table('Question|Date', 'Which hose?|Sprint 3'), []],
])('in any style, %s', (_, text, codes) => {
  expect(
    lint(text)
      .map(({ code }) => code)
      .filter((code) => code !== 'stray-content'),
  ).toEqual(codes);
});

test("a template's prompt is not stray in any style", () => {
  expect(lint('What parts of the design are still TBD?')).toEqual([]);
});

const TARGET = `${KEYS}\n  - Targets: Opening hourz (weekends)\n\n## Opening hours\n\nNine.`;
const INDEX = `${table('ID|Question|Status', 'Q-1|Which hose?|Resolved (green)')}\n\n### Q-1: Which hose?\n\n**Status:** Open`;

test.each([
  [`${KEYS}\n- Q-12: Which hose?`, 'Q-12: Which', 'Q-13: Which'],
  [`${KEYS}\n- Q-22: Which hose?\n\n## Plan\n\nIt follows Q-21.`, 'Q-21', 'Q-12'],
  [TARGET, 'hourz', 'hours'],
  [TARGET.replace('Opening hourz', '#opening-hourz'), 'hourz', 'hours'],
  [INDEX, 'Resolved', 'Open'],
])('a finding in %j offers a fix to confirm', (text, wrong, right) => {
  const [{ fix }] = lint(text);
  expect([fix.safe, applyEdits(under(text), fix.edits)]).toEqual([false, under(text).replace(wrong, right)]);
});

test.each([TARGET.replace('Opening hourz', 'Budget'), `${KEYS}\n- Q-13: Which hose?\n\n## Plan\n\nIt follows Q-14.`])(
  'nothing is offered for %j, where no one thing is near',
  (text) => {
    expect(lint(text).map(({ fix }) => fix)).toEqual([undefined]);
  },
);

test("the outline has GitHub's anchors", () => {
  const titles = ['[Fees][f] apply', '[Fees][g]', '![logo](x.png) Fees', 'Fees <!-- short -->', 'Fees', 'Fees'];
  const source = `${titles.map((title) => `## ${title}\n\n`).join('')}[f]: https://example.com\n`;
  const anchors = parseDocument(source).outline.map(({ anchor }) => anchor);
  expect(anchors).toEqual(['fees-apply', 'feesg', '-fees', 'fees-', 'fees', 'fees-1']);
  expect(resolveTarget(source, '#-fees').kind).toBe('resolved');
});

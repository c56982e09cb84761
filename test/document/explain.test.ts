import { describe, expect, test } from 'vitest';
import { checkApproval, explainDocument, parseDocument } from '../../src/index.js';
import { checkWorkspaceApproval, createWorkspace } from '../../src/workspace/index.js';
import { fixtures } from '../fixtures.js';
import { open, table } from './reading/cases.js';
import { codesOf, cut, read } from './samples.js';
import { STYLES } from './styles.js';

const ANY = { style: 'any', requireSection: false } as const;
const outline = (source, options = {}) =>
  explainDocument(source, options).map(
    ({ range, role, rule }) => `${range.start.line}-${range.end.line} ${role} ${rule}`,
  );

test('gives each decision with its lines, the outer ones first', () => {
  const source = `# Lending

## Open Questions

### Money

- Fees?
- Answer: None.
- Quiz? <!-- open-questions-ignore -->

### How to use this file

Is yours new?

## Loans

Three weeks.
`;
  expect(outline(source)).toEqual([
    '1-17 content other-heading',
    '3-13 section title-names-questions',
    '5-9 topic topic-heading',
    '7-8 question items-ask-under-topic',
    '8-8 part labelled-item',
    '9-9 ignored ignore-comment',
    '11-13 aside aside-title',
    '13-13 unread aside-title',
    '15-17 content other-heading',
  ]);
});

test('says where a status and an answer come from, and whether they are stated', () => {
  const source = open('- Fees?\n  - Status: Done\n  - Answer: Two.\n- Loans?\n\n### Resolved\n\n- Fines? Ten cents.');
  const values = explainDocument(source)
    .filter(({ role }) => role === 'question')
    .map(({ status, answer }) =>
      [status, answer].map((each) => each && [each.basis, each.range && cut(source, each.range)]),
    );
  expect(values).toEqual([
    [
      ['stated', 'Done'],
      ['stated', 'Two.'],
    ],
    [['inferred', null], undefined],
    [
      ['inferred', 'Resolved'],
      ['inferred', 'Ten cents.'],
    ],
  ]);
});

test('an ignored heading is one explanation, with its subheadings', () => {
  expect(outline('<!-- open-questions-ignore -->\n## Open Questions\n\n### Q-1: Fees?\n')).toEqual([
    '2-4 ignored ignore-comment',
  ]);
});

test('the parts of prose that was dropped are not explained as parts', () => {
  expect(outline(open('Shall we meet?\n\nIf so, in June.\n\n### Q-1: Fees?')).slice(2)).toEqual([
    '5-7 aside prose-beside-questions',
    '5-5 unread prose-beside-questions',
    '9-9 question heading-with-id',
  ]);
});

test('the advice has the comment that the kind of file takes, and following it works', () => {
  for (const [path, comment] of [
    ['a.md', '<!-- open-questions-section -->'],
    ['a.mdx', '{/* open-questions-section */}'],
  ]) {
    expect(explainDocument('## Loose ends\n\n- Fees', { path })[0].message).toContain(comment);
    expect(read(`${comment}\n## Loose ends\n\n- Fees`, { path })).toHaveLength(1);
  }
});

test('says why a document was not read at all', () => {
  expect(explainDocument(open('- Fees?'), { maxLength: 5 })).toMatchObject([
    { role: 'unread', rule: 'input-too-large' },
  ]);
});

test('checks its arguments', () => {
  expect(() => explainDocument(undefined)).toThrow('The document must be a string');
  expect(() => explainDocument('', { stile: 'any' })).toThrow('Unknown option "stile"');
});

test.each([
  ...Object.entries(STYLES),
  ...['documents', 'reading', 'rules'].flatMap(fixtures).map(({ name, text }) => [name, text]),
])('agrees with the reader and with approval on %s', (_, source) => {
  const explained = explainDocument(source);
  const rangesOf = (role) => explained.filter((each) => each.role === role).map(({ range }) => range);
  const held = checkApproval(source).reasons.filter(({ code }) => code === 'unread-question');
  const starts = explained.map(({ range }) => range.start.offset);
  expect(rangesOf('question')).toEqual(read(source).map(({ range }) => range));
  expect(rangesOf('unread')).toEqual(expect.arrayContaining(held.map(({ range }) => range)));
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  expect(explainDocument(JSON.parse(JSON.stringify(parseDocument(source))))).toEqual(explained);
});

describe('what asks and was passed over outside a section', () => {
  const SETTLED = '## Open Questions\n\n- [x] Fees? None.\n\n## Loans\n\nThree weeks.\n\n';
  const reasonsOf = (source, path = 'plan.md') => {
    const codes = checkApproval(source, { ...ANY, path }).reasons.map(({ code }) => code);
    expect(checkWorkspaceApproval(createWorkspace({ [path]: source }, ANY)).reasons.map(({ code }) => code)).toEqual(
      codes,
    );
    return codes;
  };

  test.each([
    ['under a title that hints, beside a surer section', `${SETTLED}## Questions for Legal\n\n- May we keep logs?`],
    ['under a subheading of that title', `${SETTLED}## Questions for Legal\n\n### Logs\n\n- May we keep them?`],
    ['as a heading with an ID under it', `${SETTLED}## Questions for Legal\n\n### Q1: The logs`],
    ['as prose under such a title', '## Questions for Legal\n\nMay we keep logs?'],
    ['under such a title in a guide', '## References\n\n### Questions for Legal\n\n- May we keep logs?'],
    ['in a captioned list of mostly statements', '**Open questions:**\n\n- Logs?\n- The van\n- The hall'],
    ['under a caption that hints', '**Questions for Legal:**\n\n- May we keep logs?'],
    ['in a table with a Question column', table('Question | Owner', 'Logs? | Legal')],
    ['in a file of questions, beside its section', `${SETTLED}## Legal\n\n- May we keep logs?`, 'open-questions.md'],
  ])('%s holds approval, and is no finding', (_, source, path = 'plan.md') => {
    expect([reasonsOf(source, path), codesOf(source, { ...ANY, path })]).toEqual([['unread-question'], []]);
  });

  test("holds approval as a heading with a question's ID", () => {
    expect(reasonsOf('## Q-7: May we keep logs?\n')).toEqual(['unread-question']);
  });

  test.each([
    ['under a title that says nothing of questions', '## Motivation\n\n- Why lend at all?'],
    ['under FAQ', '## FAQ\n\n- Can I renew?'],
    ['in a table that answers every row', table('Question | Answer', 'Can I renew? | Yes')],
    [
      'after the subheadings of a title that hints',
      `${SETTLED}## Questions for Legal\n\nNone.\n\n## Motivation\n\nWhy lend?`,
    ],
  ])('%s does not', (_, source) => expect(reasonsOf(source)).toEqual([]));

  test('a section of settled questions is no reason to pass over the open ones', () => {
    const source = '## Questions for Legal\n\n- May we keep logs?\n\n## Resolved Questions\n\n- Fees? None.';
    expect(read(source).map(({ status }) => status)).toEqual(['Open', 'Resolved']);
  });
});

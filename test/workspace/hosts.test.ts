import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { assertValidDocument, matchers } from '../../src/hosts/matchers.js';
import { formatQuestionMarkdown, formatQuestionTable } from '../../src/hosts/report/index.js';
import { findQuestions } from '../../src/workspace/index.js';
import { list, open } from './samples.js';

expect.extend(matchers);

const questions = findQuestions(
  open({ '图.md': list('Q-001: Fees for `children` under twelve years?'), 'docs/b.md': list('Fines?') }),
);

test('the matchers take a workspace, and show the file and line of each finding', () => {
  const workspace = open({ 'a.md': list('Q-001: Fees?'), 'b.md': 'See Q-009.\n' });
  expect(workspace).toHaveValidQuestions();
  expect(() => assertValidDocument(workspace, { strict: true })).toThrow(/b\.md:1:5 warning.*\n {2}1 \| See Q-009\./);
  expect(() => expect(workspace).toBeReadyForApproval()).toThrow('a.md:3:1 error Q-001 is still open');
  expect(open({ 'c.md': list('Q-001: Fees?') })).toPreserveQuestionsOf(workspace);
  expect(() => expect(open({})).toPreserveQuestionsOf(workspace)).toThrow('3 | - [ ] Q-001: Fees?');
  expect(() => expect(workspace).not.toPreserveQuestionsOf('')).toThrow('two workspaces');
});

test('the table is aligned under wide characters, cut to fit, and without empty columns', () => {
  expect(formatQuestionTable(questions, { width: 50 }).split('\n')).toEqual([
    'Where        ID     Status  Question',
    'docs/b.md:3         Open    Fines?',
    '图.md:3      Q-001  Open    Fees for children und…',
    '',
    '2 questions in 2 files: 2 open.',
    '',
  ]);
  expect([formatQuestionTable([]), formatQuestionMarkdown([])]).toEqual(['No questions.\n', 'No questions.\n']);
});

test('the Markdown links each place, and counts the rows that it leaves out', () => {
  expect(
    formatQuestionMarkdown(questions, { baseUrl: 'https://example.com/x', maxRows: 1 }).split('\n').slice(2),
  ).toEqual([
    '| [docs/b.md:3](https://example.com/x/docs/b.md?plain=1#L3) |  | Open | Fines? |',
    '',
    'The first 1 of 2 questions in 2 files: 2 open.',
    '',
  ]);
});

test("users' text stays text", () => {
  const odd = [
    {
      ...questions[0],
      path: '::error::a|b.md',
      owner: '@all',
      title: '`<img src=x> [a](b) | *c*` \u001b[2J ##[x] #12 https://example.com',
    },
  ];
  for (const text of [formatQuestionTable(odd), formatQuestionMarkdown(odd)])
    expect(text.includes('\u001b') || /^::|##\[/m.test(text)).toBe(false);
  const html = new MarkdownIt({ html: true }).render(formatQuestionMarkdown(odd));
  expect(html).toContain('&lt;img src=x&gt; [a](b) | *c*');
  expect(html).not.toMatch(/@all|#12|https:\/\//);
});

import markdown from '@eslint/markdown';
import { ESLint } from 'eslint';
import { remark } from 'remark';
import { expect, test } from 'vitest';
import eslintPlugin from '../../src/hosts/eslint.js';
import { matchers } from '../../src/hosts/matchers.js';
import remarkPlugin from '../../src/hosts/remark.js';

/** It has no heading, so only its path makes it a list of questions. */
const LIST = '- Fees?\n  - **Status:** Banana\n';
const ANY = { style: 'any' };

test.each([
  ['any', 'open-questions.md', ['open-questions/invalid-status 1']],
  ['recommended', 'open-questions.md', ['open-questions/question-list 2']],
  ['any', 'notes.md', []],
])('the ESLint config %s on %s', async (name, filePath, wanted) => {
  const overrideConfig = [
    eslintPlugin.configs[name],
    { files: ['**/*.md'], plugins: { markdown }, language: 'markdown/gfm' },
  ];
  const [{ messages }] = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintText(LIST, { filePath });
  expect(messages.map(({ ruleId, severity }) => `${ruleId} ${severity}`)).toEqual(wanted);
});

test('remark takes the style and passes the path', async () => {
  const { messages } = await remark().use(remarkPlugin, ANY).process({ path: 'docs/open-questions.md', value: LIST });
  expect(messages.map(({ ruleId, fatal }) => [ruleId, fatal])).toEqual([['invalid-status', false]]);
});

test('the matchers take the style', () => {
  const [open, settled] = ['- [ ] Fees?', '- [x] Fees? None.'].map((item) => `## Open Questions\n\n${item}\n`);
  const verdicts = (options) =>
    [
      matchers.toHaveValidQuestions(settled, options),
      matchers.toBeReadyForApproval(settled, options),
      matchers.toPreserveQuestionsOf(settled, open, options),
    ].map(({ pass }) => pass);
  expect([verdicts(ANY), verdicts({})]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
});

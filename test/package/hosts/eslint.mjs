import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import markdown from '@eslint/markdown';
import { ESLint } from 'eslint';
import openQuestions from 'open-questions/eslint';

const overrideConfig = [
  { files: ['**/*.md'], plugins: { markdown }, language: 'markdown/gfm' },
  openQuestions.configs.recommended,
];
async function lint(text, fix) {
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig, fix });
  return (await eslint.lintText(text, { filePath: 'plan.md' }))[0];
}

const source = readFileSync('requirements.md', 'utf8');
const at = source.split('\n').findIndex((line) => line.startsWith('**Status:** Open')) + 1;
for (const clean of [source, `\uFEFF${source.replaceAll('\n', '\r\n')}`]) {
  const untidy = clean.replace('** Open', '** open');
  const { messages } = await lint(untidy, false);
  assert.deepEqual(
    messages.map(({ ruleId, line, column, endLine, endColumn }) => [ruleId, line, column, endLine, endColumn]),
    [['open-questions/invalid-status', at, 13, at, 17]],
  );
  assert.equal((await lint(untidy, true)).output, clean);
}

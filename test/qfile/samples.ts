import { readFileSync } from 'node:fs';
import { parseQFile } from '../../src/qfile/index.js';

export const sample = readFileSync(new URL('../../fixtures/qfile/Q12_retry_policy.md', import.meta.url), 'utf8');

export const reply = (text = '') => `<user_response>\n<text>\n${text && `${text}\n`}</text>\n</user_response>\n`;
export const answer = (text: string) => `<response_claude>\n<text>\n${text}\n</text>\n</response_claude>\n`;
export const ask = (turns = '', number: number | string = 3) =>
  `<question_claude number=${number}>\n<text>\nTabs or spaces?\n</text>\n${turns}</question_claude>\n`;

export const textsOf = (source: string) =>
  parseQFile(source).threads.flatMap(({ turns }) => turns.map(({ text }) => text));
export const codesOf = (diagnostics: { code: string }[]) => diagnostics.map(({ code }) => code);

export function unwrap(result) {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

export const errorOf = (result) => result.error?.code;

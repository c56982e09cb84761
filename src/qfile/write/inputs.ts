import { accepting, passes } from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import { type Refusal, refuse } from '../../text/result.js';

const AGENT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,49}$/u;
const MAX_NUMBER = 999_999_999_999_999;
const QUESTION_NUMBER = 'a whole number from 0, of at most 15 digits';

export const aNumberOrNull = accepting<number | null>(
  'a number or null',
  (value) => value === null || typeof value === 'number',
);
export const aQuestionNumber = accepting<number>(
  QUESTION_NUMBER,
  (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_NUMBER,
);

export function refuseAgent(agent: string): Refusal<'invalid-agent'> | undefined {
  if (AGENT_NAME.test(agent)) return undefined;
  return refuse(
    'invalid-agent',
    `${quote(agent)} cannot name an agent. Use up to 50 letters, digits, "_", "." and "-", starting with a letter or digit.`,
  );
}

export function refuseNumber(number: number | null): Refusal<'invalid-number'> | undefined {
  if (number === null || passes(aQuestionNumber, number)) return undefined;
  return refuse('invalid-number', `${number} cannot number a question. Use ${QUESTION_NUMBER}.`);
}

export function refuseBlank(text: string, name: string): Refusal<'empty-text'> | undefined {
  return text.trim() === '' ? refuse('empty-text', `The ${name} is empty. Give it some text.`) : undefined;
}

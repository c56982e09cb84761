import { checkOptions, type Expectation, type OptionChecks, requireValue } from '../../text/arguments.js';
import { quote } from '../../text/printable.js';
import { type Refusal, refuse } from '../../text/result.js';

const AGENT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,49}$/u;
const MAX_NUMBER = 999_999_999_999_999;

const aNumber: Expectation = { expected: 'a number', test: (value) => typeof value === 'number' };
export const aNumberOrNull: Expectation = {
  expected: 'a number or null',
  test: (value) => value === null || aNumber.test(value),
};
export const aQuestionNumber: Expectation = {
  expected: 'a whole number from 0, of at most 15 digits',
  test: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_NUMBER,
};

/** Like `checkOptions`, for an object whose fields must be given unless they are named as optional. */
export function checkInput<Input extends object>(
  input: Input,
  checks: OptionChecks<Input>,
  optional: readonly (keyof Input)[] = [],
): void {
  checkOptions(input, checks, 'input');
  for (const key of Object.keys(checks) as (keyof Input & string)[]) {
    if (!optional.includes(key)) requireValue(input[key], `input.${key}`, checks[key]);
  }
}

export function refuseAgent(agent: string): Refusal<'invalid-agent'> | undefined {
  if (AGENT_NAME.test(agent)) return undefined;
  return refuse(
    'invalid-agent',
    `${quote(agent)} cannot name an agent. Use up to 50 letters, digits, "_", "." and "-", starting with a letter or digit.`,
  );
}

export function refuseNumber(number: number | null): Refusal<'invalid-number'> | undefined {
  if (number === null || aQuestionNumber.test(number)) return undefined;
  return refuse('invalid-number', `${number} cannot number a question. Use ${aQuestionNumber.expected}.`);
}

export function refuseBlank(text: string, name: string): Refusal<'empty-text'> | undefined {
  return text.trim() === '' ? refuse('empty-text', `The ${name} is empty. Give it some text.`) : undefined;
}

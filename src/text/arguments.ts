import type { Check } from './checks.js';
import { aString, optionsOf } from './checks.js';
import type { Result } from './result.js';
import { ok, refuse } from './result.js';

// A wrong argument or option is the programmer's mistake, and throws. A wrong field in an object of values, such as a new
// question or a reply, may come from a user, and is refused by every function that gives a `Result`.

const MAX_PROBLEMS = 5;

/** One check for each option of a function, so that the type and the check cannot drift apart. */
export type OptionChecks<Options> = { readonly [Name in keyof Options]-?: Check };

/** An input whose optional fields take `undefined` too, which `exactOptionalPropertyTypes` would forbid. */
export type Lenient<T> = { [Name in keyof T]: T[Name] | (object extends Pick<T, Name> ? undefined : never) };

/** Throws a `TypeError` that names the first thing that is wrong with an argument. */
export function requireValue(value: unknown, name: string, check: Check): void {
  const problems: string[] = [];
  check(value, name, problems);
  if (problems.length > 0) throw new TypeError(problems[0]);
}

export function requireString(value: unknown, name: string): asserts value is string {
  requireValue(value, name, aString);
}

export function checkOptions<Options extends object>(
  options: Options,
  checks: OptionChecks<Options>,
  name = 'options',
): void {
  requireValue(options, name, optionsOf(checks));
}

/** Gives an object of values as an operation uses it, or refuses its wrong fields. */
export function readInput<T>(check: Check<T>, input: unknown, name: string): Result<T, 'invalid-input'> {
  const problems: string[] = [];
  const value = check(input, name, problems);
  return problems.length === 0 ? ok(value) : refuse('invalid-input', problems.slice(0, MAX_PROBLEMS).join(' '));
}

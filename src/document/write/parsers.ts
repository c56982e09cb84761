import { isRecord } from '../../text/arguments.js';
import { ok, refuse } from '../../text/result.js';
import type { EditResult } from './errors.js';

// The inputs of edits are checked without zod, whose import would cost a program that only lints a third of its start.

/** Gives a value as an operation uses it. What is wrong with it goes to `problems`, and then the result means nothing. */
export type Parser<T> = (value: unknown, path: string, problems: string[]) => T;

type Shape = Readonly<Record<string, Parser<unknown>>>;
type Parsed<S extends Shape> = { [Name in keyof S]: ReturnType<S[Name]> };

const MAX_PROBLEMS = 5;

/** `demand` goes on from the value's path, as `must be a string` does. */
export function accepting<T>(test: (value: unknown) => value is T, demand: string): Parser<T> {
  return (value, path, problems) => {
    if (!test(value)) problems.push(`${path} ${demand}.`);
    return value as T;
  };
}

export function among<const T>(choices: readonly T[], demand: string): Parser<T> {
  return accepting((value): value is T => choices.includes(value as T), demand);
}

/** Goes on with a value only if nothing is wrong with it so far. */
export function andThen<T, U>(first: Parser<T>, next: (value: T, path: string, problems: string[]) => U): Parser<U> {
  return (value, path, problems) => {
    const { length } = problems;
    const parsed = first(value, path, problems);
    return problems.length === length ? next(parsed, path, problems) : (value as U);
  };
}

export function refined<T>(parser: Parser<T>, test: (value: T) => boolean, demand: string): Parser<T> {
  return andThen(
    parser,
    accepting((value): value is T => test(value as T), demand),
  );
}

export function orElse<T>(parser: Parser<T>, fallback: NoInfer<T>): Parser<T> {
  return (value, path, problems) => (value === undefined ? fallback : parser(value, path, problems));
}

export function optional<T>(parser: Parser<T>): Parser<T | undefined> {
  return orElse<T | undefined>(parser, undefined);
}

/** Chooses a parser by the value, so that a message speaks of what was meant. */
export function either<T, U>(isFirst: (value: unknown) => boolean, first: Parser<T>, other: Parser<U>): Parser<T | U> {
  return (value, path, problems) => (isFirst(value) ? first : other)(value, path, problems);
}

export function listOf<T>(item: Parser<T>, demand: string): Parser<T[]> {
  return andThen(accepting(Array.isArray, demand), (items, path, problems) =>
    Array.from(items, (each, index) => item(each, `${path}[${index}]`, problems)),
  );
}

/** A `Map` has no entries to `Object.entries`, and would pass for an empty record. */
export function recordOf<T>(item: Parser<T>, demand: string): Parser<Record<string, T>> {
  const record = refined(accepting(isRecord, demand), (value) => !(Symbol.iterator in value), demand);
  return andThen(record, (value, path, problems) =>
    Object.fromEntries(Object.entries(value).map(([key, each]) => [key, item(each, `${path}.${key}`, problems)])),
  );
}

/** The result lacks the fields that are `undefined`, and those that the shape does not have. */
export function objectOf<S extends Shape>(shape: S, others: 'refused' | 'ignored' = 'refused'): Parser<Parsed<S>> {
  return andThen(accepting(isRecord, 'must be an object'), (value, path, problems) => {
    const parsed: Record<string, unknown> = {};
    for (const [name, parser] of Object.entries(shape)) {
      const field = parser(value[name], `${path}.${name}`, problems);
      if (field !== undefined) parsed[name] = field;
    }
    const unknown = others === 'refused' ? Object.keys(value).find((name) => !Object.hasOwn(shape, name)) : undefined;
    if (unknown !== undefined) problems.push(`${path} has no field "${unknown}". Leave it out.`);
    return parsed as Parsed<S>;
  });
}

export function allOptional<S extends Shape>(shape: S): { [Name in keyof S]: Parser<Parsed<S>[Name] | undefined> } {
  return Object.fromEntries(Object.entries(shape).map(([name, parser]) => [name, optional(parser)])) as ReturnType<
    typeof allOptional<S>
  >;
}

export function parseInput<T>(parser: Parser<T>, input: unknown, name: string): EditResult<T> {
  const problems: string[] = [];
  const value = parser(input, name, problems);
  return problems.length === 0 ? ok(value) : refuse('invalid-input', problems.slice(0, MAX_PROBLEMS).join(' '));
}

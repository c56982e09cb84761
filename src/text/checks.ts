// The one checker of arguments. It does without zod, whose import would cost a program that only lints a third of its start.

/** Gives a value as an operation uses it. What is wrong with it goes to `problems`, and then the result means nothing. */
export type Check<T = unknown> = (value: unknown, path: string, problems: string[]) => T;

type Shape = Readonly<Record<string, Check>>;
type Checked<S extends Shape> = { [Name in keyof S]: ReturnType<S[Name]> };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

/** Names a wrong argument in a message. */
export function describeValue(value: unknown): string {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return "bytes. Decode them first: readFile(path, 'utf8')";
  }
  if (value instanceof Promise) return 'a promise. Await it first';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty array' : 'an array';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}

/** `expected` completes "must be", as `a string` does. */
export function accepting<T = unknown>(expected: string, test: (value: unknown) => boolean): Check<T> {
  return (value, path, problems) => {
    if (!test(value)) problems.push(`${path} must be ${expected}, but got ${describeValue(value)}.`);
    return value as T;
  };
}

export function passes(check: Check, value: unknown): boolean {
  const problems: string[] = [];
  check(value, '', problems);
  return problems.length === 0;
}

/** Goes on with a value only if nothing is wrong with it so far. */
export function andThen<T, U>(first: Check<T>, next: (value: T, path: string, problems: string[]) => U): Check<U> {
  return (value, path, problems) => {
    const { length } = problems;
    const checked = first(value, path, problems);
    return problems.length === length ? next(checked, path, problems) : (value as U);
  };
}

export function refined<T>(check: Check<T>, expected: string, test: (value: T) => boolean): Check<T> {
  return andThen(
    check,
    accepting<T>(expected, (value) => test(value as T)),
  );
}

export const anything: Check = (value) => value;
export const aBoolean = accepting<boolean>('true or false', (value) => typeof value === 'boolean');
export const aString = accepting<string>('a string', isString);
export const anObject = accepting<Record<string, unknown>>('an object', isRecord);
export const anArray = accepting<unknown[]>('an array', Array.isArray);
export const strings = listOf(aString, 'an array of strings');
export const aCount = accepting<number>(
  'a whole number from 0, or Infinity',
  (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= 0),
);

export const aShare = accepting<number>(
  'a number from 0 to 1',
  (value) => typeof value === 'number' && value >= 0 && value <= 1,
);

export function matching(expected: string, pattern: RegExp): Check<string> {
  return accepting(expected, (value) => isString(value) && pattern.test(value));
}

export function oneOf<const T>(...choices: readonly T[]): Check<T> {
  return accepting(`one of ${choices.map(String).join(', ')}`, (value) => choices.includes(value as T));
}

export function orElse<T>(check: Check<T>, fallback: NoInfer<T>): Check<T> {
  return (value, path, problems) => (value === undefined ? fallback : check(value, path, problems));
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return orElse<T | undefined>(check, undefined);
}

/** Chooses a check by the value, so that a message speaks of what was meant. */
export function either<T, U>(isFirst: (value: unknown) => boolean, first: Check<T>, other: Check<U>): Check<T | U> {
  return (value, path, problems) => (isFirst(value) ? first : other)(value, path, problems);
}

export function listOf<T>(item: Check<T>, expected = 'an array'): Check<T[]> {
  return andThen(accepting<unknown[]>(expected, Array.isArray), (items, path, problems) =>
    Array.from(items, (each, index) => item(each, `${path}[${index}]`, problems)),
  );
}

/** A `Map` has no entries to `Object.entries`, and would be read as an empty record. */
export function recordOf<T>(item: Check<T>, expected = 'an object'): Check<Record<string, T>> {
  const record = accepting<object>(expected, (value) => isRecord(value) && !(Symbol.iterator in value));
  return andThen(record, (value, path, problems) =>
    Object.fromEntries(Object.entries(value).map(([key, each]) => [key, item(each, `${path}.${key}`, problems)])),
  );
}

/** The result lacks the fields that are `undefined`, and those that the shape does not have. */
export function objectOf<S extends Shape>(shape: S, others: 'refused' | 'ignored' = 'refused'): Check<Checked<S>> {
  return andThen(anObject, (value, path, problems) => {
    const checked: Record<string, unknown> = {};
    for (const [name, check] of Object.entries(shape)) {
      const field = check(value[name], `${path}.${name}`, problems);
      if (field !== undefined) checked[name] = field;
    }
    const unknown = others === 'refused' ? Object.keys(value).find((name) => !Object.hasOwn(shape, name)) : undefined;
    if (unknown !== undefined) problems.push(`${path} has no field "${unknown}". Leave it out.`);
    return checked as Checked<S>;
  });
}

export function allOptional<S extends Shape>(shape: S): { [Name in keyof S]: Check<Checked<S>[Name] | undefined> } {
  return Object.fromEntries(Object.entries(shape).map(([name, check]) => [name, optional(check)])) as ReturnType<
    typeof allOptional<S>
  >;
}

/** An object of options, each of which may be left out or be `undefined`. */
export function optionsOf(shape: Shape): Check {
  return andThen(anObject, (options, path, problems) => {
    for (const [name, value] of Object.entries(options)) {
      if (!Object.hasOwn(shape, name)) {
        problems.push(`Unknown option "${name}" in ${path}. Choose from: ${Object.keys(shape).join(', ')}.`);
      } else if (value !== undefined) shape[name]?.(value, `${path}.${name}`, problems);
    }
    return options;
  });
}

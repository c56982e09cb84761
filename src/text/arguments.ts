/** What an option must be: in words for the message, and as a test. */
export interface Expectation {
  readonly expected: string;
  readonly test: (value: unknown) => boolean;
}

/** One expectation for each option of a function, so that the type and the check cannot drift apart. */
export type OptionChecks<Options> = { readonly [Name in keyof Options]-?: Expectation };

/** An input whose optional fields take `undefined` too, which `exactOptionalPropertyTypes` would forbid. */
export type Lenient<T> = { [Name in keyof T]: T[Name] | (object extends Pick<T, Name> ? undefined : never) };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const aBoolean: Expectation = { expected: 'true or false', test: (value) => typeof value === 'boolean' };
export const aString: Expectation = { expected: 'a string', test: (value) => typeof value === 'string' };
export const anObject: Expectation = { expected: 'an object', test: isRecord };
export const anArray: Expectation = { expected: 'an array', test: Array.isArray };
export const strings: Expectation = {
  expected: 'an array of strings',
  test: (value) => Array.isArray(value) && value.every(aString.test),
};
export const aCount: Expectation = {
  expected: 'a whole number from 0, or Infinity',
  test: (value) => value === Infinity || (Number.isInteger(value) && (value as number) >= 0),
};

export function matching(expected: string, pattern: RegExp): Expectation {
  return { expected, test: (value) => typeof value === 'string' && pattern.test(value) };
}

export function oneOf(...choices: readonly string[]): Expectation {
  return { expected: `one of ${choices.join(', ')}`, test: (value) => choices.some((choice) => choice === value) };
}

/** An object whose own fields are checked in turn. `name` is its path, for the message. */
export function anObjectWith(name: string, checks: Readonly<Record<string, Expectation>>): Expectation {
  const test = (value: unknown): boolean => {
    if (isRecord(value)) checkOptions(value, checks, name);
    return isRecord(value);
  };
  return { ...anObject, test };
}

/** Names a wrong argument in a message. */
export function describeValue(value: unknown): string {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return "bytes. Decode them first: readFile(path, 'utf8')";
  }
  if (value instanceof Promise) return 'a promise. Await it first';
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}

export function requireValue(value: unknown, name: string, { expected, test }: Expectation): void {
  if (!test(value)) throw new TypeError(`${name} must be ${expected}, but got ${describeValue(value)}.`);
}

export function requireString(value: unknown, name: string): asserts value is string {
  requireValue(value, name, aString);
}

/** Throws a `TypeError` that names an unknown option or one of the wrong type. `undefined` means not given. */
export function checkOptions<Options extends object>(
  options: Options,
  checks: OptionChecks<Options>,
  name = 'options',
): void {
  requireValue(options, name, anObject);
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, key)) {
      throw new TypeError(`Unknown option "${key}" in ${name}. Choose from: ${Object.keys(checks).join(', ')}.`);
    }
    if (value !== undefined) requireValue(value, `${name}.${key}`, checks[key as keyof Options]);
  }
}

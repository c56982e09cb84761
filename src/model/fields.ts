import * as z from 'zod';
import { describeValue } from '../text/checks.js';
import { printable, quote } from '../text/printable.js';
import { ok, type Result, refuse } from '../text/result.js';
import { isTime, TIME_EXPECTED } from './time.js';

// Not {4,}, for which the engine keeps a stack entry for each character.
const QUESTION_ID = /^bnQ-[a-z0-9]{4}[a-z0-9]*$/;
const ANSWER_ID = /^bna-[a-z0-9]{4}[a-z0-9]*$/;
const NOT_BLANK = /\S/;
const LISTED_PROBLEMS = 3;

export const STATUSES = ['open', 'answered', 'stale', 'closed'] as const;

/** The error option of a schema. Its message completes a sentence that begins with the field's name. */
export function mustBe(expected: string): { error: (issue: { readonly input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined
        ? `is missing. It must be ${expected}`
        : `must be ${expected}, but got ${printable(describeValue(input))}`,
  };
}

function idField(pattern: RegExp, expected: string): z.ZodString {
  const { error } = mustBe(`${expected} and four or more of a-z and 0-9`);
  return z.string({ error }).regex(pattern, {
    error: (issue) =>
      String(issue.input).startsWith('bnq-')
        ? `${error(issue)}. Lower-case "bnq-" names a queue, not a question`
        : error(issue),
  });
}

export const questionId = idField(QUESTION_ID, 'a question ID: "bnQ-" with a capital Q');
export const answerId = idField(ANSWER_ID, 'an answer ID: "bna-"');
export const text = z.string(mustBe('text'));
const notBlank = mustBe('text that is not blank');
// A refinement leaves no `pattern`, which a constrained decoder would match against the whole text.
export const words = z.string(notBlank).refine((value) => NOT_BLANK.test(value), notBlank);
export const flag = z.boolean(mustBe('true or false'));
export const status = z.enum(STATUSES, mustBe('open, answered, stale or closed'));
export const priority = z.int(mustBe('a whole number from 0 to 4')).min(0).max(4);
export const time = z.string(mustBe(TIME_EXPECTED)).refine(isTime, mustBe(TIME_EXPECTED)).meta({ format: 'date-time' });

export function listOf(item: z.ZodString): z.ZodArray<z.ZodString> {
  return z.array(item, mustBe('an array of strings'));
}

/** An object that refuses unknown fields, and says which it knows. */
export function onlyFields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `Unknown field ${quote(issue.keys[0] ?? '')}. Choose from: ${Object.keys(shape).join(', ')}`
        : `The input ${mustBe('an object').error(issue)}`,
  });
}

/** Names each field that is wrong, up to a few. */
export function describeProblems({ issues }: z.ZodError): string {
  const sentences = issues
    .slice(0, LISTED_PROBLEMS)
    .map(({ path, message }) => (path.length > 0 ? `${quote(path.join('.'))} ${message}.` : `${message}.`));
  return [...new Set(sentences)].join(' ');
}

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Result<z.output<Schema>, 'invalid-input'> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : refuse('invalid-input', describeProblems(parsed.error));
}

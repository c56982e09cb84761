import * as z from 'zod';
import { toLf } from '../../text/lines.js';
import { ok, refuse } from '../../text/result.js';
import { PRIORITIES, STATUSES } from '../format/question.js';
import { isIsoDate } from '../language/dates.js';
import type { EditResult } from './errors.js';

const LINE_BREAK = /[\r\n\v\f\u0085\u2028\u2029]/;
const SPACE = /[\s\u200B]/;
const LABEL = /^[^*:：\s][^*]{0,78}(?<![:：\\])$/;

export function isOneLine(text: string): boolean {
  return text.trim() !== '' && !LINE_BREAK.test(text);
}

/** Trims all that the reader takes for white space. */
export function tidy(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text[start] as string)) start++;
  while (end > start && SPACE.test(text[end - 1] as string)) end--;
  return toLf(text.slice(start, end));
}

const string = z.string('must be a string');
export const prose = string.overwrite(tidy);
export const someProse = prose.min(1, 'must not be empty');
export const line = string
  .refine((text) => !LINE_BREAK.test(text), 'must be one line, with no line break')
  .overwrite(tidy)
  .min(1, 'must not be empty');
export const date = string.refine(isIsoDate, 'must be a real date, written as YYYY-MM-DD');

export const FIELDS = {
  title: line,
  status: z.enum(STATUSES, 'must be Open, Resolved or Deferred'),
  askedBy: line,
  date,
  question: someProse,
  answer: prose,
  targets: z.array(line, 'must be an array of strings'),
  extraFields: z.array(
    z.object({
      label: line.regex(LABEL, 'must be at most 79 characters, with no * and no closing colon'),
      value: prose,
    }),
    'must be an array of { label, value }',
  ),
};

export const DETAILS = {
  owner: line.nullish(),
  answeredBy: line.nullish(),
  due: date.nullish(),
  priority: z.literal(PRIORITIES, 'must be a whole number from 0 to 4').nullish(),
  blocking: z.boolean('must be true or false').nullish(),
};

export const SIGNATURE = { date, author: line, version: line.optional() };

export const someTargets = FIELDS.targets.min(1, 'must name at least one section');

export function parseInput<T>(schema: z.ZodType<T>, input: unknown, name: string): EditResult<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return ok(parsed.data);
  const problems = parsed.error.issues.slice(0, 5).map((issue) => {
    const path =
      name + issue.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
    return issue.code === 'unrecognized_keys'
      ? `${path} has no field "${issue.keys[0]}". Leave it out.`
      : `${path} ${issue.message}.`;
  });
  return refuse('invalid-input', problems.join(' '));
}

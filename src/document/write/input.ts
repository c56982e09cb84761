import type { Check } from '../../text/checks.js';
import { aBoolean, andThen, aString, either, listOf, objectOf, oneOf, optional, refined } from '../../text/checks.js';
import { toLf } from '../../text/lines.js';
import { PRIORITIES, STATUSES } from '../format/question.js';
import { aDate } from '../read/check-options.js';

const LINE_BREAK = /[\r\n\v\f\u0085\u2028\u2029]/;
const SPACE = /[\s\u200B]/;
const LABEL = /^[^*:：\s][^*]{0,78}(?<![:：\\])$/;

/** Trims all that the reader takes for white space. */
export function tidy(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text[start] as string)) start++;
  while (end > start && SPACE.test(text[end - 1] as string)) end--;
  return toLf(text.slice(start, end));
}

function filled(text: Check<string>): Check<string> {
  return refined(text, 'text that is not blank', (value) => value !== '');
}

/** `null` clears a detail. */
function clearable<T>(parser: Check<T>): Check<T | null | undefined> {
  return optional(
    either(
      (value) => value === null,
      () => null,
      parser,
    ),
  );
}

const prose = andThen(aString, tidy);
const unbroken = refined(aString, 'one line, with no line break', (text) => !LINE_BREAK.test(text));
export const someProse = filled(prose);
export const line = filled(andThen(unbroken, tidy));
export const label = refined(line, 'at most 79 characters, with no * and no closing colon', (text) => LABEL.test(text));
export const date = aDate;

export const FIELDS = {
  title: line,
  status: oneOf(...STATUSES),
  askedBy: line,
  date,
  question: someProse,
  answer: prose,
  targets: listOf(line, 'an array of strings'),
  extraFields: listOf(objectOf({ label, value: prose }, 'ignored'), 'an array of { label, value }'),
};

export const DETAILS = {
  owner: clearable(line),
  answeredBy: clearable(line),
  due: clearable(date),
  priority: clearable(oneOf(...PRIORITIES)),
  blocking: clearable(aBoolean),
};

export const SIGNATURE = { date, author: line, version: optional(line) };

export const someTargets = refined(FIELDS.targets, 'a list of at least one section', (targets) => targets.length > 0);

import { toLf } from '../../text/lines.js';
import { PRIORITIES, STATUSES } from '../format/question.js';
import { isIsoDate } from '../language/dates.js';
import { accepting, among, andThen, either, listOf, objectOf, optional, type Parser, refined } from './parsers.js';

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

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

function filled(text: Parser<string>): Parser<string> {
  return refined(text, (value) => value !== '', 'must not be empty');
}

/** `null` clears a detail. */
function clearable<T>(parser: Parser<T>): Parser<T | null | undefined> {
  return optional(
    either(
      (value) => value === null,
      () => null,
      parser,
    ),
  );
}

const string = accepting(isString, 'must be a string');
const prose = andThen(string, tidy);
const unbroken = refined(string, (text) => !LINE_BREAK.test(text), 'must be one line, with no line break');
export const someProse = filled(prose);
export const line = filled(andThen(unbroken, tidy));
const label = refined(
  line,
  (text) => LABEL.test(text),
  'must be at most 79 characters, with no * and no closing colon',
);
export const date = refined(string, isIsoDate, 'must be a real date, written as YYYY-MM-DD');
export const flag = among([true, false], 'must be true or false');

export const FIELDS = {
  title: line,
  status: among(STATUSES, 'must be Open, Resolved or Deferred'),
  askedBy: line,
  date,
  question: someProse,
  answer: prose,
  targets: listOf(line, 'must be an array of strings'),
  extraFields: listOf(objectOf({ label, value: prose }, 'ignored'), 'must be an array of { label, value }'),
};

export const DETAILS = {
  owner: clearable(line),
  answeredBy: clearable(line),
  due: clearable(date),
  priority: clearable(among(PRIORITIES, 'must be a whole number from 0 to 4')),
  blocking: clearable(flag),
};

export const SIGNATURE = { date, author: line, version: optional(line) };

export const someTargets = refined(FIELDS.targets, (targets) => targets.length > 0, 'must name at least one section');

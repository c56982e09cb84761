import type { Check } from '../../text/checks.js';
import { aBoolean, either, listOf, objectOf, oneOf, optional, refined } from '../../text/checks.js';
import { label, line, prose, someProse } from '../../text/text-checks.js';
import { PRIORITIES, STATUSES } from '../format/question.js';
import { aDate } from '../read/check-options.js';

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

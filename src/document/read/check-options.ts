import { judgeOptionChecks } from '../../staleness/change.js';
import {
  aBoolean,
  aCount,
  anObject,
  anObjectWith,
  aString,
  checkOptions,
  type Expectation,
  isRecord,
  matching,
  type OptionChecks,
  oneOf,
  strings,
} from '../../text/arguments.js';
import { LOSS_CODES, RULE_CODES } from '../format/codes.js';
import type { ReadOptions, SharedOptions } from '../format/options.js';
import { DETAIL_NAMES, PLACE_NAMES, STATUSES, VALUE_NAMES } from '../format/question.js';
import { aVocabulary } from '../format/vocabulary.js';
import { isIsoDate } from '../language/dates.js';

const ID_PREFIX = /^[A-Za-z][A-Za-z0-9_-]{0,30}(?<!\d)$/;

const READ_OPTIONS: OptionChecks<ReadOptions> = {
  vocabulary: aVocabulary,
  path: aString,
  idPrefix: matching('letters and hyphens, such as "OQ-"', ID_PREFIX),
  idWidth: {
    expected: 'a whole number from 1 to 15',
    test: (value) => aCount.test(value) && Number(value) >= 1 && Number(value) <= 15,
  },
  maxLength: aCount,
  maxBlocks: aCount,
  maxMemory: aCount,
  maxDepth: aCount,
  maxInlineLength: aCount,
};

export const anything: Expectation = { expected: 'any value', test: () => true };
export const aDate: Expectation = {
  expected: 'a date as YYYY-MM-DD',
  test: (value) => typeof value === 'string' && isIsoDate(value),
};

function each(names: readonly string[], expectation: Expectation): Record<string, Expectation> {
  return Object.fromEntries(names.map((name) => [name, expectation]));
}

function arrayOf(choices: readonly string[]): Expectation {
  return {
    expected: `an array of ${choices.join(', ')}`,
    test: (value) => Array.isArray(value) && value.every(oneOf(...choices).test),
  };
}

export const EDIT_OPTIONS = {
  force: aBoolean,
  expect: anObjectWith('options.expect', each([...VALUE_NAMES, ...DETAIL_NAMES, ...PLACE_NAMES], anything)),
};

const SHARED_OPTIONS: OptionChecks<SharedOptions> = {
  ...READ_OPTIONS,
  ...EDIT_OPTIONS,
  ...judgeOptionChecks,
  rules: anObjectWith('options.rules', each([...RULE_CODES, ...LOSS_CODES], oneOf('error', 'warning', 'info', 'off'))),
  maxFindings: aCount,
  style: oneOf('canonical', 'any'),
  requireSection: aBoolean,
  requiredFields: {
    expected: 'an array of names or labels, such as "owner"',
    test: (value) => strings.test(value) && (value as string[]).every((name) => name.trim() !== ''),
  },
  today: aDate,
  allowRemoving: arrayOf(STATUSES),
  deferredBlocks: aBoolean,
  allowNonBlocking: aBoolean,
  accept: {
    ...anObject,
    test: (value) =>
      isRecord(value) && anObjectWith('options.accept', each(Object.keys(value), arrayOf(LOSS_CODES))).test(value),
  },
  reservedIds: strings,
  locked: strings,
  askedBy: aString,
  date: aString,
  author: aString,
  renumber: aBoolean,
};

/** Throws a `TypeError` for an option that no function of documents has, or one of the wrong type. */
export function checkSharedOptions(
  options: SharedOptions,
  more?: Readonly<Record<string, Expectation>>,
  name?: string,
): void {
  checkOptions(options, more === undefined ? SHARED_OPTIONS : { ...SHARED_OPTIONS, ...more }, name);
}

/** The read options among a function's options, without those that are not given. */
export function readOptionsIn(options: ReadOptions): ReadOptions {
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => Object.hasOwn(READ_OPTIONS, key) && value !== undefined),
  );
}

import { judgeOptionChecks } from '../../staleness/change.js';
import { checkOptions, type OptionChecks } from '../../text/arguments.js';
import type { Check } from '../../text/checks.js';
import {
  aBoolean,
  aCount,
  accepting,
  anything,
  aString,
  listOf,
  matching,
  oneOf,
  optional,
  optionsOf,
  passes,
  recordOf,
  refined,
  strings,
} from '../../text/checks.js';
import { line } from '../../text/text-checks.js';
import { LOSS_CODES, RULE_CODES } from '../format/codes.js';
import type { ReadOptions, SharedOptions } from '../format/options.js';
import { DETAIL_NAMES, PLACE_NAMES, STATUSES, VALUE_NAMES } from '../format/question.js';
import { aUsableVocabulary } from '../language/check-vocabulary.js';
import { isIsoDate } from '../language/dates.js';

const ID_PREFIX = /^[A-Za-z][A-Za-z0-9_-]{0,30}(?<!\d)$/;

const READ_OPTIONS: OptionChecks<ReadOptions> = {
  vocabulary: aUsableVocabulary,
  path: aString,
  idPrefix: matching('letters and hyphens, such as "OQ-"', ID_PREFIX),
  idWidth: accepting(
    'a whole number from 1 to 15',
    (value) => passes(aCount, value) && Number(value) >= 1 && Number(value) <= 15,
  ),
  maxLength: aCount,
  maxBlocks: aCount,
  maxMemory: aCount,
  maxDepth: aCount,
  maxInlineLength: aCount,
};

export const aDate = refined(aString, 'a real date, written as YYYY-MM-DD', isIsoDate);

function each(names: readonly string[], expectation: Check): Record<string, Check> {
  return Object.fromEntries(names.map((name) => [name, expectation]));
}

const aSeverity = oneOf('error', 'warning', 'info', 'off');

/** The checks of `rules`, for the codes of documents and perhaps others. */
export function rulesWith(codes: readonly string[] = []): Check {
  return optionsOf(each([...RULE_CODES, ...LOSS_CODES, ...codes], aSeverity));
}

/** For a function that writes, but to no question that is there already. It has nothing to compare `expect` with. */
export const NO_EXPECT = { expect: accepting('left out, as this call changes no one question', () => false) };

export const EDIT_OPTIONS = {
  force: aBoolean,
  expect: optionsOf(each([...VALUE_NAMES, ...DETAIL_NAMES, ...PLACE_NAMES], anything)),
};

const SHARED_OPTIONS: OptionChecks<SharedOptions> = {
  ...READ_OPTIONS,
  ...EDIT_OPTIONS,
  ...judgeOptionChecks,
  rules: rulesWith(),
  maxFindings: aCount,
  style: oneOf('canonical', 'any', 'auto'),
  requireSection: aBoolean,
  requiredFields: listOf(line, 'an array of names or labels, such as "owner"'),
  today: aDate,
  allowRemoving: listOf(oneOf(...STATUSES)),
  deferredBlocks: aBoolean,
  allowNonBlocking: aBoolean,
  accept: recordOf(optional(listOf(oneOf(...LOSS_CODES)))),
  reservedIds: strings,
  locked: strings,
  askedBy: line,
  date: aDate,
  author: line,
  renumber: aBoolean,
};

/** Throws a `TypeError` for an option that no function of documents has, or one of the wrong type. */
export function checkSharedOptions(
  options: SharedOptions,
  more?: Readonly<Record<string, Check>>,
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

/** The date and author of an entry in the revision history, if the options ask for one. */
export function signatureIn({ date, author }: SharedOptions): { date: string; author: string } | undefined {
  if (author === undefined) return undefined;
  if (date !== undefined) return { date, author: author.trim() };
  throw new TypeError('options.author needs options.date, for the revision history. Give both, or no author.');
}

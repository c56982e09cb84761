import { aCount, anObject, checkOptions, type OptionChecks, strings } from '../../text/arguments.js';
import { ENGLISH, type Vocabulary } from './vocabulary.js';

/**
 * How a document is read. Every function that takes a document takes these too. A parsed document remembers the
 * ones that it was parsed with.
 */
export interface ReadOptions {
  /** More labels, status words, section titles and placeholders, for a team's habits or another language. */
  readonly vocabulary?: Vocabulary;
  /** What stands before the number in a well-formed ID: letters, then perhaps `-` or `_`. Default `Q-`. */
  readonly idPrefix?: string;
  /** How many digits a well-formed ID is padded to. Default 3. */
  readonly idWidth?: number;
  /** The longest source that is read, in UTF-16 units. Default 32,000,000. */
  readonly maxLength?: number;
  /** The most headings, rules, list items and table rows in a source that is read. Default 500,000. */
  readonly maxBlocks?: number;
  /** How deep lists and quotes may nest. Default 100. */
  readonly maxDepth?: number;
  /** The longest heading or target whose markup is read. A twentieth of it may be delimiters. Default 2,000. */
  readonly maxInlineLength?: number;
}

export const MAX_BLOCKS = 500_000;
export const MAX_DEPTH = 100;
export const MAX_INLINE_LENGTH = 2000;

const ID_PREFIX = /^[A-Za-z][A-Za-z0-9_-]{0,30}(?<!\d)$/;

export const READ_OPTIONS: OptionChecks<ReadOptions> = {
  vocabulary: { ...anObject, test: (value) => anObject.test(value) && checkVocabulary(value as Vocabulary) },
  idPrefix: {
    expected: 'letters and hyphens, such as "OQ-"',
    test: (value) => typeof value === 'string' && ID_PREFIX.test(value),
  },
  idWidth: {
    expected: 'a whole number from 1 to 15',
    test: (value) => aCount.test(value) && Number(value) >= 1 && Number(value) <= 15,
  },
  maxLength: aCount,
  maxBlocks: aCount,
  maxDepth: aCount,
  maxInlineLength: aCount,
};

/** Checks an extension against the shape of the built-in table, and throws where it departs. */
function checkVocabulary(given: object, table: object = ENGLISH, name = 'options.vocabulary'): true {
  const checks = Object.entries(table).map(([key, entry]) => {
    const test = (value: unknown): boolean =>
      anObject.test(value) && checkVocabulary(value as object, entry, `${name}.${key}`);
    return [key, Array.isArray(entry) ? strings : { ...anObject, test }];
  });
  checkOptions(given, Object.fromEntries(checks), name);
  return true;
}

/** The read options among a function's options, without those that are not given. */
export function readOptionsIn(options: ReadOptions): ReadOptions {
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => key in READ_OPTIONS && value !== undefined),
  );
}

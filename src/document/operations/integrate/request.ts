import {
  aBoolean,
  allOptional,
  either,
  isRecord,
  isString,
  objectOf,
  optional,
  recordOf,
} from '../../../text/checks.js';
import { someProse } from '../../../text/text-checks.js';
import { unescapeTarget } from '../../links/target-syntax.js';
import type { Signature } from '../../write/history.js';
import { FIELDS, SIGNATURE, someTargets } from '../../write/input.js';
import type { QuestionRef } from '../locate.js';

/** Markdown that a host has written for a section. It keeps its structure, where plain text is escaped. */
export interface IntegrationMarkdown {
  /** Rows join the section's table, items its list, and a deeper heading becomes a subsection. */
  readonly markdown: string;
  /** Words of the section that it takes the place of. They must stand there exactly once. */
  readonly replaces?: string;
}

/** Wording to use in place of the answer: one text for every target, or wordings by target as it is written. */
export type IntegrationContent = string | Readonly<Record<string, string | IntegrationMarkdown>>;

/** How one answer is integrated. */
export interface IntegrationWording {
  readonly content?: IntegrationContent | undefined;
  /** The words of an earlier passage that was edited or has no digest, for every target or by target. They go, with their source line. */
  readonly supersede?: string | Readonly<Record<string, string>> | undefined;
  /** Where the answer goes, in place of the question's own targets. They are added to those. */
  readonly targets?: readonly string[] | undefined;
}

/** Who integrates answers and when, and what guards the document. */
export interface IntegrationTerms extends Signature {
  /** Sections that must not change, named like targets. Their subsections are locked too. */
  readonly locked?: readonly string[] | undefined;
  /** Integrates an answer that seems to be none yet. */
  readonly force?: boolean | undefined;
}

/** Who integrates an answer and when, and perhaps in which words. */
export interface Integration extends IntegrationTerms, IntegrationWording {}

/** One question's part of `integrateAnswers`. */
export type IntegrationRequest = QuestionRef | ({ readonly id: QuestionRef } & IntegrationWording);

const WORDS = either(isRecord, objectOf({ markdown: someProse, replaces: optional(someProse) }), someProse);

export const WORDING = allOptional({
  content: either(
    isString,
    someProse,
    recordOf(WORDS, 'text, or an object with a text or { markdown, replaces? } for each target'),
  ),
  supersede: either(isString, someProse, recordOf(someProse, 'text, or an object of texts by target')),
  targets: someTargets,
});

export const TERMS = { ...SIGNATURE, locked: optional(FIELDS.targets), force: optional(aBoolean) };

/** What a value that is given for every target or by target says for one. */
export function forTarget<T>(
  given: string | Readonly<Record<string, T>> | undefined,
  target: string,
): string | T | undefined {
  if (typeof given !== 'object') return given;
  const key = Object.hasOwn(given, target) ? target : Object.keys(given).find((each) => isSameTarget(each, target));
  return key === undefined ? undefined : given[key];
}

/** A target reads back without the backslashes that keep its HTML text. */
export function isSameTarget(key: string, target: string): boolean {
  return key === target || (target.includes('\\') && unescapeTarget(key) === unescapeTarget(target));
}

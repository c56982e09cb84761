import { aBoolean, aCount, anObject, checkOptions, type OptionChecks, oneOf } from '../../text/arguments.js';
import type { Diagnostic, Severity } from '../../text/diagnostic.js';
import { RULE_CODES, type RuleCode } from '../format/codes.js';
import type { ReadOptions } from '../format/options.js';
import { surveyOf } from '../links/survey.js';
import type { DocumentInput } from '../parse.js';
import { findAll, listFindings } from './run.js';

/** Which rules run, and how much they say. */
export interface ValidateOptions extends ReadOptions {
  /** A severity for each rule, or `off`. */
  readonly rules?: { readonly [Code in RuleCode]?: Severity | 'off' };
  /** With `false`, a document that has neither a questions section nor a question has no findings. Default `true`. */
  readonly requireSection?: boolean;
  /** How many findings each rule lists before one that counts the rest. Default 100. */
  readonly maxFindings?: number;
}

const LEVELS = Object.fromEntries(RULE_CODES.map((code) => [code, oneOf('error', 'warning', 'info', 'off')]));

export const VALIDATE_OPTIONS: OptionChecks<Omit<ValidateOptions, keyof ReadOptions>> = {
  rules: {
    ...anObject,
    test: (value) => {
      checkOptions(value as Record<string, unknown>, LEVELS, 'options.rules');
      return true;
    },
  },
  requireSection: aBoolean,
  maxFindings: aCount,
};

/** Says where a document departs from the canonical format, in source order. A valid one has no findings. */
export function validateDocument(document: DocumentInput, options: ValidateOptions = {}): Diagnostic<RuleCode>[] {
  const survey = surveyOf(document, options, VALIDATE_OPTIONS);
  return listFindings(survey, findAll(survey, options), options.maxFindings);
}

import type {} from 'expect';
import type {} from 'vitest';
import type { DocumentInput } from '../document/format/document.js';
import type { ApprovalOptions, CompareOptions, ValidateOptions } from '../document/format/options.js';
import { checkApproval } from '../document/lint/approval.js';
import { validateDocument } from '../document/lint/validate.js';
import { compareRevisions } from '../document/revisions/compare.js';
import type { QFile } from '../qfile/types.js';
import { type ValidateQFileOptions, validateQFile } from '../qfile/validate.js';
import { aBoolean, anObject, requireValue } from '../text/arguments.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { type FileReport, splitByFile } from './report/file-report.js';
import { formatText } from './report/text.js';

/** Errors always fail an assertion. */
export interface Strictness {
  /** Whether warnings fail it too. Default `false`. */
  readonly strict?: boolean;
}

/** What a matcher gives to Vitest or Jest. */
export interface MatcherResult {
  readonly pass: boolean;
  readonly message: () => string;
}

/** The matchers, as `expect(...)` has them after `expect.extend(matchers)`. */
export interface QuestionMatchers<R = void> {
  /** The document has no lint error. */
  toHaveValidQuestions(options?: ValidateOptions & Strictness): R;
  /** `checkApproval` has no reason against the document. */
  toBeReadyForApproval(options?: ApprovalOptions): R;
  /** `compareRevisions` finds no work lost since `before`. */
  toPreserveQuestionsOf(before: DocumentInput, options?: CompareOptions): R;
  /** The Q-file has no error. */
  toBeValidQFile(options?: ValidateQFileOptions & Strictness): R;
}

declare module 'vitest' {
  interface Matchers extends QuestionMatchers {}
}

declare module 'expect' {
  interface Matchers<R extends void | Promise<void>> extends QuestionMatchers<R> {}
}

declare global {
  namespace jest {
    interface Matchers<R> extends QuestionMatchers<R> {}
  }
}

function sourceOf(input: DocumentInput | QFile): string {
  return typeof input === 'string' ? input : input.source;
}

function verdict(expectation: string, reports: readonly FileReport[], strict = false): MatcherResult {
  const fails = ({ severity }: Diagnostic): boolean => severity === 'error' || (strict && severity === 'warning');
  const pass = !reports.some(({ diagnostics }) => diagnostics.some(fails));
  return {
    pass,
    message: () =>
      pass
        ? `Expected not ${expectation}, but nothing speaks against it.`
        : `Expected ${expectation}.\n\n${formatText(reports)}`,
  };
}

function withoutStrict<Options extends Strictness>(options: Options): Omit<Options, 'strict'> {
  requireValue(options, 'options', anObject);
  const { strict = false, ...rest } = options;
  requireValue(strict, 'options.strict', aBoolean);
  return rest;
}

/** Pass these to `expect.extend` of Vitest or Jest. A value that is not text throws, so that `.not` cannot pass by it. */
export const matchers = {
  toHaveValidQuestions(document: DocumentInput, options: ValidateOptions & Strictness = {}): MatcherResult {
    const diagnostics = validateDocument(document, withoutStrict(options));
    return verdict(
      'the questions to be valid',
      [{ path: 'document', source: sourceOf(document), diagnostics }],
      options.strict,
    );
  },

  toBeReadyForApproval(document: DocumentInput, options: ApprovalOptions = {}): MatcherResult {
    const diagnostics = checkApproval(document, options).reasons.map(
      (reason): Diagnostic => ({ ...reason, severity: 'error' }),
    );
    return verdict('the document to be ready for approval', [
      { path: 'document', source: sourceOf(document), diagnostics },
    ]);
  },

  toPreserveQuestionsOf(after: DocumentInput, before: DocumentInput, options: CompareOptions = {}): MatcherResult {
    const { diagnostics } = compareRevisions(before, after, options);
    return verdict(
      'the questions to be preserved',
      splitByFile(diagnostics, { before: sourceOf(before), after: sourceOf(after) }),
    );
  },

  toBeValidQFile(file: string | QFile, options: ValidateQFileOptions & Strictness = {}): MatcherResult {
    const diagnostics = validateQFile(file, withoutStrict(options));
    return verdict(
      'the Q-file to be valid',
      [{ path: options.path ?? 'Q-file', source: sourceOf(file), diagnostics }],
      options.strict,
    );
  },
};

/** For any test runner: throws an `Error` that shows each finding with its source line, if the document has an error. */
export function assertValidDocument(document: DocumentInput, options: ValidateOptions & Strictness = {}): void {
  const { pass, message } = matchers.toHaveValidQuestions(document, options);
  if (!pass) throw new Error(message());
}

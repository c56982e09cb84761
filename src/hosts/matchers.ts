import type {} from 'expect';
import type {} from 'vitest';
import type { ApprovalOptions, CompareOptions, DocumentInput, ValidateOptions } from '../document/format/index.js';
import { checkApproval, compareRevisions, validateDocument } from '../document/index.js';
import type { QFile } from '../qfile/types.js';
import { type ValidateQFileOptions, validateQFile } from '../qfile/validate.js';
import { requireValue } from '../text/arguments.js';
import { aBoolean, anObject } from '../text/checks.js';
import { groupBy } from '../text/collections.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { checkWorkspaceApproval } from '../workspace/approval.js';
import { compareWorkspaces } from '../workspace/compare.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import { validateWorkspace, type WorkspaceDiagnostic } from '../workspace/validate.js';
import { getFileText, isWorkspace, type Workspace } from '../workspace/workspace.js';
import { type FileReport, splitByFile } from './report/file-report.js';
import { formatText } from './report/text.js';

/** Errors always fail an assertion. */
export interface Strictness {
  /** Whether warnings fail it too. Default `false`. */
  readonly strict?: boolean | undefined;
}

/** What a matcher gives to Vitest or Jest. */
export interface MatcherResult {
  readonly pass: boolean;
  readonly message: () => string;
}

/**
 * What the host's own matchers return, which is a promise after `.resolves`. Vitest 4 and 5 give `Matchers` different
 * type parameters, so a declaration for both can name none of them.
 */
type Returned<Assertion, Otherwise> = Assertion extends { toBeNull(): infer R } ? R : Otherwise;

/** The matchers, as `expect(...)` has them after `expect.extend(matchers)`. */
export interface QuestionMatchers<R = void> {
  /** The document or workspace has no lint error, but for those in a workspace's baseline. */
  toHaveValidQuestions(options?: ValidateOptions & Strictness & Pick<WorkspaceOptions, 'baseline'>): Returned<this, R>;
  /** `checkApproval` has no reason against the document or workspace. */
  toBeReadyForApproval(options?: ApprovalOptions): Returned<this, R>;
  /** No work is lost since `before`. Both are documents, or both workspaces. */
  toPreserveQuestionsOf(before: DocumentInput | Workspace, options?: CompareOptions): Returned<this, R>;
  /** The Q-file has no error. */
  toBeValidQFile(options?: ValidateQFileOptions & Strictness): Returned<this, R>;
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

function reportsIn(workspace: Workspace, diagnostics: readonly WorkspaceDiagnostic<string>[]): FileReport[] {
  return Array.from(
    groupBy(diagnostics, ({ file }) => file),
    ([path, found]) => ({
      path,
      source: getFileText(workspace, path) as string,
      diagnostics: found,
    }),
  );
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
  toHaveValidQuestions(document: DocumentInput | Workspace, options: ValidateOptions & Strictness = {}): MatcherResult {
    if (isWorkspace(document)) {
      const found = validateWorkspace(document, withoutStrict(options));
      return verdict('the questions to be valid', reportsIn(document, found), options.strict);
    }
    const diagnostics = validateDocument(document, withoutStrict(options));
    return verdict(
      'the questions to be valid',
      [{ path: 'document', source: sourceOf(document), diagnostics }],
      options.strict,
    );
  },

  toBeReadyForApproval(document: DocumentInput | Workspace, options: ApprovalOptions = {}): MatcherResult {
    if (isWorkspace(document)) {
      const { reasons } = checkWorkspaceApproval(document, options);
      const found = reasons.map((reason) => ({ ...reason, severity: 'error' as const, file: reason.path }));
      return verdict('the workspace to be ready for approval', reportsIn(document, found));
    }
    const diagnostics = checkApproval(document, options).reasons.map(
      (reason): Diagnostic => ({ ...reason, severity: 'error' }),
    );
    return verdict('the document to be ready for approval', [
      { path: 'document', source: sourceOf(document), diagnostics },
    ]);
  },

  toPreserveQuestionsOf(
    after: DocumentInput | Workspace,
    before: DocumentInput | Workspace,
    options: CompareOptions = {},
  ): MatcherResult {
    if (isWorkspace(before) && isWorkspace(after)) {
      const found = groupBy(compareWorkspaces(before, after, options).diagnostics, ({ revision }) => revision);
      const reports = [...reportsIn(before, found.get('before') ?? []), ...reportsIn(after, found.get('after') ?? [])];
      return verdict('the questions to be preserved', reports);
    }
    if (isWorkspace(before) || isWorkspace(after)) throw new TypeError('Compare two workspaces, or two documents.');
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

/** For any test runner: throws an `Error` that shows each finding with its source line, if the document or workspace has an error. */
export function assertValidDocument(
  document: DocumentInput | Workspace,
  options: ValidateOptions & Strictness & Pick<WorkspaceOptions, 'baseline'> = {},
): void {
  const { pass, message } = matchers.toHaveValidQuestions(document, options);
  if (!pass) throw new Error(message());
}

import { nameOf } from '../document/format/index.js';
import { type ApprovalReason, approvalOf } from '../document/index.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { quote } from '../text/printable.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { isWithin, toWorkspaceQuestion } from './questions.js';
import { unknownCitations } from './unknown-citations.js';
import { findingsInQFile, settingsOf } from './validate.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A workspace is ready when no file has a reason against it. */
export interface WorkspaceApproval {
  readonly ready: boolean;
  readonly reasons: (ApprovalReason & { readonly path: string })[];
}

function lintErrors(diagnostics: readonly Diagnostic[]): ApprovalReason[] {
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ message, range, questionId }) => ({
      code: 'lint-error',
      message,
      range,
      ...(questionId && { questionId }),
    }));
}

function threadReasons(contents: Contents, file: WorkspaceFile): ApprovalReason[] {
  return questionsIn(file).flatMap((located): ApprovalReason[] => {
    const question = toWorkspaceQuestion(contents, located);
    const { id, status, range } = question;
    const place = { range, ...(id !== null && { questionId: id }) };
    if (status === 'Open') {
      return [{ code: 'open-question', message: `${nameOf(question)} is still open. Resolve or defer it.`, ...place }];
    }
    return status === 'Deferred' && contents.options.deferredBlocks
      ? [{ code: 'deferred-question', message: `${nameOf(question)} is deferred. Answer it.`, ...place }]
      : [];
  });
}

/**
 * `checkApproval` for every file, or for the file or folder at `path`, with targets and citations followed across all
 * files. An open thread holds it too.
 */
export function checkWorkspaceApproval(
  workspace: Workspace,
  options: WorkspaceOptions & { readonly path?: string | undefined } = {},
): WorkspaceApproval {
  const contents = contentsOf(workspace, options);
  const { path = '' } = options;
  const files = contents.files().filter((file) => isWithin(file, path));
  if (files.length === 0 && path !== '')
    throw new TypeError(`options.path is ${quote(path)}, where the workspace has no file. Correct it or leave it out.`);
  const unknown = unknownCitations(contents);
  const ownReasons = (file: WorkspaceFile): ApprovalReason[] => {
    if (file.qfile) return [...threadReasons(contents, file), ...lintErrors(findingsInQFile(contents, file))];
    return file.doc ? approvalOf(contents.withNeighbours(file), settingsOf(contents, unknown.get(file))).reasons : [];
  };
  const reasons = files.flatMap((file) =>
    [...ownReasons(file), ...lintErrors(unknown.get(file)?.findings ?? [])]
      .sort((a, b) => a.range.start.offset - b.range.start.offset)
      .map((reason) => ({ ...reason, path: file.path })),
  );
  return { ready: reasons.length === 0, reasons };
}

import { nameOf } from '../document/format/index.js';
import { type ApprovalReason, approvalOf } from '../document/index.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { viewOf } from './cited.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import { type UnknownCitations, unknownCitations } from './unknown-citations.js';
import { filesAt, findingsInQFile, settingsOf } from './validate.js';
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
    return status === 'Deferred' && contents.optionsOf(file).deferredBlocks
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
  const ownReasons = (file: WorkspaceFile, unknown: UnknownCitations): ApprovalReason[] => {
    if (file.qfile) return [...threadReasons(contents, file), ...lintErrors(findingsInQFile(contents, file))];
    const linked = viewOf(contents).toLint(file);
    return linked ? approvalOf(linked, settingsOf(contents, file, unknown)).reasons : [];
  };
  const reasons = filesAt(contents, options.path).flatMap((file) => {
    const unknown = unknownCitations(contents, file);
    return [...ownReasons(file, unknown), ...lintErrors(unknown.findings)]
      .sort((a, b) => a.range.start.offset - b.range.start.offset)
      .map((reason) => ({ ...reason, path: file.path }));
  });
  return { ready: reasons.length === 0, reasons };
}

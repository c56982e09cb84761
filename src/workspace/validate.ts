import type { RuleCode } from '../document/format/index.js';
import { findAll, type LintOptions, listFindings } from '../document/index.js';
import type { QFileCode, QFileDiagnostic } from '../qfile/diagnostics.js';
import { validateQFile } from '../qfile/validate.js';
import { type Diagnostic, inSourceOrder } from '../text/diagnostic.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { WorkspaceOptions } from './options.js';
import { type UnknownCitations, unknownCitations } from './unknown-citations.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A finding in one file of a workspace. `file` is its path. */
export type WorkspaceDiagnostic<Code extends string = RuleCode | QFileCode> = Diagnostic<Code> & {
  readonly file: string;
};

/** What the rules of one document run with. Citations are checked over all files at once. */
export function settingsOf(
  { options }: Contents,
  unknown: UnknownCitations | undefined,
): WorkspaceOptions & LintOptions {
  return { ...options, requireSection: false, silencedCitations: unknown?.silenced ?? [] };
}

export function findingsInQFile({ options }: Contents, { path, source }: WorkspaceFile): QFileDiagnostic[] {
  const { maxLength, maxMemory, maxFindings, folders, maxResponseLines, rules } = options;
  return validateQFile(source, { path, maxLength, maxMemory, maxFindings, folders, maxResponseLines }).flatMap(
    (found) => {
      const severity = rules?.[found.code] ?? found.severity;
      return severity === 'off' ? [] : { ...found, severity };
    },
  );
}

/**
 * Lints every document and Q-file, with citations and targets followed across files, by path and then by place.
 * A file needs no questions section.
 */
export function validateWorkspace(workspace: Workspace, options: WorkspaceOptions = {}): WorkspaceDiagnostic[] {
  const contents = contentsOf(workspace, options);
  const unknown = unknownCitations(contents);
  const ownFindings = (file: WorkspaceFile): Diagnostic<RuleCode | QFileCode>[] => {
    if (file.qfile) return findingsInQFile(contents, file);
    const linked = file.doc && contents.withNeighbours(file);
    const settings = settingsOf(contents, unknown.get(file));
    return linked ? listFindings(linked, findAll(linked, settings), settings.maxFindings) : [];
  };
  return contents.files().flatMap((file) =>
    inSourceOrder([...ownFindings(file), ...(unknown.get(file)?.findings ?? [])]).map((each) => ({
      ...each,
      file: file.path,
    })),
  );
}

import type { RuleCode } from '../document/format/index.js';
import { findAll, type LintOptions, listFindings } from '../document/index.js';
import type { QFileCode, QFileDiagnostic } from '../qfile/diagnostics.js';
import { validateQFile } from '../qfile/validate.js';
import { groupBy, perObject } from '../text/collections.js';
import { type Diagnostic, inSourceOrder } from '../text/diagnostic.js';
import { quote } from '../text/printable.js';
import { applyBaseline } from './baseline.js';
import { viewOf } from './cited.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { BaselineEntry, WorkspaceOptions } from './options.js';
import { isWithin } from './questions.js';
import { type UnknownCitations, unknownCitations } from './unknown-citations.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A finding in one file of a workspace. `file` is its path. */
export type WorkspaceDiagnostic<Code extends string = RuleCode | QFileCode> = Diagnostic<Code> & {
  readonly file: string;
};

/** What the rules of one document run with. Citations are checked over all files at once. */
export function settingsOf(
  contents: Contents,
  file: WorkspaceFile,
  { silenced }: UnknownCitations,
): WorkspaceOptions & LintOptions {
  return {
    ...contents.optionsOf(file),
    requireSection: false,
    silencedCitations: silenced,
    workspace: viewOf(contents),
  };
}

/** The lint of one file must not cost more with the baseline of all the others. */
const entriesByPath = perObject((baseline: readonly BaselineEntry[]) => groupBy(baseline, ({ path }) => pathKey(path)));

/** The file at a path, or those in the folder there. With no path, all. */
export function filesAt(contents: Contents, path = ''): readonly WorkspaceFile[] {
  const file = contents.file(path);
  const files = file ? [file] : contents.files().filter((each) => isWithin(each, path));
  if (files.length === 0 && path !== '')
    throw new TypeError(`options.path is ${quote(path)}, where the workspace has no file. Correct it or leave it out.`);
  return files;
}

export function findingsInQFile(contents: Contents, { path, source }: WorkspaceFile): QFileDiagnostic[] {
  const { maxLength, maxMemory, maxFindings, folders, maxResponseLines, rules } = contents.optionsOf({ path });
  return validateQFile(source, { path, maxLength, maxMemory, maxFindings, folders, maxResponseLines }).flatMap(
    (found) => {
      const severity = rules?.[found.code] ?? found.severity;
      return severity === 'off' ? [] : { ...found, severity };
    },
  );
}

function findingsIn(contents: Contents, file: WorkspaceFile): WorkspaceDiagnostic[] {
  const unknown = unknownCitations(contents, file);
  const linked = viewOf(contents).toLint(file);
  const inDocument = linked
    ? listFindings(linked, findAll(linked, settingsOf(contents, file, unknown)), contents.options.maxFindings)
    : [];
  const own = file.qfile ? findingsInQFile(contents, file) : inDocument;
  return inSourceOrder<Diagnostic<RuleCode | QFileCode>>([...own, ...unknown.findings]).map((each) => ({
    ...each,
    file: file.path,
  }));
}

/**
 * Lints every document and Q-file, or the file or folder at `path`, with citations and targets followed across all
 * files. Findings come by path and then by place. A file needs no questions section. What the `baseline` accepts is
 * left out.
 */
export function validateWorkspace(
  workspace: Workspace,
  options: WorkspaceOptions & { readonly path?: string | undefined } = {},
): WorkspaceDiagnostic[] {
  const given = contentsOf(workspace, options);
  const { baseline = [] } = given.options;
  // A finding that only counts the rest would hide the new ones among them.
  const contents = baseline.length === 0 ? given : contentsOf(workspace, { ...options, maxFindings: Infinity });
  const findings = filesAt(contents, options.path).flatMap((file) => findingsIn(contents, file));
  if (baseline.length === 0) return findings;
  const paths = new Set(findings.map(({ file }) => pathKey(file)));
  const accepted = [...paths].flatMap((path) => entriesByPath(baseline).get(path) ?? []);
  return applyBaseline(workspace, findings, accepted).remaining;
}

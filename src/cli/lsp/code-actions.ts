import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Range as ProtocolRange,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { toLspDiagnostics } from '../../hosts/report/index.js';
import { applyEdits, type Result } from '../../index.js';
import { fixAcrossFiles, type WorkspaceDiagnostic } from '../../workspace/index.js';
import { refusal } from '../refusal.js';
import { findingsAt } from './diagnostics.js';
import { type ActionOffer, inOneFile, offersAt } from './offers.js';
import type { ServedFile } from './projects.js';
import { describeRefusal, toLabel } from './wording.js';
import { type FileChanges, toWorkspaceEdit } from './workspace-edit.js';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.open-questions`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL];

/** Where an action was listed, so that it can be found again when it is chosen. */
export interface ActionData {
  readonly uri: string;
  readonly version: number | undefined;
  readonly range: ProtocolRange;
}

export function resolvesLazily({ textDocument }: ClientCapabilities): boolean {
  return textDocument?.codeAction?.resolveSupport?.properties.includes('edit') === true;
}

function editOf(file: ServedFile, changes: Result<FileChanges>, client: ClientCapabilities): Result<WorkspaceEdit> {
  return changes.ok ? toWorkspaceEdit(file.project, changes.value, client) : changes;
}

function fixAll({ project, path }: ServedFile): ActionOffer {
  return { title: 'Apply all safe fixes for questions', run: () => fixAcrossFiles(project.workspace, path) };
}

/** The fixes of the findings on some lines. They are made from the text as it is, not from what the editor sends back. */
function quickFixes(
  file: ServedFile,
  findings: readonly WorkspaceDiagnostic[],
  { textDocument, range: { start, end } }: CodeActionParams,
  client: ClientCapabilities,
): CodeAction[] {
  const { path, text } = file;
  const near = findings.filter(({ range }) => range.start.line - 1 <= end.line && start.line < range.end.line);
  const diagnostics = toLspDiagnostics({ path: textDocument.uri, source: text, diagnostics: near });
  return near.flatMap(({ fix }, index) => {
    const edit = fix && editOf(file, inOneFile(path, { text: applyEdits(text, fix.edits), edits: fix.edits }), client);
    if (!fix || !edit?.ok) return [];
    return {
      title: toLabel(fix.description),
      kind: CodeActionKind.QuickFix,
      diagnostics: diagnostics.slice(index, index + 1),
      isPreferred: fix.safe,
      edit: edit.value,
    };
  });
}

/** An editor that can ask for an edit later gets none yet. What cannot be done is left out, or is listed with the reason. */
export function codeActionsAt(file: ServedFile, params: CodeActionParams, client: ClientCapabilities): CodeAction[] {
  const { textDocument, range, context } = params;
  const isWanted = (kind: string): boolean => context.only?.some((each) => `${kind}.`.startsWith(`${each}.`)) ?? true;
  const data: ActionData = { uri: textDocument.uri, version: file.project.versionOf(file.path), range };
  const toAction = (kind: string, { title, obstacle, run }: ActionOffer): CodeAction[] => {
    if (obstacle === undefined && resolvesLazily(client)) return [{ title, kind, data }];
    const edit = obstacle === undefined ? editOf(file, run(), client) : refusal(obstacle);
    if (edit.ok) return [{ title, kind, edit: edit.value }];
    const disabled = { reason: describeRefusal(edit.error) };
    return client.textDocument?.codeAction?.disabledSupport ? [{ title, kind, disabled }] : [];
  };
  const findings = findingsAt(file.project.workspace, file.path);
  const offers = isWanted(CodeActionKind.RefactorRewrite) ? offersAt(file, range) : [];
  return [
    ...(isWanted(CodeActionKind.QuickFix) ? quickFixes(file, findings, params, client) : []),
    ...offers.flatMap((offer) => toAction(CodeActionKind.RefactorRewrite, offer)),
    ...(isWanted(FIX_ALL) && findings.some(({ fix }) => fix?.safe) ? toAction(FIX_ALL, fixAll(file)) : []),
  ];
}

/** The edit of an action that was listed without one. */
export function resolveAction(
  file: ServedFile | undefined,
  title: string,
  { version, range }: ActionData,
  client: ClientCapabilities,
): Result<WorkspaceEdit> {
  const isSame = file !== undefined && file.project.versionOf(file.path) === version;
  const offer = isSame && [fixAll(file), ...offersAt(file, range)].find((each) => each.title === title);
  return offer ? editOf(file, offer.run(), client) : refusal('The text has changed meanwhile. Try again.');
}

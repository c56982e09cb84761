import type { ClientCapabilities, RenameFile, TextDocumentEdit, WorkspaceEdit } from 'vscode-languageserver/node';
import type { Edited, Result, TextEdit } from '../../index.js';
import type { Changed } from '../../workspace/index.js';
import { refusal } from '../refusal.js';
import type { Project } from './project.js';
import { servedFile } from './projects.js';

/** What an action does to the files. */
export type FileChanges = Pick<Changed, 'files' | 'removed'>;

/** What a letter that is not UTF-8 is read as. */
const UNDECODED = '\uFFFD';

/** One edit that makes a text into another. It replaces whole lines, so it splits no character and no line end. */
export function editBetween(before: string, text: string): Edited {
  const [old, lines] = [before, text].map((each) => each.split(/(?<=\n)/)) as [string[], string[]];
  const shared = Math.min(old.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < shared && old[head] === lines[head]) head++;
  while (head + tail < shared && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const kept = old.slice(old.length - tail).join('').length;
  return { text, edits: [{ start, end: before.length - kept, text: text.slice(start, text.length - kept) }] };
}

function toDocumentEdit(project: Project, path: string, edits: readonly TextEdit[]): TextDocumentEdit {
  const { positions } = servedFile(project, path);
  return {
    textDocument: { uri: project.uriOf(path), version: project.versionOf(path) ?? null },
    edits: edits.map((edit) => ({ range: positions.rangeOf(edit), newText: edit.text })),
  };
}

/** The editor makes the change, so it can be undone there. It names the version of each open text, if the editor takes that. */
export function toWorkspaceEdit(
  project: Project,
  { files, removed: [moved] }: FileChanges,
  { workspace }: ClientCapabilities,
): Result<WorkspaceEdit> {
  if (project.problem !== undefined) return refusal(`Nothing was changed. ${project.problem}`);
  const { documentChanges, resourceOperations = [] } = workspace?.workspaceEdit ?? {};
  if (moved !== undefined && !resourceOperations.includes('rename'))
    return refusal(`${moved} has to move to another folder, which this editor cannot do. Move it by hand.`);
  const edits: TextDocumentEdit[] = [];
  const renames: RenameFile[] = [];
  for (const [path, edited] of Object.entries(files)) {
    // A Q-file that moves is given as a new file. It is edited where it is, and then renamed.
    const from = moved !== undefined && servedFile(project, path).text === '' ? moved : path;
    const { text } = servedFile(project, from);
    if (project.versionOf(from) === undefined && text.includes(UNDECODED))
      return refusal(`Nothing was changed, since ${from} may not be UTF-8. Open it, and try again.`);
    edits.push(toDocumentEdit(project, from, (from === path ? edited : editBetween(text, edited.text)).edits));
    if (from !== path) renames.push({ kind: 'rename', oldUri: project.uriOf(from), newUri: project.uriOf(path) });
  }
  // Neovim names its operations on files, but does not say that it takes the list which they go in.
  if (documentChanges || resourceOperations.length > 0)
    return { ok: true, value: { documentChanges: [...edits, ...renames] } };
  const changes = Object.fromEntries(edits.map((each) => [each.textDocument.uri, each.edits]));
  return { ok: true, value: { changes } as WorkspaceEdit };
}

import { type Committed, type EditRefusal, gist, type IndexedDocument, Locks } from '../document/index.js';
import type { Edited, TextEdit } from '../text/edits.js';
import { edited } from '../text/edits.js';
import { ok } from '../text/result.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { FileEdits } from './follow-links.js';
import { followLinks } from './follow-links.js';
import type { Fragment } from './links.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import { questionsIn } from './located-question.js';
import type { WorkspaceQuestion } from './questions.js';
import { toWorkspaceQuestion } from './questions.js';
import type { Changed, Workspace } from './workspace.js';
import { contentsOf, updateWorkspace } from './workspace.js';

/** What an operation does to the files, before links have followed. */
export interface Writes {
  /** The file of the question, as it was. The names of locks are read as its targets. */
  readonly home: WorkspaceFile;
  /** In the order in which they are to be written. A new file has an empty source. */
  readonly files: FileEdits;
  readonly removed?: string | undefined;
  /** Edits a link whose anchor is not that of a heading which changed. */
  readonly otherLinks?: (fragment: Fragment) => TextEdit[];
  /** Sections that are locked beside those of the options. */
  readonly locked?: readonly string[] | undefined;
}

/** A change to a workspace, with the question as it now reads. */
export interface ChangedQuestion extends Changed {
  readonly question: WorkspaceQuestion;
}

/** The writes of an edit to one file, or its refusal with the file's name. */
export function writesTo(file: WorkspaceFile, result: WorkspaceResult<Edited>): WorkspaceResult<Writes> {
  if (!result.ok) return inFile(file, result);
  return ok({ home: file, files: new Map([[file, { text: result.value.text, edits: result.value.edits }]]) });
}

export function newFile(path: string, text: string): [WorkspaceFile, Edited] {
  return [{ path, source: '' }, edited('', [{ start: 0, end: 0, text }])];
}

/** The edits of some documents by their files, with those of `home` last. */
export function editsByFile(
  contents: Contents,
  home: IndexedDocument,
  written: ReadonlyMap<IndexedDocument, Committed>,
): FileEdits {
  const ordered = [...written].sort(([a], [b]) => Number(a === home) - Number(b === home));
  return new Map(
    ordered.map(([{ options }, done]) => [contents.file(options.path as string) as WorkspaceFile, done.edited]),
  );
}

function refuseLocked(contents: Contents, { home, files, locked = [] }: Writes): EditRefusal | undefined {
  const names = [...(contents.optionsOf(home).locked ?? []), ...locked];
  if (names.length === 0 || home.qfile || home.source === '') return undefined;
  const locks = new Locks(contents.withNeighbours(home), names);
  for (const [file, { text }] of files) {
    const refusal = locks.refuseChanged(contents.withNeighbours(file), () =>
      contents.read({ path: file.path, source: text }),
    );
    if (refusal !== undefined) return inFile(file, refusal);
  }
  return undefined;
}

/** The last step of every change to a workspace: links follow the headings that changed, and no locked section differs. */
export function completeChange(
  workspace: Workspace,
  contents: Contents,
  writes: WorkspaceResult<Writes>,
): WorkspaceResult<Changed> {
  if (!writes.ok) return writes;
  const followed = followLinks(contents, writes.value.files, writes.value.otherLinks);
  if (!followed.ok) return followed;
  const files = Array.from(followed.value, ([{ path }, edit]) => [path, edit] as const).filter(
    ([, { edits }]) => edits.length > 0,
  );
  const removed = writes.value.removed === undefined ? [] : [writes.value.removed];
  const texts = [...removed.map((path) => [path, null]), ...files.map(([path, { text }]) => [path, text])];
  return (
    refuseLocked(contents, { ...writes.value, files: followed.value }) ??
    ok({ workspace: updateWorkspace(workspace, Object.fromEntries(texts)), files: Object.fromEntries(files), removed })
  );
}

function questionsAt(contents: Contents, path: string): WorkspaceQuestion[] {
  const file = contents.file(path);
  return (file ? questionsIn(file) : []).map((located) => toWorkspaceQuestion(contents, located));
}

function stateOf({ id, question, answer, status }: WorkspaceQuestion): string {
  return JSON.stringify([id, question, answer, status]);
}

/**
 * Completes a change, and finds the question that it was about in the last file written. Its ref mostly stays, but a
 * new question has none, and that of a reworded one changes.
 */
export function completeWithQuestion(
  workspace: Workspace,
  contents: Contents,
  writes: WorkspaceResult<Writes>,
  subject: { readonly question: string; readonly ref?: string },
): WorkspaceResult<ChangedQuestion> {
  const done = completeChange(workspace, contents, writes);
  if (!done.ok || !writes.ok) return done as WorkspaceResult<never>;
  const { path } = [...writes.value.files.keys()].at(-1) as WorkspaceFile;
  const now = questionsAt(contentsOf(done.value.workspace), path);
  const known = new Set(questionsAt(contents, path).map(stateOf));
  const changed = now.filter((each) => !known.has(stateOf(each)));
  const isAlike = ({ question }: WorkspaceQuestion): boolean => gist(question) === gist(subject.question);
  const question =
    now.find(({ ref }) => ref === subject.ref) ?? changed.find(isAlike) ?? changed[0] ?? now.find(isAlike);
  return ok({ ...done.value, question: question as WorkspaceQuestion });
}

import { gist } from '../../document/language/sentences.js';
import { type Edited, edited } from '../../text/edits.js';
import { ok, type Result } from '../../text/result.js';
import { completeChange } from '../../workspace/complete-change.js';
import type { Contents } from '../../workspace/contents.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import { heldIn } from '../../workspace/held.js';
import { inFile } from '../../workspace/locate.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { contentsOf, updateWorkspace } from '../../workspace/workspace.js';
import type { ToolCall, ToolOutcome } from './tool.js';
import { briefOf, compact, heldAt } from './views.js';

/** What a tool does to the files, with the question's own file last: cut off before it, the question is still open. */
export interface Writes {
  readonly files: readonly (readonly [path: string, edited: Edited])[];
  readonly removed?: string;
}

/** A file that is new at its path. */
export function created(path: string, text: string): Writes['files'][number] {
  return [path, edited('', [{ start: 0, end: 0, text }])];
}

/** The writes of an edit to one file, or its refusal with the file's name. */
export function writesTo(file: WorkspaceFile, result: Result<Edited>): Result<Writes> {
  return result.ok ? ok({ files: [[file.path, result.value]] }) : inFile(file, result);
}

export function unchanged({ path, source }: WorkspaceFile): Result<Writes> {
  return ok({ files: [[path, edited(source, [])]] });
}

function questionsAt(contents: Contents, path: string): WorkspaceQuestion[] {
  const file = contents.file(path);
  return (file ? heldIn(file) : []).map((held) => toWorkspaceQuestion(contents, held));
}

function stateOf({ id, question, answer, status }: WorkspaceQuestion): string {
  return JSON.stringify([id, question, answer, status]);
}

/** The question that a change was about. Its ref mostly stays, but a new question has none, and a twin's may change. */
function findSubject(before: Contents, after: Contents, path: string, subject: ChangedQuestion): WorkspaceQuestion {
  const now = questionsAt(after, path);
  const known = new Set(questionsAt(before, path).map(stateOf));
  const changed = now.filter((each) => !known.has(stateOf(each)));
  const isAlike = ({ question }: WorkspaceQuestion): boolean => gist(question) === gist(subject.question);
  const found = now.find(({ ref }) => ref === subject.ref) ?? changed.find(isAlike) ?? changed[0] ?? now.find(isAlike);
  return found as WorkspaceQuestion;
}

type ChangedQuestion = Pick<WorkspaceQuestion, 'question'> & { readonly ref?: string };

/** Adds the files whose links follow a heading, and refuses a change to a locked section. */
function withOtherFiles(contents: Contents, { files, removed }: Writes): Result<Writes['files']> {
  const known = files.flatMap(([path, edit]) =>
    [contents.file(path) ?? []].flat().map((file) => [file, edit] as const),
  );
  const home = contents.file(removed ?? (files.at(-1)?.[0] as string));
  if (home === undefined) return ok(files);
  const done = completeChange(contents, home, new Map(known));
  if (!done.ok) return done;
  const added = files.filter(([path]) => contents.file(path) === undefined);
  return ok([...Array.from(done.value, ([{ path }, edit]) => [path, edit] as const), ...added]);
}

/** The outcome of a tool that writes. Its value is the question as it now reads, the files that changed, and `more`. */
export function written(
  call: ToolCall,
  writes: Result<Writes>,
  subject: ChangedQuestion,
  more: object = {},
): Result<ToolOutcome> {
  if (!writes.ok) return writes;
  const [path] = writes.value.files.at(-1) as Writes['files'][number];
  const completed = withOtherFiles(call.contents, writes.value);
  if (!completed.ok) return completed;
  const files = completed.value.filter(([, { edits }]) => edits.length > 0);
  const removed = writes.value.removed === undefined ? [] : [writes.value.removed];
  const texts = [...removed.map((each) => [each, null]), ...files.map(([each, { text }]) => [each, text])];
  const workspace = updateWorkspace(call.workspace, Object.fromEntries(texts));
  const contents = contentsOf(workspace);
  const brief = briefOf(contents, heldAt(contents, findSubject(call.contents, contents, path, subject)));
  const value = { ...brief, changed: files.map(([each]) => each), ...compact({ removed, ...more }) };
  return ok({ workspace, files: Object.fromEntries(files), removed, value });
}

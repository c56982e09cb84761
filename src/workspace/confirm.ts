import {
  confirmIn,
  type IndexedDocument,
  readSignature,
  refuseUnconfirmable,
  refuseUnexpected,
  requireEditable,
  type Signature,
} from '../document/index.js';
import type { Edited } from '../text/edits.js';
import { ok } from '../text/result.js';
import { MAY_HAVE_SOURCE_LINE, viewOf } from './cited.js';
import { type ChangedQuestion, completeChange } from './complete-change.js';
import type { Contents } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { inFile, locateQuestion, type QuestionAddress, type WorkspaceResult } from './locate.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import { contentsOf, type Workspace } from './workspace.js';

/** The offsets of a question's source lines in each file that has any, with its own file last. */
function sourceLinesOf(contents: Contents, located: LocatedQuestion): [WorkspaceFile, number[]][] {
  const files = [...contents.files().filter((file) => file !== located.file), located.file];
  return files.flatMap((file) => {
    if (file.qfile || unreadableOf(file) || !MAY_HAVE_SOURCE_LINE.test(file.source)) return [];
    const { all } = contents.withNeighbours(file).sourceLines();
    const offsets = all.filter((line) => viewOf(contents).locate(file, line) === located).map(({ start }) => start);
    return offsets.length === 0 ? [] : [[file, offsets]];
  });
}

/** `confirmAnswer` for a question of any file, or a thread, with its passages in every file. It changes all or none. */
export function confirmAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  signature: Signature,
  options: WorkspaceOptions = {},
): WorkspaceResult<ChangedQuestion> {
  const contents = contentsOf(workspace, options);
  const input = readSignature(signature);
  if (!input.ok) return input;
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const { file: home, entry } = found.value;
  const [own, subject] = [home.doc as IndexedDocument, toWorkspaceQuestion(contents, found.value)];
  const editable = entry && requireEditable(own, entry);
  const places = sourceLinesOf(contents, found.value);
  const refusal =
    (editable?.ok === false ? editable : undefined) ??
    refuseUnexpected(subject, contents.options.expect) ??
    refuseUnconfirmable(subject, places.length > 0);
  if (refusal !== undefined) return inFile(home, refusal);
  const files = new Map<WorkspaceFile, Edited>();
  for (const [file, offsets] of places) {
    const result = confirmIn(contents.withNeighbours(file), offsets, subject, input.value);
    if (!result.ok) return inFile(file, result);
    files.set(file, result.value.edited);
  }
  // A thread has no sections, so the names of locks are read from the first file that is written.
  const done = completeChange(
    workspace,
    contents,
    ok({ home: entry ? home : (places[0]?.[0] as WorkspaceFile), files }),
  );
  if (!done.ok) return done;
  const after = contentsOf(done.value.workspace);
  const now = questionsIn(after.file(home.path) as WorkspaceFile)[questionsIn(home).indexOf(found.value)];
  return ok({ ...done.value, question: now ? toWorkspaceQuestion(after, now) : subject });
}

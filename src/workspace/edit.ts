import { nameOf, type OpenQuestionPatch } from '../document/format/index.js';
import {
  type Committed,
  clarify,
  type EditRefusal,
  type EditResult,
  type Entry,
  editAll,
  type IndexedDocument,
  readPatch,
  removeOne,
  toEdited,
} from '../document/index.js';
import { requireValue } from '../text/arguments.js';
import { anObject } from '../text/checks.js';
import { printable } from '../text/printable.js';
import { refuse, refuseWith } from '../text/result.js';
import { oneLine } from '../text/wording.js';
import type { ChangedQuestion, Writes } from './complete-change.js';
import { completeChange, completeWithQuestion, writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import { editThread, removeThread } from './edit-thread.js';
import type { QuestionAddress, WorkspaceResult } from './locate.js';
import { locateQuestion, placeOfEntry } from './locate.js';
import type { LocatedQuestion } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import { placesCiting } from './references.js';
import type { Changed, Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

/** An answer takes the place of a marker, and so resolves it. */
function answerMarker(
  linked: IndexedDocument,
  entry: Entry,
  patch: OpenQuestionPatch,
  options: WorkspaceOptions,
): EditResult<Committed> {
  const input = readPatch(entry, patch);
  if (!input.ok) return input;
  const { answer = '', status = 'Resolved', ...others } = input.value;
  if (status !== 'Resolved' || Object.keys(others).length > 0)
    return refuse('invalid-input', `${nameOf(entry)} is a marker, which its answer replaces. Give it nothing else.`);
  if (options.date === undefined)
    return refuse(
      'invalid-input',
      `${nameOf(entry)} is a marker, whose answer is logged under a date. Give the date option.`,
    );
  return clarify(linked, placeOfEntry(linked, entry), { answer: oneLine(answer), date: options.date }, options.expect);
}

export function editLocated(
  contents: Contents,
  located: LocatedQuestion,
  patch: OpenQuestionPatch,
): WorkspaceResult<Writes> {
  const { file, entry } = located;
  if (entry === undefined) return editThread(contents, located, patch);
  const linked = contents.withNeighbours(file);
  const { force, expect, date } = contents.options;
  const result =
    entry.layout === 'marker' && patch.answer
      ? answerMarker(linked, entry, patch, contents.options)
      : editAll(linked, [{ id: placeOfEntry(linked, entry), patch, force, expect }], date);
  return writesTo(file, toEdited(result));
}

/**
 * `editQuestion` for a question of any file. Links in other files follow its heading. A thread takes an answer, as the
 * user's reply, and a status, which moves its file. An answer resolves a marker, and is logged under `options.date`.
 */
export function editAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  patch: OpenQuestionPatch,
  options: WorkspaceOptions = {},
): WorkspaceResult<ChangedQuestion> {
  const contents = contentsOf(workspace, options);
  requireValue(patch, 'patch', anObject);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const writes = editLocated(contents, found.value, patch);
  return completeWithQuestion(workspace, contents, writes, toWorkspaceQuestion(contents, found.value));
}

function refuseCited(contents: Contents, located: LocatedQuestion): EditRefusal | undefined {
  const [first] = contents.options.force ? [] : placesCiting(contents, located);
  if (first === undefined) return undefined;
  const problem = `${nameOf(toWorkspaceQuestion(contents, located))} is cited in ${printable(first.path)}:${first.range.start.line}.`;
  return refuseWith('question-cited', problem, 'force', 'Remove the citation first, or pass force.');
}

/** `removeQuestion` for a question of any file. One that any file cites is kept, unless `force` is given. */
export function removeAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed> {
  const contents = contentsOf(workspace, options);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const { file, entry } = found.value;
  const own = file.doc as IndexedDocument;
  const writes = entry
    ? writesTo(file, toEdited(removeOne(own, placeOfEntry(own, entry), contents.optionsOf(file))))
    : removeThread(contents, found.value);
  return completeChange(workspace, contents, (writes.ok && refuseCited(contents, found.value)) || writes);
}

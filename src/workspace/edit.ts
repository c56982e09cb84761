import type { OpenQuestionPatch } from '../document/format/question.js';
import { nameOf } from '../document/format/question.js';
import type { Survey } from '../document/links/survey.js';
import { editAll, readPatch } from '../document/operations/edit.js';
import { removeOne } from '../document/operations/remove.js';
import { clarify } from '../document/operations/resolve-marker.js';
import type { Entry } from '../document/read/interpret/entry.js';
import type { Committed } from '../document/write/commit.js';
import { toEdited } from '../document/write/commit.js';
import type { EditRefusal, EditResult } from '../document/write/errors.js';
import { requireValue } from '../text/arguments.js';
import { anObject } from '../text/checks.js';
import { printable } from '../text/printable.js';
import { refuse, refuseWith } from '../text/result.js';
import { oneLine } from '../text/wording.js';
import type { ChangedQuestion, Writes } from './complete-change.js';
import { completeChange, completeWithQuestion, writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import { editThread, removeThread } from './edit-thread.js';
import type { Held } from './held.js';
import type { QuestionAddress, WorkspaceResult } from './locate.js';
import { locateQuestion, placeOfEntry } from './locate.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import { placesCiting } from './references.js';
import type { Changed, Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

/** An answer takes the place of a marker, and so resolves it. */
function answerMarker(
  linked: Survey,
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

export function editLocated(contents: Contents, held: Held, patch: OpenQuestionPatch): WorkspaceResult<Writes> {
  const { file, entry } = held;
  if (entry === undefined) return editThread(contents, held, patch);
  const linked = contents.survey(file);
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

function refuseCited(contents: Contents, held: Held): EditRefusal | undefined {
  const [first] = contents.options.force ? [] : placesCiting(contents, held);
  if (first === undefined) return undefined;
  const problem = `${nameOf(toWorkspaceQuestion(contents, held))} is cited in ${printable(first.path)}:${first.range.start.line}.`;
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
  const own = file.survey as Survey;
  const writes = entry
    ? writesTo(file, toEdited(removeOne(own, placeOfEntry(own, entry), contents.options)))
    : removeThread(contents, found.value);
  return completeChange(workspace, contents, (writes.ok && refuseCited(contents, found.value)) || writes);
}

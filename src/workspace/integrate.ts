import { integrateOne } from '../document/operations/integrate/integrate.js';
import type { Integration } from '../document/operations/integrate/request.js';
import type { EditRefusal } from '../document/write/errors.js';
import { ok, refuse } from '../text/result.js';
import { completeChange, editsByFile } from './complete-change.js';
import type { WorkspaceFile } from './file.js';
import { inFile, locateQuestion, placeOfEntry, type QuestionAddress, type WorkspaceResult } from './locate.js';
import type { WorkspaceOptions } from './options.js';
import { type Changed, contentsOf, toChanged, type Workspace } from './workspace.js';

/** Refuses a thread, for an operation that only documents have. */
export function refuseThread(file: WorkspaceFile, advice: string): EditRefusal {
  return inFile(file, refuse('invalid-input', `This question is a thread of a Q-file. ${advice}`));
}

/**
 * Puts a question's answer into every target, in whichever file, each with a source line that links back, and sets it
 * Resolved. It changes all of the files or none, and reads each back.
 */
export function integrateAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  integration: Integration,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed> {
  const contents = contentsOf(workspace, options);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const { file, entry } = found.value;
  if (entry === undefined) return refuseThread(file, 'It has no targets: export it to a document first.');
  const linked = contents.survey(file);
  const result = integrateOne(linked, placeOfEntry(linked, entry), integration, contents.options);
  if (!result.ok) return result;
  const done = completeChange(contents, file, editsByFile(contents, result.value), undefined, integration.locked);
  return done.ok ? ok(toChanged(workspace, done.value)) : done;
}

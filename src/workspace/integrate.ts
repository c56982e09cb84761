import { type Integration, integrateOne } from '../document/index.js';
import { requireValue } from '../text/arguments.js';
import { anObject } from '../text/checks.js';
import { edited } from '../text/edits.js';
import { ok } from '../text/result.js';
import type { ChangedQuestion, Writes } from './complete-change.js';
import { completeWithQuestion, editsByFile, writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import { integrationSourceOf } from './integration-source.js';
import type { QuestionAddress, WorkspaceResult } from './locate.js';
import { locateQuestion, placeOfEntry } from './locate.js';
import type { LocatedQuestion } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import { fileUnder } from './threads.js';
import type { Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

/** A thread's file moves to the folder of the resolved ones, which is where its source lines link to. */
function integrateLocated(
  contents: Contents,
  located: LocatedQuestion,
  integration: Integration,
): WorkspaceResult<Writes> {
  const filed = located.thread && fileUnder(contents, located, 'Resolved');
  if (filed?.ok === false) return filed;
  const found = integrationSourceOf(contents, located, filed && [...filed.value.files.keys()][0]?.path);
  if (!found.ok) return found;
  const { linked, entry } = found.value;
  const result = integrateOne(linked, placeOfEntry(linked, entry), integration, contents.optionsOf(located.file));
  if (!result.ok) return result;
  if (filed) result.value.delete(linked);
  const files = new Map([...editsByFile(contents, linked, result.value), ...(filed?.value.files ?? [])]);
  return ok({ home: located.file, files, removed: filed?.value.removed, locked: integration.locked });
}

/**
 * Puts a question's answer into every target, in whichever file, each with a source line that links back, and sets it
 * Resolved. It changes all of the files or none, and reads each back. A thread needs `targets`.
 */
export function integrateAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  integration: Integration,
  options: WorkspaceOptions = {},
): WorkspaceResult<ChangedQuestion> {
  const contents = contentsOf(workspace, options);
  requireValue(integration, 'integration', anObject);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const subject = toWorkspaceQuestion(contents, found.value);
  const { file, thread } = found.value;
  const writes =
    thread && subject.status === 'Resolved' ? undefined : integrateLocated(contents, found.value, integration);
  const isEmpty = writes === undefined || (writes.ok && writes.value.files.size === 0);
  return completeWithQuestion(
    workspace,
    contents,
    isEmpty ? writesTo(file, ok(edited(file.source, []))) : writes,
    subject,
  );
}

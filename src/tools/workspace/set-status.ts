import { nameOf, type Status } from '../../document/format/question.js';
import { editAll } from '../../document/operations/edit.js';
import { toEdited } from '../../document/write/commit.js';
import { onlyFields } from '../../model/fields.js';
import { classifierFor } from '../../qfile/classify/classify.js';
import { isClosing } from '../../qfile/pending.js';
import { type Result, refuse } from '../../text/result.js';
import type { Contents } from '../../workspace/contents.js';
import type { Held } from '../../workspace/held.js';
import { placeOfEntry } from '../../workspace/locate.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { inputFields, locateRef } from './inputs.js';
import { unchanged, type Writes, writesTo, written } from './outcome.js';
import { fileUnder } from './threads.js';
import { defineTool } from './tool.js';

function restatus(contents: Contents, held: Held, question: WorkspaceQuestion, status: Status): Result<Writes> {
  const { file, entry } = held;
  if (question.status === status) return unchanged(file);
  if (entry?.layout === 'marker')
    return refuse(
      'invalid-input',
      `${nameOf(entry)} is a marker, which is Open until oq_answer puts an answer in its place.`,
    );
  if (entry !== undefined) {
    const linked = contents.survey(file);
    return writesTo(file, toEdited(editAll(linked, [{ id: placeOfEntry(linked, entry), patch: { status } }])));
  }
  if (question.status === 'Resolved' && status === 'Deferred')
    return refuse('invalid-transition', `${nameOf(question)} cannot go from Resolved to Deferred. It can go to Open.`);
  const isAnswered = question.answer !== '' || isClosing(held.thread, classifierFor({}));
  if (status === 'Resolved' && !isAnswered)
    return refuse(
      'missing-answer',
      `${nameOf(question)} cannot be Resolved without an answer. Give it one with oq_answer.`,
    );
  return fileUnder(contents, held, status);
}

export const setStatusTool = defineTool({
  name: 'oq_set_status',
  description:
    'Resolve, defer or reopen a question. Its answer stays. Resolved needs an answer, and one that has targets is resolved by oq_integrate instead. A Resolved question can only go back to Open. A Q-file moves to the folder of its status, and keeps its ref.',
  effect: 'adds',
  input: onlyFields({ ref: inputFields.ref, status: inputFields.status.describe('Deferred puts it off for now.') }),
  run(call, { ref, status }) {
    const found = locateRef(call.contents, ref);
    if (!found.ok) return found;
    const question = toWorkspaceQuestion(call.contents, found.value);
    return written(call, restatus(call.contents, found.value, question, status), question);
  },
});

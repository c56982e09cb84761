import type * as z from 'zod';
import { nameOf } from '../../document/format/index.js';
import { clarify, type Entry, type IndexedDocument, keeps, toEdited, withChosenAnswer } from '../../document/index.js';
import { text as anyText, flag, onlyFields, words } from '../../model/fields.js';
import type { QFile } from '../../qfile/types.js';
import { appendAgentResponse } from '../../qfile/write/respond.js';
import { clip } from '../../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../../text/result.js';
import { tidy } from '../../text/text-checks.js';
import { oneLine } from '../../text/wording.js';
import type { ChangedQuestion, Writes } from '../../workspace/complete-change.js';
import { completeWithQuestion, writesTo } from '../../workspace/complete-change.js';
import { editAcrossFiles } from '../../workspace/edit.js';
import { editThread, isSameWording, pendingIn, refuseClosed } from '../../workspace/edit-thread.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import type { WorkspaceResult } from '../../workspace/locate.js';
import { inFile, placeOfEntry } from '../../workspace/locate.js';
import type { LocatedQuestion } from '../../workspace/located-question.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { agentNamed } from '../../workspace/threads.js';
import { inputFields, locateRef } from './inputs.js';
import { written } from './outcome.js';
import { defineTool, type ToolCall } from './tool.js';

const QUOTED_LENGTH = 1000;

const ANSWER = onlyFields({
  ref: inputFields.ref,
  answer: words
    .describe('The decision, in words that stand on their own. Markdown. With choice, leave it out or give the reason.')
    .optional(),
  choice: words.describe('The label of one of its choices, such as B.').optional(),
  resolve: flag
    .describe('Also set it Resolved. Leave it out if the question has targets: oq_integrate resolves those.')
    .optional(),
  answeredBy: words.describe('In a document: who decided, if not you.').optional(),
  replaces: words
    .describe(
      "The present answer, whole, if yours is to take its place. In a Q-file: the user's pending reply, if yours is to be added to it.",
    )
    .optional(),
  text: anyText
    .describe(
      'For a marker: the words that take its place and make its sentence read well. By default the answer does, and "" leaves nothing.',
    )
    .optional(),
  respondsTo: words
    .describe(
      "In a Q-file: the pending text, whole. Your answer is then written as an agent's response to it, not as the user's reply.",
    )
    .optional(),
});

type Answered = Omit<z.output<typeof ANSWER>, 'answer'> & {
  /** With the choice, if there is one, which `given` lacks. */
  readonly answer: string;
  readonly given: string | undefined;
};

/** An answer is only replaced by a caller who shows that it has read it. */
function refuseOverwrite(entry: Entry, replaces: string | undefined): Refusal | undefined {
  const name = nameOf(entry);
  const present = JSON.stringify(clip(entry.answer, QUOTED_LENGTH));
  const advice = 'To add to it or change it, pass it whole as replaces, with the whole new text as answer.';
  if (replaces === undefined)
    return entry.answer === ''
      ? undefined
      : refuse('answer-lost', `${name} already has the answer ${present}. ${advice}`);
  if (!isSameWording(replaces, entry.answer))
    return refuse(
      'changed-meanwhile',
      `The answer of ${name} is ${present}, not what replaces has. Read it with oq_show.`,
    );
  if (entry.status !== 'Resolved' || entry.targets.length === 0) return undefined;
  return refuse(
    'invalid-transition',
    `${name} is Resolved, so its targets have the old answer. Set it Open with oq_set_status, answer it, and call oq_integrate with supersede.`,
  );
}

function answerEntry(
  { workspace, contents, actor, today }: ToolCall,
  file: WorkspaceFile,
  entry: Entry,
  input: Answered,
): Result<ChangedQuestion> {
  const isNew = !isSameWording(input.answer, entry.answer);
  const refusal = isNew ? refuseOverwrite(entry, input.replaces) : undefined;
  if (refusal !== undefined) return inFile(file, refusal);
  const answeredBy =
    input.answeredBy ?? (isNew && keeps(contents.withNeighbours(file), entry, 'answeredBy') ? actor : undefined);
  const patch = {
    answer: isNew ? input.given : undefined,
    choice: input.choice,
    answeredBy,
    status: input.resolve ? ('Resolved' as const) : undefined,
  };
  // The caller has quoted the whole answer, so all of it may go.
  const expect = input.replaces === undefined ? undefined : { answer: entry.answer };
  const result = editAcrossFiles(workspace, input.ref, patch, { expect, date: today, force: false });
  if (result.ok || result.error.code !== 'not-integrated') return result;
  return refuse(
    'not-integrated',
    `${nameOf(entry)} is only Resolved once its answer is in its targets, so nothing was written. Call oq_answer without resolve, and then oq_integrate.`,
  );
}

function answerMarker(
  { contents, today }: ToolCall,
  file: WorkspaceFile,
  entry: Entry,
  input: Answered,
): WorkspaceResult<Writes> {
  if (input.resolve === false)
    return refuse(
      'invalid-input',
      `${nameOf(entry)} is a marker, which its answer replaces. Pass resolve: true, or leave it open.`,
    );
  const linked = contents.withNeighbours(file);
  const clarification = { answer: oneLine(tidy(input.answer)), date: today, text: input.text };
  return writesTo(file, toEdited(clarify(linked, placeOfEntry(linked, entry), clarification)));
}

/** Nothing is written after a reply of the user's until the caller shows that it has read that reply. */
function answerThread(
  { contents, actor }: ToolCall,
  located: LocatedQuestion,
  input: Answered,
): WorkspaceResult<Writes> {
  const { file, thread } = located;
  const { answer: text, respondsTo, resolve, replaces = text } = input;
  if (respondsTo !== undefined) {
    if (resolve) return refuse('invalid-input', 'A response waits for the user to reply to it. Leave resolve out.');
    const response = { agent: agentNamed(actor), text, number: thread?.number, expect: respondsTo };
    return writesTo(
      file,
      refuseClosed(toWorkspaceQuestion(contents, located)) ?? appendAgentResponse(file.qfile as QFile, response),
    );
  }
  const pending = pendingIn(contents, located);
  if (pending === '' || isSameWording(pending, replaces))
    return editThread(contents, located, { answer: text, status: resolve ? 'Resolved' : undefined });
  const problem = `The user has replied ${JSON.stringify(clip(pending, QUOTED_LENGTH))}.`;
  const advice = 'To respond to that, pass it whole as respondsTo. To add to it for the user, pass it as replaces.';
  return inFile(file, refuse('changed-meanwhile', `${problem} ${advice}`));
}

/** A field for another kind of question shows that the caller expects something else than would happen. */
function refuseMisfit({ layout }: WorkspaceQuestion, input: Answered): Refusal | undefined {
  if (input.text !== undefined && layout !== 'marker')
    return refuse('invalid-input', 'This is no marker. Leave text out.');
  if (input.respondsTo !== undefined && layout !== 'thread')
    return refuse('invalid-input', 'This is no Q-file. Leave respondsTo out.');
  return undefined;
}

export const answerTool = defineTool({
  name: 'oq_answer',
  description:
    "Record the answer to a question, in its file's style. Record what was decided or what you verified, never a guess. The question stays open unless you pass resolve. An answer that is already there is kept unless you quote it in replaces. In a Q-file the answer is added as the user's reply. If a reply is pending there, quote it in respondsTo, and yours is written as an agent's response. A [NEEDS CLARIFICATION] marker is replaced by the answer, logged under Clarifications and so resolved at once: see its sentence with oq_show first.",
  effect: 'replaces',
  input: ANSWER,
  run(call, { answer: given, ...fields }) {
    const found = locateRef(call.contents, fields.ref);
    if (!found.ok) return found;
    const { file, entry } = found.value;
    const question = toWorkspaceQuestion(call.contents, found.value);
    if (fields.choice === undefined ? given === undefined : entry === undefined)
      return refuse('invalid-input', 'Pass answer, or choice for a question that has choices.');
    const chosen = entry
      ? withChosenAnswer(file.doc as IndexedDocument, entry, { answer: given, choice: fields.choice })
      : ok({ answer: given });
    if (!chosen.ok) return inFile(file, chosen);
    const input = { ...fields, given, answer: chosen.value.answer as string };
    const misfit = refuseMisfit(question, input);
    if (misfit !== undefined) return misfit;
    if (entry === undefined || entry.layout === 'marker') {
      const writes = entry ? answerMarker(call, file, entry, input) : answerThread(call, found.value, input);
      return written(completeWithQuestion(call.workspace, call.contents, writes, question));
    }
    const isWaiting = entry.targets.length > 0 && entry.status !== 'Resolved' && !input.resolve;
    return written(answerEntry(call, file, entry, input), {
      replaced: isSameWording(input.answer, entry.answer) ? null : question.answer,
      note: isWaiting ? 'Next, oq_integrate writes the answer into its targets and resolves it.' : null,
    });
  },
});

import type * as z from 'zod';
import { nameOf } from '../../document/format/question.js';
import { editAll } from '../../document/operations/edit.js';
import { clarify } from '../../document/operations/resolve-marker.js';
import type { Entry } from '../../document/read/interpret/entry.js';
import { toEdited } from '../../document/write/commit.js';
import { tidy } from '../../document/write/input.js';
import { unescapeHtml } from '../../markdown/html.js';
import { text as anyText, flag, onlyFields, words } from '../../model/fields.js';
import { classifierFor } from '../../qfile/classify/classify.js';
import { pendingText } from '../../qfile/pending.js';
import type { QFile, Thread } from '../../qfile/types.js';
import { addUserResponse, appendAgentResponse } from '../../qfile/write/respond.js';
import type { Edited } from '../../text/edits.js';
import { clip } from '../../text/printable.js';
import { type Refusal, type Result, refuse } from '../../text/result.js';
import { oneLine } from '../../text/wording.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import type { Held } from '../../workspace/held.js';
import { inFile, placeOfEntry } from '../../workspace/locate.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { inputFields, locateRef } from './inputs.js';
import { keeps } from './keeps.js';
import { unchanged, type Writes, writesTo, written } from './outcome.js';
import { agentNamed, fileUnder } from './threads.js';
import { defineTool, type ToolCall } from './tool.js';

const QUOTED_LENGTH = 1000;

const ANSWER = onlyFields({
  ref: inputFields.ref,
  answer: words.describe('The decision, in words that stand on their own. Markdown.'),
  resolve: flag
    .describe('Also set it Resolved. Leave it out if the question has targets: oq_integrate resolves those.')
    .optional(),
  answeredBy: words.describe('In a document: who decided, if not you.').optional(),
  replaces: words.describe('In a document: the present answer, whole, if yours is to take its place.').optional(),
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

type Answered = z.output<typeof ANSWER>;

/** Only the wrapping and the escapes of HTML may differ. What looks like formatting can be the whole answer, as `2.` is. */
function isSameWording(a: string, b: string): boolean {
  return oneLine(unescapeHtml(tidy(a), true)) === oneLine(unescapeHtml(tidy(b), true));
}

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
  { contents, actor }: ToolCall,
  file: WorkspaceFile,
  entry: Entry,
  input: Answered,
): Result<Edited> {
  const linked = contents.survey(file);
  const isNew = !isSameWording(input.answer, entry.answer);
  const refusal = isNew ? refuseOverwrite(entry, input.replaces) : undefined;
  if (refusal !== undefined) return refusal;
  const answeredBy = input.answeredBy ?? (isNew && keeps(linked, entry, 'answeredBy') ? actor : undefined);
  const patch = {
    answer: isNew ? input.answer : undefined,
    answeredBy,
    status: input.resolve ? ('Resolved' as const) : undefined,
  };
  // The caller has quoted the whole answer, so all of it may go.
  const expect = input.replaces === undefined ? undefined : { answer: entry.answer };
  const result = toEdited(editAll(linked, [{ id: placeOfEntry(linked, entry), patch, expect }]));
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
): Result<Edited> {
  if (input.resolve === false)
    return refuse(
      'invalid-input',
      `${nameOf(entry)} is a marker, which its answer replaces. Pass resolve: true, or leave it open.`,
    );
  const linked = contents.survey(file);
  const clarification = { answer: oneLine(tidy(input.answer)), date: today, text: input.text };
  return toEdited(clarify(linked, placeOfEntry(linked, entry), clarification));
}

/** A thread only grows, so no answer is in the way. */
function answerThread({ contents, actor }: ToolCall, held: Held, input: Answered): Result<Writes> {
  const { file, thread } = held;
  const { answer: text, respondsTo, resolve } = input;
  const { status } = toWorkspaceQuestion(contents, held);
  if (status !== 'Open')
    return inFile(
      file,
      refuse(
        'invalid-transition',
        `The file is ${status}, so nobody would read a reply. Set it Open with oq_set_status first.`,
      ),
    );
  if (respondsTo !== undefined && resolve)
    return refuse('invalid-input', 'A response waits for the user to reply to it. Leave resolve out.');
  const [qfile, number] = [file.qfile as QFile, thread?.number];
  const isRepeated = respondsTo === undefined && isSameWording(pendingText(thread as Thread, classifierFor({})), text);
  if (isRepeated) return resolve ? fileUnder(contents, held, 'Resolved') : unchanged(file);
  const replied =
    respondsTo === undefined
      ? addUserResponse(qfile, { text, number })
      : appendAgentResponse(qfile, { agent: agentNamed(actor), text, number, expect: respondsTo });
  return replied.ok && resolve ? fileUnder(contents, held, 'Resolved', replied.value.text) : writesTo(file, replied);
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
    "Record the answer to a question, in its file's style. Record what was decided or what you verified, never a guess. The question stays open unless you pass resolve. An answer that is already there is kept unless you quote it in replaces. In a Q-file the answer is added as the user's reply, unless you pass respondsTo. A [NEEDS CLARIFICATION] marker is replaced by the answer, logged under Clarifications and so resolved at once: see its sentence with oq_show first.",
  effect: 'replaces',
  input: ANSWER,
  run(call, input) {
    const found = locateRef(call.contents, input.ref);
    if (!found.ok) return found;
    const { file, entry } = found.value;
    const question = toWorkspaceQuestion(call.contents, found.value);
    const misfit = refuseMisfit(question, input);
    if (misfit !== undefined) return misfit;
    if (entry === undefined) return written(call, answerThread(call, found.value, input), question);
    const result = (entry.layout === 'marker' ? answerMarker : answerEntry)(call, file, entry, input);
    const isWaiting = entry.targets.length > 0 && entry.status !== 'Resolved' && !input.resolve;
    return written(call, writesTo(file, result), question, {
      replaced: isSameWording(input.answer, entry.answer) ? null : entry.answer,
      note: isWaiting ? 'Next, oq_integrate writes the answer into its targets and resolves it.' : null,
    });
  },
});

import { nameOf, type OpenQuestionPatch, type Status } from '../document/format/index.js';
import { type EditRefusal, readPatch, refuseUnexpected } from '../document/index.js';
import { unescapeHtml } from '../markdown/html.js';
import { classifierFor } from '../qfile/classify/classify.js';
import { isClosing, pendingText } from '../qfile/pending.js';
import type { QFile, Thread } from '../qfile/types.js';
import { addUserResponse } from '../qfile/write/respond.js';
import { edited } from '../text/edits.js';
import { spanOf } from '../text/position.js';
import { ok, refuse, refuseWith } from '../text/result.js';
import { tidy } from '../text/text-checks.js';
import { oneLine } from '../text/wording.js';
import type { Writes } from './complete-change.js';
import { writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import type { LocatedQuestion } from './located-question.js';
import type { WorkspaceQuestion } from './questions.js';
import { toWorkspaceQuestion } from './questions.js';
import { fileUnder, refuseMalformed } from './threads.js';

/** Only the wrapping and the escapes of HTML may differ. What looks like formatting can be the whole answer, as `2.` is. */
export function isSameWording(a: string, b: string): boolean {
  return oneLine(unescapeHtml(tidy(a), true)) === oneLine(unescapeHtml(tidy(b), true));
}

/** What the user has written in an open thread that no agent has responded to. */
export function pendingIn(contents: Contents, located: LocatedQuestion): string {
  const isOpen = located.thread && toWorkspaceQuestion(contents, located).status === 'Open';
  return isOpen ? pendingText(located.thread, classifierFor({})) : '';
}

/** Refuses to write in a thread that nobody reads any more. */
export function refuseClosed({ status }: WorkspaceQuestion): EditRefusal | undefined {
  if (status === 'Open') return undefined;
  return refuseWith(
    'invalid-transition',
    `The file is ${status}, so nobody would read a reply.`,
    'reopen',
    'Set it Open first.',
  );
}

function refuseStatus(
  located: LocatedQuestion,
  question: WorkspaceQuestion,
  status: Status,
  hasReply: boolean,
): EditRefusal | undefined {
  if (question.status === 'Resolved' && status === 'Deferred')
    return refuse('invalid-transition', `${nameOf(question)} cannot go from Resolved to Deferred. It can go to Open.`);
  const isAnswered = hasReply || question.answer !== '' || isClosing(located.thread as Thread, classifierFor({}));
  return status === 'Resolved' && !isAnswered
    ? refuseWith(
        'missing-answer',
        `${nameOf(question)} cannot be Resolved without an answer.`,
        'answer',
        'Give it one.',
      )
    : undefined;
}

/** A thread only grows: an answer is added as the user's reply, and a status moves its file to another folder. */
export function editThread(
  contents: Contents,
  located: LocatedQuestion,
  patch: OpenQuestionPatch,
): WorkspaceResult<Writes> {
  const { file, thread } = located;
  const question = toWorkspaceQuestion(contents, located);
  const input = refuseUnexpected(question, contents.options.expect) ?? readPatch(question, patch);
  if (!input.ok) return inFile(file, input);
  const { answer, status, ...others } = input.value;
  const [other] = Object.keys(others);
  if (other !== undefined)
    return inFile(
      file,
      refuse('invalid-input', `A thread takes an answer and a status, but no ${other}. Leave that out.`),
    );
  const text = answer === undefined || isSameWording(answer, pendingIn(contents, located)) ? undefined : answer;
  const refusal =
    (text === undefined ? undefined : refuseClosed(question)) ??
    (status && refuseStatus(located, question, status, answer !== undefined));
  if (refusal) return inFile(file, refusal);
  const replied =
    text === undefined
      ? ok(edited(file.source, []))
      : addUserResponse(file.qfile as QFile, { text, number: thread?.number });
  return replied.ok && status ? fileUnder(contents, located, status, replied.value.text) : writesTo(file, replied);
}

/** A file goes with its only thread. Text outside the thread is someone's, and keeps the file. */
export function removeThread(contents: Contents, located: LocatedQuestion): WorkspaceResult<Writes> {
  const { file, thread } = located;
  const { turns, range } = thread as Thread;
  const question = toWorkspaceQuestion(contents, located);
  const hasReplies = turns.some(({ text }) => text !== '') && !contents.options.force;
  const refusal =
    refuseUnexpected(question, contents.options.expect) ??
    refuseMalformed(file) ??
    (hasReplies &&
      refuseWith(
        'answer-lost',
        `${nameOf(question)} has replies, which would be lost.`,
        'force',
        'Pass force to remove it all the same.',
      ));
  if (refusal) return inFile(file, refusal);
  const { threads, diagnostics } = file.qfile as QFile;
  if (threads.length === 1 && diagnostics.every(({ code }) => code !== 'stray-text'))
    return ok({ home: file, files: new Map(), removed: file.path });
  return writesTo(file, ok(edited(file.source, [{ ...spanOf(range), text: '' }])));
}

import { checkOptions } from '../text/arguments.js';
import { CLASSIFY_CHECKS, type Classifier, type ClassifyOptions, classifierFor, closes } from './classify/classify.js';
import { readFile, requireFile } from './read/parse.js';
import type { QFile, Thread, Turn } from './types.js';
import type { ThreadContent } from './write/content.js';

/** What the user has written in one thread that nobody has acted on. */
export interface PendingResponse {
  readonly number: number | null;
  readonly text: string;
}

/**
 * One entry for each thread that waits for an agent: its non-empty user turns since the last agent turn, joined by
 * a blank line. A reply that resolves or defers, and is followed by a user block after the closing question tag,
 * was carried out before the file was reopened, so neither it nor anything before it is pending.
 *
 * A file that could not be read has no threads: check its diagnostics, or use `reviewQueue`.
 */
export function pendingResponses(file: string | QFile, options: ClassifyOptions = {}): PendingResponse[] {
  requireFile(file);
  checkOptions(options, CLASSIFY_CHECKS);
  const classify = classifierFor(options);
  const threads = typeof file === 'string' ? readFile(file).located.map(({ thread }) => thread) : file.threads;
  return threads
    .map((thread) => ({ number: thread.number, text: pendingText(thread, classify) }))
    .filter(({ text }) => text !== '');
}

/** What the agent said last: its latest response, or else the question. */
export function lastAgentText({ question, turns }: Pick<ThreadContent, 'question' | 'turns'>): string {
  return turns.findLast(({ role, text }) => role === 'agent' && text !== '')?.text ?? question;
}

/** The user turns that end a thread and that nobody has acted on, blank ones included. */
export function pendingTurns(thread: Thread, classify: Classifier): Turn[] {
  const { turns } = thread;
  const question = lastAgentText(thread);
  let start = turns.length;
  for (let reopened = false; turns[start - 1]?.role === 'user'; start--) {
    const { text, afterClose } = turns[start - 1] as Turn;
    if (reopened && text !== '' && closes(classify(text, question).action)) break;
    if (afterClose) reopened = true;
  }
  return turns.slice(start);
}

export function joinTexts(parts: readonly { readonly text: string }[]): string {
  return parts.flatMap(({ text }) => text || []).join('\n\n');
}

export function pendingText(thread: Thread, classify: Classifier): string {
  return joinTexts(pendingTurns(thread, classify));
}

/** Whether what is pending resolves or defers the thread. */
export function isClosing(thread: Thread, classify: Classifier): boolean {
  const text = pendingText(thread, classify);
  return text !== '' && closes(classify(text, lastAgentText(thread)).action);
}

export function endsWithBlankBlock({ turns }: Thread): boolean {
  const last = turns.at(-1);
  return last?.role === 'user' && last.text === '';
}

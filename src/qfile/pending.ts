import { checkOptions } from '../text/arguments.js';
import { CLASSIFY_CHECKS, type Classifier, type ClassifyOptions, classifierFor, closes } from './classify/classify.js';
import { readFile, requireFile } from './read/parse.js';
import type { QFile, Thread, Turn } from './types.js';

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
  const threads = typeof file === 'string' ? readFile(file).placed.map(({ thread }) => thread) : file.threads;
  return threads
    .map((thread) => ({ number: thread.number, text: pendingText(thread, classify) }))
    .filter(({ text }) => text !== '');
}

export function pendingText({ turns }: Thread, classify: Classifier): string {
  const texts: string[] = [];
  let reopened = false;
  for (let index = turns.length - 1; turns[index]?.role === 'user'; index--) {
    const { text, afterClose } = turns[index] as Turn;
    if (text !== '') {
      if (reopened && closes(classify(text).action)) break;
      texts.push(text);
    }
    if (afterClose) reopened = true;
  }
  return texts.reverse().join('\n\n');
}

export function endsWithBlankBlock({ turns }: Thread): boolean {
  const last = turns.at(-1);
  return last?.role === 'user' && last.text === '';
}

import { type Refusal, refuse } from '../../text/result.js';
import { readFile } from '../read/parse.js';
import type { QFileContent, QFileErrorCode, ThreadContent, TurnContent } from './content.js';

/** Checks every write: the new text must parse to exactly the expected content. */
export function refuseIfMisread(text: string, expected: QFileContent): Refusal<QFileErrorCode> | undefined {
  const { unreadable, header, located } = readFile(text, { maxLength: Infinity, maxFindings: 0 });
  if (unreadable) return refuse(unreadable.code, `The result could not be read again. ${unreadable.message}`);
  const threads = located.map(({ thread }) => thread);
  if (header === (expected.header ?? null) && sameList(threads, expected.threads, sameThread)) return undefined;
  return refuse(
    'would-lose-text',
    'The file would not read back as intended, so nothing was changed. Close its open tags and fences first.',
  );
}

function sameList<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): boolean {
  return a.length === b.length && a.every((item, index) => same(item, b[index] as T));
}

function sameThread(a: ThreadContent, b: ThreadContent): boolean {
  return (
    a.agent === b.agent && a.number === b.number && a.question === b.question && sameList(a.turns, b.turns, sameTurn)
  );
}

function sameTurn(a: TurnContent, b: TurnContent): boolean {
  return a.role === b.role && a.agent === b.agent && a.text === b.text && !a.afterClose === !b.afterClose;
}

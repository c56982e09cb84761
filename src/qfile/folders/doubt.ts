import { spanOf } from '../../text/position.js';
import type { Classifier } from '../classify/classify.js';
import type { QFileDiagnostic } from '../diagnostics.js';
import { mend } from '../fix/mend.js';
import { isNote } from '../fix/replies.js';
import type { PendingResponse } from '../pending.js';
import { type QFileReading, readFile } from '../read/parse.js';
import { refuseUnfinished } from '../write/insert.js';

/** A sign that the reader may have missed some of the user's words, or that no response could be written. */
export interface Doubt {
  readonly holds: 'everything' | 'all but a response' | 'closing';
  readonly reason: string;
}

export function findDoubt(
  listed: QFileReading,
  pending: readonly PendingResponse[],
  classify: Classifier,
): Doubt | undefined {
  if (listed.unreadable) return doubtOf('everything', listed.findings.list()[0] as QFileDiagnostic);
  const shared = findSharedNumber(listed, pending);
  if (shared) return { holds: 'everything', reason: shared };
  if (listed.findings.total() === 0) return undefined;
  const reading = readInFull(listed.source);
  const fault = findFault(reading);
  if (!fault) {
    const note = reading.findings.list().find((finding) => !isTitle(reading, finding));
    return note && doubtOf('closing', note);
  }
  const mended = readInFull(mend(reading.source, classify).text);
  const left = findFault(mended);
  if (left) {
    const same = reading.findings.list().find(({ message }) => message === left.message);
    return doubtOf('everything', same ?? fault);
  }
  const isUnfinished = reading.placed.some((placed) => refuseUnfinished(reading, placed));
  return doubtOf(isUnfinished ? 'everything' : 'all but a response', fault);
}

function readInFull(source: string): QFileReading {
  return readFile(source, { maxLength: Infinity, maxFindings: Infinity });
}

function doubtOf(holds: Doubt['holds'], { range, message }: QFileDiagnostic): Doubt {
  return { holds, reason: `Line ${range.start.line}: ${message}` };
}

function findFault(reading: QFileReading): QFileDiagnostic | undefined {
  return reading.findings.list().find(({ code, range }) => code !== 'stray-text' || !isNote(reading, spanOf(range)));
}

function isTitle({ source, placed }: QFileReading, { range: { start, end } }: QFileDiagnostic): boolean {
  return end.offset <= (placed[0]?.first.opener.start ?? 0) && start.line === end.line && source[start.offset] === '#';
}

/** A response finds its thread by number. */
function findSharedNumber({ placed }: QFileReading, pending: readonly PendingResponse[]): string | undefined {
  const unseen = new Map(pending.map(({ number }) => [number, true]));
  for (const { thread } of placed) {
    if (unseen.get(thread.number) === false) {
      return `Line ${thread.range.start.line}: This question cannot be told from an earlier one. Give it a number of its own.`;
    }
    if (unseen.has(thread.number)) unseen.set(thread.number, false);
  }
  return undefined;
}

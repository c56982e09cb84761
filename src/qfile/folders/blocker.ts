import { spanOf } from '../../text/position.js';
import type { Classifier } from '../classify/classify.js';
import type { QFileDiagnostic } from '../diagnostics.js';
import { repair } from '../fix/repair.js';
import { isNote } from '../fix/replies.js';
import type { PendingResponse } from '../pending.js';
import { type QFileReading, readFile } from '../read/parse.js';
import { refuseUnfinished } from '../write/insert.js';

/** A fault that limits what may be done with a file: the parser may have missed a reply, or no response can be written. */
export interface ReviewBlocker {
  readonly blocks: 'everything' | 'all but a response' | 'closing';
  readonly reason: string;
}

export function findBlocker(
  limited: QFileReading,
  pending: readonly PendingResponse[],
  classify: Classifier,
): ReviewBlocker | undefined {
  if (limited.unreadable) return blockerOf('everything', limited.findings.list()[0] as QFileDiagnostic);
  const shared = findSharedNumber(limited, pending);
  if (shared) return { blocks: 'everything', reason: shared };
  if (limited.findings.total() === 0) return undefined;
  const reading = readInFull(limited.source);
  const fault = findFault(reading);
  if (!fault) {
    const note = reading.findings.list().find((finding) => !isTitle(reading, finding));
    return note && blockerOf('closing', note);
  }
  const repaired = readInFull(repair(reading.source, classify).text);
  const remaining = findFault(repaired);
  if (remaining) {
    const same = reading.findings.list().find(({ message }) => message === remaining.message);
    return blockerOf('everything', same ?? fault);
  }
  const isUnfinished = reading.located.some((located) => refuseUnfinished(reading, located));
  return blockerOf(isUnfinished ? 'everything' : 'all but a response', fault);
}

function readInFull(source: string): QFileReading {
  return readFile(source, { maxLength: Infinity, maxFindings: Infinity });
}

function blockerOf(blocks: ReviewBlocker['blocks'], { range, message }: QFileDiagnostic): ReviewBlocker {
  return { blocks, reason: `Line ${range.start.line}: ${message}` };
}

function findFault(reading: QFileReading): QFileDiagnostic | undefined {
  return reading.findings.list().find(({ code, range }) => code !== 'stray-text' || !isNote(reading, spanOf(range)));
}

function isTitle({ source, located }: QFileReading, { range: { start, end } }: QFileDiagnostic): boolean {
  return end.offset <= (located[0]?.first.opener.start ?? 0) && start.line === end.line && source[start.offset] === '#';
}

/** A response is addressed by number, so a pending thread must not share its number with another. */
function findSharedNumber({ located }: QFileReading, pending: readonly PendingResponse[]): string | undefined {
  const unseen = new Map(pending.map(({ number }) => [number, true]));
  for (const { thread } of located) {
    if (unseen.get(thread.number) === false) {
      return `Line ${thread.range.start.line}: This question cannot be told from an earlier one. Give it a number of its own.`;
    }
    if (unseen.has(thread.number)) unseen.set(thread.number, false);
  }
  return undefined;
}

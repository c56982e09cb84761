import { composeEdits, type Edited, edited, type TextEdit } from '../../text/edits.js';
import { fromLf } from '../../text/lines.js';
import type { Classifier } from '../classify/classify.js';
import { isClosing } from '../pending.js';
import { type QFileReading, readFile } from '../read/parse.js';
import type { QFileHeader } from '../types.js';
import { commit, type ThreadChange } from '../write/change.js';
import { insertReopening } from '../write/insert.js';
import { printHeader } from '../write/print.js';
import { insertClosingTags, respellClosingTags } from './closing-tags.js';
import { addBlankBlocks, gatherReplies } from './replies.js';

/** Closing tags nest three deep, and each that is mended may uncover the next. */
const TAG_PASSES = 4;
const UNLIMITED = { maxLength: Infinity, maxFindings: Infinity };

/** Mends what can be mended. `header` is the one that the file's folder calls for, if that is known. */
export function mend(source: string, classify: Classifier, header?: QFileHeader | null): Edited {
  let reading = readFile(source, UNLIMITED);
  let change = edited(source, []);
  const apply = (edits: TextEdit[], isBetter: (next: QFileReading) => boolean = () => true): boolean => {
    if (edits.length === 0) return false;
    const step = edited(reading.source, edits);
    const next = readFile(step.text, UNLIMITED);
    if (!isBetter(next)) return false;
    [reading, change] = [next, composeEdits(change, step)];
    return true;
  };
  const applyChanges = (changes: ThreadChange[]): void => {
    const result = changes.length > 0 ? commit(reading, changes) : undefined;
    if (result?.ok) apply(result.value.edits);
  };
  // Each side of a conflict has tags of its own, so nothing can be told from them.
  if (reading.placed.length === 0 || reading.findings.list().some(({ code }) => code === 'merge-marker')) return change;

  const hasBetterTags = (next: QFileReading): boolean =>
    countErrors(next) < countErrors(reading) && countTexts(next) === countTexts(reading);
  for (let pass = 0; pass < TAG_PASSES && countErrors(reading) > 0; pass++) {
    if (!apply(respellClosingTags(reading), hasBetterTags) && !apply(insertClosingTags(reading), hasBetterTags)) break;
  }
  const isSound = countErrors(reading) === 0;
  if (header !== undefined && header !== reading.header && (header !== null || isSound)) {
    apply(setHeader(reading, header, classify), (next) => next.header === header);
  }
  if (isSound) {
    applyChanges(gatherReplies(reading, classify));
    applyChanges(addBlankBlocks(reading));
  }
  return change;
}

function countErrors({ findings }: QFileReading): number {
  return findings.list().filter(({ severity }) => severity === 'error').length;
}

function countTexts({ placed }: QFileReading): number {
  return placed.flatMap(({ blocks }) => blocks).reduce((count, { textCount }) => count + textCount, 0);
}

/** A file that was moved back is reopened as well, or the reply that closed it would close it again at once. */
function setHeader(reading: QFileReading, header: QFileHeader | null, classify: Classifier): TextEdit[] {
  const closed = header === null ? reading.placed.filter(({ thread }) => isClosing(thread, classify)) : [];
  return [
    { ...reading.headerSpan, text: fromLf(printHeader(header), reading.lineEnd) },
    ...closed.map((placed) => insertReopening(reading, placed, placed.thread.range.end.offset)),
  ];
}

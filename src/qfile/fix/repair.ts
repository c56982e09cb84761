import { composeEdits, type Edited, edited, type TextEdit } from '../../text/edits.js';
import { fromLf } from '../../text/lines.js';
import type { Classifier } from '../classify/classify.js';
import { isClosing } from '../pending.js';
import { type QFileReading, readFile } from '../read/parse.js';
import type { QFileHeader } from '../types.js';
import { applyThreadChanges, type ThreadChange } from '../write/change.js';
import { insertReopening } from '../write/insert.js';
import { printHeader } from '../write/print.js';
import { insertClosingTags, respellClosingTags } from './closing-tags.js';
import { addBlankBlocks, moveStrayReplies } from './replies.js';

/** Closing tags nest three deep, and each that is fixed may uncover the next. */
const TAG_PASSES = 4;
const UNLIMITED = { maxLength: Infinity, maxFindings: Infinity };

/** Makes every safe fix. `header` is the one that the file's folder requires, if that is known. */
export function repair(source: string, classify: Classifier, header?: QFileHeader | null): Edited {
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
    const result = changes.length > 0 ? applyThreadChanges(reading, changes) : undefined;
    if (result?.ok) apply(result.value.edits);
  };
  // Each side of a conflict has tags of its own, so no fix would be safe.
  if (reading.located.length === 0 || reading.findings.list().some(({ code }) => code === 'merge-marker'))
    return change;

  const hasBetterTags = (next: QFileReading): boolean =>
    countErrors(next) < countErrors(reading) && countTexts(next) === countTexts(reading);
  for (let pass = 0; pass < TAG_PASSES && countErrors(reading) > 0; pass++) {
    if (!apply(respellClosingTags(reading), hasBetterTags) && !apply(insertClosingTags(reading), hasBetterTags)) break;
  }
  const hasNoErrors = countErrors(reading) === 0;
  if (header !== undefined && header !== reading.header && (header !== null || hasNoErrors)) {
    apply(setHeader(reading, header, classify), (next) => next.header === header);
  }
  if (hasNoErrors) {
    applyChanges(moveStrayReplies(reading, classify));
    applyChanges(addBlankBlocks(reading));
  }
  return change;
}

function countErrors({ findings }: QFileReading): number {
  return findings.list().filter(({ severity }) => severity === 'error').length;
}

function countTexts({ located }: QFileReading): number {
  return located.flatMap(({ blocks }) => blocks).reduce((count, { textCount }) => count + textCount, 0);
}

/** A file that was moved back is reopened as well, or the reply that closed it would close it again at once. */
function setHeader(reading: QFileReading, header: QFileHeader | null, classify: Classifier): TextEdit[] {
  const closed = header === null ? reading.located.filter(({ thread }) => isClosing(thread, classify)) : [];
  return [
    { ...reading.headerSpan, text: fromLf(printHeader(header), reading.lineEnd) },
    ...closed.map((located) => insertReopening(reading, located, located.thread.range.end.offset)),
  ];
}

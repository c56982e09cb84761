import { findUnreadable, MAX_BLOCKS, type Unreadable } from '../../text/limits.js';
import { findOverMemory, surelyFits } from '../../text/memory.js';
import type { ReadOptions } from '../format/options.js';
import { JOBS, type Job, memoryForReading, memoryForText, type Outlined } from './memory.js';

/** The start of a heading, rule, item, row or paragraph that could be a question. */
const BLOCK_START = /^ {0,3}(?:[-#|+=•]|\* |\d{1,9}[.)] |\*{0,2}O?Q-?\d)/gm;

/** Up to its outline, a text costs at most this share of what it may cost in all. */
const OUTLINE_SHARE = 0.1;

/** Each of these costs far more memory than its few characters, so length alone does not bound a reading. */
function hasTooManyBlocks(source: string, maxBlocks: number): boolean {
  if (source.length <= maxBlocks) return false;
  let count = 0;
  for (const _ of source.matchAll(BLOCK_START)) if (++count > maxBlocks) return true;
  return false;
}

/** Why a document is not read at all, if its text alone shows that. */
export function whyUnreadable(source: string, options: ReadOptions, job: Job = JOBS.read): Unreadable | undefined {
  const { maxLength, maxBlocks = MAX_BLOCKS } = options;
  const unreadable = findUnreadable(source, maxLength);
  if (unreadable !== undefined) return unreadable;
  if (hasTooManyBlocks(source, maxBlocks)) {
    const message = `The document has more than ${maxBlocks} headings, items and rows, and was not read. Split it, or raise the maxBlocks option.`;
    return { code: 'input-too-large', message };
  }
  if (surelyFits(source.length * OUTLINE_SHARE, options, job.held)) return undefined;
  return findOverMemory(memoryForText(source, job), options);
}

/** Why its questions are not read. An item costs thirty times more as a question, and only the outline tells which are. */
export function whyTooManyQuestions(outlined: Outlined, options: ReadOptions, job: Job): Unreadable | undefined {
  const { source } = outlined.context.page;
  if (source === '' || surelyFits(source.length, options, job.held)) return undefined;
  return findOverMemory(memoryForReading(outlined, job), options);
}

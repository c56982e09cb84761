import { findUnreadable, type Unreadable } from '../../text/limits.js';
import { MAX_BLOCKS, type ReadOptions } from '../format/options.js';

/** The start of a heading, rule, item, row or paragraph that could be a question. */
const BLOCK_START = /^ {0,3}(?:[-#|+=•]|\* |\d{1,9}[.)] |\*{0,2}O?Q-?\d)/gm;

/** Each of these costs far more memory than its few characters, so length alone does not bound a reading. */
function hasTooManyBlocks(source: string, maxBlocks: number): boolean {
  if (source.length <= maxBlocks) return false;
  let count = 0;
  for (const _ of source.matchAll(BLOCK_START)) if (++count > maxBlocks) return true;
  return false;
}

/** Why a document is not read at all, if it is not. */
export function whyUnreadable(
  source: string,
  { maxLength, maxBlocks = MAX_BLOCKS }: ReadOptions,
): Unreadable | undefined {
  const unreadable = findUnreadable(source, maxLength);
  if (unreadable !== undefined || !hasTooManyBlocks(source, maxBlocks)) return unreadable;
  const message = `The document has more than ${maxBlocks} headings, items and rows, and was not read. Split it, or raise the maxBlocks option.`;
  return { code: 'input-too-large', message };
}

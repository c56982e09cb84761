import { findUnreadable, MAX_BLOCKS, MAX_LENGTH, type Unreadable } from '../../text/limits.js';
import { countMatches } from '../../text/patterns.js';
import type { ReadOptions } from '../format/options.js';

/** The start of a heading, rule, item, row or paragraph that could be a question. */
const BLOCK_START = /^ {0,3}(?:[-#|+=•]|\* |\d{1,9}[.)] |\*{0,2}O?Q-?\d)/gm;

/** Why a document is not read at all, if it is over a limit or no text. */
export function whyUnreadable(source: string, options: ReadOptions): Unreadable | undefined {
  const { maxLength = MAX_LENGTH, maxBlocks = MAX_BLOCKS } = options;
  const mayHaveTooMany = source.length > maxBlocks && source.length <= maxLength;
  if (!mayHaveTooMany || countMatches(BLOCK_START, source) <= maxBlocks) return findUnreadable(source, options);
  const message = `The document has more than ${maxBlocks} headings, items and rows, and was not read. Split it, or raise the maxBlocks option.`;
  return { code: 'input-too-large', message };
}

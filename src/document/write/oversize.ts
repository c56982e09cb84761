import { textsIn } from '../../text/collections.js';
import { findOverMemory, refuseTooLong } from '../../text/limits.js';
import { countMatches } from '../../text/patterns.js';
import { refuse } from '../../text/result.js';
import type { Reading } from '../read/reading.js';
import type { EditRefusal } from './errors.js';

const LINE_END = /\n/g;
const SPACING = /[ \t>]{2,}/g;

/** The most margin and padding that one line of a document has. A new line may copy all of it. */
function widestSpacing({ page: { lines } }: Reading): number {
  let widest = 0;
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    if (text.length > widest) widest = Math.max(widest, text.length - text.replace(SPACING, '').length);
  }
  return widest;
}

/** Refuses values that no document could take, before the work of escaping them. */
export function refuseOversize(reading: Reading, values: readonly object[]): EditRefusal | undefined {
  const { options, source } = reading;
  const texts = textsIn(values);
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const tooLong = refuseTooLong(length, options.maxLength);
  if (tooLong !== undefined) return tooLong;
  const joined = texts.join('\n');
  const over = findOverMemory(joined, options);
  if (over !== undefined) return refuse(over.code, over.message);
  const lines = countMatches(LINE_END, joined) + 1;
  const isSmall = refuseTooLong(length + lines * source.length, options.maxLength) === undefined;
  return isSmall ? undefined : refuseTooLong(length + lines * widestSpacing(reading), options.maxLength);
}

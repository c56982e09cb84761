import { refuseTooLong } from '../../text/limits.js';
import { findOverMemory, surelyFits } from '../../text/memory.js';
import { refuse } from '../../text/result.js';
import { JOBS, memoryForReading, memoryForText } from '../read/memory.js';
import type { Reading } from '../read/reading.js';
import { whyTooManyQuestions } from '../read/too-large.js';
import type { EditRefusal } from './errors.js';

/** What a value costs once it is written as a field and read back. */
const VALUE_BYTES = 2000;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Refuses checked values that no document could take, before the work of escaping them. */
export function refuseOversize(reading: Reading, values: readonly object[]): EditRefusal | undefined {
  const texts = textsIn(values);
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const tooLong = refuseTooLong(length, reading.options.maxLength);
  if (tooLong !== undefined || surelyFits(length, reading.options)) return tooLong;
  const added = texts.reduce((sum, text) => sum + VALUE_BYTES + memoryForText(text, JOBS.editTwice), 0);
  const over = findOverMemory(memoryForReading(reading, JOBS.edit) + added, reading.options);
  return over && refuse(over.code, over.message);
}

/** Refuses an edit that turns out to take two steps, if a third reading of the document would not fit. */
export function refuseSecondEdit(reading: Reading): EditRefusal | undefined {
  const over = whyTooManyQuestions(reading, reading.options, JOBS.editTwice);
  return over && refuse(over.code, over.message);
}

import type { TextEdit } from '../../text/edits.js';
import { FIELD_NAMES, type FieldName, isHeadField } from '../format/question.js';
import type { HeadingEntry } from '../read/interpret/entry.js';
import type { Reading } from '../read/reading.js';
import { renderField } from './canonical.js';
import { styleOf } from './canonical-style.js';
import { insertAt, insertBlock } from './placement.js';

/** Adds a field that a question lacks, at its place in the canonical order. */
export function insertField(
  reading: Reading,
  entry: HeadingEntry,
  name: FieldName,
  value: string | readonly string[],
): TextEdit {
  const { page } = reading;
  const { lines } = page;
  const { named, fields, heading } = entry.syntax;
  const style = styleOf(reading, entry);
  const text = renderField(name, value, style);
  const later = FIELD_NAMES.slice(FIELD_NAMES.indexOf(name) + 1).flatMap((other) => named[other] ?? [])[0];
  const lineOf = (offset: number): number => lines.lineAt(offset);
  if (!isHeadField(name)) {
    return later === undefined
      ? insertBlock(page, lineOf(entry.end), text)
      : insertAt(page, lines.start(lineOf(later.start)), `${text}\n\n`);
  }
  if (isHeadField(later?.name)) {
    return insertAt(page, lines.start(lineOf(later?.start ?? 0)), text + style.headBreak + style.headGap);
  }
  const above = fields.findLast((field) => isHeadField(field.name));
  if (above === undefined) return insertBlock(page, heading.last, text + style.lastBreak);
  const line = lineOf(above.end);
  const broken = / {2}$|\\$/.test(lines.text(line).slice(-2));
  return insertAt(page, lines.end(line), (broken ? '' : style.headBreak) + style.headGap + text + style.lastBreak);
}

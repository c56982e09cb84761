import { oneLine } from '../../../text/wording.js';
import type { Value } from '../../read/fields/value.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { escapeForCell, toCell } from '../escape-cell.js';
import { replaceWith } from '../placement.js';
import { headingWriter } from './heading.js';
import { itemWriter } from './item.js';
import { rowWriter } from './row.js';
import type { FormWriter, Job, WrittenValue } from './writer.js';

const BRACKET = /[[\]]/g;

/** A marker has words and nothing else. */
function rewordMarker({ habits: { doc } }: Job, value: Value, given: string): WrittenValue {
  const text = escapeForCell(doc.context, oneLine(given));
  const isBalanced = text.split('[').length === text.split(']').length && text.indexOf('[') <= text.indexOf(']');
  const words = isBalanced ? text : text.replace(BRACKET, (bracket) => `&#${bracket.charCodeAt(0)};`);
  const line = doc.page.lines.text(doc.page.lines.lineAt(value.start));
  const written = line.trimStart().startsWith('|') ? toCell(doc.context, words) : words;
  return { text: written, edits: [replaceWith(doc.page, value, written)] };
}

const WRITERS: Readonly<Record<Syntax['layout'], FormWriter>> = {
  heading: headingWriter,
  row: rowWriter,
  item: itemWriter,
  paragraph: itemWriter,
  marker: { ...itemWriter, replace: rewordMarker },
};

export function writerOf({ layout }: Syntax): FormWriter {
  return WRITERS[layout];
}

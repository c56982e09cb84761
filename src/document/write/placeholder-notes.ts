import { contentStart } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { hasWords, oneLine } from '../../text/wording.js';
import { termOf } from '../language/keys.js';
import type { Lexicon } from '../language/lexicon.js';
import { isBareStandIn } from '../language/placeholders.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Context } from '../read/lines/context.js';
import { indented, insertAt, insertBlock, marginTo } from './placement.js';

const COMMENT = /<!--[\s\S]*?-->/g;
const REMARK_START = /[,;:—–]| - /;
const WRAPPING = /^[\s\\[(<{*_`（]+|[\s\\\])>}*_`.）]{1,20}$/g;

/** What a placeholder says beyond that there is no answer. `(pending, ask Legal)` says `ask Legal`. */
function remarkIn(placeholder: string, lexicon: Lexicon): string {
  const text = oneLine(placeholder.replace(COMMENT, '').replace(WRAPPING, ''));
  const start = REMARK_START.exec(text);
  const [index, mark] = [start?.index ?? text.length, start?.[0] ?? ''];
  const opening = text.slice(0, index);
  const remark =
    !hasWords(opening) || isBareStandIn(termOf(opening), lexicon) ? text.slice(index + mark.length).trim() : text;
  return hasWords(remark) ? remark : '';
}

/** The remark and the comments of a placeholder, each as a comment. */
export function notesIn(placeholder: string, lexicon: Lexicon): string[] {
  const remark = remarkIn(placeholder, lexicon);
  return [
    ...(remark === '' ? [] : [`<!-- ${remark.replaceAll('--', '–')} -->`]),
    ...(placeholder.match(COMMENT) ?? []),
  ];
}

/** An answer with the notes of its placeholder in brackets, for a cell or for MDX, where no comment can go below. */
export function withNotes(answer: string, placeholder: string, lexicon: Lexicon): string {
  return [
    answer,
    ...notesIn(placeholder, lexicon).map((note) => `(${note.slice('<!--'.length, -'-->'.length).trim()})`),
  ].join(' ');
}

/** Puts the notes of a replaced placeholder below the question, where they are part of no value. */
export function keepNotes({ page, lexicon }: Context, entry: Entry, placeholder: string): TextEdit[] {
  const notes = notesIn(placeholder, lexicon).join('\n');
  if (notes === '') return [];
  const line = page.lines.lineAt(entry.end);
  if (entry.syntax.layout === 'heading') return [insertBlock(page, line, notes)];
  const item = entry.syntax.layout === 'item' ? entry.syntax.item : undefined;
  const margin = marginTo(page, item?.content ?? contentStart(page, page.lines.lineAt(entry.start)));
  return [insertAt(page, entry.end, indented(`\n${notes}`, margin))];
}

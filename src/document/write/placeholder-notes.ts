import { contentStart, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { hasWords, oneLine } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import { indented, insertAt, insertBlock, marginTo } from './placement.js';

const COMMENT = /<!--[\s\S]*?-->/g;
const REMARK = /(?:[,;:—–]| - ) *(.*?)[\])*_.]*$/s;

/** What a placeholder says beyond that there is no answer, as comments: `(pending, ask Legal)` says `ask Legal`. */
export function notesIn(placeholder: string): string[] {
  const comments = placeholder.match(COMMENT) ?? [];
  const remark = REMARK.exec(placeholder.replace(COMMENT, '').trim())?.[1] ?? '';
  return hasWords(remark) ? [`<!-- ${oneLine(remark).replaceAll('--', '–')} -->`, ...comments] : comments;
}

/** Puts the notes of a placeholder that gives way below the question, where they are part of no value. */
export function keepNotes(page: Page, entry: Entry, placeholder: string): TextEdit[] {
  const notes = notesIn(placeholder).join('\n');
  if (notes === '') return [];
  const line = page.lines.lineAt(entry.end);
  if (entry.syntax.layout === 'heading') return [insertBlock(page, line, notes)];
  const item = entry.syntax.layout === 'item' ? entry.syntax.item : undefined;
  const margin = marginTo(page, item?.content ?? contentStart(page, page.lines.lineAt(entry.start)));
  return [insertAt(page, entry.end, indented(`\n${notes}`, margin))];
}

import { LineKind } from '../../markdown/block.js';
import { hasWords } from '../../text/wording.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { entryAt } from '../read/reading.js';

const ROW_OR_ITEM = /^ {0,8}(?:\||[-*+]) {0,8}/;

/**
 * The IDs that open a new row or item which is no question, as when a team replaces a settled question with the line
 * `| Q7 | No fees |` in its log of decisions.
 */
export function newlyLogged(old: IndexedDocument, current: IndexedDocument): Set<string> {
  const { page, context } = current;
  const known = new Set(Array.from({ length: old.page.lines.count }, (_, line) => old.page.lines.text(line)));
  const ids = new Set<string>();
  for (let line = 0; line < page.lines.count; line++) {
    const text = page.lines.text(line);
    const marks = page.kinds[line] === LineKind.text && !known.has(text) ? ROW_OR_ITEM.exec(text)?.[0] : undefined;
    if (marks === undefined || entryAt(current, page.lines.start(line)) !== undefined) continue;
    const opening = context.opening(text.slice(marks.length));
    if (opening?.kind === 'question' && opening.setOff && hasWords(text.slice(marks.length + opening.rest)))
      ids.add(opening.id);
  }
  return ids;
}

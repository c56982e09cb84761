import { LineKind } from '../../markdown/block.js';
import { lastContentLine, nextFilledLine, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Syntax } from '../read/forms/syntax.js';
import type { Entry, HeadingEntry } from '../read/interpret/entry.js';
import { definitionLines, definitionText, opensFootnote, summaryOf } from '../read/lines/furniture.js';
import { isCrowded, ownLastLine, replaceWith, withGap } from './placement.js';

/** The lines of a question, up to a heading or a rule after which it has no more fields: what follows is someone's note. */
function ownLines({ page }: IndexedDocument, entry: Entry): Span {
  const { lines, kinds } = page;
  const { syntax } = entry;
  let [start, last] = [lines.lineAt(entry.start), lines.lineAt(entry.end)];
  if (syntax.layout === 'heading') {
    const field = syntax.fields.findLast(({ label }) => label.style !== 'heading');
    const from = field === undefined ? syntax.heading.last : lines.lineAt(field.label.end);
    const ends = (kind: number): boolean =>
      kind === LineKind.rule || (kind === LineKind.heading && field?.name === 'targets');
    const border = from + 1 + kinds.subarray(from + 1, last + 1).findIndex(ends);
    const hasOwnFields = syntax.fields.some(({ name, label }) => name && lines.lineAt(label.start) >= border);
    if (border === from || hasOwnFields) last = ownLastLine(page, entry as HeadingEntry);
    else last = kinds[border] === LineKind.rule ? border : lastContentLine(page, from, border);
  } else if (summaryOf(page, start) !== undefined) {
    const closer = nextFilledLine(page, last);
    const opener = lines.text(start).includes('<details') ? start : lastContentLine(page, -1, start);
    if (lines.text(opener).includes('<details') && lines.text(closer).trim() === '</details>')
      [start, last] = [opener, closer];
  }
  return { start, end: last + 1 };
}

/** The lines that go when a question or a row of an index goes. */
export function linesOf(doc: IndexedDocument, question: Entry | Syntax): Span {
  const { lines } = doc.page;
  return 'syntax' in question
    ? ownLines(doc, question)
    : { start: lines.lineAt(question.start), end: lines.lineAt(question.end) + 1 };
}

/** Takes out runs of lines, and leaves one gap where there were two. With `keepsDefinitions`, the definitions of links and footnotes stay. */
export function cutOut(page: Page, spans: readonly Span[], keepsDefinitions = false): TextEdit[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last !== undefined && nextFilledLine(page, last.end - 1) >= start) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => {
    const kept = keepsDefinitions ? definitionLines(page, start, end) : [];
    if (kept.length === 0) return { ...withGap(page, start, end - 1), text: '' };
    const definitions = kept
      .map((lines) => definitionText(page, lines))
      .join(kept.some((each) => opensFootnote(page, each.start)) ? '\n\n' : '\n');
    return replaceWith(
      page,
      { start: page.lines.start(start), end: page.lines.end(end - 1) },
      (page.kinds[start - 1] === LineKind.text ? '\n' : '') + definitions + (isCrowded(page, end - 1) ? '\n' : ''),
    );
  });
}

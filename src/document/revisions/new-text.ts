import { LineKind } from '../../markdown/block.js';
import { indentAt, sliceOf } from '../../markdown/page.js';
import { toLf } from '../../text/lines.js';
import { hasWords } from '../../text/wording.js';
import { SETTLING_WORDS } from '../language/english-grammar.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { isFooterLine } from '../read/lines/furniture.js';
import { entryAt } from '../read/reading.js';
import { findHistory } from '../write/history.js';
import { MAX_LENGTH, type Stems, subjectOf } from './shared-words.js';

/** A heading, row, item or run of lines that a revision has added, with the text that belongs to it. */
export interface NewText {
  readonly line: number;
  readonly text: string;
  readonly stems: Stems;
  /** Those of its heading alone, if it has one. */
  readonly heading: Stems;
  /** The question that it is or stands in. */
  readonly entry: Entry | undefined;
  /** Whether it says that something is settled, or stands in a file or section that does. */
  readonly settles: boolean;
}

const MARKS = /^[ \t>]{0,12}(?:#{1,6} |\||[-*+] |\d{1,9}[.)] )/;
/** `Q7 is still open` decides nothing, even in a log of decisions. */
const STILL_OPEN = /\b(?:(?:is|are|still|remains?|stays?) open|pending|unresolved|undecided)\b/i;
const LIST_NUMBER = /^\d{1,9}[.)] /;
const SETTLING = new RegExp(String.raw`\b(?:${SETTLING_WORDS})`, 'i');

/** A line is the same one after its list was renumbered. */
export function lineKey(line: string): string {
  return line.trim().replace(LIST_NUMBER, '');
}

/**
 * Makes a test of whether every line of an earlier question is still shown in a document. It may no longer be read as a
 * question, as under a heading that was renamed, but nothing of it is lost.
 */
export function stillShownTest(old: IndexedDocument, { page }: IndexedDocument): (was: Entry) => boolean {
  const isShown = (line: number): boolean =>
    page.kinds[line] === LineKind.text || page.kinds[line] === LineKind.heading;
  const shown = new Set(
    Array.from({ length: page.lines.count }, (_, line) => (isShown(line) ? lineKey(page.lines.text(line)) : '')),
  );
  return (was) =>
    toLf(sliceOf(old.page, was))
      .split('\n')
      .every((line) => !hasWords(line) || shown.has(lineKey(line)));
}

/** What a document has gained outside its footer and its revision history, where a removal may be noted too. */
export function* newTextsIn(doc: IndexedDocument, before: string): Generator<NewText> {
  const { page, nodes, options, context } = doc;
  const oldLines = new Set(toLf(before).split('\n').map(lineKey));
  const isOld = (line: number): boolean => oldLines.has(lineKey(page.lines.text(line)));
  const history = findHistory(doc)?.heading;
  let next = 0;
  for (let line = 0; line < page.lines.count; line++) {
    while ((nodes[next]?.heading.first ?? Infinity) <= line) next++;
    const [kind, node] = [page.kinds[line], nodes[next - 1]];
    const follows = page.kinds[line - 1] === LineKind.text && !isOld(line - 1);
    const opens =
      kind === LineKind.heading || (kind === LineKind.text && (MARKS.test(page.lines.text(line)) || !follows));
    if (!opens || isOld(line) || (history && history.first <= line && line < history.end)) continue;
    if (isFooterLine(context, line)) continue;
    const entry = entryAt(doc, page.lines.end(line) - 1);
    let end = line + 1;
    if (kind === LineKind.heading) end = Math.max(end, node?.heading.end ?? 0);
    else
      while (
        end < page.lines.count &&
        page.kinds[end] === LineKind.text &&
        (indentAt(page, end) > indentAt(page, line) || !MARKS.test(page.lines.text(end)))
      )
        end++;
    const start = page.lines.start(line);
    const text = page.text.slice(start, Math.min(page.lines.start(end), start + MAX_LENGTH));
    const around = [options.path, node?.title, node?.parent?.title].join('\n');
    const settles = entry
      ? entry.status !== 'Open'
      : SETTLING.test(text) || (SETTLING.test(around) && !STILL_OPEN.test(text));
    const heading = subjectOf(kind === LineKind.heading ? page.lines.text(line) : '');
    yield { line, text, stems: subjectOf(text), heading, entry, settles };
  }
}

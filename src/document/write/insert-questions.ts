import { LineKind } from '../../markdown/block.js';
import { splitCells } from '../../markdown/cells.js';
import { itemStart } from '../../markdown/items.js';
import { blockAt, indentAt, type Page, sliceOf } from '../../markdown/page.js';
import { editedSlice, type TextEdit } from '../../text/edits.js';
import { toLf } from '../../text/lines.js';
import { firstIndex } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { isDelimiterRow } from '../read/forms/cells.js';
import type { ItemSyntax } from '../read/forms/syntax.js';
import { type Entry, type HeadingEntry, isHeadingEntry } from '../read/interpret/entry.js';
import { summaryOf } from '../read/lines/furniture.js';
import { marginEnd } from '../read/lines/question-openers.js';
import { nextBullet } from './forms/item.js';
import { areSiblings, type InsertionPoint, noneLine } from './groups.js';
import { findLoss } from './lost-words.js';
import {
  asMargin,
  closingLine,
  indented,
  insertAt,
  insertBlock,
  isCrowded,
  marginTo,
  replaceWith,
} from './placement.js';

const BLANK_LINE = /\n\s*\n/;

/** The lines of a question on their way to a place. For an item, without its bullet and its indent. */
export interface QuestionBlock {
  readonly text: string;
  /** For an item that starts a list: its bullet, or `1.` for a number. */
  readonly bullet: string | undefined;
}

export function bulletOf({ source }: Page, { syntax }: Entry): string | undefined {
  const item = syntax.layout === 'item' ? syntax.item : undefined;
  return item && (item.number === undefined ? source[item.bullet.start] : '1.');
}

/** The question above one, if it is of the same table, list or heading. */
function siblingAbove({ entries }: IndexedDocument, entry: Entry): Entry | undefined {
  const index = firstIndex(entries.length, (at) => (entries[at] as Entry).start >= entry.start);
  return entries.slice(Math.max(0, index - 20), index).findLast((other) => areSiblings(other, entry));
}

function insertRows(
  { page, context }: IndexedDocument,
  { after, table, line }: InsertionPoint,
  rows: string,
): TextEdit {
  const last = after === undefined ? table?.frame.at(-1) : undefined;
  if (last === undefined) return insertAt(page, page.lines.end(line), `\n${rows}`);
  // Replace a placeholder row, unless it has words of its own.
  const isPlaceholder = last !== table?.header && !isDelimiterRow(splitCells(sliceOf(page, last)));
  const replacement = replaceWith(page, last, rows);
  return isPlaceholder && findLoss(context, [replacement]) === undefined
    ? replacement
    : insertAt(page, last.end, `\n${rows}`);
}

/** How far a numbered list counts on after an item, in items that are no questions, and the last line of those. */
function laterItems(page: Page, { item, start }: ItemSyntax): { count: number; last: number } {
  const line = page.lines.lineAt(start);
  const { items = [], last } = blockAt(page, line);
  const number = items.includes(line) ? itemStart(page, items.at(-1) as number)?.number : undefined;
  const count = (number ?? 0) - (item?.number ?? Infinity);
  return count > 0 ? { count, last } : { count: 0, last: line };
}

function insertItems(doc: IndexedDocument, after: Entry & { syntax: ItemSyntax }, texts: readonly string[]): TextEdit {
  const { page } = doc;
  const { syntax } = after;
  const above = siblingAbove(doc, after)?.syntax as ItemSyntax | undefined;
  const first = page.lines.lineAt(after.start);
  // Past a caption, the item above is of another list.
  const isSameList = above !== undefined && !hasWords(page.text.slice(above.end, after.start));
  const isLoose =
    syntax.item === undefined ||
    (isSameList ? page.kinds[first - 1] === LineKind.blank : BLANK_LINE.test(sliceOf(page, after)));
  // Some teams number every item 1.
  const step = Number(above?.item?.number === undefined || above.item.number !== syntax.item?.number);
  const margin = marginTo(page, marginEnd(page, first));
  const later = laterItems(page, syntax);
  const items = texts.map((text, index) => {
    const bullet = nextBullet(page, syntax, later.count + step * (index + 1));
    return `${isLoose ? `\n${margin.trimEnd()}` : ''}\n${bullet}${indented(text, asMargin(bullet))}`;
  });
  let line = Math.max(page.lines.lineAt(after.end), later.last);
  while (page.kinds[line + 1] === LineKind.comment && indentAt(page, line + 1) > 0) line++;
  if (summaryOf(page, first) !== undefined)
    while (line + 1 < page.lines.count && !page.lines.text(line).includes('</details>')) line++;
  return insertAt(
    page,
    page.lines.end(line),
    items.join('') + (syntax.item === undefined && isCrowded(page, line) ? '\n' : ''),
  );
}

/** A rule may part the questions, close each, or only close their section. */
function insertHeadings(doc: IndexedDocument, after: HeadingEntry, texts: readonly string[]): TextEdit {
  const { page } = doc;
  const above = siblingAbove(doc, after);
  const rule = above && isHeadingEntry(above) ? above.syntax.rule : after.syntax.rule;
  if (rule === undefined) return insertBlock(page, page.lines.lineAt(after.end), texts.join('\n\n'));
  const mark = page.lines.text(rule).trim();
  const isClosed = after.syntax.rule !== undefined;
  return insertBlock(
    page,
    closingLine(page, after),
    texts.map((text) => (isClosed ? `${text}\n\n${mark}` : `${mark}\n\n${text}`)).join('\n\n'),
  );
}

/** Puts questions at a place, with the bullets, numbers and spacing that it has. */
export function insertQuestions(
  doc: IndexedDocument,
  point: InsertionPoint,
  questions: readonly QuestionBlock[],
): TextEdit {
  const { page } = doc;
  const { after, table, line } = point;
  const texts = questions.map(({ text }) => text);
  if (table !== undefined || after?.layout === 'row') return insertRows(doc, point, texts.join('\n'));
  if (after !== undefined) {
    return isHeadingEntry(after)
      ? insertHeadings(doc, after, texts)
      : insertItems(doc, after as Entry & { syntax: ItemSyntax }, texts);
  }
  const blocks = questions.map(({ text, bullet }, index) => {
    const opener = bullet === undefined ? '' : `${bullet.replace('1', String(index + 1))} `;
    return opener + indented(text, ' '.repeat(opener.length));
  });
  const block = blocks.join(questions[0]?.bullet === undefined ? '\n\n' : '\n');
  const none = noneLine(doc, line);
  return none === undefined ? insertBlock(page, line, block) : replaceWith(page, none, block);
}

/** A question with some edits made in it, ready to be inserted elsewhere. */
export function toQuestionBlock(page: Page, entry: Entry, edits: readonly TextEdit[]): QuestionBlock {
  const { syntax } = entry;
  const start = 'item' in syntax ? (syntax.item?.content ?? syntax.lead.start) : entry.start;
  const text = toLf(editedSlice(page.source, { start, end: entry.end }, edits)).trimEnd();
  const indent = new RegExp(`\\n[ >]{0,${start - entry.start}}`, 'g');
  return { text: text.replace(indent, '\n'), bullet: bulletOf(page, entry) };
}

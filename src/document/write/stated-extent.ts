// How much of a value is certainly the value. The reader may have included more, and only the certain part is replaced.

import { LineKind } from '../../markdown/block.js';
import type { Page } from '../../markdown/page.js';
import { nextFilledLine, sliceOf, trimSpan } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { firstIndex } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import { termOf } from '../language/keys.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Field } from '../read/fields/body.js';
import { boldMarksIn } from '../read/fields/shared-bold.js';
import type { Value } from '../read/fields/value.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { isQuotedValue } from './forms/fields.js';
import type { ValueName } from './habits.js';
import { insertAt } from './placement.js';

const NEXT_BLOCK = /[ \t\\]{0,8}\r?\n(?=[ \t]*(?:\r?\n|[-*+>|] |\d{1,9}[.)] |```|~~~))/;
/** A blank line, unless a colon brings in what follows it. */
const NEXT_PARAGRAPH = /(?<![:\s])[ \t]*\r?\n[ \t]*\r?\n/;
/** A line with a label of its own, such as `**Evidence:**`, or a heading or rule. */
const NEXT_PART =
  /(?<![:\s])[ \t\\]{0,8}(?:\r?\n[ \t]{0,16}){1,3}(?=\*\*[^*\r\n]{1,60}(?::\*\*|\*\*:)|#{1,6} |---+[ \t]*[\r\n])/;
const NEXT_SENTENCE = /\.(?<!\b(?:\p{L}|[DM]rs?|Ms)\.)\s+\p{Lu}|[ \t\\]{0,8}\r?\n/u;
const BLOCK_ID = /[ \t]\^[\w-]{1,100}(?=[ \t]*$)/m;

/** A value as far as it is to be replaced. */
export interface ReplacedPart {
  readonly value: Value;
  /** The blocks after it that go too, as the new text has all their words. */
  readonly repeated: readonly Span[];
  /** Whether some of the old text stays after the new. */
  readonly keepsRest: boolean;
}

/** Whether something that is written ends a field: its item, another label, a rule or the next question. */
function isClosed({ page, entries }: IndexedDocument, entry: Entry, field: Field): boolean {
  const { syntax } = entry;
  if (field.label.place === 'bullet' || syntax.layout === 'item') return true;
  if ('fields' in syntax && syntax.fields.at(-1) !== field) return true;
  // That `Conclusion` labels an answer is a guess as long as the question is open.
  if (field.label.meaning?.kind === 'synonym' && entry.status === 'Open') return false;
  const next = nextFilledLine(page, page.lines.lineAt(entry.end));
  const following = entries[firstIndex(entries.length, (index) => (entries[index] as Entry).start >= entry.end)];
  return page.kinds[next] === LineKind.rule || following?.start === page.lines.start(next);
}

/** What ends the certain part of a value, or `undefined` if all of it is certain. */
function borderOf(doc: IndexedDocument, entry: Entry, value: Value, name: ValueName | undefined): RegExp | undefined {
  const { place, field } = value;
  const isShort = name !== undefined && name !== 'question' && name !== 'answer' && name !== 'targets';
  if (place === 'inline' && isShort) return NEXT_SENTENCE;
  if (field === undefined)
    return entry.layout === 'row' || place === 'cell' || isQuotedValue(doc.page, value) ? undefined : NEXT_BLOCK;
  if (isShort || (name !== 'targets' && !isClosed(doc, entry, field))) return NEXT_PARAGRAPH;
  return name === 'answer' && !isCanonical(entry) ? NEXT_PART : undefined;
}

/** Where a border first stands in a span, or -1. A block of code is never cut. */
function searchOutsideCode(page: Page, span: Span, border: RegExp): number {
  const text = page.text.slice(span.start, span.end);
  const isCode = (offset: number): boolean => page.kinds[page.lines.lineAt(span.start + offset)] === LineKind.literal;
  for (const { index, 0: found } of text.matchAll(new RegExp(border, `${border.flags}g`)))
    if (!isCode(index) || !isCode(index + found.length)) return index;
  return -1;
}

function wordsIn(text: string): string[] {
  return termOf(text).split(' ').filter(hasWords);
}

/** The part of a value that `text` replaces. `name` is what the caller called it, which is nothing for an extra field. */
export function statedExtent(
  doc: IndexedDocument,
  entry: Entry,
  value: Value,
  name: ValueName | undefined,
  text: string,
): ReplacedPart {
  const { page } = doc;
  const last = value.parts.at(-1)?.end ?? value.end;
  const border = borderOf(doc, entry, value, name);
  const at = border === undefined ? -1 : searchOutsideCode(page, { start: value.start, end: last }, border);
  if (at === -1) return { value, repeated: [], keepsRest: false };
  const end = value.start + at;
  const rest = value.parts.flatMap((part) =>
    part.end > end ? blocksOf(page, { start: Math.max(end, part.start), end: part.end }) : [],
  );
  const words = ` ${wordsIn(text).join(' ')} `;
  const repeated = rest.filter((block) => words.includes(` ${wordsIn(sliceOf(page, block)).join(' ')} `));
  if (repeated.length === rest.length) return { value, repeated: [], keepsRest: false };
  const clip = <T extends Span>(span: T): T => ({ ...span, end: Math.min(end, span.end) });
  const field = value.field && { ...clip(value.field), value: clip(value.field.value) };
  const parts = value.parts.filter(({ start }) => start < end).map(clip);
  return {
    value: { ...clip(value), whole: clip(value.whole), parts, ...(field && { field }) },
    repeated,
    keepsRest: true,
  };
}

const BLOCK_STARTS = new RegExp(NEXT_BLOCK, 'g');
const MAX_BLOCKS = 200;

/** The paragraphs and items of a span, each with the white space before it. Past a limit, the rest is one. */
function blocksOf(page: Page, { start, end }: Span): Span[] {
  const blocks: Span[] = [];
  let from = start;
  for (const { index } of page.text.slice(start, end).matchAll(BLOCK_STARTS)) {
    if (blocks.length === MAX_BLOCKS) break;
    if (!hasWords(page.text.slice(Math.max(from, start + index - MAX_BLOCKS), start + index))) continue;
    blocks.push({ start: from, end: start + index });
    from = start + index;
  }
  return [...blocks, { start: from, end }];
}

/** Puts back the `**` that a value takes with it, if its partner stands before or after the value. */
export function keepingBold(page: Page, question: Span, { start, end, parts, place, whole }: Value): TextEdit[] {
  const isOdd = (...spans: Span[]): boolean =>
    boldMarksIn(spans.map((span) => sliceOf(page, span)).join(' ')).length % 2 === 1;
  if (place === 'cell' || !isOdd(...parts) || isOdd(question) || (parts.length > 1 && !isOdd({ start, end })))
    return [];
  if (place !== 'field') return [insertAt(page, isOdd({ start: question.start, end: start }) ? end : start, '**')];
  // Bold that wraps onto the line of a field is no part of it, so it closes on the line above.
  const above = trimSpan(page, question.start, whole.start);
  return isOdd(above) ? [insertAt(page, above.end, '**')] : [];
}

/** A new text with the block ID, as in `Fees? ^fees`, that other notes link to the old one by. */
export function withBlockId(text: string, old: string): string {
  const id = BLOCK_ID.exec(old)?.[0];
  return id === undefined || text === '' || text.includes(id) ? text : text + id;
}

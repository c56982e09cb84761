import { mapped } from '../text/collections.js';
import { matchAt } from '../text/patterns.js';
import type { Span } from '../text/position.js';
import { type Block, LineKind } from './block.js';
import { contentStart, type Page } from './page.js';

const ITEM_START = /([-*+]|\d{1,9}[.)])(?:[ \t]+|(?=[\r\n]|$))|(•|\d{1,3}[、．])[ \t]*/y;
const CHECKBOX = /\\?\[([^\]\r\n])\\?\](?![([])[ \t]*/uy;
const USUAL_MARKS = ' xX~-';

/** What opens a list item. */
export interface ItemStart {
  readonly bullet: Span;
  /** The number of an item in an ordered list. */
  readonly number: number | undefined;
  /** The character between the brackets of its checkbox. */
  readonly box: (Span & { readonly mark: string }) | undefined;
  /** Where its content starts, which is at the box if it has one. Its other lines are indented this far. */
  readonly content: number;
  /** Where its text starts. */
  readonly start: number;
}

/** Reads the bullet and checkbox of a line that has them. */
export function itemStart(page: Page, line: number): ItemStart | undefined {
  const lead = contentStart(page, line);
  const match = page.kinds[line] === LineKind.text ? matchAt(ITEM_START, page.text, lead) : null;
  if (match === null) return undefined;
  const bullet = (match[1] ?? match[2]) as string;
  const content = lead + match[0].length;
  const brackets =
    page.text[content] === '[' || page.text[content] === '\\' ? matchAt(CHECKBOX, page.text, content) : null;
  const mark = brackets?.[1] ?? '';
  const box = USUAL_MARKS.includes(mark) || page.boxMarks.includes(mark) ? brackets : null;
  const tick = content + (box?.[0].indexOf('[') ?? 0) + 1;
  return {
    bullet: { start: lead, end: lead + bullet.length },
    number: bullet.length > 1 ? Number.parseInt(bullet, 10) : undefined,
    box: box === null ? undefined : { start: tick, end: tick + mark.length, mark },
    content,
    start: content + (box?.[0].length ?? 0),
  };
}

/** The lines of each item of a list. The end is exclusive. */
export function itemLines({ items = [], last }: Block): Span[] {
  return mapped(items, (start, index) => ({ start, end: items[index + 1] ?? last + 1 }));
}

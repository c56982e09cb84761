import { type Block, LineKind } from '../../../markdown/block.js';
import { contentStart, type Page } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import type { Context } from './context.js';
import { isCertain, matchAt } from './opening-id.js';

const ITEM_START = /(?:[-*+•]|\d{1,9}[.)])[ \t]*(?:\\?\[([ xX~-])\](?![([])[ \t]*)?/y;
const BOLD_QUESTION = /^\*\*[^*]{3,400}\?\*\*/;
const BARE_Q = /^(?:\*\*)?Q(?:\*\*)?:/;
const QUESTION_MARK = /[?？](?![\w=])/;
const OPENING_LENGTH = 420;

export function asks(text: string): boolean {
  return QUESTION_MARK.test(text);
}

/** Where the text of a list item starts, and the state of its checkbox. */
export function itemStart(page: Page, line: number): { start: number; checked: boolean | undefined } {
  const lead = contentStart(page, line);
  const [found = '', box] = matchAt(ITEM_START, page.text, lead) ?? [];
  return { start: lead + found.length, checked: box === undefined ? undefined : box.toLowerCase() === 'x' };
}

/** The lines of each item of a list. The end is exclusive. */
export function itemLines({ items = [], last }: Block): Span[] {
  return items.map((start, index) => ({ start, end: items[index + 1] ?? last + 1 }));
}

/** Whether at least half of a list's items ask something, or have a checkbox or a question's ID. */
export function isAskingList(context: Context, list: Block): boolean {
  const { page } = context;
  const items = itemLines(list);
  const asking = items.filter((item) => {
    const { start, checked } = itemStart(page, item.start);
    const text = page.text.slice(start, page.lines.start(item.end));
    return checked !== undefined || asks(text) || text.startsWith('~~') || isCertain(context.opening(text));
  });
  return asking.length * 2 >= items.length;
}

/**
 * How surely a line of a paragraph opens a question: with an emphasised question ID, or in a way that only counts
 * where the questions have no headings of their own.
 */
export function opensQuestion(context: Context, line: number): 'surely' | 'perhaps' | undefined {
  const { page } = context;
  const start = page.lines.start(line);
  if (page.kinds[line] !== LineKind.text) return undefined;
  const text = page.text.slice(start, Math.min(page.lines.end(line), start + OPENING_LENGTH));
  const opening = context.opening(text);
  const emphasised = '*_~'.includes(text[0] as string);
  if (isCertain(opening) && (emphasised || opening?.setOff)) return emphasised ? 'surely' : 'perhaps';
  if ((emphasised && opening !== undefined) || BARE_Q.test(text) || text.startsWith('•')) return 'perhaps';
  return BOLD_QUESTION.test(text) && context.labelAt(line)?.meaning === undefined ? 'perhaps' : undefined;
}

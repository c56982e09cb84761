import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { contentStart, type Page, trimComments } from '../../../markdown/page.js';
import { type Span, spanAt } from '../../../text/position.js';
import type { Certainty } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from './context.js';
import { isCertain } from './opening-id.js';

/** It may be wrapped, but ends within its paragraph. */
const BOLD_QUESTION = /^\*\*(?:(?!\n\s*\n)[^*]){3,400}\*\*/;
/** `Q:` or `Q.`, perhaps in bold. */
export const LETTER_LABEL = new RegExp(
  String.raw`^(?:\*\*)?(?:${LETTERS.question}\.(?:\*\*)? |${LETTERS.anyQuestion}(?:\*\*)? ?:(?:\*\*(?= ))?) *`,
);
/** `~~**Fees**~~ → none`, as a settled question opens. */
const STRUCK_TITLE = /^(?:~~\*\*[^*~]{3,400}\*\*~~|\*\*~~[^*~]{3,400}~~\*\*)/;
const EMPHASIS = '*_~';
const OPENING_LENGTH = 420;

/** The text of some lines, from after the bullet and checkbox of the first, and without a comment at their end. */
export function textOfLines({ page }: Context, { start, end }: Span): string {
  const [from, to] = [itemStart(page, start)?.start ?? contentStart(page, start), page.lines.end(end - 1)];
  const endsInComment = spanAt(page.comments, to - 1) !== undefined;
  return page.text.slice(from, endsInComment ? trimComments(page, from, to).end : to);
}

/** Whether at least half of some items ask something, are struck through, or have a checkbox or a question's ID. */
export function isAskingList(context: Context, items: readonly Span[]): boolean {
  const asking = items.filter((item) => {
    const text = textOfLines(context, item);
    const hasBox = itemStart(context.page, item.start)?.box !== undefined;
    return hasBox || asks(text) || text.startsWith('~~') || isCertain(context.opening(text));
  });
  return asking.length * 2 >= items.length;
}

/**
 * How surely a line of a paragraph opens a question: with an emphasised question ID, or in a way that only counts
 * where the questions have no headings of their own, as `Q: Fees?`, `**2. Fees**` and `**Are there fees?**` do.
 */
export function opensQuestion(context: Context, line: number): Certainty {
  const { page } = context;
  if (page.kinds[line] !== LineKind.text) return undefined;
  const start = marginEnd(page, line);
  const text = page.text.slice(start, Math.min(page.lines.end(line), start + OPENING_LENGTH));
  const opening = context.opening(text);
  const emphasised = EMPHASIS.includes(text[0] as string);
  if (isCertain(opening) && (emphasised || opening?.setOff)) return emphasised ? 'surely' : 'perhaps';
  if ((emphasised && opening !== undefined) || LETTER_LABEL.test(text) || STRUCK_TITLE.test(text)) return 'perhaps';
  const isBoldQuestion = endsAsking(BOLD_QUESTION.exec(page.text.slice(start, start + OPENING_LENGTH))?.[0] ?? '');
  return isBoldQuestion && context.labelAt(line)?.meaning === undefined ? 'perhaps' : undefined;
}

export function surelyOpensQuestion(context: Context, line: number): boolean {
  const { page } = context;
  return EMPHASIS.includes(page.text.charAt(marginEnd(page, line))) && opensQuestion(context, line) === 'surely';
}

/** Where a line starts, after the mark of a quote that was unwrapped. */
export function marginEnd({ source, text, lines }: Page, line: number): number {
  const start = lines.start(line);
  const isUnwrapped = source[start] === '>' && text[start] === ' ';
  return isUnwrapped ? start + (text[start + 1] === ' ' ? 2 : 1) : start;
}

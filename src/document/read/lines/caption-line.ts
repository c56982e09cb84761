import type { Block } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { QUESTION_MARKS } from '../../language/sentences.js';
import type { Context } from './context.js';
import { summaryOf } from './furniture.js';

const CAPTION = new RegExp(String.raw`^(?:\*\*|__)?([^*_:.${QUESTION_MARKS}。]{2,60})(?::(?:\*\*|__)?|(?:\*\*|__):?)$`);
const WORDS_ALONE = /^[\p{L} ]+$/u;
/** No caption's line is this long. */
export const MAX_CAPTION_LENGTH = 70;

/** `Open questions`, on a line of its own, needs neither bold nor a colon. */
export function isPlainCaption(text: string, { sections }: Lexicon): boolean {
  return sections.mayOpen(text) && WORDS_ALONE.test(text) && sections.exact(termOf(text)) === true;
}

/** The words of a line that only introduces what follows, such as `**Resolved:**` or `<summary>Resolved</summary>`. */
export function captionOf({ page, lexicon }: Context, line: number): string | undefined {
  const summary = summaryOf(page, line)?.words;
  if (summary !== undefined) return page.text.slice(summary.start, summary.end);
  const isShort = page.lines.end(line) - page.lines.start(line) < MAX_CAPTION_LENGTH;
  if (!isShort || itemStart(page, line) !== undefined) return undefined;
  const text = page.lines.text(line).trim();
  return CAPTION.exec(text)?.[1] ?? (isPlainCaption(text, lexicon) ? text : undefined);
}

/** The caption that introduces one of some blocks, if that is a list. */
export function captionOfList(context: Context, blocks: readonly Block[], index: number): string | undefined {
  const above = blocks[index]?.kind === 'list' ? blocks[index - 1] : undefined;
  return above?.kind === 'paragraph' ? captionOf(context, above.last) : undefined;
}

import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { contentStart } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { opensInLowerCase } from '../../language/sentences.js';
import type { StatusMatch } from '../../language/statuses.js';
import { leadingStatus } from '../../language/statuses.js';
import type { Context } from './context.js';
import { summaryOf } from './furniture.js';

// Lines of a question that say that it, or a part of it, is open.

const PART_FOLLOWS = /[*_]{0,2}:[*_]{0,2} ?\p{L}/uy;
const STANDS_ALONE = /\.?[*_]{0,2}(?:\.?(?=[ \t]*(?:[\r\n<]|$))| [—–-] )/y;

/** The plain word for Open that a line, or its `<summary>`, opens with. */
function openWord({ page, lexicon }: Context, line: number): StatusMatch | undefined {
  if (page.kinds[line] !== LineKind.text) return undefined;
  const word = leadingStatus(page.text, lexicon, summaryOf(page, line)?.words.start ?? contentStart(page, line));
  return word?.status === 'Open' && word.kind !== 'loose' && word.end <= page.lines.end(line) ? word : undefined;
}

/** The word of the first line such as `**Still open** — needs a ruling`. An item is a choice, and a wrapped line is prose. */
export function statedOpen(context: Context, { start, end }: Span): StatusMatch | undefined {
  const { page } = context;
  for (let line = start; line < end; line++) {
    const isSetOff =
      page.kinds[line - 1] !== LineKind.text || '<*_'.includes(page.text.charAt(contentStart(page, line)));
    const word = isSetOff ? openWord(context, line) : undefined;
    if (word === undefined || matchAt(STANDS_ALONE, page.text, word.end) === null) continue;
    if (itemStart(page, line) === undefined && !opensInLowerCase(page.text.slice(word.start, word.end))) return word;
  }
  return undefined;
}

/** Whether some lines have one such as `- Open: the amount`, beside which a Decision settles only a part. */
export function keepsPartOpen(context: Context, { start, end }: Span): boolean {
  for (let line = start; line < end; line++) {
    const word = openWord(context, line);
    if (word !== undefined && matchAt(PART_FOLLOWS, context.page.text, word.end)) return true;
  }
  return false;
}

import type { Root } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { once } from '../text/collections.js';

const MARKUP = /[*`\\<]|\][([]|&#?\w{1,32};|(?<![\p{L}\p{N}])_/u;
/** Markup whose removal changes the words, not only the punctuation around them. */
const WORDY_MARKUP = /\]\(|<[A-Za-z/!]|&#?\w{1,32};/;
const DELIMITERS = '*_[]<`';
/** remark's time grows with the square of the delimiters, so they have a limit of their own: this share of the other. */
const CHARACTERS_PER_DELIMITER = 20;

/** Whether a line has markup and is too long or too dense for remark. Such a line is taken as it is written. */
export function exceedsInlineLimit(text: string, maxLength: number): boolean {
  let allowed = maxLength / CHARACTERS_PER_DELIMITER;
  if (text.length <= allowed || !MARKUP.test(text)) return false;
  if (text.length > maxLength) return true;
  for (const character of text) if (DELIMITERS.includes(character) && --allowed < 0) return true;
  return false;
}

const processor = once(() => unified().use(remarkParse).freeze());

/** In a heading, `1.` and `>` are text. The closing mark keeps a `#` at the end of the text. */
function parseLine(text: string, definitions = ''): Root {
  return processor().parse(`# ${text} #${definitions}`);
}

/**
 * The text that GitHub makes a heading's anchor from. It lacks images and comments, but has the spaces beside them.
 * `labels` are those of its reference links that the document defines.
 */
export function anchorText(text: string, labels: readonly string[], maxLength: number): string {
  if ((labels.length === 0 && !MARKUP.test(text)) || exceedsInlineLimit(text, maxLength)) return text;
  const tree = parseLine(text, labels.map((label) => `\n\n[${label}]: #`).join(''));
  return textOf(tree.children[0], { includeHtml: false, includeImageAlt: false });
}

/** A line of inline Markdown as a reader sees it. */
export function plainText(text: string, maxLength: number): string {
  if (!MARKUP.test(text) || exceedsInlineLimit(text, maxLength)) return text;
  return textOf(parseLine(text), { includeHtml: false }).trim();
}

/** Like `plainText` for a caller that looks at words alone, which spares remark for emphasis and code. */
export function plainWords(text: string, maxLength: number): string {
  return WORDY_MARKUP.test(text) ? plainText(text, maxLength) : text;
}

import { eastAsianWidth } from 'get-east-asian-width';

const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;
const INVISIBLE = /^[\p{M}\p{Default_Ignorable_Code_Point}]+$/u;
/** ASCII, and the dashes, quotation marks and ellipsis that take one column too. */
const NARROW = /^[ -~\u2010-\u2027]*$/;

/** The columns that a text takes in a terminal or an editor. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const { segment } of new Intl.Segmenter('en').segment(text)) {
    if (!INVISIBLE.test(segment)) width += EMOJI.test(segment) ? 2 : eastAsianWidth(segment.codePointAt(0) as number);
  }
  return width;
}

import { plainText } from '../../markdown/inline.js';
import { unformatted } from '../../text/wording.js';
import { MAX_INLINE_LENGTH } from '../format/options.js';

const QUOTE_MARKS = /^[ \t]{0,40}(?:> ?){1,20}/gm;
const FENCE_OR_RULE = /^[ \t]{0,40}(?:`{3,}|~{3,}|[-=]{3,}$)/gm;
const AUTOLINK = /<((?:https?:\/\/|[\w.+-]{1,64}@)[^\s<>]{1,1000})>/g;
const SELF_LINK = /\[(www\.[^\s[\]]{1,200})\]\(http:\/\/www\.[^\s()]{1,200}\)/g;
const ENTITY = /&#?\w{1,32};/g;
const LINK_TITLE = / ['"]([^'"\n]{0,200})['"]\)/g;
/** An asterisk between spaces, which remark escapes, and the backslash of a hard break at the end. */
const LEFT_OVER = /(?<= )\* |\\$/g;

/** The same for a text before and after Prettier or remark, which also redo quotes, fences, links and entities. */
export function withoutFormatting(text: string): string {
  const plain = text
    .replace(QUOTE_MARKS, '')
    .replace(FENCE_OR_RULE, '')
    .replace(AUTOLINK, '$1')
    .replace(SELF_LINK, '$1')
    .replace(LINK_TITLE, ' "$1")')
    .replace(ENTITY, (entity) => plainText(entity, MAX_INLINE_LENGTH) || ' ');
  return unformatted(plain).replace(LEFT_OVER, '');
}

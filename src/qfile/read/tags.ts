import type { Span } from '../../text/position.js';

export type TagKind = 'question' | 'user' | 'agent' | 'text';

/** Something spelled like a tag of the format. `<text/>` gives an opening tag and a closing one of no length. */
export interface Tag extends Span {
  readonly kind: TagKind;
  /** As written: `response_claude`. */
  readonly name: string;
  readonly closing: boolean;
}

// No part can hold "<", so every attempt stops at the next one and a search is linear.
const AGENT = String.raw`[^\s<>/\\"'=\x60]{1,100}`;
const QUESTION = `question_${AGENT}`;
const TURN = `user_response|response_${AGENT}`;
const ANY_ATTRIBUTES = String.raw`(?:[ \t][^<>\x60\r\n]{0,200}|/)?`;
// Only name=value, so that a reply typed inside a turn's tag is reported and is not taken for attributes.
const ATTRIBUTES = String.raw`(?:[ \t]{1,8}[\w-]{1,40}=(?:"[^"<>\x60\r\n]{0,100}"|[^\s"<>\x60]{1,100})){0,8}`;
const TAG_SOURCE = String.raw`<(/?)(?:(?:text|(${TURN})${ATTRIBUTES})[ \t]{0,8}/?|(${QUESTION})${ANY_ATTRIBUTES})>`;
const TAG = new RegExp(TAG_SOURCE, 'g');
// What follows "<" in anything that we or the daemon would take for a tag, or in an escape of that.
const AFTER_BRACKET = String.raw`\\*/?(?:text[ \t]{0,8}/?>|user_response|response_|question_)`;
const TO_ESCAPE = new RegExp(`<(?=${AFTER_BRACKET})`, 'g');
const ESCAPED = new RegExp(String.raw`\\<\\(?=${AFTER_BRACKET})|\\(?=${TAG_SOURCE})<`, 'g');
const SEARCHED_FOR = /<(?:user_response>|response_|\/?text>)/g;
const NUMBER = /\snumber[ \t]*=[ \t]*["'“”‘’]?[Q#]?(\d{1,15})["'“”‘’]?(?=[\s>]|\/>)/i;
const NAME_STARTS = ['text', 'user_response', 'question_', 'response_'];
const LAST_TAG = /^<\/?([^<>\r\n]*)$/;

/** Every tag that no backslash escapes, in order. */
export function findTags(source: string): Tag[] {
  const tags: Tag[] = [];
  const pattern = new RegExp(TAG);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const start = match.index;
    if (source[start - 1] === '\\') continue;
    const end = pattern.lastIndex;
    const name = match[2] ?? match[3] ?? 'text';
    const kind = kindOf(name);
    const closing = match[1] === '/';
    tags.push({ kind, name, closing, start, end });
    if (!closing && source[end - 2] === '/') tags.push({ kind, name, closing: true, start: end, end });
  }
  return tags;
}

function kindOf(name: string): TagKind {
  if (name === 'text') return 'text';
  if (name === 'user_response') return 'user';
  return name.startsWith('question_') ? 'question' : 'agent';
}

export function agentOf({ name }: Tag): string {
  return name.slice(name.indexOf('_') + 1);
}

export function numberOf(source: string, { start, end }: Tag): number | null {
  const digits = NUMBER.exec(source.slice(start, end))?.[1];
  return digits === undefined ? null : Number(digits);
}

/** Where the source breaks off inside a tag, the offset of that tag. Otherwise the source's length. */
export function endOfWholeTags(source: string): number {
  const start = source.lastIndexOf('<');
  const typed = start === -1 ? undefined : LAST_TAG.exec(source.slice(start))?.[1];
  if (typed === undefined || source[start - 1] === '\\') return source.length;
  const isCut = NAME_STARTS.some((name) => name.startsWith(typed) || (name.endsWith('_') && typed.startsWith(name)));
  return isCut ? start : source.length;
}

/** Where a text, as it stands in the file, needs a backslash so that it reads the same and the daemon finds no tag. */
export function missingEscapes(raw: string): number[] {
  const inOldForm = new Set(Array.from(raw.matchAll(ESCAPED), ({ index }) => index + 1));
  return [...raw.matchAll(SEARCHED_FOR)].flatMap(({ index }) =>
    inOldForm.has(index) ? index + 1 : [index, index + 1],
  );
}

/** Writes `<text>` as `\<\text>`. The daemon searches lines for tags, so a backslash in front alone hides nothing. */
export function escapeTags(text: string): string {
  return text.replace(TO_ESCAPE, '\\<\\');
}

export function unescapeTags(text: string): string {
  return text.includes('\\<') ? text.replace(ESCAPED, '<') : text;
}

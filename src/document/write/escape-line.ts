import { replaceOutsideCode } from '../../markdown/code-spans.js';
import { foldLookAlikes } from '../../markdown/page.js';
import { applyEdits } from '../../text/edits.js';

const COMMENT = /<!--/g;
const BLOCK_START =
  /^(?:[-+*](?=\s|$)|#{1,6}(?=\s|$)|>|`(?=``)|~(?=~~)|<(?=[!?]|pre|script|style|textarea)|[-*_](?=[-*_ \t]*$))/i;
const ORDINAL = /^(\d{1,9})(?=[.)](?: |$))/;
const CLOSING_HASHES = /(?<=^|[\s\u200B])#(?=#{0,200}$)/;
const BREAK_TAG = /(?<!\\)<(?=br ?\/?>$)/;
const PIPE = /(?<!\\)\|/g;
const BOLD = /(?<!\\)\*\*/g;
const INLINE_MARKUP = /[\\*`[\]<~]|&(?=#?\w{1,32};)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** The offset of a character that opens a block or, for a fence, those of its whole run. */
export function runAt(text: string, start: number): number[] {
  const offsets = [start];
  if ('`~'.includes(text[start] as string)) {
    while (text[start + offsets.length] === text[start]) offsets.push(start + offsets.length);
  }
  return offsets;
}

export function withBackslashes(text: string, offsets: readonly number[]): string {
  return applyEdits(
    text,
    offsets.map((start) => ({ start, end: start, text: '\\' })),
  );
}

/** Keeps a comment or a hard break in a one-line value from being read as no part of it. */
function escapeLine(value: string): string {
  return escapeBreak(replaceOutsideCode(value, COMMENT, (found) => `\\${found}`).replace(BREAK_TAG, '\\<'));
}

/** Keeps a backslash at the end of a value from being read as a hard break. */
export function escapeBreak(text: string): string {
  let slashes = 0;
  while (text[text.length - 1 - slashes] === '\\') slashes++;
  return slashes % 2 === 1 ? `${text}\\` : text;
}

export function escapeTitle(title: string): string {
  const closer = title.lastIndexOf('-->');
  return replaceOutsideCode(title, COMMENT, (found, at) => (at < closer ? found : `\\${found}`)).replace(
    CLOSING_HASHES,
    '\\#',
  );
}

/** For the value of a head field, where a bold label would start the next field. */
export function escapeHeadValue(value: string): string {
  const text = escapeLine(value);
  return foldLookAlikes(text).includes(':') ? replaceOutsideCode(text, BOLD, () => '\\*\\*') : text;
}

export function escapeTarget(target: string): string {
  const marks = BLOCK_START.test(foldLookAlikes(target)) ? runAt(target, 0) : [];
  return escapeLine(withBackslashes(target, marks).replace(ORDINAL, '$1\\'));
}

export function escapePipes(text: string): string {
  return text.replace(PIPE, '\\|');
}

/** For plain text, such as a name, that must show as typed among Markdown. */
export function escapeText(text: string): string {
  return text.replace(INLINE_MARKUP, '\\$&');
}

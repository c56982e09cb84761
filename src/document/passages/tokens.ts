// What a digest is made of. Documents store digests, so a change here needs a new version of the comment.

import { plainText } from '../../markdown/inline.js';
import { digest } from '../../text/digest.js';
import { toLf } from '../../text/lines.js';
import { MAX_INLINE_LENGTH } from '../format/options.js';

const DIGEST_LENGTH = 6;
const QUOTE_MARKS = /^(?:[ \t]{0,40}>){1,20}/;
const ITEM_MARKS = /^[ \t]*(?:(?:[-*+]|(\d{1,9})[.)])[ \t]+){1,20}(?:\\?\[[ xX]\\?\][ \t])?(?=[ \t]*\S)/;
const INDENTED = /^[ \t]/;
const FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*([^\s`~]?)[^`]*$/;
const RULE_OR_DELIMITER_ROW = /^[\s|:=*_+-]*$/;
/** Prettier adds and removes these in a code block that names its language. */
const CODE_PUNCTUATION = /[,;]/g;
const COMMENT = /(?<!\\)<!--(?:(?!<!--).){0,2000}?-->/gs;
const BREAK = /<br ?\/?>/g;
const SPACES = /\s+/g;
const AMPERSAND = /&(?:amp;)+/g;
const ENTITY = /&#?\w{1,32};/g;
const AUTOLINK = /<((?:[a-z]{2,20}:|[\w.+-]{1,64}@)[^\s<>]{1,1000})>/g;
const LINK = /\[([^[\]]{0,1000})\]\(\s?(?:<([^<>\n]{0,1000})>|([^\s()]{0,1000}))/g;
const DESTINATION_OR_LABEL =
  /\]\((?:[^()]|\([^()]{0,200}\)){0,1200}\)|\]\[[^[\]^]{0,200}\]|^ {0,3}\[[^[\]^]{1,200}\]: *\S+(?: +["'(].*)?$/gm;
const ADDRESS = /^[a-z][a-z\d+.-]+:/i;
const CUE = String.raw`(?:\b(?:[Ss]ee|[Pp]er|[Qq]uestions?|[Aa]nswers? to) |[([])[*_]{0,2}(?:Q\d{1,4}(?:, ?|/|,? (?:and|or) )){0,8}`;
/** `Q-7`, `OQ3` and `Q-API-2`. `Q1` to `Q4` may be quarters, so they need a word such as `see`, or a bracket. */
const QUESTION_ID = new RegExp(
  String.raw`(?<![\p{L}\p{N}-])(?:(?:[A-Z]{1,8}-)?O?Q[-_](?:[A-Z]{1,12}[-_]){0,2}|OQ|Q(?=[05-9]|\d\d)|Q(?<=${CUE}Q))\d{1,15}(?:[-.]\d{1,15}){0,3}[a-z]?`,
  'gu',
);
const ANY_ID = /(?<![\p{L}\p{N}-])(\p{L}[\p{L}_-]{0,40})\d{1,15}(?:[-.]\d{1,15}){0,3}[a-z]?/gu;
const TILDES = /~+/g;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** A word, or any other character that is not white space, markup, a bracket or a quotation mark. */
const TOKEN = new RegExp(
  String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,200}|[^\s\u200B*_\x60#|()[\]{}'"‘’“”]`,
  'gu',
);

/** Takes the marks of quotes, lists, fences and rules off the lines. The number that a list starts at stays. */
function withoutBlockMarks(text: string): string {
  let [inList, inParagraph, inFence, hasLanguage] = [false, false, false, false];
  const lines = text.split('\n').map((written) => {
    const line = written.replace(QUOTE_MARKS, '');
    const [marks = '', number] = ITEM_MARKS.exec(line) ?? [];
    // In a paragraph, `30.` at the start of a line is text that was wrapped.
    const isItem = marks !== '' && (inList || !inParagraph || number === undefined || number === '1');
    const rest = isItem ? line.slice(marks.length).replace(QUOTE_MARKS, '') : line;
    const start = isItem && !inList && number !== undefined ? `${Number(number)} ` : '';
    if (line.trim() !== '') inList = isItem || (inList && (inParagraph || INDENTED.test(line)));
    inParagraph = line.trim() !== '';
    const fence = FENCE.exec(rest);
    if (fence !== null) [inFence, hasLanguage] = [!inFence, !inFence && fence[1] !== ''];
    if (fence !== null || RULE_OR_DELIMITER_ROW.test(rest)) return start;
    return start + (hasLanguage ? rest.replace(CODE_PUNCTUATION, ' ') : rest);
  });
  return lines.join('\n');
}

/** Only an address counts, since a link within the repository changes when its heading or its file does. */
function withoutDestination(_: string, words: string, bracketed: string | undefined, bare = ''): string {
  const destination = bracketed ?? bare;
  return ADDRESS.test(destination) && !destination.endsWith(words) ? `[${words}] ${destination}` : `[${words}]`;
}

/**
 * The words and signs of some Markdown, without what a formatter or a renumbering changes. `series` is what the IDs of
 * questions start with, where that is not a `Q`.
 */
export function tokensOf(markdown: string, series = ''): string[] {
  const text = withoutBlockMarks(toLf(markdown).replace(COMMENT, ' ').replace(BREAK, '\n'))
    .replaceAll('\\', '')
    .replace(SPACES, ' ')
    .replace(AMPERSAND, '&')
    .replace(ENTITY, (entity) => plainText(entity, MAX_INLINE_LENGTH) || ' ')
    .replace(AUTOLINK, '$1')
    .replace(LINK, withoutDestination)
    .replace(QUESTION_ID, 'Q')
    .replace(TILDES, '~');
  const masked = series === '' ? text : text.replace(ANY_ID, (id, start) => (start === series ? 'Q' : id));
  return masked.normalize('NFC').match(TOKEN) ?? [];
}

/** The series of an ID, if some texts cite one of it that `tokensOf` would not know for a question's. */
export function citedSeries(id: string | null, texts: readonly string[]): string {
  const seriesIn = (text: string): string[] =>
    Array.from(text.replace(QUESTION_ID, 'Q').matchAll(ANY_ID), ([, start = '']) => start);
  const [own = 'Q'] = seriesIn(id ?? '');
  return own !== 'Q' && texts.some((text) => seriesIn(text).includes(own)) ? own : '';
}

export function digestOf(tokens: readonly string[]): string {
  return digest(tokens.join(' '), DIGEST_LENGTH);
}

/** Where an answer's links lead is left out, since a question that moves to another file has them rewritten. */
export function digestOfAnswer(answer: string, series: string): string {
  return digestOf(tokensOf(answer.replace(DESTINATION_OR_LABEL, ']'), series));
}

import { foldLookAlikes } from '../../../markdown/page.js';
import { keyOf } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';
import { symbolIn } from '../../language/statuses.js';
import { matchAt } from './opening-id.js';

/** A status marked in a heading or an item, and the text without it. A mark that says more than its word stays. */
export interface Mark {
  readonly status: Status;
  readonly rest: string;
}

/** A status word that stands where a mark could, in a line. */
interface Candidate {
  readonly word: string;
  /** What sets it off from the text before: a bracket, bold, punctuation, or nothing at the start. */
  readonly opener: string;
  readonly start: number;
  readonly end: number;
  /** No word stands before it. */
  readonly leads: boolean;
  /** It is in brackets or bold. */
  readonly enclosed: boolean;
}

const MAX_TRIES = 20;
const LOOKED_AT = 200;
/** What may follow a mark: its closer, punctuation that ends it, a date, or a word that says when or how. */
const AFTER_MARK = /^(?:[*_]{0,2}(?:$|[)\]:]|\.(?: |$)| ?[—–(|]| - )|\*| v?\d| (?:by|in|on|to|until|via|for|as|per) )/i;
const AFTER_LEADING_MARK = /^[*_]{0,2}(?: ?[:—–]| - | ?\([^()]{0,60}\)[*_]{0,2}:)/;
const MARK_END = /^[*_]{0,2}[)\]:.]?[*_]{0,2}:? ?(?:[—–]|- )? ?/;
const CLOSER = /[)\]*]/;
const SAYS_MORE = /^(?: ?v?\d|\()/;
const DANGLING = /(?: ?[—–|→:]| --?|\\)$/;
const NOT_ASCII = /[^\0-\x7f]/;
const SYMBOL = /(?:\p{So}|\uFE0F) ?/gu;
const VARIATION = /\uFE0F/g;
const LETTER = /\p{L}/u;

function tidy(text: string): string {
  return text.trim().replace(DANGLING, '').trimEnd();
}

function firstLine(text: string): string {
  const end = text.indexOf('\n');
  return end === -1 ? text : text.slice(0, end);
}

/** Whether a word is meant as a status. `Draft: how long is it kept?` and `Tickets: closed or hidden?` only use one. */
function isMark({ word, opener, leads, enclosed }: Candidate, status: Status, after: string): boolean {
  if (word.length > 3 && word === word.toUpperCase() && word !== word.toLowerCase()) return true;
  if (enclosed) return AFTER_MARK.test(after);
  if (opener === '.' || (status === 'Open' && keyOf(word) !== 'open')) return false;
  return leads ? AFTER_LEADING_MARK.test(after) : AFTER_MARK.test(after) && !after.includes('?');
}

/** The text without a mark that is a bare word at its start or at the end of its first line. */
function withoutMark(text: string, { opener, start, end, leads, enclosed }: Candidate, after: string): string {
  const closing = MARK_END.exec(after)?.[0] ?? '';
  // The end of a sentence or of a struck part is the text's own.
  const head = text.slice(0, start + ('?.~|'.includes(opener[0] ?? ' ') ? opener.length : 0));
  const tail = text.slice(end + closing.length);
  const isBare =
    (!enclosed || CLOSER.test(closing)) && (leads || !LETTER.test(firstLine(tail))) && !SAYS_MORE.test(tail);
  const isOutsideBold = head.split('**').length % 2 === 1;
  return (isBare && isOutsideBold && `${tidy(head)}${leads ? ' ' : ''}${tail}`.trim()) || text;
}

function findMarkWord(text: string, lexicon: Lexicon): Mark | undefined {
  // A symbol sets a word off like a bar does.
  const written = firstLine(text);
  const line = NOT_ASCII.test(written)
    ? foldLookAlikes(written).replace(SYMBOL, (symbol) => '|'.repeat(symbol.length))
    : written;
  let end = 0;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const match = matchAt(lexicon.statusMark, line, end);
    if (match === null) break;
    const { index: start, 0: found, 1: opener = '', 2: word = '' } = match;
    end = start + found.length;
    const enclosed = '(['.includes(found.charAt(0)) || (found.includes('**') && opener[0] !== '?');
    const candidate = { word, opener, start, end, leads: !LETTER.test(line.slice(0, start)), enclosed };
    const after = line.slice(end, end + LOOKED_AT);
    const status = lexicon.statuses.exact(keyOf(word));
    if (status !== undefined && isMark(candidate, status, after)) {
      return { status, rest: withoutMark(text, candidate, after) };
    }
  }
  return undefined;
}

/** Finds a status word or symbol that is set off from the first line of a text: `Fees (deferred)`, `✅ Fees`. */
export function findMark(text: string, lexicon: Lexicon): Mark | undefined {
  if (text === '') return undefined;
  const word = findMarkWord(text, lexicon);
  const rest = word?.rest ?? text;
  const line = firstLine(rest);
  // A symbol stands at an end of the line, or where a reply follows the question.
  const reply = line.lastIndexOf('?') + 1;
  const ends = line.slice(0, 4) + line.slice(reply, reply + 5) + line.slice(-4);
  const [symbol, status] = (NOT_ASCII.test(ends) ? symbolIn(ends, lexicon) : undefined) ?? [];
  if (symbol === undefined || status === undefined) return word;
  return { status: word?.status ?? status, rest: tidy(rest.replace(symbol, '').replace(VARIATION, '')) };
}

import { foldLookAlikes } from '../../markdown/page.js';
import type { Status } from '../question.js';
import { keyOf } from '../wording.js';
import type { Lexicon } from './lexicon.js';

const STRUCK = /^[^\p{L}~]{0,8}~~([^~]{1,80})~~(.*)$/su;
const TRANSITION = /^[^→>]{1,20}(?:→|->|=>)(.+)$/s;
const CHOICES = /^\W{0,3}(\p{L}+) ?\\?[|/] ?(\p{L}+)/u;
const LETTER = /\p{L}/u;
const LOOKED_AT = 200;
const MAX_MARK_TRIES = 20;
/** What may follow a mark: its closer, punctuation that ends it, a date, or a word that says when or how. */
const AFTER_MARK =
  /^(?:[*_]{0,2}(?:$|[)\]:]|\.(?: |$)| ?[—–(✅]| - )|\*\*| v?\d| (?:by|in|on|to|until|via|for|as|per) )/i;
const AFTER_LEADING_MARK = /^[*_]{0,2}(?: ?[:—–]| - | ?\([^()]{0,60}\)[*_]{0,2}:)/;
const BARE_MARK_END = /^[*_]{0,2}[)\]:.]?[*_]{0,2}:? ?(?:[—–]|- )? ?/;
const DANGLING = /(?: ?[—–|→:]| --?|\\)$/;
const VARIATION = /\uFE0F/g;

function symbolIn(text: string, { statusSymbols }: Lexicon): readonly [string, Status] | undefined {
  return statusSymbols.find(([symbol]) => text.includes(symbol));
}

function leadingWord(text: string, lexicon: Lexicon): Status | undefined {
  const word = lexicon.leadingStatus.exec(text)?.[1];
  return word === undefined ? undefined : lexicon.statuses.exact(keyOf(word));
}

/** The status that a field or cell states by its leading word, or `null`. */
export function readStatus(written: string, lexicon: Lexicon): Status | null {
  if (written === 'Open' || written === 'Resolved' || written === 'Deferred') return written;
  const text = foldLookAlikes(written.slice(0, LOOKED_AT));
  const [, one = '', other = ''] = CHOICES.exec(text) ?? [];
  const [first, second] = [lexicon.statuses.exact(keyOf(one)), lexicon.statuses.exact(keyOf(other))];
  if (first !== undefined && second !== undefined && first !== second) return null;
  const [, struck, afterStruck = ''] = STRUCK.exec(text) ?? [];
  const corrected = leadingWord(TRANSITION.exec(text)?.[1] ?? afterStruck, lexicon);
  if (corrected !== undefined) return corrected;
  const status = leadingWord(text, lexicon) ?? symbolIn(text, lexicon)?.[1] ?? null;
  // Teams strike through a status to say that the question is over, whichever word it was.
  return struck !== undefined && status === 'Open' ? 'Resolved' : status;
}

/** A status marked in a heading or an item, and the text without it. A mark that says more than its word stays. */
export interface Mark {
  readonly status: Status;
  readonly rest: string;
}

export function findMark(text: string, lexicon: Lexicon): Mark | undefined {
  const word = findMarkWord(text, lexicon);
  const rest = word?.rest ?? text;
  const [symbol, status] = symbolIn(rest.slice(0, 4), lexicon) ?? symbolIn(rest.slice(-4), lexicon) ?? [];
  if (symbol === undefined || status === undefined) return word;
  return { status: word?.status ?? status, rest: tidy(rest.replace(symbol, '').replace(VARIATION, '')) };
}

function tidy(text: string): string {
  return text.trim().replace(DANGLING, '').trimEnd();
}

function findMarkWord(text: string, lexicon: Lexicon): Mark | undefined {
  // Marks stand on the first line; symbols before one do not hide it.
  const line = foldLookAlikes(text.split('\n', 1)[0] as string).replace(/(?:\p{So}|\uFE0F) ?/gu, (symbol) =>
    '|'.repeat(symbol.length),
  );
  let tries = 0;
  for (const { index, 0: found, 1: opener = '', 2: word = '' } of line.matchAll(lexicon.statusMark)) {
    if (++tries > MAX_MARK_TRIES) break;
    const after = line.slice(index + found.length, index + found.length + LOOKED_AT).replaceAll('|', '✅');
    const shouted = word.length > 3 && word === word.toUpperCase() && word !== word.toLowerCase();
    const leads = !LETTER.test(line.slice(0, index));
    const enclosed = '(['.includes(found[0] as string) || found.includes('**');
    const status = lexicon.statuses.exact(keyOf(word));
    // An ordinary word for Open proves little: `Draft: how long is it kept?` and `Imports: blocking.` are topics.
    if (
      status === undefined ||
      (opener === '.' && !shouted) ||
      (status === 'Open' && !enclosed && !shouted && keyOf(word) !== 'open')
    )
      continue;
    if (!(leads && !enclosed ? shouted || AFTER_LEADING_MARK.test(after) : shouted || AFTER_MARK.test(after))) continue;
    if (!leads && !enclosed && !shouted && after.includes('?')) continue;
    const end = index + found.length + (BARE_MARK_END.exec(after)?.[0].length ?? 0);
    const balanced = !enclosed || /[)\]*]/.test(line.slice(index + found.length, end));
    const start = index + ('?.~'.includes(opener[0] ?? ' ') || opener.startsWith('|') ? opener.length : 0);
    const [head, tail] = [text.slice(0, start), text.slice(end)];
    const bare = balanced && (leads || !LETTER.test(tail.split('\n', 1)[0] as string)) && !/^ ?v?\d|^\(/.test(tail);
    const kept = head.split('**').length % 2 === 1 && bare ? `${tidy(head)}${leads ? ' ' : ''}${tail}`.trim() : '';
    return { status, rest: kept === '' ? text : kept };
  }
  return undefined;
}

/** The status that a heading such as `Resolved` or `Parking Lot` gives to the questions under it. */
export function groupStatus(title: string, lexicon: Lexicon): Status | undefined {
  const words = keyOf(title.slice(0, LOOKED_AT).split('(')[0] as string).split(' ');
  const exact = lexicon.statuses.exact(words.join(' '));
  if (exact !== undefined) return exact;
  const status =
    leadingWord(title, lexicon) ?? (words.length <= 3 ? lexicon.statuses.exact(words.at(-1) as string) : undefined);
  // `Open Questions` and `New features` hold questions of any status, and so does `Open and Resolved`.
  return status === 'Open' || words.includes('open') ? undefined : (status ?? symbolIn(title, lexicon)?.[1]);
}

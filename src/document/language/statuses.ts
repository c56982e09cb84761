import { foldLookAlikes } from '../../markdown/page.js';
import { matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { Status } from '../format/question.js';
import { termOf } from './keys.js';
import type { Lexicon, StatusWord } from './lexicon.js';
import { isTakenBack } from './reservations.js';

const STRUCK = /^[^\p{L}~]{0,8}~~([^~]{1,80})~~/u;
const TRANSITION = /^[^→>]{1,20}(?:→|->|=>)/;
const CHOICES = /^\W{0,3}(\p{L}+) ?\\?[|/] ?(\p{L}+)/u;
const BEFORE_WORD = /[^\p{L}\p{N}]{0,12}/uy;
const WORD_FOLLOWS = /^[*_]{0,2} ?(?!v\d)\p{L}/u;
const QUERIED = /^[*_]{0,2} ?\(?[?？]/;
const NOTE = /[(（[—–:]| - /;
const ALTERNATIVES = /[/&,+、・]/;
const NUMBERS = / v?\d\S*|^v?\d\S* ?/g;
const LOOKED_AT = 200;

/** A status word or symbol in a text. */
export interface StatusMatch extends StatusWord, Span {}

export function symbolIn(text: string, { statusSymbols }: Lexicon): StatusMatch | undefined {
  const [symbol, word] = statusSymbols.find(([each]) => text.includes(each)) ?? [];
  if (symbol === undefined || word === undefined) return undefined;
  const start = text.indexOf(symbol);
  return { ...word, start, end: start + symbol.length + Number(text[start + symbol.length] === '\uFE0F') };
}

/** The status word that a text has first, behind any symbols and markup. */
export function leadingStatus(text: string, lexicon: Lexicon, from = 0): StatusMatch | undefined {
  const start = from + (matchAt(BEFORE_WORD, text, from) as RegExpExecArray)[0].length;
  const found = lexicon.statuses.at(text, start);
  return found && { ...found.value, start, end: found.end };
}

/** Whether a status word is the first of a phrase that means something else, as in `Complete rewrite needed`. */
export function opensPhrase(after: string, lexicon: Lexicon): boolean {
  return WORD_FOLLOWS.test(after) && lexicon.qualifiers.from(termOf(after.slice(0, LOOKED_AT))) === undefined;
}

/** Whether what follows a word that would close a question leaves it open: `Resolved?`, `Approved pending review`. */
export function isWithdrawn({ status }: StatusWord, after: string, lexicon: Lexicon): boolean {
  return status === 'Resolved' && (QUERIED.test(after) || isTakenBack(after, lexicon));
}

/** The word that counts in a Status field: the one after an arrow or a struck part, or else the first. */
export function statedWord(text: string, lexicon: Lexicon): StatusMatch | undefined {
  const struck = STRUCK.exec(text)?.[0];
  const before = TRANSITION.exec(text)?.[0] ?? struck;
  const corrected = before === undefined ? undefined : leadingStatus(text, lexicon, before.length);
  if (corrected !== undefined || (struck !== undefined && hasWords(text.slice(struck.length)))) return corrected;
  return leadingStatus(text, lexicon) ?? symbolIn(text, lexicon);
}

/** The status that a field or cell states, or `null`. */
export function readStatus(written: string, lexicon: Lexicon): Status | null {
  if (written === 'Open' || written === 'Resolved' || written === 'Deferred') return written;
  const text = foldLookAlikes(written.slice(0, LOOKED_AT));
  // A template's `Open | Resolved` has not been filled in.
  const choices = CHOICES.exec(text)?.slice(1) ?? [];
  const [first, second] = choices.map((word) => lexicon.statuses.exact(termOf(word))?.status);
  if (first !== undefined && second !== undefined && first !== second) return null;
  const word = statedWord(text, lexicon);
  if (word === undefined) return null;
  const after = text.slice(word.end);
  // Teams strike through `Open` to say that the question is over.
  if (word.status === 'Open') return after.startsWith('~~') && !hasWords(after) ? 'Resolved' : 'Open';
  if (isWithdrawn(word, after, lexicon)) return 'Open';
  const isSymbol = !hasWords(text.slice(word.start, word.end));
  return word.kind === 'loose' && !isSymbol && opensPhrase(after, lexicon) ? null : word.status;
}

/** The term without the words at its start that say nothing in a group's title. */
function withoutGroupWords(term: string, { groupWords, statuses }: Lexicon): string {
  let at = 0;
  for (let found = groupWords.from(term); found !== undefined; found = groupWords.from(term, at)) {
    if ((statuses.from(term, at)?.value.status ?? 'Open') !== 'Open') break;
    at = found.end + 1;
  }
  return term.slice(at);
}

/** The status that a phrase names and nothing else: `Previously resolved items`, `Deferred to phase 2`. */
function statusNamedBy(phrase: string, lexicon: Lexicon): Status | undefined {
  const term = withoutGroupWords(termOf(phrase).replace(NUMBERS, ''), lexicon);
  const word = lexicon.statuses.from(term);
  if (word === undefined) return undefined;
  const rest = withoutGroupWords(term.slice(word.end + 1), lexicon);
  if (rest === '') return word.value.status;
  // `Resolved and open` holds both.
  const isMixed = lexicon.statuses.search(rest)?.value.status === 'Open';
  return !isMixed && lexicon.qualifiers.from(rest) && !isTakenBack(rest, lexicon) ? word.value.status : undefined;
}

/**
 * The status that a heading or caption gives to the questions under it: `Parking Lot`, `Open Questions (resolved)`.
 * `Archive format` is a topic, and `Open Questions` holds questions of any status.
 */
export function groupStatus(title: string, lexicon: Lexicon): Status | undefined {
  const text = title.slice(0, LOOKED_AT);
  const at = text.search(NOTE);
  const [name, note] = at < 1 ? [text, ''] : [text.slice(0, at), text.slice(at)];
  const exact = lexicon.statuses.exact(termOf(name))?.status;
  const parts = name.split(ALTERNATIVES).map((part) => statusNamedBy(part, lexicon));
  const isAlsoOpen = parts.length > 1 && lexicon.statuses.search(termOf(name))?.value.status === 'Open';
  const named = exact ?? (isAlsoOpen || parts.some((part) => part === 'Open') ? undefined : parts[0]);
  if (exact === 'Open') return exact;
  if (named !== undefined && named !== 'Open')
    return named === 'Resolved' && isTakenBack(note, lexicon) ? undefined : named;
  // `Storage (resolved)` is settled, where `Projects (archived)` is about those that are.
  const noted = statusNamedBy(note, lexicon);
  if (noted !== undefined && noted !== 'Open' && lexicon.statuses.search(termOf(note))?.value.kind !== 'loose')
    return noted;
  const symbol = symbolIn(text, lexicon);
  const saysOpen = lexicon.statuses.search(termOf(text))?.value.status === 'Open';
  return symbol?.kind === 'loose' || symbol?.status === 'Open' || saysOpen ? undefined : symbol?.status;
}

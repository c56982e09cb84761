import { foldLookAlikes } from '../../markdown/page.js';
import { endOfMatch } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { Status } from '../format/question.js';
import { A_DRAFT, AND, NOT_ALL, OR, SETTLED_THINGS, STILL_TO_COME } from './english-grammar.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon, StatusWord } from './lexicon.js';
import { namesResolutions } from './other-questions.js';
import { hasReservation } from './reservations.js';
import { endsAsking } from './sentences.js';

const STRUCK = /^[^\p{L}~]{0,8}~~([^~]{1,2000})~~/u;
const TRANSITION = /^[^→>]{1,20}(?:→|->|=>)/;
const CHOICES = /^\W{0,3}(\p{L}+) ?\\?[|/] ?(\p{L}+)/u;
const BEFORE_WORD = /[^\p{L}\p{N}]{0,12}/uy;
const WORD_FOLLOWS = /^[*_]{0,2} ?(?!v\d)\p{L}/u;
const QUERIED = /^[*_]{0,2} ?\(?[?？]/;
const NOTE = /[(（[—–:]| - /;
const ALTERNATIVES = new RegExp(`[/&,+、・]| ${AND} | ${OR} `, 'i');
const BETWEEN_NOTES = /[—–;,(]| - /;
const NUMBERS = / v?\d\S*|^v?\d\S* ?/g;
const NAMES_SETTLED = new RegExp(String.raw`^(?:\S+ ){0,2}(?:${SETTLED_THINGS})\b`);
const NAMES_DRAFT = new RegExp(`${A_DRAFT}$`);
const LOOKS_AHEAD = new RegExp(String.raw`\b(?:${STILL_TO_COME})\b`);
const NEGATED = new RegExp(`\\b(?:${NOT_ALL})\\b|\\d+ of \\d+`);
/** Every built-in symbol has such a character. */
const NOT_ASCII = /[^\0-\x7f]/;
const MAX_KIND_WORDS = 3;
const MAX_PREFIX_LENGTH = 200;

/** A status word or symbol in a text. */
export interface StatusMatch extends StatusWord, Span {}

export function symbolIn(text: string, { statusSymbols, vocabulary }: Lexicon): StatusMatch | undefined {
  if (vocabulary.statuses === undefined && !NOT_ASCII.test(text)) return undefined;
  const [symbol, word] = statusSymbols.find(([each]) => text.includes(each)) ?? [];
  if (symbol === undefined || word === undefined) return undefined;
  const start = text.indexOf(symbol);
  return {
    status: word.status,
    kind: word.kind,
    start,
    end: start + symbol.length + Number(text[start + symbol.length] === '\uFE0F'),
  };
}

/** The status word that a text has first, behind any symbols and markup. */
export function leadingStatus(text: string, lexicon: Lexicon, from = 0): StatusMatch | undefined {
  const start = endOfMatch(BEFORE_WORD, text, from);
  const found = lexicon.statuses.at(text, start);
  return found && { status: found.value.status, kind: found.value.kind, start, end: found.end };
}

/** Whether a status word is the first of a phrase that means something else, as in `Complete rewrite needed`. */
export function opensPhrase(after: string, lexicon: Lexicon): boolean {
  return WORD_FOLLOWS.test(after) && lexicon.qualifiers.from(termOf(after.slice(0, MAX_PREFIX_LENGTH))) === undefined;
}

/** Whether what follows a word that would close a question leaves it open: `Resolved?`, `Approved pending review`. */
export function staysOpen({ status }: StatusWord, after: string, lexicon: Lexicon): boolean {
  return status === 'Resolved' && (QUERIED.test(after) || hasReservation(after, lexicon));
}

/** The word that counts in a Status field: the one after an arrow or a struck part, or else the first. */
export function statedWord(text: string, lexicon: Lexicon): StatusMatch | undefined {
  const struck = STRUCK.exec(text)?.[0];
  const before = TRANSITION.exec(text)?.[0] ?? struck;
  const corrected = before === undefined ? undefined : leadingStatus(text, lexicon, before.length);
  if (corrected !== undefined || (struck !== undefined && hasWords(text.slice(struck.length)))) return corrected;
  const symbol =
    struck === undefined ? undefined : symbolIn(' '.repeat(struck.length) + text.slice(struck.length), lexicon);
  return symbol ?? leadingStatus(text, lexicon) ?? symbolIn(text, lexicon);
}

/** The status that a field or cell states, or `null`. */
export function readStatus(written: string, lexicon: Lexicon): Status | null {
  const isCanonical = written === 'Open' || written === 'Resolved' || written === 'Deferred';
  if (isCanonical && lexicon.vocabulary.statuses === undefined) return written;
  const struck = STRUCK.exec(written)?.[0] ?? '';
  const text = foldLookAlikes(written.slice(0, struck.length + MAX_PREFIX_LENGTH));
  // A template's `Open | Resolved` has not been filled in.
  const choices = CHOICES.exec(text);
  const first = choices ? lexicon.statuses.exact(termOf(choices[1] as string))?.status : undefined;
  const second = choices ? lexicon.statuses.exact(termOf(choices[2] as string))?.status : undefined;
  if (first !== undefined && second !== undefined && first !== second) return null;
  const word = statedWord(text, lexicon);
  if (word === undefined) return null;
  const after = text.slice(word.end);
  // Teams strike through `Open` to say that the question is resolved.
  if (word.status === 'Open') return after.startsWith('~~') && !hasWords(after) ? 'Resolved' : 'Open';
  if (staysOpen(word, after, lexicon)) return 'Open';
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

/** Whether the first status word of a term is one for Open, as in `Points still open here`. */
export function saysOpen(term: string, { statuses }: Lexicon): boolean {
  return statuses.search(term)?.value.status === 'Open';
}

/** Whether a heading or caption takes back the status of the group above it: `Still open`, `To revisit`. */
export function leavesGroup(term: string, lexicon: Lexicon): boolean {
  return saysOpen(term, lexicon) || LOOKS_AHEAD.test(term);
}

/** `storage questions`, as in `Resolved storage questions`. */
function namesKindOfQuestions(term: string, lexicon: Lexicon): boolean {
  const hint = lexicon.sectionHints.search(term);
  const isShort = hint?.end === term.length && countWords(term) <= MAX_KIND_WORDS;
  return isShort && !lexicon.statuses.isIn(term) && !lexicon.aboutWords.isIn(term) && !lexicon.qualifiers.isIn(term);
}

/** The word of a phrase that names Resolved or Deferred and nothing else: `Previously resolved items`, `Deferred to May`. */
function closingWord(phrase: string, lexicon: Lexicon): StatusWord | undefined {
  const term = withoutGroupWords(termOf(phrase).replace(NUMBERS, ''), lexicon);
  const word = lexicon.statuses.from(term);
  if (word === undefined || word.value.status === 'Open') return undefined;
  const rest = withoutGroupWords(term.slice(word.end + 1), lexicon);
  // `Archive` is as likely what the questions under it are about.
  if (word.value.status === 'Resolved' && lexicon.statusNouns.has(term)) return undefined;
  if (rest === '' || (word.value.kind !== 'loose' && namesKindOfQuestions(rest, lexicon))) return word.value;
  const isSettled = word.value.kind !== 'loose' && word.value.status === 'Resolved' && NAMES_SETTLED.test(rest);
  if (isSettled && !saysOpen(rest, lexicon) && !hasReservation(rest, lexicon) && !lexicon.aboutWords.isIn(rest))
    return word.value;
  // `Backlog for members` is a topic, and `Geklärt und offen` holds questions of both kinds.
  const isTopic = word.value.kind === 'loose' && lexicon.statusNouns.opens(term);
  const isQualified =
    lexicon.qualifiers.opens(rest) &&
    !saysOpen(rest.replace(NAMES_DRAFT, ''), lexicon) &&
    !hasReservation(rest, lexicon);
  return isQualified && !isTopic ? word.value : undefined;
}

/** The status that a title names first. `Resolved / Open` holds both, and `Archive and restore` is a topic. */
function statusNamedBy(name: string, lexicon: Lexicon): Status | undefined {
  const [first = '', ...others] = name.split(ALTERNATIVES);
  const word = closingWord(first, lexicon);
  const agrees = (other: string): boolean =>
    word?.kind === 'loose'
      ? closingWord(other, lexicon) !== undefined
      : !saysOpen(termOf(other), lexicon) &&
        !(word?.status === 'Resolved' && closingWord(other, lexicon)?.status === 'Deferred');
  return others.every(agrees) ? word?.status : undefined;
}

/** `Phase 3: Combat questions resolved (by the board)` */
function endsResolved(title: string, lexicon: Lexicon): boolean {
  const [name = '', note = ''] = title.split('(');
  if (!lexicon.statuses.mayOpen(name, name.trimEnd().lastIndexOf(' ') + 1)) return false;
  const term = termOf(name);
  const hint = lexicon.sectionHints.search(term);
  const word = hint && lexicon.statuses.exact(term.slice(hint.end + 1));
  if (word?.status !== 'Resolved' || word.kind === 'loose') return false;
  return (
    !NEGATED.test(term) &&
    !lexicon.aboutWords.isIn(term) &&
    !hasReservation(note, lexicon) &&
    !saysOpen(termOf(note), lexicon)
  );
}

/**
 * The status that a heading or caption gives to the questions under it: `Parking Lot`, `Open Questions (resolved)`.
 * `Archive format` is a topic, and `Open Questions` holds questions of any status.
 */
export function groupStatus(title: string, lexicon: Lexicon): Status | undefined {
  if (endsAsking(title)) return undefined;
  const text = title.slice(0, MAX_PREFIX_LENGTH);
  const whole = termOf(text);
  if (namesResolutions(whole) && !hasReservation(text, lexicon)) return 'Resolved';
  if (lexicon.statuses.search(whole) === undefined && symbolIn(text, lexicon) === undefined) return undefined;
  const at = text.search(NOTE);
  const [name, note] = at < 1 ? [text, ''] : [text.slice(0, at), text.slice(at)];
  const term = termOf(name);
  const named =
    (lexicon.statusNouns.has(term) ? undefined : lexicon.statuses.exact(term)?.status) ?? statusNamedBy(name, lexicon);
  if (named !== undefined) return named === 'Resolved' && hasReservation(note, lexicon) ? undefined : named;
  if (endsResolved(title, lexicon)) return 'Resolved';
  // `Storage (resolved)` is settled, where `Projects (archived)` is about those that are.
  const noted = closingWord(note, lexicon);
  if (noted !== undefined && noted.kind !== 'loose') return noted.status;
  // `Fees (deferred – not blocking)`, `For Legal — resolved in May (see the minutes)`
  const [head = '', ...rest] = note.split(BETWEEN_NOTES).filter(hasWords);
  const first = closingWord(head, lexicon);
  const isKept = rest.every((part) => !saysOpen(termOf(part), lexicon) && !hasReservation(part, lexicon));
  const namesOpen = rest.some((part) => lexicon.statuses.exact(termOf(part))?.status === 'Open');
  if (first !== undefined && first.kind !== 'loose' && (first.status === 'Deferred' ? !namesOpen : isKept))
    return first.status;
  const symbol = symbolIn(text, lexicon);
  return symbol?.kind === 'loose' || symbol?.status === 'Open' || saysOpen(termOf(text), lexicon)
    ? undefined
    : symbol?.status;
}

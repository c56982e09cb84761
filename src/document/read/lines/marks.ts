import { codeSpans } from '../../../markdown/code-spans.js';
import { collect, once } from '../../../text/collections.js';
import { matchesOf } from '../../../text/patterns.js';
import { type Span, spanAt } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { isDismissal } from '../../language/choose-language.js';
import { isDateAlone, opensWithDate } from '../../language/dates.js';
import { AFTER_SUBJECT, BUT, OR } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon, StatusWord } from '../../language/lexicon.js';
import type { PhraseMatch } from '../../language/phrases.js';
import { askingEnds, asks, asksOutright, endsAsking, firstSentence, QUESTION_MARKS } from '../../language/sentences.js';
import { opensPhrase, type StatusMatch, staysOpen, symbolIn } from '../../language/statuses.js';
import { firstLine } from './wrapping.js';

/** A status word or symbol that is set off from a heading's or an item's text. Offsets are into that text. */
export interface Mark extends Span {
  readonly status: Status;
  /** The text to delete when the mark is removed. `undefined` if it says more than its word, as `(resolved in March)` does. */
  readonly whole: Span | undefined;
}

/** What separates a word from the text before it. */
type SeparatorKind = 'start' | 'sentence' | 'dash' | 'stop' | 'colon' | 'none';

/** A status word in a line, with the text and markup around it. */
interface Candidate extends StatusMatch {
  readonly separatedBy: SeparatorKind;
  /** The brackets and emphasis that open directly before it. */
  readonly openers: string;
  readonly isBracketed: boolean;
  readonly isUpperCase: boolean;
  readonly before: string;
  readonly after: string;
  /** What follows it up to its closing bracket or emphasis, and what follows that. */
  readonly inside: string;
  readonly outside: string;
}

/**
 * It ends before a letter that follows brackets or emphasis, which are its group, or a separator. It starts at a character
 * that could be one of those, since few are.
 */
const WORD_PLACE = new RegExp(
  String.raw`(?:^|[*_\\[(|?:.~\-\x80-\u{10FFFF}]) ?(?=\p{L})(?<=([*_\\[(（【]{1,5})|(?:^|[—–|→${QUESTION_MARKS}:.。·]|~~|\p{So}\uFE0F?) ?|(?:-|\*\*) )`,
  'gu',
);
const SEPARATOR_KINDS: readonly (readonly [SeparatorKind, RegExp])[] = [
  ['sentence', new RegExp(`(?:[${QUESTION_MARKS}]|~~)[*_ ]{0,3}$`)],
  ['dash', /(?:[—–|→·\p{So}]|\uFE0F| -)(?:\*\*)?[- ]{0,2}$/u],
  ['stop', /[.。][*_ ]{0,3}$/],
  ['colon', /:[*_ ]{0,3}$/],
];
const BRACKET = /[[(（【]/;
const EMPHASIS = /^[*_]/;
const CLOSER = /[)\]）】]|\*|_(?!\p{L})/u;
const CLOSERS = /^[:.]?[*_\\\])）】]{1,5}/;
/** `**(resolved):**` has its colon inside the emphasis. */
const CLOSERS_AROUND_COLON = /^[)\]）】][:.][*_]{1,2}/;
const SET_OFF = /^[*_~]{0,4}(?: ?[:—–|(（.。]| - )/;
const SEPARATOR_BEFORE = /(?: ?[—–|→·:]| --?)? ?$/;
const SEPARATOR_AFTER = /^[:.]? ?(?:[—–]|- )? ?/;
const SYMBOLS = /\p{So}/gu;
const NOT_ASCII = /[^\0-\x7f]/;
const LETTER = /\p{L}/u;
const LOWER_CASE = /^ ?\p{Ll}/u;
/** The start of a note after an emphasised mark: `**Resolved** (in part)`, `**Resolved**, pending review`. */
const NOTE = /^,? ?[(\p{Ll}]/u;
const NAME_GOES_ON = /^(?:\]\(|[-./_]\p{L})/u;
const NAMES_SOMETHING = /^[*_]{0,2}:[*_]{0,2} ?\p{L}/u;
const OR_FOLLOWS = new RegExp(`^ ${OR} `);
/** `✅ or ❌ as the icon?` */
const IS_SUBJECT = new RegExp(String.raw`^ ?(?:/|(?:${AFTER_SUBJECT})\b)`);
/** `Dogs ✅ RESOLVED — Are dogs allowed?` has the question after its mark. */
const TITLE_FOLLOWS = /^ [—–-] \p{Lu}/u;
/** So does `**Answered 2026-03-01 — are dogs allowed?**`, in the emphasis of its mark. */
const QUESTION_FOLLOWS = new RegExp(`^([^—–${QUESTION_MARKS}]{0,24}) [—–-] (?!(?:${OR}|${BUT}) )`);
const WHOLE_REMARK = /\.$|\d/;
const MAX_PREFIX_LENGTH = 200;
/** How much space and markup may stand between a symbol and what it goes with. */
const NEAR = 5;

function toCandidate(line: string, start: number, { value, end }: PhraseMatch<StatusWord>, openers: string): Candidate {
  const before = line.slice(Math.max(0, start - MAX_PREFIX_LENGTH), start - openers.length);
  const after = line.slice(end, end + MAX_PREFIX_LENGTH);
  const written = line.slice(start, end);
  const closer = openers === '' ? -1 : after.search(CLOSER);
  const tail = before.slice(-6);
  return {
    status: value.status,
    kind: value.kind,
    start,
    end,
    separatedBy:
      start === line.search(LETTER)
        ? 'start'
        : (SEPARATOR_KINDS.find(([, ending]) => ending.test(tail))?.[0] ?? 'none'),
    openers,
    isBracketed: BRACKET.test(openers),
    isUpperCase: written.length > 3 && written === written.toUpperCase() && written !== written.toLowerCase(),
    before,
    after,
    inside: closer === -1 ? after : after.slice(0, closer),
    outside: closer === -1 ? '' : after.slice(closer).replace(CLOSERS, ''),
  };
}

/** What stands inside the emphasis of a word that opens the line, without the question that follows it after a dash. */
function ownWords({ kind, inside, isBracketed }: Candidate): string {
  const hasQuestion = kind !== 'loose' && !isBracketed && endsAsking(inside);
  const own = hasQuestion ? QUESTION_FOLLOWS.exec(inside)?.[1] : undefined;
  return own !== undefined && (own === '' || isDateAlone(own.trim())) ? own : inside;
}

/** `[Done] Fees?`, `Resolved: fees` and `Closed 2 March 2026` open with a mark. `Archived: do they count?` and `Backlog: size` name a topic. */
function isMarkAtStart(word: Candidate, written: string, lexicon: Lexicon): boolean {
  const { kind, isBracketed, isUpperCase, after } = word;
  if (!hasWords(after)) return !asks(after);
  if (opensWithDate(after) && !asks(ownWords(word))) return true;
  if (isBracketed) return !LOWER_CASE.test(word.outside) || isUpperCase;
  // `**Deferred to May.**`
  const isRemark = kind !== 'loose' && word.openers !== '' && WHOLE_REMARK.test(word.inside) && !asks(word.inside);
  if (isRemark && lexicon.qualifiers.opens(termOf(word.inside))) return true;
  if (!SET_OFF.test(after) && !(isUpperCase && !LOWER_CASE.test(word.outside || after))) return false;
  if (isUpperCase) return true;
  const isAbout = asksOutright(after) || lexicon.doubts.isIn(termOf(after));
  return !lexicon.statusNouns.has(termOf(written)) && (kind !== 'loose' || !isAbout);
}

/** `Fees (deferred)` and `Fees? **Resolved**` end with a mark. `Do (archived) projects count?` only uses the word. */
function isMarkAfterText(word: Candidate, written: string): boolean {
  const { kind, separatedBy, openers, isBracketed, isUpperCase, inside, outside, after } = word;
  const isLoose = kind === 'loose' && !isUpperCase;
  const isInQuestion = endsAsking(firstSentence(after));
  // `Are they locked or deleted? Locked.` is a reply.
  if (isLoose && word.before.toLowerCase().includes(written.toLowerCase())) return false;
  // In `Fees? Rejected: a flat fee`, it is an option that was.
  if (isLoose && !isBracketed && isDismissal(written) && NAMES_SOMETHING.test(after)) return false;
  if (isBracketed) {
    const isOver = !hasWords(outside) ? !asks(outside) : SET_OFF.test(outside) && !(isLoose && asks(outside));
    return isOver || (separatedBy !== 'none' && !isInQuestion);
  }
  if (isInQuestion) return isUpperCase && kind !== 'loose' && SET_OFF.test(after);
  if (separatedBy === 'none') return !hasWords(outside) && !LOWER_CASE.test(written);
  if (openers !== '' || isUpperCase) return true;
  const isAlone = !LETTER.test(inside) || SET_OFF.test(inside) || opensWithDate(inside);
  return separatedBy === 'colon' ? !isLoose && isAlone : separatedBy !== 'stop' && (isAlone || !isLoose);
}

/** Whether a word is part of a compound, a path or a link: `closed-source`, `done.md`, `[Done](…)`, `[…](archive)`. */
function isInName({ before, openers, after }: Candidate): boolean {
  return NAME_GOES_ON.test(after) || (before.endsWith(']') && openers === '(');
}

/** `(resolved or closed)`, `(Done / Skipped)` and `(closed, archived, deleted)` list choices. */
function isChoice({ kind, inside }: Candidate, lexicon: Lexicon): boolean {
  const isListed = inside.startsWith(' /') || (inside.startsWith(',') && lexicon.statuses.opens(termOf(inside)));
  return OR_FOLLOWS.test(inside) || (kind === 'loose' && isListed);
}

/** The words after a mark that may hold a reservation. What follows one that opens the line is the question's own. */
function noteOn(word: Candidate): string {
  const { separatedBy, openers, inside, outside, isUpperCase, before } = word;
  if (isUpperCase && TITLE_FOLLOWS.test(inside) && endsAsking(inside) && !asks(before)) return '';
  if (separatedBy === 'start') return openers === '' ? '' : ownWords(word);
  return inside === '' && NOTE.test(outside) ? outside : inside;
}

/** Whether a word only describes the next: `Closed tickets vanish`, `**Closed** tickets vanish`, or one before code. */
function describesNext({ kind, isUpperCase, inside, outside }: Candidate, lexicon: Lexicon): boolean {
  if (inside === '') return !isUpperCase && LOWER_CASE.test(outside) && opensPhrase(outside, lexicon);
  if (kind === 'loose' && inside.startsWith(' `')) return true;
  return opensPhrase(inside, lexicon) && !(isUpperCase && kind !== 'loose');
}

/** The status that a word gives where it stands, if it gives any. */
function statusOf(line: string, word: Candidate, lexicon: Lexicon): Status | undefined {
  const { status, kind, separatedBy, openers, isUpperCase } = word;
  const written = line.slice(word.start, word.end);
  if (
    isInName(word) ||
    isChoice(word, lexicon) ||
    (status === 'Open' && kind === 'loose' && openers === '' && !isUpperCase)
  )
    return undefined;
  if (!(separatedBy === 'start' ? isMarkAtStart(word, written, lexicon) : isMarkAfterText(word, written)))
    return undefined;
  if (staysOpen(word, noteOn(word), lexicon)) return 'Open';
  return describesNext(word, lexicon) ? undefined : status;
}

/** The mark with its brackets and separator, if it is a bare word that the text can do without. */
function wholeOf(word: Candidate): Span | undefined {
  const { openers, separatedBy, after, before } = word;
  const closing = (EMPHASIS.test(openers) && CLOSERS_AROUND_COLON.exec(after)) || CLOSERS.exec(after);
  const closers = openers === '' ? '' : closing?.[0].slice(0, openers.length + 1);
  if (closers === undefined || (openers === '' && hasWords(after) && !SET_OFF.test(after))) return undefined;
  // In `**Fees (resolved)**` the last two asterisks are not the mark's.
  const own = closers.endsWith('*') && !openers.includes('*') ? closers.slice(0, -1) : closers;
  const [start, end] = [word.start - openers.length, word.end + own.length];
  const rest = after.slice(own.length);
  const separator = (SEPARATOR_AFTER.exec(rest) as RegExpExecArray)[0];
  if (rest.trimStart().startsWith('(')) return undefined;
  // After a settled question, the words that follow the mark are its answer.
  const bringsAnswer = separatedBy === 'sentence' && word.status === 'Resolved' && hasWords(rest);
  if (separatedBy === 'start' || bringsAnswer) return { start, end: end + separator.length };
  if (hasWords(rest) && !word.isBracketed) return undefined;
  const lead = (SEPARATOR_BEFORE.exec(before.slice(-4)) as RegExpExecArray)[0];
  return { start: start - lead.length, end: end + Number(rest === '.' && separatedBy === 'sentence') };
}

function findWord(line: string, lexicon: Lexicon): Mark | undefined {
  let code: Span[] | undefined;
  for (const { index, 0: before, 1: openers = '' } of matchesOf(WORD_PLACE, line)) {
    const start = index + before.length;
    const match = lexicon.statuses.at(line, start);
    if (match === undefined) continue;
    code ??= codeSpans(line);
    if (spanAt(code, start) !== undefined) continue;
    const word = toCandidate(line, start, match, openers);
    const status = statusOf(line, word, lexicon);
    if (status !== undefined)
      return { status, start, end: word.end, whole: status === word.status ? wholeOf(word) : undefined };
  }
  return undefined;
}

function follows(offset: number, end: number | undefined): boolean {
  return end !== undefined && offset >= end && offset <= end + NEAR;
}

/** A symbol counts at an end of the line, before a mark's word, or where a reply follows the question. */
function findSymbol(line: string, word: Mark | undefined, lexicon: Lexicon): Mark | undefined {
  const asked = once(() => askingEnds(line).at(-1));
  for (const { index: start } of matchesOf(SYMBOLS, line)) {
    const symbol = symbolIn(line.slice(start, start + 3), lexicon);
    // A coloured dot is as often a priority.
    if (symbol?.start !== 0 || (symbol.kind === 'loose' && symbol.status !== word?.status)) continue;
    const end = start + symbol.end;
    const after = line.slice(end, end + MAX_PREFIX_LENGTH);
    const isFirst = start < NEAR && !hasWords(line.slice(0, start)) && !IS_SUBJECT.test(after);
    const isLast = after.length < NEAR && !hasWords(after) && !asks(after);
    const isReply = follows(start, asked()) && !staysOpen(symbol, after, lexicon);
    if (!(isFirst || isLast || isReply || (word !== undefined && follows(word.start, end)))) continue;
    const whole = line[end] === ' ' ? { start, end: end + 1 } : { start: start - Number(line[start - 1] === ' '), end };
    return { status: symbol.status, start, end, whole };
  }
  return undefined;
}

/** The marks in the first line of a text whose look-alikes are folded: a word, then a symbol. `Fees (deferred)`, `✅ Fees`. */
export function findMarks(text: string, lexicon: Lexicon, mayWrap = false): Mark[] {
  const { text: line, place } = firstLine(text, mayWrap);
  const word = findWord(line, lexicon);
  const symbol = NOT_ASCII.test(line) ? findSymbol(line, word, lexicon) : undefined;
  if (word === undefined && symbol === undefined) return [];
  return collect([word, symbol], (mark) => {
    if (mark === undefined) return undefined;
    const { start, end } = place(mark);
    return { status: mark.status, start, end, whole: mark.whole && place(mark.whole) };
  });
}

import { collect, joinLists, mapped } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { FieldName, Status } from '../../format/question.js';
import { isDateAlone } from '../../language/dates.js';
import { BUT, DEFERRED_TO, OR } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import { isAnswerLabel, type Lexicon } from '../../language/lexicon.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { hasReservation, namesOnlyNextStep } from '../../language/reservations.js';
import { readStatus, symbolIn } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { keepsPartOpen, statedOpen } from '../lines/open-lines.js';
import { struckStart } from './struck-start.js';
import type { Claim, Value } from './value.js';

/** A question's values, sorted by what they are. */
export interface Sorted {
  /** Of a repeated label, the first with a value counts. */
  readonly values: Readonly<Partial<Record<FieldName, Value>>>;
  /** The other values that have a label. */
  readonly extras: readonly Value[];
  /** What its Status and its Decision claim. */
  readonly claims: readonly Claim[];
}

const SAYS_SOMETHING = /[\p{L}\p{N}\p{So}]/u;
const DIGIT = /\d/;
const STRUCK = /^~~[^~]+~~$/;
/** Choices of which none is ticked. */
const OPEN_BOX = /^(?:[-*+] )?\[ \]/;
/** `Resolution: 1080p or 4K` */
const TWO_CHOICES = new RegExp(String.raw`^\S{1,40} (?:${OR}) \S{1,40}$`);
const DEFERS_IT = new RegExp(`^ (?:${DEFERRED_TO}) `);
const TICK = /\[x\]/i;
const MAX_PREFIX_LENGTH = 40;

export function isEmpty({ name, text }: Value, lexicon: Lexicon): boolean {
  return text === '' || text === '&nbsp;' || (name === 'answer' && isPlaceholder(text, lexicon));
}

/** `Resolved: 2026-03-04` says when, and not how. */
function isDayOfSettling({ label, text, meaning }: Value, { statuses }: Lexicon): boolean {
  return meaning?.decides === true && isDateAlone(text.split('\n', 1)[0] as string) && statuses.opens(termOf(label));
}

/**
 * `Data: the 2019 export` has the Portuguese label for a date, but `Data: all of it` surely holds none.
 * Nor is `Stats: 40%` a misspelt Status.
 */
function isMislabelled(value: Value, lexicon: Lexicon): boolean {
  const { name, text, meaning } = value;
  if (name === 'answer') return isDayOfSettling(value, lexicon);
  if (name === 'status') return meaning?.isMisspelt === true && readStatus(text, lexicon) === null;
  return name === 'date' && meaning?.kind === 'synonym' && !DIGIT.test(text) && !isPlaceholder(text, lexicon);
}

function claimOf(source: Claim['source'], status: Status | null, { start, end }: Span): Claim {
  return { source, status, start, end, markup: [] };
}

function statusClaim(value: Value, lexicon: Lexicon): Claim | undefined {
  const status = readStatus(value.text, lexicon);
  return status !== null || SAYS_SOMETHING.test(value.text) ? claimOf('field', status, value) : undefined;
}

/** What a Decision settles. `Defer to the next phase` defers the question, while `Defer the export` was decided. */
function statusOfDecision({ text: written, label }: Value, lexicon: Lexicon): Status | undefined {
  const text = written.slice(struckStart(written));
  const term = termOf(text.slice(0, MAX_PREFIX_LENGTH));
  const word = lexicon.statuses.from(term);
  if (
    word?.value.status === 'Deferred' &&
    (word.value.kind !== 'loose' || word.end === term.length || DEFERS_IT.test(term.slice(word.end)))
  )
    return 'Deferred';
  if (!hasWords(text)) return symbolIn(text, lexicon)?.status === 'Resolved' ? 'Resolved' : undefined;
  // `Decision: None` says that none was made, where `Answer: None` answers `Which fees?`
  const isNone = lexicon.empties.exact(term) === true && !isAnswerLabel(label);
  const saysNothing = isPlaceholder(text, lexicon) || isNone;
  // `Open but harmless`, where `Open shelves` is a decision.
  const isStillOpen =
    word?.value.status === 'Open' && word.value.kind !== 'loose' && term.startsWith(` ${BUT} `, word.end);
  const isUnmade =
    isStillOpen || STRUCK.test(text) || TWO_CHOICES.test(text) || (OPEN_BOX.test(text) && !TICK.test(text));
  return saysNothing || isUnmade || namesOnlyNextStep(text, lexicon) || hasReservation(text, lexicon)
    ? undefined
    : 'Resolved';
}

function decisionClaim(answer: Value, lexicon: Lexicon): Claim | undefined {
  const status = answer.meaning?.decides ? statusOfDecision(answer, lexicon) : undefined;
  if (status === undefined) return undefined;
  const place = lexicon.statuses.opens(termOf(answer.label)) ? answer.place : undefined;
  // In a column called Resolved, `No` says that it is not. Inside a line, `**Resolved:** no` is a mark and the answer.
  if (place === 'cell' && lexicon.verdicts.exact(termOf(answer.text)) === false) return undefined;
  return claimOf(place === 'inline' ? 'mark' : 'decision', status, answer.whole);
}

/** What the extra fields claim. `**Deferred:** until the pilot is over` is also a mark, and so is a day of settling. */
function claimsOfExtras(extras: readonly Value[], hasStatus: boolean, lexicon: Lexicon): readonly Claim[] {
  const deferrals = collect(extras, ({ field, label }) => {
    const word = field && lexicon.statuses.exact(termOf(label));
    return field && word?.status === 'Deferred' && word.kind !== 'loose'
      ? claimOf('mark', 'Deferred', field.label)
      : undefined;
  });
  const days = hasStatus ? [] : extras.filter((extra) => isDayOfSettling(extra, lexicon));
  return joinLists(
    deferrals,
    mapped(days, ({ whole }) => claimOf('mark', 'Resolved', whole)),
  );
}

export function sortValues(all: readonly Value[], lexicon: Lexicon): Sorted {
  const values: Partial<Record<FieldName, Value>> = {};
  let named = 0;
  for (const value of all) {
    if (value.name === undefined || isMislabelled(value, lexicon)) continue;
    const held = values[value.name];
    if (held === undefined) named++;
    if (held === undefined || (isEmpty(held, lexicon) && !isEmpty(value, lexicon))) values[value.name] = value;
  }
  const isExtra = (value: Value): boolean =>
    value.name === undefined || (values[value.name] !== value && value.text !== '' && value.label !== '');
  const extras = named === all.length ? [] : all.filter(isExtra);
  const stated = values.status && statusClaim(values.status, lexicon);
  const decided = values.answer && decisionClaim(values.answer, lexicon);
  const claims = stated ? [stated] : [];
  if (extras.length > 0)
    for (const claim of claimsOfExtras(extras, values.status !== undefined, lexicon)) claims.push(claim);
  if (decided) claims.push(decided);
  return { values, extras, claims };
}

/** The claims of a question's values, without a Decision that its lines take back. */
export function withOpenLines(context: Context, claims: readonly Claim[], lines: Span): readonly Claim[] {
  const isInferred = ({ source }: Claim): boolean => source === 'decision';
  const isOpen = claims.some(isInferred) && (keepsPartOpen(context, lines) || statedOpen(context, lines) !== undefined);
  return isOpen ? claims.filter((claim) => !isInferred(claim)) : claims;
}

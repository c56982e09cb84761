import { Excerpt } from '../../../markdown/excerpt.js';
import { trimSpan } from '../../../markdown/page.js';
import { toLf } from '../../../text/lines.js';
import { readDate } from '../../language/dates.js';
import { countWords, termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { statedWord } from '../../language/statuses.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import { withoutSharedBold } from '../fields/shared-bold.js';
import { bareValue, type Value } from '../fields/value.js';
import { cellText } from '../forms/cells.js';
import type { Context } from '../lines/context.js';

/** What follows the word of a status: in brackets, or after a colon, a dash or an arrow. */
const REMARK =
  /^[*_~]{0,4} ?(?:[✅✓✔] )?(?:[(（]([^\n]+)[)）][*_.]{0,3}$|(?:[(（][^()（）]{0,60}[)）]|[\d./-]{6,10})?[*_]{0,2} ?(?:[:—–→]|- |-> |\.(?=[*_]{1,2} ))[*_]{0,2} ?(.+)$)/ds;
/** `Maria`, `Maria Lopez`, `@maria` or `M. Lopez`. */
const NAME = /^(?:@[\w-]{1,40}|\p{Lu}(?:[\p{Ll}'-]{1,30}|\.)(?: \p{Lu}(?:[\p{Ll}'-]{1,30}|\.)){0,2})$/u;
/** `ADR-008`, `#123`, `v1.2`, `PR 12`, `Phase 2` or a link. */
const REFERENCE = /^(?:\[[^\]]+\]\([^)]+\)|(?:\p{Lu}\p{L}{0,10}[ -]?|v|§ ?)?#?\d[\w.:-]{0,20})$/u;
const NUMBER = /^\d{1,4}$/;
const BETWEEN_NOTES = /[,;/] ?/;
const FULL_STOP = /\.$/;
const MAX_NOTE_WORDS = 5;

/** Whether some words only say when or where a question was settled, or by which team: `by Maria`, `ADR-8`, `Legal`. */
export function isNote(text: string, { pointers, people, qualifiers, groupWords }: Lexicon): boolean {
  const { kind } = readDate(text);
  if (kind === 'date' || kind === 'ambiguous' || (REFERENCE.test(text) && !NUMBER.test(text))) return true;
  const term = termOf(text);
  const isQualifier = qualifiers.opens(term) && !groupWords.opens(term) && countWords(term) <= MAX_NOTE_WORDS;
  return isQualifier || pointers.from(term) !== undefined || people.has(term);
}

/** Whether a remark is made of notes and names. A name alone is an answer unless it is in brackets: `Resolved: Redis`. */
function isOnlyNotes(remark: string, isBracketed: boolean, question: string, lexicon: Lexicon): boolean {
  const asked = question.toLowerCase();
  // `(Redis)` answers `Redis or Postgres?`, where `(Maria)` is who settled it.
  const isName = (text: string): boolean =>
    NAME.test(text) && !lexicon.verdicts.has(termOf(text)) && !asked.includes(text.toLowerCase());
  const text = remark.replace(FULL_STOP, '');
  if (isNote(text, lexicon)) return true;
  const parts = text.split(BETWEEN_NOTES);
  return (isBracketed || parts.length > 1) && parts.every((part) => isNote(part, lexicon) || isName(part));
}

/** The answer in a status such as `Resolved (JSON lines)`. A date, a name or a reference there is none. */
export function answerInStatus({ page, lexicon }: Context, status: Value, question: string): Value | undefined {
  const word = statedWord(page.text.slice(status.start, status.end), lexicon);
  if (word === undefined) return undefined;
  const whole = { start: status.start + word.end, end: status.end };
  const [, bracketed, introduced] = REMARK.exec(page.text.slice(whole.start, whole.end))?.indices ?? [];
  const offsets = bracketed ?? introduced;
  if (offsets === undefined) return undefined;
  const span = trimSpan(page, whole.start + offsets[0], whole.start + offsets[1]);
  const excerpt = (start: number, end: number): Excerpt => Excerpt.of(page.source.slice(start, end), start);
  const [, words] = withoutSharedBold(excerpt(status.start, span.start), excerpt(span.start, span.end));
  const text = status.place === 'field' ? toLf(words.text) : cellText(words.text);
  const saysNothing = isPlaceholder(text, lexicon) || isOnlyNotes(text, bracketed !== undefined, question, lexicon);
  if (saysNothing) return undefined;
  return { ...bareValue('answer', text, words.span, whole, words.parts), inferredBy: ANSWER_RULES.status };
}

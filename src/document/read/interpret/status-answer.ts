import { sliceOf, trimSpan } from '../../../markdown/page.js';
import { readDate } from '../../language/dates.js';
import { countWords, termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { statedWord } from '../../language/statuses.js';
import { bareValue, type Value } from '../fields/value.js';
import { cellText } from '../forms/cells.js';
import type { Context } from '../lines/context.js';

/** What follows the word of a status: in brackets, or after a colon, a dash or an arrow. */
const REMARK =
  /^[*_~]{0,4} ?(?:[(（]([^\n]+)[)）][*_.]{0,3}$|(?:[(（][^()（）]{0,60}[)）]|[\d./-]{6,10})?[*_]{0,2} ?(?:[:—–→]|- |-> )[*_]{0,2} ?(.+)$)/ds;
/** `Maria`, `Maria Lopez`, `@maria` or `M. Lopez`. */
const NAME = /^(?:@[\w-]{1,40}|\p{Lu}(?:[\p{Ll}'-]{1,30}|\.)(?: \p{Lu}(?:[\p{Ll}'-]{1,30}|\.)){0,2})$/u;
/** `ADR-008`, `#123`, `v1.2`, `PR 12`, `Phase 2` or a link. */
const REFERENCE = /^(?:\[[^\]]+\]\([^)]+\)|(?:\p{Lu}\p{L}{0,10}[ -]?|v|§ ?)?#?\d[\w.:-]{0,20})$/u;
const BETWEEN_NOTES = /[,;/] ?/;

/** Whether some words only say when, by whom or where a question was settled. */
function isNote(text: string, isBracketed: boolean, question: string, lexicon: Lexicon): boolean {
  const term = termOf(text);
  const date = readDate(text);
  if (date.kind === 'date' || date.kind === 'ambiguous' || (REFERENCE.test(text) && !/^\d{1,4}$/.test(text)))
    return true;
  if (
    lexicon.pointers.from(term) ||
    lexicon.people.has(term) ||
    (lexicon.qualifiers.from(term)?.end !== undefined &&
      lexicon.groupWords.from(term) === undefined &&
      countWords(term) <= 5)
  )
    return true;
  // `(Redis)` answers `Redis or Postgres?`, where `(Maria)` is who settled it.
  return (
    isBracketed &&
    NAME.test(text) &&
    !lexicon.verdicts.has(term) &&
    !question.toLowerCase().includes(text.toLowerCase())
  );
}

/** The answer in a status such as `Resolved (JSON lines)`. A date, a name or a reference there is none. */
export function answerInStatus({ page, lexicon }: Context, status: Value, question: string): Value | undefined {
  const written = page.text.slice(status.start, status.end);
  const word = statedWord(written, lexicon);
  const remark = word && REMARK.exec(written.slice(word.end));
  const [from, to] = remark?.indices?.[1] ?? remark?.indices?.[2] ?? [];
  if (word === undefined || from === undefined || to === undefined) return undefined;
  const span = trimSpan(page, status.start + word.end + from, status.start + word.end + to);
  const text = status.place === 'field' ? sliceOf(page, span) : cellText(sliceOf(page, span));
  const isBracketed = remark?.[1] !== undefined;
  const parts = [text.trim(), ...text.split(BETWEEN_NOTES)].map((part) => part.replace(/\.$/, ''));
  const isOnlyNotes =
    isNote(parts[0] as string, isBracketed, question, lexicon) ||
    (parts.slice(1).every((part) => isNote(part, true, question, lexicon)) && parts.length > 2);
  return isOnlyNotes || isPlaceholder(text, lexicon)
    ? undefined
    : bareValue('answer', text, span, { start: status.start + word.end, end: status.end });
}

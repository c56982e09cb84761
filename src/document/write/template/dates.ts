import type { Page } from '../../../markdown/page.js';
import { inCaseOf } from '../../language/choose-language.js';
import { ENGLISH } from '../../language/english.js';
import { PLACE_WORDS } from '../../language/english-grammar.js';
import { entriesOf } from '../../language/language.js';

const DATE = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|(?:\d{1,2} )?\p{Lu}\p{Ll}{2,8}\.? (?:\d{1,2}, )?\d{4}`;
/** ` (2026-03-04)`, ` — March 2026` or ` on 2026-03-04`, straight after a status word. */
const DATE_AFTER = new RegExp(`^([*_]{0,2})( ?[(（]|:? | [—–-] |, | (?:${PLACE_WORDS}) )(?:${DATE})`, 'u');
const NOTE_ON_LABEL = new RegExp(String.raw` ?\([^()]*\)|(?: [—–-]|,| (?:${PLACE_WORDS}))? (?:${DATE})`, 'u');
const MAX_NOTE = 100;

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const DATE_IN_WORDS = /(\d{1,2} )?(\p{Lu}\p{Ll}{2,8})\.? (\d{1,2}, )?\d{4}/u;
const MONTHS = entriesOf(ENGLISH.months);

/** `2026-03-04` as a template writes its own date: `4 Mar 2026`, `March 4, 2026` or `March 2026`. */
function inFormatOf(model: string, date: string): string {
  const [, year, month, day] = ISO_DATE.exec(date) ?? [];
  const [, dayFirst, theirs = '', dayLast] = DATE_IN_WORDS.exec(model) ?? [];
  const [name, full] = [MONTHS[Number(month) - 1], MONTHS.find((each) => each.startsWith(theirs.toLowerCase()))];
  if (name === undefined || full === undefined || theirs === '') return date;
  const written = inCaseOf(theirs, theirs.length < full.length ? name.slice(0, 3) : name);
  if (dayFirst) return `${Number(day)} ${written} ${year}`;
  return dayLast ? `${written} ${Number(day)}, ${year}` : `${written} ${year}`;
}

/** A date as it follows the status word that ends at `offset` in a template, and whether it is outside the word's emphasis. */
export function dateLike(
  { text }: Page,
  offset: number,
  date: string,
): { text: string; isOutside: boolean } | undefined {
  const [found, emphasis, lead = ''] = DATE_AFTER.exec(text.slice(offset, offset + MAX_NOTE)) ?? [];
  if (found === undefined) return undefined;
  const closer = lead.endsWith('(') ? ')' : lead.endsWith('（') ? '）' : '';
  return { text: `${lead}${inFormatOf(found, date)}${closer}`, isOutside: emphasis !== '' };
}

/** A label such as `Resolution (2026-03-04)` for another question: with its own date, or else without the note. */
export function withOwnDate(label: string, date: string | undefined): string {
  return label.replace(NOTE_ON_LABEL, (note) => {
    const old = new RegExp(DATE, 'u').exec(note);
    if (old === null || date === undefined) return '';
    const own = inFormatOf(old[0], date);
    return note.includes('(') ? `${note.slice(0, note.indexOf('('))}(${own})` : note.slice(0, old.index) + own;
  });
}

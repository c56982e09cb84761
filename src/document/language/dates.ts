import { foldLookAlikes } from '../../markdown/page.js';
import { termOf } from './keys.js';
import { entriesOf } from './language.js';
import { LANGUAGES } from './languages.js';

/** A canonical date that every month has. */
const COMMON = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/;
const MARKUP = /^[*_`]{0,2}/;
const FIRST_WORD = /^([\p{L}-]{3,13})\.?,? /u;
const YEAR_FIRST = /^(\d{4})(?:[-–/ ]|[.年년] ?)(\d{1,2})(?:[-–/ ]|[.月월] ?)(\d{1,2})(?!\d)[日일]?/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4})(?!\d)/;
/** Ignoring case over all of `\p{L}` would take a millisecond to compile. */
const MONTH = '([a-zà-öø-ÿа-я]{3,10})';
const DAY_MONTH = new RegExp(
  String.raw`^(\d{1,2})(?:st|nd|rd|th|er|[.º])?[ -](?:of |de )?${MONTH}\.?,?[ -](?:de )?(\d{4})(?!\d)`,
  'i',
);
const MONTH_DAY = new RegExp(String.raw`^${MONTH}\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})(?!\d)`, 'i');
const ONLY_MARKUP = /^[*_`.]*$/;
const AFTER_DATE = /^(?:[ T]\d\d:\d\d\S{0,12}(?: [A-Z]{2,4})?)?(?: \([^()]{1,24}\)| by \S+(?: \S+)?)?[*_. ]*$/;
const DIGIT = /\d/;
const LETTER = /\p{L}/u;
const WORD_START = /(?<![\p{L}\d./-])[\p{L}\d]|(?<=[^\0-\xff])\d/gu;
const MAX_PREFIX_LENGTH = 80;

const MONTHS = LANGUAGES.flatMap(({ months }) =>
  entriesOf(months).map((name, index) => [termOf(name), index + 1] as const),
);
const WEEKDAYS = LANGUAGES.flatMap(({ weekdays }) => entriesOf(weekdays).map(termOf));

export type DateReading =
  /** `remark` is the text that follows the date, such as a time or a note. */
  | { readonly kind: 'date'; readonly date: string; readonly remark: string }
  | { readonly kind: 'ambiguous'; readonly choices: readonly [string, string] }
  | { readonly kind: 'impossible' | 'unknown' };

function toIso(year: string | undefined, month: string | number | undefined, day: string | undefined): string[] {
  const [y, m, d] = [Number(year), Number(month), Number(day)];
  const leap = y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m - 1] ?? 0;
  return d >= 1 && d <= days ? [`${year}-${String(m).padStart(2, '0')}-${String(d).padStart(2, '0')}`] : [];
}

/** The months that a name or its start can mean: `jui` is June or July. */
function monthsOf(name: string | undefined = ''): number[] {
  const term = termOf(name);
  return MONTHS.filter(([month]) => month.startsWith(term)).map(([, number]) => number);
}

const FORMS: readonly (readonly [RegExp, (parts: string[]) => string[]])[] = [
  [YEAR_FIRST, ([year, month, day]) => toIso(year, month, day)],
  [COMPACT, ([year, month, day]) => toIso(year, month, day)],
  [YEAR_LAST, ([a, b, year]) => [...toIso(year, b, a), ...toIso(year, a, b)]],
  [DAY_MONTH, ([day, name, year]) => monthsOf(name).flatMap((month) => toIso(year, month, day))],
  [MONTH_DAY, ([name, day, year]) => monthsOf(name).flatMap((month) => toIso(year, month, day))],
];

function readFrom(text: string): DateReading {
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(text);
    if (match === null) continue;
    const [date, other] = new Set(read(match.slice(1)));
    if (date === undefined) return { kind: 'impossible' };
    if (other !== undefined) return { kind: 'ambiguous', choices: [date, other] };
    const rest = text.slice(match[0].length);
    return { kind: 'date', date, remark: ONLY_MARKUP.test(rest) ? '' : rest };
  }
  return { kind: 'unknown' };
}

/** Reads the date that a text opens with, perhaps after the day of the week. */
export function readDate(written: string): DateReading {
  if (COMMON.test(written)) return { kind: 'date', date: written, remark: '' };
  const text = foldLookAlikes(written).replace(MARKUP, '');
  const reading = readFrom(text);
  const [lead, word] = (reading.kind === 'unknown' && FIRST_WORD.exec(text)) || [];
  const isWeekday = word !== undefined && WEEKDAYS.some((day) => day.startsWith(termOf(word)));
  return isWeekday ? readFrom(text.slice(lead?.length)) : reading;
}

/** The first date in a short text, such as `Session 2026-03-02` or `by 1 May 2026`, unless it is ambiguous. */
export function findDate(text: string): string | null {
  for (const { index } of text.slice(0, MAX_PREFIX_LENGTH).matchAll(WORD_START)) {
    const reading = readDate(text.slice(index, index + MAX_PREFIX_LENGTH));
    if (reading.kind === 'date') return reading.date;
    if (reading.kind === 'ambiguous') break;
  }
  return null;
}

/** Whether the words after a status word open with a day: ` 2 March 2026: no fees`. */
export function opensWithDate(text: string): boolean {
  return (
    text.startsWith(' ') && DIGIT.test(text.slice(0, 12)) && readDate(text.slice(1, MAX_PREFIX_LENGTH)).kind === 'date'
  );
}

/** Whether a text is a date, with at most a time or a short note in brackets after it. */
export function isDateAlone(text: string): boolean {
  const reading = text.length <= MAX_PREFIX_LENGTH && DIGIT.test(text) ? readDate(text) : undefined;
  return reading?.kind === 'ambiguous'
    ? !LETTER.test(text)
    : reading?.kind === 'date' && AFTER_DATE.test(reading.remark);
}

export function isIsoDate(text: string): boolean {
  const reading = readDate(text);
  return reading.kind === 'date' && reading.date === text;
}

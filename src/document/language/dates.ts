const MONTHS = 'january february march april may june july august september october november december'.split(' ');
/** A canonical date that every month has. */
const COMMON = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/;
const LEAD = /^[*_`]{0,2}(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?/i;
const YEAR_FIRST = /^(\d{4})(?:[-–/. ]|年 ?)(\d{1,2})(?:[-–/. ]|月 ?)(\d{1,2})(?!\d)日?/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /^(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4})(?!\d)/;
const DAY_MONTH = /^(\d{1,2})(?:st|nd|rd|th|\.)?[ -](?:of )?([a-z]{3,9})\.?,?[ -](\d{4})(?!\d)/i;
const MONTH_DAY = /^([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})(?!\d)/i;
const ONLY_MARKUP = /^[*_`.]*$/;

export type DateReading =
  /** `remark` is the text that follows the date, such as a time or a note. */
  | { readonly kind: 'date'; readonly date: string; readonly remark: string }
  | { readonly kind: 'ambiguous'; readonly choices: readonly [string, string] }
  | { readonly kind: 'impossible' | 'unknown' };

function toIso(
  year: string | undefined,
  month: string | number | undefined,
  day: string | undefined,
): string | undefined {
  const [y, m, d] = [Number(year), Number(month), Number(day)];
  const leap = y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m - 1] ?? 0;
  return d >= 1 && d <= days ? `${year}-${String(m).padStart(2, '0')}-${String(d).padStart(2, '0')}` : undefined;
}

function monthOf(name: string | undefined = ''): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

const FORMS: readonly (readonly [RegExp, (parts: string[]) => (string | undefined)[]])[] = [
  [YEAR_FIRST, ([year, month, day]) => [toIso(year, month, day)]],
  [COMPACT, ([year, month, day]) => [toIso(year, month, day)]],
  [YEAR_LAST, ([a, b, year]) => [toIso(year, b, a), toIso(year, a, b)]],
  [DAY_MONTH, ([day, month, year]) => [toIso(year, monthOf(month), day)]],
  [MONTH_DAY, ([month, day, year]) => [toIso(year, monthOf(month), day)]],
];

export function readDate(written: string): DateReading {
  if (COMMON.test(written)) return { kind: 'date', date: written, remark: '' };
  const text = written.replace(LEAD, '');
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(text);
    if (match === null) continue;
    const [date, other] = read(match.slice(1)).filter((choice) => choice !== undefined);
    if (date === undefined) return { kind: 'impossible' };
    if (other !== undefined && other !== date) return { kind: 'ambiguous', choices: [date, other] };
    const rest = text.slice(match[0].length);
    return { kind: 'date', date, remark: ONLY_MARKUP.test(rest) ? '' : rest };
  }
  return { kind: 'unknown' };
}

export function isIsoDate(text: string): boolean {
  const reading = readDate(text);
  return reading.kind === 'date' && reading.date === text;
}

// Not \d+, for which V8 keeps a stack entry for each digit once a process has compiled many patterns.
const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])[Tt ](?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d\d*)?(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const BELOW_MILLISECOND = /\.\d{3}(\d\d*)/;
const SECONDS_AT = 17;

export const TIME_EXPECTED = 'an RFC 3339 time such as 2026-01-23T10:00:00Z';

/** The two-digit number at an offset. */
function numberAt(time: string, offset: number): number {
  return (time.charCodeAt(offset) - 48) * 10 + time.charCodeAt(offset + 1) - 48;
}

export function isTime(value: unknown): value is string {
  if (typeof value !== 'string' || !RFC_3339.test(value)) return false;
  const day = numberAt(value, 8);
  if (day <= 28) return true;
  // The calendar repeats every 400 years, and Date.UTC would take a year below 100 for one of the 1900s.
  const year = 400 + numberAt(value, 0) * 100 + numberAt(value, 2);
  return Date.UTC(year, numberAt(value, 5) - 1, day) < Date.UTC(year, numberAt(value, 5), 1);
}

/** Milliseconds since 1970. A leap second counts as the last millisecond before it. */
export function instantOf(time: string): number {
  if (time[SECONDS_AT] === '6') {
    const zone = time.toUpperCase().endsWith('Z') ? 'Z' : time.slice(-6);
    return instantOf(`${time.slice(0, SECONDS_AT)}59.999${zone}`);
  }
  return Date.parse(time[10] === 'T' && !time.endsWith('z') ? time : time.toUpperCase().replace(' ', 'T'));
}

function remainderOf(time: string): number {
  return Number(`0.${BELOW_MILLISECOND.exec(time)?.[1] ?? 0}`);
}

/** Orders two times as instants, whatever their offsets and however many decimals they have. */
export function compareTimes(a: string, b: string): number {
  return a === b ? 0 : instantOf(a) - instantOf(b) || remainderOf(a) - remainderOf(b);
}

export function latest(a: string, b: string): string {
  return compareTimes(a, b) < 0 ? b : a;
}

/** The time for a change to a record. If the clock is behind the record, just after it, so that the change wins. */
export function stampAfter(previous: string | undefined, now: string): string {
  return previous === undefined || compareTimes(now, previous) === 0 ? now : stampStrictlyAfter(previous, now);
}

/** The same, for a change that must be told from the last one by its time alone. */
export function stampStrictlyAfter(previous: string, now: string): string {
  if (compareTimes(now, previous) > 0) return now;
  const next = new Date(instantOf(previous) + 1).toISOString();
  return isTime(next) ? next : previous;
}

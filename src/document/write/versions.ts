import { readDate } from '../language/dates.js';
import { VERSION_WORDS } from '../language/english-grammar.js';

/** What an entry of the revision history says about its place in time. */
export interface Stamp {
  readonly date: string;
  /** Such as `v1.2`, or `''`. */
  readonly version: string;
}

const VERSION = new RegExp(
  String.raw`^[*_[]{0,2}(?:(?:${VERSION_WORDS}) )?(v?\d{1,6}(?:\.\d{1,6}){0,3})(?![\d/]|[.-]\d)`,
  'i',
);
const DATE = /\d{4}[-/]\d\d?[-/]\d\d?/;
const NUMBER = /\d+/g;
const LAST_NUMBER = /\d{1,6}$/;

export function stampOf(version: string, date: string): Stamp {
  const reading = readDate(DATE.exec(date)?.[0] ?? date);
  const isDate = readDate(version).kind === 'date';
  return {
    date: reading.kind === 'date' ? reading.date : '',
    version: isDate ? '' : (VERSION.exec(version)?.[1] ?? ''),
  };
}

function compareVersions(a: string, b: string): number {
  const [x = [], y = []] = [a, b].map((version) => version.match(NUMBER)?.map(Number) ?? []);
  const at = [0, 1, 2, 3].find((index) => (x[index] ?? 0) !== (y[index] ?? 0)) ?? 0;
  return (x[at] ?? 0) - (y[at] ?? 0);
}

function versionsOf(stamps: readonly Stamp[]): string[] {
  return stamps.map(({ version }) => version).filter(Boolean);
}

/** Dates decide, then versions. A history that shows no order grows downwards. */
export function isNewestFirst(stamps: readonly Stamp[]): boolean {
  const dates = stamps.map(({ date }) => date).filter(Boolean);
  const [first = '', last = ''] = [dates[0], dates.at(-1)];
  if (first !== last) return first > last;
  const versions = versionsOf(stamps);
  return compareVersions(versions[0] ?? '', versions.at(-1) ?? '') > 0;
}

export function highestVersion(stamps: readonly Stamp[]): string | undefined {
  return versionsOf(stamps).sort(compareVersions).at(-1);
}

export function nextVersion(stamps: readonly Stamp[]): string | undefined {
  return highestVersion(stamps)?.replace(LAST_NUMBER, (last) => String(Number(last) + 1));
}

import { splitNumber } from './section-numbers.js';

const BOX = /^\s*(?:[-*+] )?\[([^\]])\]\s*$/u;
const HEADING_MARKS = /^\s*#{1,6} +/;

/** The characters that an entry such as `[-]` names as a checkbox's. A letter counts in both cases. None for a word. */
export function boxMarksOf(entry: string): string[] {
  const mark = BOX.exec(entry)?.[1];
  return mark === undefined ? [] : [...new Set([mark, mark.toLowerCase(), mark.toUpperCase()])];
}

/** Titles are compared without their numbers, so the entry `7. Loose ends` stands for `Loose ends`. */
export function titleOfEntry(entry: string): string {
  return splitNumber(entry.replace(HEADING_MARKS, '')).title;
}

import type { Check } from './checks.js';
import { andThen, aString, refined } from './checks.js';
import { toLf } from './lines.js';

const LINE_BREAK = /[\r\n\v\f\u0085\u2028\u2029]/;
const SPACE = /[\s\u200B]/;
const LABEL = /^[^*:：\s][^*]{0,78}(?<![:：\\])$/;

/** Trims all that the reader takes for white space. */
export function tidy(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text[start] as string)) start++;
  while (end > start && SPACE.test(text[end - 1] as string)) end--;
  return toLf(text.slice(start, end));
}

function filled(text: Check<string>): Check<string> {
  return refined(text, 'text that is not blank', (value) => value !== '');
}

export const prose = andThen(aString, tidy);
const unbroken = refined(aString, 'one line, with no line break', (text) => !LINE_BREAK.test(text));
export const someProse = filled(prose);
export const line = filled(andThen(unbroken, tidy));
export const label = refined(line, 'at most 79 characters, with no * and no closing colon', (text) => LABEL.test(text));

import { LETTERED_PARTS, NUMBERED_PARTS } from './english-grammar.js';

const NUMBER = new RegExp(
  String.raw`^(?:(?:${NUMBERED_PARTS}) |§ ?)?(\d{1,4}(?:\.\d{1,4}){0,6})(?:\\?[.):、．](?!\d) *| +[-–—] +|$|(?<!^\d{4}) +)`,
  'i',
);
const LETTER_NUMBER = new RegExp(
  String.raw`^(?:(?:${LETTERED_PARTS}) ([A-Z])\b[.:]?|([A-Z](?:\.\d{1,4}){1,6})\.?(?= )|([A-Z]|[IVX]{2,5})\.(?= )|([一二三四五六七八九十]{1,3})、) *(?:[-–—] +)?`,
);

/** Splits `8.2 Limits`, `Appendix A: Terms` or `七、问题` into number and title. A year is no number. */
export function splitNumber(text: string): { number: string | null; title: string } {
  const match = NUMBER.exec(text) ?? LETTER_NUMBER.exec(text);
  if (match === null) return { number: null, title: text };
  return { number: (match[1] ?? match[2] ?? match[3] ?? match[4]) as string, title: text.slice(match[0].length) };
}

import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';

const BETWEEN_WORDS = /\s+/;
const SPACE = /\s+/y;
const WORD_CHARACTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;
const MAX_PLACES = 2;

function cutsWord(text: string, at: number): boolean {
  return WORD_CHARACTER.test(text[at - 1] ?? '') && WORD_CHARACTER.test(text[at] ?? '');
}

/** The first two places in a span that have some words, however they are wrapped. `PDF` is not in `PDFs`. */
export function findWords(source: string, within: Span, words: string, counts: (at: number) => boolean): Span[] {
  const text = source.slice(0, within.end);
  const [first = '', ...rest] = words.split(BETWEEN_WORDS);
  const places: Span[] = [];
  for (let start = text.indexOf(first, within.start); start !== -1; start = text.indexOf(first, start + 1)) {
    let end = start + first.length;
    const isWhole = rest.every((word) => {
      const gap = matchAt(SPACE, text, end)?.[0].length ?? 0;
      end += gap + word.length;
      return gap > 0 && text.startsWith(word, end - word.length);
    });
    if (isWhole && !cutsWord(text, start) && !cutsWord(text, end) && counts(start)) places.push({ start, end });
    if (places.length === MAX_PLACES) break;
  }
  return places;
}

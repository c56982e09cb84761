import { plainWords } from '../../markdown/inline.js';
import { splitNumber } from '../../markdown/outline.js';
import { keyOf } from '../wording.js';
import type { Context } from './context.js';
import type { Lexicon } from './lexicon.js';

const MAX_TITLE_LENGTH = 200;
const PART_SEPARATOR = /[—–:(/,|&]| - | and /;
const DECORATION = /^[^\p{L}\p{N}§]{1,12}/u;
const ATTRIBUTES = / ?\{#[^{}]*\}$/;
/** How many words may stand before a section's phrase, and between two of its words. */
const MAX_BEFORE = 3;
const MAX_BETWEEN = 2;

/** A heading's text without markup that holds words, and without its number. */
export function titleOf(context: Context, raw: string): { number: string | null; title: string } {
  const words = plainWords(raw, context.maxInlineLength).replace(DECORATION, '');
  return splitNumber(words.endsWith('}') ? words.replace(ATTRIBUTES, '') : words);
}

function holdsPhrase(words: readonly string[], phrase: readonly string[]): boolean {
  const start = words.indexOf(phrase[0] as string);
  if (start === -1 || start > MAX_BEFORE) return false;
  let at = start;
  for (const word of phrase.slice(1)) {
    const next = words.indexOf(word, at + 1);
    if (next === -1 || next - at - 1 > MAX_BETWEEN) return false;
    at = next;
  }
  return start === 0 || words.length - at <= 2;
}

/** Whether a title names a questions section. The title of a whole file need only end in such a word. */
export function isSectionTitle(title: string, key: string, lexicon: Lexicon, ofFile: boolean): boolean {
  if (lexicon.exactSections.has(key)) return true;
  const words = key.split(' ');
  if (title.length > MAX_TITLE_LENGTH || title.endsWith('?')) return false;
  const endsFile = ofFile && lexicon.exactSections.has(words.at(-1) as string);
  if (!endsFile && !lexicon.sections.some((phrase) => words.includes(phrase.at(-1) as string))) return false;
  if (lexicon.asides.has(key)) return false;
  const parts = [words, ...title.split(PART_SEPARATOR).map((part) => keyOf(part).split(' '))];
  return endsFile || parts.some((part) => lexicon.sections.some((phrase) => holdsPhrase(part, phrase)));
}

import { plainWords } from '../../../markdown/inline.js';
import { splitNumber } from '../../../markdown/outline.js';
import { keyOf } from '../../../text/wording.js';
import type { Lexicon } from '../../language/lexicon.js';
import type { Context } from '../lines/context.js';

const MAX_TITLE_LENGTH = 200;
const PART_SEPARATOR = /[—–:(/,|&]| - | and /;
const PLAIN_START = /^[A-Za-z\d]/;
const DECORATION = /^[^\p{L}\p{N}§]{1,12}/u;
const ATTRIBUTES = / ?\{#[^{}]*\}$/;
const FILE_ENDING = / md$/;
/** How many words may stand before a section's phrase, and between two of its words. */
const MAX_BEFORE = 3;
const MAX_BETWEEN = 2;

/** A heading's text without markup that holds words, and without its number. */
export function titleOf(context: Context, raw: string): { number: string | null; title: string } {
  const text = plainWords(raw, context.maxInlineLength);
  const words = PLAIN_START.test(text) ? text : text.replace(DECORATION, '');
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

/** Whether a title names a questions section: `surely` like `Open Design Questions`, or `perhaps` like `Questions for Legal`. */
export function namesSection(title: string, key: string, lexicon: Lexicon): 'surely' | 'perhaps' | undefined {
  if (lexicon.exactSections.has(key)) return 'surely';
  if (
    title.length > MAX_TITLE_LENGTH ||
    !lexicon.sectionWord.test(key) ||
    title.endsWith('?') ||
    lexicon.asides.has(key)
  ) {
    return undefined;
  }
  const parts = [key, ...title.split(PART_SEPARATOR).map(keyOf)].map((part) =>
    part.replace(FILE_ENDING, '').split(' '),
  );
  if (parts.some((words) => lexicon.sections.some((phrase) => holdsPhrase(words, phrase)))) return 'surely';
  const isHint = (word: string | undefined = ''): boolean => lexicon.sectionHints.has(word);
  return parts.some((words) => isHint(words[0]) || isHint(words[1]) || isHint(words.at(-1))) ? 'perhaps' : undefined;
}

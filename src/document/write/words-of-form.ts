import type { Span } from '../../text/position.js';
import { termOf } from '../language/keys.js';
import type { Lexicon } from '../language/lexicon.js';
import { isBareNone, isBareStandIn } from '../language/placeholders.js';
import { LETTERS } from '../language/written-words.js';

// The words that a write may drop unasked, because they only give a question its form.

const BORDER = String.raw`[|:()[\]{}<>*_~\x60—–→·•?.!;,\\"\r\n（）【】。、，？\p{So}\uFE0F]|(?<!\bn)/|(?<!\S)[-+#]+(?=\s)`;
const UP_TO_BORDER = new RegExp(`^(?:(?!${BORDER}).){0,80}`, 'iu');
const BORDERS = new RegExp(BORDER, 'giu');
const REACH = 80;
const OPENS_VALUE = /(?:^|[\n:|])[^\p{L}\p{N}([]*$/u;
const SENTENCE_BEFORE = /\p{L} [*_\x60([]+$/u;
const SENTENCE_AFTER = /^[*_\x60)\]]+ \p{Ll}/u;
/** `Q`, `A` or `A1` as a label. */
const LETTER = new RegExp(String.raw`^(?:${LETTERS.anyQuestion}|${LETTERS.anyAnswer}\d{0,3})$`, 'i');

/** The phrase around a word, up to the punctuation on either side, with the text before and after it. */
function phraseAround(text: string, { start, end }: Span): { before: string; phrase: string; after: string } {
  const left = text.slice(Math.max(0, start - REACH), end);
  const border = Array.from(left.matchAll(BORDERS)).at(-1);
  const from = border === undefined ? 0 : border.index + border[0].length;
  const right = text.slice(start, start + REACH * 2);
  const { length } = (UP_TO_BORDER.exec(right) as RegExpExecArray)[0];
  return {
    before: left.slice(0, from),
    phrase: left.slice(from, left.length - (end - start)) + right.slice(0, length),
    after: right.slice(length),
  };
}

/**
 * Whether a word is, or is part of, a phrase that the lexicon knows exactly and that stands alone in its place: a status,
 * a bare placeholder, a label, or the title of a questions section. In `(blocking, async)` and `Deferred to May` none does.
 */
export function isWordOfForm(text: string, word: Span, lexicon: Lexicon): boolean {
  const { before, phrase, after } = phraseAround(text, word);
  const term = termOf(phrase);
  if (SENTENCE_BEFORE.test(before) && SENTENCE_AFTER.test(after)) return false;
  if ((isBareStandIn(term, lexicon) || isBareNone(term, lexicon)) && !before.endsWith(',')) return true;
  if (before.endsWith(',') || (after.startsWith(',') && !OPENS_VALUE.test(before))) return false;
  const { statuses, labels, columns, sections, exactSections, sectionHints } = lexicon;
  return (
    LETTER.test(term) ||
    [statuses, labels, columns, sections, exactSections, sectionHints].some((list) => list.exact(term) !== undefined)
  );
}

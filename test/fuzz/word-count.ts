// Counts words with none of the library's code. It shares only the lists of words that the manual lets a write drop.
import assert from 'node:assert/strict';
import { LANGUAGES } from '../../src/document/language/languages.js';

const wordsOf = (text: string): string[] =>
  text
    .replace(/&#(\d{1,6});/g, (_, code) => String.fromCodePoint(Number(code)))
    .replace(/<\/?(?:br|details|summary|b|strong)\b[^<>]*>|\[[xX]\\?\]|&nbsp;/gi, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .match(
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー])\p{L})+/gu,
    ) ?? [];

const wordsIn = (...lists: unknown[]): string[] =>
  lists.flatMap((list) => (typeof list === 'string' ? wordsOf(list) : wordsIn(...Object.values(list ?? {}))));

/** Statuses, placeholders and labels. */
const OF_FORM = new Set([
  ...wordsOf('your human user write type enter insert add put goes any currently time q a p r'),
  ...LANGUAGES.flatMap((each) =>
    wordsIn(
      each.statuses,
      each.looseStatuses,
      each.placeholders,
      each.prompts,
      each.empties,
      each.labels,
      each.decisions,
      each.notes,
      each.options,
      each.sections,
      each.exactSections,
      each.sectionHints,
    ),
  ),
]);

/** Fails if `after` lacks a word of `before` that is neither a word of form nor in one of the `replaced` values. */
export function checkWords(before: string, after: string, replaced: readonly unknown[], what: string): void {
  const left = new Map<string, number>();
  for (const word of wordsIn(
    after,
    ...replaced.filter((value) => typeof value === 'string' || typeof value === 'object'),
  ))
    left.set(word, (left.get(word) ?? 0) + 1);
  const lost = wordsOf(before).filter(
    (word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) < 0 && !OF_FORM.has(word),
  );
  assert.deepEqual(lost, [], `${what} lost a word`);
}

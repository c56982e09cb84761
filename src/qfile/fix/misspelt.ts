import type { Span } from '../../text/position.js';

const NAME = String.raw`[\p{L}\p{N}_.-]{2,120}(?: \p{L}{1,20})?`;
const WITH_SLASH = String.raw`(?<!\\)< ?[/\\?]{1,2} ?(?<near>${NAME}) ?>?`;
const MISSING_BRACKET_OR_SLASH = String.raw`[</](?<=^[ \t]{0,80}.)(?<exact>${NAME})/?>`;
const NEAR_TAG = new RegExp(String.raw`(?:${WITH_SLASH}|${MISSING_BRACKET_OR_SLASH})(?=[ \t]{0,80}$)`, 'gmu');
const NOT_A_LETTER = /[^\p{L}\p{N}]/gu;
/** A wrong letter counts twice: one is extra and one is missing. */
const MAX_UNSHARED_LETTERS = 2;

/**
 * Finds an attempt at a closing tag that ends a line: `</txet>`, `</user response>`, `</question>`, `<\text>`,
 * `</text`, `/text>` or `<text>`. Inside a text, it must come last.
 */
export function findMisspelt(source: string, { start, end }: Span, name: string, inText: boolean): Span | undefined {
  const region = source.slice(start, end).trimEnd();
  const found = [...region.matchAll(NEAR_TAG)].findLast(({ groups = {} }) => {
    const typed = groups.near ?? groups.exact ?? '';
    const [letters, wanted] = [lettersOf(typed), lettersOf(name)];
    // After a space may come a word of the reply, as in `</user_response ok>`.
    if (groups.exact || typed.includes(' ')) return letters === wanted;
    return (
      (letters !== '' && wanted.startsWith(letters)) || countUnsharedLetters(letters, wanted) <= MAX_UNSHARED_LETTERS
    );
  });
  if (!found || (inText && found.index + found[0].length < region.length)) return undefined;
  // In `<test>a</test>` the tag is the writer's own.
  if (found.groups?.near && region.slice(0, found.index).includes(`<${found.groups.near}`)) return undefined;
  return { start: start + found.index, end: start + found.index + found[0].length };
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(NOT_A_LETTER, '');
}

/** How many letters one has and the other lacks, in any order. */
function countUnsharedLetters(typed: string, wanted: string): number {
  const missing = [...typed].reduce((rest, letter) => rest.replace(letter, ''), wanted).length;
  return missing + typed.length - (wanted.length - missing);
}

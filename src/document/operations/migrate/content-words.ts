import { splitCells } from '../../../markdown/cells.js';
import { hasWords } from '../../../text/wording.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { LETTERS } from '../../language/written-words.js';

const LIST_NUMBER = /^([ \t>]{0,40})\d{1,9}[.)](?=\s)/gm;
const CHECKBOX = /\[[xX]\\?\]/g;
const TAG = /<\/?(?:br|details|summary|b|strong)\b[^<>]{0,80}>/gi;
const NUMBERED_ANSWER = new RegExp(
  String.raw`\b${LETTERS.anyAnswer}\d{0,3}(?=\*{0,2} ?[.:])|\b${LETTERS.anyQuestion}(?=\*{0,2} ?[.:])`,
  'g',
);
const SAMPLE_ID = /^[*_`]{0,2}[\p{L}_-]{0,20}\d{1,9}[*_`]{0,2}$/u;
const SECOND_CLAUSE = /[.,;:(—–] ?[\p{L}[]/u;

export function wordsIn(text: string): string[] {
  const term = termOf(text);
  return hasWords(term) ? term.split(' ') : [];
}

/** Where a word or phrase of structure ends that starts at a word: a field's label, a status or a section's title. */
function endOfStructure(term: string, at: number, lexicon: Lexicon): number {
  const { labels, columns, statuses, sections, exactSections, sectionHints, placeholders, empties } = lexicon;
  const label = labels.from(term, at);
  const ends = [columns, statuses, sections, exactSections, sectionHints, placeholders, empties].map(
    (list) => list.from(term, at)?.end ?? 0,
  );
  return Math.max(label?.value.name === undefined ? 0 : label.end, ...ends);
}

/** The words of a text that a migration may not lose, judged by the words alone, wherever they stand. */
export function contentWords(text: string, lexicon: Lexicon): string[] {
  const term = wordsIn(
    text.replace(LIST_NUMBER, '$1').replace(CHECKBOX, ' ').replace(TAG, ' ').replace(NUMBERED_ANSWER, ' '),
  ).join(' ');
  const words: string[] = [];
  for (let at = 0; at < term.length; ) {
    const structure = endOfStructure(term, at, lexicon);
    const space = term.indexOf(' ', at);
    const end = structure || (space === -1 ? term.length : space);
    if (structure === 0) words.push(term.slice(at, end));
    at = end + 1;
  }
  return words;
}

/** Whether a row of a table is a template's, or says no more than that there are no questions. */
export function isFiller(row: string, lexicon: Lexicon): boolean {
  return splitCells(row).every(
    (cell) =>
      !hasWords(cell) ||
      isPlaceholder(cell, lexicon) ||
      SAMPLE_ID.test(cell) ||
      (lexicon.empties.has(termOf(cell)) && !SECOND_CLAUSE.test(cell)) ||
      contentWords(cell, lexicon).length === 0,
  );
}

import type { Excerpt } from '../../../markdown/excerpt.js';
import { matchAt } from '../../../text/patterns.js';
import { isSpecificStatus } from '../../language/choose-language.js';
import type { Lexicon } from '../../language/lexicon.js';
import { leadingStatus } from '../../language/statuses.js';

// A stamp is the status word that leads into an answer, with its symbol, emphasis and date: `✅ **Closed 2026-03-04.**`

const OPENING = /^(?:> )?(?:\p{So}\uFE0F? ?)?([*_]{0,2})(?:\p{So}\uFE0F? ?)?$/u;
const DAY = String.raw`\d{4}-\d\d-\d\d|\d\d? \p{L}{3,9} \d{4}|\p{L}{3,9} \d\d?, \d{4}`;
const DATE = String.raw`(?:,? (?:on )?(?:\((?:${DAY})\)|${DAY}))?`;
const ENDING = new RegExp(String.raw`${DATE}([*_]{0,2})${DATE} ?[:.—–→]([*_]{0,2})(?: [—–])?\s+`, 'uy');

/**
 * The words after the stamp that opens a text, or all of it. A word with other uses, such as `Closed`, is a stamp only
 * in emphasis. Where the emphasis goes on after the word, as in `**Resolved: oak.** It lasts.`, the answer gets its own.
 */
export function withoutStamp(words: Excerpt, lexicon: Lexicon): Excerpt {
  const { text } = words;
  const word = leadingStatus(text, lexicon);
  const emphasis = word?.status === 'Resolved' ? OPENING.exec(text.slice(0, word.start))?.[1] : undefined;
  const ending = word && emphasis !== undefined ? matchAt(ENDING, `${text} `, word.end) : null;
  if (word === undefined || emphasis === undefined || ending === null) return words;
  if (word.kind === 'loose' && (emphasis === '' || isSpecificStatus(text.slice(word.start, word.end)))) return words;
  const rest = words.slice(Math.min(text.length, word.end + ending[0].length)).trim();
  if (emphasis === '' || ending[1] !== '' || ending[2] !== '') return rest;
  const closer = rest.text.indexOf(emphasis);
  if (closer === rest.text.length - emphasis.length) return rest.slice(0, closer).trim();
  const opener = text.indexOf(emphasis);
  return words.slice(opener, opener + emphasis.length).concat(rest);
}

import type { Excerpt } from '../../../markdown/excerpt.js';
import { endOfMatch, matchAt } from '../../../text/patterns.js';
import { isSpecificStatus } from '../../language/choose-language.js';
import type { Lexicon } from '../../language/lexicon.js';
import { leadingStatus } from '../../language/statuses.js';

// A stamp is the status word that leads into an answer, with its symbol, emphasis and date: `✅ **Closed 2026-03-04.**`

const OPENING = /^(?:> )?(?:\p{So}\uFE0F? ?)?([*_]{0,2})(?:\p{So}\uFE0F? ?)?$/u;
// The parts after the word are matched one by one. As one pattern, they would take 30 ms to compile.
const BEFORE_DAY = /,? (?:on )?(\(?)/y;
const DAY = /\d{4}-\d\d-\d\d|(?:\d\d? \p{L}{3,9}|\p{L}{3,9} \d\d?,) \d{4}/uy;
const EMPHASIS = /[*_]{0,2}/y;
const PUNCTUATION = / ?[:.—–→]([*_]{0,2})(?: [—–])?(?:\s+|$)/y;

/** The offset after the date that stands at one, perhaps in brackets. Without a date, the same offset. */
function afterDate(text: string, at: number): number {
  const before = matchAt(BEFORE_DAY, text, at);
  const end = before === null ? -1 : endOfMatch(DAY, text, at + before[0].length);
  if (end === -1) return at;
  if (before?.[1] === '') return end;
  return text[end] === ')' ? end + 1 : at;
}

/** Where the stamp ends whose word ends at an offset, and whether emphasis closes in it. */
function endingOf(text: string, at: number): { end: number; closesEmphasis: boolean } | undefined {
  const dated = afterDate(text, at);
  const closed = endOfMatch(EMPHASIS, text, dated);
  const punctuation = matchAt(PUNCTUATION, text, afterDate(text, closed));
  if (punctuation === null) return undefined;
  return { end: punctuation.index + punctuation[0].length, closesEmphasis: closed > dated || punctuation[1] !== '' };
}

/**
 * The words after the stamp that opens a text, or all of it. A word with other uses, such as `Closed`, is a stamp only
 * in emphasis. Where the emphasis goes on after the word, as in `**Resolved: oak.** It lasts.`, the answer gets its own.
 */
export function withoutStamp(words: Excerpt, lexicon: Lexicon): Excerpt {
  const { text } = words;
  const word = leadingStatus(text, lexicon);
  const emphasis = word?.status === 'Resolved' ? OPENING.exec(text.slice(0, word.start))?.[1] : undefined;
  const ending = word && emphasis !== undefined ? endingOf(text, word.end) : undefined;
  if (word === undefined || emphasis === undefined || ending === undefined) return words;
  if (word.kind === 'loose' && (emphasis === '' || isSpecificStatus(text.slice(word.start, word.end)))) return words;
  const rest = words.slice(ending.end).trim();
  if (emphasis === '' || ending.closesEmphasis) return rest;
  const closer = rest.text.indexOf(emphasis);
  if (closer === rest.text.length - emphasis.length) return rest.slice(0, closer).trim();
  const opener = text.indexOf(emphasis);
  return words.slice(opener, opener + emphasis.length).concat(rest);
}

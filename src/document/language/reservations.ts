import { hasWords } from '../../text/wording.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { asks, endsAsking, firstClause } from './sentences.js';

const MAX_PREFIX_LENGTH = 200;
/** `Needs a word from Legal` is a reservation, while `If the file is missing, the job starts from scratch` is a decision. */
const MAX_RESERVATION_WORDS = 6;
/** Words that follow the status word with no punctuation between, as in `Resolved once Legal agrees to it all`. */
const ATTACHED = /^[*_]{0,2} \p{L}/u;
const SENTENCE_END = /[.;。；\n](?!\d)|(?<=\?) (?=\p{Lu})|(?<=？)/u;
const LAST_NOTE = /[(（]([^()（）]{1,30})[)）][*_ ]{0,3}$/;

/** Whether a text only recommends, as `Leaning towards A` does. */
export function isLeaning(text: string, lexicon: Lexicon): boolean {
  return lexicon.leanings.opens(termOf(text.slice(0, MAX_PREFIX_LENGTH)));
}

/**
 * Whether the words after a status or a Decision label show that nothing is settled yet: `pending review`, `not made yet`,
 * `Redis, to be confirmed`, `Redis (proposed)`, `Open`, or a question of their own.
 */
export function hasReservation(text: string, lexicon: Lexicon): boolean {
  const sentence = text.slice(0, MAX_PREFIX_LENGTH).split(SENTENCE_END).find(hasWords);
  if (sentence === undefined) return asks(text.slice(0, MAX_PREFIX_LENGTH));
  const term = termOf(sentence);
  const isBrief = countWords(term) <= MAX_RESERVATION_WORDS || ATTACHED.test(text);
  const { leanings, placeholders, reservations, postponements, statuses } = lexicon;
  return (
    leanings.opens(term) ||
    leanings.has(termOf(LAST_NOTE.exec(sentence)?.[1] ?? '')) ||
    placeholders.opens(term) ||
    (isBrief && reservations.opens(term)) ||
    postponements.isIn(term) ||
    statuses.exact(termOf(firstClause(sentence)))?.status === 'Open' ||
    endsAsking(sentence)
  );
}

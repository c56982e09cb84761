import { hasWords } from '../../text/wording.js';
import { isDateAlone } from './dates.js';
import { NEXT_STEPS } from './english-grammar.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { asks, endsAsking, firstClause } from './sentences.js';

const MAX_PREFIX_LENGTH = 200;
/** `Needs a word from Legal` is a reservation, while `If the file is missing, the job starts from scratch` is a decision. */
const MAX_RESERVATION_WORDS = 6;
/** Words that follow the status word with no punctuation between, as in `Resolved once Legal agrees to it all`. */
const ATTACHED = /^[*_]{0,2} \p{L}/u;
const SENTENCE_END = /[.;。；\n](?!\d)|(?<=\?) (?=\p{Lu})|(?<=？)/u;
/** In code inside a sentence, a word such as tbd is a name. */
const CODE = /(?<=\p{L} )`[^`]{1,80}`/gu;
const HANDLES = /^@[\w-]{1,40}(?:,? @[\w-]{1,40}){0,4}\.?$/;
const NEXT_STEP = new RegExp(`^(?:${NEXT_STEPS})$`);
const MAX_NEXT_STEP_LENGTH = 60;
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
  const term = termOf(sentence.replace(CODE, ' x '));
  const clause = termOf(firstClause(sentence));
  const isBrief = countWords(term) <= MAX_RESERVATION_WORDS || ATTACHED.test(text);
  const { leanings, placeholders, reservations, postponements, statuses } = lexicon;
  return (
    leanings.opens(term) ||
    leanings.has(termOf(LAST_NOTE.exec(sentence)?.[1] ?? '')) ||
    placeholders.opens(term) ||
    (isBrief && reservations.opens(term)) ||
    postponements.isIn(term) ||
    statuses.exact(clause)?.status === 'Open' ||
    // `Partly resolved: …`
    (reservations.opens(clause) && statuses.has(clause.slice(clause.indexOf(' ') + 1))) ||
    endsAsking(sentence)
  );
}

/** Whether a Decision only names who will make it, when, or what happens first: `@maria`, `Next sprint`, `Board to decide`. */
export function namesOnlyNextStep(text: string, { people }: Lexicon): boolean {
  if (text.length > MAX_NEXT_STEP_LENGTH) return false;
  const term = termOf(text);
  return HANDLES.test(text) || people.has(term) || isDateAlone(text) || NEXT_STEP.test(term);
}

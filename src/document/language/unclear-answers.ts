import { hasWords } from '../../text/wording.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { asks, endsAsking } from './sentences.js';

const BEFORE_REMARK = /[,;:.(（—–，。；：\n]| --? /;
const ABBREVIATION = /^\W{0,3}[A-Z]{3,4}\b/;
const WHOM_FOR = / (?:on|for)$/;
const SENTENCE_END = /[.!。](?:\s|$)|[:：\n]/;
const MAX_LENGTH = 400;
const MAX_WAITING_WORDS = 6;

/** `TBD - waiting on legal`, `TBD by Legal` and `Waiting on Legal`, but not `Pending orders are kept`. */
function opensWithPlaceholder(answer: string, { placeholders }: Lexicon): boolean {
  if (!placeholders.mayOpen(answer)) return false;
  const clause = answer.slice(0, MAX_LENGTH).split(BEFORE_REMARK).find(hasWords) ?? '';
  const term = termOf(clause);
  const opening = placeholders.from(term);
  if (opening === undefined) return false;
  const phrase = term.slice(0, opening.end);
  const isAbbreviated = ABBREVIATION.test(clause) && !phrase.includes(' ');
  return phrase === term || isAbbreviated || (WHOM_FOR.test(phrase) && countWords(term) <= MAX_WAITING_WORDS);
}

/** `What do you mean by export?`, but not `CSV. Or do you need more?` */
function onlyAsks(answer: string): boolean {
  if (answer.length > MAX_LENGTH || !endsAsking(answer)) return false;
  return answer.split(SENTENCE_END).filter(hasWords).every(asks);
}

/** Why a text is no answer yet, if it is none. */
export function whyUnclear(answer: string, lexicon: Lexicon): 'placeholder' | 'question' | undefined {
  if (opensWithPlaceholder(answer, lexicon)) return 'placeholder';
  return onlyAsks(answer) ? 'question' : undefined;
}

import type { Clause } from './clauses.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { findPhrase, indexTable, matchAt } from './phrases.js';
import { QUESTION_OPENERS } from './signals.js';

const OPENERS = /* @__PURE__ */ indexTable(QUESTION_OPENERS);

/** The phrase that makes a clause a question or a hedge, if it has one. */
export function findDoubt(
  { words, startsSentence }: Clause,
  lexicon: ReplyLexicon,
): { text: string; asks: boolean } | undefined {
  const signal = findPhrase(lexicon.doubt, words);
  if (signal) return { text: signal.text, asks: signal.role === 'question' };
  const start = matchAt([OPENERS], words, 0) ? 0 : afterLeadIn(words, lexicon);
  const opener = matchAt([OPENERS], words, start);
  return opener && (opener.role === 'ask' || (opener.role === 'askFirst' && startsSentence && start === 0))
    ? { text: opener.text, asks: true }
    : undefined;
}

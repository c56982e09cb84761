import { CODE } from './clauses.js';
import { wordSet } from './phrases.js';
import { TROUBLE_WORDS } from './reasons.js';
import { TIME_WORDS } from './signals.js';

const TIME_OPENERS = wordSet(TIME_WORDS.opener);
const CONDITIONS = wordSet(TIME_WORDS.condition);
const WHEN = wordSet(TIME_WORDS.when);
const TIME_FILLERS = wordSet(TIME_WORDS.filler);
const EVENTS = wordSet(TIME_WORDS.event);
const RUNTIME = wordSet(TIME_WORDS.runtime);
const VERSION = /^(?:[vqhm]\d[\d.]*|\d+\.\d[\d.]*|20\d\d)$/;
const NUMBER = /^\d+$/;
const MAX_CONDITION_WORDS = 10;

/** Whether words name a time that a question can be put off to: "to phase 2", but not "to the worker". */
export function isTime(words: readonly string[]): boolean {
  const [opener = ''] = words;
  if (!TIME_OPENERS.has(opener) && !opener.startsWith('post-')) return false;
  const isWhen = (word: string): boolean => WHEN.has(word) || VERSION.test(word);
  if (CONDITIONS.has(opener)) {
    const isPlain =
      words.length <= MAX_CONDITION_WORDS &&
      !words.some((word) => TROUBLE_WORDS.has(word) || RUNTIME.has(word) || word === CODE);
    return isPlain && words.some((word) => isWhen(word) || EVENTS.has(word));
  }
  return (
    words.some(isWhen) &&
    words.every((word) => isWhen(word) || TIME_OPENERS.has(word) || TIME_FILLERS.has(word) || NUMBER.test(word))
  );
}

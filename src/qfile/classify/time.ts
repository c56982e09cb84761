import { CODE } from './clauses.js';
import { findPhrase, indexTable, wordSet } from './phrases.js';
import { TROUBLE_WORDS } from './reasons.js';
import { DELAY_WORDS, TIME_WORDS } from './signals.js';

const TIME_OPENERS = wordSet(TIME_WORDS.opener);
const CONDITIONS = wordSet(TIME_WORDS.condition);
const WHEN = wordSet(TIME_WORDS.when);
const TIME_FILLERS = wordSet(TIME_WORDS.filler);
const EVENTS = wordSet(TIME_WORDS.event);
export const RUNTIME = wordSet(TIME_WORDS.runtime);
const DELAYS = /* @__PURE__ */ indexTable({ delay: DELAY_WORDS.delay });
export const WAITS = wordSet(`${DELAY_WORDS.wait} ${TIME_WORDS.condition}`);
const STRONG_WAITS = wordSet(DELAY_WORDS.strongWait);
const AWAITED = wordSet(DELAY_WORDS.awaited);
const PREPOSITIONS = wordSet('at on in per for a with');
const VERSION = /^(?:[vqhm]\d[\d.]*|\d+\.\d[\d.]*|20\d\d)$/;
const NUMBER = /^\d+$/;
const MAX_CONDITION_WORDS = 10;

/** Whether words put something off: "next sprint" or "once ops agrees", but not "after 60 seconds" or "when it loads". */
export function postpones(words: readonly string[]): boolean {
  if (findPhrase([DELAYS], words)) return true;
  const at = words.findIndex((word) => WAITS.has(word));
  if (at === -1) return false;
  const event = words.slice(at + 1);
  if (event.some((word) => WHEN.has(word) || EVENTS.has(word) || AWAITED.has(word) || VERSION.test(word))) return true;
  // A program seldom waits "until" or "once", so these put work off unless the clause names code. "Retry once" has no event at all.
  const isStrong = STRONG_WAITS.has(words[at] as string) && event.length > 1 && !PREPOSITIONS.has(event[0] as string);
  return isStrong && !event.some((word) => RUNTIME.has(word) || word === CODE);
}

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

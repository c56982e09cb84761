import { foldLookAlikes } from '../../markdown/page.js';
import { endOfMatch } from '../../text/patterns.js';

// The English with which a text waits for a question, and with which a deferral names its end.

import { readDate } from './dates.js';

const REACH = 120;
const MARKUP = /[*_`[\\]/g;
const SPACES = /\s+/g;
const SENTENCE_END = /[.!?;](?=\s)|\n\s*(?:\n|[-*+|#]|\d{1,9}[.)] )/;
const WAITS = 'pending(?: on)?|awaiting|awaits|wait(?:s|ing) (?:on|for)|blocked (?:on|by)';
const UNDECIDED = 'TB[DC]|to be (?:decided|determined|confirmed)|undecided|not yet decided';
const OF_QUESTION = String.raw`:? (?:(?:the |an? )?(?:answer|decision|resolution|outcome) (?:to|on|of|in) )?(?:open )?(?:questions? )?(?:[\w.-]{1,30}\d(?:,|,? and) ){0,5}`;
/** `pending Q-1`, `blocked by the decision on Q-1` and `TBD (see Q-1)`, up to the ID. */
const WAITS_FOR = new RegExp(
  String.raw`\b(?:(?:${WAITS})${OF_QUESTION}|(?:${UNDECIDED})[ ,:(—–-]{1,4}(?:(?:see|per|in|by|under) )?(?:open )?(?:question )?)$`,
  'i',
);
/** `until Q-1 is resolved`, in its two halves. */
const UNTIL = /\b(?:until|once|when) (?:question )?$/i;
const IS_SETTLED = /^(?:\]\([^()]*\))? (?:is|has been|gets) (?:resolved|answered|decided|settled)\b/;
/** A sentence with one of these tells of a wait that is over, or denies one. */
const NOT_WAITING =
  /\b(?:was|were|had|previously|formerly|no longer|not(?! yet)|nothing|without|unblocked)\b|n't\b|~~/i;
const NOTES_SETTLED =
  /^(?:\]\([^()]*\))?[ ,:(—–-]{1,4}(?:(?:now|since) )?(?:resolved|answered|decided|settled|closed|✅|✓)/i;
const DEFERRED_UNTIL =
  /\b(?:until|till|(?:deferred|postponed) to|revisit(?: (?:on|by|after))?|review (?:on|by))[\s:*_]{1,6}/gi;

/** One of these stands before every ID that a text waits for. */
const MAY_WAIT = /pending|wait|blocked|TB[DC]|decided|determined|confirmed|until|once|when/i;

/** Most IDs open their row or heading, and so their sentence. */
const OPENS_ROW = /(?<=\n(?:\||#{1,6}) )/y;

/** Whether the sentence around the ID of a question says that it waits for that question. */
export function waitsFor(text: string, start: number, end: number): boolean {
  if (endOfMatch(OPENS_ROW, text, start) !== -1 || !MAY_WAIT.test(text.slice(Math.max(0, start - REACH), start)))
    return false;
  const plain = (part = ''): string => foldLookAlikes(part).replace(MARKUP, '').replace(SPACES, ' ');
  const before = plain(
    text
      .slice(Math.max(0, start - REACH), start)
      .split(SENTENCE_END)
      .at(-1),
  );
  const after = plain(text.slice(end, end + REACH).split(SENTENCE_END, 1)[0]);
  const waits = WAITS_FOR.test(before) || (UNTIL.test(before) && IS_SETTLED.test(after));
  return waits && !NOT_WAITING.test(before) && !NOTES_SETTLED.test(after);
}

/** The date in `Deferred until 2026-03-01`. One without such a word may be the day of the deferral. */
export function endOfDeferral(text: string): string | undefined {
  for (const { index, 0: words } of text.matchAll(DEFERRED_UNTIL)) {
    const reading = readDate(text.slice(index + words.length, index + words.length + REACH).replace(SPACES, ' '));
    if (reading.kind === 'date') return reading.date;
  }
  return undefined;
}

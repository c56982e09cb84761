import { CODE } from './clauses.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { indexTable, matchAt, wordSet } from './phrases.js';
import { NOT_A_REASON, OTHER_OBJECTS, REASON_SIGNALS, STATEMENT, TROUBLE } from './signals.js';

/** The kinds of reason that a reply gives for closing or deferring. */
export type Reason = 'approve' | 'settled' | 'moot' | 'postponed' | 'circumstance' | 'statement';

const REASONS = /* @__PURE__ */ indexTable(REASON_SIGNALS);
export const TROUBLE_WORDS = wordSet(TROUBLE);
const STATEMENT_OPENERS = wordSet(STATEMENT.opener);
const STATEMENT_PHRASES = /* @__PURE__ */ indexTable({ request: STATEMENT.request, harmless: STATEMENT.harmless });
const DEFERRABLE_CODE = wordSet(OTHER_OBJECTS.defer);
const PEOPLE = wordSet(STATEMENT.people);
const NON_REASON_OPENERS = wordSet(NOT_A_REASON);
const NAMING_ROLES = wordSet('article preposition postponed');
const SATISFIED_ROLES = wordSet('satisfied neutral article');
const FINITE_ENDING = /(?:s|ed)$/;
export const PAST_TENSE = /[^e]ed$/;
const PLAIN_WORD = /^[\p{L}\p{N}#]/u;
const MAX_NAME_WORDS = 2;

/** A statement such as "the tests pass now". Its only unknown words are short names, after an article or a cue. */
export function reasonOf(words: readonly string[], lexicon: ReplyLexicon): Reason | undefined {
  const opening = matchAt(lexicon.closing, words, 0);
  const start =
    opening?.role === 'assent' && (opening.text === 'ok' || !matchAt([REASONS], words, 0)) ? opening.end : 0;
  if (
    startsWithImperative(words, 0, lexicon) ||
    (opening && opening.role !== 'object' && startsWithImperative(words, opening.end, lexicon))
  ) {
    return undefined;
  }
  const found = new Set<keyof typeof REASON_SIGNALS | 'name'>();
  let namesAllowed = 0;
  for (let at = start; at < words.length; ) {
    const match = matchAt([REASONS], words, at);
    const word = words[at] as string;
    if (match) {
      const takesName = NAMING_ROLES.has(match.role) || match.text.endsWith(' with');
      namesAllowed = takesName ? MAX_NAME_WORDS : 0;
    } else {
      // The second word of a name may instead be the verb of an unknown statement.
      const isVerb =
        at + 1 < words.length ? matchAt(lexicon.work, words, at)?.role === 'verb' : FINITE_ENDING.test(word);
      if (namesAllowed === 0 || (namesAllowed === 1 && isVerb) || !isName([word])) return undefined;
      namesAllowed--;
    }
    found.add(match?.role ?? 'name');
    at = match?.end ?? at + 1;
  }
  if (found.has('postponed')) return 'postponed';
  if (found.has('moot')) return found.has('delay') ? 'postponed' : 'moot';
  if (found.has('delay') || !(found.has('satisfied') || found.has('settled'))) return undefined;
  return [...found].every((role) => SATISFIED_ROLES.has(role)) ? 'approve' : 'settled';
}

/** "Clear the cache" and "just correct it" use words of approval, but are commands. */
function startsWithImperative(words: readonly string[], start: number, lexicon: ReplyLexicon): boolean {
  const at = afterLeadIn(words, lexicon, start);
  const match = matchAt(lexicon.work, words, at);
  return (
    (match?.role === 'verb' && words[match.end] !== 'is') || (start === 0 && NON_REASON_OPENERS.has(words[at] ?? ''))
  );
}

/** A statement that asks for nothing. One about "I" or "we", with no word of trouble, is a circumstance. */
export function statementOf(words: readonly string[]): Reason | undefined {
  if (words.length < 3 || !STATEMENT_OPENERS.has(words[0] as string)) return undefined;
  for (let at = 0; at < words.length; ) {
    const match = matchAt([STATEMENT_PHRASES], words, at);
    const word = words[at] as string;
    if (match?.role === 'request' || DEFERRABLE_CODE.has(word) || !PLAIN_WORD.test(word)) return undefined;
    at = match?.end ?? at + 1;
  }
  return PEOPLE.has(words[0] as string) && !words.some((word) => TROUBLE_WORDS.has(word))
    ? 'circumstance'
    : 'statement';
}

/** "We merged the patch for the importer": a statement with a cue of success, and no word of trouble or request. */
export function isReport(words: readonly string[]): boolean {
  const roles = words.map((_, at) => matchAt([REASONS], words, at)?.role);
  const plain = words.filter((word) => word !== 'now' && word !== 'today' && word !== CODE && word !== 'your');
  const lacksSubject = PAST_TENSE.test(words[0] ?? '') || words[0] === 'works';
  if (statementOf(lacksSubject ? ['it', ...plain] : plain) === undefined) return false;
  if (words.some((word) => TROUBLE_WORDS.has(word) || word.endsWith("n't")) || roles.includes('postponed'))
    return false;
  return roles.some((role) => role === 'settled' || role === 'satisfied' || role === 'moot');
}

export function isName(words: readonly string[]): boolean {
  return (
    words.length > 0 &&
    words.length <= MAX_NAME_WORDS &&
    words.every((word) => PLAIN_WORD.test(word) && !TROUBLE_WORDS.has(word))
  );
}

import { type Clause, CODE } from './clauses.js';
import type { ClosingRole, Lexicon } from './lexicon.js';
import { indexTable, matchAt, wordSet } from './phrases.js';
import { REASON_SIGNALS, STATEMENT, TIME_WORDS, TROUBLE } from './signals.js';

/** What a clause means to a closing reply. */
type Sense =
  | 'resolve'
  | 'defer'
  | 'notNow'
  | 'later'
  | 'approve'
  | 'assent'
  | 'courtesy'
  | 'aside'
  | 'preamble'
  | 'statement'
  | Reason;
type Reason = 'settled' | 'moot' | 'postponed';

/** Whether a reply closes its question: how and by which clause, or else the clause that stands in the way. */
export type Closing =
  | { readonly action: 'RESOLVE' | 'DEFER'; readonly clause: Clause }
  | { readonly action: undefined; readonly clause?: Clause };

const REASONS = /* @__PURE__ */ indexTable(REASON_SIGNALS);
const TROUBLE_WORDS = wordSet(TROUBLE);
const TIME_OPENERS = wordSet(TIME_WORDS.opener);
const CONDITIONS = wordSet(TIME_WORDS.condition);
const WHEN = wordSet(TIME_WORDS.when);
const TIME_FILLERS = wordSet(TIME_WORDS.filler);
const EVENTS = wordSet(TIME_WORDS.event);
const STATEMENT_OPENERS = wordSet(STATEMENT.opener);
const STATEMENT_PHRASES = /* @__PURE__ */ indexTable({ request: STATEMENT.request, harmless: STATEMENT.harmless });
const RUNTIME = wordSet(TIME_WORDS.runtime);
const FINITE_ENDING = /(?:s|ed)$/;
const VERSION = /^(?:[vqhm]\d[\d.]*|\d+\.\d[\d.]*|20\d\d)$/;
const NUMBER = /^\d+$/;
const QUESTION_NUMBER = /^q\d+$/;
const PLAIN_WORD = /^[\p{L}\p{N}#]/u;
const MAX_CLAUSES = 12;
const MAX_WORDS = 20;
const MAX_NAME_WORDS = 2;
const MAX_CONDITION_WORDS = 10;
const CONTRASTS = new Set(['but', 'although', 'however', 'otherwise']);

const COMMANDS: readonly Sense[] = ['resolve', 'defer', 'notNow', 'later'];

/** What may stand beside each way of closing. The first row whose sense is present decides. */
const COMPANY: readonly { sense: Sense; action: 'RESOLVE' | 'DEFER'; allows: readonly Sense[] }[] = [
  { sense: 'resolve', action: 'RESOLVE', allows: ['approve', 'assent', 'aside', 'settled', 'moot'] },
  {
    sense: 'defer',
    action: 'DEFER',
    allows: ['notNow', 'later', 'approve', 'assent', 'aside', 'moot', 'postponed', 'settled', 'statement'],
  },
  { sense: 'notNow', action: 'DEFER', allows: ['later', 'assent', 'aside', 'moot', 'postponed'] },
  { sense: 'later', action: 'DEFER', allows: ['assent', 'aside', 'moot', 'postponed'] },
  { sense: 'approve', action: 'RESOLVE', allows: ['assent', 'settled'] },
  { sense: 'assent', action: 'RESOLVE', allows: [] },
];

/** A reply closes only if every clause is understood and none disagrees with the others. */
export function judgeClosing(clauses: readonly Clause[], lexicon: Lexicon): Closing {
  if (clauses.length > MAX_CLAUSES || clauses.some(({ words }) => words.length > MAX_WORDS))
    return { action: undefined };
  const senses: Sense[] = [];
  for (const clause of clauses) {
    const { words } = clause;
    const sense = senseOf(words, lexicon) ?? reasonOf(words, lexicon) ?? (isStatement(words) ? 'statement' : undefined);
    // "Good idea, but not now" is the one contrast that takes nothing back.
    const takesBack =
      CONTRASTS.has(clause.joiner) && !(senses.at(-1) === 'aside' && (sense === 'defer' || sense === 'notNow'));
    if (!sense || takesBack || isLoneAdjective(clause, clauses)) return { action: undefined, clause };
    if (sense === 'preamble' && senses.some((earlier) => COMMANDS.includes(earlier)))
      return { action: undefined, clause };
    senses.push(sense === 'preamble' ? 'aside' : sense);
  }
  const row = COMPANY.find(({ sense }) => senses.includes(sense));
  if (!row) return { action: undefined };
  const odd = senses.findIndex((sense) => sense !== row.sense && sense !== 'courtesy' && !row.allows.includes(sense));
  if (odd !== -1) return { action: undefined, clause: clauses[odd] };
  return { action: row.action, clause: clauses[senses.indexOf(row.sense)] as Clause };
}

/** "So close" is no command, though "it works, so close" is. */
function isLoneAdjective(clause: Clause, clauses: readonly Clause[]): boolean {
  return clause.joiner === 'so' && clause.words[0] === 'close' && clause.words.length === 1 && clauses.length < 3;
}

function senseOf(words: readonly string[], { closing }: Lexicon): Sense | undefined {
  const roles: (ClosingRole | 'time')[] = [];
  for (let at = 0; at < words.length; ) {
    const match = matchAt(closing, words, at);
    if (match?.end !== words.length && isTime(words.slice(at, words.at(-1) === 'please' ? -1 : undefined)))
      return senseOfRoles([...roles, 'time']);
    if (match?.role === 'thanksFor')
      return isName(words.slice(match.end)) ? senseOfRoles([...roles, 'courtesy']) : undefined;
    if (!match && !QUESTION_NUMBER.test(words[at] as string)) return undefined;
    // "That close" and "too close" use the adjective.
    if (match?.text === 'close' && (roles.at(-1) === 'object' || roles.at(-1) === 'here')) return undefined;
    roles.push(match?.role ?? 'object');
    at = match?.end ?? at + 1;
  }
  return senseOfRoles(roles);
}

function senseOfRoles(roles: readonly (ClosingRole | 'time')[]): Sense | undefined {
  const has = (...wanted: typeof roles): boolean => wanted.some((role) => roles.includes(role));
  if (has('no')) return roles.length === 1 ? 'preamble' : undefined;
  if (has('resolve'))
    return has('defer', 'notNow', 'later', 'revisit', 'future', 'time', 'forNow') ? undefined : 'resolve';
  if (has('defer')) return 'defer';
  if (has('revisit')) return has('later', 'time') ? 'defer' : undefined;
  if (has('notNow')) return 'notNow';
  if (has('preamble')) return 'preamble';
  if (has('aside')) return 'aside';
  if (has('later')) return has('object', 'approve') ? undefined : 'later';
  if (has('time')) return roles.length === 1 ? 'postponed' : undefined;
  if (has('lead', 'future', 'forNow')) return has('object') ? undefined : 'aside';
  if (has('approve')) return 'approve';
  if (has('assent')) return has('object', 'here') ? undefined : 'assent';
  return has('courtesy') ? 'courtesy' : undefined;
}

function isName(words: readonly string[]): boolean {
  return (
    words.length > 0 &&
    words.length <= MAX_NAME_WORDS &&
    words.every((word) => PLAIN_WORD.test(word) && !TROUBLE_WORDS.has(word))
  );
}

function isStatement(words: readonly string[]): boolean {
  if (words.length < 3 || !STATEMENT_OPENERS.has(words[0] as string)) return false;
  for (let at = 0; at < words.length; ) {
    const match = matchAt([STATEMENT_PHRASES], words, at);
    if (match?.role === 'request' || !PLAIN_WORD.test(words[at] as string)) return false;
    at = match?.end ?? at + 1;
  }
  return true;
}

function isTime(words: readonly string[]): boolean {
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

/** A statement such as "the tests pass now". Its only unknown words are short names, after an article or a cue. */
function reasonOf(words: readonly string[], { work }: Lexicon): Reason | undefined {
  const found = new Set<keyof typeof REASON_SIGNALS>();
  let namesAllowed = 0;
  for (let at = 0; at < words.length; ) {
    const match = matchAt([REASONS], words, at);
    const word = words[at] as string;
    if (match) {
      if (at === 0 && match.text === 'pass') return undefined;
      found.add(match.role);
      const takesName = match.role === 'subject' || match.role === 'postponed' || match.text.endsWith(' with');
      namesAllowed = takesName ? MAX_NAME_WORDS : 0;
    } else {
      // The second word of a name may be the verb of something we were not told about.
      const isVerb = at + 1 < words.length ? matchAt(work, words, at)?.role === 'verb' : FINITE_ENDING.test(word);
      if (namesAllowed === 0 || (namesAllowed === 1 && isVerb) || TROUBLE_WORDS.has(word) || !PLAIN_WORD.test(word))
        return undefined;
      namesAllowed--;
    }
    at = match?.end ?? at + 1;
  }
  if (found.has('postponed')) return 'postponed';
  if (found.has('moot')) return found.has('delay') ? 'postponed' : 'moot';
  return found.has('settled') && !found.has('delay') ? 'settled' : undefined;
}

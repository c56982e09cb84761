import type { Clause } from './clauses.js';
import type { ClosingRole, ReplyLexicon } from './lexicon.js';
import { matchAt } from './phrases.js';
import { isName, type Reason, reasonOf, statementOf } from './reasons.js';
import { isTime } from './time.js';

/** What a clause means, in a reply that closes or defers. */
type ClauseMeaning = 'resolve' | 'defer' | 'notNow' | 'later' | 'assent' | 'courtesy' | 'aside' | 'preamble' | Reason;

/** Whether a reply closes its question: how and by which clause, or else the clause that prevents it. */
export type Closing =
  | { readonly action: 'RESOLVE' | 'DEFER'; readonly clause: Clause }
  | { readonly action: undefined; readonly clause?: Clause };

const QUESTION_NUMBER = /^q\d+$/;
const MAX_CLAUSES = 12;
const MAX_WORDS = 20;
const CONTRASTS = new Set(['but', 'although', 'however', 'otherwise']);

const COMMANDS: readonly ClauseMeaning[] = ['resolve', 'defer', 'notNow', 'later'];

/** The meanings that other clauses may have, for each way of closing. The first row whose meaning is present applies. */
const CLOSING_RULES: readonly {
  meaning: ClauseMeaning;
  action: 'RESOLVE' | 'DEFER';
  allows: readonly ClauseMeaning[];
}[] = [
  { meaning: 'resolve', action: 'RESOLVE', allows: ['approve', 'assent', 'aside', 'settled', 'moot'] },
  {
    meaning: 'defer',
    action: 'DEFER',
    allows: [
      'notNow',
      'later',
      'approve',
      'assent',
      'aside',
      'moot',
      'postponed',
      'settled',
      'statement',
      'circumstance',
    ],
  },
  {
    meaning: 'notNow',
    action: 'DEFER',
    allows: ['later', 'approve', 'assent', 'aside', 'moot', 'postponed', 'circumstance'],
  },
  { meaning: 'later', action: 'DEFER', allows: ['assent', 'aside', 'moot', 'postponed'] },
  { meaning: 'approve', action: 'RESOLVE', allows: ['assent', 'settled'] },
  { meaning: 'assent', action: 'RESOLVE', allows: [] },
];

/** A reply closes only if every clause is understood and none disagrees with the others. */
export function judgeClosing(clauses: readonly Clause[], lexicon: ReplyLexicon): Closing {
  if (clauses.length > MAX_CLAUSES || clauses.some(({ words }) => words.length > MAX_WORDS)) {
    return { action: undefined };
  }
  const meanings: ClauseMeaning[] = [];
  for (const clause of clauses) {
    const { words } = clause;
    const meaning = meaningOf(words, lexicon) ?? reasonOf(words, lexicon) ?? statementOf(words);
    // "Good idea, but not now" is the one contrast that takes nothing back.
    const takesBack =
      CONTRASTS.has(clause.joiner) && !(meanings.at(-1) === 'aside' && (meaning === 'defer' || meaning === 'notNow'));
    if (!meaning || takesBack || isLoneAdjective(clause, clauses)) return { action: undefined, clause };
    if (meaning === 'preamble' && meanings.some((earlier) => COMMANDS.includes(earlier))) {
      return { action: undefined, clause };
    }
    meanings.push(meaning === 'preamble' ? 'aside' : meaning);
  }
  const row = CLOSING_RULES.find(({ meaning }) => meanings.includes(meaning));
  if (!row) return { action: undefined };
  const conflictAt = meanings.findIndex(
    (meaning) => meaning !== row.meaning && meaning !== 'courtesy' && !row.allows.includes(meaning),
  );
  if (conflictAt !== -1) return { action: undefined, clause: clauses[conflictAt] };
  return { action: row.action, clause: clauses[meanings.indexOf(row.meaning)] as Clause };
}

/** The action that a clause commands, if it is about the question itself: "close it", but not "close the socket". */
export function commandOf({ words }: Clause, lexicon: ReplyLexicon): 'RESOLVE' | 'DEFER' | undefined {
  const meaning = meaningOf(words, lexicon);
  if (!meaning || !COMMANDS.includes(meaning)) return undefined;
  return meaning === 'resolve' ? 'RESOLVE' : 'DEFER';
}

/** "So close" is no command, though "it works, so close" is. */
function isLoneAdjective(clause: Clause, clauses: readonly Clause[]): boolean {
  return clause.joiner === 'so' && clause.words[0] === 'close' && clause.words.length === 1 && clauses.length < 3;
}

export function meaningOf(words: readonly string[], { closing }: ReplyLexicon): ClauseMeaning | undefined {
  if (words.length > MAX_WORDS) return undefined;
  const roles: (ClosingRole | 'time')[] = [];
  for (let at = 0; at < words.length; ) {
    const match = matchAt(closing, words, at);
    if (match?.end !== words.length && isTime(words.slice(at, words.at(-1) === 'please' ? -1 : undefined))) {
      return meaningOfRoles([...roles, 'time']);
    }
    if (match?.role === 'thanksFor') {
      return isName(words.slice(match.end)) ? meaningOfRoles([...roles, 'courtesy']) : undefined;
    }
    if (!match && !QUESTION_NUMBER.test(words[at] as string)) return undefined;
    // "That close" and "too close" use the adjective.
    if (match?.text === 'close' && (roles.at(-1) === 'object' || roles.at(-1) === 'here')) return undefined;
    if (match?.role === 'push' && words[match.end] !== 'to' && words[match.end] !== 'until') return undefined;
    roles.push(match?.role === 'push' ? 'revisit' : (match?.role ?? 'object'));
    at = match?.end ?? at + 1;
  }
  return meaningOfRoles(roles);
}

function meaningOfRoles(roles: readonly (ClosingRole | 'time')[]): ClauseMeaning | undefined {
  const has = (...wanted: typeof roles): boolean => wanted.some((role) => roles.includes(role));
  if (has('no')) return roles.length === 1 ? 'preamble' : undefined;
  if (has('resolve')) {
    return has('defer', 'notNow', 'later', 'revisit', 'future', 'time', 'forNow') ? undefined : 'resolve';
  }
  if (has('defer')) return 'defer';
  if (has('revisit')) return has('later', 'time') ? 'defer' : undefined;
  if (has('notNow')) return 'notNow';
  if (has('preamble')) return 'preamble';
  if (has('aside')) return 'aside';
  if (has('later')) return has('object', 'approve') ? undefined : 'later';
  if (has('time')) return roles.length === 1 ? 'postponed' : undefined;
  if (has('leadIn', 'future', 'forNow')) return has('object') ? undefined : 'aside';
  if (has('approve')) return 'approve';
  if (has('assent')) return has('object', 'here') ? undefined : 'assent';
  return has('courtesy') ? 'courtesy' : undefined;
}

import type { Clause } from './clauses.js';
import type { ClosingRole, ReplyLexicon } from './lexicon.js';
import { matchAt } from './phrases.js';
import { isName, type Reason, reasonOf, statementOf } from './reasons.js';
import { isTime } from './time.js';

/** What a clause means to a closing reply. */
type Sense = 'resolve' | 'defer' | 'notNow' | 'later' | 'assent' | 'courtesy' | 'aside' | 'preamble' | Reason;

/** Whether a reply closes its question: how and by which clause, or else the clause that stands in the way. */
export type Closing =
  | { readonly action: 'RESOLVE' | 'DEFER'; readonly clause: Clause }
  | { readonly action: undefined; readonly clause?: Clause };

const QUESTION_NUMBER = /^q\d+$/;
const MAX_CLAUSES = 12;
const MAX_WORDS = 20;
const CONTRASTS = new Set(['but', 'although', 'however', 'otherwise']);

const COMMANDS: readonly Sense[] = ['resolve', 'defer', 'notNow', 'later'];

/** What may stand beside each way of closing. The first row whose sense is present decides. */
const COMPANY: readonly { sense: Sense; action: 'RESOLVE' | 'DEFER'; allows: readonly Sense[] }[] = [
  { sense: 'resolve', action: 'RESOLVE', allows: ['approve', 'assent', 'aside', 'settled', 'moot'] },
  {
    sense: 'defer',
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
    sense: 'notNow',
    action: 'DEFER',
    allows: ['later', 'approve', 'assent', 'aside', 'moot', 'postponed', 'circumstance'],
  },
  { sense: 'later', action: 'DEFER', allows: ['assent', 'aside', 'moot', 'postponed'] },
  { sense: 'approve', action: 'RESOLVE', allows: ['assent', 'settled'] },
  { sense: 'assent', action: 'RESOLVE', allows: [] },
];

/** A reply closes only if every clause is understood and none disagrees with the others. */
export function judgeClosing(clauses: readonly Clause[], lexicon: ReplyLexicon): Closing {
  if (clauses.length > MAX_CLAUSES || clauses.some(({ words }) => words.length > MAX_WORDS)) {
    return { action: undefined };
  }
  const senses: Sense[] = [];
  for (const clause of clauses) {
    const { words } = clause;
    const sense = senseOf(words, lexicon) ?? reasonOf(words, lexicon) ?? statementOf(words);
    // "Good idea, but not now" is the one contrast that takes nothing back.
    const takesBack =
      CONTRASTS.has(clause.joiner) && !(senses.at(-1) === 'aside' && (sense === 'defer' || sense === 'notNow'));
    if (!sense || takesBack || isLoneAdjective(clause, clauses)) return { action: undefined, clause };
    if (sense === 'preamble' && senses.some((earlier) => COMMANDS.includes(earlier))) {
      return { action: undefined, clause };
    }
    senses.push(sense === 'preamble' ? 'aside' : sense);
  }
  const row = COMPANY.find(({ sense }) => senses.includes(sense));
  if (!row) return { action: undefined };
  const odd = senses.findIndex((sense) => sense !== row.sense && sense !== 'courtesy' && !row.allows.includes(sense));
  if (odd !== -1) return { action: undefined, clause: clauses[odd] };
  return { action: row.action, clause: clauses[senses.indexOf(row.sense)] as Clause };
}

/** What a clause that is about the question itself says to do with it: "close it", but not "close the socket". */
export function commandOf({ words }: Clause, lexicon: ReplyLexicon): 'RESOLVE' | 'DEFER' | undefined {
  const sense = senseOf(words, lexicon);
  if (!sense || !COMMANDS.includes(sense)) return undefined;
  return sense === 'resolve' ? 'RESOLVE' : 'DEFER';
}

/** "So close" is no command, though "it works, so close" is. */
function isLoneAdjective(clause: Clause, clauses: readonly Clause[]): boolean {
  return clause.joiner === 'so' && clause.words[0] === 'close' && clause.words.length === 1 && clauses.length < 3;
}

export function senseOf(words: readonly string[], { closing }: ReplyLexicon): Sense | undefined {
  if (words.length > MAX_WORDS) return undefined;
  const roles: (ClosingRole | 'time')[] = [];
  for (let at = 0; at < words.length; ) {
    const match = matchAt(closing, words, at);
    if (match?.end !== words.length && isTime(words.slice(at, words.at(-1) === 'please' ? -1 : undefined))) {
      return senseOfRoles([...roles, 'time']);
    }
    if (match?.role === 'thanksFor') {
      return isName(words.slice(match.end)) ? senseOfRoles([...roles, 'courtesy']) : undefined;
    }
    if (!match && !QUESTION_NUMBER.test(words[at] as string)) return undefined;
    // "That close" and "too close" use the adjective.
    if (match?.text === 'close' && (roles.at(-1) === 'object' || roles.at(-1) === 'here')) return undefined;
    if (match?.role === 'push' && words[match.end] !== 'to' && words[match.end] !== 'until') return undefined;
    roles.push(match?.role === 'push' ? 'revisit' : (match?.role ?? 'object'));
    at = match?.end ?? at + 1;
  }
  return senseOfRoles(roles);
}

function senseOfRoles(roles: readonly (ClosingRole | 'time')[]): Sense | undefined {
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
  if (has('lead', 'future', 'forNow')) return has('object') ? undefined : 'aside';
  if (has('approve')) return 'approve';
  if (has('assent')) return has('object', 'here') ? undefined : 'assent';
  return has('courtesy') ? 'courtesy' : undefined;
}

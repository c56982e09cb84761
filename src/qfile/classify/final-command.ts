import { type Clause, sentencesOf } from './clauses.js';
import { commandOf, meaningOf } from './closing.js';
import { findDoubt } from './doubt.js';
import { findInstructions, isRemark, mayBeVerb, NEGATORS, PRONOUNS } from './instruction.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { DISCUSSION_VERBS } from './objections.js';
import { findPhrase, indexTable, matchAt, wordSet } from './phrases.js';
import { isReport, reasonOf } from './reasons.js';
import { OTHER_OBJECTS, FINAL_COMMAND_WORDS as WORDS } from './signals.js';
import { postpones, WAITS } from './time.js';

type ClosingAction = 'RESOLVE' | 'DEFER';

const REPORTS = wordSet(WORDS.report);
const VERBS = wordSet(WORDS.verb);
const REQUEST_VERBS = /* @__PURE__ */ indexTable({ verb: WORDS.requestVerb });
const REQUESTS = /* @__PURE__ */ indexTable({ request: WORDS.request });
const WORK_LEFT = /* @__PURE__ */ indexTable({ workLeft: WORDS.workLeft });
const DISMISSALS = /* @__PURE__ */ indexTable({ dismissal: WORDS.dismissal });
const OBJECTS_BY_VERB = new Map(Object.entries(OTHER_OBJECTS).map(([verb, list]) => [verb, wordSet(list)]));
/** These show that a word in no list is a verb: "bounce it", "draw up a table". */
const AFTER_UNLISTED_VERB = /^(?:it|them|(?:up|out|through) (?:the|an?))$/;
const DANGLING_NEGATION = /(?:don't|do not|never)$/;
const FIRST_PERSON = wordSet("i i'll we we'll let's");
/** The joiners after which a command does not depend on what comes before, as it does after "then" or "otherwise". */
const FREE_JOINERS = new Set(['', 'so', 'but', 'however']);

/**
 * The command that ends a reply, thanks aside, if all that comes before it is a reason. The reason may be in any words:
 * "The vendor never answered. Close it out." A question, a request or a condition is no reason.
 */
export function findFinalCommand(
  clauses: readonly Clause[],
  lexicon: ReplyLexicon,
): { readonly action: ClosingAction; readonly clause: Clause } | undefined {
  const index = clauses.findLastIndex(({ words }) => meaningOf(words, lexicon) !== 'courtesy');
  const clause = clauses[index];
  const action = clause && plainCommandOf(clause, lexicon);
  if (!action || findDoubt(clause, lexicon) || isConditional(clauses.slice(0, index + 1))) return undefined;
  const before = clauses.slice(0, index);
  const work = new Set(findInstructions(before, lexicon).map((instruction) => instruction.clause));
  const isPlain =
    before.every((each) => isReason(each, work.has(each), action, lexicon)) &&
    !mayMeanSomethingElse(clause, before, lexicon);
  return isPlain ? { action, clause } : undefined;
}

/** A command that cannot be a report or a remark, as "done", "closed" and "later" can. */
export function plainCommandOf({ words }: Clause, lexicon: ReplyLexicon): ClosingAction | undefined {
  const meaning = meaningOf(words, lexicon);
  if (meaning === 'defer') return 'DEFER';
  const mayReport = words.some((word) => REPORTS.has(word)) || (words.length === 1 && words[0] === 'closed');
  return meaning === 'resolve' && (!mayReport || words.some((word) => VERBS.has(word))) ? 'RESOLVE' : undefined;
}

/** Whether the last sentence limits its command: "If CI passes, close it", "Wait, then close", "Don't, ever, close it". */
function isConditional(clauses: readonly Clause[]): boolean {
  const sentence = sentencesOf(clauses).at(-1) as Clause[];
  const limits = ({ words }: Clause): boolean =>
    words.slice(0, 2).some((word) => WAITS.has(word)) || DANGLING_NEGATION.test(words.join(' '));
  return !FREE_JOINERS.has((sentence.at(-1) as Clause).joiner) || sentence.slice(0, -1).some(limits);
}

function isReason(clause: Clause, isWork: boolean, action: ClosingAction, lexicon: ReplyLexicon): boolean {
  const { words } = clause;
  if (findDoubt(clause, lexicon)?.asks || words.includes('?')) return false;
  // "Defer this. Close it." contradicts itself.
  if (commandOf(clause, lexicon)) return (plainCommandOf(clause, lexicon) ?? action) === action;
  const start = afterLeadIn(words, lexicon);
  if (matchAt([DISMISSALS], words, start)?.end === words.length) return true;
  const request = findPhrase(action === 'RESOLVE' ? [REQUESTS, WORK_LEFT] : [REQUESTS], words);
  if (request && !words.slice(0, request.start).some((word) => NEGATORS.has(word))) return false;
  if (!FIRST_PERSON.has(words[0] as string)) return !isWork && !isImperative(clause, start, lexicon);
  // "We'll handle it in the other repository" and "we need to migrate first" are the user's own plans.
  const isOwnPlan = words[0] === "we'll" && matchAt(lexicon.work, words, 0)?.role === 'leadIn';
  return !isWork || isOwnPlan || (action === 'DEFER' && (words.includes('first') || postpones(words)));
}

/** Finds the requests that are too vague to be instructions, or ask for no code: "fix it", "tell Ana". */
function isImperative({ words }: Clause, start: number, lexicon: ReplyLexicon): boolean {
  if (meaningOf(words, lexicon) || reasonOf(words, lexicon)) return false;
  const verb = matchAt<string>([...lexicon.work, DISCUSSION_VERBS, REQUEST_VERBS], words, start);
  if (!verb)
    return mayBeVerb(words[start] ?? '') && AFTER_UNLISTED_VERB.test(words.slice(start + 1, start + 3).join(' '));
  const rest = words.slice(verb.end);
  return rest.includes('me') || rest.includes('us') || !isRemark(verb.text, rest);
}

/** "The socket stays open. Close it." and "The build is broken, please resolve" ask for work. "Not quite, but close." */
function mayMeanSomethingElse({ words, joiner }: Clause, before: readonly Clause[], lexicon: ReplyLexicon): boolean {
  if (joiner !== '' && words.join(' ') === 'close') return true;
  const [verb = '', ...rest] = words.slice(afterLeadIn(words, lexicon));
  const objects = OBJECTS_BY_VERB.get(verb);
  if (!objects || !rest.every((word) => PRONOUNS.has(word) || word === 'please' || word === 'now')) return false;
  return before.some(
    (each) => each.words.some((word) => objects.has(word)) && !reasonOf(each.words, lexicon) && !isReport(each.words),
  );
}

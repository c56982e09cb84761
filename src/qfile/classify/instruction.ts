import { type Clause, CODE, GAP } from './clauses.js';
import { judgeClosing } from './closing.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { findPhrase, indexTable, matchAt, wordSet } from './phrases.js';
import { PAST_TENSE } from './reasons.js';
import { DELEGATION_SIGNALS, GRAMMAR } from './signals.js';
import { RUNTIME } from './time.js';

/** A clause that asks for work. */
export interface Instruction {
  readonly kind: 'instruction' | 'choice';
  readonly clause: Clause;
}

export const VAGUE = wordSet(GRAMMAR.vague);
const OBJECTS = wordSet(GRAMMAR.object);
const FINITE = wordSet(GRAMMAR.finite);
const PERSONS = wordSet(GRAMMAR.person);
const OPTIONS = wordSet(GRAMMAR.option);
const PICKS = wordSet(GRAMMAR.pick);
const PICK_FILLERS = wordSet(GRAMMAR.pickFiller);
const HEDGES = wordSet(GRAMMAR.hedge);
const CLOSING_VERBS = wordSet(GRAMMAR.closingVerb);
const CLOSING_OBJECTS = wordSet(GRAMMAR.closingObject);
const NOUN_LIKE = wordSet(GRAMMAR.nounLike);
const NOT_VERBS = wordSet(GRAMMAR.notVerb);
export const NEGATORS = wordSet(GRAMMAR.negator);
const DELEGATIONS = /* @__PURE__ */ indexTable(DELEGATION_SIGNALS);
const TOPIC_WORDS = wordSet('on for about with regarding');
export const PRONOUNS = wordSet('it this that them');
const SUBJECTS = wordSet("i we it i'll i'm i've");
const ARTICLES = wordSet('the a an');
const BARE_VERB = /^[a-z-]{3,20}(?<!ed|ing|ly|[^s]s)$/;
const VAGUE_VERBS = wordSet(GRAMMAR.vagueVerb);
const DIGIT = /\d/;
const NOUN_PHRASE_WORDS = 4;
const MAX_TAIL_WORDS = 16;

/** The clauses that ask for work in enough detail to act on. */
export function findInstructions(clauses: readonly Clause[], lexicon: ReplyLexicon): Instruction[] {
  const found: Instruction[] = [];
  let inStatement = false;
  for (const [index, clause] of clauses.entries()) {
    const { words, joiner } = clause;
    // In "I tried to build and run it" and "don't merge and deploy it", the second verb goes with the first.
    if (inStatement && (joiner === 'and' || joiner === 'then') && words[0] !== 'please') continue;
    const kind = isChoice(words, index === 0 || clauses.length <= 3)
      ? 'choice'
      : instructionKind(words, lexicon, clauses[index + 1]);
    const mayBeStatement = SUBJECTS.has(words[0] as string) || words.some((word) => FINITE.has(word));
    const isNegated = NEGATORS.has(words[afterLeadIn(words, lexicon)] ?? '') || words.includes('not');
    inStatement = false;
    if (!(kind || mayBeStatement || isNegated) || (kind !== 'choice' && isAboutQuestion(clause, lexicon))) continue;
    if (!kind) inStatement = true;
    else if (!delegationIn(words, lexicon)) found.push({ kind, clause });
  }
  return found;
}

/** Tells "close it" from "close the socket". */
function isAboutQuestion(clause: Clause, lexicon: ReplyLexicon): boolean {
  return judgeClosing([{ ...clause, joiner: '' }], lexicon).action !== undefined;
}

/**
 * Whether a clause leaves the `whole` decision to the agent, as "use your judgement" and "add it if you like" do, or a
 * `detail`, as "use your judgement on the name" does. "Rename it to whatever you like" is an instruction.
 */
export function delegationIn(words: readonly string[], lexicon: ReplyLexicon): 'whole' | 'detail' | undefined {
  const match = findPhrase([DELEGATIONS], words);
  if (!match) return undefined;
  if (match.role === 'condition') return 'whole';
  const start = afterLeadIn(words, lexicon);
  const objectAt = matchAt(lexicon.work, words, start)?.end ?? start + 1;
  if (!words.slice(objectAt, match.start).every((word) => VAGUE.has(word))) return undefined;
  const [next = '', object = 'it'] = words.slice(match.end);
  return TOPIC_WORDS.has(next) && !PRONOUNS.has(object) ? 'detail' : 'whole';
}

function isChoice(words: readonly string[], mayBeBare: boolean): boolean {
  if (words.length === 1 && !mayBeBare) return false;
  const picks = words.filter((word) => PICKS.has(word));
  if (picks.length !== 1 || (words.length === 1 && picks[0]?.length !== 1)) return false;
  return words.every((word) => PICKS.has(word) || OPTIONS.has(word) || PICK_FILLERS.has(word));
}

function instructionKind(
  words: readonly string[],
  lexicon: ReplyLexicon,
  next: Clause | undefined,
): Instruction['kind'] | undefined {
  const { work, closing } = lexicon;
  const start = afterLeadIn(words, lexicon);
  const match = matchAt(work, words, start);
  // "Park the migration" and "put on hold" name work only to put it off. "Defer the call" may be about code.
  const closingPhrase = matchAt(closing, words, start);
  if (closingPhrase?.role === 'defer' && !words.some((word) => word === CODE || RUNTIME.has(word))) return undefined;
  if (!match) {
    return startsWithUnlistedVerb(words.slice(start)) || statesRequirement(words, work) ? 'instruction' : undefined;
  }
  const rest = words.slice(match.end, match.end + MAX_TAIL_WORDS);
  if (match.role === 'proceed' && (rest[0] === 'as' || rest.every((word) => VAGUE.has(word)))) return 'instruction';
  if (rest.every((word) => VAGUE.has(word) && !PICKS.has(word))) {
    if (
      rest.length > 0 &&
      !VAGUE_VERBS.has(match.text) &&
      !CLOSING_VERBS.has(match.text) &&
      OBJECTS.has(rest[0] as string)
    ) {
      return 'instruction';
    }
    // "Change it to:" and "fix this:" are followed by code.
    return rest.length > 0 && next?.words[0] === CODE ? 'instruction' : undefined;
  }
  if (rest[0] === 'not') return undefined;
  if (CLOSING_VERBS.has(match.text) && !namesCode(rest)) return undefined;
  // "Pick this up" chooses nothing.
  if (match.text.endsWith('pick') && rest.includes('up')) return undefined;
  // "I prefer the old behaviour" is a remark, and "I prefer option A" a choice.
  if (match.text === 'i prefer' && !rest.some((word) => OPTIONS.has(word) || PICKS.has(word))) return undefined;
  if (match.role === 'choose') return rest.includes('not') || rest.includes('neither') ? undefined : 'choice';
  return isRemark(match.text, rest) ? undefined : 'instruction';
}

export function mayBeVerb(word: string): boolean {
  return BARE_VERB.test(word) && !NOT_VERBS.has(word);
}

function startsWithUnlistedVerb([verb = '', article = '', ...rest]: readonly string[]): boolean {
  if (!mayBeVerb(verb) || !ARTICLES.has(article)) return false;
  return rest.length > 0 && !rest.slice(0, NOUN_PHRASE_WORDS).some((word) => FINITE.has(word));
}

/** "Close the socket" is work. "Close it tomorrow" and "defer to the team" are not. */
function namesCode(rest: readonly string[]): boolean {
  return !rest.slice(0, rest[0] === 'the' ? 2 : 1).some((word) => CLOSING_OBJECTS.has(word));
}

/** Whether the words after a verb show it to be a noun, as in "build fails on CI", or a figure of speech. */
export function isRemark(verb: string, rest: readonly string[]): boolean {
  const [first = '', second = ''] = rest;
  if (first === 'of' || first === 'no' || first === 'sense' || PERSONS.has(first) || PERSONS.has(second)) return true;
  // "Support confirmed it" has a past tense where "remove unused imports" has an adjective.
  if (PAST_TENSE.test(first) && (second === '' || OBJECTS.has(second) || NOT_VERBS.has(second))) return true;
  const goesOnAsStatement = second.endsWith('ed') || (second.endsWith('s') && PERSONS.has(rest[2] ?? ''));
  if (NOUN_LIKE.has(verb) && !OBJECTS.has(first) && goesOnAsStatement) return true;
  if (rest.at(-1) === 'later' || rest.at(-1) === 'open') return true;
  for (const word of rest.slice(0, NOUN_PHRASE_WORDS)) {
    if (OBJECTS.has(word)) return false;
    if (FINITE.has(word)) return true;
  }
  return false;
}

/** "The timeout should be 30s", "`parse()` must return null". */
function statesRequirement(words: readonly string[], work: ReplyLexicon['work']): boolean {
  const modal = words.findIndex(
    (word, at) => word === 'should' || word === 'must' || (word === 'to' && words[at - 1] === 'needs'),
  );
  if (modal < 1 || words[0] === GAP || words.some((word) => HEDGES.has(word))) return false;
  if (words.slice(0, modal).some((word) => NEGATORS.has(word))) return false;
  const isSpecific = words.some((word) => word === CODE || DIGIT.test(word));
  if (words[modal + 1] === 'be') return isSpecific;
  const isWork = matchAt(work, words, modal + 1)?.role === 'verb';
  return isWork && words.slice(modal + 2).some((word) => !VAGUE.has(word));
}

import { type Clause, CODE } from './clauses.js';
import { commandOf, meaningOf } from './closing.js';
import { delegationIn, type Instruction, NEGATORS, PRONOUNS, VAGUE } from './instruction.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { indexTable, matchAt, wordSet } from './phrases.js';
import { GRAMMAR, OBJECTION_WORDS } from './signals.js';
import { postpones, WAITS } from './time.js';

/** A clause that keeps a reply from being IMPLEMENT, and what it does. */
export interface Objection {
  readonly clause: Clause;
  readonly effect: string;
}

/** A clause, and how it relates to the instructions of its reply. */
interface ClauseContext {
  readonly clause: Clause;
  /** Its words from the verb on. */
  readonly imperative: readonly string[];
  readonly instruction: Instruction | undefined;
  /** The nearest instruction before it. */
  readonly earlier: Instruction | undefined;
  readonly isWorkToCome: boolean;
  /** Whether some instruction says "now", and so applies even if other clauses put something off. */
  readonly saysNow: boolean;
  /** Whether the instructions may all ask for no change, as in "keep the timeout". */
  readonly changesNothing: boolean;
  readonly lexicon: ReplyLexicon;
}

const NOTHING = wordSet(OBJECTION_WORDS.nothing);
const ANY_WORK = wordSet(OBJECTION_WORDS.anyWork);
const RETRACTIONS = wordSet(OBJECTION_WORDS.retraction);
export const DISCUSSION_VERBS = /* @__PURE__ */ indexTable({ discussion: OBJECTION_WORDS.discussionVerb });
const EXPLANATIONS = wordSet(OBJECTION_WORDS.explanation);
const MAKING_VERBS = wordSet(OBJECTION_WORDS.makingVerb);
const OUTSIDE_CODE = wordSet(OBJECTION_WORDS.outsideCode);
const TURNS = wordSet(OBJECTION_WORDS.turn);
const DESTINATIONS = wordSet('to in into on');
const PLACES = wordSet(OBJECTION_WORDS.place);
const NO_CHANGE_VERBS = wordSet(OBJECTION_WORDS.noChangeVerb);
const CLOSING_VERBS = wordSet(GRAMMAR.closingVerb);
const SELVES = wordSet('myself ourselves');
const FIRST_PERSON = wordSet("i'll we'll i we");
const CONTRASTS = wordSet('but although however');
/** A verb and its object, with an article and two adjectives. */
const OBJECT_WORDS = 5;

const OBJECTIONS: readonly (readonly [effect: string, test: (context: ClauseContext) => boolean])[] = [
  ['forbids the work', forbids],
  ['leaves the decision to the agent', ({ clause, lexicon }) => delegationIn(clause.words, lexicon) === 'whole'],
  ['puts the work off', putsOff],
  ['asks for words, not for code', wantsExplanation],
  ['is at odds with the instruction', (context) => conflicts(context) || takesBack(context)],
];

/** The first clause that objects to the work. One objection overrides every instruction. */
export function findObjection(
  clauses: readonly Clause[],
  instructions: readonly Instruction[],
  lexicon: ReplyLexicon,
): Objection | undefined {
  const saysNow = instructions.some(({ clause }) => clause.words.includes('now'));
  const changesNothing = instructions.every(({ clause: { words } }) =>
    NO_CHANGE_VERBS.has(words[afterLeadIn(words, lexicon)] ?? ''),
  );
  let next = 0;
  for (const clause of clauses) {
    const earlier = instructions[next - 1];
    const instruction = instructions[next]?.clause === clause ? instructions[next++] : undefined;
    const imperative = clause.words.slice(afterLeadIn(clause.words, lexicon));
    const context = {
      clause,
      imperative,
      instruction,
      earlier,
      isWorkToCome: next < instructions.length,
      saysNow,
      changesNothing,
      lexicon,
    };
    const [effect] = OBJECTIONS.find(([, test]) => test(context)) ?? [];
    if (effect) return { clause, effect };
  }
  return undefined;
}

/** "Change nothing", "no code changes", "don't do it". "Don't mock the database" only narrows the work. */
function forbids({ imperative, instruction, earlier, lexicon }: ClauseContext): boolean {
  const objectAt = matchAt(lexicon.work, imperative, 0)?.end ?? 1;
  if (instruction && NOTHING.has(imperative[objectAt] ?? '')) return true;
  // "I'll write the code" and "I'll add it myself" mean that the agent should not do it.
  if (imperative.some((word) => SELVES.has(word) || (imperative[0] === "i'll" && ANY_WORK.has(word)))) return true;
  const at = imperative.findIndex((word) => NEGATORS.has(word));
  const negated = imperative.slice(at + 1, at + 1 + OBJECT_WORDS);
  if (at === -1 || negated.some((word) => CLOSING_VERBS.has(word))) return false;
  if (matchAt([DISCUSSION_VERBS], negated, 0)) return true;
  const isImperative =
    at === 0 ||
    (at === 1 && imperative[0] === 'do') ||
    imperative[at] === 'without' ||
    imperative[at] === 'no' ||
    negated[0] === 'want';
  if (!isImperative) return false;
  if (negated.some((word) => ANY_WORK.has(word))) return !negated.includes('else');
  const asked = new Set(earlier?.clause.words.slice(0, 2 * OBJECT_WORDS));
  return (
    earlier !== undefined && at < 2 && negated.every((word) => VAGUE.has(word) || word === 'do' || asked.has(word))
  );
}

/** "Add it next sprint", "once ops agrees". "I'll review tomorrow" and "don't close yet" put no work off. */
function putsOff({ clause: { words }, imperative, instruction, saysNow, lexicon }: ClauseContext): boolean {
  if (!postpones(words)) return false;
  if (instruction) return true;
  const isQualifier = NEGATORS.has(words[0] as string) || WAITS.has(words[0] as string);
  if ((saysNow && !isQualifier) || imperative.slice(0, OBJECT_WORDS).some((word) => CLOSING_VERBS.has(word)))
    return false;
  const isOwnPlan = FIRST_PERSON.has(words[0] as string) && !words.includes('yet');
  const namesWork = (word: string, at: number): boolean =>
    PRONOUNS.has(word) && (words[at - 1] === 'do' || matchAt(lexicon.work, words, at - 1) !== undefined);
  return !isOwnPlan || words.some(namesWork);
}

function wantsExplanation({ imperative, instruction, lexicon }: ClauseContext): boolean {
  if (instruction) return instruction.kind !== 'choice' && asksForExplanation(imperative, lexicon);
  return matchAt([DISCUSSION_VERBS], imperative, 0) !== undefined || imperative[1] === 'me';
}

/** "Investigate the crash", "make sure you understand", "write a summary", but not "add a summary to the README". */
export function asksForExplanation(imperative: readonly string[], { work }: ReplyLexicon): boolean {
  const verbAt = imperative[1] === 'sure' ? imperative.findIndex((word) => word === 'you' || word === 'to') + 1 : 0;
  if (matchAt([DISCUSSION_VERBS], imperative, verbAt) || imperative.slice(1, OBJECT_WORDS).includes('me')) return true;
  const object = imperative.slice(1, 1 + OBJECT_WORDS);
  const hasPossessive = imperative.includes('your') || imperative.includes('my');
  if (hasPossessive && object.some((word) => TURNS.has(word))) return true;
  if (imperative.some((word) => word === CODE || PLACES.has(word))) return false;
  if (object.some((word) => OUTSIDE_CODE.has(word))) return true;
  if (imperative[0] === 'read') return !imperative.includes('from');
  const makes = MAKING_VERBS.has(imperative[0] ?? '') || matchAt(work, imperative, 0) === undefined;
  const hasDestination = imperative.some((word, at) => DESTINATIONS.has(word) && imperative[at + 1] === 'the');
  return object.some((word) => EXPLANATIONS.has(word)) && (hasPossessive || (makes && !hasDestination));
}

/** Work may come before a command to close, as in "add a test, then resolve". It cannot follow one, or be deferred. */
function conflicts({
  clause,
  imperative,
  instruction,
  earlier,
  isWorkToCome,
  saysNow,
  changesNothing,
  lexicon,
}: ClauseContext): boolean {
  if (instruction) return false;
  const command = commandOf(clause, lexicon);
  if (command === 'RESOLVE') return isWorkToCome || !earlier || changesNothing;
  return command === 'DEFER' || (!saysNow && matchAt(lexicon.closing, imperative, 0)?.role === 'defer');
}

/** "Add the index. Actually, no", "go with B, but I have my doubts". */
function takesBack({ clause, imperative, instruction, earlier, lexicon }: ClauseContext): boolean {
  if (!earlier) return false;
  const { words, joiner } = clause;
  if (words[0] === 'wait' && !instruction) return true;
  if (words.length <= 2 && RETRACTIONS.has(words[0] as string) && words[1] !== 'rush') {
    return words[0] !== 'no' || words.length === 1 || RETRACTIONS.has(words[1] as string);
  }
  if (meaningOf(words.slice(0, OBJECT_WORDS), lexicon) === 'preamble') return true;
  const narrows =
    NEGATORS.has(imperative[0] ?? '') || imperative[1] === 'not' || NO_CHANGE_VERBS.has(imperative[0] ?? '');
  return CONTRASTS.has(joiner) && !instruction && !narrows && imperative.length === words.length;
}

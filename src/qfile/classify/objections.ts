import { type Clause, CODE } from './clauses.js';
import { commandOf, senseOf } from './closing.js';
import { delegationIn, type Instruction, NEGATORS, PRONOUNS, VAGUE } from './instruction.js';
import { afterLead, type ReplyLexicon } from './lexicon.js';
import { indexTable, matchAt, wordSet } from './phrases.js';
import { GRAMMAR, OBJECTION_WORDS } from './signals.js';
import { postpones, WAITS } from './time.js';

/** A clause that keeps a reply from being IMPLEMENT, and what it does. */
export interface Objection {
  readonly clause: Clause;
  readonly effect: string;
}

/** A clause in its place among the instructions. */
interface ClauseContext {
  readonly clause: Clause;
  /** Its words from the verb on. */
  readonly order: readonly string[];
  readonly instruction: Instruction | undefined;
  /** The nearest instruction before it. */
  readonly earlier: Instruction | undefined;
  readonly isWorkToCome: boolean;
  /** Whether some instruction says "now", and so stands whatever the other clauses put off. */
  readonly isUrgent: boolean;
  /** Whether the instructions may all ask for no change, as in "keep the timeout". */
  readonly isIdle: boolean;
  readonly lexicon: ReplyLexicon;
}

const NOTHING = wordSet(OBJECTION_WORDS.nothing);
const ANY_WORK = wordSet(OBJECTION_WORDS.anyWork);
const RETRACTIONS = wordSet(OBJECTION_WORDS.retraction);
export const MENTAL_VERBS = /* @__PURE__ */ indexTable({ mental: OBJECTION_WORDS.mentalVerb });
const SPEECH = wordSet(OBJECTION_WORDS.speech);
const MAKING_VERBS = wordSet(OBJECTION_WORDS.makingVerb);
const OFFICE = wordSet(OBJECTION_WORDS.office);
const TURNS = wordSet(OBJECTION_WORDS.turn);
const DESTINATIONS = wordSet('to in into on');
const PLACES = wordSet(OBJECTION_WORDS.place);
const IDLE_VERBS = wordSet(OBJECTION_WORDS.idleVerb);
const FILING_VERBS = wordSet(GRAMMAR.filingVerb);
const SELVES = wordSet('myself ourselves');
const PLANNERS = wordSet("i'll we'll i we");
const CONTRASTS = wordSet('but although however');
/** A verb and its object, with an article and two adjectives. */
const OBJECT_WORDS = 5;

const TESTS: readonly (readonly [effect: string, test: (setting: ClauseContext) => boolean])[] = [
  ['forbids the work', forbids],
  ['leaves the decision to the agent', ({ clause, lexicon }) => delegationIn(clause.words, lexicon) === 'whole'],
  ['puts the work off', putsOff],
  ['asks for words, not for code', wantsWords],
  ['is at odds with the instruction', (setting) => conflicts(setting) || takesBack(setting)],
];

/** Every clause has a say: one that speaks against the work outweighs all that ask for it. */
export function findObjection(
  clauses: readonly Clause[],
  instructions: readonly Instruction[],
  lexicon: ReplyLexicon,
): Objection | undefined {
  const isUrgent = instructions.some(({ clause }) => clause.words.includes('now'));
  const isIdle = instructions.every(({ clause: { words } }) => IDLE_VERBS.has(words[afterLead(words, lexicon)] ?? ''));
  let next = 0;
  for (const clause of clauses) {
    const earlier = instructions[next - 1];
    const instruction = instructions[next]?.clause === clause ? instructions[next++] : undefined;
    const order = clause.words.slice(afterLead(clause.words, lexicon));
    const setting = {
      clause,
      order,
      instruction,
      earlier,
      isWorkToCome: next < instructions.length,
      isUrgent,
      isIdle,
      lexicon,
    };
    const [effect] = TESTS.find(([, test]) => test(setting)) ?? [];
    if (effect) return { clause, effect };
  }
  return undefined;
}

/** "Change nothing", "no code changes", "don't do it". "Don't mock the database" only narrows the work. */
function forbids({ order, instruction, earlier, lexicon }: ClauseContext): boolean {
  const objectAt = matchAt(lexicon.work, order, 0)?.end ?? 1;
  if (instruction && NOTHING.has(order[objectAt] ?? '')) return true;
  // "I'll write the code" and "I'll add it myself" keep the work from the agent.
  if (order.some((word) => SELVES.has(word) || (order[0] === "i'll" && ANY_WORK.has(word)))) return true;
  const at = order.findIndex((word) => NEGATORS.has(word));
  const negated = order.slice(at + 1, at + 1 + OBJECT_WORDS);
  if (at === -1 || negated.some((word) => FILING_VERBS.has(word))) return false;
  if (matchAt([MENTAL_VERBS], negated, 0)) return true;
  const isOrder =
    at === 0 ||
    (at === 1 && order[0] === 'do') ||
    order[at] === 'without' ||
    order[at] === 'no' ||
    negated[0] === 'want';
  if (!isOrder) return false;
  if (negated.some((word) => ANY_WORK.has(word))) return !negated.includes('else');
  const asked = new Set(earlier?.clause.words.slice(0, 2 * OBJECT_WORDS));
  return (
    earlier !== undefined && at < 2 && negated.every((word) => VAGUE.has(word) || word === 'do' || asked.has(word))
  );
}

/** "Add it next sprint", "once ops agrees". "I'll review tomorrow" and "don't close yet" put no work off. */
function putsOff({ clause: { words }, order, instruction, isUrgent, lexicon }: ClauseContext): boolean {
  if (!postpones(words)) return false;
  if (instruction) return true;
  const isQualifier = NEGATORS.has(words[0] as string) || WAITS.has(words[0] as string);
  if ((isUrgent && !isQualifier) || order.slice(0, OBJECT_WORDS).some((word) => FILING_VERBS.has(word))) return false;
  const isOwnPlan = PLANNERS.has(words[0] as string) && !words.includes('yet');
  const namesWork = (word: string, at: number): boolean =>
    PRONOUNS.has(word) && (words[at - 1] === 'do' || matchAt(lexicon.work, words, at - 1) !== undefined);
  return !isOwnPlan || words.some(namesWork);
}

function wantsWords({ order, instruction, lexicon }: ClauseContext): boolean {
  if (instruction) return instruction.kind !== 'choice' && asksForWords(order, lexicon);
  return matchAt([MENTAL_VERBS], order, 0) !== undefined || order[1] === 'me';
}

/** "Investigate the crash", "make sure you understand", "write a summary", but not "add a summary to the README". */
export function asksForWords(order: readonly string[], { work }: ReplyLexicon): boolean {
  const verbAt = order[1] === 'sure' ? order.findIndex((word) => word === 'you' || word === 'to') + 1 : 0;
  if (matchAt([MENTAL_VERBS], order, verbAt) || order.slice(1, OBJECT_WORDS).includes('me')) return true;
  const object = order.slice(1, 1 + OBJECT_WORDS);
  const isOurs = order.includes('your') || order.includes('my');
  if (isOurs && object.some((word) => TURNS.has(word))) return true;
  if (order.some((word) => word === CODE || PLACES.has(word))) return false;
  if (object.some((word) => OFFICE.has(word))) return true;
  if (order[0] === 'read') return !order.includes('from');
  const makes = MAKING_VERBS.has(order[0] ?? '') || matchAt(work, order, 0) === undefined;
  const hasDestination = order.some((word, at) => DESTINATIONS.has(word) && order[at + 1] === 'the');
  return object.some((word) => SPEECH.has(word)) && (isOurs || (makes && !hasDestination));
}

/** Work may come before a command to close, as in "add a test, then resolve". It cannot follow one, or be deferred. */
function conflicts({
  clause,
  order,
  instruction,
  earlier,
  isWorkToCome,
  isUrgent,
  isIdle,
  lexicon,
}: ClauseContext): boolean {
  if (instruction) return false;
  const command = commandOf(clause, lexicon);
  if (command === 'RESOLVE') return isWorkToCome || !earlier || isIdle;
  return command === 'DEFER' || (!isUrgent && matchAt(lexicon.closing, order, 0)?.role === 'defer');
}

/** "Add the index. Actually, no", "go with B, but I have my doubts". */
function takesBack({ clause, order, instruction, earlier, lexicon }: ClauseContext): boolean {
  if (!earlier) return false;
  const { words, joiner } = clause;
  if (words[0] === 'wait' && !instruction) return true;
  if (words.length <= 2 && RETRACTIONS.has(words[0] as string) && words[1] !== 'rush') {
    return words[0] !== 'no' || words.length === 1 || RETRACTIONS.has(words[1] as string);
  }
  if (senseOf(words.slice(0, OBJECT_WORDS), lexicon) === 'preamble') return true;
  const narrows = NEGATORS.has(order[0] ?? '') || order[1] === 'not' || IDLE_VERBS.has(order[0] ?? '');
  return CONTRASTS.has(joiner) && !instruction && !narrows && order.length === words.length;
}

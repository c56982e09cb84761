import { checkOptions, type OptionChecks, requireString, requireValue } from '../../text/arguments.js';
import { accepting, anObject, aString, isRecord, oneOf, strings } from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import type { ResponseAction } from '../types.js';
import { type AgentTurn, agentTurnReader } from './agent-turn.js';
import { type Clause, GAP, MAX_REPLY_LENGTH, splitClauses } from './clauses.js';
import { commandOf, judgeClosing } from './closing.js';
import { findDoubt } from './doubt.js';
import { findFinalCommand } from './final-command.js';
import { findInstructions } from './instruction.js';
import { lexiconWith, type ReplyLexicon, type Signals } from './lexicon.js';
import { findObjection } from './objections.js';
import { consentOf, type Offer } from './offer.js';
import { leavesUnanswered } from './request.js';

/** The action that a reply asks for, and why. */
export interface Classification {
  readonly action: ResponseAction;
  /** Why, in a sentence for people. Its wording may change. */
  readonly reason: string;
}

/** How replies are classified. */
export interface ClassifyOptions {
  /** Phrases to know besides the built-in English ones. */
  readonly signals?: Signals | undefined;
  /**
   * A classifier to use in place of the built-in one. It may be called more than once for a text. `question` is what
   * the agent said last, where that is known.
   */
  readonly classify?:
    | ((text: string, context: { readonly question: string | undefined }) => Classification)
    | undefined;
}

/** How one reply is classified. */
export interface ClassifyResponseOptions extends ClassifyOptions {
  /** What the agent said last. A bare yes takes an offer there, and a bare "ok" does not answer a question there. */
  readonly question?: string | undefined;
}

export type Classifier = (text: string, question: string | undefined) => Classification;

const aFunction = accepting('a function', (value) => typeof value === 'function');
const anAction = oneOf('RESOLVE', 'IMPLEMENT', 'DEFER', 'RESPOND');

export const CLASSIFY_CHECKS: OptionChecks<ClassifyOptions> = { signals: anObject, classify: aFunction };

/**
 * Says what a reply asks for. It gives RESOLVE or DEFER for a reply that ends in a plain command after any reason, or
 * that only approves or puts the question off. It gives IMPLEMENT for an instruction, a choice of option or a yes to an
 * offer of work, unless a clause forbids the work, puts it off, leaves it to the agent, asks for words or closes the
 * question. Questions and all doubt give RESPOND.
 */
export function classifyResponse(text: string, options: ClassifyResponseOptions = {}): Classification {
  requireString(text, 'text');
  checkOptions(options, { ...CLASSIFY_CHECKS, question: aString });
  return classifierFor(options)(text, options.question);
}

export function classifierFor({ signals = {}, classify: own }: ClassifyOptions): Classifier {
  checkOptions(signals, { resolve: strings, defer: strings, implement: strings, respond: strings }, 'options.signals');
  const lexicon = lexiconWith(signals);
  if (own) return (text, question) => checkVerdict(own(text, { question }));
  const readTurn = agentTurnReader(lexicon);
  return (text, question = '') => classify(text, readTurn(question), lexicon);
}

function checkVerdict(verdict: Classification): Classification {
  const name = 'The result of options.classify';
  requireValue(
    verdict,
    name,
    accepting('{ action, reason }', (value) => isRecord(value) && !(value instanceof Promise)),
  );
  const { action, reason } = verdict;
  requireValue(action, 'The action from options.classify', anAction);
  requireString(reason, 'The reason from options.classify');
  return { action, reason };
}

export function closes(action: ResponseAction): boolean {
  return action === 'RESOLVE' || action === 'DEFER';
}

function classify(text: string, { offer, request }: AgentTurn, lexicon: ReplyLexicon): Classification {
  if (text.length > MAX_REPLY_LENGTH) {
    return respond(`The reply is over ${MAX_REPLY_LENGTH} characters, too long to judge.`);
  }
  const clauses = splitClauses(text);
  if (clauses.length === 0) return respond('The reply has no words.');
  const verdict = judge(clauses, lexicon);
  const agrees = verdict.action === 'RESOLVE' || consentOf(clauses, lexicon, offer?.verb) !== undefined;
  if (!agrees) return verdict;
  if (request && verdict.action !== 'IMPLEMENT' && leavesUnanswered(clauses, request, lexicon)) {
    return respond(`The reply does not answer ${show(request.clause)}.`);
  }
  return (offer && judgeAsAnswer(clauses, offer, lexicon)) ?? verdict;
}

/** What a reply means by itself. */
function judge(clauses: readonly Clause[], lexicon: ReplyLexicon): Classification {
  const command = findFinalCommand(clauses, lexicon);
  for (const clause of command ? [] : clauses) {
    const doubt = findDoubt(clause, lexicon);
    if (doubt)
      return respond(doubt.asks ? `${show(clause)} asks for an answer.` : `${quote(doubt.text)} leaves doubt.`);
  }
  const closing = command ?? judgeClosing(clauses, lexicon);
  if (closing.action) {
    const effect = closing.action === 'RESOLVE' ? 'closes the question' : 'puts the question off';
    return { action: closing.action, reason: `${show(closing.clause)} ${effect}, and nothing else is asked.` };
  }
  const instructions = findInstructions(clauses, lexicon);
  const [work] = instructions;
  if (work) {
    const objection = findObjection(clauses, instructions, lexicon);
    if (objection) return respond(`${show(objection.clause)} ${objection.effect}.`);
    const effect = work.kind === 'choice' ? 'chooses an option' : 'is an instruction to act on';
    return { action: 'IMPLEMENT', reason: `${show(work.clause)} ${effect}.` };
  }
  if (!closing.clause) return respond('The reply neither closes the question nor gives an instruction.');
  return respond(`${show(closing.clause)} neither plainly closes the question nor gives enough to act on.`);
}

/** Classifies a reply that agrees or closes as an answer to an offer. Gives `undefined` if the offer changes nothing. */
function judgeAsAnswer(clauses: readonly Clause[], offer: Offer, lexicon: ReplyLexicon): Classification | undefined {
  const consent = consentOf(clauses, lexicon, offer.verb);
  const offered = show(offer.clause);
  if (consent === 'yes' || (consent === 'mild' && offer.isAsked)) {
    const reason = `The reply agrees to ${offered}${offer.action === 'RESPOND' ? ', which is not plainly work' : ''}.`;
    return { action: offer.action, reason };
  }
  if (offer.action === 'RESOLVE') return undefined;
  const isCommand = clauses.some((clause) => commandOf(clause, lexicon));
  const isUnclear = isCommand
    ? clauses.some((clause) => consentOf([clause], lexicon) === 'yes')
    : offer.isAsked || consent === 'mild';
  return isUnclear ? respond(`The reply does not plainly take or decline ${offered}.`) : undefined;
}

function respond(reason: string): Classification {
  return { action: 'RESPOND', reason };
}

function show({ joiner, words }: Clause): string {
  return quote([joiner, ...words].join(' ').replace(GAP, '…').replace(' ?', '?').trim());
}

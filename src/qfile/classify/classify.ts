import { anObject, checkOptions, type OptionChecks, requireString, strings } from '../../text/arguments.js';
import { quote } from '../../text/printable.js';
import { type Clause, GAP, splitClauses } from './clauses.js';
import { judgeClosing } from './closing.js';
import { findInstruction } from './instruction.js';
import { type Lexicon, lexiconWith, type Signals } from './lexicon.js';
import { findPhrase, indexTable, matchAt } from './phrases.js';
import { QUESTION_OPENERS } from './signals.js';

export type { Signals };

/** What a reply asks of the agent. */
export type ResponseAction = 'RESOLVE' | 'IMPLEMENT' | 'DEFER' | 'RESPOND';

/** A verdict on a reply. */
export interface Classification {
  readonly action: ResponseAction;
  /** Why, in a sentence for people. Its wording may change. */
  readonly reason: string;
}

/** How replies are classified. */
export interface ClassifyOptions {
  /** Phrases to know besides the built-in English ones. */
  readonly signals?: Signals;
}

export type Classifier = (text: string) => Classification;

export const CLASSIFY_CHECKS: OptionChecks<ClassifyOptions> = { signals: anObject };

const OPENERS = /* @__PURE__ */ indexTable(QUESTION_OPENERS);
const MAX_REPLY_LENGTH = 100_000;

/**
 * Judges a reply clause by clause. It gives RESOLVE or DEFER only when it understands every clause and none asks for
 * anything else, and IMPLEMENT for an instruction with enough to act on or a choice of option. Questions, negations
 * and all doubt give RESPOND.
 */
export function classifyResponse(text: string, options: ClassifyOptions = {}): Classification {
  requireString(text, 'text');
  checkOptions(options, CLASSIFY_CHECKS);
  return classifierFor(options)(text);
}

export function classifierFor({ signals = {} }: ClassifyOptions): Classifier {
  checkOptions(signals, { resolve: strings, defer: strings, implement: strings, respond: strings }, 'options.signals');
  const lexicon = lexiconWith(signals);
  return (text) => classify(text, lexicon);
}

export function closes(action: ResponseAction): boolean {
  return action === 'RESOLVE' || action === 'DEFER';
}

function classify(text: string, lexicon: Lexicon): Classification {
  if (text.length > MAX_REPLY_LENGTH) {
    return respond(`The reply is over ${MAX_REPLY_LENGTH} characters, too long to judge.`);
  }
  const clauses = splitClauses(text);
  if (clauses.length === 0) return respond('The reply has no words.');
  for (const clause of clauses) {
    const signal = findPhrase(lexicon.doubt, clause.words);
    if (signal?.role === 'doubt') return respond(`${quote(signal.text)} leaves doubt.`);
    if (signal || asks(clause)) return respond(`${show(clause)} asks for an answer.`);
  }
  const closing = judgeClosing(clauses, lexicon);
  if (closing.action) {
    const effect = closing.action === 'RESOLVE' ? 'closes the question' : 'puts the question off';
    return { action: closing.action, reason: `${show(closing.clause)} ${effect}, and nothing else is asked.` };
  }
  const isAboutQuestion = (clause: Clause): boolean =>
    judgeClosing([{ ...clause, joiner: '' }], lexicon).action !== undefined;
  const work = findInstruction(clauses, lexicon, isAboutQuestion);
  if (work) {
    const effect = work.kind === 'choice' ? 'chooses an option' : 'is an instruction to act on';
    return { action: 'IMPLEMENT', reason: `${show(work.clause)} ${effect}.` };
  }
  if (!closing.clause) return respond('The reply neither closes the question nor gives an instruction.');
  return respond(`${show(closing.clause)} neither plainly closes the question nor gives enough to act on.`);
}

function asks({ words, startsSentence }: Clause): boolean {
  const role = matchAt([OPENERS], words, 0)?.role;
  return role === 'ask' || (role === 'askFirst' && startsSentence);
}

function respond(reason: string): Classification {
  return { action: 'RESPOND', reason };
}

function show({ joiner, words }: Clause): string {
  return quote([joiner, ...words].join(' ').replace(GAP, '…').trim());
}

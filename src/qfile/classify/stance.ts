import { agentTurnReader } from './agent-turn.js';
import { type Clause, MAX_REPLY_LENGTH, sentencesOf, splitClauses } from './clauses.js';
import { commandOf, judgeClosing, meaningOf } from './closing.js';
import { findDoubt } from './doubt.js';
import { findFinalCommand } from './final-command.js';
import { findInstructions } from './instruction.js';
import { lexiconWith, type ReplyLexicon } from './lexicon.js';
import { asksForExplanation } from './objections.js';
import { consentOf } from './offer.js';
import { isName, isReport, reasonOf } from './reasons.js';
import { leavesUnanswered } from './request.js';

/**
 * What a reply adds to its thread. One that `approves` only refers to what was said before. One that `affirms` does
 * the same, but can answer a question by itself: "yes", "already fixed, close". One that `acknowledges` is an "ok" to
 * a request for information.
 */
type Stance = 'states' | 'affirms' | 'approves' | 'acknowledges' | 'asks' | 'defers';

const DECISION = /\b(?:went|going|sticking|staying) with\b|\bdecided\b/i;

/** Makes a function that gives the stance of a reply to `question`, the agent's last turn. */
export function stanceReader(): (text: string, question: string) => Stance {
  const lexicon = lexiconWith({});
  const readTurn = agentTurnReader(lexicon);
  return (text, question) => {
    if (text.length > MAX_REPLY_LENGTH) return 'states';
    const clauses = splitClauses(text);
    const stance = stanceOf(text, clauses, lexicon);
    const request = stance === 'affirms' || stance === 'approves' ? readTurn(question).request : undefined;
    return request && leavesUnanswered(clauses, request, lexicon) ? 'acknowledges' : stance;
  };
}

function stanceOf(text: string, clauses: readonly Clause[], lexicon: ReplyLexicon): Stance {
  const sentences = sentencesOf(clauses);
  const statements = sentences.filter((sentence) => !sentence.some((clause) => asks(clause, lexicon)));
  // "Redis. Is it installed?" answers before it asks. "That's odd. Why?" does not.
  if (statements.length < sentences.length)
    return statements.some((sentence) => decides(sentence, lexicon)) ? 'states' : 'asks';
  const { action } = findFinalCommand(clauses, lexicon) ?? judgeClosing(clauses, lexicon);
  if (action === 'DEFER') return 'defers';
  if (consentOf(clauses, lexicon)) return 'affirms';
  const isExpected = (clause: Clause): boolean =>
    isPoliteOrClosing(clause, lexicon) ||
    (action !== undefined && (reasonOf(clause.words, lexicon) !== undefined || isReport(clause.words)));
  // "We went with SQS, close" and "The queue is SQS. Close." close the thread and answer it too.
  if (DECISION.test(text) || !clauses.every(isExpected)) return 'states';
  const addsFact = (clause: Clause): boolean =>
    consentOf([clause], lexicon) === 'yes' ||
    (!isPoliteOrClosing(clause, lexicon) && reasonOf(clause.words, lexicon) !== 'approve');
  return clauses.some(addsFact) ? 'affirms' : 'approves';
}

function asks(clause: Clause, lexicon: ReplyLexicon): boolean {
  return clause.words.includes('?') || findDoubt(clause, lexicon)?.asks === true;
}

function decides(sentence: Clause[], lexicon: ReplyLexicon): boolean {
  if (findInstructions(sentence, lexicon).some(({ clause }) => !asksForExplanation(clause.words, lexicon))) return true;
  const [first] = sentence as [Clause];
  const isRemark = isPoliteOrClosing(first, lexicon) || findDoubt(first, lexicon) || first.words[0]?.includes("'");
  return isName(first.words) && !isRemark && meaningOf(first.words, lexicon) === undefined;
}

function isPoliteOrClosing(clause: Clause, lexicon: ReplyLexicon): boolean {
  const meaning = meaningOf(clause.words, lexicon);
  const isPolite = meaning === 'courtesy' || meaning === 'approve' || meaning === 'assent' || meaning === 'aside';
  return isPolite || commandOf(clause, lexicon) === 'RESOLVE';
}

import type { ResponseAction } from '../types.js';
import { type Clause, sentencesOf, splitClauses } from './clauses.js';
import { commandOf, senseOf } from './closing.js';
import { afterLead, findInstructions } from './instruction.js';
import type { ReplyLexicon } from './lexicon.js';
import { findObjection } from './objections.js';
import { indexTable, matchAt, wordSet } from './phrases.js';
import { findDoubt } from './questions.js';
import { CONSENT_SIGNALS, OFFER_SIGNALS } from './signals.js';

/** Something that the agent said it would do on a word from the user. */
export interface Offer {
  readonly clause: Clause;
  /** What a yes to it means. */
  readonly action: ResponseAction;
  /** Whether the agent asked, and did not just mention it. */
  readonly isAsked: boolean;
}

const OFFERS = /* @__PURE__ */ indexTable(OFFER_SIGNALS);
const CONSENT = /* @__PURE__ */ indexTable(CONSENT_SIGNALS);
const UNCHANGING = wordSet('keep leave stick ignore skip');
const TRAILERS = wordSet('if for');
const ALTERNATIVES = wordSet('or otherwise alternatively');
/** "OK?" and "Sound good?" ask about the sentence before them. */
const MAX_TAG_WORDS = 6;
const MAX_WORDS = 20;

/** Whether a reply is a yes and, courtesy aside, nothing more. */
export function consentOf(clauses: readonly Clause[], lexicon: ReplyLexicon): 'yes' | 'mild' | undefined {
  const roles = new Set<string>();
  for (const { words, joiner } of clauses) {
    if (words.length > MAX_WORDS || (joiner !== '' && joiner !== 'and')) return undefined;
    let at = 0;
    for (let match = matchAt([CONSENT], words, 0); match; match = matchAt([CONSENT], words, at)) {
      roles.add(match.role);
      at = match.end;
    }
    if (at < words.length && !isPoliteness(words.slice(at), lexicon)) return undefined;
  }
  return (['yes', 'mild'] as const).find((role) => roles.has(role));
}

function isPoliteness(words: readonly string[], lexicon: ReplyLexicon): boolean {
  const sense = senseOf(words, lexicon);
  return sense === 'courtesy' || (words.length === 1 && (sense === 'assent' || sense === 'approve'));
}

/** The offer that a yes would answer. Where the agent gave a choice or asked several things, a yes settles nothing. */
export function findOffer(text: string, lexicon: ReplyLexicon): Offer | undefined {
  const sentences = sentencesOf(splitClauses(text));
  const questions = sentences.filter((sentence) => sentence.at(-1)?.words.at(-1) === '?');
  const asked = questions.flatMap((sentence) => offerIn(sentence, lexicon) ?? []);
  const stated = sentences.flatMap((sentence) => offerIn(sentence, lexicon) ?? []).filter(({ isAsked }) => !isAsked);
  const [question] = questions;
  const offer = asked.at(-1) ?? stated.at(-1);
  if (!offer) return undefined;
  const hasChoice = (sentence: Clause[]): boolean =>
    sentence.some(({ words, joiner }) => ALTERNATIVES.has(joiner) || words[0] === 'or' || words[0] === 'alternatively');
  const isUnclear =
    questions.length > 1 ||
    sentences.some(hasChoice) ||
    (asked.length === 0 && (stated.length > 1 || (question !== undefined && !isTag(question, lexicon))));
  return { clause: offer.clause, action: isUnclear ? 'RESPOND' : offer.action, isAsked: question !== undefined };
}

function isTag(sentence: Clause[], lexicon: ReplyLexicon): boolean {
  const words = sentence.flatMap((clause) => clause.words).slice(0, -1);
  const agrees = (_: string, at: number): boolean =>
    matchAt([CONSENT], words, at) !== undefined || matchAt(lexicon.closing, words, at)?.role === 'assent';
  return words.length <= MAX_TAG_WORDS && words.some(agrees);
}

function offerIn(sentence: readonly Clause[], lexicon: ReplyLexicon): Offer | undefined {
  const [first] = sentence as [Clause];
  const call = matchAt(lexicon.work, first.words, 0);
  // "Proceed?" and "Go ahead?" leave out the "shall I".
  if (call?.role === 'proceed' && first.words[call.end] === '?')
    return { clause: first, action: 'IMPLEMENT', isAsked: true };
  const index = sentence.findIndex(({ words }) => matchAt([OFFERS], words, 0));
  const clause = sentence[index];
  const opener = clause && matchAt([OFFERS], clause.words, 0);
  if (!clause || !opener) return undefined;
  const offered = [{ ...clause, words: asOrder(clause.words.slice(opener.end), lexicon) }, ...sentence.slice(index + 1)]
    .map((each) => ({ ...each, words: withoutTrailer(each.words) }))
    .filter(({ words }) => words.length > 0);
  const action = actionOf(offered, lexicon);
  // "I can confirm it" and "should we worry?" offer nothing. "Shall I …?" always does.
  const isPersonal = opener.role === 'asked' && !opener.text.endsWith('we');
  if (!action && !isPersonal) return undefined;
  return { clause, action: action ?? 'RESPOND', isAsked: opener.role === 'asked' };
}

/** In "I suggest adding an index", the work is "add an index". */
function asOrder(words: string[], { work }: ReplyLexicon): string[] {
  const [verb = '', ...rest] = words;
  const stem = verb.slice(0, -'ing'.length);
  const forms = verb.endsWith('ing') ? [stem, `${stem}e`, stem.slice(0, -1)] : [];
  return forms.map((form) => [form, ...rest]).find((order) => matchAt(work, order, 0)?.role === 'verb') ?? words;
}

/** Less the question mark, and "for you" or "if you like". */
function withoutTrailer(words: readonly string[]): string[] {
  const at = words.findIndex(
    (word, index) => word === '?' || (TRAILERS.has(word) && words[index + 1]?.startsWith('you')),
  );
  return words.slice(0, at === -1 ? undefined : at);
}

/** An offer is judged as the same words would be in a reply, except that "fix it" is enough to act on. */
function actionOf(offered: readonly Clause[], lexicon: ReplyLexicon): ResponseAction | undefined {
  const [first] = offered;
  if (!first) return undefined;
  const command = commandOf(first, lexicon);
  if (command) return offered.length === 1 ? command : 'RESPOND';
  const start = afterLead(first.words, lexicon);
  if (UNCHANGING.has(first.words[start] ?? '')) return undefined;
  const found = findInstructions(offered, lexicon);
  const isVerb = matchAt(lexicon.work, first.words, start) !== undefined;
  if (found.length === 0 && !isVerb) return undefined;
  const work = found.length > 0 ? found : [{ kind: 'instruction' as const, clause: first }];
  const isUnclear = offered.some((clause) => clause.words.includes('or') || findDoubt(clause, lexicon));
  return isUnclear || findObjection(offered, work, lexicon) ? 'RESPOND' : 'IMPLEMENT';
}

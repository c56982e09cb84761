import type { ResponseAction } from '../types.js';
import { type Clause, isQuestion } from './clauses.js';
import { commandOf, meaningOf } from './closing.js';
import { findDoubt } from './doubt.js';
import { findInstructions, PRONOUNS } from './instruction.js';
import { afterLeadIn, type ReplyLexicon } from './lexicon.js';
import { findObjection } from './objections.js';
import { indexTable, leadingPhrases, matchAt, wordSet } from './phrases.js';
import { PAST_TENSE } from './reasons.js';
import { CONSENT_SIGNALS, IRREGULAR_PARTICIPLES, OFFER_SIGNALS, PASSIVE_WORDS } from './signals.js';

/** Something that the agent said it would do if the user agrees. */
export interface Offer {
  readonly clause: Clause;
  /** The verb of what is offered. */
  readonly verb: string | undefined;
  /** What a yes to it means. */
  readonly action: ResponseAction;
  /** Whether the agent asked, and did not just mention it. */
  readonly isAsked: boolean;
}

const OFFERS = /* @__PURE__ */ indexTable(OFFER_SIGNALS);
const CONSENT = /* @__PURE__ */ indexTable(CONSENT_SIGNALS);
const KEEPING_VERBS = wordSet('keep leave stick ignore skip');
const ADVERBS = wordSet('also now next finally meanwhile');
const DETERMINERS = wordSet('the a an it this that them these those');
const NOT_BEFORE_PARTICIPLE = wordSet(PASSIVE_WORDS.notBefore);
const AFTER_PARTICIPLE = wordSet(PASSIVE_WORDS.after);
const VERB_ENDING = /(?:ing|ed)$/;
const POLITE_ENDINGS = wordSet('if for');
const ALTERNATIVES = wordSet('or otherwise alternatively');
/** "OK?" and "Sound good?" ask about the sentence before them. */
const MAX_TAG_WORDS = 6;

/** Whether a reply is a yes and, courtesy aside, nothing more. It may repeat the offer's `verb`, as in "yes, fix it". */
export function consentOf(
  clauses: readonly Clause[],
  lexicon: ReplyLexicon,
  verb?: string,
): 'yes' | 'mild' | undefined {
  const roles = new Set<string>();
  for (const { words, joiner } of clauses) {
    if (joiner !== '' && joiner !== 'and') return undefined;
    const phrases = leadingPhrases([CONSENT], words);
    for (const { role } of phrases) roles.add(role);
    let at = phrases.at(-1)?.end ?? 0;
    if (verb !== undefined && words[at] === verb && PRONOUNS.has(words[at + 1] ?? '')) {
      roles.add('yes');
      at += 2;
    }
    if (at < words.length && !isPoliteness(words.slice(at), lexicon)) return undefined;
  }
  return (['yes', 'mild'] as const).find((role) => roles.has(role));
}

function isPoliteness(words: readonly string[], lexicon: ReplyLexicon): boolean {
  const meaning = meaningOf(words, lexicon);
  return meaning === 'courtesy' || (words.length === 1 && (meaning === 'assent' || meaning === 'approve'));
}

/** The offer that a yes would answer. Where the agent gave a choice or asked several things, a yes settles nothing. */
export function findOffer(sentences: readonly Clause[][], lexicon: ReplyLexicon): Offer | undefined {
  const questions = sentences.filter(isQuestion);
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
    (asked.length === 0 &&
      (stated.length > 1 ||
        (question !== undefined && (question !== sentences.at(-1) || !isTagQuestion(question, lexicon)))));
  return { ...offer, action: isUnclear ? 'RESPOND' : offer.action, isAsked: question !== undefined };
}

function isTagQuestion(sentence: Clause[], lexicon: ReplyLexicon): boolean {
  const words = sentence.flatMap((clause) => clause.words).slice(0, -1);
  const agrees = (_: string, at: number): boolean =>
    matchAt([CONSENT], words, at) !== undefined || matchAt(lexicon.closing, words, at)?.role === 'assent';
  return words.length <= MAX_TAG_WORDS && words.some(agrees);
}

export function offerIn(sentence: readonly Clause[], lexicon: ReplyLexicon): Offer | undefined {
  const openers = sentence.map(({ words }) => matchAt([OFFERS], words, ADVERBS.has(words[0] as string) ? 1 : 0));
  const index = openers.findIndex((opener) => opener && (opener.role === 'stated' || isQuestion(sentence)));
  const opener = openers[index];
  // "Proceed?" and "Add the index?" leave out the "shall I".
  if (!opener && !(isQuestion(sentence) && startsWithWork(sentence[0] as Clause, lexicon))) return undefined;
  const { role, end } = opener ?? { role: 'suggested', end: 0 };
  const [clause, ...more] = sentence.slice(Math.max(index, 0)) as [Clause, ...Clause[]];
  const words = withoutPoliteEnding(clause.words.slice(end));
  const imperative =
    role === 'wanted' || role === 'passive' ? fromPassive(words, lexicon) : toImperative(words, lexicon);
  const rest = more
    .map((each) => ({ ...each, words: withoutPoliteEnding(each.words) }))
    .filter((each) => each.words.length > 0);
  const action = actionOf([{ ...clause, words: imperative }, ...rest], lexicon);
  // "I can confirm it" and "should we worry?" offer nothing. "Shall I …?" always does.
  if (!action && (role === 'stated' || role === 'suggested' || role === 'passive')) return undefined;
  return {
    clause,
    verb: imperative[0],
    action: role === 'inverted' ? 'RESPOND' : (action ?? 'RESPOND'),
    isAsked: role !== 'stated',
  };
}

/** "Add the index?", but not "Cache size?". */
function startsWithWork({ words }: Clause, { work }: ReplyLexicon): boolean {
  const match = matchAt(work, words, 0);
  return match?.role === 'proceed' || (match?.role === 'verb' && DETERMINERS.has(words[match.end] as string));
}

/** In "I suggest adding an index" and "would it help if I added an index", the work is "add an index". */
function toImperative(words: string[], lexicon: ReplyLexicon): string[] {
  const [verb = '', ...rest] = words;
  const stem = verb.replace(VERB_ENDING, '');
  const forms =
    stem === verb
      ? [IRREGULAR_PARTICIPLES.get(verb) ?? verb]
      : [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`];
  const isKnown = (imperative: string[]): boolean =>
    matchAt<string>([...lexicon.work, ...lexicon.closing], imperative, 0) !== undefined;
  return forms.map((form) => [form, ...rest]).find(isKnown) ?? words;
}

/** Turns "the index added" and "the index to be added" into "add the index". In "an index", the noun names the work. */
function fromPassive(words: readonly string[], lexicon: ReplyLexicon): string[] {
  const at = words.findLastIndex((word, index) => {
    const [before = 'the', after = 'now'] = [words[index - 1], words[index + 1]];
    if (!(PAST_TENSE.test(word) || IRREGULAR_PARTICIPLES.has(word)) || NOT_BEFORE_PARTICIPLE.has(before)) return false;
    return before === 'be' || word === 'made' || AFTER_PARTICIPLE.has(after);
  });
  if (at === -1) return words[0] === 'a' || words[0] === 'an' ? words.slice(1) : [];
  const object = words.slice(0, at).filter((word) => word !== 'to' && word !== 'be');
  return toImperative([words[at] as string, ...object, ...words.slice(at + 1)], lexicon);
}

/** Removes the question mark, and "for you" or "if you like". */
function withoutPoliteEnding(words: readonly string[]): string[] {
  const at = words.findIndex(
    (word, index) => word === '?' || (POLITE_ENDINGS.has(word) && words[index + 1]?.startsWith('you')),
  );
  return words.slice(0, at === -1 ? undefined : at);
}

/** An offer is judged as the same words would be in a reply, except that "fix it" is enough to act on. */
function actionOf(offered: readonly Clause[], lexicon: ReplyLexicon): ResponseAction | undefined {
  const [first] = offered as [Clause];
  const command = commandOf(first, lexicon);
  if (command) return offered.length === 1 ? command : 'RESPOND';
  const start = afterLeadIn(first.words, lexicon);
  if (KEEPING_VERBS.has(first.words[start] ?? '')) return undefined;
  const found = findInstructions(offered, lexicon);
  const isVerb = matchAt(lexicon.work, first.words, start) !== undefined;
  if (found.length === 0 && !isVerb) return undefined;
  const work = found.length > 0 ? found : [{ kind: 'instruction' as const, clause: first }];
  const isUnclear = offered.some((clause) => clause.words.includes('or') || findDoubt(clause, lexicon));
  return isUnclear || findObjection(offered, work, lexicon) ? 'RESPOND' : 'IMPLEMENT';
}

import { wordsOf } from './clauses.js';
import { indexPhrases, indexTable, matchAt, type PhraseTree } from './phrases.js';
import { CLOSING_SIGNALS, DOUBT_SIGNALS, WORK_SIGNALS } from './signals.js';

/** Phrases to add to the classifier's table. Each is plain words, in any case, with no comma or conjunction. */
export interface Signals {
  /** Close the question, as "resolve" does. */
  readonly resolve?: readonly string[] | undefined;
  /** Put the question off, as "defer" does. */
  readonly defer?: readonly string[] | undefined;
  /** Start an instruction, as "refactor" does. */
  readonly implement?: readonly string[] | undefined;
  /** Make any reply that holds them a RESPOND. */
  readonly respond?: readonly string[] | undefined;
}

export type ClosingRole = keyof typeof CLOSING_SIGNALS;

/** The caller's phrases ahead of the built-in ones. */
export interface ReplyLexicon {
  readonly closing: PhraseTree<ClosingRole>[];
  readonly work: PhraseTree<keyof typeof WORK_SIGNALS>[];
  readonly doubt: PhraseTree<keyof typeof DOUBT_SIGNALS>[];
}

const CLOSING = /* @__PURE__ */ indexTable(CLOSING_SIGNALS);
const WORK = /* @__PURE__ */ indexTable(WORK_SIGNALS);
const DOUBT = /* @__PURE__ */ indexTable(DOUBT_SIGNALS);

export function lexiconWith(signals: Signals): ReplyLexicon {
  const added = <Role extends string>(role: Role, name: keyof Signals): [Role, string[][]] => [
    role,
    (signals[name] ?? []).map((phrase) => toWords(phrase, name)),
  ];
  return {
    closing: [indexPhrases<ClosingRole>([added('resolve', 'resolve'), added('defer', 'defer')]), CLOSING],
    work: [indexPhrases([added('verb', 'implement')]), WORK],
    doubt: [indexPhrases([added('doubt', 'respond')]), DOUBT],
  };
}

function toWords(phrase: string, name: string): string[] {
  const [words, ...more] = wordsOf(phrase);
  // A stand-in for code would match every piece of code.
  if (words && more.length === 0 && !words.some((word) => word.startsWith('<'))) return words;
  throw new TypeError(
    `options.signals.${name} holds ${JSON.stringify(phrase)}. A signal is one clause of plain words.`,
  );
}

/** The index of the first word after "please", "let's" and their like. */
export function afterLeadIn(words: readonly string[], { work }: ReplyLexicon, from = 0): number {
  let start = from;
  for (let match = matchAt(work, words, start); match?.role === 'leadIn'; match = matchAt(work, words, start)) {
    start = match.end;
  }
  return start;
}

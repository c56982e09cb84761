import { toLf } from '../../text/lines.js';
import { SPELLINGS } from './signals.js';

/** A run of words between two punctuation marks or conjunctions. */
export interface Clause {
  /** In lower case. Code, quotations and names such as `src/api.ts` are one word, `CODE`. Any symbol is a word. */
  readonly words: string[];
  /** The conjunction before it, if any. */
  readonly joiner: string;
  readonly startsSentence: boolean;
}

export const MAX_REPLY_LENGTH = 100_000;

export const CODE = '<code>';
/** Replaces a list's number, a quoted line or an ellipsis, whose meaning the classifier cannot know. */
export const GAP = '<gap>';

const JOINERS = new Set(['and', 'then', 'but', 'so', 'because', 'since', 'although', 'however', 'otherwise']);
const SENTENCE_ENDS = new Set(['.', '!', ';', '\n']);
const PAUSES = new Set([',', ':', '(', ')', '-', '–', '—']);

// Each choice stops at the next character that could start it again, which keeps the search linear.
const TOKEN = new RegExp(
  [
    String.raw`(?<gap>^[ \t]{0,8}(?:>.*|\d{1,2}[.)](?= +\S))|\.{2,}|…)`,
    String.raw`(?<skip>^[ \t]{0,8}[-*+•] |so (?=much\b)|go ahead and (?=(?:close|resolve|mark|move|defer|postpone|park)\b)|[*_\uFE0F\u200B\u{1F3FB}-\u{1F3FF}]+|[:;]-?[)d](?!\w))`,
    String.raw`(?<code>\x60{3}[^\x60]*\x60{3}|\x60[^\x60\n]+\x60|"[^"\n]+"|“[^“”\n]+”|https?://\S+|!\p{L}+|:-?\()`,
    String.raw`(?<word>:[a-z_+1]{2,20}:|[+-]1\b|[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|['._/-](?=[\p{L}\p{N}])){0,200}(?:\(\))?)`,
    String.raw`\n|\S`,
  ].join('|'),
  'gmu',
);
const NAME_IN_CODE = /[_/(]|\p{L}\.\p{L}{2}/u;
const CURLY_APOSTROPHE = /[‘’]/g;

export function splitClauses(reply: string): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause = { words: [], joiner: '', startsSentence: true };
  const next = (joiner: string, endsSentence: boolean): void => {
    const isEmpty = clause.words.length === 0;
    if (!isEmpty) clauses.push(clause);
    const kept = isEmpty && (joiner === '' || clause.joiner === 'but') ? clause.joiner : joiner;
    clause = { words: [], joiner: kept, startsSentence: endsSentence || (isEmpty && clause.startsSentence) };
  };
  const text = toLf(reply).toLowerCase().replace(CURLY_APOSTROPHE, "'");
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    if (groups.skip) continue;
    const word = groups.code
      ? CODE
      : (SPELLINGS.get(token) ?? (groups.word && NAME_IN_CODE.test(token) ? CODE : token));
    if (groups.gap) {
      next('', true);
      clause.words.push(GAP);
      next('', true);
    } else if (SENTENCE_ENDS.has(word) || PAUSES.has(word)) {
      next('', SENTENCE_ENDS.has(word));
    } else if (JOINERS.has(word)) {
      next(word, false);
    } else {
      clause.words.push(word);
      if (word === '?') next('', true);
    }
  }
  // A conjunction with nothing after it is a reply that breaks off.
  if (clause.words.length === 0 && clause.joiner !== '' && clause.joiner !== 'then') clause.words.push(GAP);
  if (clause.words.length > 0) clauses.push(clause);
  return clauses;
}

/** The words of a phrase, as a reply that holds it would be split. */
export function wordsOf(phrase: string): string[][] {
  return splitClauses(phrase).map(({ words }) => words);
}

export function sentencesOf(clauses: readonly Clause[]): Clause[][] {
  const sentences: Clause[][] = [];
  for (const clause of clauses) {
    if (clause.startsSentence || sentences.length === 0) sentences.push([]);
    sentences.at(-1)?.push(clause);
  }
  return sentences;
}

export function isQuestion(sentence: readonly Clause[]): boolean {
  return sentence.at(-1)?.words.at(-1) === '?';
}

import { judgeChange } from '../../staleness/change.js';
import { addTo, perKey } from '../../text/collections.js';
import { ASKING_WORDS, NEGATIONS, OPTION_WORDS } from '../language/english-grammar.js';
import { keyOf } from '../language/keys.js';
import { asks } from '../language/sentences.js';
import type { Entry } from '../read/interpret/entry.js';
import type { ComparedQuestion } from '../revisions/pairing.js';
import { areEqual, hunksBetween, within } from './diff.js';

const ASKING_WORD = new RegExp(`^(?:${ASKING_WORDS})$`);
const NEGATION = new RegExp(`^(?:${NEGATIONS})$`);
const OPTION = new RegExp(String.raw`^[-*+#> ]{0,12}(?:(?:${OPTION_WORDS})\b|\(?[a-z\d][).:])`, 'im');
const WORD = /[\p{L}\p{N}]+/gu;
const LONG_WORD = /^[a-z]{5,20}$/;
const COMPARED_LENGTH = 300;
const STEM_LENGTH = 5;
/** The share of its characters that a light rewording changes at most. */
const LIGHT_CHANGE = 0.25;
/** The share of a word's letters that a spelling correction changes at most. */
const SPELLING_CHANGE = 0.2;
/** Two different questions may both be answered `Yes`, but hardly with the same sentence of this many words. */
const DISTINCT_ANSWER_WORDS = 6;
/** Up to this many pairs, all are compared. Beyond it, a question is compared with a few that share a rare word. */
const MAX_PAIRS = 2500;
const MAX_CANDIDATES = 8;

interface ComparedText {
  /** Its title if it has one of its own, or else its first sentence. */
  readonly title: string;
  readonly text: string;
  readonly words: readonly string[];
  readonly stems: ReadonlySet<string>;
  /** Its answer, or nothing if that is too short to identify it. */
  readonly answer: string;
}

/** The starts of the longer words, which carry the subject and survive a change of ending. */
function stemsOf(words: readonly string[]): Set<string> {
  return new Set(
    words.filter((word) => word.length > 3 && !ASKING_WORD.test(word)).map((word) => word.slice(0, STEM_LENGTH)),
  );
}

function toCompared({ entry, title, question, answer, lead }: ComparedQuestion): ComparedText {
  const hasTitle = entry.syntax.title !== undefined;
  const text = keyOf((hasTitle && title !== question ? `${title} ${question}` : question).slice(0, COMPARED_LENGTH));
  const words = text.split(' ');
  const isDistinct = (answer.match(WORD) ?? []).length >= DISTINCT_ANSWER_WORDS;
  return { title: hasTitle ? title : lead, text, words, stems: stemsOf(words), answer: isDistinct ? answer : '' };
}

function sharesHalf(a: ReadonlySet<string>, b: ReadonlySet<string>, least: number): boolean {
  const shared = [...a].filter((stem) => b.has(stem)).length;
  return shared >= least && shared * 2 >= Math.min(a.size, b.size);
}

function mayBeReworded(a: ComparedText, b: ComparedText): boolean {
  if ((a.title !== '' && a.title === b.title) || (a.answer !== '' && a.answer === b.answer)) return true;
  if (a.text === '' || b.text === '') return false;
  const [short, long] = a.text.length <= b.text.length ? [a, b] : [b, a];
  if (long.text.startsWith(short.text) || short.words.every((word) => long.words.includes(word))) return true;
  if (sharesHalf(a.stems, b.stems, 2)) return true;
  // `How long are logs kept?` and `How long do we keep logs?` open alike, and go on about the same thing.
  const opening = a.words.findIndex((word, index) => word !== b.words[index]);
  if (opening > 1 && sharesHalf(stemsOf(a.words.slice(opening)), stemsOf(b.words.slice(opening)), 1)) return true;
  return judgeChange(a.text, b.text, { threshold: LIGHT_CHANGE }) === 'minor';
}

/** Pairs our questions with those of theirs that may be the same in other words. Each is in one pair at most. */
export function findRewordings(
  ours: readonly ComparedQuestion[],
  theirs: readonly ComparedQuestion[],
): [ours: ComparedQuestion, theirs: ComparedQuestion][] {
  if (ours.length === 0) return [];
  const compared = perKey(toCompared);
  const termsOf = (print: ComparedQuestion): string[] => [
    ...new Set([print.entry.id ?? [], compared(print).words].flat()),
  ];
  const byTerm = new Map<string, ComparedQuestion[]>();
  const isSmall = ours.length * theirs.length <= MAX_PAIRS;
  if (!isSmall) for (const print of ours) for (const term of termsOf(print)) addTo(byTerm, term, print);
  const withRareTerm = (print: ComparedQuestion): ComparedQuestion[] =>
    termsOf(print)
      .map((term) => byTerm.get(term) ?? [])
      .sort((a, b) => a.length - b.length)
      .flatMap((prints) => prints.slice(0, MAX_CANDIDATES))
      .slice(0, MAX_CANDIDATES);
  const paired = new Set<ComparedQuestion>();
  return theirs.flatMap((print): [ComparedQuestion, ComparedQuestion][] => {
    const candidates = isSmall ? ours : withRareTerm(print);
    const match = candidates.find((other) => !paired.has(other) && mayBeReworded(compared(other), compared(print)));
    if (match === undefined) return [];
    paired.add(match);
    return [[match, print]];
  });
}

/** `colur` for `colour`, but not `possible` for `impossible`. */
function isSpellingCorrection(before: string, after: string): boolean {
  const areAlike = LONG_WORD.test(before) && LONG_WORD.test(after) && before[0] === after[0];
  return areAlike && judgeChange(before, after, { threshold: SPELLING_CHANGE }) === 'minor';
}

/** The words of the paragraphs that ask or offer options, without the background. If none asks, all words count. */
function askingWordsOf({ title, question, syntax }: Entry): string[] {
  const all = [syntax.title === undefined ? '' : title, ...question.split('\n\n')];
  const asking = all.some(asks) ? all.filter((text) => asks(text) || OPTION.test(text)) : all;
  return asking.join(' ').toLowerCase().match(WORD) ?? [];
}

/**
 * Whether `other` may ask something else than the base and `own` do: it removed, replaced or reordered words, or added
 * a negation. Other added words only give more detail.
 */
export function asksSomethingElse(base: Entry, own: Entry, other: Entry): boolean {
  const [before, after] = [askingWordsOf(base), askingWordsOf(other)];
  if (areEqual(askingWordsOf(own), after)) return false;
  return hunksBetween(before, after).some(({ from, to }) => {
    const [removed, added] = [within(before, from), within(after, to)];
    if (added.some((word) => NEGATION.test(word))) return true;
    return !removed.every((word, index) => isSpellingCorrection(word, added[index] ?? ''));
  });
}

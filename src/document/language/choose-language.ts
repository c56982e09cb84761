import type { Status } from '../format/question.js';
import { ENGLISH } from './english.js';
import { termOf } from './keys.js';
import { entriesOf, type Language } from './language.js';
import { LANGUAGES } from './languages.js';
import { PhraseList } from './phrases.js';

/** Status words that describe one option as often as a whole question. */
const DISMISSALS = 'withdrawn, rejected, dropped, cancelled, canceled, verworfen, abandonné, descartada';
/** Status words that also give a reason or a degree, and so are not written for a plain Resolved or Open. */
const SPECIFIC = `${DISMISSALS}, won't fix, wontfix, won't do, shipped, implemented, integrated, obsolete, superseded,
  moot, archive, archived, reopened, still open, in progress, in review, in discussion, under discussion, under review,
  discussing, investigating, exploring, researching, proposed, draft, blocked, blocking, waiting, awaiting, needs, leaning,
  tentative, provisional, partial, partially, partly, not yet, hinfällig, umgesetzt, vorläufig, teilweise, provisoire,
  partiel, parcial, provisório, provisória, 暂定, 建议, 部分, 仮決定, 暫定, 一部, 잠정, 부분,
  реализовано, предварительно, частично`;
const DISMISSAL_TERMS = new Set(entriesOf(DISMISSALS).map(termOf));
const SPECIFIC_TERMS = new Set(entriesOf(SPECIFIC).map(termOf));

export const STATUS_SYMBOLS: Readonly<Record<Status, string>> = { Open: '❓', Resolved: '✅', Deferred: '⏸️' };

export function isSpecificStatus(word: string): boolean {
  return SPECIFIC_TERMS.has(termOf(word));
}

export function isDismissal(word: string): boolean {
  return DISMISSAL_TERMS.has(termOf(word));
}

function termsOf({ sections, exactSections, labels, decisions, notes, statuses, looseStatuses }: Language): PhraseList {
  const lists = [
    sections,
    exactSections,
    decisions,
    notes,
    ...[labels, statuses, looseStatuses].flatMap(Object.values),
  ];
  return new PhraseList(lists.flatMap(entriesOf).map((entry) => [entry, true] as const));
}

/** The language that has most of some titles, labels and status words. A full tie goes to English. */
export function chooseLanguage(words: readonly string[]): Language {
  const terms = [...new Set(words.map(termOf))];
  const english = termsOf(ENGLISH);
  if (terms.every((term) => english.has(term))) return ENGLISH;
  const scores = LANGUAGES.map((language) => {
    const own = termsOf(language);
    const ends = terms.flatMap((term) => own.from(term)?.end ?? []);
    return { language, count: ends.length, length: ends.reduce((sum, end) => sum + end, 0) };
  });
  // `Questions ouvertes` opens with an English word too, so the longer phrases break a tie.
  return scores.sort((a, b) => b.count - a.count || b.length - a.length)[0]?.language ?? ENGLISH;
}

/** A word in the letter case of another: `CLOSED` and `resolved` give `RESOLVED`. */
export function inCaseOf(model: string, word: string): string {
  const [upper, lower] = [model.toUpperCase(), model.toLowerCase()];
  if (upper === lower) return word;
  if (model === upper && model.length > 1) return word.toUpperCase();
  return model === lower ? word.toLowerCase() : word.charAt(0).toUpperCase() + word.slice(1);
}

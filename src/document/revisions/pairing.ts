import { judgeChange } from '../../staleness/change.js';
import { groupBy } from '../../text/collections.js';
import { unformatted } from '../../text/wording.js';
import { isBareNumber } from '../format/ids.js';
import { ASKING_WORDS } from '../language/english-grammar.js';
import { keyOf } from '../language/keys.js';
import { asks, firstSentence, gist } from '../language/sentences.js';
import type { Entry } from '../read/interpret/entry.js';
import { countShared, likeness, REWORDED, subjectOf, wholeSubjectOf } from './shared-words.js';
import { withoutFormatting } from './without-formatting.js';

/** A question with its texts freed of formatting, so that a reprint changes none of them. */
export interface ComparedQuestion {
  readonly entry: Entry;
  readonly title: string;
  readonly question: string;
  readonly answer: string;
  /** The first sentence of its title, which a mark or an answer leaves as it is. */
  readonly lead: string;
}

type Wording = Pick<ComparedQuestion, 'title' | 'question'> & { readonly lead?: string };

export interface Pairing {
  /** Each question of the later revision that was in the earlier one, with what it was there. */
  readonly earlier: ReadonlyMap<ComparedQuestion, ComparedQuestion>;
  readonly before: readonly ComparedQuestion[];
  readonly after: readonly ComparedQuestion[];
}

/** Bounds on the comparisons by likeness, which would otherwise be quadratic. */
const MAX_CANDIDATES = 8;
const MAX_FREE_PAIRS = 2500;
const ASKING_WORD = new RegExp(`^(?:${ASKING_WORDS})$`);
const NOTE_OR_END = /^(?:$| ?[—–·→(（[:,\p{So}]| [/-] )/u;
const COMPARED_LENGTH = 1000;
/** With no ID to go by, only a light rewording is the same question. */
const LIGHT_CHANGE = 0.25;

/** A plain number only counts the rows or headings, and changes when one is put in. */
export function hasLastingId({ id }: Entry): boolean {
  return id !== null && !isBareNumber(id);
}

export function toCompared(entry: Entry): ComparedQuestion {
  const { title, question, answer, syntax } = entry;
  // A title that the reader made may be cut short.
  const opening = unformatted(
    (syntax.title === undefined && title.endsWith('…') ? question : title).slice(0, COMPARED_LENGTH),
  );
  const lead = gist(firstSentence(opening.replaceAll('~~', '')));
  return {
    entry,
    title: gist(withoutFormatting(title)),
    question: gist(withoutFormatting(question)),
    answer: withoutFormatting(answer),
    lead,
  };
}

/** Whether two questions open alike, but for a note on one: `Fees` and `Fees — settled in March`. */
function hasSameLead({ lead: a = '' }: Wording, { lead: b = '' }: Wording): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  return short !== '' && long.startsWith(short) && NOTE_OR_END.test(long.slice(short.length));
}

function isAlike(a: string, b: string, threshold = 0.5): boolean {
  return (
    a !== '' &&
    b !== '' &&
    judgeChange(a.slice(0, COMPARED_LENGTH), b.slice(0, COMPARED_LENGTH), { threshold }) === 'minor'
  );
}

/** The starts of the longer words, which carry the subject and survive a change of ending. */
function stemsOf({ title, question }: Wording): Set<string> {
  const words = keyOf(`${title} ${question.slice(0, COMPARED_LENGTH)}`).split(' ');
  return new Set(words.filter((word) => word.length > 3 && !ASKING_WORD.test(word)).map((word) => word.slice(0, 5)));
}

function sharesWords(a: Wording, b: Wording): boolean {
  const [x, y] = [stemsOf(a), stemsOf(b)];
  const shared = [...x].filter((stem) => y.has(stem)).length;
  return shared > 1 && shared * 2 >= Math.min(x.size, y.size);
}

/** Whether two questions under one ID are one question, perhaps reworded, extended or cut short. */
export function isSameQuestion(a: Wording, b: Wording): boolean {
  if (a.title === b.title || a.question === b.question || hasSameLead(a, b)) return true;
  const extended =
    a.question !== '' && b.question !== '' && (a.question.includes(b.question) || b.question.includes(a.question));
  return (
    extended ||
    isAlike(a.title, b.title, LIGHT_CHANGE) ||
    isAlike(a.question, b.question, LIGHT_CHANGE) ||
    sharesWords(a, b)
  );
}

/** Whether a title was shortened or reworded above much the same text, answer and fields. */
function isRetitled({ entry: a }: ComparedQuestion, { entry: b }: ComparedQuestion): boolean {
  const [x, y] = [wholeSubjectOf(a), wholeSubjectOf(b)];
  return countShared(subjectOf(a.title), subjectOf(b.title)) > 0 && likeness(x, y) >= REWORDED;
}

/** The first paragraph of a question, if it asks. */
function firstAsking({ question }: Entry): string | null {
  const paragraph = question.slice(0, COMPARED_LENGTH).split('\n\n', 1)[0] as string;
  return asks(paragraph) ? gist(withoutFormatting(paragraph)) : null;
}

/** Finds which question of one revision is which of the next. The surest signs go first. */
export function pairUp(old: readonly Entry[], current: readonly Entry[]): Pairing {
  const [before, after] = [old.map(toCompared), current.map(toCompared)];
  const earlier = new Map<ComparedQuestion, ComparedQuestion>();
  const free = new Set(before);
  const pairBy = (
    key: (compared: ComparedQuestion) => string | null,
    accepts: (a: ComparedQuestion, b: ComparedQuestion) => boolean = () => true,
    limit = MAX_CANDIDATES,
  ): void => {
    // Reversed, so that the first in the document is the cheapest to take out.
    const groups = groupBy([...free].reverse(), key);
    for (const compared of after) {
      const name = earlier.has(compared) ? null : key(compared);
      const group = (name === null ? undefined : groups.get(name)) ?? [];
      const match = group.slice(-limit).findLast((other) => accepts(other, compared));
      if (match === undefined) continue;
      group.splice(group.lastIndexOf(match), 1);
      free.delete(match);
      earlier.set(compared, match);
    }
  };
  pairBy(({ entry, title, question, answer }) => `${entry.id}\n${title}\n${question}\n${answer}`);
  pairBy(({ entry, title, question }) => `${entry.id}\n${title}\n${question}`);
  pairBy(({ title, question }) => `${title}\n${question}`);
  pairBy(({ entry }) => entry.id, isSameQuestion);
  // Whoever settles a question may cut it down to a stub. A new question under an old ID would hardly arrive settled.
  pairBy(
    ({ entry }) => (hasLastingId(entry) ? entry.id : null),
    (a, b) => a.entry.status === 'Open' && b.entry.status === 'Resolved',
  );
  pairBy(({ question }) => question || null);
  // Whoever settles a question often deletes the options below it.
  pairBy(({ entry }) => firstAsking(entry));
  pairBy(
    ({ title }) => title || null,
    (a, b) => isAlike(a.question, b.question),
  );
  // Without an ID to go by, the title stands for the question while its text is worked on.
  const lacksId = (a: ComparedQuestion, b: ComparedQuestion): boolean =>
    !hasLastingId(a.entry) || !hasLastingId(b.entry);
  pairBy(({ lead }) => lead || null, lacksId);
  if (free.size * (after.length - earlier.size) <= MAX_FREE_PAIRS) {
    pairBy(
      () => '',
      (a, b) => lacksId(a, b) && hasSameLead(a, b),
      MAX_FREE_PAIRS,
    );
    pairBy(
      () => '',
      (a, b) => isAlike(a.question, b.question, LIGHT_CHANGE),
      MAX_FREE_PAIRS,
    );
  }
  pairBy(({ entry }) => (hasLastingId(entry) ? entry.id : null), isRetitled);
  return { earlier, before, after };
}

import type { Status } from '../format/question.js';
import type { LABEL_NAMES, VOCABULARY_LISTS } from '../format/vocabulary.js';

/** Entries separated by commas. A `*` stands for any words. */
export type WordList = string;

export type HistoryColumn = 'version' | 'date' | 'author' | 'changes';

/** The lists that only the built-in languages have. */
export const GRAMMAR_LISTS = [
  /** Titles that are as often a subject as a guide: `Workflow`. */
  'doubtfulAsides',
  /** Other things that a section may list beside its questions: `Risks`. */
  'otherMatters',
  /** Titles of a log of settled questions. */
  'clarifications',
  /** Words that may follow a title or a status and only say when, how or for whom: `for`, `until`. */
  'qualifiers',
  /** Words that change nothing in the title of a group: `Previously resolved items`. */
  'groupWords',
  /** Words before or after a section's phrase that make a title only mention questions: `Handling`, `as`. */
  'aboutWords',
  /** Status words that name a place for things, and so are as likely a topic: `Archive`. */
  'statusNouns',
  /** Reservations that cancel a status or a decision when they open a short phrase: `in part`, `if`. */
  'reservations',
  /** Reservations that cancel it anywhere in its first sentence: `not yet`. */
  'postponements',
  /** Words that express doubt: `whether`, `unclear`. */
  'doubts',
  /** Words that express weaker doubt: `should`, `might`. */
  'modals',
  /** Words that open a sentence which continues the one before: `If so`. */
  'continuations',
  /** Words that open a reference to another place: `See`. */
  'pointers',
  /** Phrases that show a sentence to be about the section itself: `listed below`. */
  'selfReferences',
  /** The labels of a document's footer: `Last updated`. */
  'footers',
  /** Labels for the choices of a question. */
  'options',
  /** Names of teams and roles, which are not the answer in `Resolved (Legal)`. */
  'people',
] as const;

/**
 * The words of one language. The first entry of each label, status, priority, verdict, history and history column is
 * the one that is written.
 */
export type Language = Readonly<Record<(typeof VOCABULARY_LISTS | typeof GRAMMAR_LISTS)[number], WordList>> & {
  readonly labels: Readonly<Record<(typeof LABEL_NAMES)[number], WordList>>;
  /** Words that are hardly ever anything but a status. */
  readonly statuses: Readonly<Record<Status, WordList>>;
  /** Words that also name or describe things, as `archived` does, and need more to count as a status. */
  readonly looseStatuses: Readonly<Record<Status, WordList>>;
  /** From 0 to 4. */
  readonly priorities: readonly [WordList, WordList, WordList, WordList, WordList];
  /** As the value of a Blocking field. */
  readonly verdicts: { readonly yes: WordList; readonly no: WordList };
  /** As a tag, where a bare yes would say nothing. */
  readonly blockingTags: { readonly yes: WordList; readonly no: WordList };
  readonly historyColumns: Readonly<Record<HistoryColumn | 'other', WordList>>;
  readonly months: WordList;
  readonly weekdays: WordList;
  /** How a sentence ends that asks without a question mark. */
  readonly askingEnds: WordList;
};

const SEPARATOR = /\s*,\s*/;

export function entriesOf(list: WordList): string[] {
  return list === '' ? [] : list.trim().split(SEPARATOR);
}

/** The entry that is written. */
export function firstOf(list: WordList): string {
  return entriesOf(list)[0] as string;
}

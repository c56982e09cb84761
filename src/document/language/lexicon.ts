import { groupBy } from '../../text/collections.js';
import { toPattern } from '../../text/patterns.js';
import { hasWords } from '../../text/wording.js';
import {
  DETAIL_NAMES,
  type DetailName,
  FIELD_NAMES,
  type FieldName,
  PRIORITIES,
  type Priority,
  STATUSES,
  type Status,
} from '../format/question.js';
import { LABEL_NAMES, TITLE_LISTS, VOCABULARY_LISTS, type Vocabulary } from '../format/vocabulary.js';
import { keyOf, termOf } from './keys.js';
import { entriesOf, GRAMMAR_LISTS, type HistoryColumn, type Language, type WordList } from './language.js';
import { LANGUAGES } from './languages.js';
import { PhraseList } from './phrases.js';
import { boxMarksOf, titleOfEntry } from './vocabulary-entries.js';
import { LABELS, ORIGIN_LABEL } from './written-words.js';

/** What a label or a column header stands for. */
export interface Meaning {
  /** `undefined` for an extra field. */
  readonly name: FieldName | undefined;
  /** The kind of an extra field, if the reader knows it. */
  readonly detail?: DetailName | 'options' | 'origin';
  /** `added` words came by option: the linter accepts them like the canonical one. */
  readonly kind: 'canonical' | 'added' | 'synonym' | 'note';
  readonly decides: boolean;
  /** Set if the label is only one typo away from the field's. */
  readonly isMisspelt?: true;
}

export interface StatusWord {
  readonly status: Status;
  /** A `loose` word has other uses too. An `added` one came by option, and the linter accepts it. */
  readonly kind: 'plain' | 'loose' | 'added';
}

const WORD_LISTS = [...VOCABULARY_LISTS, ...GRAMMAR_LISTS] as const;

/** The words of every language and of the vocabulary option, ready for look-ups. */
export type Lexicon = Readonly<Record<(typeof WORD_LISTS)[number], PhraseList>> & {
  readonly labels: PhraseList<Meaning>;
  readonly columns: PhraseList<'id' | 'title'>;
  readonly statuses: PhraseList<StatusWord>;
  readonly statusSymbols: readonly (readonly [symbol: string, StatusWord])[];
  /** The checkboxes that the vocabulary option names, by the character between their brackets. */
  readonly boxes: ReadonlyMap<string, Status>;
  readonly priorities: PhraseList<Priority>;
  readonly verdicts: PhraseList<boolean>;
  readonly blockingTags: PhraseList<boolean>;
  readonly historyColumns: PhraseList<HistoryColumn | 'other'>;
  /** The words of each section phrase, by its first. */
  readonly sectionPhrases: ReadonlyMap<string, readonly (readonly string[])[]>;
  /** Matches a term that has a word which some section title needs, so that other titles are passed over quickly. */
  readonly sectionWord: RegExp;
  /** Matches a header that could name the question column, so that other tables are passed over quickly. */
  readonly questionWord: RegExp;
  /** Matches a word of a marker in capitals, so that texts without a bare one are passed over quickly. */
  readonly markerWord: RegExp;
  /** The titles that the vocabulary option gives, without the built-in ones, which they outrank. */
  readonly teamTitles: Readonly<Record<'sections' | 'asides' | 'histories', PhraseList>>;
  /** What the vocabulary option added. */
  readonly vocabulary: Vocabulary;
};

type WordEntries<T> = (readonly [string, T])[];

function pairs<T>(entries: readonly string[] | undefined, value: T): WordEntries<T> {
  return (entries ?? []).map((entry) => [entry, value]);
}

function builtIn<T>(listOf: (language: Language) => WordList, value: T): WordEntries<T> {
  return LANGUAGES.flatMap((language) => pairs(entriesOf(listOf(language)), value));
}

function note(detail?: Meaning['detail']): Meaning {
  return { name: undefined, kind: 'note', decides: false, ...(detail && { detail }) };
}

function labelPairs(kind: 'added' | 'synonym', words: Vocabulary): WordEntries<Meaning> {
  return [
    ...FIELD_NAMES.flatMap((name) => pairs(words.labels?.[name], { name, kind, decides: false })),
    ...pairs<Meaning>(words.decisions, { name: 'answer', kind, decides: true }),
    ...DETAIL_NAMES.flatMap((name) => pairs(words.labels?.[name], note(name))),
    ...pairs(words.notes, note()),
  ];
}

function symbolsAmong(words: WordEntries<StatusWord>): WordEntries<StatusWord> {
  return words.filter(([word]) => boxMarksOf(word).length > 0 || (word.trim() !== '' && !hasWords(word)));
}

function byFirstWord(phrases: readonly string[]): Lexicon['sectionPhrases'] {
  return groupBy(
    [...new Set(phrases)].map((phrase) => termOf(phrase).split(' ')),
    ([first]) => first || null,
  );
}

function sectionWordOf({ sections = [], sectionHints = [] }: Vocabulary): RegExp {
  const phrases = [
    ...sections,
    ...sectionHints,
    ...SECTIONS,
    ...LANGUAGES.flatMap((each) => entriesOf(each.sectionHints)),
  ];
  return new RegExp([...new Set(phrases.map((phrase) => toPattern(termOf(phrase).split(' ').at(-1) ?? '')))].join('|'));
}

function questionWordOf(added: readonly string[]): RegExp {
  const labels = [...added, ...LANGUAGES.flatMap((language) => entriesOf(language.labels.question))];
  return new RegExp([...new Set(labels.map((label) => toPattern(keyOf(label).split(' ')[0] ?? '')))].join('|'), 'i');
}

function markerWordOf(added: readonly string[]): RegExp {
  const markers = [...added, ...LANGUAGES.flatMap((language) => entriesOf(language.markers))].filter((marker) =>
    LATIN_START.test(marker),
  );
  const longest = markers.map((marker) => marker.split(' ').reduce((a, b) => (b.length > a.length ? b : a)));
  return new RegExp(longest.map((word) => toPattern(word.toUpperCase())).join('|'), 'g');
}

function teamTitlesOf({ sections = [], sectionHints = [], asides, histories }: Vocabulary): Lexicon['teamTitles'] {
  return {
    sections: new PhraseList(pairs([...sections, ...sectionHints], true)),
    asides: new PhraseList(pairs(asides, true)),
    histories: new PhraseList(pairs(histories, true)),
  };
}

const CANONICAL_LABELS = FIELD_NAMES.flatMap((name) =>
  pairs<Meaning>([LABELS[name]], { name, kind: 'canonical', decides: false }),
);
const LATIN_START = /^[a-z]{2}/i;
const ACCENTED = /[à-ÿ]/g;
/** File names drop accents. Other lists keep them, or `décidé` would be the English `decide`. */
const SECTIONS = LANGUAGES.flatMap(({ sections }) =>
  entriesOf(`${sections}, ${sections.replace(ACCENTED, (letter) => letter.normalize('NFD').charAt(0))}`),
);

function compileLanguages(): Lexicon {
  const statuses = LANGUAGES.flatMap((language) =>
    STATUSES.flatMap((status) => [
      ...pairs<StatusWord>(entriesOf(language.statuses[status]), { status, kind: 'plain' }),
      ...pairs<StatusWord>(entriesOf(language.looseStatuses[status]), { status, kind: 'loose' }),
    ]),
  );
  const labels = LANGUAGES.flatMap((language) => [
    ...labelPairs('synonym', {
      labels: Object.fromEntries(LABEL_NAMES.map((name) => [name, entriesOf(language.labels[name])])),
      decisions: entriesOf(language.decisions),
      notes: entriesOf(language.notes),
    }),
    ...pairs(entriesOf(language.options), note('options')),
  ]);
  const yesOrNo = (name: 'verdicts' | 'blockingTags'): PhraseList<boolean> =>
    new PhraseList([...builtIn((each) => each[name].yes, true), ...builtIn((each) => each[name].no, false)]);
  const lists = WORD_LISTS.map((name) => [name, new PhraseList(builtIn((language) => language[name], true))]);
  return {
    ...(Object.fromEntries(lists) as Record<(typeof WORD_LISTS)[number], PhraseList>),
    labels: new PhraseList([...CANONICAL_LABELS, ...labels, [ORIGIN_LABEL, note('origin')]]),
    columns: new PhraseList((['id', 'title'] as const).flatMap((name) => builtIn((each) => each.labels[name], name))),
    statuses: new PhraseList(statuses),
    statusSymbols: symbolsAmong(statuses),
    boxes: new Map(),
    priorities: new PhraseList(PRIORITIES.flatMap((level) => builtIn((each) => each.priorities[level], level))),
    verdicts: yesOrNo('verdicts'),
    blockingTags: yesOrNo('blockingTags'),
    historyColumns: new PhraseList(
      (['other', 'date', 'author', 'changes', 'version'] as const).flatMap((name) =>
        builtIn((each) => each.historyColumns[name], name),
      ),
    ),
    sectionPhrases: byFirstWord(SECTIONS),
    sectionWord: sectionWordOf({}),
    questionWord: questionWordOf([]),
    markerWord: markerWordOf([]),
    teamTitles: teamTitlesOf({}),
    vocabulary: {},
  };
}

const BUILT_IN = compileLanguages();

/** Whether a label is a built-in one for a plain answer, such as `Answer` or `Reply`, whatever the vocabulary makes of it. */
export function isAnswerLabel(label: string): boolean {
  const meaning = BUILT_IN.labels.exact(termOf(label));
  return meaning?.name === 'answer' && !meaning.decides;
}

function termsOf(...lists: (readonly string[] | undefined)[]): Set<string> {
  return new Set(lists.flatMap((list) => list ?? []).map(termOf));
}

/** A canonical label stays canonical where the team gives it the same field, as `decisions: ['Answer']` does. */
function keepCanonical([entry, meaning]: readonly [string, Meaning]): readonly [string, Meaning] {
  const known = BUILT_IN.labels.exact(termOf(entry));
  return [
    entry,
    known?.kind === 'canonical' && known.name === meaning.name ? { ...meaning, kind: known.kind } : meaning,
  ];
}

/** The built-in lists in which a word that the team has given another meaning no longer counts, each with those words. */
function overruledBy(added: Vocabulary): Partial<Record<keyof Lexicon, ReadonlySet<string>>> {
  const statuses = STATUSES.flatMap((status) => added.statuses?.[status] ?? []);
  const titles = termsOf(added.sections, added.exactSections, added.sectionHints, statuses);
  const labels = termsOf(
    added.decisions,
    added.notes,
    ...[...FIELD_NAMES, ...DETAIL_NAMES].map((name) => added.labels?.[name]),
  );
  return {
    asides: titles,
    doubtfulAsides: titles,
    otherMatters: titles,
    histories: titles,
    statusNouns: termsOf(statuses),
    columns: labels,
    footers: labels,
  };
}

/** The built-in words with a team's, which win wherever the two disagree. */
export function lexiconOf(vocabulary: Vocabulary | undefined): Lexicon {
  if (vocabulary === undefined) return BUILT_IN;
  const titles = TITLE_LISTS.map((name) => [name, vocabulary[name]?.map(titleOfEntry)]);
  const added: Vocabulary = { ...vocabulary, ...Object.fromEntries(titles) };
  const overruled = overruledBy(added);
  const statuses = STATUSES.flatMap((status) => pairs<StatusWord>(added.statuses?.[status], { status, kind: 'added' }));
  const entries: Partial<Record<(typeof WORD_LISTS)[number], readonly string[] | undefined>> = added;
  const lists = WORD_LISTS.filter((name) => entries[name] || overruled[name]?.size).map((name) => [
    name,
    new PhraseList(pairs(entries[name], true), BUILT_IN[name], overruled[name]),
  ]);
  const labels = [...labelPairs('added', { decisions: added.decisions }), ...labelPairs('added', added)];
  const columns = (['id', 'title'] as const).flatMap((name) => pairs(added.labels?.[name], name));
  return {
    ...BUILT_IN,
    ...Object.fromEntries(lists),
    labels: new PhraseList(labels.map(keepCanonical), BUILT_IN.labels),
    columns: new PhraseList(columns, BUILT_IN.columns, overruled.columns),
    // The `x` of `[x]` is no status word.
    statuses: new PhraseList(
      statuses.filter(([word]) => boxMarksOf(word).length === 0),
      BUILT_IN.statuses,
    ),
    statusSymbols: [...symbolsAmong(statuses), ...BUILT_IN.statusSymbols],
    boxes: new Map(statuses.flatMap(([word, { status }]) => pairs(boxMarksOf(word), status))),
    sectionPhrases: added.sections ? byFirstWord([...added.sections, ...SECTIONS]) : BUILT_IN.sectionPhrases,
    questionWord: added.labels?.question ? questionWordOf(added.labels.question) : BUILT_IN.questionWord,
    sectionWord: added.sections || added.sectionHints ? sectionWordOf(added) : BUILT_IN.sectionWord,
    markerWord: added.markers ? markerWordOf(added.markers) : BUILT_IN.markerWord,
    teamTitles: teamTitlesOf(added),
    vocabulary: added,
  };
}

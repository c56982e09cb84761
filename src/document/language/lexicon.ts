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
import { LABEL_NAMES, VOCABULARY_LISTS, type Vocabulary } from '../format/vocabulary.js';
import { keyOf, termOf } from './keys.js';
import { entriesOf, GRAMMAR_LISTS, type HistoryColumn, type Language, type WordList } from './language.js';
import { LANGUAGES } from './languages.js';
import { Phrases } from './phrases.js';
import { LABELS, ORIGIN_LABEL } from './written-words.js';

/** What a label or a column header stands for. */
export interface Meaning {
  /** `undefined` for an extra field. */
  readonly name: FieldName | undefined;
  /** What an extra field tells, if it is one that the reader knows. */
  readonly detail?: DetailName | 'options' | 'origin';
  /** `added` words came by option: the linter accepts them like the canonical one. */
  readonly kind: 'canonical' | 'added' | 'synonym' | 'note';
  readonly decides: boolean;
}

export interface StatusWord {
  readonly status: Status;
  /** A `loose` word has other uses too. An `added` one came by option, and the linter accepts it. */
  readonly kind: 'plain' | 'loose' | 'added';
}

const WORD_LISTS = [...VOCABULARY_LISTS, ...GRAMMAR_LISTS] as const;

/** The words of every language and of the vocabulary option, ready for look-ups. */
export type Lexicon = Readonly<Record<(typeof WORD_LISTS)[number], Phrases>> & {
  readonly labels: Phrases<Meaning>;
  readonly columns: Phrases<'id' | 'title'>;
  readonly statuses: Phrases<StatusWord>;
  readonly statusSymbols: readonly (readonly [symbol: string, StatusWord])[];
  readonly priorities: Phrases<Priority>;
  readonly verdicts: Phrases<boolean>;
  readonly blockingTags: Phrases<boolean>;
  readonly historyColumns: Phrases<HistoryColumn | 'other'>;
  /** The words of each section phrase, by its first. */
  readonly sectionPhrases: ReadonlyMap<string, readonly (readonly string[])[]>;
  /** Matches a term that has a word which some section title needs, so that other titles are passed over quickly. */
  readonly sectionWord: RegExp;
  /** Matches a header that could name the question column, so that other tables are passed over quickly. */
  readonly questionWord: RegExp;
  /** What the vocabulary option added. */
  readonly vocabulary: Vocabulary;
};

type Pairs<T> = (readonly [string, T])[];

function pairs<T>(entries: readonly string[] | undefined, value: T): Pairs<T> {
  return (entries ?? []).map((entry) => [entry, value]);
}

function builtIn<T>(listOf: (language: Language) => WordList, value: T): Pairs<T> {
  return LANGUAGES.flatMap((language) => pairs(entriesOf(listOf(language)), value));
}

function note(detail?: Meaning['detail']): Meaning {
  return { name: undefined, kind: 'note', decides: false, ...(detail && { detail }) };
}

function labelPairs(kind: 'added' | 'synonym', words: Vocabulary): Pairs<Meaning> {
  return [
    ...FIELD_NAMES.flatMap((name) => pairs(words.labels?.[name], { name, kind, decides: false })),
    ...pairs<Meaning>(words.decisions, { name: 'answer', kind, decides: true }),
    ...DETAIL_NAMES.flatMap((name) => pairs(words.labels?.[name], note(name))),
    ...pairs(words.notes, note()),
  ];
}

function symbolsAmong(words: Pairs<StatusWord>): Pairs<StatusWord> {
  return words.filter(([word]) => word.trim() !== '' && !hasWords(word));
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

const CANONICAL_LABELS = FIELD_NAMES.flatMap((name) =>
  pairs<Meaning>([LABELS[name]], { name, kind: 'canonical', decides: false }),
);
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
  const yesOrNo = (name: 'verdicts' | 'blockingTags'): Phrases<boolean> =>
    new Phrases([...builtIn((each) => each[name].yes, true), ...builtIn((each) => each[name].no, false)]);
  const lists = WORD_LISTS.map((name) => [name, new Phrases(builtIn((language) => language[name], true))]);
  return {
    ...(Object.fromEntries(lists) as Record<(typeof WORD_LISTS)[number], Phrases>),
    labels: new Phrases([...CANONICAL_LABELS, ...labels, [ORIGIN_LABEL, note('origin')]]),
    columns: new Phrases((['id', 'title'] as const).flatMap((name) => builtIn((each) => each.labels[name], name))),
    statuses: new Phrases(statuses),
    statusSymbols: symbolsAmong(statuses),
    priorities: new Phrases(PRIORITIES.flatMap((level) => builtIn((each) => each.priorities[level], level))),
    verdicts: yesOrNo('verdicts'),
    blockingTags: yesOrNo('blockingTags'),
    historyColumns: new Phrases(
      (['other', 'date', 'author', 'changes', 'version'] as const).flatMap((name) =>
        builtIn((each) => each.historyColumns[name], name),
      ),
    ),
    sectionPhrases: byFirstWord(SECTIONS),
    sectionWord: sectionWordOf({}),
    questionWord: questionWordOf([]),
    vocabulary: {},
  };
}

const BUILT_IN = compileLanguages();

export function lexiconOf(added: Vocabulary | undefined): Lexicon {
  if (added === undefined) return BUILT_IN;
  const statuses = STATUSES.flatMap((status) => pairs<StatusWord>(added.statuses?.[status], { status, kind: 'added' }));
  const lists = VOCABULARY_LISTS.map((name) => [name, new Phrases(pairs(added[name], true), BUILT_IN[name])]);
  const decisions = labelPairs('added', { decisions: added.decisions });
  const columns = (['id', 'title'] as const).flatMap((name) => pairs(added.labels?.[name], name));
  return {
    ...BUILT_IN,
    ...Object.fromEntries(lists),
    labels: new Phrases([...CANONICAL_LABELS, ...decisions, ...labelPairs('added', added)], BUILT_IN.labels),
    columns: new Phrases(columns, BUILT_IN.columns),
    statuses: new Phrases(statuses, BUILT_IN.statuses),
    statusSymbols: [...symbolsAmong(statuses), ...BUILT_IN.statusSymbols],
    sectionPhrases: added.sections ? byFirstWord([...added.sections, ...SECTIONS]) : BUILT_IN.sectionPhrases,
    questionWord: added.labels?.question ? questionWordOf(added.labels.question) : BUILT_IN.questionWord,
    sectionWord: added.sections || added.sectionHints ? sectionWordOf(added) : BUILT_IN.sectionWord,
    vocabulary: added,
  };
}

import type { Check } from '../../text/checks.js';
import { optionsOf, strings } from '../../text/checks.js';
import { DETAIL_NAMES, type DetailName, FIELD_NAMES, type FieldName, STATUSES, type Status } from './question.js';

type Words = readonly string[];

/**
 * A team's own words, which outrank the built-in ones. Letter case and punctuation do not count. In `labels`,
 * `decisions`, `notes`, `asides` and `empties`, a `*` in an entry stands for any words. An entry that can have no effect,
 * such as an empty one or a word under two statuses, is a `TypeError`.
 */
export interface Vocabulary {
  /** Phrases that make a heading a questions section, with other words around them or not. */
  readonly sections?: Words | undefined;
  /** Titles that make a heading a questions section only when it says nothing else. */
  readonly exactSections?: Words | undefined;
  /** Words that make a heading a questions section if something under it asks, and the document has no surer one. */
  readonly sectionHints?: Words | undefined;
  /** Headings and captions under which nothing is a question, or holds approval, whatever it looks like. */
  readonly asides?: Words | undefined;
  /** Titles of the revision history. */
  readonly histories?: Words | undefined;
  /** Labels and column headers for each field. `id` and `title` are for columns alone. */
  readonly labels?: { readonly [Name in FieldName | DetailName | 'id' | 'title']?: Words | undefined } | undefined;
  /** Labels for an answer that also settles its question. */
  readonly decisions?: Words | undefined;
  /** Other labels that questions often have. They are recognised even without bold. */
  readonly notes?: Words | undefined;
  /** Words, symbols and checkboxes such as `[-]` for each status. */
  readonly statuses?: { readonly [Name in Status]?: Words | undefined } | undefined;
  /** What is written while there is no answer, such as `TBD`. */
  readonly placeholders?: Words | undefined;
  /** The last words of a template's prompt in brackets, such as `[Your answer here]`. */
  readonly prompts?: Words | undefined;
  /** Words that open a recommendation, which settles nothing. */
  readonly leanings?: Words | undefined;
  /** What a list or table says when it holds no questions. */
  readonly empties?: Words | undefined;
  /** The words that open a question inside other text: `TO CONFIRM` for `[TO CONFIRM: how long?]`. */
  readonly markers?: Words | undefined;
}

/** The lists whose entries are compared with the titles of headings. */
export const TITLE_LISTS = ['sections', 'exactSections', 'sectionHints', 'asides', 'histories'] as const;

export const VOCABULARY_LISTS = [
  ...TITLE_LISTS,
  'decisions',
  'notes',
  'placeholders',
  'prompts',
  'leanings',
  'empties',
  'markers',
] as const satisfies readonly (keyof Vocabulary)[];

export const LABEL_NAMES = ['id', 'title', ...FIELD_NAMES, ...DETAIL_NAMES] as const;

function listsNamed(names: readonly string[]): Record<string, Check> {
  return Object.fromEntries(names.map((name) => [name, strings]));
}

export const aVocabulary = optionsOf({
  ...listsNamed(VOCABULARY_LISTS),
  labels: optionsOf(listsNamed(LABEL_NAMES)),
  statuses: optionsOf(listsNamed(STATUSES)),
});

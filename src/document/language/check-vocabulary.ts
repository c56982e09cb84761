import { andThen, type Check } from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import { hasWords } from '../../text/wording.js';
import { STATUSES } from '../format/question.js';
import { aVocabulary, LABEL_NAMES, TITLE_LISTS, VOCABULARY_LISTS, type Vocabulary } from '../format/vocabulary.js';
import { termOf } from './keys.js';
import { boxMarksOf, titleOfEntry } from './vocabulary-entries.js';

/** One list of a vocabulary, under its key such as `asides` or `statuses.Open`. */
interface NamedList {
  readonly key: string;
  readonly entries: readonly string[];
}

/** The lists that are looked up among the words of a text, where a symbol is never found. */
const NEEDS_WORDS = new Set<string>([...TITLE_LISTS, 'markers', 'leanings', 'prompts']);
/** The lists that are looked up word by word, where a `*` before the end matches nothing. */
const TAKES_NO_GAP = /^(?:statuses\.|markers|sectionHints)/;
const GAP = /\*./s;
const NOTHING = /^[\s*]*$/;

/** A word can have one meaning for each use. Lists with the same use and different meanings exclude each other. */
function useOf(key: string): { use: string; meaning: string } | undefined {
  if (key.startsWith('statuses.')) return { use: 'status', meaning: key };
  if (key === 'decisions') return { use: 'label', meaning: 'labels.answer' };
  if (key === 'notes' || key.startsWith('labels.')) return { use: 'label', meaning: key };
  if (key === 'asides' || key === 'histories') return { use: 'title', meaning: 'no section' };
  return isTitleList(key) ? { use: 'title', meaning: 'section' } : undefined;
}

function isTitleList(key: string): boolean {
  return TITLE_LISTS.some((name) => name === key);
}

function listsOf(vocabulary: Vocabulary): NamedList[] {
  return [
    ...VOCABULARY_LISTS.map((key) => ({ key, entries: vocabulary[key] ?? [] })),
    ...LABEL_NAMES.map((name) => ({ key: `labels.${name}`, entries: vocabulary.labels?.[name] ?? [] })),
    ...STATUSES.map((name) => ({ key: `statuses.${name}`, entries: vocabulary.statuses?.[name] ?? [] })),
  ];
}

function whyNeverFound(key: string, entry: string): string | undefined {
  if (NOTHING.test(entry)) return 'names nothing. Remove it';
  if (NEEDS_WORDS.has(key) && !hasWords(entry)) return 'has no word to look for. Give the words as they are written';
  const hasGap = TAKES_NO_GAP.test(key) && hasWords(entry) && GAP.test(entry);
  return hasGap
    ? 'has a *, which stands for no words in this list. Give each phrase in full, without markup'
    : undefined;
}

/** The same for two entries that match the same text. */
function identityOf(entry: string): string {
  const [mark] = boxMarksOf(entry);
  return mark === undefined ? entry.split('*').map(termOf).join('*') : `[${mark.toLowerCase()}]`;
}

function checkEntries(vocabulary: Vocabulary, path: string, problems: string[]): Vocabulary {
  const claimed = new Map<string, { key: string; meaning: string }>();
  for (const { key, entries } of listsOf(vocabulary)) {
    const { use, meaning } = useOf(key) ?? { use: key, meaning: key };
    for (const written of entries) {
      const entry = isTitleList(key) ? titleOfEntry(written) : written;
      const identity = `${use} ${identityOf(entry)}`;
      const other = claimed.get(identity) ?? { key, meaning };
      const problem =
        whyNeverFound(key, entry) ??
        (other.meaning === meaning ? undefined : `is in ${other.key} too. Keep it in one of the two`);
      if (problem !== undefined) {
        problems.push(`${quote(written)} in ${path}.${key} can have no effect: it ${problem}.`);
      }
      claimed.set(identity, other);
    }
  }
  return vocabulary;
}

/** A vocabulary of the right shape, in which every entry can have an effect. */
export const aUsableVocabulary = andThen(aVocabulary as Check<Vocabulary>, checkEntries);

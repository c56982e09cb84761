import { isTypoOf } from '../../text/wording.js';
import { FIELD_NAMES } from '../format/question.js';
import { PREMISE_LABELS } from './english-grammar.js';
import { termOf } from './keys.js';
import type { Lexicon, Meaning } from './lexicon.js';
import { hasReservation } from './reservations.js';
import { LABELS } from './written-words.js';

export interface LabelMeaning {
  /** `undefined` for a label that the vocabulary does not have. */
  readonly meaning: Meaning | undefined;
  /** Whether it says more than the vocabulary's word, as `Decision (March)` does. */
  readonly qualified: boolean;
}

const MAY_BE_QUALIFIED = /[(（\d]/;
const QUALIFIER = / ?[(（]([^()（）]*)[)）]$| \d[\d./-]*$/;
const PREMISE = new RegExp(`\\b(?:${PREMISE_LABELS})\\b`);
const MIN_TYPO_LENGTH = 6;
const UNKNOWN: LabelMeaning = { meaning: undefined, qualified: false };
const NOTE: Meaning = { name: undefined, kind: 'note', decides: false };

/** The field whose label a text misspells, as `Anwser` does. */
function misspelt(text: string, term: string): Meaning | undefined {
  const name = FIELD_NAMES.find((field) => {
    const label = LABELS[field];
    return label.length >= MIN_TYPO_LENGTH && label[0] === text[0] && isTypoOf(term, label.toLowerCase());
  });
  return name && { name, kind: 'synonym', decides: false, isMisspelt: true };
}

/** How a note in brackets changes the meaning of a label: `Decision (proposed)` settles nothing, and `Date (due)` is a deadline. */
function withNote(meaning: Meaning, note: string, lexicon: Lexicon): Meaning {
  const term = termOf(note);
  if (meaning.name === 'date' && term !== '') {
    const other = lexicon.labels.exact(term);
    if (other?.detail === 'due') return other;
    const status = lexicon.statuses.from(term)?.value.status;
    if (status !== undefined && status !== 'Open') return NOTE;
  }
  const isTentative = lexicon.leanings.isIn(term) || hasReservation(note, lexicon);
  if (meaning.kind === 'note' || (isTentative && meaning.name === 'status')) return meaning.name ? NOTE : meaning;
  return { ...meaning, kind: 'synonym', decides: meaning.decides && !isTentative };
}

/** Whether a label says what led to a question or depends on it, as `Background` and `Blocks` do. */
export function namesPremise(label: string): boolean {
  return PREMISE.test(termOf(label));
}

/** What the words of a label or a column's header stand for. */
export function meaningOf(text: string, lexicon: Lexicon): LabelMeaning {
  const term = termOf(text);
  const exact = lexicon.labels.exact(term);
  if (exact !== undefined) return { meaning: exact, qualified: false };
  const qualifier = MAY_BE_QUALIFIED.test(text) ? QUALIFIER.exec(text) : null;
  const meaning = lexicon.labels.get(qualifier === null ? term : termOf(text.slice(0, qualifier.index)));
  if (meaning !== undefined) return { meaning: withNote(meaning, qualifier?.[1] ?? '', lexicon), qualified: true };
  const typo = misspelt(text, term);
  return typo === undefined ? UNKNOWN : { meaning: typo, qualified: false };
}

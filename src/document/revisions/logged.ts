import { addTo } from '../../text/collections.js';
import { idKey } from '../format/ids.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { type NewText, newTextsIn } from './new-text.js';
import {
  countShared,
  indexByWords,
  likeness,
  REWORDED,
  recordsAnswer,
  type Stems,
  subjectOf,
  type Worded,
  wholeSubjectOf,
} from './shared-words.js';

// A team often settles a question by deleting it and logging the decision, or by leaving a stub that points to the answer.

/** What a question that is gone is looked for by. */
export type GoneQuestion = Worded & Pick<Entry, 'id'>;
/** A thread has no entry. */
type MaybeEntry = { readonly entry?: Entry | undefined };

const ID_TOKEN = /[A-Za-z][A-Za-z_-]{0,40}\d{1,15}(?:[-.]\d{1,15}){0,3}[a-z]?/g;
/** The share of a title's words that another text must have to be about the same thing. */
const TITLE_SHARE = 0.6;
/** A title with this many words is known again in any new text, and a shorter one only in a decision. */
export const DISTINCT_WORDS = 3;
/** A text with more than this many words for each of a title's may have those by chance. */
const MAX_WORDS_PER_TITLE_WORD = 10;
/** From this likeness on, a statement is taken for the outcome of a question. */
const SAME_SUBJECT = 0.25;
/** A text that is much more like another question than like this one is about that other. */
const RIVAL_SHARE = 0.8;
const MAX_MENTIONS = 200;

/** Tells whether a question that is gone was settled in what some documents have gained. */
export class Decisions {
  private readonly byId = new Map<string, NewText[]>();
  private readonly texts: (stems: Stems) => NewText[];
  private readonly questions: (stems: Stems) => { stems: Stems }[];
  private readonly kept: ReadonlySet<Entry | undefined>;
  private readonly best = new Map<Stems, number>();

  /** Each document is given with its earlier text, which is empty if it is new. */
  constructor(
    revisions: readonly (readonly [before: string, after: IndexedDocument])[],
    { before, earlier }: { readonly before: readonly MaybeEntry[]; readonly earlier: ReadonlyMap<MaybeEntry, unknown> },
  ) {
    const texts = revisions.flatMap(([source, doc]) => [...newTextsIn(doc, source)]);
    for (const added of texts.filter(({ settles }) => settles))
      for (const id of new Set(added.text.match(ID_TOKEN)?.map(idKey))) addTo(this.byId, id, added);
    this.texts = indexByWords(texts);
    this.questions = indexByWords(before.flatMap(({ entry }) => (entry ? { stems: wholeSubjectOf(entry) } : [])));
    this.kept = new Set(Array.from(earlier.keys(), ({ entry }) => entry));
  }

  /** How like a text the earlier question is that is most like it. */
  private bestLikeness(text: Stems): number {
    const best = this.best.get(text) ?? Math.max(...this.questions(text).map(({ stems }) => likeness(stems, text)));
    this.best.set(text, best);
    return best;
  }

  /**
   * A decision has the question's ID or most of its title, or is much like the whole of it. If the question had an answer,
   * it records that too. What is left of the question in its `stub` does not count.
   */
  settles(gone: GoneQuestion, stub?: Entry): boolean {
    const [title, answer, whole] = [subjectOf(gone.title), subjectOf(gone.answer), wholeSubjectOf(gone)];
    const hasTitle = (stems: Stems): boolean =>
      countShared(title, stems) >= title.size * TITLE_SHARE && stems.size <= title.size * MAX_WORDS_PER_TITLE_WORD;
    const isAbout = ({ stems, heading, entry, settles }: NewText): boolean => {
      const isOther = entry !== undefined && this.kept.has(entry);
      // Work on another question is often on a related subject. While that is open, it counts only as a copy.
      if ((settles || !isOther) && title.size >= (settles ? 1 : DISTINCT_WORDS) && [stems, heading].some(hasTitle))
        return true;
      if (settles && !isOther && likeness(title, heading) >= REWORDED) return true;
      const score = likeness(whole, stems);
      if (score < (isOther || entry?.status === 'Open' ? REWORDED : SAME_SUBJECT)) return false;
      // Several answers may be merged into one text, which has to record each.
      return (answer.size > 0 && settles) || score >= this.bestLikeness(stems) * RIVAL_SHARE;
    };
    const named = gone.id === null ? undefined : this.byId.get(idKey(gone.id));
    return [...(named?.slice(0, MAX_MENTIONS) ?? []), ...this.texts(whole).filter(isAbout)].some(
      ({ stems, entry }) => (stub === undefined || entry !== stub) && recordsAnswer(stems, answer),
    );
  }
}

import type { Range } from '../../text/position.js';

/** Why a question has its status or its answer. */
export interface ValueExplanation {
  /** Where it was read, which may be a heading or an index outside the question. `null` if nothing gives a status. */
  readonly range: Range | null;
  /** A value under its own label, a checkbox and a status word in a status's place are `stated`. */
  readonly basis: 'stated' | 'inferred';
  /** The name of the rule that decided. Names may change between releases. */
  readonly rule: string;
  /** Why, and how to overrule it. */
  readonly message: string;
}

/** One decision of the reader. */
export interface Explanation {
  /** A question's own range, a heading with all that stands under it, or whole lines. */
  readonly range: Range;
  /**
   * A `topic` groups questions inside a `section`, where an `aside` holds none. A `part` belongs to a question, an `index`
   * repeats one, and `content` is the rest of the document. A line that is `unread` looks like a question, but was passed
   * over. What is `ignored` was taken out by a comment or the vocabulary. Later releases may add to these.
   */
  readonly role: 'section' | 'topic' | 'question' | 'part' | 'index' | 'aside' | 'content' | 'unread' | 'ignored';
  /** The name of the rule that decided, such as `title-names-questions`. Names may change between releases. */
  readonly rule: string;
  /** Why, and how to overrule it. */
  readonly message: string;
  /** Every question has this. */
  readonly status?: ValueExplanation;
  /** A question has this if it has an answer. */
  readonly answer?: ValueExplanation;
}

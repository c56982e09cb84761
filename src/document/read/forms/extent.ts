import type { Span } from '../../../text/position.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Group } from '../outline/node.js';
import type { Piece } from './pieces.js';

/** The lines of one question that is written as an item or a paragraph. */
export interface ItemExtent extends Span {
  readonly head: Piece;
  /** What made it a question. */
  readonly rule: ReaderRule;
  readonly group: Group | undefined;
  /** The words of the caption or the item that it stands under. */
  readonly caption?: string | undefined;
  /** Whether it is a plain paragraph, which only counts in a section that has no other form. */
  readonly isProse: boolean;
}

/** The last question so far, to which later pieces may still belong. What its head says is worked out once. */
export interface PendingQuestion {
  readonly extent: { -readonly [Key in keyof ItemExtent]: ItemExtent[Key] };
  /** Whether it began as a plain paragraph, even if a list was joined to it later. */
  readonly isPlain: boolean;
  readonly asks: boolean;
  /** Whether it opens with a label, as each does in a list of `Decision: …` items. */
  readonly isLabelled: boolean;
}

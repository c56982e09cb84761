import { type Span, spanAt } from '../../../text/position.js';
import type { Directive } from './directives.js';
import type { Decision, ReaderRule } from './rule.js';

export const OVERRIDE_RULES = {
  section: {
    name: 'section-comment',
    role: 'section',
    why: 'A comment marks this heading as a questions section.',
    remedy: 'Remove the comment to undo that.',
  },
  ignore: {
    name: 'ignore-comment',
    role: 'ignored',
    why: 'A comment says that there are no questions here.',
    remedy: 'Remove the comment to have them read.',
  },
  aside: {
    name: 'vocabulary-aside',
    role: 'ignored',
    why: 'This heading or caption is among the asides of the vocabulary.',
    remedy: 'Remove it from there to have its questions read.',
  },
} as const satisfies Record<string, ReaderRule>;

/** The lines that a comment stands above or in. */
export interface CommentTarget extends Span {
  /**
   * A `block` is a whole list, table or quote, which is left out before the lines around it are read. An `entry` is an
   * item, a row or a paragraph, which is dropped afterwards, so that the others of its list or table read as they did.
   */
  readonly kind: 'heading' | 'block' | 'entry';
}

/** A section or ignore comment. */
export interface Override {
  readonly comment: Directive;
  /** `undefined` if nothing that it could apply to is there. */
  readonly target: CommentTarget | undefined;
}

/** Decisions in source order, without those that start inside another. */
export function outermost(decisions: readonly Decision[]): Decision[] {
  let done = 0;
  return decisions
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < done) return false;
      done = end;
      return true;
    });
}

/** The overrides of a document: its section and ignore comments, and the asides of the vocabulary. */
export class Overrides {
  /** The lists, tables, items, rows and paragraphs that are taken out. */
  readonly ignored: readonly Decision[];
  private readonly ignoredBlocks: readonly Decision[];
  private readonly headings = new Map<number, Directive>();

  /** `asides` are the lists and tables whose captions the vocabulary calls asides. */
  constructor(
    readonly comments: readonly Override[] = [],
    asides: readonly Span[] = [],
  ) {
    const blocks: Decision[] = asides.map(({ start, end }) => ({ start, end, rule: OVERRIDE_RULES.aside }));
    const entries: Decision[] = [];
    for (const { comment, target } of comments) {
      if (target === undefined) continue;
      const { kind, start, end } = target;
      if (kind === 'heading') this.headings.set(start, comment);
      else (kind === 'block' ? blocks : entries).push({ start, end, rule: OVERRIDE_RULES.ignore });
    }
    this.ignoredBlocks = outermost(blocks);
    this.ignored = outermost([...blocks, ...entries]);
  }

  /** The comment on the heading that starts on a line. Of several, the last counts. */
  onHeading(line: number): Directive | undefined {
    return this.headings.get(line);
  }

  ignores(line: number): boolean {
    return spanAt(this.ignored, line) !== undefined;
  }

  ignoresBlockAt(line: number): boolean {
    return spanAt(this.ignoredBlocks, line) !== undefined;
  }
}

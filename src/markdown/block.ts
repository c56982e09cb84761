import type { Span } from '../text/position.js';

/** What a line is, at any depth of lists and quotes. A heading or rule behind a bullet or `>` is text. */
export const LineKind = {
  blank: 0,
  text: 1,
  /** Code, raw HTML such as `<pre>`, and front matter: nothing in it is structure. */
  literal: 2,
  comment: 3,
  heading: 4,
  rule: 5,
  mergeMarker: 6,
} as const;

export type BlockKind =
  'paragraph' | 'heading' | 'rule' | 'code' | 'html' | 'table' | 'list' | 'quote' | 'front-matter' | 'merge-marker';

/** A top-level block, from its first line to its last that is not blank. */
export interface Block {
  kind: BlockKind;
  readonly first: number;
  last: number;
  /** The first line of each item of a list. */
  readonly items: number[] | undefined;
}

export interface HeadingLines {
  readonly first: number;
  readonly last: number;
  readonly depth: number;
  /** Without the `#` marks or the underline. */
  readonly text: Span;
  readonly style: 'hashes' | 'underlined';
  /** Indented so far that CommonMark puts it in the list item above. */
  readonly nested: boolean;
}

/** A fence, comment or raw HTML element whose closer is missing. */
export interface Unclosed {
  readonly line: number;
  readonly opener: string;
  readonly closer: string;
}

export interface Scan {
  readonly blocks: Block[];
  readonly kinds: Uint8Array;
  readonly headings: HeadingLines[];
  /** The texts of the headings behind a bullet or `>`. They are no part of the outline, but have anchors. */
  readonly innerHeadings: Span[];
  readonly unclosed: Unclosed[];
  /** The first line nested deeper than the limit. What lies deeper is read as text. */
  readonly tooDeep: number | undefined;
}

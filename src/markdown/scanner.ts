import type { Lines } from '../text/lines.js';
import { markerSize, mergeMarkerOf, standsAlone } from '../text/merge-marker.js';
import type { Span } from '../text/position.js';
import { type Block, type BlockKind, type HeadingLines, LineKind, type Scan, type Unclosed } from './block.js';
import {
  closes,
  type Enclosure,
  fenceOf,
  frontMatterEnd,
  isUnderline,
  opensAdmonition,
  opensTagBlock,
  rawHtmlOf,
} from './block-starts.js';
import { opensTable } from './cells.js';
import { COMMENT, opensMdxComment } from './comments.js';
import { Cursor } from './cursor.js';

/**
 * Asks for what the writer meant where CommonMark would hide it. Merge markers then stand apart, and a line such as
 * `<details>` no longer swallows the lines up to the next blank one.
 */
export interface Tolerance {
  /** Whether a top-level fence or comment only looks this long because its closer was forgotten. */
  readonly isRunaway: (text: string, enclosure: Enclosure, closed: boolean) => boolean;
  /** Whether text that follows `#` marks with no space between is a heading all the same. */
  readonly isHeading: (text: string) => boolean;
  /** A sticky pattern for how the text of an MDX comment starts. Any other is text, as it is in Markdown. */
  readonly mdxComments?: RegExp;
  /** `false` for MDX, where the children of a component are indented and are no code. */
  readonly hasIndentedCode?: boolean;
  /** More characters that make a checkbox, such as the `?` of `[?]`. */
  readonly boxMarks?: readonly string[];
}

interface Container {
  /** The indent that a list item's lines need. 0 for a quote. */
  readonly width: number;
  empty: boolean;
}

const CODE_INDENT = 4;
const MIN_MARKER_SIZE = 7;
/** A runaway block is read again as text, which costs a pass over it. The bound keeps the scan linear. */
const MAX_REREADS = 8;

/** Finds the top-level blocks and the kind of each line, in one pass. Without `tolerance`, it follows CommonMark. */
export function scan(lines: Lines, maxDepth: number, tolerance?: Tolerance): Scan {
  return new Scanner(lines, maxDepth, tolerance).run();
}

class Scanner {
  private readonly blocks: Block[] = [];
  private readonly headings: HeadingLines[] = [];
  private readonly innerHeadings: Span[] = [];
  private readonly unclosed: Unclosed[] = [];
  private readonly kinds: Uint8Array;
  private readonly cursor: Cursor;
  private readonly containers: Container[] = [];
  private leaf: 'none' | 'paragraph' | 'indented' | 'tags' | 'table' | Enclosure = 'none';
  private line = 0;
  /** How many of the open containers this line continues. */
  private matched = 0;
  private listMarker = '';
  /** The size of the markers of the conflict that is open, or 0. */
  private conflict = 0;
  private tooDeep: number | undefined;

  constructor(
    private readonly lines: Lines,
    private readonly maxDepth: number,
    private readonly tolerance: Tolerance | undefined,
  ) {
    this.kinds = new Uint8Array(lines.count);
    this.cursor = new Cursor(lines.source);
  }

  run(): Scan {
    const { lines, blocks, kinds, cursor } = this;
    const last = frontMatterEnd(lines.count, (line) => lines.text(line));
    if (last >= 0) blocks.push({ kind: 'front-matter', first: 0, last, items: undefined });
    kinds.fill(LineKind.literal, 0, last + 1);
    for (this.line = last + 1; this.line < lines.count; this.line++) {
      cursor.reset(lines.start(this.line), lines.end(this.line));
      const isBlank = cursor.next === '';
      const kind = this.continueBlocks() ?? (isBlank ? this.addBlank() : this.openBlocks());
      if (isBlank) continue;
      kinds[this.line] = kind;
      this.top.last = this.line;
    }
    const { headings, innerHeadings, unclosed, tooDeep } = this;
    return { blocks, kinds, headings, innerHeadings, unclosed, tooDeep };
  }

  private get top(): Block {
    return this.blocks[this.blocks.length - 1] as Block;
  }

  private get continuesLeaf(): boolean {
    return this.matched === this.containers.length;
  }

  /** Whether the cursor has passed no bullet or quote mark on this line. */
  private get opensLine(): boolean {
    return this.matched === 0 || this.lines.source.slice(this.cursor.start, this.cursor.at).trim() === '';
  }

  /** Matches the open containers, and gives the line's kind if a block that takes any line is still open. */
  private continueBlocks(): number | undefined {
    const { cursor, containers, leaf } = this;
    for (this.matched = 0; this.matched < containers.length; this.matched++) {
      const { width, empty } = containers[this.matched] as Container;
      if (width === 0) {
        if (cursor.indent >= CODE_INDENT || cursor.next !== '>') break;
        this.takeQuoteMarker();
      } else if (cursor.next === '' ? empty : cursor.indent < width) {
        break;
      } else {
        cursor.indent -= width;
      }
    }
    if (this.matched < containers.length) return undefined;
    if (typeof leaf === 'string') return leaf === 'tags' && cursor.next !== '' ? LineKind.text : undefined;
    if (this.atCloser(leaf)) this.leaf = 'none';
    return kindOf(leaf);
  }

  private openBlocks(): number {
    const { cursor } = this;
    if (this.takeMergeMarker()) return LineKind.mergeMarker;
    while (cursor.next !== '') {
      if (cursor.indent >= CODE_INDENT) {
        if (this.tolerance?.hasIndentedCode !== false) return this.addIndented();
        cursor.indent = 0;
      }
      const kind = this.openLeaf();
      if (kind !== undefined) return kind;
      if (!this.openContainer()) return this.addText();
    }
    return this.addBlank();
  }

  /** For a line with nothing after the marks of its containers. */
  private addBlank(): number {
    if (this.leaf !== 'indented' || !this.continuesLeaf) this.close();
    return LineKind.text;
  }

  private addIndented(): number {
    if (this.leaf === 'paragraph') return LineKind.text;
    if (this.leaf !== 'indented' || !this.continuesLeaf) this.open('code', 'indented');
    return LineKind.literal;
  }

  private close(): void {
    while (this.containers.length > this.matched) this.containers.pop();
    this.leaf = 'none';
  }

  private open(kind: BlockKind, leaf: Scanner['leaf'] = 'none'): void {
    this.close();
    this.leaf = leaf;
    if (this.matched > 0) (this.containers[this.matched - 1] as Container).empty = false;
    else
      this.blocks.push({ kind, first: this.line, last: this.line, items: kind === 'list' ? [this.line] : undefined });
  }

  private openLeaf(): number | undefined {
    const { cursor } = this;
    const { next } = cursor;
    switch (next) {
      case '#':
        return this.openHeading();
      case '<':
        return this.openHtml();
      case '-':
      case '=':
        if (this.leaf === 'paragraph' && this.continuesLeaf && isUnderline(cursor.rest)) return this.underline();
        return next === '-' ? this.openRule() : undefined;
      case '*':
      case '_':
        return this.openRule();
      case '`':
      case '~':
        return this.openEnclosure(fenceOf(cursor.rest));
      case '{':
        return opensMdxComment(this.lines.source, cursor.at, this.tolerance?.mdxComments)
          ? this.openEnclosure({ kind: 'html', ...COMMENT.mdx })
          : undefined;
      case '!':
      case '?':
        return this.openAdmonition();
      default:
        return undefined;
    }
  }

  private openHtml(): number | undefined {
    const { rest } = this.cursor;
    const raw = rawHtmlOf(rest);
    if (raw !== undefined || this.tolerance !== undefined || !opensTagBlock(rest, this.leaf === 'paragraph'))
      return this.openEnclosure(raw);
    this.open('html', 'tags');
    return LineKind.text;
  }

  private openRule(): number | undefined {
    if (!this.cursor.isRule()) return undefined;
    this.open('rule');
    return this.opensLine ? LineKind.rule : LineKind.text;
  }

  /** What is indented below the `!!! note` of MkDocs is its content, and no code. */
  private openAdmonition(): number | undefined {
    const { cursor } = this;
    if (this.tolerance === undefined || this.matched >= this.maxDepth || !opensAdmonition(cursor.rest))
      return undefined;
    this.open('paragraph');
    this.matched = this.containers.push({ width: cursor.indent + CODE_INDENT, empty: false });
    return LineKind.text;
  }

  private openHeading(): number | undefined {
    const { lines, line, cursor } = this;
    const { depth, spaced, text } = cursor.hashes();
    if ((depth > 6 || !spaced) && !this.tolerance?.isHeading(lines.source.slice(text.start, text.end))) {
      return undefined;
    }
    this.open('heading');
    if (!this.opensLine) {
      this.innerHeadings.push(text);
      return LineKind.text;
    }
    this.headings.push({ first: line, last: line, depth, text, style: 'hashes', nested: this.matched > 0 });
    return LineKind.heading;
  }

  /** The lines keep the kinds that they would have apart, since a reader may not take them for a heading. */
  private underline(): number {
    const { lines, cursor, top } = this;
    this.leaf = 'none';
    if (this.matched === 0) {
      top.kind = 'heading';
      const [start, end] = [lines.start(top.first), lines.end(top.last)];
      const raw = lines.source.slice(start, end);
      const text = { start: end - raw.trimStart().length, end: start + raw.trimEnd().length };
      const depth = cursor.next === '=' ? 1 : 2;
      this.headings.push({ first: top.first, last: this.line, depth, text, style: 'underlined', nested: false });
    }
    return cursor.next === '-' && cursor.isRule() && this.opensLine ? LineKind.rule : LineKind.text;
  }

  private atCloser(enclosure: Enclosure): boolean {
    const { cursor } = this;
    if (enclosure.kind === 'code' && (cursor.indent >= CODE_INDENT || cursor.next !== enclosure.closer[0])) {
      return false;
    }
    return closes(enclosure, cursor.rest);
  }

  private openEnclosure(enclosure: Enclosure | undefined): number | undefined {
    if (enclosure === undefined) return undefined;
    const { lines, cursor, line: first } = this;
    let closed = enclosure.kind === 'html' && this.atCloser(enclosure);
    if (closed || this.matched > 0) {
      this.open(enclosure.kind, closed ? 'none' : enclosure);
      return kindOf(enclosure);
    }
    // At the top level nothing but its closer ends the block, so it is taken whole.
    let last = first;
    for (let line = first + 1; line < lines.count && !closed; line++) {
      cursor.reset(lines.start(line), lines.end(line));
      if (cursor.next !== '') last = line;
      closed = this.atCloser(enclosure);
    }
    if (this.tolerance?.isRunaway(lines.source.slice(lines.start(first), lines.end(last)), enclosure, closed)) {
      this.unclosed.push({ line: first, opener: enclosure.opener, closer: enclosure.closer });
      if (this.unclosed.length <= MAX_REREADS) {
        cursor.reset(lines.start(first), lines.end(first));
        return undefined;
      }
    }
    this.open(enclosure.kind);
    this.kinds.fill(kindOf(enclosure), first, last);
    this.line = last;
    return kindOf(enclosure);
  }

  private takeQuoteMarker(): void {
    this.cursor.skip(1);
    if (this.cursor.indent > 0) this.cursor.indent -= 1;
  }

  private openContainer(): boolean {
    const { cursor } = this;
    const quote = cursor.next === '>';
    const length = quote ? 1 : cursor.listMarker();
    if (length === 0) return false;
    if (this.matched >= this.maxDepth) {
      this.tooDeep ??= this.line;
      return false;
    }
    if (!quote) return this.openItem(length);
    this.open('quote');
    this.takeQuoteMarker();
    this.matched = this.containers.push({ width: 0, empty: true });
    return true;
  }

  private openItem(length: number): boolean {
    const { cursor } = this;
    if (this.leaf === 'paragraph' && this.continuesLeaf) {
      const { rest } = cursor;
      if ((length > 1 && Number.parseInt(rest, 10) !== 1) || rest.trimEnd().length === length) return false;
    }
    const marker = this.lines.source[cursor.at + length - 1] as string;
    const items = this.matched === 0 && marker === this.listMarker ? this.blocks.at(-1)?.items : undefined;
    if (items === undefined) {
      this.open('list');
    } else {
      this.close();
      items.push(this.line);
    }
    if (this.matched === 0) this.listMarker = marker;
    const before = cursor.indent;
    cursor.skip(length);
    const gap = cursor.next === '' || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
    cursor.indent -= gap;
    this.matched = this.containers.push({ width: before + length + gap, empty: true });
    return true;
  }

  private addText(): number {
    const { lines, line, cursor } = this;
    if (this.leaf !== 'paragraph') {
      if (this.leaf !== 'table') this.open('paragraph', 'paragraph');
    } else if (
      this.containers.length === 0 &&
      (cursor.next === '|' || cursor.next === ':' || cursor.next === '-') &&
      opensTable(lines.text(line - 1), cursor.rest)
    ) {
      if (this.top.first === line - 1) this.blocks.pop();
      else this.top.last = line - 2;
      this.blocks.push({ kind: 'table', first: line - 1, last: line, items: undefined });
      this.leaf = 'table';
    }
    return LineKind.text;
  }

  private takeMergeMarker(): boolean {
    const { source } = this.lines;
    const { start, end } = this.cursor;
    const first = source[start] as string;
    if (end - start < MIN_MARKER_SIZE || source[start + MIN_MARKER_SIZE - 1] !== first) return false;
    if (this.tolerance === undefined || !'<=>|'.includes(first)) return false;
    const text = source.slice(start, end);
    const marker = mergeMarkerOf(text);
    const size = markerSize(text);
    // Outside a conflict, `=======` underlines a heading, and a run of `>` with no label is a deep quote.
    if (marker === undefined || !(size === this.conflict || standsAlone(marker, text))) return false;
    this.conflict = marker === 'end' ? 0 : size;
    this.matched = 0;
    this.open('merge-marker');
    return true;
  }
}

function kindOf({ opener }: Enclosure): number {
  return opener === COMMENT.html.opener || opener === COMMENT.mdx.opener ? LineKind.comment : LineKind.literal;
}

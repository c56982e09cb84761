import { type HeadingLines, LineKind } from '../../../markdown/block.js';
import { blockAt, contentStart, indentAt, type Page } from '../../../markdown/page.js';
import { perKey } from '../../../text/collections.js';
import { firstIndex, type Span, spanAt } from '../../../text/position.js';
import type { CommentTarget } from '../decisions/overrides.js';
import { NESTING_INDENT, type Piece, piecesOf } from '../forms/pieces.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { isTagLine } from '../lines/furniture.js';
import { textOfLines } from '../lines/question-openers.js';

/** A piece among the others at its level. */
interface PlacedPiece {
  readonly piece: Piece;
  readonly siblings: readonly Piece[];
}

/** The reader splits topics less deeply than this, so nothing further down can be a question. */
const MAX_DEPTH = 8;

function isEmptyLine({ kinds }: Page, line: number): boolean {
  return kinds[line] === LineKind.blank || kinds[line] === LineKind.comment;
}

function indexAmong({ piece, siblings }: PlacedPiece): number {
  return firstIndex(siblings.length, (index) => (siblings[index] as Piece).start >= piece.start);
}

function linesOf(kind: CommentTarget['kind'], { start, end }: Span): CommentTarget {
  return { kind, start, end };
}

/** Finds what each comment of a document stands above or in. It divides the lines under a heading only once. */
export class TargetFinder {
  private readonly page: Page;
  /** The nearest lines with content around the last comment that had a line of its own. */
  private gap = { above: -1, below: -1 };

  private readonly piecesAfterHeading = perKey((index: number) => {
    const { headings, lines } = this.page;
    const [start, end] = [(headings[index]?.last ?? -1) + 1, headings[index + 1]?.first ?? lines.count];
    return piecesOf(this.context, { start, end });
  });

  private readonly piecesInside = perKey(({ start, end }: Piece) => piecesOf(this.context, { start: start + 1, end }));

  private readonly startingAt = perKey((line: number) => this.findStartingAt(line));

  constructor(private readonly context: Context) {
    this.page = context.page;
  }

  /** Comments must be asked about in source order. */
  targetOf({ start }: Span): CommentTarget | undefined {
    const { page } = this;
    const line = page.lines.lineAt(start);
    if (page.kinds[line] !== LineKind.comment) return this.holding(line);
    if (line > this.gap.below) {
      this.gap = { above: line, below: line };
      while (isEmptyLine(page, this.gap.above)) this.gap.above--;
      while (isEmptyLine(page, this.gap.below)) this.gap.below++;
    }
    const { above, below } = this.gap;
    const item = this.piecesAt(above).findLast(
      ({ piece }) => piece.kind === 'item' && indentAt(page, piece.start) + NESTING_INDENT <= indentAt(page, line),
    )?.piece;
    if (item === undefined) return this.startingAt(below);
    // Inside an item, a comment above nested items applies to those alone.
    const isAboveItems = below < item.end && this.piecesAt(below).at(-1)?.piece.start === below;
    return isAboveItems ? this.startingAt(below) : linesOf('entry', item);
  }

  private lastHeadingIndex(line: number): number {
    const { headings } = this.page;
    return firstIndex(headings.length, (index) => (headings[index] as HeadingLines).first > line) - 1;
  }

  private headingAt(line: number): CommentTarget | undefined {
    const heading = this.page.headings[this.lastHeadingIndex(line)];
    return heading && line <= heading.last
      ? { kind: 'heading', start: heading.first, end: heading.last + 1 }
      : undefined;
  }

  /** The piece that holds a line, followed by the items inside it that do. */
  private piecesAt(line: number): PlacedPiece[] {
    const found: PlacedPiece[] = [];
    for (let siblings = this.piecesAfterHeading(this.lastHeadingIndex(line)); found.length < MAX_DEPTH; ) {
      const piece = spanAt(siblings, line);
      if (piece === undefined || (found.length > 0 && piece.kind !== 'item')) break;
      found.push({ piece, siblings });
      if (piece.kind !== 'item') break;
      siblings = this.piecesInside(piece);
    }
    return found;
  }

  /** The heading, table, row, item or paragraph that holds a line. */
  private holding(line: number): CommentTarget | undefined {
    const heading = this.headingAt(line);
    if (heading !== undefined) return heading;
    const { kind, first, last } = blockAt(this.page, line);
    if (kind === 'table' && line === first) return { kind: 'block', start: first, end: last + 1 };
    const piece = this.piecesAt(line).at(-1)?.piece;
    const isLineAlone = kind === 'table' || piece === undefined || piece.kind === 'block';
    return linesOf('entry', isLineAlone ? { start: line, end: line + 1 } : piece);
  }

  private findStartingAt(line: number): CommentTarget | undefined {
    const { context, page } = this;
    const heading = this.headingAt(line);
    const placed = this.piecesAt(line);
    const innermost = placed.at(-1);
    if (heading !== undefined || innermost === undefined || page.kinds[line] !== LineKind.text) return heading;
    const { piece, siblings } = innermost;
    if (piece.kind === 'item') return linesOf(placed.length > 1 ? 'entry' : 'block', this.listFrom(innermost));
    const { kind, last } = blockAt(page, line);
    if (kind === 'table' || kind === 'quote') return { kind: 'block', start: line, end: last + 1 };
    // A row without a header, as when the comment stands between two rows.
    if (page.text[contentStart(page, line)] === '|') return { kind: 'entry', start: line, end: line + 1 };

    const next = siblings[indexAmong(innermost) + 1];
    const follows = next !== undefined && next.kind !== 'border';
    if (piece.kind === 'border') return follows && isTagLine(page, line) ? this.startingAt(next.start) : undefined;
    const introduces = captionOf(context, piece.end - 1) !== undefined || textOfLines(context, piece).endsWith(':');
    const introduced = follows && introduces && next.kind !== 'paragraph' ? this.startingAt(next.start) : undefined;
    return introduced === undefined ? linesOf('entry', piece) : { ...introduced, start: line };
  }

  /** An item and those after it in its list, which another kind of bullet or a comment between two items ends. */
  private listFrom(first: PlacedPiece): Span {
    const { page } = this;
    const bulletOf = ({ item }: Piece): string | undefined => item && page.text[item.bullet.end - 1];
    const indent = indentAt(page, first.piece.start);
    let { end } = first.piece;
    for (let index = indexAmong(first) + 1; index < first.siblings.length; index++) {
      const next = first.siblings[index] as Piece;
      let line = end;
      while (line < next.start && (page.kinds[line] === LineKind.blank || indentAt(page, line) > indent)) line++;
      if (line < next.start || bulletOf(next) !== bulletOf(first.piece)) break;
      end = next.end;
    }
    return { start: first.piece.start, end };
  }
}

import { LineKind } from '../../../markdown/block.js';
import { type ItemStart, itemStart } from '../../../markdown/items.js';
import { contentStart, indentAt } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import type { Context } from '../lines/context.js';
import { isDefinition, isTagLine, summaryOf } from '../lines/furniture.js';
import { opensQuestion } from '../lines/question-openers.js';

/** A run of lines in a questions section that is one thing to its writer. Its span is in lines. */
export interface Piece extends Span {
  /** A `border` ends whatever was being written, and a `block` is code, a table or a quote that belongs to it. */
  readonly kind: 'item' | 'paragraph' | 'block' | 'border';
  readonly item: ItemStart | undefined;
}

const CAPTION = /^(?:\*\*|__)?([^*_:.?？。]{2,60})(?::(?:\*\*|__)?|(?:\*\*|__):?)$/;
const MAX_CAPTION_LENGTH = 70;

/** The words of a line that only introduces what follows, such as `**Resolved:**` or `<summary>Resolved</summary>`. */
export function captionOf({ page }: Context, line: number): string | undefined {
  const summary = summaryOf(page, line)?.words;
  if (summary !== undefined) return page.text.slice(summary.start, summary.end);
  const isShort = page.lines.end(line) - page.lines.start(line) < MAX_CAPTION_LENGTH;
  return isShort && itemStart(page, line) === undefined ? CAPTION.exec(page.lines.text(line).trim())?.[1] : undefined;
}

function kindOf(context: Context, line: number, item: ItemStart | undefined): Piece['kind'] {
  const { page } = context;
  const kind = page.kinds[line];
  if (kind === LineKind.rule || kind === LineKind.mergeMarker || isTagLine(page, line) || isDefinition(page, line))
    return 'border';
  if (kind === LineKind.literal || '>|'.includes(page.text[contentStart(page, line)] as string)) return 'block';
  return item === undefined ? 'paragraph' : 'item';
}

/** Whether a line that directly follows a piece goes on with it. */
function continues(
  context: Context,
  piece: Piece,
  line: number,
  kind: Piece['kind'],
  item: ItemStart | undefined,
): boolean {
  if (kind === 'block' || piece.kind === 'block' || kind === 'border' || piece.kind === 'border')
    return kind === 'block' && piece.kind === 'block';
  const followsCaption =
    piece.kind === 'paragraph' && piece.end - piece.start === 1 && captionOf(context, piece.start) !== undefined;
  // A wrapped sentence may have a line that starts with `2019.`
  if (item !== undefined) return (item.number ?? 1) !== 1 && piece.kind === 'paragraph' && !followsCaption;
  return (
    opensQuestion(context, line) === undefined && (piece.kind === 'paragraph' || captionOf(context, line) === undefined)
  );
}

/** Divides some lines into pieces. Lines for which `isTaken` holds are borders. */
export function piecesOf(
  context: Context,
  { start, end }: Span,
  isTaken: (line: number) => boolean = () => false,
): Piece[] {
  const { page } = context;
  const pieces: Piece[] = [];
  let indent = 0;
  for (let line = start; line < end; line++) {
    if (page.kinds[line] === LineKind.blank || page.kinds[line] === LineKind.comment) continue;
    const last = pieces.at(-1);
    const item = itemStart(page, line);
    const kind = isTaken(line) ? 'border' : kindOf(context, line, item);
    const isNested = last?.kind === 'item' && !isTaken(line) && indentAt(page, line) >= indent + 2;
    if (last !== undefined && (isNested || (last.end === line && continues(context, last, line, kind, item)))) {
      pieces[pieces.length - 1] = { kind: last.kind, item: last.item, start: last.start, end: line + 1 };
    } else {
      pieces.push({ kind, item, start: line, end: line + 1 });
      indent = indentAt(page, line);
    }
  }
  return pieces;
}

/** The items from an index on that make one list: all numbered, or all bulleted. */
export function listAt(pieces: readonly Piece[], index: number): Piece[] {
  const isNumbered = (piece: Piece | undefined): boolean => piece?.item?.number !== undefined;
  let end = index;
  while (pieces[end]?.kind === 'item' && isNumbered(pieces[end]) === isNumbered(pieces[index])) end++;
  return pieces.slice(index, end);
}

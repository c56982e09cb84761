import { LineKind } from '../../../markdown/block.js';
import { type ItemStart, itemStart } from '../../../markdown/items.js';
import { contentStart, indentAt } from '../../../markdown/page.js';
import { type Span, spanAt } from '../../../text/position.js';
import { asks, endsAsking, opensInLowerCase, QUESTION_MARK } from '../../language/sentences.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { definitionLines, isDefinition, isTagLine, opensFootnote } from '../lines/furniture.js';
import { opensQuestion } from '../lines/question-openers.js';

/** An item, a paragraph or another block of a questions section. Its span is in lines. */
export interface Piece extends Span {
  /** A `border` ends the question above it, and a `block` is code, a table or a quote that belongs to it. */
  readonly kind: 'item' | 'paragraph' | 'block' | 'border';
  readonly item: ItemStart | undefined;
}

/** How much further than an item a line has to be indented to belong to it. */
export const NESTING_INDENT = 2;
const TOPIC = new RegExp(String.raw`^(?:\*\*)?\p{Lu}[^:${QUESTION_MARK}]{1,50}:`, 'u');

function kindOf(context: Context, line: number, item: ItemStart | undefined): Piece['kind'] {
  const { page } = context;
  const kind = page.kinds[line];
  const isFurniture = isTagLine(page, line) || isDefinition(page, line) || opensFootnote(page, line);
  if (kind === LineKind.rule || kind === LineKind.mergeMarker || isFurniture) return 'border';
  if (kind === LineKind.literal || '>|'.includes(page.text[contentStart(page, line)] as string)) return 'block';
  return item === undefined ? 'paragraph' : 'item';
}

/** `Fees: do we charge?` Of several such lines, each is a question, although no bullet or blank line separates them. */
function isTopicLine(context: Context, line: number): boolean {
  const text = context.page.lines.text(line);
  return TOPIC.test(text) && endsAsking(text) && context.labelAt(line)?.meaning === undefined;
}

/** `_OQ-2 resolved in May._` as a later line of a footer has the ID as the subject of its sentence. */
function citesId(context: Context, line: number): boolean {
  const text = context.page.lines.text(line);
  const opening = context.opening(text);
  return opening?.setOff === false && opensInLowerCase(text.slice(opening.rest)) && !asks(text);
}

/** Whether a line that directly follows a piece continues it. */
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
  if (piece.kind === 'paragraph' && isTopicLine(context, line) && isTopicLine(context, line - 1)) return false;
  if (piece.kind === 'paragraph' && opensQuestion(context, piece.start) === undefined && citesId(context, line))
    return true;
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
  const definitions = definitionLines(page, start, end);
  let indent = 0;
  for (let line = start; line < end; line++) {
    if (page.kinds[line] === LineKind.blank || page.kinds[line] === LineKind.comment) continue;
    const last = pieces.at(-1);
    const item = itemStart(page, line);
    const kind = isTaken(line) ? 'border' : kindOf(context, line, item);
    const isNested = last?.kind === 'item' && !isTaken(line) && indentAt(page, line) >= indent + NESTING_INDENT;
    if (last !== undefined && (isNested || (last.end === line && continues(context, last, line, kind, item)))) {
      pieces[pieces.length - 1] = { kind: last.kind, item: last.item, start: last.start, end: line + 1 };
    } else {
      const definition = spanAt(definitions, line);
      const last = definition?.start === line ? definition.end - 1 : line;
      pieces.push({ kind, item, start: line, end: last + 1 });
      indent = indentAt(page, line);
      line = last;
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

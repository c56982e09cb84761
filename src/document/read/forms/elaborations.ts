import { OPTION_WORDS } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { matchLabel } from '../lines/labels.js';
import { opensQuestion, textOfLines } from '../lines/question-openers.js';
import { boxStatus } from './checkbox.js';
import type { Piece } from './pieces.js';

// Whether a piece belongs to the question above it.

const OPTION = new RegExp(
  String.raw`^\W{0,3}(?:(?:${OPTION_WORDS}) [A-Z\d]\b|${LETTERS.anyAnswer}\d{0,3}\W{0,2}[:.] )`,
  'i',
);

const MAX_BEFORE_ANSWER = 8;

/** Whether a piece opens with a label such as `Answer:` or `Option B`, and so belongs to the question above it. */
export function elaborates(context: Context, piece: Piece): boolean {
  const text = textOfLines(context, { start: piece.start, end: piece.start + 1 });
  const meaning = matchLabel(text, 0, context.meaningOf, 'line')?.meaning;
  if (meaning === undefined ? !OPTION.test(text) : meaning.name === 'question') return false;
  // `- **Priority:** which job runs first?` and `- R2: which bucket?` are questions, where an answer may ask back.
  return piece.kind !== 'item' || (meaning?.name === 'answer' && !meaning.decides) || !asks(text);
}

/** Whether a paragraph with an Answer label follows a piece, before any item or border does. */
export function leadsToAnswer(context: Context, pieces: readonly Piece[], index: number): boolean {
  const isAnswer = ({ start }: Piece): boolean =>
    context.labelAt(start)?.meaning?.kind === 'canonical' && context.labelAt(start)?.meaning?.name === 'answer';
  const ends = (piece: Piece): boolean =>
    piece.kind === 'item' ||
    piece.kind === 'border' ||
    (piece.kind === 'paragraph' &&
      (isAnswer(piece) ||
        opensQuestion(context, piece.start) !== undefined ||
        endsAsking(textOfLines(context, piece))));
  const next = pieces.slice(index, index + MAX_BEFORE_ANSWER).find(ends);
  return next?.kind === 'paragraph' && isAnswer(next);
}

/** `- Answer: …` goes with the item above it. `- Resolved: …`, `2. Context: …` and a checkbox stand alone. */
export function continuesItem(context: Context, piece: Piece): boolean {
  if (piece.item?.box !== undefined || !elaborates(context, piece)) return false;
  const label = context.labelAt(piece.start);
  const isMark = context.lexicon.statuses.opens(termOf(label?.text ?? ''));
  return !isMark && (piece.item?.number === undefined || label?.meaning?.name === 'answer');
}

/** The bullets below a numbered item are its details, unless one is an unticked box that asks. */
export function areDetailsOf(context: Context, head: Piece, list: readonly Piece[]): boolean {
  const isOpenQuestion = (piece: Piece): boolean =>
    boxStatus(piece.item, context.lexicon) === 'Open' && asks(textOfLines(context, piece));
  return head.item?.number !== undefined && list[0]?.item?.number === undefined && !list.some(isOpenQuestion);
}

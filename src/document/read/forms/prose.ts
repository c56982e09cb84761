import { findDate } from '../../language/dates.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { pointsElsewhere, saysNone } from '../../language/placeholders.js';
import { asks, firstSentence } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { isFooterLine } from '../lines/furniture.js';
import { textOfLines } from '../lines/question-openers.js';
import type { Piece } from './pieces.js';

const MAX_PREFIX_LENGTH = 400;
const ASIDE = /^(?:\*[^*]+\*|_[^_]+_|\\?\[[^\]]+\]|\([^)]+\)|<[^>]+>|\{[^}]+\})\.?$/;

function termOfStart(text: string): string {
  return termOf(text.slice(0, MAX_PREFIX_LENGTH));
}

/** Whether a text asks, or says that something is unsettled: `It is unclear whether loans renew.` */
export function asksOrDoubts(text: string, lexicon: Lexicon): boolean {
  return asks(text) || lexicon.doubts.isIn(termOfStart(text));
}

/** `Each question is reviewed on Fridays` */
export function isAboutSection(text: string, lexicon: Lexicon): boolean {
  return lexicon.selfReferences.isIn(termOfStart(text));
}

/** Whether a text is about the section and none of its questions: `None.`, a pointer, or a footer. */
export function isRemark(context: Context, piece: Piece): boolean {
  const text = textOfLines(context, piece);
  const { lexicon } = context;
  // `- License: MIT or Apache` is an open point, while `- Updated: 2026-03-02` is a footer.
  const isFooter = isFooterLine(context, piece.start) && (piece.kind !== 'item' || findDate(text) !== null);
  return isFooter || saysNone(text, lexicon) || pointsElsewhere(text, lexicon);
}

/**
 * Whether a paragraph that asks nothing is a question all the same. The first may be one by a `should` or a `might`,
 * unless it is an introduction, a template's hint in italics, or is about the section itself.
 */
function statesDoubt(text: string, isFirst: boolean, lexicon: Lexicon): boolean {
  if (text.endsWith(':') || ASIDE.test(text)) return false;
  const sentence = termOfStart(firstSentence(text.slice(0, MAX_PREFIX_LENGTH).replaceAll('\n', ' ')));
  if (!isFirst) return lexicon.doubts.isIn(sentence) && !lexicon.continuations.opens(sentence);
  const term = termOfStart(text);
  return (lexicon.doubts.isIn(term) || lexicon.modals.isIn(term)) && !lexicon.selfReferences.isIn(sentence);
}

/** Whether a plain paragraph starts a question. `If so, how long?` only continues the one above. */
export function startsProseQuestion(text: string, isFirst: boolean, lexicon: Lexicon): boolean {
  return asks(text) ? isFirst || !goesOn(text, lexicon) : statesDoubt(text, isFirst, lexicon);
}

/** Whether a paragraph that asks only continues the question above. */
function goesOn(text: string, lexicon: Lexicon): boolean {
  return lexicon.continuations.opens(termOfStart(text));
}

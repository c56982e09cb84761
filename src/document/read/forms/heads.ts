import { isPlaceholder, isStockPrompt, saysNone } from '../../language/placeholders.js';
import { namesOtherMatter } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { summaryOf } from '../lines/furniture.js';
import { isCertain } from '../lines/opening-id.js';
import { isAskingList, LETTER_LABEL, textOfLines } from '../lines/question-openers.js';
import type { Scope } from './captions.js';
import type { Piece } from './pieces.js';
import { isRemark, raisesMatter, speaksOfSection } from './prose.js';

// Whether a piece can be the first of a question.

const FIELD_NAME = /^\*\*([^*:]{1,30})\*\*(?!:)/;
const OPENS_BRACKET = /^\\?\[[^\]]*$/;
const CLOSES_BRACKET = /^[^[]*\]$/;
const HOLDS_PLACE = /^[.…[<{]/;
const BOLD_TITLE = /^\*\*[^*]{3,100}\*\*/;

/** A template's `- Q1: ...` or `- Q1: [Question]`. */
function isBlankEntry(context: Context, text: string): boolean {
  const words = text.slice(context.opening(text)?.rest ?? text.length).trim();
  return HOLDS_PLACE.test(words) && isPlaceholder(words, context.lexicon);
}

/** A remark such as `None.` is no question. Beside risks and in a log, only what asks or calls itself one is. */
export function mayBeQuestion(context: Context, head: Piece, kind: Scope['kind']): boolean {
  const { lexicon } = context;
  const text = textOfLines(context, head);
  const hasId = isCertain(context.opening(text));
  if (kind !== 'plain') {
    const isNamed = hasId || LETTER_LABEL.test(text) || context.labelAt(head.start)?.meaning?.name === 'question';
    if (kind === 'aside' || namesOtherMatter(text, lexicon) || !(isNamed || raisesMatter(text, lexicon))) return false;
  }
  if (isStockPrompt(text, lexicon) || isBlankEntry(context, text)) return false;
  return hasId || !(head.item?.box === undefined ? isRemark(context, head) : saysNone(text, lexicon));
}

/** `<summary>Do we charge?</summary>` */
export function summaryAsks(context: Context, { start }: Piece): boolean {
  const words = summaryOf(context.page, start)?.words;
  const text = words === undefined ? '' : context.page.text.slice(words.start, words.end);
  return asks(text) || isCertain(context.opening(text));
}

/** `**Memory limit.** Is it enough?` */
export function isTitled(context: Context, piece: Piece): boolean {
  return (
    piece.kind === 'paragraph' &&
    BOLD_TITLE.test(textOfLines(context, piece)) &&
    context.labelAt(piece.start) === undefined
  );
}

/** Paragraphs with titles are questions if there are several, something raises a matter, and there is no item and no ID. */
export function areTitledQuestions(context: Context, pieces: readonly Piece[]): boolean {
  return (
    pieces.filter((piece) => isTitled(context, piece)).length > 1 &&
    pieces.every((piece) => piece.kind !== 'item' && context.opening(textOfLines(context, piece)) === undefined) &&
    pieces.some((piece) => raisesMatter(textOfLines(context, piece), context.lexicon))
  );
}

/** A list that says which fields an entry has: `- **Date** it was raised`, `- **Question**`, `- **Status**`. */
export function isLegend(context: Context, list: readonly Piece[]): boolean {
  const texts = list.map((piece) => textOfLines(context, piece));
  const names = texts.map((text) => context.meaningOf(FIELD_NAME.exec(text)?.[1] ?? '').meaning?.name);
  return names.includes('question') && names.includes('status') && !texts.some(asks);
}

/** A list of rules for keeping the questions: `Rules:` above `- A question that is settled leaves this file`. */
export function isGuide(context: Context, above: Piece | undefined, list: readonly Piece[]): boolean {
  if (above?.kind !== 'paragraph' || !textOfLines(context, above).endsWith(':')) return false;
  const texts = list.map((piece) => textOfLines(context, piece));
  const aboutFile = texts.filter((text) => speaksOfSection(text, context.lexicon));
  return aboutFile.length * 2 >= texts.length && !texts.some(asks) && !isAskingList(context, list);
}

/** A template's hint whose brackets take in a list: `[List what is open, such as:` above `- edge cases]`. */
export function isBracketedHint(context: Context, above: Piece | undefined, list: readonly Piece[]): boolean {
  const [opener, closer] = [above, list.at(-1)].map((piece) => (piece ? textOfLines(context, piece).trim() : ''));
  return OPENS_BRACKET.test(opener as string) && CLOSES_BRACKET.test(closer as string);
}

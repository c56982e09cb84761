import { LineKind } from '../../../markdown/block.js';
import { pointsElsewhere } from '../../language/placeholders.js';
import type { Certainty } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { type Conditional, REWORD, type ReaderRule, type RuleTable } from '../decisions/rule.js';
import { openingVerdict } from '../fields/verdicts.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { isFooterLine, summaryOf } from '../lines/furniture.js';
import { isCertain } from '../lines/opening-id.js';
import { isAskingList, surelyOpensQuestion, textOfLines } from '../lines/question-openers.js';
import { CALLOUT_RULE, isQuestionCallout } from './callouts.js';
import type { Caption } from './captions.js';
import { elaborates, leadsToAnswer } from './elaborations.js';
import type { PendingQuestion } from './extent.js';
import { listAt, type Piece } from './pieces.js';
import { asksOrDoubts, isRemark, startsProseQuestion } from './prose.js';

/** A paragraph, and all that is known when its role is decided. */
export interface ParagraphCandidate {
  readonly context: Context;
  readonly pieces: readonly Piece[];
  readonly index: number;
  readonly piece: Piece;
  readonly pending: PendingQuestion | undefined;
  /** Whether it takes an emphasised ID to open a question here. */
  readonly needsId: boolean;
  /** Whether paragraphs with bold titles are the questions here. */
  readonly hasTitles: boolean;
  /** How surely it opens like a question. */
  readonly opens: Certainty;
  /** What it says of the pieces below it, if it is a caption. */
  readonly caption: Caption | undefined;
}

export interface ParagraphRule extends ReaderRule<'question' | 'part' | 'topic' | 'aside'> {
  /** Whether the question that it starts is plain prose. */
  readonly isProse?: true;
  /** Whether the status that a caption gave to the list above ends here. */
  readonly endsGroup?: true;
  /** Whether it says nothing about what follows it, although it looks like a caption. */
  readonly isNoCaption?: true;
}

const BOLD_TITLE = /^\*\*[^*]{3,100}\*\*/;
const BOLD_WORD = /^\*\*\p{L}{1,20}\*\*\s*$/u;
const MAX_BETWEEN_ITEMS = 12;

/** `**Memory limit.** Is it enough?` */
function isTitled(context: Context, piece: Piece): boolean {
  return (
    piece.kind === 'paragraph' &&
    BOLD_TITLE.test(textOfLines(context, piece)) &&
    context.labelAt(piece.start) === undefined
  );
}

/** Paragraphs with titles are questions if there are several, something asks or expresses doubt, and there is no item and no ID. */
export function areTitledQuestions(context: Context, pieces: readonly Piece[]): boolean {
  return (
    pieces.filter((piece) => isTitled(context, piece)).length > 1 &&
    pieces.every((piece) => piece.kind !== 'item' && context.opening(textOfLines(context, piece)) === undefined) &&
    pieces.some((piece) => asksOrDoubts(textOfLines(context, piece), context.lexicon))
  );
}

/** `<summary>Do we charge?</summary>` */
function summaryAsks({ context, piece }: ParagraphCandidate): boolean {
  const words = summaryOf(context.page, piece.start)?.words;
  const text = words === undefined ? '' : context.page.text.slice(words.start, words.end);
  return asks(text) || isCertain(context.opening(text));
}

/** `**1. Redis**` under `**Q1.** Which store?` */
function isOption({ context, piece, pending, needsId, opens }: ParagraphCandidate): boolean {
  if (needsId || opens !== 'perhaps' || pending === undefined) return false;
  return surelyOpensQuestion(context, pending.extent.start) && !asks(textOfLines(context, piece));
}

function endsProse({ context, piece, pending }: ParagraphCandidate): boolean {
  if (!pending?.extent.isProse) return false;
  return isRemark(context, piece) && !pointsElsewhere(textOfLines(context, piece), context.lexicon);
}

function followsItem({ pending }: ParagraphCandidate): boolean {
  return pending?.extent.head.kind === 'item';
}

/** `Resolved: cards are free.` below `- Fees?` and `- Fines?` may be about either, or about neither. */
function isDecisionAfterList({ context, pieces, index, piece }: ParagraphCandidate): boolean {
  const isItem = (back: number): boolean => pieces[index - back]?.kind === 'item';
  const label = isItem(1) && isItem(2) && !isItem(-1) ? context.labelAt(piece.start) : undefined;
  return label?.meaning?.decides === true && context.page.kinds[piece.start - 1] === LineKind.blank;
}

function isCaption({ context, piece }: ParagraphCandidate): boolean {
  return captionOf(context, piece.start) !== undefined;
}

function isAboveNextItem({ pieces, index, pending }: ParagraphCandidate): boolean {
  const number = pending?.extent.head.item?.number;
  if (number === undefined) return false;
  const next = pieces
    .slice(index, index + MAX_BETWEEN_ITEMS)
    .find(({ kind, item }) => item?.number !== undefined || kind === 'border');
  return next?.item?.number === number + 1;
}

/** What stands between the items of one numbered list belongs to the item above, unless it introduces the next. */
function isBetweenItems(candidate: ParagraphCandidate): boolean {
  const { context, pieces, index, piece } = candidate;
  if (!isAboveNextItem(candidate) || isCaption(candidate)) return false;
  const next = pieces.slice(index, index + MAX_BETWEEN_ITEMS).findIndex(({ kind }) => kind === 'item');
  const isAboveBullets = pieces[index + next]?.item?.number === undefined;
  return isAboveBullets
    ? !isAskingList(context, listAt(pieces, index + next))
    : !textOfLines(context, piece).endsWith(':');
}

/**
 * `**RESOLVED**` below an item of a numbered list whose items stand apart, with no caption above them. With a colon, or
 * in a title's letter case directly above the next item, it introduces what follows.
 */
function isStampOfItem(candidate: ParagraphCandidate): boolean {
  const { context, pieces, index, piece, pending, caption } = candidate;
  const { head, caption: above } = pending?.extent ?? {};
  if (head?.item?.number === undefined || above !== undefined || caption?.scope.group?.status !== 'Resolved')
    return false;
  const text = textOfLines(context, piece);
  if (!BOLD_WORD.test(text) || openingVerdict(text, context.lexicon) === undefined) return false;
  const next = pieces[index + 1];
  if (next === undefined || next.kind === 'border') return true;
  const isInTightList = pieces[index - 2]?.kind === 'item' && context.page.kinds[head.start - 1] !== LineKind.blank;
  return !isInTightList && isAboveNextItem(candidate) && (next.kind !== 'item' || text === text.toUpperCase());
}

/** Paragraphs that open like a question. These are tried first, and such a paragraph is no caption. */
export const OPENER_RULES: readonly Conditional<ParagraphCandidate, ParagraphRule>[] = [
  { ...CALLOUT_RULE, applies: ({ context, piece }) => isQuestionCallout(context, piece) },
  {
    name: 'paragraph-with-id',
    role: 'question',
    why: "The paragraph opens with a question's ID in emphasis.",
    applies: ({ opens }) => opens === 'surely',
  },
  {
    name: 'numbered-option',
    role: 'part',
    why: 'The paragraph is numbered and does not ask, below a question with an ID, so it is one of its options.',
    applies: isOption,
  },
  {
    name: 'paragraph-opens-like-question',
    role: 'question',
    why: 'The paragraph opens with an ID, a bold number, "Q:" or a question in bold.',
    applies: ({ needsId, opens }) => !needsId && opens !== undefined,
  },
  {
    name: 'summary-asks',
    role: 'question',
    why: 'The summary of this details element asks, or has an ID.',
    applies: (candidate) => !candidate.needsId && summaryAsks(candidate),
  },
];

/** What any other paragraph is. */
export const PARAGRAPH_RULES: RuleTable<ParagraphCandidate, ParagraphRule> = [
  {
    name: 'status-below-item',
    role: 'part',
    isNoCaption: true,
    why: 'The status stands alone below a numbered item that stands alone too, so it is about that item and not the next.',
    remedy: 'If it introduces the items below it, end it with a colon.',
    applies: isStampOfItem,
  },
  {
    name: 'caption',
    role: 'topic',
    why: 'The line introduces what follows it, and names questions, a status or something that is no question.',
    applies: ({ caption }) => caption !== undefined && (caption.endsQuestion || caption.namesQuestions),
  },
  {
    name: 'decision-after-list',
    role: 'aside',
    why: 'The paragraph states a decision below a list of several questions, and is not indented under one of them.',
    remedy: 'If it settles the last item, indent it.',
    applies: isDecisionAfterList,
  },
  {
    name: 'labelled-paragraph',
    role: 'part',
    why: 'The paragraph opens with a label such as Answer or Option B, so it belongs to the question above.',
    applies: ({ context, piece, pending }) => pending !== undefined && elaborates(context, piece),
  },
  {
    name: 'titled-paragraph',
    role: 'question',
    why: 'The paragraph has a bold title, like those around it or above a label such as Answer.',
    applies: ({ context, pieces, index, piece, needsId, hasTitles }) => {
      const next = pieces[index + 1];
      return !needsId && isTitled(context, piece) && (hasTitles || (next !== undefined && elaborates(context, next)));
    },
  },
  {
    name: 'closing-remark',
    role: 'aside',
    why: 'The paragraph is a footer, or says that there are no more questions.',
    remedy: REWORD,
    applies: (candidate) => endsProse(candidate) || isFooterLine(candidate.context, candidate.piece.start),
  },
  {
    name: 'paragraph-between-items',
    role: 'part',
    why: 'The paragraph stands between two items of a numbered list, so it belongs to the one above.',
    applies: isBetweenItems,
  },
  {
    name: 'paragraph-before-answer',
    role: 'part',
    why: 'The paragraph stands between an item and its Answer, so it belongs to that item.',
    applies: (candidate) =>
      followsItem(candidate) && leadsToAnswer(candidate.context, candidate.pieces, candidate.index),
  },
  {
    name: 'paragraph-asks-after-list',
    role: 'question',
    isProse: true,
    endsGroup: true,
    why: 'The paragraph follows a list of questions, and ends by asking.',
    applies: (candidate) =>
      followsItem(candidate) && !isCaption(candidate) && endsAsking(textOfLines(candidate.context, candidate.piece)),
  },
  {
    name: 'paragraph-after-list',
    role: 'aside',
    endsGroup: true,
    why: 'The paragraph follows a list of questions, and does not end by asking.',
    remedy: REWORD,
    applies: followsItem,
  },
  {
    name: 'struck-paragraph',
    role: 'question',
    isProse: true,
    why: 'The paragraph opens with a strike-through, among questions in prose, so it is one of its own.',
    applies: ({ context, piece, pending }) => pending?.isPlain === true && textOfLines(context, piece).startsWith('~~'),
  },
  {
    name: 'prose-asks-or-doubts',
    role: 'question',
    isProse: true,
    why: 'The paragraph asks, or says that something is unsettled.',
    applies: ({ context, piece, pending }) =>
      pending?.isPlain !== false &&
      startsProseQuestion(textOfLines(context, piece), pending === undefined, context.lexicon),
  },
  {
    name: 'paragraph-continues-question',
    role: 'part',
    why: 'The paragraph follows a question that is a paragraph, and does not open another.',
    applies: ({ pending }) => pending !== undefined,
  },
  {
    name: 'plain-prose',
    role: 'aside',
    why: 'The paragraph neither asks nor says that something is unsettled.',
    remedy: REWORD,
  },
];

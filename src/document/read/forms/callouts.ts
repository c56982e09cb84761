import { indentAt } from '../../../markdown/page.js';
import type { Lexicon } from '../../language/lexicon.js';
import { asks } from '../../language/sentences.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { calloutOpener } from '../lines/furniture.js';
import { isCertain } from '../lines/opening-id.js';
import { textOfLines } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';
import { elaborates } from './elaborations.js';
import type { ItemExtent, PendingQuestion } from './extent.js';
import type { Piece } from './pieces.js';

export const CALLOUT_RULE: ReaderRule<'question'> = {
  name: 'question-callout',
  role: 'question',
  why: 'This is a callout or an admonition of the type "question" that asks or has an ID, which counts wherever it stands.',
};

const QUESTION_TYPE = /\[!question|[!?]{3}\+? question/i;

export function mayHaveCallout(text: string): boolean {
  return (text.includes('[!') || text.includes('!!!') || text.includes('???')) && QUESTION_TYPE.test(text);
}

export function isQuestionCallout(context: Context, piece: Piece): boolean {
  const opener = calloutOpener(context.page, piece.start);
  const text = opener === undefined ? '' : textOfLines(context, piece).slice(opener.length);
  return asks(text) || isCertain(context.opening(text));
}

/** Whether a heading is one under which callouts answer their readers' questions, as `FAQ` is. */
export function isForReaders(node: Node | undefined, lexicon: Lexicon): boolean {
  return node !== undefined && (lexicon.asides.has(node.term) || isForReaders(node.parent, lexicon));
}

/** The questions in callouts outside a section, each with the rest of its callout and the labelled paragraphs below. */
export function calloutsAmong(context: Context, pieces: readonly Piece[]): ItemExtent[] {
  const { page } = context;
  const extents: PendingQuestion['extent'][] = [];
  let open: PendingQuestion['extent'] | undefined;
  const isInside = (above: number, { start }: Piece): boolean =>
    page.source[page.lines.start(above)] === '>'
      ? page.source[page.lines.start(start)] === '>' && page.source[page.lines.start(start - 1)] === '>'
      : indentAt(page, start) > indentAt(page, above);
  for (const head of pieces) {
    if (isQuestionCallout(context, head)) {
      open = { start: head.start, end: head.end, head, rule: CALLOUT_RULE, group: undefined, isProse: false };
      extents.push(open);
    } else if (open !== undefined && (isInside(open.start, head) || elaborates(context, head))) {
      open.end = head.end;
    } else {
      open = undefined;
    }
  }
  return extents;
}

import { indentAt } from '../../../markdown/page.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { asks } from '../../language/sentences.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { calloutOpener } from '../lines/furniture.js';
import { isCertain } from '../lines/opening-id.js';
import { textOfLines } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';
import { elaborates } from './elaborations.js';
import type { ItemExtent, PendingQuestion } from './extent.js';
import type { Piece } from './pieces.js';
import { asksOrDoubts } from './prose.js';

export const CALLOUT_RULE: ReaderRule<'question'> = {
  name: 'question-callout',
  role: 'question',
  why: 'This is a callout or an admonition of the type "question" that asks or has an ID, which counts wherever it stands.',
};

export const EXPLAINING_CALLOUT: ReaderRule = {
  name: 'callout-with-explanation',
  role: 'content',
  isDoubtful: true,
  why: 'The admonition is outside the questions, has no ID or label, and is an exercise or raises no doubt, so it is taken for a FAQ.',
  remedy: 'If it is an open question, start its title with an ID such as Q-001.',
};

const QUESTION_TYPE = /\[!question|[!?]{3}\+? question/i;
/** `Should we …?` asks for a decision, whatever stands below it. */
const PROPOSES = /\b(?:should|shall|do|will) we\b/i;

const EXERCISE = /^(?:exercise|quiz|try it)\b/i;

export function mayHaveCallout(text: string): boolean {
  // One rare character is found far more quickly than a pair that starts with a bracket.
  const hasMark = text.includes('!') && (text.includes('[!') || text.includes('!!!'));
  return (hasMark || text.includes('???')) && QUESTION_TYPE.test(text);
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

/** `!!! question "What is a hold?"` above a paragraph that says what it is, or `!!! question "Exercise 2"`. */
function explains(context: Context, { start, end }: ItemExtent): boolean {
  const { page, lexicon } = context;
  const opener = calloutOpener(page, start) ?? '';
  const title = textOfLines(context, { start, end: start + 1 }).slice(opener.length);
  if (EXERCISE.test(title)) return true;
  if (opener.includes('[') || end === start + 1 || !asks(title) || isCertain(context.opening(title))) return false;
  for (let line = start + 1; line < end; line++) if (context.labelAt(line)?.meaning !== undefined) return false;
  const body = textOfLines(context, { start: start + 1, end });
  return !asksOrDoubts(body, lexicon) && !isPlaceholder(body.trim(), lexicon) && !PROPOSES.test(title);
}

/** The questions in callouts outside a section, each with the rest of its callout and the labelled paragraphs below. */
export function calloutsAmong(context: Context, pieces: readonly Piece[], record: Recorder): ItemExtent[] {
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
  return extents.filter((extent) => {
    const isExplained = explains(context, extent);
    if (isExplained) record(EXPLAINING_CALLOUT, extent);
    return !isExplained;
  });
}

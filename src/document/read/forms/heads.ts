import { countsQuestions } from '../../language/other-questions.js';
import { isPlaceholder, isStockPrompt, isTemplateSlot, saysNone } from '../../language/placeholders.js';
import { namesRiskOrAssumption } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import { type Conditional, REWORD, type ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { LETTER_LABEL } from '../lines/question-openers.js';
import type { Scope } from './captions.js';
import type { Piece } from './pieces.js';
import { asksOrDoubts, isRemark } from './prose.js';

/** An item or a paragraph that is about to start a question. */
export interface HeadCandidate {
  readonly context: Context;
  readonly head: Piece;
  readonly text: string;
  readonly kind: Scope['kind'];
}

const PLACEHOLDER_START = /^[.…[<{]/;

function hasId({ context, text }: HeadCandidate): boolean {
  return isCertain(context.opening(text));
}

/** Whether it has an ID, `Q:` or a Question label. */
function isCalledQuestion(candidate: HeadCandidate): boolean {
  const { context, head, text } = candidate;
  return hasId(candidate) || LETTER_LABEL.test(text) || context.labelAt(head.start)?.meaning?.name === 'question';
}

/** `- Q1: ...` or `- Q1: [Question]` */
function isBlankEntry({ context, text }: HeadCandidate): boolean {
  const words = text.slice(context.opening(text)?.rest ?? text.length).trim();
  return PLACEHOLDER_START.test(words) && isPlaceholder(words, context.lexicon);
}

function isOnlyRemark(candidate: HeadCandidate): boolean {
  const { context, head, text } = candidate;
  if (hasId(candidate)) return false;
  return head.item?.box === undefined ? isRemark(context, head) : saysNone(text, context.lexicon);
}

/** What keeps a single item or paragraph from being a question, where the rules of its list or prose make it one. */
export const HEAD_RULES: readonly Conditional<HeadCandidate, ReaderRule<'aside'>>[] = [
  {
    name: 'under-aside-caption',
    role: 'aside',
    why: 'This stands under a caption such as Next steps, which introduces no questions.',
    applies: ({ kind }) => kind === 'aside',
  },
  {
    name: 'risk-item',
    role: 'aside',
    why: 'This calls itself a risk, an assumption or the like, in a section that holds those too.',
    applies: ({ context, text, kind }) => kind !== 'plain' && namesRiskOrAssumption(text, context.lexicon),
  },
  {
    name: 'statement-beside-risks',
    role: 'aside',
    why: 'Beside risks, and in a log, a question has to ask, raise a doubt or have an ID, and this does not.',
    applies: (candidate) =>
      candidate.kind !== 'plain' &&
      !isCalledQuestion(candidate) &&
      !asksOrDoubts(candidate.text, candidate.context.lexicon),
  },
  {
    name: 'template-prompt',
    role: 'aside',
    why: 'This is a prompt of the common RFC template, with nothing filled in.',
    remedy: REWORD,
    applies: ({ context, text }) => isStockPrompt(text, context.lexicon),
  },
  {
    name: 'prompt-in-template',
    role: 'aside',
    why: 'The file is a template, so this is a prompt for whoever copies it.',
    remedy: 'If it is a question, start it with an ID such as Q-001.',
    applies: (candidate) => candidate.context.isTemplate && !hasId(candidate),
  },
  {
    name: 'blank-entry',
    role: 'aside',
    why: 'This has only a placeholder after its ID.',
    remedy: REWORD,
    applies: isBlankEntry,
  },
  {
    name: 'template-slot',
    role: 'aside',
    why: "This is only a template's hint in brackets, which asks nothing.",
    remedy: REWORD,
    applies: ({ text }) => isTemplateSlot(text),
  },
  {
    name: 'count-of-questions',
    role: 'aside',
    why: 'This opens with the ID of another document, and only says how many questions that has.',
    remedy: REWORD,
    applies: ({ context, text }) => countsQuestions(text) && context.opening(text)?.kind === 'other' && !asks(text),
  },
  {
    name: 'remark',
    role: 'aside',
    why: 'This says that there are no questions, points to another place, or is a footer.',
    remedy: REWORD,
    applies: isOnlyRemark,
  },
];

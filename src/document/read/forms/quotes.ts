import type { Block } from '../../../markdown/block.js';
import { blocksIn, type Page } from '../../../markdown/page.js';
import { asks } from '../../language/sentences.js';
import { decide, REWORD, type ReaderRule, type Recorder, type RuleTable } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isInSection, type Node } from '../outline/node.js';
import { mayHaveCallout } from './callouts.js';
import { opensCallout } from './quoted-reply.js';

/** A quote or a callout in a questions section. */
interface QuoteCandidate {
  readonly page: Page;
  /** Without the marks of the quote. */
  readonly text: string;
  readonly above: Block | undefined;
  readonly below: Block | undefined;
}

const QUOTE_MARKS = /^ {0,3}> ?/gm;
const OPENS_QUESTION = /^\s{0,8}(?:[-*+] \\?\[[ xX]\]|\*{0,2}O?Q-?\d)/m;

function textOf({ text, lines }: Page, { first, last }: Block): string {
  return text.slice(lines.start(first), lines.end(last));
}

/** What a quote is. With the role `topic`, it is read like the text around it. */
export const QUOTE_RULES: RuleTable<QuoteCandidate, ReaderRule<'topic' | 'aside'>> = [
  {
    name: 'quote-with-questions',
    role: 'topic',
    why: "The quote has checkboxes or questions' IDs, or is a callout that asks, so it is read like the text around it.",
    applies: ({ text }) => OPENS_QUESTION.test(text) || (opensCallout(text) && asks(text)),
  },
  {
    name: 'plain-quote',
    role: 'aside',
    why: 'The quote asks nothing.',
    remedy: REWORD,
    applies: ({ text }) => !asks(text),
  },
  {
    name: 'quote-below-question',
    role: 'aside',
    why: 'The quote follows a list or a paragraph that asks, so it is taken for a reply although it asks back.',
    applies: ({ page, above }) => above?.kind === 'list' || (above?.kind === 'paragraph' && asks(textOf(page, above))),
  },
  {
    name: 'quote-above-list',
    role: 'aside',
    why: "The quote stands above a list, so it is taken for a template's prompt.",
    applies: ({ below }) => below?.kind === 'list',
  },
  {
    name: 'quote-asks',
    role: 'topic',
    why: 'The quote asks, so it is read like the text around it.',
  },
];

/** Some quotes and every callout of the type `question`, in source order. */
export function withQuestionCallouts({ page, overrides }: Context, inSections: readonly Block[]): Block[] {
  if (!mayHaveCallout(page.text)) return [...inSections];
  const taken = new Set(inSections);
  const isCallout = ({ kind, first }: Block): boolean =>
    kind === 'quote' && mayHaveCallout(page.lines.text(first)) && !overrides.ignoresBlockAt(first);
  return page.blocks.filter((block) => taken.has(block) || isCallout(block));
}

/** The quotes and callouts in questions sections that hold questions. */
export function quotesWithQuestions({ page, overrides }: Context, nodes: readonly Node[], record: Recorder): Block[] {
  return nodes.filter(isInSection).flatMap(({ heading }) =>
    blocksIn(page, heading.last + 1, heading.bodyEnd).filter((block, index, blocks) => {
      if (block.kind !== 'quote' || overrides.ignoresBlockAt(block.first)) return false;
      const text = textOf(page, block).replace(QUOTE_MARKS, '');
      const rule = decide(QUOTE_RULES, { page, text, above: blocks[index - 1], below: blocks[index + 1] });
      record(rule, { start: block.first, end: block.last + 1 });
      return rule.role === 'topic';
    }),
  );
}

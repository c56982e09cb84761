import type { Block } from '../../../markdown/block.js';
import { blocksIn } from '../../../markdown/page.js';
import { asks } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { isInSection, type Node } from '../outline/node.js';
import { opensCallout } from './quoted-reply.js';

const QUOTE_MARKS = /^ {0,3}> ?/gm;
const OPENS_QUESTION = /^\s{0,8}(?:[-*+] \\?\[[ xX]\]|\*{0,2}O?Q-?\d)/m;

/**
 * The quotes and callouts in questions sections that hold questions, to be read like the text around them. A quote
 * below a list or a paragraph that asks is its reply, even if it asks back, and one above a list is a template's prompt.
 */
export function quotesWithQuestions({ page }: Context, nodes: readonly Node[]): Block[] {
  const textOf = ({ first, last }: Block): string => page.text.slice(page.lines.start(first), page.lines.end(last));
  return nodes.filter(isInSection).flatMap(({ heading }) =>
    blocksIn(page, heading.last + 1, heading.bodyEnd).filter((block, index, blocks) => {
      if (block.kind !== 'quote') return false;
      const text = textOf(block).replace(QUOTE_MARKS, '');
      const above = blocks[index - 1];
      const isReply =
        above !== undefined && (above.kind === 'list' || (above.kind === 'paragraph' && asks(textOf(above))));
      const isPrompt = blocks[index + 1]?.kind === 'list';
      return OPENS_QUESTION.test(text) || (asks(text) && (opensCallout(text) || !(isReply || isPrompt)));
    }),
  );
}

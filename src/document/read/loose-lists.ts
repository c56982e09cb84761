import type { Block } from '../../markdown/block.js';
import { blocksIn } from '../../markdown/page.js';
import { spanAt } from '../../text/position.js';
import { keyOf } from '../wording.js';
import type { Context } from './context.js';
import { type List, leadIn, paragraphQuestions, readItem, readList } from './list-form.js';
import { isAskingList } from './openers.js';
import type { Node } from './roles.js';
import { groupStatus } from './status.js';
import type { Stretch, Table } from './table-form.js';
import { isSectionTitle } from './titles.js';

/** Decides which lists and paragraphs of a document are questions, and reads them. */
export function readLists(
  context: Context,
  stretches: readonly Stretch[],
  nodes: readonly Node[],
  tables: readonly Table[],
): List[] {
  const { page } = context;
  const headed = new Set(nodes.flatMap((node) => (node.role === 'question' ? [node.section] : [])));
  const tabled = new Set(tables.flatMap((table) => (table.rows.length > 0 ? [table.node?.section] : [])));
  const rows = tables.flatMap((table) => table.rows).sort((a, b) => a.start - b.start);
  const listsIn = ({ first, end }: Stretch): Block[] =>
    blocksIn(page, first, end).filter(
      (block) => block.kind === 'list' && spanAt(rows, page.lines.start(block.first)) === undefined,
    );
  const inSections = stretches.filter(({ node }) => node?.section !== undefined && node.role !== 'aside');
  const asking = new Set(
    inSections.flatMap((stretch) =>
      listsIn(stretch).some((list) => isAskingList(context, list)) ? [stretch.node?.section] : [],
    ),
  );

  /** Whether a list holds questions, given what else its section holds. */
  const holdsQuestions = (node: Node, list: Block, group: string | undefined): boolean => {
    const section = node.section as Node;
    const others = headed.has(section) || tabled.has(section) || section.hasInnerSection;
    if (node.role === 'question') return false;
    if (node === section) return !others || (group !== node.group && group !== undefined);
    if (group !== undefined || isAskingList(context, list)) return true;
    // A whole file of questions has other things under its headings too, if it asks anywhere.
    return !others && !(section.heading.depth === 1 && asking.has(section));
  };

  const lists: List[] = [];
  for (const stretch of stretches) {
    const { node, first, end } = stretch;
    if (node?.section === undefined || node.role === 'aside') {
      if (node?.role !== 'question') for (const list of captionedLists(context, stretch)) lists.push(list);
      continue;
    }
    const paragraphs = paragraphQuestions(context, first, end, headed.has(node.section) || tabled.has(node.section));
    const blocks = blocksIn(page, first, end);
    const items: List['items'] = [];
    let [group, next, isAside] = [node.group, 0, false];
    for (const [index, block] of blocks.entries()) {
      const words = spanAt(paragraphs, block.first) === undefined ? leadIn(context, block) : undefined;
      if (words !== undefined)
        [group, isAside] = [
          groupStatus(words, context.lexicon) ?? node.group,
          context.lexicon.asides.has(keyOf(words)),
        ];
      const upTo = blocks[index + 1]?.first ?? end;
      for (let lines = paragraphs[next]; lines !== undefined && lines.start < upTo; lines = paragraphs[++next]) {
        const item = readItem(context, lines, page.text[page.lines.start(lines.start)] === '•', group);
        if (item !== undefined) items.push(item);
      }
      const isFree =
        block.kind === 'list' &&
        spanAt(paragraphs, block.first) === undefined &&
        spanAt(rows, page.lines.start(block.first)) === undefined;
      if (isFree && !isAside && holdsQuestions(node, block, group)) lists.push(readList(context, block, group));
    }
    lists.push({ items });
  }
  return lists.filter(({ items }) => items.length > 0);
}

/** Lists that a line such as `**Open questions:**` introduces, in place of a heading. */
function captionedLists(context: Context, { first, end }: Stretch): List[] {
  const blocks = blocksIn(context.page, first, end);
  return blocks.flatMap((block, index) => {
    const title = block.kind === 'list' ? leadIn(context, blocks[index - 1]) : undefined;
    if (title === undefined || !title.includes(' ') || !isSectionTitle(title, keyOf(title), context.lexicon, false))
      return [];
    return isAskingList(context, block) ? [readList(context, block, groupStatus(title, context.lexicon))] : [];
  });
}

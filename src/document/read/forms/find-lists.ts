import type { Block } from '../../../markdown/block.js';
import { blocksIn, lastContentLine } from '../../../markdown/page.js';
import { type Span, spanAt, spansWithin } from '../../../text/position.js';
import { keyOf } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { groupStatus } from '../../language/statuses.js';
import type { Draft } from '../interpret/entry.js';
import type { Context } from '../lines/context.js';
import { isAskingList, itemLines } from '../lines/question-openers.js';
import { isInSection, type Node } from '../outline/node.js';
import { namesSection } from '../outline/section-titles.js';
import type { Stretch, Table } from './find-tables.js';
import { type List, leadIn, paragraphQuestions, readItem } from './item.js';

/** What the sections of a document hold, which decides whether a list in one is questions or prose. */
interface Holdings {
  /** The sections that have questions with headings or in tables. */
  readonly writtenOut: ReadonlySet<Node | undefined>;
  /** The sections in which some list asks. */
  readonly asking: ReadonlySet<Node | undefined>;
  /** The lines of question tables. A row that is broken over several may hold what looks like a list. */
  readonly rows: readonly Span[];
}

/** The lines of an item, up to the end of its stretch or a question table. To CommonMark, both may be part of it. */
function clip({ page: { lines } }: Context, { rows }: Holdings, item: Span, end: number): Span {
  const [row] = spansWithin(rows, { start: lines.start(item.start), end: lines.start(item.end) });
  return { start: item.start, end: Math.min(item.end, end, row === undefined ? end : lines.lineAt(row.start)) };
}

function readItems(context: Context, holdings: Holdings, list: Block, end: number, group: Status | undefined): Draft[] {
  return itemLines(list).flatMap((item) => {
    const lines = clip(context, holdings, item, end);
    const isFree =
      lines.start < lines.end && spanAt(holdings.rows, context.page.lines.start(lines.start)) === undefined;
    return (isFree ? readItem(context, lines, true, group) : undefined) ?? [];
  });
}

function holdsQuestions(
  context: Context,
  { writtenOut, asking }: Holdings,
  node: Node,
  list: Block,
  group: Status | undefined,
): boolean {
  const section = node.section as Node;
  const hasOthers = writtenOut.has(section) || section.hasInnerSection;
  if (node.role === 'question') return false;
  if (node === section) return !hasOthers || (group !== node.group && group !== undefined);
  if (group !== undefined || isAskingList(context, list)) return true;
  // A whole file of questions has other things under its headings too, if it asks anywhere.
  return !hasOthers && !(section.heading.depth === 1 && asking.has(section));
}

function listsInSection(context: Context, holdings: Holdings, node: Node, { first, end }: Stretch): List[] {
  const { page, lexicon } = context;
  const paragraphs = paragraphQuestions(context, first, end, holdings.writtenOut.has(node.section)).filter(
    ({ start }) => spanAt(holdings.rows, page.lines.start(start)) === undefined,
  );
  const blocks = blocksIn(page, first, end);
  const lists: List[] = [];
  const items: Draft[] = [];
  let { group } = node;
  let isAside = false;
  let next = 0;
  for (const [index, block] of blocks.entries()) {
    const isFree =
      spanAt(paragraphs, block.first) === undefined &&
      spanAt(holdings.rows, page.lines.start(block.first)) === undefined;
    const words = isFree ? leadIn(context, block) : undefined;
    if (words !== undefined) {
      group = groupStatus(words, lexicon) ?? node.group;
      isAside = lexicon.asides.exact(keyOf(words)) === true;
    }
    const upTo = blocks[index + 1]?.first ?? end;
    for (let lines = paragraphs[next]; lines !== undefined && lines.start < upTo; lines = paragraphs[++next]) {
      const item = readItem(
        context,
        clip(context, holdings, lines, end),
        page.text[page.lines.start(lines.start)] === '•',
        group,
      );
      if (item !== undefined) items.push(item);
    }
    if (block.kind === 'list' && isFree && !isAside && holdsQuestions(context, holdings, node, block, group)) {
      lists.push({ node, items: readItems(context, holdings, block, end, group) });
    }
  }
  return [...lists, { node, items }];
}

/** Lists that a line such as `**Open questions:**` introduces, in place of a heading. */
function captionedLists(context: Context, holdings: Holdings, { node, first, end }: Stretch): List[] {
  const { lexicon } = context;
  const lists: List[] = [];
  let caption: Block | undefined;
  for (const block of blocksIn(context.page, first, end)) {
    const title = block.kind === 'list' ? leadIn(context, caption) : undefined;
    if (
      title !== undefined &&
      namesSection(title, keyOf(title), lexicon) === 'surely' &&
      isAskingList(context, block)
    ) {
      const items = readItems(context, holdings, block, end, groupStatus(title, lexicon));
      lists.push({ node, caption: lexicon.exactSections.has(keyOf(title)) ? caption?.first : undefined, items });
    }
    caption = block;
  }
  return lists;
}

/** Decides which lists and paragraphs of a document are questions, and reads them. */
export function readLists(
  context: Context,
  stretches: readonly Stretch[],
  nodes: readonly Node[],
  tables: readonly Table[],
): List[] {
  // What follows a question, up to the next heading, is its section's too.
  const isSections = (node: Node | undefined): boolean =>
    isInSection(node) || (node?.role === 'question' && node.section !== undefined);
  const asks = ({ node, first, end }: Stretch): boolean =>
    isInSection(node) &&
    blocksIn(context.page, first, end).some((block) => block.kind === 'list' && isAskingList(context, block));
  const holdings = {
    writtenOut: new Set([
      ...nodes.filter(({ role }) => role === 'question').map(({ section }) => section),
      ...tables.filter(({ rows }) => rows.length > 0).map(({ node }) => node?.section),
    ]),
    asking: new Set(stretches.filter(asks).map(({ node }) => node?.section)),
    rows: tables.flatMap(({ frame, rows, unread }) => [...frame, ...rows, ...unread]).sort((a, b) => a.start - b.start),
  };
  const lists: List[] = [];
  for (const stretch of stretches) {
    const { node, first, end } = stretch;
    if (lastContentLine(context.page, first - 1, end) < first) continue;
    const found = isSections(node)
      ? listsInSection(context, holdings, node as Node, stretch)
      : captionedLists(context, holdings, stretch);
    for (const list of found) if (list.items.length > 0) lists.push(list);
  }
  return lists;
}

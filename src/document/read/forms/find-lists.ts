import type { Block } from '../../../markdown/block.js';
import { blocksIn, lastContentLine, type Page } from '../../../markdown/page.js';
import { spanAt } from '../../../text/position.js';
import { oneLine } from '../../../text/wording.js';
import { termOf } from '../../language/keys.js';
import { isExactSection, isMixedTitle, namesSection } from '../../language/section-titles.js';
import { endsAsking, firstSentence } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import { captionOfList } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { isAskingList, textOfLines } from '../lines/question-openers.js';
import { type Group, isInSection, type Node } from '../outline/node.js';
import type { Stretch, Table } from './find-tables.js';
import { type Extent, gatherExtents } from './gather.js';
import { readItem } from './item.js';
import { openBoxesIn, splitTopic } from './nested.js';
import { type Piece, piecesOf } from './pieces.js';
import type { ItemSyntax } from './syntax.js';

/** The questions that are written as items or paragraphs under one heading or caption. */
export interface List {
  readonly node: Node | undefined;
  /** The line that stands in for a heading above it, if it says nothing more than a heading would. */
  readonly caption?: number | undefined;
  readonly items: readonly ItemSyntax[];
}

/** What the sections of a document hold, which decides whether a list in one is questions or prose. */
interface Holdings {
  /** The sections that have questions with headings or in tables. */
  readonly writtenOut: ReadonlySet<Node | undefined>;
  /** The sections in which some list asks. */
  readonly asking: ReadonlySet<Node | undefined>;
}

function holdsQuestions(
  context: Context,
  { writtenOut, asking }: Holdings,
  node: Node,
  list: readonly Piece[],
  group: Group | undefined,
): boolean {
  const section = node.section as Node;
  const hasOthers = writtenOut.has(section) || section.hasInnerSection;
  if (node.role === 'question') return false;
  // Above questions with headings, a section's own bullets are guidance. Numbered items that all ask are more questions.
  const allAsk = (): boolean =>
    list.every((piece) => piece.item?.number !== undefined && endsAsking(textOfLines(context, piece)));
  if (node === section) return !hasOthers || (group !== node.group && group !== undefined) || allAsk();
  if (
    group !== undefined ||
    isAskingList(context, list) ||
    list.some((item) => endsAsking(firstSentence(oneLine(textOfLines(context, item)))))
  )
    return true;
  // A whole file of questions has other things under its headings too, if it asks anywhere.
  return !hasOthers && !(section.heading.depth <= 1 && asking.has(section));
}

function readExtents(context: Context, extents: readonly Extent[], node: Node | undefined): ItemSyntax[] {
  return extents
    .flatMap((extent) => splitTopic(context, extent))
    .flatMap((extent) => {
      const boxes = openBoxesIn(context, extent);
      return [readItem(context, extent, node, boxes), ...boxes.map((box) => readItem(context, box, node, []))];
    });
}

/** Lists that a line such as `**Open questions:**` introduces, in place of a heading. */
function captionedLists(context: Context, { node, first, end }: Stretch, isTaken: (line: number) => boolean): List[] {
  const { lexicon, page } = context;
  const blocks = blocksIn(page, first, end);
  return blocks.flatMap((block, index) => {
    const title = captionOfList(context, blocks, index);
    if (title === undefined || namesSection(title, lexicon) !== 'surely') return [];
    const above = blocks[index - 1] as Block;
    const pieces = piecesOf(context, { start: block.first, end: Math.min(end, block.last + 1) }, isTaken);
    const status = groupStatus(title, lexicon);
    const group = status && status !== 'Open' ? { ...page.lines.span(above.last), status } : undefined;
    const kind = isMixedTitle(title, lexicon) ? 'mixed' : 'plain';
    const extents = gatherExtents(context, pieces, {
      group,
      kind,
      openers: 'surely',
      holdsQuestions: (list) => isAskingList(context, list),
    });
    const items = readExtents(
      context,
      extents.filter(({ isProse }) => !isProse),
      node,
    );
    return [{ node, caption: isExactSection(termOf(title), lexicon) ? above.last : undefined, items }];
  });
}

/** Outside a section it takes a caption and a list. */
function mayHoldLists(page: Page, { node, first, end }: Stretch): boolean {
  if (node?.section !== undefined) return lastContentLine(page, first - 1, end) >= first;
  return blocksIn(page, first, end).some(({ kind }, index) => kind === 'list' && index > 0);
}

/** Decides which lists and paragraphs of a document are questions, and reads them. */
export function readLists(
  context: Context,
  stretches: readonly Stretch[],
  headed: ReadonlySet<Node | undefined>,
  tables: readonly Table[],
): List[] {
  const { lines } = context.page;
  // A row that is broken over several lines may hold what looks like a list.
  const rows = tables
    .flatMap(({ frame, rows, unread }) => [...frame, ...rows, ...unread])
    .sort((a, b) => a.start - b.start);
  const isTaken = (line: number): boolean => rows.length > 0 && spanAt(rows, lines.start(line)) !== undefined;
  // What follows a question, up to the next heading, is its section's too.
  const isInside = ({ node }: Stretch): boolean =>
    isInSection(node) || (node?.role === 'question' && node.section !== undefined);
  const filled = stretches.filter((stretch) => mayHoldLists(context.page, stretch));
  const inside = filled
    .filter(isInside)
    .map(({ node, first, end }) => ({ node: node as Node, pieces: piecesOf(context, { start: first, end }, isTaken) }));
  const asks = ({ node, pieces }: (typeof inside)[number]): boolean => {
    const items = pieces.filter(({ kind }) => kind === 'item');
    return node.role !== 'question' && items.length > 0 && isAskingList(context, items);
  };
  const writtenOut = new Set([
    ...headed,
    ...tables.filter((table) => table.rows.length > 0).map(({ node }) => node?.section),
  ]);
  const holdings = { writtenOut, asking: new Set(inside.filter(asks).map(({ node }) => node.section)) };

  const gathered = inside.map(({ node, pieces }) => ({
    node,
    extents: gatherExtents(context, pieces, {
      group: node.group,
      kind: node.kind,
      openers: writtenOut.has(node.section) ? 'surely' : 'perhaps',
      holdsQuestions: (list, group) => holdsQuestions(context, holdings, node, list, group),
    }),
  }));
  const formed = new Set([...writtenOut, ...tables.map(({ node }) => node?.section)]);
  const listed = new Set(
    gathered
      .filter(({ extents }) => extents.some(({ isProse, head }) => !isProse && head.kind === 'item'))
      .map(({ node }) => node.section),
  );
  // Beside a list, a paragraph counts if it ends by asking and brings in no list: `And who drives the van?`
  const standsAlone = ({ head, end }: Extent, next: Extent | undefined): boolean =>
    end === head.end && next?.head.kind !== 'item' && endsAsking(textOfLines(context, head));
  const takesProse = ({ section, kind }: Node, extent: Extent, next: Extent | undefined): boolean =>
    !formed.has(section) &&
    !section?.hasInnerSection &&
    kind !== 'log' &&
    (!listed.has(section) || standsAlone(extent, next));
  return [
    ...gathered.map(({ node, extents }) => ({
      node,
      items: readExtents(
        context,
        extents.filter((extent, index) => !extent.isProse || takesProse(node, extent, extents[index + 1])),
        node,
      ),
    })),
    ...filled.filter((stretch) => !isInside(stretch)).flatMap((stretch) => captionedLists(context, stretch, isTaken)),
  ].filter(({ items }) => items.length > 0);
}

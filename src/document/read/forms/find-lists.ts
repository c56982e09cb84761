import { blocksIn, lastContentLine, type Page } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import { namesOneQuestion } from '../../language/other-questions.js';
import { asks } from '../../language/sentences.js';
import { OVERRIDE_RULES } from '../decisions/overrides.js';
import { findRule, type Recorder } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isAskingList, surelyOpensQuestion, textOfLines } from '../lines/question-openers.js';
import { isInSection, type Node } from '../outline/node.js';
import { calloutsAmong, isForReaders, mayHaveCallout } from './callouts.js';
import { findCaptionedLists } from './captioned-lists.js';
import type { ItemExtent } from './extent.js';
import type { Stretch, Table } from './find-tables.js';
import { gatherExtents } from './gather.js';
import { readItem } from './item.js';
import type { ListSetting } from './list-rules.js';
import { openBoxesIn, splitTopic } from './nested.js';
import { type Piece, piecesOf } from './pieces.js';
import { PROSE_RULES } from './prose-rules.js';
import type { ItemSyntax } from './syntax.js';

/** The questions that are written as items or paragraphs under one heading or caption. */
export interface List {
  readonly node: Node | undefined;
  /** The line that stands in for a heading above it, if it says nothing more than a heading would. */
  readonly caption?: number | undefined;
  readonly items: readonly ItemSyntax[];
}

/** The lines under one heading of a questions section. */
interface SectionBody {
  readonly node: Node;
  readonly pieces: readonly Piece[];
}

/** A set of sections. */
type SectionSet = ReadonlySet<Node | undefined>;

/** Drops the extents whose first line the team has taken out, and records each with all that belongs to it. */
function withoutIgnored({ overrides }: Context, extents: readonly ItemExtent[], record: Recorder): ItemExtent[] {
  return extents.filter((extent) => {
    const isIgnored = overrides.ignores(extent.start);
    if (isIgnored) record(OVERRIDE_RULES.ignore, extent);
    return !isIgnored;
  });
}

function readExtents(
  context: Context,
  extents: readonly ItemExtent[],
  node: Node | undefined,
  record: Recorder,
): ItemSyntax[] {
  const questions = withoutIgnored(context, extents, record).flatMap((extent) => splitTopic(context, extent, record));
  return withoutIgnored(context, questions, record).flatMap((extent) => {
    const boxes = openBoxesIn(context, extent);
    const nested = mapped(withoutIgnored(context, boxes, record), (box) => readItem(context, box, node, []));
    return [readItem(context, extent, node, boxes), ...nested];
  });
}

/** Outside a section it takes a caption and a list. */
function mayHoldLists(page: Page, { node, first, end }: Stretch): boolean {
  if (node?.section !== undefined) return lastContentLine(page, first - 1, end) >= first;
  return blocksIn(page, first, end).some(({ kind }, index) => kind === 'list' && index > 0);
}

/** What follows a question, up to the next heading, is its section's too. */
function isInside({ node }: Stretch): boolean {
  return isInSection(node) || (node?.role === 'question' && node.section !== undefined);
}

/** Makes a test for the lines that cannot belong to a list: those of a question table, and of a block that is ignored. */
function makeIsTaken({ page, overrides }: Context, tables: readonly Table[]): (line: number) => boolean {
  // A row that is broken over several lines may hold what looks like a list.
  const taken = new Uint8Array(page.lines.count);
  for (const { frame, rows, unread } of tables) {
    for (const { start, end } of [...frame, ...rows, ...unread])
      for (let line = page.lines.lineAt(start); page.lines.start(line) < end; line++) taken[line] = 1;
  }
  return (line) => overrides.ignoresBlockAt(line) || taken[line] === 1;
}

function sectionsThatAsk(context: Context, bodies: readonly SectionBody[]): SectionSet {
  const asking = bodies.filter(({ node, pieces }) => {
    const items = pieces.filter(({ kind }) => kind === 'item');
    return node.role !== 'question' && items.length > 0 && isAskingList(context, items);
  });
  return new Set(mapped(asking, ({ node }) => node.section));
}

/** `withHeadingsOrRows` are the sections that have questions with headings or in tables. */
function settingOf(node: Node, withHeadingsOrRows: SectionSet, asking: SectionSet): ListSetting {
  const section = node.section as Node;
  return {
    under: node.role === 'section' || node.role === 'question' ? node.role : 'topic',
    group: node.group,
    kind: node.kind,
    needsId: withHeadingsOrRows.has(section),
    hasOtherForms: withHeadingsOrRows.has(section) || section.hasInnerSection,
    title: node === section && node.rule !== OVERRIDE_RULES.section ? node.term : '',
    isAskingFile: section.heading.depth <= 1 && asking.has(section),
  };
}

function readSections(
  context: Context,
  bodies: readonly SectionBody[],
  headed: SectionSet,
  tables: readonly Table[],
  record: Recorder,
): List[] {
  const sectionsOf = (some: readonly { node: Node | undefined }[]) => mapped(some, ({ node }) => node?.section);
  const { page, overrides } = context;
  // Ignoring the last row of a table does not turn the notes beside it into questions.
  const isFilled = ({ rows, unread }: Table): boolean =>
    rows.length > 0 || unread.some(({ start }) => overrides.ignores(page.lines.lineAt(start)));
  const withHeadingsOrRows = new Set([...headed, ...sectionsOf(tables.filter(isFilled))]);
  const asking = sectionsThatAsk(context, bodies);
  const gathered = mapped(bodies, ({ node, pieces }) => ({
    node,
    extents: gatherExtents(context, pieces, settingOf(node, withHeadingsOrRows, asking), record),
  }));

  const withHeadingsOrTables = new Set([...headed, ...sectionsOf(tables)]);
  const isItem = ({ isProse, head }: ItemExtent): boolean =>
    !isProse && (head.kind === 'item' || surelyOpensQuestion(context, head.start));
  const listed = new Set(sectionsOf(gathered.filter(({ extents }) => extents.some(isItem))));
  return mapped(gathered, ({ node, extents }) => {
    const { section, kind } = node;
    const [hasOtherForms, hasItems] = [
      withHeadingsOrTables.has(section) || section?.hasInnerSection === true,
      listed.has(section),
    ];
    const asksOneQuestion = namesOneQuestion(node.term) && extents.some(({ head }) => asks(textOfLines(context, head)));
    const kept = extents.filter((extent, index) => {
      if (!extent.isProse) return true;
      const against = findRule(PROSE_RULES, {
        context,
        extent,
        next: extents[index + 1],
        kind,
        hasOtherForms,
        hasItems,
        asksOneQuestion,
      });
      if (against !== undefined) record(against, extent);
      return against === undefined;
    });
    return { node, items: readExtents(context, kept, node, record) };
  });
}

/** Decides which lists and paragraphs of a document are questions, and reads them. `headed` have questions with headings. */
export function readLists(
  context: Context,
  stretches: readonly Stretch[],
  headed: SectionSet,
  tables: readonly Table[],
  record: Recorder,
): List[] {
  const isTaken = makeIsTaken(context, tables);
  const filled = stretches.filter((stretch) => mayHoldLists(context.page, stretch));
  const bodies = mapped(filled.filter(isInside), ({ node, first, end }) => ({
    node: node as Node,
    pieces: piecesOf(context, { start: first, end }, isTaken),
  }));
  const captioned = filled
    .filter((stretch) => !isInside(stretch))
    .flatMap((stretch) =>
      mapped(findCaptionedLists(context, stretch, isTaken, record), ({ caption, extents }) => ({
        node: stretch.node,
        caption,
        items: readExtents(context, extents, stretch.node, record),
      })),
    );
  const outside = (mayHaveCallout(context.page.text) ? stretches : []).filter(
    (stretch) => !isInside(stretch) && !isForReaders(stretch.node, context.lexicon),
  );
  const callouts = mapped(outside, ({ node, first, end }) => {
    const extents = calloutsAmong(context, piecesOf(context, { start: first, end }, isTaken), record);
    return { node, items: readExtents(context, extents, node, record) };
  });
  return [...readSections(context, bodies, headed, tables, record), ...captioned, ...callouts].filter(
    ({ items }) => items.length > 0,
  );
}

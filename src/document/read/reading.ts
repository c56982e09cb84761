import { buildOutline } from '../../markdown/outline.js';
import { type Page, readPage } from '../../markdown/page.js';
import type { Unreadable } from '../../text/limits.js';
import { MAX_DEPTH, MAX_INLINE_LENGTH, type ReadOptions } from '../format/options.js';
import { lexiconOf } from '../language/lexicon.js';
import { type Conflict, findConflicts } from './conflicts.js';
import { readLists } from './forms/find-lists.js';
import { type Stretch, type Table, TableReader } from './forms/find-tables.js';
import { bodyEnd, readSection } from './forms/heading.js';
import type { List } from './forms/item.js';
import { type Draft, type Entry, interpret } from './interpret/entry.js';
import { findRepeats } from './interpret/index-rows.js';
import { targetOwnSections } from './interpret/own-section.js';
import { Context } from './lines/context.js';
import { toleranceFor } from './lines/unclosed-blocks.js';
import { meantHeadings } from './outline/meant-headings.js';
import type { Node } from './outline/node.js';
import { assignRoles } from './outline/roles.js';
import { whyUnreadable } from './too-large.js';

/** All that is known about a document. The public `ParsedDocument` is a view of it. */
export interface Reading {
  readonly source: string;
  readonly options: ReadOptions;
  /** If set, the page is empty. */
  readonly unreadable: Unreadable | undefined;
  readonly context: Context;
  readonly page: Page;
  readonly nodes: readonly Node[];
  /** In source order. */
  readonly entries: readonly Entry[];
  readonly tables: readonly Table[];
  readonly lists: readonly List[];
  /** Rows and items that repeat a question, and so are none themselves. */
  readonly repeats: ReadonlyMap<Draft, Draft>;
  readonly conflicts: readonly Conflict[];
}

function hasCanonicalProse(context: Context, first: number, end: number): boolean {
  for (let line = first; line < end; line++) {
    const name = context.strongAt(line);
    if (name === 'question' || name === 'answer') return true;
  }
  return false;
}

export function read(source: string, options: ReadOptions): Reading {
  const unreadable = whyUnreadable(source, options);
  const idFormat = { prefix: options.idPrefix ?? 'Q-', width: options.idWidth ?? 3 };
  const page = readPage(
    unreadable === undefined ? source : '',
    options.maxDepth ?? MAX_DEPTH,
    toleranceFor(idFormat.prefix),
  );
  const context = new Context(
    page,
    lexiconOf(options.vocabulary),
    idFormat,
    options.maxInlineLength ?? MAX_INLINE_LENGTH,
  );
  const nodes = assignRoles(context, buildOutline(page, meantHeadings(context)));

  const headed: Draft[] = [];
  const tableReader = new TableReader(context);
  const stretches: Stretch[] = [];
  const addStretch = (stretch: Stretch): void => {
    stretches.push(stretch);
    tableReader.read(stretch);
  };
  addStretch({ node: undefined, first: 0, end: nodes[0]?.heading.first ?? page.lines.count });
  for (const node of nodes) {
    const first = node.heading.last + 1;
    if (node.role === 'question') {
      const end = bodyEnd(context, first, node.end);
      // A table inside a canonical Question or Answer is its text. Under other headings, rows get stranded.
      const cut = hasCanonicalProse(context, first, end) ? undefined : tableReader.read({ node, first, end });
      const draft = readSection(context, node, cut ?? end);
      headed.push(draft);
      addStretch({ node, first: cut === undefined ? page.lines.lineAt(draft.end) + 1 : end, end: node.end });
    } else if (node.role !== 'part') {
      addStretch({ node, first, end: node.heading.bodyEnd });
    }
  }

  const { tables } = tableReader;
  const lists = readLists(context, stretches, nodes, tables);
  const holders = [
    ...tables.map(({ node, rows }) => ({ node, drafts: rows })),
    ...lists.map(({ node, items }) => ({ node, drafts: items })),
  ];
  targetOwnSections(holders, nodes);
  const repeats = findRepeats(headed, tables, lists);
  const drafts = headed.concat(holders.flatMap((holder) => holder.drafts));
  const entries = drafts
    .filter((draft) => !repeats.has(draft))
    .sort((a, b) => a.start - b.start)
    .map((draft) => interpret(draft, context.lexicon));
  return {
    source,
    options,
    unreadable,
    context,
    page,
    nodes,
    entries,
    tables,
    lists,
    repeats,
    conflicts: findConflicts(page),
  };
}

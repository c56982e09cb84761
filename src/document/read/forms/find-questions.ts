import type { Page } from '../../../markdown/page.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { isProseField } from '../../format/question.js';
import { asks } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import type { Outline } from '../outline/outline.js';
import { bodyEnd } from './body-end.js';
import { type List, readLists } from './find-lists.js';
import { type Stretch, type Table, TableReader } from './find-tables.js';
import { readHeading } from './heading.js';
import { findMarkers } from './marker.js';
import type { HeadingSyntax, ItemSyntax, MarkerSyntax } from './syntax.js';

/** All that the recognisers found in a document. */
export interface Forms {
  readonly headings: readonly HeadingSyntax[];
  readonly tables: readonly Table[];
  readonly lists: readonly List[];
  readonly markers: readonly MarkerSyntax[];
}

function hasCanonicalProse(context: Context, first: number, end: number): boolean {
  for (let line = first; line < end; line++) if (isProseField(context.strongAt(line))) return true;
  return false;
}

/** `- **Fees:** [NEEDS CLARIFICATION: how much?]` is one question, and the marker is it. */
function isOnlyMarked({ text }: Page, item: ItemSyntax, markers: readonly Span[]): boolean {
  const inside = spansWithin(markers, item);
  if (inside.length === 0 || item.id !== undefined || item.item?.box !== undefined || item.values.answer !== undefined)
    return false;
  const starts = [item.start, ...inside.map(({ end }) => end)];
  return !starts.some((start, index) => asks(text.slice(start, inside[index]?.start ?? item.end)));
}

/** Runs each form's recogniser over the lines that may hold it. */
export function findForms(context: Context, outline: Outline): Forms {
  const { page } = context;
  const { nodes, file } = outline;
  const headed = new Set(nodes.filter(({ role }) => role === 'question').map(({ section }) => section));
  const headings: HeadingSyntax[] = [];
  const tableReader = new TableReader(context, headed);
  const stretches: Stretch[] = [];
  const addStretch = (stretch: Stretch): void => {
    stretches.push(stretch);
    tableReader.read(stretch);
  };
  addStretch({ node: file, first: 0, end: nodes[0]?.heading.first ?? page.lines.count });
  for (const node of nodes) {
    const first = node.heading.last + 1;
    if (node.role === 'question') {
      const end = bodyEnd(context, first, node.end);
      // A table inside a canonical Question or Answer is its text. Under other headings, rows get stranded.
      const cut = hasCanonicalProse(context, first, end) ? undefined : tableReader.read({ node, first, end });
      const syntax = readHeading(context, node, cut ?? end);
      headings.push(syntax);
      addStretch({ node, first: cut === undefined ? page.lines.lineAt(syntax.end) + 1 : end, end: node.end });
    } else if (node.role !== 'part') {
      addStretch({ node, first, end: node.heading.bodyEnd });
    }
  }
  const { tables } = tableReader;
  const markers = findMarkers(context);
  const lists = readLists(context, stretches, headed, tables).map((list) => ({
    ...list,
    items: list.items.filter((item) => !isOnlyMarked(page, item, markers)),
  }));
  return { headings, tables, lists, markers };
}

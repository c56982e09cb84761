import { linesOf, type Page } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import { type Span, spanAt, spansWithin } from '../../../text/position.js';
import { isProseField } from '../../format/question.js';
import { asks } from '../../language/sentences.js';
import { outermost } from '../decisions/overrides.js';
import { type Decision, recordIn } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import type { Outline } from '../outline/outline.js';
import { bodyEnd } from './body-end.js';
import { type List, readLists } from './find-lists.js';
import { type Stretch, type Table, TableReader } from './find-tables.js';
import { readHeading } from './heading.js';
import { findMarkers, MARKER_RULES } from './marker.js';
import type { HeadingSyntax, ItemSyntax, MarkerSyntax } from './syntax.js';

/** All that the recognisers found in a document. */
export interface Forms {
  readonly headings: readonly HeadingSyntax[];
  readonly tables: readonly Table[];
  readonly lists: readonly List[];
  readonly markers: readonly MarkerSyntax[];
  /** The lines that the team has taken out, in source order. */
  readonly ignored: readonly Decision[];
  /** What was decided about the lists, tables, quotes and paragraphs that are no questions, in no order. */
  readonly decisions: readonly Decision[];
}

function hasCanonicalProse(context: Context, first: number, end: number): boolean {
  for (let line = first; line < end; line++) if (isProseField(context.strongAt(line))) return true;
  return false;
}

/** `- **Fees:** [NEEDS CLARIFICATION: how much?]` is one question, and the marker is it. */
function asksOnlyInMarker({ text }: Page, item: ItemSyntax, markers: readonly Span[]): boolean {
  const inside = spansWithin(markers, item);
  if (inside.length === 0 || item.id !== undefined || item.item?.box !== undefined || item.values.answer !== undefined)
    return false;
  const starts = [item.start, ...inside.map(({ end }) => end)];
  return !starts.some((start, index) => asks(text.slice(start, inside[index]?.start ?? item.end)));
}

/** The lines under ignored headings, those that comments apply to, and all that belongs to a question among them. */
function findIgnored({ overrides }: Context, { nodes }: Outline, decisions: readonly Decision[]): Decision[] {
  const headings = nodes.flatMap(({ ignoredBy: rule, heading }) =>
    rule === undefined ? [] : { rule, start: heading.first, end: heading.bodyEnd },
  );
  return outermost([...headings, ...overrides.ignored, ...decisions.filter(({ rule }) => rule.role === 'ignored')]);
}

/** Runs each form's recogniser over the lines that may hold it. `earlier` are the decisions that were made before. */
export function findForms(context: Context, outline: Outline, earlier: readonly Decision[]): Forms {
  const { page } = context;
  const decisions = [...earlier];
  const record = recordIn(decisions);
  const { nodes, file } = outline;
  const questions = nodes.filter(({ role }) => role === 'question');
  const headed = new Set(mapped(questions, ({ section }) => section));
  const headings: HeadingSyntax[] = [];
  const tableReader = new TableReader(context, headed, record);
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
    } else if (node.role !== 'part' && node.ignoredBy === undefined) {
      addStretch({ node, first, end: node.heading.bodyEnd });
    }
  }
  const { tables } = tableReader;
  const gathered = readLists(context, stretches, headed, tables, record);
  const ignored = findIgnored(context, outline, decisions);
  const markers = findMarkers(context, record).filter((marker) => {
    const lines = linesOf(page, marker);
    const rule = spanAt(ignored, lines.start)?.rule;
    if (rule !== undefined) record(rule, lines);
    return rule === undefined;
  });
  const isOwnQuestion = (item: ItemSyntax): boolean => {
    const isMarked = asksOnlyInMarker(page, item, markers);
    if (isMarked) record(MARKER_RULES.item, linesOf(page, item));
    return !isMarked;
  };
  const lists = mapped(gathered, (list) => ({ ...list, items: list.items.filter(isOwnQuestion) }));
  return { headings, tables, lists, markers, ignored, decisions };
}

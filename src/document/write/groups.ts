import { LineKind } from '../../markdown/block.js';
import { isHidden } from '../../markdown/page.js';
import { type Span, spanAt } from '../../text/position.js';
import type { Status } from '../format/question.js';
import { saysNone } from '../language/placeholders.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Table } from '../read/forms/find-tables.js';
import { type Entry, isSpecKit } from '../read/interpret/entry.js';
import { summaryOf } from '../read/lines/furniture.js';
import { textOfLines } from '../read/lines/question-openers.js';
import { type Group, isInSection, type Node } from '../read/outline/node.js';
import type { Habits } from './habits.js';
import { hasOwnWords } from './lost-words.js';
import { endOfProse } from './placement.js';

/** Where lines of a question can be put. */
export interface InsertionPoint {
  /** The question that they go after, if the place has one. */
  readonly after: Entry | undefined;
  /** Otherwise, a table that has no rows yet, or the heading or caption that they go under. */
  readonly table?: Table | undefined;
  readonly line: number;
}

const DETAILS = /<details\b|<\/details>/gi;

/** The group that a question stands in, even one that gives it no status. */
export function groupOfEntry({ syntax }: Entry): Group | undefined {
  const claim = syntax.claims.find(({ source }) => source === 'group');
  if (claim?.status) return { start: claim.start, end: claim.end, status: claim.status };
  // A caption such as `To revisit:` takes its items out of the heading's group.
  const isTakenOut = 'caption' in syntax && syntax.caption !== undefined && syntax.item?.box === undefined;
  return isTakenOut ? undefined : syntax.node?.group;
}

/** Tests whether a question lies folded away in a `<details>` that is not its own, as an archive does. */
function foldedTest({ page }: IndexedDocument): (entry: Entry) => boolean {
  const folds: Span[] = [];
  let [depth, start] = [0, 0];
  for (const { index, 0: tag } of page.text.matchAll(DETAILS)) {
    if (isHidden(page, index)) continue;
    if (!tag.startsWith('</') && depth++ === 0) start = index;
    else if (tag.startsWith('</') && depth > 0 && --depth === 0) folds.push({ start, end: index });
  }
  return (entry) =>
    spanAt(folds, entry.start) !== undefined && summaryOf(page, page.lines.lineAt(entry.start)) === undefined;
}

/** The questions that stand on their own, outside spec-kit's, and in the groups for a status. For Open, also in none. */
export function questionsFor(habits: Habits, status: Status): Entry[] {
  const { doc } = habits;
  return habits.remember(`grouped ${status}`, () => {
    const isFolded = foldedTest(doc);
    const hasOpenGroup = doc.entries.some((entry) => groupOfEntry(entry)?.status === 'Open');
    let end = 0;
    return doc.entries.filter((entry) => {
      const isNested = entry.start < end;
      end = Math.max(end, entry.end);
      const group = groupOfEntry(entry)?.status ?? (hasOpenGroup || isFolded(entry) ? undefined : 'Open');
      return !isNested && !isSpecKit(entry) && group === status;
    });
  });
}

/** Whether two questions are in one table, one list, or under one heading. */
export function areSiblings({ syntax: a }: Entry, { syntax: b }: Entry): boolean {
  if (a.layout === 'row' || b.layout === 'row')
    return a.layout === 'row' && b.layout === 'row' && a.columns === b.columns;
  if (a.layout !== b.layout) return false;
  return a.layout === 'heading'
    ? a.node.parent === b.node?.parent && a.heading.depth === b.node?.heading.depth
    : a.node === b.node;
}

/** A heading for questions of a status under which there are none yet. For Open, a questions section will do. */
export function pointInEmptyGroup(habits: Habits, status: Status): (InsertionPoint & { node: Node }) | undefined {
  const { nodes, file, entries, tables, page } = habits.doc;
  return habits.remember(`empty ${status}`, () => {
    const used = new Set(
      entries.flatMap(({ syntax: { node, layout } }) => (layout === 'heading' ? [node?.parent] : [node])),
    );
    const isFor = (node: Node): boolean => isInSection(node) && node.kind !== 'log' && !used.has(node);
    const own = ({ group, heading }: Node): Status | undefined =>
      group?.start === heading.text.start ? group.status : undefined;
    const all = [...(file ? [file] : []), ...nodes].filter(isFor);
    const sections = all.filter((each) => each.role === 'section' && each.group === undefined && !each.hasInnerSection);
    const node = all.find((each) => own(each) === status) ?? (status === 'Open' ? sections.at(-1) : undefined);
    const table = tables.find((each) => each.node === node && each.rows.length === 0 && each.asks);
    return node && { node, after: undefined, table, line: Math.max(0, endOfProse(page, node.heading)) };
  });
}

/** The line that only says `None.` where questions are about to be. */
export function noneLine({ page, context }: IndexedDocument, line: number): Span | undefined {
  const text = textOfLines(context, { start: line, end: line + 1 });
  const isAlone =
    page.kinds[line] === LineKind.text && page.kinds[line - 1] !== LineKind.text && !text.includes('<!--');
  const span = page.lines.span(line);
  return isAlone && saysNone(text, context.lexicon) && !hasOwnWords(context, span) ? span : undefined;
}

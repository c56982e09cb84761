import { LineKind } from '../../markdown/block.js';
import { collect } from '../../text/collections.js';
import { type Span, spanAt } from '../../text/position.js';
import { outermost } from './decisions/overrides.js';
import type { ReaderRule } from './decisions/rule.js';
import type { Node } from './outline/node.js';
import { CONTENT_RULE } from './outline/roles.js';
import type { Reading } from './reading.js';

/** For a line of a section to which no other rule applied, so that every line has a reason. */
export const OTHER_TEXT: ReaderRule = {
  name: 'other-text',
  role: 'aside',
  why: 'This stands in a questions section, but in none of the forms that a question can have.',
  remedy: 'If it is a question, write it like the others.',
};

/** A line that is in no question, and that the team has not taken out. */
export interface PassedLine {
  readonly line: number;
  /** The heading that it stands under, or its own. */
  readonly node: Node | undefined;
  /** An `aside` is inside a section. A `doubtful` place is outside, but something there hints at questions. */
  readonly place: 'section' | 'aside' | 'doubtful' | 'content';
  /** What passed it over. */
  readonly rule: ReaderRule;
  /** Counts the headings and horizontal rules up to it. */
  readonly part: number;
}

/** What the questions, their rows in an index and the headers of their tables take up, in source order. */
function takenSpans({ entries, repeats, tables }: Reading): Span[] {
  return [
    ...entries.filter(({ layout }) => layout !== 'marker'),
    ...repeats.keys(),
    ...collect(tables, ({ frame }) => frame),
  ].sort((a, b) => a.start - b.start);
}

/** The lines that the reader passed over, each with the recorded decision that did so. Of the content, only headings and fields. */
export function passedOverLines(reading: Reading): PassedLine[] {
  const { page, context, nodes, decisions, ignored, fileRule } = reading;
  const { lines, kinds } = page;
  const taken = takenSpans(reading);
  const asides = outermost(decisions.filter(({ rule }) => rule.role === 'aside'));
  const doubts = outermost(decisions.filter(({ rule }) => rule.isDoubtful));

  const passed: PassedLine[] = [];
  let node = reading.file;
  let [nextNode, nextSpan, part] = [0, 0, 0];
  for (let line = 0; line < lines.count; line++) {
    const kind = kinds[line];
    if (kind === LineKind.blank || kind === LineKind.comment) continue;
    if (kind === LineKind.rule || kind === LineKind.heading) part++;
    for (; nextNode < nodes.length && (nodes[nextNode] as Node).heading.first <= line; nextNode++) {
      if (nodes[nextNode]?.role !== 'part') node = nodes[nextNode];
    }
    const doubt = spanAt(doubts, line)?.rule;
    const hint = doubt ?? (node === undefined ? fileRule : node.passedOverBy);
    if (node?.section === undefined && !hint && kind !== LineKind.heading && context.strongAt(line) === undefined)
      continue;
    while (nextSpan < taken.length && (taken[nextSpan] as Span).end <= lines.start(line)) nextSpan++;
    const isTaken = nextSpan < taken.length && (taken[nextSpan] as Span).start < lines.end(line);
    if (isTaken || spanAt(ignored, line) !== undefined) continue;
    const own = spanAt(asides, line)?.rule;
    if (node?.section === undefined) {
      passed.push({ line, node, place: hint ? 'doubtful' : 'content', rule: own ?? hint ?? CONTENT_RULE, part });
    } else {
      const isAside = node.role === 'aside';
      const rule = own ?? doubt ?? (isAside || node.heading.first === line ? node.rule : OTHER_TEXT);
      passed.push({ line, node, place: isAside ? 'aside' : 'section', rule, part });
    }
  }
  return passed;
}

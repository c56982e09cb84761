import { LineKind } from '../../markdown/block.js';
import { blocksIn, contentStart, type Page } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import { type Span, spanAt, spansWithin } from '../../text/position.js';
import { idKey } from '../format/ids.js';
import { isProseField } from '../format/question.js';
import { asks } from '../language/sentences.js';
import { isCertain } from './lines/opening-id.js';
import type { Node } from './outline/node.js';
import type { Reading } from './reading.js';

/** A line that was not read as part of any question, although it looks like a question or one of its fields. */
export interface Unread extends Span {
  readonly looksLike: 'question' | 'field';
  readonly isInSection: boolean;
}

const LINE_MARKS = /^(?:[-*+] |\[[ xX]\] |[>#| \t]|\d{1,3}[.)] |<(?:details|summary|b|strong)>){0,20}/;
/** Where a question mark asks nothing: an address, and a link to a heading, whose text is the heading's. */
const NOT_PROSE = /\[[^[\]]{0,400}\]\(#[^()]{0,400}\)|\]\([^()\s]{0,1000}\)|\w{2,10}:\/\/\S{1,1000}/g;
const OPEN_BOX = /^[\s>]{0,20}(?:[-*+]|\d{1,3}[.)]) \\?\[ \]/;

/** A heading that is indented so far that it opens a code block. */
function isIndentedHeading(page: Page, line: number): boolean {
  return (
    page.kinds[line] === LineKind.literal &&
    page.text[contentStart(page, line)] === '#' &&
    blocksIn(page, line, line + 1).length > 0
  );
}

/** The text of a line without its comments, and without the questions that lie inside it. */
function shownText({ page, markers }: Reading, line: number): string {
  const span = page.lines.span(line);
  const omitted = [...spansWithin(page.comments, span), ...spansWithin(markers, span)].sort(
    (a, b) => a.start - b.start,
  );
  // A wrapped marker may have begun on an earlier line.
  const starts = [spanAt(markers, span.start - 1)?.end ?? span.start, ...omitted.map(({ end }) => end)];
  return starts
    .map((start, index) => page.text.slice(start, Math.max(start, omitted[index]?.start ?? span.end)))
    .join('');
}

function resemblance(
  reading: Reading,
  node: Node | undefined,
  line: number,
  ids: () => Set<string>,
): Unread['looksLike'] | undefined {
  const { page, context } = reading;
  const kind = page.kinds[line];
  const inSection = node?.section !== undefined;
  const isAside = node?.role === 'aside';
  const name = context.strongAt(line);
  if (name === 'targets' || name === 'askedBy') return 'field';
  // Documents and requirements have a Status and a Date of their own.
  if (inSection && name !== undefined && !isAside && (node.role === 'question' || isProseField(name))) return 'field';
  // Outside a section, only a heading with an ID such as `Q-001` could be a question.
  if (!inSection && (kind !== LineKind.heading || (node?.heading.first === line && !isCertain(node.opening))))
    return undefined;
  if (kind !== LineKind.heading && kind !== LineKind.text && !isIndentedHeading(page, line)) return undefined;
  const text = shownText(reading, line);
  const opening = context.opening(text.replace(LINE_MARKS, ''));
  if (opening?.setOff && isCertain(opening) && (inSection || opening.id.includes('-'))) {
    if (ids().has(idKey(opening.id))) return undefined;
    if (!isAside) return 'question';
  }
  const isAsking =
    inSection && (asks(text.replace(NOT_PROSE, '')) || (!isAside && node.kind === 'plain' && OPEN_BOX.test(text)));
  return isAsking && !(node.role === 'section' && line === node.heading.first) ? 'question' : undefined;
}

/** Looks at every line that no question, index row or table's header takes up. */
export function findUnread(reading: Reading): Unread[] {
  const { page, nodes, entries, repeats, tables } = reading;
  const { lines, kinds } = page;
  const taken: Span[] = [
    ...entries.filter(({ layout }) => layout !== 'marker'),
    ...repeats.keys(),
    ...tables.flatMap(({ frame }) => frame),
  ];
  taken.sort((a, b) => a.start - b.start);
  const ids = once(() => new Set(entries.flatMap(({ id }) => (id === null ? [] : [idKey(id)]))));
  const found: Unread[] = [];
  let node = reading.file;
  let [nextNode, nextSpan] = [0, 0];
  /** The fields of one lost question are one find, up to the next heading or rule. */
  let reported: Unread['looksLike'] | undefined;
  for (let line = 0; line < lines.count; line++) {
    if (kinds[line] === LineKind.blank || kinds[line] === LineKind.comment) continue;
    if (kinds[line] === LineKind.rule || kinds[line] === LineKind.heading) reported = undefined;
    for (; (nodes[nextNode]?.heading.first ?? Infinity) <= line; nextNode++) {
      if (nodes[nextNode]?.role !== 'part') node = nodes[nextNode];
    }
    while ((taken[nextSpan]?.end ?? Infinity) <= lines.start(line)) nextSpan++;
    if ((taken[nextSpan]?.start ?? Infinity) < lines.end(line) || reported === 'field') continue;
    const looksLike = resemblance(reading, node, line, ids);
    if (looksLike === undefined) continue;
    const isInSection = node?.section !== undefined;
    if (looksLike === 'question' || reported === undefined) found.push({ ...lines.span(line), looksLike, isInSection });
    reported = looksLike;
  }
  return found;
}

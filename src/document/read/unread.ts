import { LineKind } from '../../markdown/block.js';
import { itemStart } from '../../markdown/items.js';
import { blocksIn, contentStart, type Page } from '../../markdown/page.js';
import { collect, once } from '../../text/collections.js';
import { type Span, spanAt, spansWithin } from '../../text/position.js';
import { idKey } from '../format/ids.js';
import { isProseField } from '../format/question.js';
import { asks, endsAsking } from '../language/sentences.js';
import type { ReaderRule } from './decisions/rule.js';
import { POINTER_TABLE } from './forms/table-rules.js';
import type { Entry } from './interpret/entry.js';
import { isCanonical } from './interpret/entry.js';
import { isCertain } from './lines/opening-id.js';
import { type PassedLine, passedOverLines } from './passed-over.js';
import type { Reading } from './reading.js';

/** A line that the reader passed over, although it looks like a question or one of its fields. */
export interface Unread extends Span {
  readonly looksLike: 'question' | 'field';
  /** What passed it over. */
  readonly rule: ReaderRule;
  readonly holdsApproval: boolean;
  /** Whether it is a finding too. Where it is in doubt whether a place is for questions at all, the linter says nothing. */
  readonly isFinding: boolean;
}

const LINE_MARKS = /^(?:[-*+] |\[[ xX]\] |[>#| \t]|\d{1,3}[.)] |<(?:details|summary|b|strong)>){0,20}/;
/** Where a question mark asks nothing: the `???` of MkDocs, an address, and a link to a heading, whose text is the heading's. */
const NOT_PROSE =
  /^ {0,40}\?{3}\+? (?=[a-z])|\[[^[\]]{0,400}\]\(#[^()]{0,400}\)|\]\([^()\s]{0,1000}\)|\w{2,10}:\/\/\S{1,1000}/g;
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
  const first = spanAt(markers, span.start - 1)?.end ?? span.start;
  if (omitted.length === 0) return page.text.slice(first, span.end);
  return [first, ...omitted.map(({ end }) => end)]
    .map((start, index) => page.text.slice(start, Math.max(start, omitted[index]?.start ?? span.end)))
    .join('');
}

/** Documents and requirements have a Status and a Date of their own, so those count only under a question. */
function isField({ context }: Reading, { line, node, place }: PassedLine): boolean {
  const name = context.strongAt(line);
  if (name === 'targets' || name === 'askedBy') return true;
  return place === 'section' && name !== undefined && (node?.role === 'question' || isProseField(name));
}

/** What makes a line look like a question: an ID that no question has, or else its words. */
function signOfQuestion(
  reading: Reading,
  { line, node, place }: PassedLine,
  ids: () => ReadonlySet<string>,
): 'id' | 'words' | undefined {
  const { page, context } = reading;
  const kind = page.kinds[line];
  const isOwnHeading = node?.heading.first === line;
  // In the rest of a document, only a heading with an ID such as `Q-001` could be a question.
  if (place === 'content' && (kind !== LineKind.heading || (isOwnHeading && !isCertain(node.opening))))
    return undefined;
  if (kind !== LineKind.heading && kind !== LineKind.text && !isIndentedHeading(page, line)) return undefined;
  const text = shownText(reading, line);
  const opening = context.opening(text.replace(LINE_MARKS, ''));
  if (opening?.setOff && isCertain(opening) && (place !== 'content' || opening.id.includes('-'))) {
    if (ids().has(idKey(opening.id))) return undefined;
    if (place !== 'aside') return 'id';
  }
  if (place === 'content' || (isOwnHeading && node.role === 'section')) return undefined;
  const isOpenBox = place === 'section' && node?.kind === 'plain' && OPEN_BOX.test(text);
  return isOpenBox || asksInProse(text) ? 'words' : undefined;
}

function asksInProse(text: string): boolean {
  return asks(text) && asks(text.replace(NOT_PROSE, ''));
}

export const FOLLOW_UP: ReaderRule = {
  name: 'follow-up',
  role: 'aside',
  why: 'This asks below the answer of a settled question, and nothing answers it.',
};

/** The last item or paragraph of a settled question, if it comes after the answer and asks. */
function followUpOf({ page, ignored }: Reading, entry: Entry): Unread | undefined {
  const { answer } = entry.places;
  if (entry.status !== 'Resolved' || answer === undefined || isCanonical(entry)) return undefined;
  const { lines, kinds } = page;
  const first = lines.lineAt(answer.start);
  const last = lines.lineAt(entry.end);
  if (last <= first) return undefined;
  if (kinds[last] !== LineKind.text || !endsAsking(lines.text(last)) || spanAt(ignored, last) !== undefined)
    return undefined;
  let line = last;
  while (line > first && kinds[line - 1] === LineKind.text && itemStart(page, line) === undefined) line--;
  // An unticked box is a question of its own.
  if (line <= first || itemStart(page, line)?.box !== undefined) return undefined;
  return { ...lines.span(last), looksLike: 'question', rule: FOLLOW_UP, holdsApproval: true, isFinding: false };
}

/** The lines that were passed over and that ask, or have the ID or a field of a question. */
export function findUnread(reading: Reading): Unread[] {
  const { page, entries } = reading;
  const ids = once(() => new Set(entries.flatMap(({ id }) => (id === null ? [] : [idKey(id)]))));
  const found: Unread[] = [];
  /** The fields of one unread question are reported once, up to the next heading or rule. */
  let reported: Unread['looksLike'] | undefined;
  let part = -1;
  for (const passed of passedOverLines(reading)) {
    const { line, place, rule } = passed;
    if (rule.name === POINTER_TABLE.name) continue;
    if (passed.part !== part) reported = undefined;
    part = passed.part;
    if (reported === 'field') continue;
    const sign = isField(reading, passed) ? 'field' : signOfQuestion(reading, passed, ids);
    if (sign === undefined) continue;
    const looksLike = sign === 'field' ? 'field' : 'question';
    if (looksLike === 'question' || reported === undefined) {
      const isHeadingWithId =
        sign === 'id' && page.kinds[line] === LineKind.heading && page.lines.text(line).includes('-');
      found.push({
        ...page.lines.span(line),
        looksLike,
        rule,
        holdsApproval: place !== 'content' || (sign === 'id' && asksInProse(shownText(reading, line))),
        isFinding: place !== 'doubtful' || sign === 'field' || isHeadingWithId,
      });
    }
    reported = looksLike;
  }
  const followUps = collect(entries, (entry) => followUpOf(reading, entry));
  return followUps.length === 0 ? found : [...found, ...followUps].sort((a, b) => a.start - b.start);
}

import { LineKind } from '../../../markdown/block.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import { contentStart, indentAt, lastContentLine, type Page, sliceOf, trimSpan } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { findDate } from '../../language/dates.js';
import { keyOf, termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { titleFrom } from '../../language/made-titles.js';
import { firstClause } from '../../language/sentences.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import { readBody } from '../fields/body.js';
import { readLead } from '../fields/lead.js';
import { isEmpty, sortValues, withOpenLines } from '../fields/sort-values.js';
import { bareValue, type Claim, fieldValue, type TextOf, type Value } from '../fields/value.js';
import { dedented } from '../fields/value-spans.js';
import { statusParagraph } from '../fields/verdicts.js';
import type { Context } from '../lines/context.js';
import { calloutOpener, summaryOf } from '../lines/furniture.js';
import { keepsPartOpen } from '../lines/open-lines.js';
import type { Group, Node } from '../outline/node.js';
import { lastOwnParagraphLine } from './body-end.js';
import { boxStatus, isTeamBox } from './checkbox.js';
import type { ItemExtent } from './extent.js';
import { quotedReply } from './quoted-reply.js';
import { groupClaims, type ItemSyntax, linkOnId, targetsOf } from './syntax.js';

const HEADING_MARKS = /#{1,6} +/y;
const END_OF_FOLD = '</details>';

/** The text that opens an item or a paragraph, without the tags of a `<summary>` and the questions nested in it. */
function leadExcerpt({ page }: Context, line: number, lead: Span, nested: readonly Span[]): Excerpt {
  const summary = summaryOf(page, line);
  const start = summary?.words.start ?? lead.start;
  const quote = calloutOpener(page, line)?.endsWith('"') ? page.text.lastIndexOf('"', page.lines.end(line)) : -1;
  const omitted = [
    ...(summary ? [summary.closer] : []),
    ...(quote < start ? [] : [{ start: quote, end: quote + 1 }]),
    ...nested.filter((span) => span.start < lead.end),
  ];
  return Excerpt.around(page.text, { start, end: lead.end }, omitted).trim();
}

/** In `<summary>Fees?</summary> Answer: No.</details>`, the values end before the closing `</details>`. */
function endOfValues(page: Page, line: number, end: number): number {
  const summary = summaryOf(page, line);
  const text = summary && page.text.slice(summary.closer.end, end).trimEnd();
  if (summary === undefined || !text?.endsWith(END_OF_FOLD) || text.includes('<details')) return end;
  return summary.closer.end + text.length - END_OF_FOLD.length;
}

/** How far the later lines of an item's opening text are indented: under its text, or under its checkbox if any of them does. */
function hangingIndentOf(page: Page, { start, end }: Span, underBox: number, underText: number): number {
  for (let line = start + 1; line < end; line++) {
    if (page.kinds[line] !== LineKind.blank && indentAt(page, line) < underText) return underBox;
  }
  return underText;
}

/** Whether an answer is there, and does not say outright that it is still to come, as `TBD, ask Legal` does. */
function isGiven(answer: Value | undefined, lexicon: Lexicon): boolean {
  if (answer === undefined || isEmpty(answer, lexicon)) return false;
  const term = termOf(firstClause(answer.text));
  return !lexicon.placeholders.has(term) && !lexicon.postponements.has(term);
}

/** In a log, an answer is settled by the heading above it. An unticked box is open even under `Resolved`. */
function groupAndBoxClaims(
  lexicon: Lexicon,
  node: Node | undefined,
  { group, head }: ItemExtent,
  isLogged: boolean,
): Claim[] {
  const [box, status] = [head.item?.box, boxStatus(head.item, lexicon)];
  const logged: Group | undefined =
    node !== undefined && isLogged ? { ...(node.section as Node).heading.text, status: 'Resolved' } : undefined;
  const standing = group ?? logged;
  const claims = groupClaims(status === 'Open' && standing?.status === 'Resolved' ? undefined : standing);
  if (box === undefined || status === undefined) return claims;
  const { start, end, mark } = box;
  return [...claims, { source: 'checkbox', status, start, end, markup: [], isTeamBox: isTeamBox(mark, lexicon) }];
}

/** The date in the heading of a log's session: `### Session 2026-03-02`. */
function sessionDate(node: Node | undefined): Value[] {
  const date = node?.kind === 'log' ? findDate(node.heading.raw) : null;
  return node === undefined || date === null ? [] : [bareValue('date', date, node.heading.text)];
}

/** `**RESOLVED**` with nothing after it is a status, where `**Resolved:**` is a label that waits for its value. */
function isStatusAlone({ page, lexicon }: Context, { name, text, label, whole }: Value): boolean {
  return name === 'answer' && text === '' && lexicon.statuses.has(termOf(label)) && !sliceOf(page, whole).includes(':');
}

/** Reads the lines of one item or paragraph question. `nested` are the lines of the questions inside it. */
export function readItem(
  context: Context,
  extent: ItemExtent,
  node: Node | undefined,
  nested: readonly Span[],
): ItemSyntax {
  const { page, lexicon } = context;
  const { lines } = page;
  const { item } = extent.head;
  const lineStart = lines.start(extent.start);
  const end = lines.end(
    item ? lastContentLine(page, extent.start, extent.end) : lastOwnParagraphLine(context, extent.start, extent.end),
  );
  const last = endOfValues(page, extent.start, end);
  const first = item?.start ?? contentStart(page, extent.start);
  const start =
    first +
    (item ? 0 : ((matchAt(HEADING_MARKS, page.text, first)?.[0] ?? calloutOpener(page, extent.start))?.length ?? 0));
  const inner = mapped(nested, (span) => ({ start: lines.end(span.start - 1), end: lines.end(span.end - 1) }));
  // The first line is the question's, whatever label it seems to have. The lines of a nested question are not.
  const gaps = mapped([{ end: lines.end(extent.start) }, ...inner], (above, index) => ({
    start: above.end,
    end: inner[index]?.start ?? last,
  }));
  const bodies = gaps.flatMap((gap) => (gap.start < gap.end ? [readBody(context, gap, 'item')] : []));
  const fields = bodies.flatMap((body) => body.fields);
  const labelled = mapped(fields, fieldValue).filter((value) => !isStatusAlone(context, value));
  const indent = (item?.content ?? first) - lineStart;

  const opening = trimSpan(page, start, fields[0]?.start ?? last);
  const quoted = labelled.some(({ name }) => name === 'answer')
    ? undefined
    : quotedReply(context, opening, opening.end);
  const lead = quoted ? { start, end: quoted.whole.start } : opening;
  const below = quoted ? [...labelled, quoted] : labelled;
  const hang = hangingIndentOf(
    page,
    { start: extent.start, end: lines.lineAt(trimSpan(page, start, lead.end).end) + 1 },
    indent,
    start - lineStart,
  );
  const textOf: TextOf = ({ parts }) => parts.map((part) => dedented(page, part, hang)).join('');
  const isSettled = (boxStatus(item, lexicon) ?? extent.group?.status) === 'Resolved';
  const read = readLead(context, leadExcerpt(context, extent.start, lead, inner), {
    layout: 'item',
    textOf,
    elsewhere: sortValues(below, lexicon),
    isSettled,
  });

  // Text among the fields that none holds is the question's. Beside a Question label, the opening text is its title.
  const loose = bodies.flatMap((body) => body.loose).filter((part) => part.start >= opening.end);
  const words = {
    ...read.words,
    text: [read.words.text, ...loose.map((part) => dedented(page, part, indent))].join('\n\n'),
    parts: [...read.words.parts, ...loose],
  };
  const hasLabel = labelled.some(({ name }) => name === 'question');
  const title = titleFrom(words.text);
  const { values, extras, claims } = sortValues(
    [...(hasLabel ? [] : [words]), ...below, ...read.values, ...sessionDate(node)],
    lexicon,
  );
  const later = { start: extent.start + 1, end: lines.lineAt(last) + 1 };
  const own = [...read.claims, ...withOpenLines(context, claims, later)];
  const mayStateLater = later.start < later.end && nested.length === 0 && !hasLabel && values.answer === undefined;
  const isUnstated = mayStateLater && own.length === 0 && item?.box === undefined && !keepsPartOpen(context, later);
  return {
    layout: item === undefined ? 'paragraph' : 'item',
    foundBy: extent.rule,
    start: lineStart,
    end,
    node,
    id: read.id,
    title: hasLabel ? { ...words, text: title } : undefined,
    values,
    extras,
    targets: targetsOf(values.targets, lexicon),
    notes: [
      ...linkOnId(page, read.id),
      ...(hasLabel && keyOf(words.text) !== keyOf(title) ? [{ label: NOTE_LABELS.text, value: words.text }] : []),
    ],
    claims: [
      ...own,
      ...(isUnstated ? statusParagraph(context, later, true) : []),
      ...groupAndBoxClaims(lexicon, node, extent, node?.kind === 'log' && isGiven(values.answer, lexicon)),
    ],
    item,
    caption: extent.caption,
    fields,
    lead,
  };
}

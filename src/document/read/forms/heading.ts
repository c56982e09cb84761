import { LineKind } from '../../../markdown/block.js';
import { cellsOf } from '../../../markdown/cells.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import type { Heading } from '../../../markdown/outline.js';
import { blocksIn, lastContentLine, sliceOf, trimSpan } from '../../../markdown/page.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { FIELD_NAMES, type FieldName } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { readStatus, statedWord } from '../../language/statuses.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import { type Field, isShown, readBody } from '../fields/body.js';
import { isDetail } from '../fields/choose-labels.js';
import { readLead } from '../fields/lead.js';
import { sortValues } from '../fields/sort-values.js';
import { bareValue, type Claim, fieldValue, type Value } from '../fields/value.js';
import type { Context } from '../lines/context.js';
import { isFooterLine, isTrailer } from '../lines/furniture.js';
import { strongName } from '../lines/labels.js';
import { opensQuestion } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';
import { quotedReply } from './quoted-reply.js';
import { groupClaims, type HeadingSyntax, targetsOf } from './syntax.js';

const LINE_BREAK = /[\r\n]+/g;
const MAX_FOOTER_LINES = 10;
const MAX_STATUS_LINE = 40;

/** The line at which a question's body ends: at its closing rule, unless more of its fields follow that. */
export function bodyEnd(context: Context, first: number, end: number): number {
  const seen = new Set<FieldName>();
  let open: FieldName | undefined;
  let rules: number[] = [];
  for (let line = first; line < end; line++) {
    const kind = context.page.kinds[line];
    if (kind === LineKind.rule) rules.push(line);
    if (kind !== LineKind.text) continue;
    const name = context.strongAt(line);
    const isOver = open === 'targets' || rules.length > 0;
    if (name === undefined) {
      if (isOver && opensQuestion(context, line) === 'surely') return rules[0] ?? line;
      continue;
    }
    // The fields of a question whose heading was lost.
    if (rules.length > 0 && seen.has(name) && (name === 'status' || seen.has('targets'))) return rules[0] as number;
    seen.add(name);
    [open, rules] = [name, []];
  }
  if (open === 'targets') return rules[0] ?? end;
  return seen.has('question') || seen.has('answer') ? (rules.at(-1) ?? end) : end;
}

/** The last line of a body, above the link definitions, the footer or the `<details>` that only happen to follow it. */
function lastOwnLine(context: Context, floor: number, end: number): number {
  const { page } = context;
  const last = lastContentLine(page, floor, end);
  let own = last;
  while (own > floor && isTrailer(context, own, floor)) own = lastContentLine(page, floor, own);
  const rule = page.kinds.subarray(Math.max(floor + 1, own - MAX_FOOTER_LINES), own).lastIndexOf(LineKind.rule);
  if (rule === -1) return own;
  const first = Math.max(floor + 1, own - MAX_FOOTER_LINES) + rule;
  for (let line = first + 1; line <= own; line++) {
    if (page.kinds[line] !== LineKind.blank && !isFooterLine(context, line)) return own;
  }
  return lastContentLine(page, floor, first);
}

/** A row such as `| Status | Resolved |`, where a question keeps its facts in a table of two columns. */
function factRows(context: Context, first: number, end: number): Value[] {
  const { page, lexicon } = context;
  const facts: Value[] = [];
  for (const block of blocksIn(page, first, end)) {
    for (let line = block.first; block.kind === 'table' && line <= block.last; line++) {
      const [key, cell, more] = cellsOf(page.lines.text(line), page.lines.start(line));
      if (key === undefined || cell === undefined || more !== undefined) continue;
      const [label, text] = [sliceOf(page, key).replaceAll('**', ''), sliceOf(page, cell)];
      const { meaning } = context.meaningOf(label);
      const isFact =
        meaning?.name === 'status' ? readStatus(text, lexicon) !== null : isDetail({ meaning, qualified: false });
      if (isFact) facts.push({ ...bareValue(meaning?.name, text, cell), place: 'cell', label, meaning });
    }
  }
  return facts;
}

/** A body whose first line is only a status word, such as `**Resolved.**` */
function statusLine({ page, lexicon }: Context, first: Span): Claim[] {
  const line = trimSpan(page, first.start, page.lines.end(page.lines.lineAt(first.start)));
  const text = line.end - line.start <= MAX_STATUS_LINE ? page.text.slice(line.start, line.end) : '';
  const word =
    lexicon.statuses.exact(termOf(text)) && !text.endsWith(':') && !asks(text) ? statedWord(text, lexicon) : undefined;
  if (word === undefined) return [];
  return [
    { source: 'mark', status: word.status, start: line.start + word.start, end: line.start + word.end, markup: [] },
  ];
}

/** `**Fees**` in `### **Q1: Fees**` is the title `Fees`. */
function withoutWrapping(title: Value, emphasis: string): Value {
  const { text, parts } = title;
  if (emphasis === '' || text.indexOf(emphasis, emphasis.length) !== text.length - emphasis.length) return title;
  const span = { start: (parts[1] ?? title).start, end: title.end - emphasis.length };
  return bareValue(undefined, text.slice(emphasis.length, -emphasis.length), span);
}

function commentsAmongTargets({ page }: Context, value: Span | undefined): Span[] {
  return value === undefined || page.comments.length === 0 ? [] : spansWithin(page.comments, value);
}

/** The text of a question that has no Question label, and the quoted reply that ends it. */
function unlabelled(context: Context, heading: Heading, shown: readonly Span[], isAnswered: boolean): Value[] {
  const { page } = context;
  const last = shown.at(-1);
  if (last === undefined) return [];
  const reply = isAnswered || shown.length > 1 ? undefined : quotedReply(context, heading.text, last.end);
  const parts = reply
    ? [trimSpan(page, last.start, Math.max(last.start, reply.whole.start))].filter(({ start, end }) => start < end)
    : shown;
  const span = { start: (shown[0] as Span).start, end: parts.at(-1)?.end ?? last.start };
  const question = { ...bareValue('question', parts.map((part) => sliceOf(page, part)).join('\n\n'), span), parts };
  return [...(parts.length > 0 ? [question] : []), ...(reply ? [reply] : [])];
}

/** Whether a question has the labels that only the canonical format has. */
export function hasCanonicalLabels({ targets, askedBy }: HeadingSyntax['named']): boolean {
  return strongName(targets?.label) !== undefined || strongName(askedBy?.label) !== undefined;
}

/** Reads a question that has a heading of its own, from the lines up to `end`. */
export function readHeading(context: Context, node: Node, end: number): HeadingSyntax {
  const { page, lexicon } = context;
  const { lines, kinds } = page;
  const { heading, opening } = node;
  const last = lastOwnLine(context, heading.last, end);
  const { fields, loose: allLoose } = readBody(
    context,
    { start: lines.end(heading.last), end: lines.end(last) },
    'section',
  );
  // Whatever follows the list of targets is no longer the question's.
  const closing = fields.at(-1)?.name === 'targets' ? fields.at(-1) : undefined;
  const span = {
    start: lines.start(heading.first),
    end: lines.end(closing === undefined ? last : lines.lineAt(closing.end)),
  };
  const loose = allLoose.flatMap(({ start, end }) =>
    start < span.end ? [{ start, end: Math.min(end, span.end) }] : [],
  );

  const labelled = fields.map(fieldValue);
  const inBody = sortValues(labelled, lexicon);
  const named: Partial<Record<FieldName, Field>> = {};
  for (const name of FIELD_NAMES) if (inBody.values[name] !== undefined) named[name] = inBody.values[name].field;
  const shown = named.question === undefined ? loose.filter((part) => isShown(page, part)) : [];
  const facts = named.question === undefined ? factRows(context, heading.last + 1, last + 1) : [];
  const below = [
    ...labelled,
    ...facts.filter(({ name }) => !name || !named[name]),
    ...unlabelled(context, heading, shown, named.answer !== undefined),
  ];
  const elsewhere = below.length === labelled.length ? inBody : sortValues(below, lexicon);

  const lead = readLead(
    context,
    Excerpt.of(page.text.slice(heading.text.start, heading.text.end), heading.text.start),
    {
      layout: 'heading',
      textOf: ({ parts }) =>
        parts
          .map(({ start, end }) => page.source.slice(start, end))
          .join('')
          .replace(LINE_BREAK, ' '),
      elsewhere,
      keepsWords:
        named.status !== undefined && (hasCanonicalLabels(named) || strongName(named.question?.label) !== undefined),
    },
  );
  const unread = loose.filter((part) => !shown.includes(part));
  const notes = [...unread, ...commentsAmongTargets(context, named.targets?.value)].map((part) => sliceOf(page, part));
  let rule = last + 1;
  while (kinds[rule] === LineKind.blank || kinds[rule] === LineKind.comment) rule++;
  return {
    layout: 'heading',
    start: span.start,
    end: span.end,
    node,
    id: lead.id,
    title: withoutWrapping(lead.words, opening?.emphasis.replaceAll('~', '') ?? ''),
    values: elsewhere.values,
    extras: lead.values.length === 0 ? elsewhere.extras : [...elsewhere.extras, ...lead.values],
    targets: targetsOf(elsewhere.values.targets, lexicon),
    notes: notes.length === 0 ? [] : [{ label: NOTE_LABELS.text, value: notes.join('\n\n') }],
    claims: [
      ...lead.claims,
      ...elsewhere.claims,
      ...(shown[0] ? statusLine(context, shown[0]) : []),
      ...groupClaims(node.group),
    ],
    heading,
    opening,
    fields,
    named,
    unread,
    rule: kinds[rule] === LineKind.rule ? rule : undefined,
  };
}

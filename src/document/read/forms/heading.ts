import { LineKind } from '../../../markdown/block.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import type { Heading } from '../../../markdown/outline.js';
import { type Page, sliceOf } from '../../../markdown/page.js';
import { collect, mapped, once } from '../../../text/collections.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { type ExtraField, FIELD_NAMES, type FieldName, QUESTION_DEPTH } from '../../format/question.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import { type Field, type FieldBody, isShown, readBody } from '../fields/body.js';
import { type Lead, readLead } from '../fields/lead.js';
import { type Sorted, sortValues, withOpenLines } from '../fields/sort-values.js';
import { type Claim, fieldValue } from '../fields/value.js';
import { statusParagraph } from '../fields/verdicts.js';
import type { Context } from '../lines/context.js';
import { strongName } from '../lines/labels.js';
import { keepsPartOpen, statedOpen } from '../lines/open-lines.js';
import type { Node } from '../outline/node.js';
import { lastOwnLine } from './body-end.js';
import { factRows, statusLine, unlabelledValues } from './free-body.js';
import { groupClaims, type HeadingSyntax, linkOnId, targetsOf } from './syntax.js';

const LINE_BREAK = /[\r\n]+/g;

const CANONICAL_ID = /^[A-Z][A-Za-z-]*-\d{3,}:/;

/**
 * Whether a question is in the canonical format, or is plainly meant to be: it has the two labels that no other style
 * has, or the format's heading above a Question and no label but the format's.
 */
function isInCanonicalForm({ depth, raw }: Heading, named: HeadingSyntax['named']): boolean {
  const has = (name: FieldName): boolean => ['canonical', 'added'].includes(named[name]?.label.meaning?.kind ?? '');
  if (has('askedBy') && has('targets')) return true;
  const hasNoOthers = FIELD_NAMES.every((name) => named[name] === undefined || has(name));
  return depth === QUESTION_DEPTH && has('question') && hasNoOthers && CANONICAL_ID.test(raw);
}

/** The body of a question, and the offset at which it ends. Whatever follows its list of targets is no longer its own. */
function readOwnBody(context: Context, heading: Heading, last: number): FieldBody & { end: number } {
  const { lines } = context.page;
  const { fields, loose } = readBody(context, { start: lines.end(heading.last), end: lines.end(last) }, 'section');
  const closing = fields.at(-1);
  const end = lines.end(closing?.name === 'targets' ? lines.lineAt(closing.end) : last);
  const own = collect(loose, (part) =>
    part.start < end ? { start: part.start, end: Math.min(part.end, end) } : undefined,
  );
  return { fields, loose: own, end };
}

function namedFields({ values }: Sorted): HeadingSyntax['named'] {
  const named: Partial<Record<FieldName, Field>> = {};
  for (const name of FIELD_NAMES) if (values[name] !== undefined) named[name] = values[name].field;
  return named;
}

/** Reads the text of the heading. Above a Status and a Question it is all title, whatever marks and tags it has. */
function readTitle(context: Context, { text }: Heading, keepsWords: boolean, elsewhere: Sorted): Lead {
  const { page } = context;
  return readLead(context, Excerpt.of(page.text.slice(text.start, text.end), text.start), {
    layout: 'heading',
    textOf: ({ parts }) =>
      parts
        .map(({ start, end }) => page.source.slice(start, end))
        .join('')
        .replace(LINE_BREAK, ' '),
    elsewhere,
    keepsWords,
  });
}

/** The text that no value holds, with the comments among the targets. */
function notesOf(page: Page, unread: readonly Span[], targets: Field | undefined): ExtraField[] {
  const spans = targets === undefined ? unread : [...unread, ...spansWithin(page.comments, targets.value)];
  return spans.length === 0
    ? []
    : [{ label: NOTE_LABELS.text, value: spans.map((part) => sliceOf(page, part)).join('\n\n') }];
}

function ruleBelow({ kinds }: Page, last: number): number | undefined {
  let line = last + 1;
  while (kinds[line] === LineKind.blank || kinds[line] === LineKind.comment) line++;
  return kinds[line] === LineKind.rule ? line : undefined;
}

/** What the lines of a body say of the status. Only where no label marks the question may a paragraph state one. */
function bodyClaims(
  context: Context,
  { claims }: Sorted,
  first: Span | undefined,
  { start, end }: Span,
  isFree: boolean,
): Claim[] {
  const settles = once(() => !keepsPartOpen(context, { start, end }));
  const stated = first ? statusLine(context, first) : [];
  const open =
    isFree && stated.length === 0 && !claims.some(({ source }) => source === 'field')
      ? statedOpen(context, { start, end })
      : undefined;
  const isUnstated = isFree && stated.length + claims.length === 0;
  return [
    ...withOpenLines(context, claims, { start, end }),
    ...(open
      ? [
          {
            source: 'mark' as const,
            status: open.status,
            start: open.start,
            end: context.page.lines.end(context.page.lines.lineAt(open.end)),
            markup: [],
          },
        ]
      : []),
    ...stated,
    ...(isUnstated ? statusParagraph(context, { start, end }, false).filter(settles) : []),
  ];
}

/** Reads a question that has a heading of its own, from the lines up to `limit`. */
export function readHeading(context: Context, node: Node, limit: number): HeadingSyntax {
  const { page, lexicon } = context;
  const { heading, opening } = node;
  const last = lastOwnLine(context, heading.last, limit);
  const { fields, loose, end } = readOwnBody(context, heading, last);
  const labelled = mapped(fields, fieldValue);
  const inFields = sortValues(labelled, lexicon);
  const named = namedFields(inFields);

  // Without a Question label, the loose text is the question.
  const isFree = named.question === undefined;
  const shown = isFree ? loose.filter((part) => isShown(page, part)) : [];
  const unread = isFree ? loose.filter((part) => !isShown(page, part)) : loose;
  const facts = isFree ? factRows(context, heading.last + 1, last + 1).filter(({ name }) => !name || !named[name]) : [];
  const free = [...facts, ...unlabelledValues(context, heading, shown, named.answer !== undefined)];
  const body = free.length === 0 ? inFields : sortValues([...labelled, ...free], lexicon);

  const isCanonical = isInCanonicalForm(heading, named);
  const isOnlyTitle = named.status !== undefined && (isCanonical || strongName(named.question?.label) !== undefined);
  const lead = readTitle(context, heading, isOnlyTitle, body);
  return {
    layout: 'heading',
    foundBy: node.rule,
    start: page.lines.start(heading.first),
    end,
    node,
    id: lead.id,
    title: lead.words,
    values: body.values,
    extras: [...body.extras, ...lead.values],
    targets: targetsOf(body.values.targets, lexicon),
    notes: [...linkOnId(page, lead.id), ...notesOf(page, unread, named.targets)],
    claims: [
      ...lead.claims,
      ...bodyClaims(context, body, shown[0], { start: heading.last + 1, end: last + 1 }, isFree),
      ...groupClaims(node.group),
    ],
    heading,
    opening,
    fields,
    named,
    isCanonical,
    unread,
    rule: ruleBelow(page, last),
  };
}

import type { Cell } from '../../../markdown/cells.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import { sliceOf, trimSpan } from '../../../markdown/page.js';
import { joinLists, mapped } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { opensWithDate } from '../../language/dates.js';
import { ANSWER_LOGS } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { namesPremise } from '../../language/label-meanings.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder, saysNone } from '../../language/placeholders.js';
import { hasReservation, isLeaning } from '../../language/reservations.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import type { ReaderRule } from '../decisions/rule.js';
import { claimsAroundId, markClaim, readLead } from '../fields/lead.js';
import { isEmpty, sortValues } from '../fields/sort-values.js';
import { struckStart } from '../fields/struck-start.js';
import { bareValue, type Claim, type TextOf, type Value } from '../fields/value.js';
import { openingVerdict, verdictClaim } from '../fields/verdicts.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { findMarks } from '../lines/marks.js';
import type { Opening } from '../lines/opening-id.js';
import type { Group, Node } from '../outline/node.js';
import { align, cellText, excerptOfCell, idOfCell, isLink } from './cells.js';
import { groupClaims, type RowSyntax, targetsOf } from './syntax.js';

const ANSWER_LOG = new RegExp(`^(?:${ANSWER_LOGS})$`);
/** `{{TEXT}}` */
const TEMPLATE_SLOT = /^\{\{[^{}]{1,80}\}\}$/;
const DASHES = '-–—';
const MAX_PREFIX_LENGTH = 60;

/** Whether a row has only placeholders. */
export function isBlankRow(context: Context, cells: readonly string[]): boolean {
  const { lexicon } = context;
  return cells.every(
    (cell) =>
      saysNone(cell, lexicon) ||
      TEMPLATE_SLOT.test(cell) ||
      idOfCell(context, cell) !== undefined ||
      lexicon.statuses.has(termOf(cell)),
  );
}

function cellValue({ headers, meanings, index }: Columns, column: number, cell: Cell, text: string): Value {
  const { meaning, qualified } = meanings[column] as LabelMeaning;
  const name = meaning?.name !== undefined && index[meaning.name] === column ? meaning.name : undefined;
  const label = headers[column] || NOTE_LABELS.column(column);
  return {
    name,
    text: text.length === 1 && DASHES.includes(text) ? '' : text,
    start: cell.start,
    end: cell.end,
    place: 'cell',
    label,
    meaning,
    qualified,
    whole: cell,
    parts: [cell],
  };
}

/** A heading such as `Resolution log` settles the rows that have an answer with no reservation. */
function logOf(node: Node | undefined, answer: Value | undefined, lexicon: Lexicon): Group | undefined {
  if (node === undefined || answer === undefined || answer.meaning?.decides || !ANSWER_LOG.test(node.term))
    return undefined;
  return isEmpty(answer, lexicon) || hasReservation(answer.text, lexicon)
    ? undefined
    : { ...node.heading.text, status: 'Resolved' };
}

/** Without a Status column, another cell may open with one: `**Resolved 2 March 2026:** no fees`. */
function verdictInCells({ page, lexicon }: Context, cells: readonly Value[]): Claim[] {
  for (const { name, meaning, label, start: first, end } of cells) {
    if ((name ?? 'answer') !== 'answer' || meaning?.detail !== undefined) continue;
    const start = first + struckStart(page.text.slice(first, end));
    const mark = openingVerdict(page.text.slice(start, end), lexicon);
    if (mark === undefined || namesPremise(label)) continue;
    // A column of recommendations may recommend a status, but gives it no date.
    const isDated = mark.status === 'Resolved' && opensWithDate(page.text.slice(start + mark.end, end));
    const isSettled = isDated && !lexicon.postponements.isIn(termOf(page.text.slice(start, end)));
    if (isSettled || !isLeaning(label, lexicon)) return [verdictClaim(mark, start)];
  }
  return [];
}

/** Reads a row as a question. A placeholder row gives nothing. */
export function readRow(
  context: Context,
  columns: Columns,
  written: readonly Cell[],
  span: Span,
  node: Node | undefined,
  foundBy: ReaderRule,
): RowSyntax | undefined {
  const { page, lexicon } = context;
  const { index } = columns;
  const cells = align(context, written, columns);
  const row = page.source.slice(span.start, span.end);
  // Most rows have no escape, `<br>` or line end, so their cells say what is written.
  const isPlain = !row.includes('\\') && !row.includes('<') && !row.includes('\r');
  const textIn = (part: Span): string =>
    isPlain ? page.source.slice(part.start, part.end) : cellText(sliceOf(page, part));
  const all = mapped(cells, (cell, column) => cell && cellValue(columns, column, cell, textIn(cell)));
  const idCell = index.id === undefined ? undefined : all[index.id];
  const titleCell = index.title === undefined ? undefined : all[index.title];
  const questionCell = index.question === undefined ? undefined : all[index.question];
  const idText = idCell ? page.text.slice(idCell.start, idCell.end) : '';
  const opening = idOfCell(context, idText);
  const asked = questionCell?.text || !titleCell ? questionCell : titleCell;
  const others = all.filter(
    (value): value is Value =>
      value !== undefined && value !== questionCell && value !== titleCell && !(value === idCell && opening),
  );
  const elsewhere = sortValues(others, lexicon);

  const text = asked?.text ?? '';
  if (TEMPLATE_SLOT.test(text)) return undefined;
  if (saysNone(text, lexicon) && isPlaceholder(elsewhere.values.answer?.text ?? '', lexicon)) {
    // With its question left empty, a row may still say something in another column.
    if (text !== '' || elsewhere.extras.every((value) => saysNone(value.text, lexicon))) return undefined;
  }
  const textOf: TextOf = ({ parts }) =>
    parts.length === 1 ? textIn(parts[0] as Span) : cellText(parts.map((part) => sliceOf(page, part)).join(''));
  const isSettled = node?.group?.status === 'Resolved';
  const lead = readLead(context, excerptOfCell(page, asked ?? { start: span.end, end: span.end }), {
    layout: 'row',
    takesId: index.id === undefined,
    textOf,
    elsewhere,
    isSettled,
  });
  // Beside a Question label in the cell, the words before it are a title.
  const isTitled = lead.values.some(({ name }) => name === 'question');
  const { values, extras, claims } =
    lead.values.length === 0
      ? { values: { question: lead.words, ...elsewhere.values }, extras: elsewhere.extras, claims: elsewhere.claims }
      : sortValues([...(isTitled ? [] : [lead.words]), ...others, ...lead.values], lexicon);
  const aroundId =
    idCell && opening && idText !== opening.id
      ? claimsOfIdCell(context, Excerpt.of(idText, idCell.start), opening)
      : [];
  const inCells =
    index.status === undefined && claims.length + lead.claims.length === 0 ? verdictInCells(context, others) : claims;
  const ofGroup = groupClaims(node?.group ?? logOf(node, values.answer, lexicon));
  const lastCell = written[columns.headers.length - 1];
  return {
    layout: 'row',
    foundBy,
    start: span.start,
    end: span.end,
    node,
    id:
      idCell && opening
        ? bareValue(undefined, opening.id, { start: idCell.start + opening.start, end: idCell.start + opening.end })
        : lead.id,
    title: titleCell?.text && titleCell !== asked ? titleCell : isTitled ? lead.words : undefined,
    values,
    extras,
    targets: targetsOf(values.targets, lexicon),
    notes: opening && idCell && isLink(idText) ? [{ label: NOTE_LABELS.link, value: idCell.text }] : [],
    claims: joinLists(joinLists(lead.claims, aroundId), joinLists(inCells, ofGroup)),
    columns,
    cells,
    surplus:
      lastCell && written.length > cells.length
        ? trimSpan(page, lastCell.room.end + 1, (written.at(-1) as Cell).end)
        : undefined,
  };
}

/** `~~Q-001~~` or `Q-001 ✅`. */
function claimsOfIdCell(context: Context, cell: Excerpt, opening: Opening): Claim[] {
  const marks = findMarks(cell.text.slice(0, MAX_PREFIX_LENGTH), context.lexicon).filter(
    ({ start }) => start >= opening.end,
  );
  return [...claimsAroundId(context, cell, opening), ...marks.map((mark) => markClaim(cell, mark))];
}

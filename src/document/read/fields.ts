import { LineKind } from '../../markdown/block.js';
import { type Page, trimComments, trimSpan } from '../../markdown/page.js';
import { toLf } from '../../text/lines.js';
import type { Span } from '../../text/position.js';
import { type FieldName, isHeadField, isProseField } from '../question.js';
import type { Context } from './context.js';
import { inlineLabels, type Label, strongName } from './label.js';
import { readTargets, type Target } from './targets.js';
import { afterLabel, dedented, firstParagraph, headValue, proseValue, trimBreak, withoutCloser } from './value.js';

/** A label with its value. It spans from the label's bullet to the end of the value. */
export interface Field extends Span {
  /** `undefined` for an extra field. */
  readonly name: FieldName | undefined;
  readonly label: Label;
  /** An empty value stands where one could start. */
  readonly value: Span;
  readonly text: string;
  readonly targets: readonly Target[];
}

export interface Body {
  readonly fields: Field[];
  /** Text and comments that belong to no field. */
  readonly loose: Span[];
}

/** In a list item, everything up to the first field is the question, and labels may stand a level deeper. */
export type Setting = 'section' | 'item';

interface Choice {
  readonly label: Label;
  readonly name: FieldName | undefined;
}

const MAX_BULLET_INDENT = { section: 1, item: 7 };
const NO_TARGETS: readonly Target[] = [];
const LOWEST_RANK = 3;

/** Of the labels for one field, only those of the best rank count: a synonym yields to the canonical label. */
function rankOf(label: Label): number {
  const canonical = label.meaning?.kind === 'canonical';
  if (strongName(label) !== undefined) return canonical ? 0 : 1;
  return canonical ? 2 : LOWEST_RANK;
}

function findLabels(context: Context, span: Span, setting: Setting): Label[] {
  const { page, lexicon } = context;
  const labels: Label[] = [];
  let asked = setting === 'item';
  for (let line = page.lines.lineAt(span.start); line < page.lines.count && page.lines.start(line) < span.end; line++) {
    const label = context.labelAt(line);
    if (label === undefined || label.lead < span.start) continue;
    if (label.place === 'bullet' && label.lead - page.lines.start(line) > MAX_BULLET_INDENT[setting]) continue;
    // `A:` answers a `Q:`. Otherwise, and beside a `B:`, it is the first of several options.
    asked ||= label.text === 'Q';
    if (
      label.text === 'A' &&
      (!asked || /^\W*B\W*:/m.test(page.text.slice(label.end, Math.min(span.end, label.end + 1000))))
    )
      continue;
    labels.push(label, ...inlineLabels(page, label, page.lines.end(line), lexicon));
  }
  return labels;
}

/** Whether a label that names none of the six fields starts an extra one, or is part of the text that it stands in. */
function startsExtra(page: Page, label: Label, open: Choice | undefined, setting: Setting, bodyStart: number): boolean {
  const isNote = label.meaning?.kind === 'note';
  const follows = (offset: number): boolean => page.text.slice(offset, label.lead).trim() === '';
  if (open === undefined)
    return setting === 'section' && label.place !== 'inline' && (label.place === 'line' || follows(bodyStart));
  if (label.place === 'inline')
    return isHeadField(open.name) && page.lines.lineAt(open.label.end) === page.lines.lineAt(label.lead);
  if (label.place === 'bullet' && open.label.place !== 'bullet') return false;
  if (!isProseField(open.name)) return true;
  return strongName(open.label) === undefined && (isNote || (label.style === 'bold' && !follows(open.label.end)));
}

function chooseLabels(context: Context, span: Span, setting: Setting): Choice[] {
  const labels = findLabels(context, span, setting);
  const best: Partial<Record<FieldName, number>> = {};
  for (const label of labels) {
    const name = label.meaning?.name;
    if (name !== undefined) best[name] = Math.min(best[name] ?? LOWEST_RANK, rankOf(label));
  }
  const chosen: Choice[] = [];
  for (const label of labels) {
    const open = chosen.at(-1);
    const meant = label.meaning?.name;
    const name = meant !== undefined && rankOf(label) === best[meant] ? meant : undefined;
    if (
      open !== undefined &&
      strongName(open.label) !== undefined &&
      (name === undefined || strongName(label) === undefined)
    ) {
      if (open.name === 'answer' && name !== 'targets') continue;
      if (open.name === 'targets' && label.place !== 'line') continue;
    }
    if (name === undefined && !startsExtra(context.page, label, open, setting, span.start)) continue;
    // A canonical label that comes again is a duplicate. Any other is taken once.
    if (name !== undefined && strongName(label) === undefined) best[name] = -1;
    chosen.push({ label, name });
  }
  return chosen;
}

function valueSpan(
  page: Page,
  { label, name }: Choice,
  rest: Span,
  next: Label | undefined,
  hasQuestion: boolean,
): Span {
  if (rest.start === rest.end) return rest;
  if (isHeadField(name)) return headValue(page, rest, next?.place === 'inline');
  const prose = proseValue(page, rest, next?.lead ?? -1);
  const value = name === undefined && page.text[prose.end - 1] === '\\' ? trimBreak(page, prose) : prose;
  const line = page.lines.lineAt(label.end);
  if (label.place === 'bullet' && name !== 'question' && page.text[label.lead] !== '>') {
    const indent = label.lead - page.lines.start(line);
    let end = line + 1;
    const leaves = (at: number): boolean =>
      page.kinds[at - 1] === LineKind.blank &&
      page.lines.text(at).search(/\S/) >= 0 &&
      page.lines.text(at).search(/\S/) <= indent;
    while (page.lines.start(end) < value.end && !leaves(end)) end++;
    if (page.lines.start(end) > value.start)
      return trimSpan(page, value.start, Math.min(value.end, page.lines.start(end)));
  }
  // Where no label marks the question, the prose after `**Impact:** High` is the question.
  const isAside = name === undefined && !hasQuestion && value.start < page.lines.end(line);
  return isAside ? firstParagraph(page, value) : value;
}

function textOf(page: Page, label: Label, value: Span): string {
  if (label.style === 'enclosing') return toLf(withoutCloser(page.source, label, value.end));
  const indent = label.place === 'inline' ? 0 : label.lead - page.lines.start(page.lines.lineAt(label.lead));
  return dedented(page, value, label.place === 'bullet' ? indent + 2 : indent);
}

/** Divides the body of a question into its fields. Every character ends up in a label, a value or `loose`. */
export function readBody(context: Context, span: Span, setting: Setting): Body {
  const { page } = context;
  const chosen = chooseLabels(context, span, setting);
  const hasQuestion = setting === 'item' || chosen.some(({ name }) => name === 'question');
  const loose: Span[] = [];
  const keep = (start: number, end: number): void => {
    const left = proseValue(page, trimSpan(page, start, end), -1);
    if (left.start < left.end && /[^\s\\|·•,;—–]/.test(page.text.slice(left.start, left.end).replace(/^<br ?\/?>/, '')))
      loose.push(left);
  };
  keep(span.start, chosen[0]?.label.lead ?? span.end);
  const fields = chosen.map((choice, index): Field => {
    const { label, name } = choice;
    const next = chosen[index + 1]?.label;
    const [from, to] = [afterLabel(page, label), next?.lead ?? span.end];
    const rest = trimSpan(page, from, Math.max(from, to));
    const targets = name === 'targets' ? readTargets(page, rest) : NO_TARGETS;
    const value =
      name === 'targets'
        ? { start: rest.start, end: targets.at(-1)?.end ?? rest.start }
        : valueSpan(page, choice, rest, next, hasQuestion);
    const end = value.start === value.end ? from : value.end;
    if (value.start > rest.start) keep(rest.start, value.start);
    if (end < rest.end) keep(end, rest.end);
    return { name, label, start: label.lead, end, value, text: textOf(page, label, value), targets };
  });
  return { fields, loose };
}

/** Whether a span holds more than comments. */
export function isShown(page: Page, { start, end }: Span): boolean {
  const shown = trimComments(page, start, end);
  return shown.start < shown.end;
}

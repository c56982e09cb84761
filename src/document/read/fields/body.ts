import { LineKind } from '../../../markdown/block.js';
import { contentStart, type Page, trimComments, trimSpan } from '../../../markdown/page.js';
import { mapped } from '../../../text/collections.js';
import { toLf } from '../../../text/lines.js';
import type { Span } from '../../../text/position.js';
import { type FieldName, isHeadField } from '../../format/question.js';
import type { Context } from '../lines/context.js';
import type { Label } from '../lines/labels.js';
import { type ChosenLabel, chooseLabels, type LabelSetting } from './choose-labels.js';
import { readTargets, type WrittenTarget } from './target-list.js';
import {
  afterLabel,
  dedented,
  firstParagraph,
  headValue,
  proseValue,
  trimBreak,
  withinElement,
  withoutCloser,
} from './value-spans.js';

/** A label with its value. It spans from the label's bullet to the end of the value. */
export interface Field extends Span {
  /** `undefined` for an extra field. */
  readonly name: FieldName | undefined;
  readonly label: Label;
  /** An empty value stands where one could start. */
  readonly value: Span;
  readonly text: string;
  readonly targets: readonly WrittenTarget[];
}

export interface FieldBody {
  readonly fields: Field[];
  /** Text and comments that belong to no field. */
  readonly loose: Span[];
}

const NO_TARGETS: readonly WrittenTarget[] = [];
/** Nothing but hard breaks and the marks that separate fields on one line. */
const ONLY_SEPARATORS = /^(?:<br ?\/?>)?[\s\\|·•,;—–]*$/;

/** How far a label's field is indented: to the text of its bullet, if it has one. */
export function indentOf({ lines }: Page, { place, lead }: Label): number {
  return place === 'inline' ? 0 : lead - lines.start(lines.lineAt(lead)) + (place === 'bullet' ? 2 : 0);
}

/** Where the list item of a bulleted label ends: at text that follows a blank line and is not indented under it. */
function itemEnd(page: Page, label: Label, limit: number): number {
  const { lines, kinds } = page;
  let line = lines.lineAt(label.end) + 1;
  for (; lines.start(line) < limit; line++) {
    const startsBlock = kinds[line - 1] === LineKind.blank && kinds[line] !== LineKind.blank;
    if (startsBlock && contentStart(page, line) - lines.start(line) < indentOf(page, label) - 1) break;
  }
  return Math.min(limit, lines.start(line));
}

function valueSpan(
  page: Page,
  { label, name }: ChosenLabel,
  rest: Span,
  next: Label | undefined,
  hasQuestion: boolean,
): Span {
  if (rest.start === rest.end) return rest;
  if (isHeadField(name)) return headValue(page, rest, next?.place === 'inline');
  const prose = proseValue(page, withinElement(page, rest), next?.lead ?? -1);
  const value = name === undefined && page.text[prose.end - 1] === '\\' ? trimBreak(page, prose) : prose;
  const isItem = label.place === 'bullet' && name !== 'question' && page.text[label.lead] !== '>';
  const end = isItem ? itemEnd(page, label, value.end) : value.start;
  if (end > value.start) return trimSpan(page, value.start, end);
  // Where no label marks the question, the prose after `**Impact:** High` is the question.
  const isAside = name === undefined && !hasQuestion && value.start < page.lines.end(page.lines.lineAt(label.end));
  return isAside ? firstParagraph(page, value) : value;
}

function textOf(page: Page, label: Label, value: Span): string {
  if (label.style === 'enclosing') return toLf(withoutCloser(page.source, label, value.end));
  return dedented(page, value, indentOf(page, label));
}

/** Divides the body of a question into its fields. Every character ends up in a label, a value or `loose`. */
export function readBody(context: Context, span: Span, setting: LabelSetting): FieldBody {
  const { page } = context;
  const chosen = chooseLabels(context, span, setting);
  const hasQuestion = setting === 'item' || chosen.some(({ name }) => name === 'question');
  const loose: Span[] = [];
  const keep = (start: number, end: number): void => {
    const left = proseValue(page, trimSpan(page, start, end), -1);
    if (left.start < left.end && !ONLY_SEPARATORS.test(page.text.slice(left.start, left.end))) loose.push(left);
  };
  keep(span.start, chosen[0]?.label.lead ?? span.end);
  const fields = mapped(chosen, (choice, index): Field => {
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

import { LineKind } from '../../../markdown/block.js';
import type { Page } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { type FieldName, isHeadField, isProseField } from '../../format/question.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { inlineLabels, type Label, strongName } from '../lines/labels.js';

/** In a list item, everything up to the first field is the question, and labels may stand a level deeper. */
export type LabelSetting = 'section' | 'item';

/** A label that starts a field. An extra field has no name. */
export interface ChosenLabel {
  readonly label: Label;
  readonly name: FieldName | undefined;
}

const MAX_BULLET_INDENT = { section: 1, item: 7 };
const LOWEST_RANK = 3;
const OPTION_B = new RegExp(String.raw`^\W{0,20}${LETTERS.secondOption}\W{0,4}:`, 'm');
const OPTION_LENGTH = 1000;

/** Of the labels for one field, only those of the best rank count: the canonical label outranks a synonym. */
function rankOf(label: Label): number {
  const canonical = label.meaning?.kind === 'canonical';
  if (strongName(label) !== undefined) return canonical ? 0 : 1;
  return canonical ? 2 : LOWEST_RANK;
}

function hasOptionB({ text }: Page, { end }: Label, body: Span): boolean {
  return OPTION_B.test(text.slice(end, Math.min(body.end, end + OPTION_LENGTH)));
}

/** The end of a label's line or, where a formatter joined the head fields and wrapped them, of the last such line. */
function endOfRun(context: Context, label: Label, line: number, span: Span): number {
  const { lines, kinds } = context.page;
  let last = line;
  const goesOn = (): boolean =>
    lines.start(last + 1) < span.end && kinds[last + 1] === LineKind.text && context.labelAt(last + 1) === undefined;
  while (isHeadField(strongName(label)) && goesOn()) last++;
  return lines.end(last);
}

function findLabels(context: Context, span: Span, setting: LabelSetting): Label[] {
  const { page } = context;
  const labels: Label[] = [];
  let asked = setting === 'item';
  for (let line = page.lines.lineAt(span.start); line < page.lines.count && page.lines.start(line) < span.end; line++) {
    // The bullets below a canonical label for targets are targets, whatever colons they have.
    if (setting === 'section' && strongName(labels.at(-1)) === 'targets' && page.text[page.lines.start(line)] === '-')
      continue;
    const label = context.labelAt(line);
    if (label === undefined || label.lead < span.start) continue;
    if (label.place === 'bullet' && label.lead - page.lines.start(line) > MAX_BULLET_INDENT[setting]) continue;
    // `A:` answers a `Q:`. Otherwise, and beside a `B:`, it is the first of several options.
    asked ||= label.text === LETTERS.question;
    if (label.text === LETTERS.answer && (!asked || hasOptionB(page, label, span))) continue;
    labels.push(label, ...inlineLabels(page, label, endOfRun(context, label, line, span), context.meaningOf));
  }
  return labels;
}

/** Whether a label is for an owner, a deadline or a priority, which is never part of the question's own words. */
export function isDetail({ meaning }: LabelMeaning): boolean {
  return meaning?.detail !== undefined && meaning.detail !== 'options';
}

/** Whether a label that names none of the six fields starts an extra one, or is part of the text that it stands in. */
function startsExtra(
  page: Page,
  label: Label,
  open: ChosenLabel | undefined,
  setting: LabelSetting,
  bodyStart: number,
): boolean {
  const isNote = label.meaning?.kind === 'note';
  const follows = (offset: number): boolean => page.text.slice(offset, label.lead).trim() === '';
  if (open === undefined) {
    if (label.place === 'inline') return false;
    return isDetail(label) || (setting === 'section' && (label.place === 'line' || follows(bodyStart)));
  }
  if (label.place === 'inline') {
    const isNear = page.lines.lineAt(label.lead) - page.lines.lineAt(open.label.end) <= Number(isDetail(label));
    return (isHeadField(open.name) || (isDetail(open.label) && isDetail(label))) && isNear;
  }
  if (label.place === 'bullet' && open.label.place !== 'bullet') return isDetail(label) && !strongName(open.label);
  if (!isProseField(open.name) || (setting === 'item' && isDetail(label))) return true;
  return strongName(open.label) === undefined && (isNote || (label.style === 'bold' && !follows(open.label.end)));
}

/** A canonical Answer, or list of targets, ends at a canonical label. Whatever only resembles one is its text. */
function isInsideCanonicalValue(
  open: ChosenLabel | undefined,
  { label, name }: ChosenLabel,
  setting: LabelSetting,
): boolean {
  const field = strongName(open?.label) && open?.name;
  if (name !== undefined && strongName(label) !== undefined) return false;
  if (setting === 'item' && (isDetail(label) || isHeadField(name))) return false;
  return (field === 'answer' && name !== 'targets') || (field === 'targets' && label.place !== 'line');
}

/** Decides which of the labels in a question's body start its fields. */
export function chooseLabels(context: Context, span: Span, setting: LabelSetting): ChosenLabel[] {
  const labels = findLabels(context, span, setting);
  const best: Partial<Record<FieldName, number>> = {};
  for (const label of labels) {
    const name = label.meaning?.name;
    if (name !== undefined) best[name] = Math.min(best[name] ?? LOWEST_RANK, rankOf(label));
  }
  const chosen: ChosenLabel[] = [];
  for (const label of labels) {
    const open = chosen.at(-1);
    const meant = label.meaning?.name;
    const name = meant !== undefined && rankOf(label) === best[meant] ? meant : undefined;
    if (isInsideCanonicalValue(open, { label, name }, setting)) continue;
    if (name === undefined && !startsExtra(context.page, label, open, setting, span.start)) continue;
    // A canonical label that comes again is a duplicate. Any other is taken once.
    if (name !== undefined && strongName(label) === undefined) best[name] = -1;
    chosen.push({ label, name });
  }
  return chosen;
}

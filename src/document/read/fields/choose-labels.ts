import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import type { Page } from '../../../markdown/page.js';
import { indentAt, linesOf } from '../../../markdown/page.js';
import { mapped, once } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { type FieldName, isHeadField, isProseField } from '../../format/question.js';
import { isDateAlone } from '../../language/dates.js';
import { OPTION_WORDS } from '../../language/english-grammar.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { inlineLabels, type Label, strongName } from '../lines/labels.js';
import { statedOpen } from '../lines/open-lines.js';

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
const OPTION_TITLE = new RegExp(String.raw`^\W{0,8}(?:${OPTION_WORDS}) [A-Z\d]\b`, 'i');
const MAX_OPTION_LINES = 12;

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

/** `- **Response:** A friendly note`, below `**Option A: Be gentle**`, describes that option. */
function isOptionsBullet(page: Page, { place, meaning }: Label, line: number): boolean {
  if (place !== 'bullet' || meaning?.name !== 'answer' || meaning.decides || meaning.kind !== 'synonym') return false;
  let above = line - 1;
  while (above > 0 && line - above < MAX_OPTION_LINES && itemStart(page, above) !== undefined) above--;
  return OPTION_TITLE.test(page.lines.text(above));
}

/** Whether a label such as Resolved or Conclusion brings no answer: it has a date, or stands below `Still open`. */
function isNoAnswer(context: Context, label: Label, openAt: () => number): boolean {
  if (!label.meaning?.decides) return false;
  const { text, lines } = context.page;
  return isDateAlone(text.slice(label.end, lines.end(lines.lineAt(label.end))).trim()) || openAt() < label.start;
}

/** Whether a label is the next field below one that is left empty, and not the start of its value. */
function isNextField(page: Page, above: Label, label: Label): boolean {
  if (
    label.place !== above.place ||
    label.style !== above.style ||
    page.text.slice(above.end, label.lead).trim() !== ''
  )
    return false;
  const [line, next] = [page.lines.lineAt(above.lead), page.lines.lineAt(label.lead)];
  return label.place === 'bullet'
    ? indentAt(page, line) === indentAt(page, next)
    : next === line + 1 && label.meaning?.kind === 'note';
}

function findLabels(context: Context, span: Span, setting: LabelSetting): Label[] {
  const { page } = context;
  const labels: Label[] = [];
  let asked = setting === 'item';
  const maxIndent =
    setting === 'item'
      ? Math.max(MAX_BULLET_INDENT.item, indentAt(page, page.lines.lineAt(span.start) + 1))
      : MAX_BULLET_INDENT.section;
  for (let line = page.lines.lineAt(span.start); line < page.lines.count && page.lines.start(line) < span.end; line++) {
    // The bullets below a canonical label for targets are targets, whatever colons they have.
    if (setting === 'section' && strongName(labels.at(-1)) === 'targets' && page.text[page.lines.start(line)] === '-')
      continue;
    const label = context.labelAt(line);
    if (label === undefined || label.lead < span.start) continue;
    if (label.place === 'bullet' && label.lead - page.lines.start(line) > maxIndent) continue;
    if (isOptionsBullet(page, label, line)) continue;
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
  const { page } = context;
  const openAt = once(() => statedOpen(context, linesOf(page, span))?.start ?? Infinity);
  const names = mapped(labels, (label) => (isNoAnswer(context, label, openAt) ? undefined : label.meaning?.name));
  for (const [index, label] of labels.entries()) {
    const name = names[index];
    if (name !== undefined) best[name] = Math.min(best[name] ?? LOWEST_RANK, rankOf(label));
  }
  const chosen: ChosenLabel[] = [];
  for (const [index, label] of labels.entries()) {
    const open = chosen.at(-1);
    const meant = names[index];
    const name = meant !== undefined && rankOf(label) === best[meant] ? meant : undefined;
    const isNext = open?.name === 'answer' && best.targets !== 0 && isNextField(page, open.label, label);
    if (!isNext && isInsideCanonicalValue(open, { label, name }, setting)) continue;
    const isOwnField = isNext || (meant !== label.meaning?.name && label.place !== 'inline');
    if (name === undefined && !isOwnField && !startsExtra(page, label, open, setting, span.start)) continue;
    // A canonical label that comes again is a duplicate. Any other is taken once.
    if (name !== undefined && strongName(label) === undefined) best[name] = -1;
    chosen.push({ label, name });
  }
  return chosen;
}

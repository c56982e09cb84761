import type { Page } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { type FieldName, isHeadField, isProseField } from '../../format/question.js';
import type { Context } from '../lines/context.js';
import { inlineLabels, type Label, strongName } from '../lines/labels.js';

/** In a list item, everything up to the first field is the question, and labels may stand a level deeper. */
export type Setting = 'section' | 'item';

/** A label that starts a field. An extra field has no name. */
export interface Choice {
  readonly label: Label;
  readonly name: FieldName | undefined;
}

const MAX_BULLET_INDENT = { section: 1, item: 7 };
const LOWEST_RANK = 3;
const OPTION_B = /^\W{0,20}B\W{0,4}:/m;
const OPTION_LENGTH = 1000;

/** Of the labels for one field, only those of the best rank count: a synonym yields to the canonical label. */
function rankOf(label: Label): number {
  const canonical = label.meaning?.kind === 'canonical';
  if (strongName(label) !== undefined) return canonical ? 0 : 1;
  return canonical ? 2 : LOWEST_RANK;
}

function hasOptionB({ text }: Page, { end }: Label, body: Span): boolean {
  return OPTION_B.test(text.slice(end, Math.min(body.end, end + OPTION_LENGTH)));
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
    if (label.text === 'A' && (!asked || hasOptionB(page, label, span))) continue;
    labels.push(label, ...inlineLabels(page, label, page.lines.end(line), lexicon));
  }
  return labels;
}

/** Whether a label that names none of the six fields starts an extra one, or is part of the text that it stands in. */
function startsExtra(page: Page, label: Label, open: Choice | undefined, setting: Setting, bodyStart: number): boolean {
  const isNote = label.meaning?.kind === 'note';
  const follows = (offset: number): boolean => page.text.slice(offset, label.lead).trim() === '';
  if (open === undefined) {
    return setting === 'section' && label.place !== 'inline' && (label.place === 'line' || follows(bodyStart));
  }
  if (label.place === 'inline') {
    return isHeadField(open.name) && page.lines.lineAt(open.label.end) === page.lines.lineAt(label.lead);
  }
  if (label.place === 'bullet' && open.label.place !== 'bullet') return false;
  if (!isProseField(open.name)) return true;
  return strongName(open.label) === undefined && (isNote || (label.style === 'bold' && !follows(open.label.end)));
}

/** A canonical Answer, or list of targets, ends at a canonical label. Whatever only resembles one is its text. */
function isShielded(open: Choice | undefined, { label, name }: Choice): boolean {
  const field = strongName(open?.label) && open?.name;
  if (name !== undefined && strongName(label) !== undefined) return false;
  return (field === 'answer' && name !== 'targets') || (field === 'targets' && label.place !== 'line');
}

/** Decides which of the labels in a question's body start its fields. */
export function chooseLabels(context: Context, span: Span, setting: Setting): Choice[] {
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
    if (isShielded(open, { label, name })) continue;
    if (name === undefined && !startsExtra(context.page, label, open, setting, span.start)) continue;
    // A canonical label that comes again is a duplicate. Any other is taken once.
    if (name !== undefined && strongName(label) === undefined) best[name] = -1;
    chosen.push({ label, name });
  }
  return chosen;
}

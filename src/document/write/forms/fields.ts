import { LineKind } from '../../../markdown/block.js';
import { escapeHtml } from '../../../markdown/html.js';
import { type Page, sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { fromLf } from '../../../text/lines.js';
import { DETAIL_NAMES, type FieldName, isProseField } from '../../format/question.js';
import { type Field, indentOf } from '../../read/fields/body.js';
import type { Value } from '../../read/fields/value.js';
import { isCanonical } from '../../read/interpret/entry.js';
import type { Label } from '../../read/lines/labels.js';
import { strongName } from '../../read/lines/labels.js';
import { fitsInline, needsBlankLine, renderField, renderProse, renderTargets } from '../canonical.js';
import type { Style } from '../canonical-style.js';
import { styleOf } from '../canonical-style.js';
import type { Surroundings } from '../escape-block.js';
import { escapeBlock } from '../escape-block.js';
import { escapeBreak, escapeHeadValue, escapeTarget } from '../escape-line.js';
import { escapeMarkers } from '../escape-markers.js';
import type { ValueName } from '../habits.js';
import { indented, isCrowded, lineEndAt, marginTo, replaceWith } from '../placement.js';
import { patchTargets } from './field-lists.js';
import type { Job, NewValue, WrittenValue } from './writer.js';

// The labelled fields that headings, items and paragraphs have in common.

const EACH_LINE = /^/gm;
const EMPTY_QUOTE = /^> $/gm;
const BULLET = /^[-*+•>] +/;
const OPENS_BLOCK = /^(?:[-*+>|#]\s|\d{1,9}[.)]\s|```|~~~|<| {4})/;
const OPENS_LIST_OR_FENCE = /^(?:[-*+]\s|\d{1,9}[.)]\s|```|~~~)/;
const SIGN = /(?:→|->|\p{So}\uFE0F?) ?$/u;
const MARKUP = /[*\n]|^$/;
const BOLD_WORDS = /^(\*\*|__)(.*?)( ?[:：]\1|\1 ?[:：])$/s;

/** Which labels in a value would start a field. Among the canonical labels, only that of a field which is missing would. */
function fieldStarter({ syntax, entry, strategy }: Job, name: ValueName | undefined): (label: Label) => boolean {
  if (!isCanonical(entry) || syntax !== entry.syntax)
    return (label) =>
      label.meaning !== undefined || !strategy.copiesStyle || name === undefined || entry.layout !== 'item';
  const { fields, named } = entry.syntax;
  const isAllStrong = fields.every((field) => field.name === undefined || strongName(field.label) !== undefined);
  return ({ meaning }) => !isAllStrong || (meaning?.name !== undefined && named[meaning.name] === undefined);
}

/** Where a value of a question will stand. The lines that it has now are someone's Markdown, and read well enough. */
export function surroundingsOf(job: Job, name: ValueName | undefined): Partial<Surroundings> & { marked: string } {
  const { habits, entry, strategy } = job;
  return {
    isField: fieldStarter(job, name),
    old: new Set(strategy.copiesStyle ? `${entry.question}\n${entry.answer}`.split('\n') : []),
    marked: sliceOf(habits.doc.page, entry),
    keepsDefinitions: isCanonical(entry),
  };
}

/** Escapes a value that will stand after a label. */
export function escapeField(job: Job, name: ValueName | undefined, text: string): string {
  const { context } = job.habits.doc;
  const where = surroundingsOf(job, name);
  if (name === 'targets')
    return text
      .split('\n')
      .map((target) => escapeTarget(escapeMarkers(context, target, where.marked)))
      .join('\n');
  if (name !== undefined && !isProseField(name as FieldName))
    return escapeHeadValue(escapeMarkers(context, text, where.marked));
  const escaped = escapeBlock(context, text, { belowLabel: !needsBlankLine(text), ...where });
  // In the canonical format, a blank line follows the value, so its last backslash is no hard break.
  return isCanonical(job.entry)
    ? escaped
    : escapeBreak(escapeHtml(job.strategy.escape(escaped), context.isMdx, escaped));
}

/** What follows a label in a team's style. `margin` stands before each line of its own. */
function afterLabelText(name: ValueName | undefined, text: string, margin: string, isBelow: boolean): string {
  const isList = name === 'targets' && (text.includes('\n') || text.includes(';') || text.includes(',') || isBelow);
  const value = isList ? text.replace(EACH_LINE, '- ') : text;
  if (value === '') return '';
  const isProse = name === undefined || name === 'question' || name === 'answer';
  const needsOwnLine = isBelow || isList || (isProse && OPENS_BLOCK.test(value));
  // markdownlint wants a blank line above a list or a fence, unless it is nested in an item.
  const standsApart = needsBlankLine(value) || (margin === '' && OPENS_LIST_OR_FENCE.test(value));
  return indented((needsOwnLine ? (standsApart ? '\n\n' : '\n') : ' ') + value, margin);
}

/** The edit for a Question or an Answer in the canonical format, whose spacing has a style. */
function respace(page: Page, field: Field, text: string, style: Style): TextEdit {
  const { lines } = page;
  const { label } = field;
  const labelEnd = lines.end(lines.lineAt(label.end));
  const ending = page.source.slice(label.end, labelEnd);
  const span = { start: label.end, end: field.text === '' ? labelEnd : lines.end(lines.lineAt(field.end)) };
  if (text === '') return replaceWith(page, span, field.value.start > labelEnd ? ending.replace('\\', '') : '');
  const keepsBreak = field.text === '' && ending === '  ' && !needsBlankLine(text);
  const rest = keepsBreak ? `  \n${text}` : renderProse(text, style, style.inline && label.style !== 'heading');
  return replaceWith(page, span, indented(rest, marginOf(page, label)));
}

function marginOf(page: Page, label: Label): string {
  return marginTo(page, page.lines.start(page.lines.lineAt(label.lead)) + indentOf(page, label));
}

/** The edits that give a field an escaped text. With a `style`, its spacing is that of the canonical format. */
function rewriteField(page: Page, field: Field, name: ValueName | undefined, text: string, style?: Style): TextEdit[] {
  const { lines } = page;
  const { label, value, targets } = field;
  const margin = marginOf(page, label);
  const isBelow = field.text !== '' && lines.lineAt(value.start) > lines.lineAt(label.end);
  const isList = targets.length > 0 && targets.every(({ bullet }) => bullet !== '');
  if (isList && text !== '' && label.style !== 'enclosing') return patchTargets(page, field, text.split('\n'));
  const isProse = name === undefined || isProseField(name as FieldName);
  const keepsPlace = isBelow ? !needsBlankLine(text) : !isProse || (style ? fitsInline(text) : !OPENS_BLOCK.test(text));
  const isInPlace = keepsPlace && text !== '' && field.text !== '' && name !== 'targets' && label.style !== 'enclosing';
  // A block that the next line touches could take that line in.
  const line = lines.lineAt(field.end);
  const isBlock = isProse && text !== '' && (!fitsInline(text) || text.endsWith('\\'));
  const gap = style && isBlock && isCrowded(page, line) && field.end >= lines.end(line) - 2 ? '\n' : '';
  if (isInPlace) return [replaceWith(page, value, indented(text, margin) + gap)];
  if (style && label.style === 'enclosing')
    return [
      replaceWith(
        page,
        { start: label.start, end: field.end },
        renderField(name as FieldName, name === 'targets' ? text.split('\n') : text, style),
      ),
    ];
  if (style && isProse) {
    const edit = respace(page, field, text, style);
    return [{ ...edit, text: edit.text + fromLf(gap, lineEndAt(page, edit.start)) }];
  }
  if (style && name === 'targets') {
    const end =
      targets.length === 0 && page.text.slice(field.end, lines.end(line)) === '  ' ? lines.end(line) : field.end;
    return [replaceWith(page, { start: label.end, end }, renderTargets(text.split('\n'), style))];
  }
  const isHeading = label.style === 'heading';
  const [start, lead] = label.style === 'enclosing' ? [label.start, `**${label.text}:**`] : [label.end, ''];
  const rest = afterLabelText(name, text, margin, isBelow || isHeading);
  const isSpaced = !isHeading || style !== undefined || rest.startsWith('\n\n');
  return [replaceWith(page, { start, end: Math.max(label.end, field.end) }, lead + (isSpaced ? '' : '\n') + rest)];
}

export function replaceField(job: Job, field: Field, name: ValueName | undefined, given: string): WrittenValue {
  const { habits, entry, syntax } = job;
  const text = escapeField(job, name, given);
  const style = isCanonical(entry) && syntax === entry.syntax ? styleOf(habits.doc, entry) : undefined;
  return { text, edits: rewriteField(habits.doc.page, field, name, text, style) };
}

/** The source of a label from its bullet on, with other words if they are given, and perhaps its `✅` or arrow. */
export function labelLike(page: Page, label: Label, words?: string, keepsSign = false): string {
  const before = page.source.slice(label.lead, label.start);
  const sign = keepsSign ? (SIGN.exec(before)?.[0] ?? '') : '';
  const bullet = (label.place === 'bullet' ? (BULLET.exec(before)?.[0] ?? '') : '') + sign;
  const source = page.source.slice(label.start, label.end);
  // Its bold may close after the value.
  const written = label.style === 'enclosing' || source.split('**').length === 2 ? `**${label.text}:**` : source;
  if (words === undefined) return bullet + written;
  const isPlain = label.style === 'plain' && !'*_'.includes(written.charAt(0));
  return (
    bullet +
    (isPlain
      ? words + written.slice(-1)
      : BOLD_WORDS.test(written)
        ? written.replace(BOLD_WORDS, (_, open, __, close) => open + words + close)
        : `**${words}:**`)
  );
}

/** A field with its label, written like `model`, or with a bold label behind `bullet`. Its first line has no margin. */
export function renderFieldLike(
  page: Page,
  { name, label, text, example }: NewValue,
  model: Field | undefined,
  margin: string,
  bullet = '',
): string {
  const isExample = model !== undefined && model === example?.value.field;
  const ownLabel = example?.label === example?.value.label ? undefined : example?.label;
  const lead =
    model === undefined
      ? `${bullet}**${label}:**`
      : labelLike(page, model.label, isExample ? ownLabel : label, isExample && name === 'answer');
  if (isExample && model.label.style === 'enclosing' && !MARKUP.test(text)) return `${lead.slice(0, -2)} ${text}**`;
  const isHeading = lead.startsWith('#');
  const isBelow =
    isHeading ||
    (isExample && model.text !== '' && page.lines.lineAt(model.value.start) > page.lines.lineAt(model.label.end));
  const inner = margin + ' '.repeat(BULLET.exec(lead)?.[0].length ?? 0);
  const rest = afterLabelText(name, text, inner, isBelow);
  const isSpaced =
    isHeading || (isBelow && page.kinds[page.lines.lineAt(model?.label.end ?? 0) + 1] === LineKind.blank);
  if (lead.endsWith('：') && rest.startsWith(' ')) return lead + rest.slice(1);
  return lead + (isSpaced && !rest.startsWith('\n\n') ? '\n' : '') + rest;
}

/** A reply in a quote, as it follows a question's last line. */
export function renderQuote(text: string, margin: string): string {
  return indented(`\n\n${text.replace(EACH_LINE, '> ').replace(EMPTY_QUOTE, '>')}`, margin);
}

export function isQuotedValue({ text }: Page, value: Value): boolean {
  return value.place === 'bare' && value.name === 'answer' && text[value.start] === '>';
}

/** The name under which a value is written. */
export function valueNameOf({ name, meaning }: Value): ValueName | undefined {
  return name ?? DETAIL_NAMES.find((each) => each === meaning?.detail);
}

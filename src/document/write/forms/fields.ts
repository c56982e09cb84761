import { type Page, sliceOf } from '../../../markdown/page.js';
import { DETAIL_NAMES, type FieldName, isProseField } from '../../format/question.js';
import { type Field, indentOf } from '../../read/fields/body.js';
import type { Value } from '../../read/fields/value.js';
import type { Label } from '../../read/lines/labels.js';
import { needsBlankLine } from '../canonical.js';
import { escapeBlock, escapeEveryLine } from '../escape-block.js';
import { escapeBreak, escapeHeadValue, escapeTarget } from '../escape-line.js';
import { escapeMarkers } from '../escape-markers.js';
import type { ValueName } from '../habits.js';
import { indented, marginTo, replaceWith } from '../placement.js';
import { ATTEMPTS, type Job, type NewValue, type Put } from './writer.js';

// The labelled fields that headings, items and paragraphs have in common.

const EACH_LINE = /^/gm;
const EMPTY_QUOTE = /^> $/gm;
const BULLET = /^[-*+•>] +/;
const OPENS_BLOCK = /^(?:[-*+>|#]\s|\d{1,9}[.)]\s|```|~~~|<| {4})/;
const BOLD_WORDS = /^(\*\*|__)(.*?)( ?[:：]\1|\1 ?[:：])$/s;

/** Escapes a value that will stand after a label, where any other label would start a field. */
export function escapeField(
  { habits: { survey }, entry, attempt }: Job,
  name: ValueName | undefined,
  text: string,
): string {
  const { context, page } = survey;
  const marked = sliceOf(page, entry);
  if (name === 'targets')
    return text
      .split('\n')
      .map((target) => escapeTarget(escapeMarkers(context, target, marked)))
      .join('\n');
  if (name !== undefined && !isProseField(name as FieldName))
    return escapeHeadValue(escapeMarkers(context, text, marked));
  // What the value had before is someone's Markdown, and read well enough.
  const old = new Set(attempt === 0 ? `${entry.question}\n${entry.answer}`.split('\n') : []);
  const isField = (label: Label): boolean =>
    label.meaning !== undefined || attempt > 0 || name === undefined || entry.layout !== 'item';
  const escaped = escapeBlock(context, text, { belowLabel: true, isField, old, marked, keepsDefinitions: false });
  return escapeBreak(attempt === ATTEMPTS - 1 ? escapeEveryLine(escaped) : escaped);
}

/** What follows a label. `margin` stands before each line of its own. */
function afterLabelText(name: ValueName | undefined, text: string, margin: string, isBelow: boolean): string {
  const isList = name === 'targets' && (text.includes('\n') || text.includes(';') || text.includes(',') || isBelow);
  const value = isList ? text.replace(EACH_LINE, '- ') : text;
  if (value === '') return '';
  const isProse = name === undefined || name === 'question' || name === 'answer';
  const needsOwnLine = isBelow || isList || (isProse && OPENS_BLOCK.test(value));
  const gap = (isProse || isBelow) && needsBlankLine(value) ? '\n\n' : needsOwnLine ? '\n' : ' ';
  return indented(gap + value, margin);
}

export function replaceField(job: Job, field: Field, name: ValueName | undefined, given: string): Put {
  const { page } = job.habits.survey;
  const { lines } = page;
  const { label, value } = field;
  const text = escapeField(job, name, given);
  const margin = marginTo(page, lines.start(lines.lineAt(label.lead)) + indentOf(page, label));
  const isBelow = field.text !== '' && lines.lineAt(value.start) > lines.lineAt(label.end);
  if (isBelow && text !== '' && name !== 'targets')
    return { text, edits: [replaceWith(page, value, indented(text, margin))] };
  const [start, lead] =
    label.style === 'enclosing'
      ? [label.start, `**${label.text}:**`]
      : [label.end, label.style === 'heading' ? '\n' : ''];
  const rest = afterLabelText(name, text, margin, isBelow || label.style === 'heading');
  return { text, edits: [replaceWith(page, { start, end: Math.max(label.end, field.end) }, lead + rest)] };
}

/** The source of a label from its bullet on, with other words if they are given. */
export function labelLike(page: Page, label: Label, words?: string): string {
  const bullet = label.place === 'bullet' ? (BULLET.exec(page.text.slice(label.lead, label.start))?.[0] ?? '') : '';
  const written = label.style === 'enclosing' ? `**${label.text}:**` : page.source.slice(label.start, label.end);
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
  const lead =
    model === undefined ? `${bullet}**${label}:**` : labelLike(page, model.label, isExample ? undefined : label);
  const isHeading = lead.startsWith('#');
  const isBelow =
    isHeading ||
    (isExample && model.text !== '' && page.lines.lineAt(model.value.start) > page.lines.lineAt(model.label.end));
  const inner = margin + ' '.repeat(BULLET.exec(lead)?.[0].length ?? 0);
  return lead + (isHeading ? '\n' : '') + afterLabelText(name, text, inner, isBelow);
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

import type { Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import {
  type ExtraField,
  FIELD_NAMES,
  type FieldName,
  isHeadField,
  isSameValue,
  type Values,
} from '../format/question.js';
import { readDate } from '../language/dates.js';
import { type Field, indentOf } from '../read/fields/body.js';
import type { HeadingEntry } from '../read/interpret/entry.js';
import type { Reading } from '../read/reading.js';
import {
  breakBefore,
  fitsInline,
  needsBlankLine,
  renderExtra,
  renderField,
  renderProse,
  renderTargets,
} from './canonical.js';
import { type Style, styleOf } from './canonical-style.js';
import { insertField } from './insert-field.js';
import { insertAt, insertBlock, isCrowded, replaceWith } from './placement.js';

const BEFORE_TEXT = /\n(?=.)/g;

function retitle({ page }: Reading, entry: HeadingEntry, title: string): TextEdit {
  const { heading, opening } = entry.syntax;
  const from = heading.text.start + (opening?.rest ?? 0);
  const at = entry.title === '' ? -1 : page.source.slice(from, heading.text.end).indexOf(entry.title);
  if (at !== -1) return { start: from + at, end: from + at + entry.title.length, text: title };
  const lead = entry.id === null ? (page.text[from - 1] === '#' ? ' ' : '') : `${entry.id}: `;
  return { ...heading.text, text: lead + title };
}

function setHead({ page }: Reading, field: Field, text: string): TextEdit {
  if (field.text === '') {
    return insertAt(page, field.label.end, field.label.style === 'heading' ? `\n${text}` : ` ${text}`);
  }
  // `2026-03-02 (workshop)` keeps what it says after its date.
  const date = field.name === 'date' ? readDate(field.text) : undefined;
  if (date?.kind === 'date' && date.remark.startsWith(' ')) {
    return { start: field.value.start, end: field.value.end - date.remark.length, text };
  }
  return { ...field.value, text };
}

function setProse(page: Page, field: Field, value: string, style: Style): TextEdit {
  const { lines } = page;
  const { label } = field;
  const [labelLine, lastLine] = [lines.lineAt(label.end), lines.lineAt(field.end)];
  const indent = ' '.repeat(indentOf(page, label));
  const indented = indent === '' ? value : value.replace(BEFORE_TEXT, `\n${indent}`);
  // A block that the next line touches could take that line in.
  const gap =
    isCrowded(page, lastLine) &&
    value !== '' &&
    (!fitsInline(value) || value.endsWith('\\')) &&
    field.end >= lines.end(lastLine) - 2
      ? '\n'
      : '';
  const isBelow = field.text !== '' && lines.lineAt(field.value.start) > labelLine;
  const keepsPlace = isBelow ? !needsBlankLine(value) : fitsInline(value);
  if (value !== '' && field.text !== '' && keepsPlace) return replaceWith(page, field.value, indented + gap);
  const ending = page.source.slice(label.end, lines.end(labelLine));
  const span = { start: label.end, end: field.text === '' ? lines.end(labelLine) : lines.end(lastLine) };
  if (value === '') return replaceWith(page, span, isBelow ? ending.replace('\\', '') : '');
  if (field.text === '' && ending === '  ' && !needsBlankLine(value)) {
    return insertAt(page, span.end, `\n${indent}${indented}${gap}`);
  }
  const inline = style.inline && fitsInline(value) && label.style !== 'heading';
  return replaceWith(
    page,
    span,
    (inline
      ? renderProse(value, style)
      : `${breakBefore(value, style)}${needsBlankLine(value) ? '\n' : ''}\n${indent}${indented}`) + gap,
  );
}

/** Edits that turn one list into another and leave the items that both start and end with alone. */
function editList<T>(
  page: Page,
  spans: readonly Span[],
  before: readonly T[],
  after: readonly T[],
  write: { over: (item: T) => string; insert: (items: readonly T[], index: number) => TextEdit },
): TextEdit[] {
  const { lines } = page;
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && isSameValue(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const paired = shorter - tail;
  const edits = after
    .slice(0, paired)
    .flatMap((item, index) =>
      isSameValue(item, before[index]) ? [] : [replaceWith(page, spans[index] as Span, write.over(item))],
    );
  for (const { start, end } of spans.slice(paired, before.length - tail)) {
    const rest = page.text.slice(end, lines.end(lines.lineAt(end)));
    edits.push({
      start: lines.end(lines.lineAt(start) - 1),
      end: rest.includes('<!--') ? end : end + rest.length,
      text: '',
    });
  }
  const added = after.slice(paired, after.length - tail);
  return added.length === 0 ? edits : [...edits, write.insert(added, paired)];
}

function setTargets(page: Page, field: Field, targets: readonly string[], style: Style): TextEdit[] {
  const { lines } = page;
  const old = field.targets;
  if (old.length === 0 || old.some(({ bullet }) => bullet === '')) {
    const end =
      old.length === 0
        ? Math.max(field.end, Math.min(field.label.end + 2, lines.end(lines.lineAt(field.end))))
        : field.end;
    const isBare = page.text.slice(field.end, end).trim() === '';
    return [
      replaceWith(page, { start: field.label.end, end: isBare ? end : field.end }, renderTargets(targets, style)),
    ];
  }
  const insert = (items: readonly string[], index: number): TextEdit => {
    const model = (old[index - 1] ?? old[0]) as Span;
    const lineStart = lines.start(lines.lineAt(model.start));
    const lead = page.source.slice(Math.max(lineStart, field.label.end), model.start);
    if (index === 0) return insertAt(page, model.start, items.map((item) => `${item}\n${lead}`).join(''));
    return insertAt(page, lines.end(lines.lineAt(model.end)), items.map((item) => `\n${lead}${item}`).join(''));
  };
  return editList(
    page,
    old,
    old.map(({ text }) => text),
    targets,
    { over: (text) => text, insert },
  );
}

function setExtras(page: Page, entry: HeadingEntry, extras: readonly ExtraField[], style: Style): TextEdit[] {
  const { fields, named, heading } = entry.syntax;
  const old = fields.filter((field) => field.name === undefined || (named[field.name] !== field && field.text !== ''));
  const insert = (items: readonly ExtraField[], index: number): TextEdit => {
    const text = items.map((item) => renderExtra(item, style)).join('\n\n');
    const next = index === 0 ? old[0] : undefined;
    if (next !== undefined) return insertAt(page, next.start, `${text}\n\n`);
    const above = old[index - 1] ?? fields.findLast(({ name }) => isHeadField(name));
    return insertBlock(page, above === undefined ? heading.last : page.lines.lineAt(above.end), text);
  };
  return editList(page, old, entry.extraFields, extras, { over: (item) => renderExtra(item, style), insert });
}

function setField(
  reading: Reading,
  entry: HeadingEntry,
  name: FieldName,
  value: string | readonly string[],
  style: Style,
): TextEdit[] {
  const field = entry.syntax.named[name];
  if (field === undefined) return [insertField(reading, entry, name, value)];
  if (field.label.style === 'enclosing') {
    return [replaceWith(reading.page, { start: field.label.start, end: field.end }, renderField(name, value, style))];
  }
  if (typeof value !== 'string') return setTargets(reading.page, field, value, style);
  return [isHeadField(name) ? setHead(reading, field, value) : setProse(reading.page, field, value, style)];
}

/** The smallest edits that give a question new values, which must be escaped already. */
export function patchEdits(reading: Reading, entry: HeadingEntry, patch: Partial<Values>): TextEdit[] {
  const style = styleOf(reading, entry);
  const fields = FIELD_NAMES.map((name) => {
    const value = patch[name];
    return value === undefined || value === null ? [] : setField(reading, entry, name, value, style);
  });
  const title = patch.title === undefined ? [] : [retitle(reading, entry, patch.title)];
  const extras = patch.extraFields === undefined ? [] : setExtras(reading.page, entry, patch.extraFields, style);
  // Insertions at one offset land in this order, which is the canonical one.
  return [title, ...fields.slice(0, 3), extras, ...fields.slice(3)].flat();
}

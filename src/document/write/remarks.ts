import { foldLookAlikes, sliceOf } from '../../markdown/page.js';
import { hasWords } from '../../text/wording.js';
import { DETAIL_NAMES, type ExtraField, FIELD_NAMES } from '../format/question.js';
import { readDate } from '../language/dates.js';
import { ENGLISH } from '../language/english.js';
import { keyOf } from '../language/keys.js';
import { firstOf } from '../language/language.js';
import { NOTE_LABELS } from '../language/written-words.js';
import { foreignIdLabel } from '../links/foreign-ids.js';
import type { Table } from '../read/forms/find-tables.js';
import type { Syntax } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Context } from '../read/lines/context.js';
import { saysMore } from './lost-words.js';

const HAS_NOTE = /[(（]/;

/** What the status, the date, the labels and the tags as written say beyond the values. */
export function remarksOf({ status, statusSource, date, places, syntax }: Entry): ExtraField[] {
  const remarks: ExtraField[] = [];
  const statusText = places.status?.text ?? '';
  if (status !== null && statusSource === 'field' && hasWords(statusText) && keyOf(statusText) !== keyOf(status)) {
    remarks.push({ label: NOTE_LABELS.on('status'), value: statusText });
  }
  const reading = readDate(foldLookAlikes(places.date?.text ?? ''));
  if (date !== null && reading.kind === 'date' && reading.remark !== '') {
    remarks.push({ label: NOTE_LABELS.on('date'), value: places.date?.text ?? '' });
  }
  for (const { name, qualified, label, text } of Object.values(syntax.values)) {
    if (name !== undefined && qualified && text !== '') remarks.push({ label: NOTE_LABELS.on(name), value: label });
  }
  for (const { label, meaning, text } of syntax.extras) {
    const name = DETAIL_NAMES.find((each) => each === meaning?.detail);
    if (label === '' && name !== undefined) remarks.push({ label: firstOf(ENGLISH.labels[name]), value: text });
  }
  return remarks;
}

/** A mark such as `(obsolete)` says more than the status that it gives. */
function markNotes({ page }: Context, { syntax, status }: Entry): ExtraField[] {
  return syntax.claims
    .filter(({ source, markup }) => source === 'mark' && markup.length > 0)
    .map((claim) => sliceOf(page, claim))
    .filter((word) => hasWords(word) && keyOf(word) !== keyOf(status ?? ''))
    .map((value) => ({ label: NOTE_LABELS.on('status'), value }));
}

/**
 * What the headers above a row say that its values do not take along: `Question for Legal`, `Owner (if any)`. A
 * column that is empty throughout has no other place for its header.
 */
function headerNotes(context: Context, syntax: Syntax, isOnlyPlace: (column: number) => boolean): ExtraField[] {
  if (syntax.layout !== 'row') return [];
  const { headers, index } = syntax.columns;
  const values = [...Object.values(syntax.values), ...syntax.extras];
  return headers.flatMap((header, column) => {
    const value = values.find(({ label }) => label === header);
    const name = FIELD_NAMES.find((each) => index[each] === column);
    const isTakenAlong = value !== undefined && value.text !== '' && (value.name === undefined || value.qualified);
    const isUsed = value === undefined ? Object.values(index).includes(column) : value.text !== '';
    const isOwed = HAS_NOTE.test(header) || ((isUsed || isOnlyPlace(column)) && saysMore(header, context));
    return isTakenAlong || !isOwed ? [] : [{ label: name ? NOTE_LABELS.on(name) : NOTE_LABELS.text, value: header }];
  });
}

/** What stands with a field that has no value: `Answer (from Legal):`, or the targets `none, it is only a policy`. */
function emptyFieldNotes(context: Context, { syntax }: Entry): ExtraField[] {
  return Object.values(syntax.values).flatMap(({ name, text, label, qualified, place }) => {
    const isDropped = name === 'targets' && syntax.targets.length === 0 && saysMore(text, context);
    const value = isDropped ? text : text === '' && qualified && place !== 'cell' ? label : undefined;
    return name === undefined || value === undefined ? [] : [{ label: NOTE_LABELS.on(name), value }];
  });
}

/** A label that was only taken for a misspelt one, such as `Anwser`. Below a heading the linter names it, and it is mended. */
function labelNotes({ layout, syntax }: Entry): ExtraField[] {
  return Object.values(syntax.values).flatMap(({ name, label, meaning, place }) => {
    const isGuessed = meaning?.isMisspelt && layout !== 'heading' && place !== 'cell' && !label.includes('~');
    return name !== undefined && isGuessed ? [{ label: NOTE_LABELS.on(name), value: label }] : [];
  });
}

/** What a question's mark, its labels, its empty fields and its headers say, which go when it is rewritten. `table` is one that it opens. */
export function notesOf(context: Context, entry: Entry, table: Table | undefined): ExtraField[] {
  const foreignLabel = foreignIdLabel(context, entry);
  const isEmptyIn = (column: number): boolean =>
    table?.rows.every(({ cells }) => !hasWords(sliceOf(context.page, cells[column] ?? { start: 0, end: 0 }))) === true;
  return [
    ...(foreignLabel === undefined ? [] : [{ label: foreignLabel, value: entry.id as string }]),
    ...markNotes(context, entry),
    ...labelNotes(entry),
    ...emptyFieldNotes(context, entry),
    ...headerNotes(context, entry.syntax, isEmptyIn).filter(({ value }) => value !== foreignLabel),
  ];
}

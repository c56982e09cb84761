import { foldLookAlikes, readPage, sliceOf } from '../../../markdown/page.js';
import { applyEdits } from '../../../text/edits.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import { MAX_DEPTH } from '../../format/options.js';
import { DETAIL_NAMES, type ExtraField } from '../../format/question.js';
import { readDate } from '../../language/dates.js';
import { ENGLISH } from '../../language/english.js';
import { keyOf } from '../../language/keys.js';
import { firstOf } from '../../language/language.js';
import { titleFrom } from '../../language/made-titles.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Context } from '../../read/lines/context.js';
import { type Rendered, renderQuestion } from '../../write/canonical.js';
import type { Style } from '../../write/canonical-style.js';
import { escapeHeadValue } from '../../write/escape-line.js';
import { escapeValues } from '../../write/escape-values.js';
import { tidy } from '../../write/input.js';

/** What to write for a question that lacks it. */
export interface Defaults {
  readonly askedBy?: string | undefined;
  readonly date?: string | undefined;
}

const SUBHEADING = '#####';
const MAX_LABEL_LENGTH = 70;
const NOT_IN_LABEL = /[*\\]|^[\s:]+|[\s:]+$/g;

/** Moves the headings in a text below the level of a question's own. */
function demoteHeadings(context: Context, text: string): string {
  if (!text.includes('# ')) return text;
  const { headings, lines } = readPage(text, MAX_DEPTH, context.tolerance);
  const shallow = headings.filter(({ style, depth }) => style === 'hashes' && depth < SUBHEADING.length);
  return applyEdits(
    text,
    shallow.map(({ first, text: { start } }) => ({ start: lines.start(first), end: start, text: `${SUBHEADING} ` })),
  );
}

/** A header or label as one that reads back. What does not fit goes before the value. */
function toExtra({ label, value }: ExtraField): ExtraField {
  const plain = foldLookAlikes(label.slice(0, MAX_LABEL_LENGTH + 1))
    .replace(NOT_IN_LABEL, '')
    .replaceAll('\n', ' ')
    .trim();
  if (label.length <= MAX_LABEL_LENGTH) return { label: plain || NOTE_LABELS.text, value };
  return { label: NOTE_LABELS.text, value: `${label}: ${value}` };
}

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

/** Writes a question of any form as a canonical section. Whatever no field holds becomes an extra field. */
export function rewrite(context: Context, entry: Entry, id: string, defaults: Defaults, style: Style): Rendered {
  const { places } = entry;
  const prose = (text: string): string => (entry.form === 'table' ? tidy(text) : demoteHeadings(context, tidy(text)));
  const line = (text: string | undefined | null): string => tidy(oneLine(text ?? ''));
  const undated = entry.date === null && isPlaceholder(places.date?.text ?? '', context.lexicon);
  const date = (undated ? defaults.date : entry.date) ?? null;
  const escaped = escapeValues(
    context,
    {
      title: line(entry.title || titleFrom(entry.question)),
      askedBy: line(entry.askedBy ?? defaults.askedBy),
      question: prose(entry.question),
      // A placeholder with words in it is kept, and still reads as no answer.
      answer: prose(entry.answer || (hasWords(places.answer?.text ?? '') ? (places.answer?.text ?? '') : '')),
      targets: entry.targets.map(line).filter(Boolean),
      extraFields: [...remarksOf(entry), ...entry.extraFields, ...entry.syntax.notes]
        .map(toExtra)
        .map(({ label, value }) => ({ label, value: prose(value) })),
    },
    { keepsSubheadings: true, marked: sliceOf(context.page, entry) },
  );
  // What is not understood stays as it is, for the linter to report.
  const asWritten = (text: string | undefined): string => escapeHeadValue(line(text));
  const texts = {
    id,
    status: entry.status ?? asWritten(places.status?.text),
    date: date ?? asWritten(places.date?.text),
  };
  const values = {
    ...escaped,
    id,
    status: entry.status,
    date,
    askedBy: escaped.askedBy || null,
    answer: entry.answer && escaped.answer,
  };
  return { block: renderQuestion({ ...escaped, ...texts }, style), values };
}

import { foldLookAlikes, readPage } from '../../../markdown/page.js';
import { applyEdits } from '../../../text/edits.js';
import { hasWords, keyOf } from '../../../text/wording.js';
import { MAX_DEPTH } from '../../format/options.js';
import type { ExtraField } from '../../format/question.js';
import { readDate } from '../../language/dates.js';
import { isPlaceholder } from '../../language/placeholders.js';
import type { Entry } from '../../read/interpret/entry.js';
import { titleFrom } from '../../read/interpret/title.js';
import type { Context } from '../../read/lines/context.js';
import { toleranceFor } from '../../read/lines/unclosed-blocks.js';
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
function demoteHeadings({ idFormat }: Context, text: string): string {
  if (!text.includes('# ')) return text;
  const { headings, lines } = readPage(text, MAX_DEPTH, toleranceFor(idFormat.prefix));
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
  if (label.length <= MAX_LABEL_LENGTH) return { label: plain || 'Notes', value };
  return { label: 'Notes', value: `${label}: ${value}` };
}

/** What the status and date as written say beyond their values. */
export function remarksOf({ status, statusSource, date, draft: { written } }: Entry): ExtraField[] {
  const remarks: ExtraField[] = [];
  const statusText = written.status ?? '';
  if (status !== null && statusSource === 'field' && hasWords(statusText) && keyOf(statusText) !== keyOf(status)) {
    remarks.push({ label: 'Status note', value: statusText });
  }
  const reading = readDate(foldLookAlikes(written.date ?? ''));
  if (date !== null && reading.kind === 'date' && reading.remark !== '') {
    remarks.push({ label: 'Date note', value: written.date ?? '' });
  }
  return remarks;
}

/** Writes a question of any form as a canonical section. Whatever no field holds becomes an extra field. */
export function rewrite(context: Context, entry: Entry, id: string, defaults: Defaults, style: Style): Rendered {
  const { written, notes } = entry.draft;
  const prose = (text: string): string => (entry.form === 'table' ? tidy(text) : demoteHeadings(context, tidy(text)));
  const oneLine = (text: string | undefined | null): string =>
    tidy(
      (text ?? '')
        .split('\n')
        .map((line) => line.trim())
        .join(' '),
    );
  const undated = entry.date === null && isPlaceholder(written.date ?? '', context.lexicon);
  const date = (undated ? defaults.date : entry.date) ?? null;
  const escaped = escapeValues(
    context,
    {
      title: oneLine(entry.title || titleFrom(entry.question)),
      askedBy: oneLine(entry.askedBy ?? defaults.askedBy),
      question: prose(entry.question),
      // A placeholder with words in it is kept, and still reads as no answer.
      answer: prose(entry.answer || (hasWords(written.answer ?? '') ? (written.answer ?? '') : '')),
      targets: entry.targets.map(oneLine).filter(Boolean),
      extraFields: [...remarksOf(entry), ...entry.extraFields, ...notes]
        .map(toExtra)
        .map(({ label, value }) => ({ label, value: prose(value) })),
    },
    { keepsSubheadings: true },
  );
  // What is not understood stays as it is, for the linter to report.
  const asWritten = (text: string | undefined): string => escapeHeadValue(oneLine(text));
  const texts = { id, status: entry.status ?? asWritten(written.status), date: date ?? asWritten(written.date) };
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

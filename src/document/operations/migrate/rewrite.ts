import { escapeHtml } from '../../../markdown/html.js';
import { foldLookAlikes, readPage, sliceOf } from '../../../markdown/page.js';
import { applyEdits } from '../../../text/edits.js';
import { tidy } from '../../../text/text-checks.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import { MAX_DEPTH } from '../../format/options.js';
import type { ExtraField } from '../../format/question.js';
import { titleFrom } from '../../language/made-titles.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Table } from '../../read/forms/find-tables.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry, HeadingEntry } from '../../read/interpret/entry.js';
import type { Context } from '../../read/lines/context.js';
import { type Rendered, renderQuestion } from '../../write/canonical.js';
import { type Style, styleOf } from '../../write/canonical-style.js';
import { escapeHeadValue } from '../../write/escape-line.js';
import { escapeValues } from '../../write/escape-values.js';
import { liveDefinitions } from '../../write/lost-words.js';
import { notesOf, remarksOf } from '../../write/remarks.js';
import { markupMender, withBoldKept } from './whole-markup.js';

/** What to write for a question that lacks it. */
export interface Defaults {
  readonly askedBy?: string | undefined;
  readonly date?: string | undefined;
}

const LABEL_AND_BRACKET = /^(\*\*[^*\n]{1,100}:\*\*)[ \\]{0,2}\n?(\[.*)/gm;
/** markdownlint allows none of these at the end of a heading. */
const CLOSING_MARK = /(?<=[\p{L}\p{N})`*])[.:,]$/u;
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

/** Parts a link definition from the label above it, which would make it text. */
function withLiveDefinitions(block: string, definitions: ReadonlySet<string>): string {
  return block.replace(LABEL_AND_BRACKET, (found, label: string, line: string) =>
    definitions.has(line.trim()) ? `${label}\n\n${line}` : found,
  );
}

/** `**Decision: oak.** It lasts.` keeps `oak.` in bold once the label is gone. */
function answerWithBold({ page }: Context, { answer, places }: Entry): string {
  const label = places.answer?.field?.label;
  const bold = label?.style === 'enclosing' ? sliceOf(page, { start: label.end, end: label.closer }).trim() : '';
  return hasWords(bold) && answer.startsWith(bold) ? `**${bold}**${answer.slice(bold.length)}` : answer;
}

/** What a rewrite needs beside the question. */
export interface Setting {
  readonly context: Context;
  readonly defaults: Defaults;
  readonly style: Style;
  /** The lines of the document that define links. */
  readonly definitions: ReadonlySet<string>;
  /** Each table by its first row that is a question. */
  readonly tables: ReadonlyMap<Syntax | undefined, Table>;
}

/** `model` is the question whose habits the rewritten ones take on. */
export function settingOf(doc: IndexedDocument, defaults: Defaults, model: HeadingEntry | undefined): Setting {
  const { context, page } = doc;
  const definitions = new Set(liveDefinitions(page).map((line) => sliceOf(page, page.lines.span(line)).trim()));
  const tables = new Map(doc.tables.map((table) => [table.rows.find((row) => !doc.repeats.has(row)), table]));
  return { context, defaults, style: styleOf(doc, model), definitions, tables };
}

/** Writes a question of any form as a canonical section. Whatever no field holds becomes an extra field. */
export function rewrite(setting: Setting, entry: Entry, id: string, added: readonly ExtraField[]): Rendered {
  const { context, defaults, style, definitions } = setting;
  const { places, syntax } = entry;
  const source = sliceOf(context.page, entry);
  const mend = markupMender(source);
  const whole = (text: string): string => tidy(mend(text));
  const prose = (text: string): string => (entry.layout === 'row' ? whole(text) : demoteHeadings(context, whole(text)));
  const line = (text: string | undefined | null): string => whole(oneLine(text ?? ''));
  const undated = entry.date === null && isPlaceholder(places.date?.text ?? '', context.lexicon);
  const date = (undated ? defaults.date : entry.date) ?? null;
  const escaped = escapeValues(
    context,
    {
      title: line((syntax.title && entry.title) || titleFrom(whole(entry.question)).replace(CLOSING_MARK, '')),
      askedBy: line(entry.askedBy ?? escapeHtml(defaults.askedBy ?? '', context.isMdx)),
      question: prose(entry.question),
      // A placeholder with words in it is kept, and still reads as no answer.
      answer: prose(
        answerWithBold(context, entry) || (hasWords(places.answer?.text ?? '') ? (places.answer?.text ?? '') : ''),
      ),
      targets: entry.targets.map(line).filter(Boolean),
      extraFields: [
        ...remarksOf(entry),
        ...notesOf(context, entry, setting.tables.get(syntax)),
        ...entry.extraFields,
        ...syntax.notes,
        ...added,
      ]
        .map(toExtra)
        .map(({ label, value }) => ({ label, value: prose(value) })),
    },
    { keepsSubheadings: true, marked: source },
  );
  const bold = (text: string): string => withBoldKept(text, source);
  const written = {
    ...escaped,
    id,
    question: bold(escaped.question),
    answer: bold(escaped.answer),
    extraFields: escaped.extraFields.map(({ label, value }) => ({ label, value: bold(value) })),
  };
  // What is not understood stays as it is, for the linter to report.
  const asWritten = (text: string | undefined): string => bold(escapeHeadValue(line(text)));
  const head = { status: entry.status ?? asWritten(places.status?.text), date: date ?? asWritten(places.date?.text) };
  return {
    block: withLiveDefinitions(renderQuestion({ ...written, ...head }, style), definitions),
    values: {
      ...written,
      status: entry.status,
      date,
      askedBy: written.askedBy || null,
      answer: entry.answer && written.answer,
    },
  };
}

import { withoutUndefined } from '../../text/collections.js';
import { ok } from '../../text/result.js';
import { oneLine } from '../../text/wording.js';
import { isBareNumber } from '../format/ids.js';
import type { ExtraField } from '../format/question.js';
import { termOf } from '../language/keys.js';
import { firstOf } from '../language/language.js';
import { titleFrom } from '../language/made-titles.js';
import { endsSentence } from '../language/sentences.js';
import { LABELS } from '../language/written-words.js';
import type { RowSyntax } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import { chain, commit } from './commit.js';
import type { EditResult } from './errors.js';
import { escapeForCell, toCell } from './escape-cell.js';
import { rowWriter } from './forms/row.js';
import { Habits } from './habits.js';
import { bulletOf } from './insert-questions.js';
import { saysMore } from './lost-words.js';
import type { PlaceForNew } from './new-questions.js';
import { replaceWith } from './placement.js';
import { STRATEGIES } from './strategies.js';
import { stampLike } from './template/stamp.js';
import type { Transplant, WrittenQuestion } from './transplant.js';
import { writeAsItWas, writeLike } from './transplant.js';

// A list or table of settled questions has one line for each. A question that joins it is folded into one line too.

/** A list, a quote, a table, a heading or a fence. */
const BLOCK = /(?:^|\n)[ \t]{0,12}(?:[-*+>] |\d{1,9}[.)] |[|#<]|```|~~~)/;
const MAX_FOLDED = 400;

/** `**Q2: Kiln.** Gas or wood? (Owner: Bo)`, unless that would be too long, or there are more than paragraphs. */
function fold(
  id: string | null,
  title: string | undefined,
  question: string,
  extras: readonly ExtraField[],
): string | undefined {
  const number = id === null ? '' : id + (isBareNumber(id) ? '. ' : ': ');
  const head =
    title === undefined ? number : `**${number}${title.replaceAll('**', '')}${endsSentence(title) ? '' : '.'}**`;
  const notes = extras.map(({ label, value }) => `${label}: ${value}`).join('; ');
  const parts = [head, question, notes && `(${notes})`];
  const line = oneLine(parts.join(' ')).trim();
  return line.length > MAX_FOLDED || BLOCK.test(parts.join('\n')) ? undefined : line;
}

/** Puts the words into a row that has its answer. Before it had one, a part of them would have been read as that. */
function withWords(written: WrittenQuestion, words: string): EditResult<WrittenQuestion> {
  const { doc, entry } = written;
  const syntax = entry.syntax as RowSyntax;
  const place = syntax.values.question ?? syntax;
  const edit = replaceWith(doc.page, place, toCell(doc.context, escapeForCell(doc.context, words)));
  const edits = rowWriter.finish({ habits: new Habits(doc), entry, syntax, strategy: STRATEGIES[0] }, [edit]);
  const accepts = ({ status, answer }: Entry): boolean => status === entry.status && answer === entry.answer;
  const expected = doc.entries.map((each) => (each === entry ? { ...each, accepts } : each));
  const result = chain(written, commit(doc, { edits, headings: 0 }, expected));
  return result.ok
    ? ok({ ...result.value, entry: result.value.doc.entries[doc.entries.indexOf(entry)] as Entry })
    : result;
}

/** Writes a resolved question as one row or item like the model. What has a column there goes into it. */
export function writeFolded(
  habits: Habits,
  place: PlaceForNew & { readonly model: Entry },
  id: string | null,
  { skeleton: { title, question }, values }: Transplant,
  date: string | undefined,
): EditResult<WrittenQuestion> | undefined {
  const { doc } = habits;
  const { model, point } = place;
  const { syntax } = model;
  const extras = (values.extraFields ?? []).filter(({ value }) => saysMore(value, doc.context));
  if (values.status !== 'Resolved' || values.answer === undefined || BLOCK.test(values.answer)) return undefined;
  if (syntax.layout === 'row') {
    const { headers, index } = syntax.columns;
    const hasColumn = ({ label }: ExtraField): boolean => headers.some((header) => termOf(header) === termOf(label));
    const [hasId, hasTitle] = [index.id !== undefined, index.title !== undefined && index.title !== index.question];
    const words = fold(
      hasId ? null : id,
      hasTitle ? undefined : title,
      question,
      extras.filter((extra) => !hasColumn(extra)),
    );
    if (words === undefined) return undefined;
    const skeleton = {
      id: hasId ? id : null,
      title: hasTitle ? (title ?? titleFrom(question)) : undefined,
      question: `${LABELS.question}?`,
    };
    const row = {
      skeleton,
      values: { ...values, extraFields: extras.filter(hasColumn) },
      isCanonical: false,
      block: undefined,
    };
    const written = writeLike(habits, place, row, date);
    return written.ok ? withWords(written.value, words) : written;
  }
  const words = fold(id, title, question, extras);
  if (syntax.layout !== 'item' || words === undefined) return undefined;
  const stamp = stampLike({ habits, entry: model, syntax, strategy: STRATEGIES[0], date }, model);
  const lead =
    stamp?.closer === '' && stamp.lead.includes(':') ? stamp.lead : `**${firstOf(habits.language().decisions)}:** `;
  const text = `${syntax.item?.box ? '[x] ' : ''}${words} ${lead}${oneLine(values.answer)}`;
  const block = { text, bullet: bulletOf(doc.page, model), depth: 0 };
  const rest = withoutUndefined({ ...values, extraFields: undefined });
  return writeAsItWas(doc, point, { skeleton: { id, title, question }, values: rest, isCanonical: false, block }, 0);
}

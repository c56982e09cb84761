import { sliceOf } from '../../markdown/page.js';
import { withoutUndefined } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import { composeEdits } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { ok } from '../../text/result.js';
import { isBareNumber } from '../format/ids.js';
import type { ExtraField } from '../format/question.js';
import { isSameValue } from '../format/question.js';
import { termOf } from '../language/keys.js';
import { NOTE_LABELS } from '../language/written-words.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical, isHeadingEntry } from '../read/interpret/entry.js';
import { applyChanges } from './apply-changes.js';
import type { Committed } from './commit.js';
import { commit } from './commit.js';
import type { EditRefusal, EditResult } from './errors.js';
import type { Changes } from './expectation.js';
import type { Skeleton } from './forms/writer.js';
import type { InsertionPoint } from './groups.js';
import type { Habits } from './habits.js';
import type { QuestionBlock } from './insert-questions.js';
import { insertQuestions, toQuestionBlock } from './insert-questions.js';
import { findLoss, refuseLoss, saysMore } from './lost-words.js';
import type { PlaceForNew } from './new-questions.js';
import { addSkeletons } from './new-questions.js';
import { remarksOf } from './remarks.js';

// Writes a question that was taken from elsewhere, in the style of the questions at its new place.

/** All of a question that is to be written elsewhere, with its links made to fit there. */
export interface Transplant {
  readonly skeleton: Skeleton;
  readonly values: Changes;
  readonly isCanonical: boolean;
  /** Its lines as they were, for a place that has no style of its own. A row has none that stand alone. */
  readonly block: (QuestionBlock & { readonly depth: number }) | undefined;
}

/** A change, and the question that it wrote. */
export type WrittenQuestion = Committed & { readonly entry: Entry };

const HEADING_MARKS = /^#{1,6}(?= )/gm;

/** The cells of a question's rows in an index that say more than the question does. */
export function valuesOnlyInIndex({ page, context }: IndexedDocument, entry: Entry): ExtraField[] {
  const own = ` ${termOf(sliceOf(page, entry))} `;
  return entry.index
    .flatMap(({ title, values, extras }) => [...new Set([title, ...Object.values(values), ...extras])])
    .flatMap((value) => {
      const words = termOf(value?.text ?? '').split(' ');
      const isSaid = !value || !saysMore(value.text, context) || words.every((word) => own.includes(` ${word} `));
      if (isSaid) return [];
      const isField = value.name !== undefined || value.label === '';
      return { label: isField ? NOTE_LABELS.text : value.label, value: value.text };
    });
}

export function toTransplant(
  doc: IndexedDocument,
  entry: Entry,
  relink: (text: string) => string = (text) => text,
): Transplant {
  const { id, title, question, answer, status, askedBy, date, syntax } = entry;
  const extras = [...entry.extraFields, ...syntax.notes, ...remarksOf(entry), ...valuesOnlyInIndex(doc, entry)];
  const block = syntax.layout === 'row' ? undefined : toQuestionBlock(doc.page, entry, []);
  return {
    skeleton: {
      id: id === null || isBareNumber(id) ? null : id,
      title: syntax.title === undefined || title === question ? undefined : relink(title),
      question: relink(question || title),
    },
    values: withoutUndefined({
      status: status ?? undefined,
      answer: relink(answer) || undefined,
      askedBy: askedBy ?? undefined,
      date: date ?? undefined,
      targets: syntax.targets.length > 0 ? entry.targets : undefined,
      extraFields: extras.length > 0 ? extras.map(({ label, value }) => ({ label, value: relink(value) })) : undefined,
    }),
    isCanonical: isCanonical(entry),
    block: block && {
      ...block,
      text: relink(block.text),
      depth: syntax.layout === 'heading' ? syntax.heading.depth : 0,
    },
  };
}

/** Writes the values that a question lacks. Its status is always written, so that it takes its template's shape. */
function complete(
  created: EditResult<Committed & { first: number }>,
  values: Changes,
  date: string | undefined,
): EditResult<WrittenQuestion> {
  if (!created.ok) return created;
  const entry = created.value.doc.entries[created.value.first] as Entry;
  const lacking = Object.entries(values).filter(
    ([name, value]) => name === 'status' || !isSameValue(value, entry[name as keyof Changes]),
  );
  const result = applyChanges(created.value.doc, new Map([[entry, Object.fromEntries(lacking)]]), undefined, { date });
  if (!result.ok) return result;
  const edited = composeEdits(created.value.edited, result.value.edited);
  return ok({ doc: result.value.doc, edited, entry: result.value.successor(entry) as Entry });
}

/** Writes a question like a model, value by value. */
export function writeLike(
  habits: Habits,
  place: PlaceForNew,
  { skeleton, values }: Transplant,
  date?: string,
): EditResult<WrittenQuestion> {
  return complete(addSkeletons(habits, place, [skeleton]), values, date);
}

/** Writes a question's own lines at a place, with its headings at `depth` and below. */
export function writeAsItWas(
  doc: IndexedDocument,
  point: InsertionPoint,
  { block, values }: Transplant,
  depth: number,
): EditResult<WrittenQuestion> | undefined {
  if (
    block === undefined ||
    point.table ||
    (point.after && isHeadingEntry(point.after) !== block.depth > 0) ||
    point.after?.layout === 'row'
  )
    return undefined;
  const deepen = (marks: string): string => '#'.repeat(Math.max(1, Math.min(6, marks.length + depth - block.depth)));
  const text = block.depth === 0 ? block.text : block.text.replace(HEADING_MARKS, deepen);
  const edit = insertQuestions(doc, point, [{ ...block, text }]);
  const first = doc.entries.filter(({ start }) => start < edit.start).length;
  const result = commit(doc, { edits: [edit], markers: Infinity }, (found) =>
    doc.entries.toSpliced(first, 0, (found[first] ?? { ...doc.entries[0], id: '' }) as Entry),
  );
  return complete(result.ok ? ok({ ...result.value, first }) : result, values, undefined);
}

/** Refuses a move whose new text lacks a word of the lines that were cut. `relinked` are the links that were rewritten. */
export function refuseLossInMove(
  doc: IndexedDocument,
  cuts: readonly TextEdit[],
  added: string,
  relinked: readonly Span[] = [],
): EditRefusal | undefined {
  // A row of an index repeats its question, so each cut is compared with all of the new text.
  const loss = cuts
    .map((cut) => findLoss(doc.context, [{ ...cut, text: `\n${cut.text}\n${added}\n` }], relinked))
    .find(Boolean);
  return loss && refuseLoss(doc.page, loss);
}

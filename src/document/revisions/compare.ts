import { sliceOf } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import type { LossCode } from '../format/codes.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { isSameValue, type OpenQuestion, VALUE_NAMES, type Values } from '../format/question.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { toQuestion } from '../read/public-views.js';
import { headOf } from '../read/reading.js';
import { Decisions } from './logged.js';
import { findLosses } from './losses.js';
import { type Pairing, pairUp } from './pairing.js';
import { reportLosses, reportUnreadable } from './report-losses.js';
import { withoutFormatting } from './without-formatting.js';

/** One thing that happened to a question between two revisions. A question may have several. */
export type QuestionChange =
  | { readonly kind: 'added'; readonly id: string | null; readonly after: OpenQuestion }
  | { readonly kind: 'removed'; readonly id: string | null; readonly before: OpenQuestion }
  | {
      readonly kind: 'answered' | 'status';
      readonly id: string | null;
      readonly before: OpenQuestion;
      readonly after: OpenQuestion;
    }
  | {
      readonly kind: 'edited';
      readonly id: string | null;
      readonly before: OpenQuestion;
      readonly after: OpenQuestion;
      readonly fields: (typeof VALUE_NAMES)[number][];
    };

/** The code of a finding between two revisions. */
export type RevisionCode = LossCode | 'input-too-large' | 'invalid-encoding';

/** What changed between two revisions, and what was lost. */
export interface Comparison {
  readonly changes: QuestionChange[];
  /** Each has a `file` of `before` or `after`, which says where its range is. */
  readonly diagnostics: Diagnostic<RevisionCode>[];
}

function differs(a: unknown, b: unknown): boolean {
  const plain = (value: unknown): string =>
    JSON.stringify(value, (_, part) => (typeof part === 'string' ? withoutFormatting(part) : part));
  return !isSameValue(a, b) && plain(a) !== plain(b);
}

type ComparedName = (typeof VALUE_NAMES)[number];

/** The values that differ in more than their formatting. */
export function changedValues(old: IndexedDocument, current: IndexedDocument, was: Entry, is: Entry): ComparedName[] {
  const different = VALUE_NAMES.filter((name) => differs(was[name], is[name]));
  // Once a formatter has joined or wrapped its lines, the same words may be parted into other values.
  const isReprint =
    different.length > 0 &&
    is.index.length + was.index.length === 0 &&
    !differs(sliceOf(old.page, was), sliceOf(current.page, is));
  return isReprint ? different.filter((name) => name === 'status' || name === 'targets') : different;
}

/** Sorts the changed values of a question into an edit, an answer and a change of status. */
export function describeChanges<Both extends { before: Values; after: Values }>(
  both: Both,
  changed: readonly ComparedName[],
): (Both & ({ kind: 'edited'; fields: ComparedName[] } | { kind: 'answered' | 'status' }))[] {
  const answered = changed.length > 0 && both.before.answer === '' && both.after.answer !== '';
  const fields = changed.filter((name) => name !== 'status' && !(name === 'answer' && answered));
  return [
    ...(fields.length > 0 ? [{ kind: 'edited' as const, ...both, fields }] : []),
    ...(answered ? [{ kind: 'answered' as const, ...both }] : []),
    ...(changed.includes('status') ? [{ kind: 'status' as const, ...both }] : []),
  ];
}

function changesOf(old: IndexedDocument, current: IndexedDocument, was: Entry, is: Entry): QuestionChange[] {
  const changed = changedValues(old, current, was, is);
  if (changed.length === 0) return [];
  return describeChanges({ id: is.id, before: toQuestion(old, was), after: toQuestion(current, is) }, changed);
}

function listChanges(
  old: IndexedDocument,
  current: IndexedDocument,
  { earlier, before, after }: Pairing,
): QuestionChange[] {
  const kept = new Set(earlier.values());
  const removed = before.filter((compared) => !kept.has(compared));
  return [
    ...removed.map(({ entry }): QuestionChange => ({ kind: 'removed', id: entry.id, before: toQuestion(old, entry) })),
    ...after.flatMap((compared): QuestionChange[] => {
      const [was, is] = [earlier.get(compared)?.entry, compared.entry];
      return was === undefined
        ? [{ kind: 'added', id: is.id, after: toQuestion(current, is) }]
        : changesOf(old, current, was, is);
    }),
  ];
}

/**
 * Lists what happened to the questions between two revisions of a document, and reports lost work: a removed
 * question, a changed or reused ID, a lost answer, and a question resolved without integration.
 * Reformatting is no change.
 */
export function compareRevisions(before: DocumentInput, after: DocumentInput, options: SharedOptions = {}): Comparison {
  const revisions = { before: readDocument(before, options), after: readDocument(after, options) };
  const unreadable = Object.entries(revisions).flatMap(([file, { unreadable }]) =>
    unreadable ? reportUnreadable(file, unreadable) : [],
  );
  if (unreadable.length > 0) return { changes: [], diagnostics: unreadable };

  const pairing = pairUp(revisions.before.entries, revisions.after.entries);
  const decisions = once(() => new Decisions([[revisions.before.source, revisions.after]], pairing));
  const losses = findLosses(revisions.before, revisions.after, pairing, options, (gone, stub) =>
    decisions().settles(gone, stub),
  ).map(({ code, message, entry, was, file }) => {
    const place = { lines: revisions[file].page.lines, span: headOf(revisions[file], entry), file };
    return { code, message, ...place, id: entry.id, names: [entry.id, was?.id] };
  });
  return {
    changes: listChanges(revisions.before, revisions.after, pairing),
    diagnostics: reportLosses(losses, options),
  };
}

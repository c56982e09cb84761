import { requireValue } from '../../text/arguments.js';
import { accepting, isRecord, isString } from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import { ok, refuse, refuseWith } from '../../text/result.js';
import { distance, listSome, nearest } from '../../text/wording.js';
import { idKey } from '../format/ids.js';
import type { OpenQuestionPatch } from '../format/question.js';
import { nameOf } from '../format/question.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { isInConflict } from '../read/conflicts.js';
import type { Entry } from '../read/interpret/entry.js';
import { entryAt } from '../read/reading.js';
import { refuseUnreadable } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { refuseUnexpected } from './expect.js';

/** A question's ID or, for one whose ID is missing or duplicated, an offset inside it. */
export type QuestionRef = string | { readonly offset: number };

export const aQuestionRef = accepting<QuestionRef>(
  "a question's ID or { offset }",
  (ref) => isString(ref) || (isRecord(ref) && Number.isInteger(ref.offset)),
);

function findById(doc: IndexedDocument, id: string): EditResult<Entry> {
  const copies = doc.byId().get(id) ?? [];
  const [entry] = copies;
  if (entry === undefined) {
    const score = (other: string): number => (idKey(other) === idKey(id) ? 0 : distance(other, id));
    const [closest] = nearest([...doc.byId().keys()], score, 1);
    const advice = closest === undefined ? 'The document has no question with an ID.' : `Did you mean ${closest}?`;
    return refuse('unknown-id', `No question has the ID ${quote(id)}. ${advice}`);
  }
  if (copies.length === 1 || isInConflict(doc.conflicts, entry)) return ok(entry);
  const lines = listSome(copies.map(({ start }) => String(doc.page.lines.lineAt(start) + 1)));
  return refuseWith(
    'duplicate-id',
    `${id} is the ID of the questions on lines ${lines}.`,
    'renumber',
    'Pass { offset } to pick one, or repair it with renumberQuestion.',
  );
}

/** The one question that a reference means. */
export function findEntry(doc: IndexedDocument, ref: QuestionRef): EditResult<Entry> {
  if (typeof ref === 'string') return refuseUnreadable(doc) ?? findById(doc, ref);
  requireValue(ref, 'id', aQuestionRef);
  const entry = entryAt(doc, ref.offset);
  if (entry !== undefined) return ok(entry);
  return (
    refuseUnreadable(doc) ??
    refuse('unknown-id', `No question is at offset ${ref.offset}. Pass one inside the question's range.`)
  );
}

export function refuseMarker(entry: Entry): EditRefusal | undefined {
  if (entry.layout !== 'marker') return undefined;
  return refuseWith(
    'invalid-input',
    `${nameOf(entry)} is a marker inside other text, which can only be reworded.`,
    'resolve-marker',
    'Answer it with resolveMarker.',
  );
}

export function requireEditable(doc: IndexedDocument, entry: Entry): EditResult<Entry> {
  if (!isInConflict(doc.conflicts, entry)) return ok(entry);
  return refuse('merge-conflict', `${nameOf(entry)} is in a merge conflict. Resolve that first.`);
}

/** The one question that a reference means, if it can be edited and has the values that the caller expects. */
export function locate(doc: IndexedDocument, ref: QuestionRef, expect?: OpenQuestionPatch): EditResult<Entry> {
  const found = findEntry(doc, ref);
  const editable = found.ok ? requireEditable(doc, found.value) : found;
  return (editable.ok && refuseUnexpected(editable.value, expect)) || editable;
}

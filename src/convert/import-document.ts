import { type DocumentInput, isBareNumber, type ReadOptions } from '../document/format/index.js';
import {
  countWords,
  ENGLISH,
  type Entry,
  firstOf,
  gist,
  type IndexedDocument,
  ORIGIN_LABEL,
  readDocument,
  refuseConflict,
  refuseUnreadable,
  remarksOf,
  termOf,
  toQuestion,
} from '../document/index.js';
import type { OperationContext } from '../model/operations/context.js';
import type { Store } from '../model/store.js';
import { requireString } from '../text/arguments.js';
import { aString } from '../text/checks.js';
import { type ConvertResult, type Dropped, dropping } from './dropped.js';
import { documentOrigin, isIdentity } from './origin.js';
import { type Imported, type Incoming, upsert } from './upsert.js';

/** Which document is converted, and how it is read. */
export interface DocumentOptions extends ReadOptions {
  /** A lasting name for the document, such as its path in the repository. It tells one `Q-001` from another. */
  readonly name: string;
}

const MAX_KEY_LENGTH = 200;

function importedFrom({ extraFields }: Entry): string | undefined {
  return extraFields
    .find(({ label, value }) => label === ORIGIN_LABEL && isIdentity(value))
    ?.value.replaceAll('\\_', '_');
}

/**
 * What each question of a document may be known by: where it was imported from, or else its ID and then its text.
 * The text finds one that has got its ID since. A bare number is only its place in a list.
 */
export function identitiesIn(doc: IndexedDocument, name: string): Map<Entry, Incoming['identities']> {
  const counts = new Map<string, number>();
  return new Map(
    doc.entries.map((written): [Entry, Incoming['identities']] => {
      // The model holds a text as it was typed, without the escapes of its HTML.
      const entry = { ...written, ...toQuestion(doc, written) };
      const text = gist(entry.question || entry.title).slice(0, MAX_KEY_LENGTH);
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      const byText = documentOrigin(name, count === 1 ? text : `${text} (${count})`);
      const imported = importedFrom(entry);
      if (imported !== undefined) return [entry, [imported]];
      return [entry, entry.id === null || isBareNumber(entry.id) ? [byText] : [documentOrigin(name, entry.id), byText]];
    }),
  );
}

function toIncoming([entry, identities]: readonly [Entry, Incoming['identities']]): Incoming {
  const { id, title, question, askedBy, date, answer, status, priority } = entry;
  return {
    id: id ?? (title || 'Untitled'),
    identities,
    title: title || undefined,
    description: question,
    author: askedBy ?? undefined,
    created_at: date === null ? undefined : `${date}T00:00:00Z`,
    priority: priority ?? undefined,
    status: status ?? 'Open',
    answers: answer === '' ? [] : [{ content: answer, origin: identities[0] }],
  };
}

function droppedFrom(entry: Entry): Dropped[] {
  const { status, date, targets, extraFields, syntax, places } = entry;
  const id = entry.id ?? entry.title;
  const carried =
    entry.priority !== null && countWords(termOf(places.priority?.text ?? '')) <= 1 ? places.priority?.text : undefined;
  const extras = [...remarksOf(entry), ...extraFields, ...syntax.notes].filter(({ label, value }) =>
    label === ORIGIN_LABEL
      ? !isIdentity(value)
      : value !== carried || ![places.priority?.label, firstOf(ENGLISH.labels.priority)].includes(label),
  );
  return [
    ...dropping(id, {
      targets,
      status: status === null ? places.status?.text : undefined,
      date: date === null ? places.date?.text : undefined,
    }),
    ...extras.map(({ label, value }) => ({ id, field: label, value })),
  ];
}

/** Brings a document's questions, of any form, into a store. Importing again updates them, and deletes nothing. */
export function importDocument(
  store: Store,
  document: DocumentInput,
  context: OperationContext,
  options: DocumentOptions,
): ConvertResult<Imported> {
  const doc = readDocument(document, options, { name: aString });
  requireString(options.name, 'options.name');
  const incoming = Array.from(identitiesIn(doc, options.name), toIncoming);
  return (
    refuseUnreadable(doc) ?? refuseConflict(doc) ?? upsert(store, incoming, context, doc.entries.flatMap(droppedFrom))
  );
}

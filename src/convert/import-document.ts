import type { ReadOptions } from '../document/options.js';
import type { DocumentInput } from '../document/parse.js';
import type { Entry } from '../document/read/entry.js';
import { surveyOf } from '../document/survey.js';
import { gist } from '../document/wording.js';
import { refuseUnreadable } from '../document/write/commit.js';
import type { OperationContext } from '../model/operations/context.js';
import type { Store } from '../model/store.js';
import { aString, requireString } from '../text/arguments.js';
import { refuse } from '../text/result.js';
import { type ConvertResult, type Dropped, dropping } from './dropped.js';
import { documentOrigin, ORIGIN_LABEL } from './origin.js';
import { type Imported, type Incoming, upsert } from './upsert.js';

/** Which document is converted, and how it is read. */
export interface DocumentOptions extends ReadOptions {
  /** A lasting name for the document, such as its path in the repository. It tells one `Q-001` from another. */
  readonly name: string;
}

const MAX_KEY_LENGTH = 200;

/** Where a document's question was first asked. One without an ID is known by its text. */
export function identityIn(name: string, { id, question, title, extraFields }: Entry): string {
  const imported = extraFields.find(({ label }) => label === ORIGIN_LABEL)?.value;
  return (
    imported?.replaceAll('\\_', '_') || documentOrigin(name, id ?? gist(question || title).slice(0, MAX_KEY_LENGTH))
  );
}

function toIncoming(name: string, entry: Entry): Incoming {
  const { id, title, question, askedBy, date, answer, status } = entry;
  const identity = identityIn(name, entry);
  return {
    identity,
    title: title || id || 'Untitled',
    untitled: title === '',
    description: question,
    author: askedBy ?? undefined,
    created_at: date === null ? undefined : `${date}T00:00:00Z`,
    status: status ?? 'Open',
    answers: answer === '' ? [] : [{ content: answer, origin: identity }],
  };
}

function droppedFrom({ id, title, status, date, targets, extraFields, draft: { written, notes } }: Entry): Dropped[] {
  const name = id ?? title;
  return [
    ...dropping(name, {
      targets,
      status: status === null ? written.status : undefined,
      date: date === null ? written.date : undefined,
    }),
    ...[...extraFields, ...notes]
      .filter(({ label }) => label !== ORIGIN_LABEL)
      .map(({ label, value }) => ({ id: name, field: label, value })),
  ];
}

/** Brings a document's questions, of any form, into a store. Importing again updates them, and deletes nothing. */
export function importDocument(
  store: Store,
  document: DocumentInput,
  context: OperationContext,
  options: DocumentOptions,
): ConvertResult<Imported> {
  const survey = surveyOf(document, options, { name: aString });
  requireString(options.name, 'options.name');
  const [conflict] = survey.conflicts;
  if (conflict !== undefined) {
    return refuse('merge-conflict', `Line ${conflict.line + 1} is in a merge conflict. Resolve that first.`);
  }
  const incoming = survey.entries.map((entry) => toIncoming(options.name, entry));
  return refuseUnreadable(survey) ?? upsert(store, incoming, context, survey.entries.flatMap(droppedFrom));
}

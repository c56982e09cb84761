import type { DocumentInput, Priority, Status } from '../document/format/index.js';
import {
  addQuestions,
  type Entry,
  editQuestions,
  type IndexedDocument,
  indexDocument,
  isPlaceholder,
  type NewOpenQuestion,
  ORIGIN_LABEL,
  type QuestionEdit,
  readDocument,
  refuseUnintegrated,
  refuseUnreadable,
} from '../document/index.js';
import { type QuestionDetail, showQuestion } from '../model/queries.js';
import type { Answer } from '../model/records.js';
import { DEFAULT_PRIORITY } from '../model/schemas.js';
import type { Store } from '../model/store.js';
import { requireString, requireValue } from '../text/arguments.js';
import { aBoolean, aString, strings } from '../text/checks.js';
import { composeEdits, type Edited } from '../text/edits.js';
import { ok, refuse } from '../text/result.js';
import { type ConvertResult, type Dropped, dropping, modelOnly } from './dropped.js';
import { historyOf, isSameText, type QuestionHistory } from './history.js';
import { type DocumentOptions, identitiesIn } from './import-document.js';
import { identityOf } from './origin.js';
import { leadingAnswer, statusOf } from './status.js';

/** What a document needs and the model does not have. */
export interface ExportDocumentOptions extends DocumentOptions {
  /** The targets of the questions that are new to the document. */
  readonly targets?: readonly string[] | undefined;
  /** Lets an export replace what the store has never held, and set Resolved without source lines. */
  readonly force?: boolean | undefined;
}

/** A document with questions from a store. */
export interface ExportedDocument extends Edited {
  /** The ID in the document of each question, in the order given. */
  readonly ids: string[];
  readonly dropped: Dropped[];
}

/** A question of a store, in a document's terms. */
interface Outgoing extends QuestionDetail {
  readonly status: Status;
  readonly lead: Answer | undefined;
  readonly texts: { readonly title: string; readonly question: string; readonly answer?: string };
}

interface ExportDestination {
  readonly doc: IndexedDocument;
  readonly history: QuestionHistory;
  readonly force: boolean;
}

const OPTIONS = { name: aString, targets: strings, force: aBoolean };
const SPACES = /\s+/g;

function toOutgoing({ context }: IndexedDocument, detail: QuestionDetail): Outgoing {
  const { question, answers } = detail;
  const title = question.title.replace(SPACES, ' ');
  const written = answers.filter(({ content }) => !isPlaceholder(content.trim(), context.lexicon));
  const lead = leadingAnswer(written, question.description);
  return {
    ...detail,
    status: statusOf(question, answers),
    lead,
    texts: { title, question: question.description.trim() || title, answer: lead?.content },
  };
}

function toNew({ question, texts }: Outgoing, targets: readonly string[]): NewOpenQuestion {
  const extraFields = [{ label: ORIGIN_LABEL, value: identityOf(question) }];
  return {
    ...texts,
    askedBy: question.author?.replace(SPACES, ' ') || 'Unknown',
    date: question.created_at.slice(0, 10),
    priority: question.priority === DEFAULT_PRIORITY ? undefined : (question.priority as Priority),
    targets,
    extraFields,
  };
}

/** The status that a document's question takes. It is not moved back unless the store has a reason, nor forward past integration. */
function nextStatus(
  { doc, history, force }: ExportDestination,
  entry: Entry,
  { question, status, texts }: Outgoing,
): Status | undefined {
  const isCurrent = texts.answer === undefined || isSameText(texts.answer, entry.answer);
  if (status === 'Open') {
    return force || !isCurrent || question.status === 'stale' || history.wasReopened(question.id)
      ? 'Open'
      : (entry.status ?? undefined);
  }
  if (status === 'Deferred') return entry.status === 'Resolved' ? 'Resolved' : status;
  if ((texts.answer ?? entry.answer) === '') return entry.status ?? undefined;
  return force || (isCurrent && (entry.status === 'Resolved' || refuseUnintegrated(doc, entry) === undefined))
    ? 'Resolved'
    : 'Open';
}

/** The texts that differ. One that the store has never held is someone's work in the document alone. */
function newTexts(
  { history, force }: ExportDestination,
  entry: Entry,
  { question, answers, texts }: Outgoing,
): ConvertResult<Record<string, string>> {
  const patch: Record<string, string> = {};
  for (const field of ['title', 'question', 'answer'] as const) {
    const [old, text] = [entry[field], texts[field]];
    if (text === undefined || isSameText(text, old)) continue;
    const isKnown =
      old === '' ||
      answers.some(({ content }) => isSameText(content, old)) ||
      isSameText(question.title, old) ||
      history.held(question.id, old);
    if (!force && !isKnown) {
      return refuse(
        'changed-meanwhile',
        `The ${field} of ${entry.id} has changed in the document. Import the document first, or pass force.`,
      );
    }
    patch[field] = text;
  }
  return ok(patch);
}

/** The priority that a document's question has afterwards. One that the store has never had is someone's work, and stays. */
function nextPriority(
  { history, force }: ExportDestination,
  { priority }: Entry,
  { question }: Outgoing,
): Entry['priority'] {
  const stored = question.priority as Priority;
  if (priority === null) return stored === DEFAULT_PRIORITY ? null : stored;
  return force || history.hadPriority(question.id, priority) ? stored : priority;
}

function droppedFrom(outgoing: Outgoing, status: Status | undefined, priority: Entry['priority']): Dropped[] {
  const { question, answers, lead } = outgoing;
  const isKept = status === outgoing.status && question.status !== 'stale';
  const others = answers.filter((answer) => answer !== lead);
  return [
    ...modelOnly(outgoing).filter(({ field }) => field !== 'priority' || priority !== question.priority),
    ...dropping(question.id, {
      status: isKept ? undefined : question.status,
      answers: others,
      'answer author': lead?.author,
    }),
  ];
}

function byIdentity(document: IndexedDocument, name: string): Map<string, Entry> {
  return new Map(
    [...identitiesIn(document, name)].flatMap(([entry, identities]) =>
      identities.map((identity) => [identity, entry] as const),
    ),
  );
}

/**
 * Writes questions of a store into a document, all or none. One that the document has is updated, and the others are
 * added. A closed question stays Open, with its answer, until that is integrated.
 */
export function exportToDocument(
  store: Store,
  ids: readonly string[],
  document: DocumentInput,
  options: ExportDocumentOptions,
): ConvertResult<ExportedDocument> {
  const before = readDocument(document, options, OPTIONS);
  requireValue(ids, 'ids', strings);
  requireString(options.name, 'options.name');
  const unreadable = refuseUnreadable(before);
  if (unreadable !== undefined) return unreadable;
  const { name, targets = [], force = false } = options;
  const all: Outgoing[] = [];
  for (const id of new Set(ids)) {
    const detail = showQuestion(store, id);
    if (!detail.ok) return detail;
    all.push(toOutgoing(before, detail.value));
  }

  const present = byIdentity(before, name);
  const missing = all.filter(({ question }) => !present.has(identityOf(question)));
  if (missing[0] !== undefined && targets.length === 0) {
    return refuse('no-targets', `${missing[0].question.id} is new to the document. Pass its targets.`);
  }
  const added = addQuestions(
    before.source,
    missing.map((outgoing) => toNew(outgoing, targets)),
    before.options,
  );
  if (!added.ok) return added;

  const target = {
    doc: missing.length === 0 ? before : indexDocument(added.value.text, before.options),
    history: historyOf(store),
    force,
  };
  const entries = byIdentity(target.doc, name);
  const newIds = new Map(missing.map((outgoing, index) => [outgoing, added.value.ids[index] as string]));
  const edits: QuestionEdit[] = [];
  const dropped: Dropped[] = [];
  const documentIds = new Map<string, string>();
  for (const outgoing of all) {
    const newId = newIds.get(outgoing);
    const entry = (
      newId === undefined ? entries.get(identityOf(outgoing.question)) : target.doc.byId().get(newId)?.[0]
    ) as Entry;
    const texts = newId === undefined ? newTexts(target, entry, outgoing) : ok({});
    if (!texts.ok) return texts;
    const status = nextStatus(target, entry, outgoing);
    const priority = entry.layout === 'marker' ? null : nextPriority(target, entry, outgoing);
    edits.push({
      id: { offset: entry.start },
      patch: { ...texts.value, status, priority },
      force,
      expect: { question: entry.question, answer: entry.answer },
    });
    dropped.push(...droppedFrom(outgoing, status, priority));
    documentIds.set(outgoing.question.id, entry.id ?? '');
  }
  const edited = editQuestions(target.doc.source, edits, before.options);
  return edited.ok
    ? ok({ ...composeEdits(added.value, edited.value), ids: ids.map((id) => documentIds.get(id) as string), dropped })
    : edited;
}

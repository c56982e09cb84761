import { addQuestions, type NewOpenQuestion } from '../document/edit/add.js';
import { editQuestions, type QuestionEdit, refuseUnintegrated } from '../document/edit/edit.js';
import type { DocumentInput } from '../document/parse.js';
import type { Status } from '../document/question.js';
import type { Entry } from '../document/read/entry.js';
import { type Survey, survey, surveyOf } from '../document/survey.js';
import { unformatted } from '../document/wording.js';
import { listLog, showQuestion } from '../model/queries.js';
import type { Answer, Question } from '../model/records.js';
import type { Store } from '../model/store.js';
import { aBoolean, aString, requireString, requireValue, strings } from '../text/arguments.js';
import { composeEdits, type Edited } from '../text/edits.js';
import { ok, refuse } from '../text/result.js';
import { type ConvertResult, type Dropped, dropping, modelOnly } from './dropped.js';
import { type DocumentOptions, identityIn } from './import-document.js';
import { identityOf, ORIGIN_LABEL } from './origin.js';
import { leadingAnswer, statusOf } from './status.js';

/** What a document needs and the model does not have. */
export interface ExportDocumentOptions extends DocumentOptions {
  /** The targets of the questions that are new to the document. */
  readonly targets?: readonly string[];
  /** Lets an export replace text that the store has never held, and set Resolved without source lines. */
  readonly force?: boolean;
}

/** A document with questions from a store. */
export interface ExportedDocument extends Edited {
  /** The ID in the document of each question, in the order given. */
  readonly ids: string[];
  readonly dropped: Dropped[];
}

interface Outgoing {
  readonly question: Question;
  readonly status: Status;
  readonly texts: { readonly title: string; readonly question: string; readonly answer?: string };
}

const OPTIONS = { name: aString, targets: strings, force: aBoolean };
const SPACES = /\s+/g;

function toOutgoing(question: Question, answers: readonly Answer[]): Outgoing {
  const title = question.title.replace(SPACES, ' ');
  const texts = { title, question: question.description.trim() || title, answer: leadingAnswer(answers)?.content };
  return { question, status: statusOf(question, answers), texts };
}

function toNew({ question, texts }: Outgoing, targets: readonly string[]): NewOpenQuestion {
  const extraFields = [{ label: ORIGIN_LABEL, value: identityOf(question) }];
  return {
    ...texts,
    askedBy: question.author?.replace(SPACES, ' ') || 'Unknown',
    date: question.created_at.slice(0, 10),
    targets,
    extraFields,
  };
}

/** Makes a test of whether a store holds a text, or once did. If not, the text is someone's work in the document alone. */
function memoryOf(store: Store): (text: string, known: readonly string[]) => boolean {
  let logged: Set<string> | undefined;
  return (text, known) => {
    if (text === '' || known.some((other) => unformatted(other) === unformatted(text))) return true;
    logged ??= new Set(
      listLog(store).flatMap(({ changes = {} }) =>
        Object.values(changes).flatMap(({ from }) => (typeof from === 'string' ? [unformatted(from)] : [])),
      ),
    );
    return logged.has(unformatted(text));
  };
}

/** The status that a document's question can take on the way to the wanted one. */
function reachable(survey: Survey, entry: Entry, { status, texts }: Outgoing, force: boolean): Status {
  if (status === 'Deferred') return entry.status === 'Resolved' ? 'Open' : status;
  if (status === 'Open' || (texts.answer ?? entry.answer) === '') return 'Open';
  const isCurrent = texts.answer === undefined || unformatted(texts.answer) === unformatted(entry.answer);
  return force || (isCurrent && (entry.status === 'Resolved' || refuseUnintegrated(survey, entry) === undefined))
    ? 'Resolved'
    : 'Open';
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
  const before = surveyOf(document, options, OPTIONS);
  requireValue(ids, 'ids', strings);
  requireString(options.name, 'options.name');
  const { name, targets = [], force = false } = options;
  const details = [];
  for (const id of new Set(ids)) {
    const detail = showQuestion(store, id);
    if (!detail.ok) return detail;
    details.push({ ...detail.value, outgoing: toOutgoing(detail.value.question, detail.value.answers) });
  }

  const byIdentity = ({ entries }: Survey): Map<string, Entry> =>
    new Map(entries.map((entry) => [identityIn(name, entry), entry]));
  const present = byIdentity(before);
  const missing = details.filter(({ question }) => !present.has(identityOf(question)));
  if (missing[0] !== undefined && targets.length === 0) {
    return refuse('no-targets', `${missing[0].question.id} is new to the document. Pass its targets.`);
  }
  const added = addQuestions(
    before.source,
    missing.map(({ outgoing }) => toNew(outgoing, targets)),
    before.options,
  );
  if (!added.ok) return added;

  const middle = missing.length === 0 ? before : survey(added.value.text, before.options);
  const entries = byIdentity(middle);
  const remembers = memoryOf(store);
  const edits: QuestionEdit[] = [];
  const dropped: Dropped[] = [];
  const documentIds = new Map<string, string>();
  for (const { question, answers, outgoing } of details) {
    const entry = entries.get(identityOf(question)) as Entry;
    const known = [question.title, question.description, ...answers.map(({ content }) => content)];
    const patch: Record<string, string> = { status: reachable(middle, entry, outgoing, force) };
    for (const field of ['title', 'question', 'answer'] as const) {
      const text = outgoing.texts[field];
      if (text === undefined || !present.has(identityOf(question)) || unformatted(text) === unformatted(entry[field])) {
        continue;
      }
      if (!force && !remembers(entry[field], known)) {
        return refuse(
          'changed-meanwhile',
          `The ${field} of ${entry.id} has changed in the document. Import the document first, or pass force.`,
        );
      }
      patch[field] = text;
    }
    edits.push({ id: { offset: entry.start }, patch, force });
    documentIds.set(question.id, entry.id ?? '');
    const lead = leadingAnswer(answers);
    const status = patch.status !== outgoing.status || question.status === 'stale' ? question.status : undefined;
    dropped.push(
      ...modelOnly(store, question),
      ...dropping(question.id, {
        status,
        answers: answers.filter((answer) => answer !== lead),
        'answer author': lead?.author,
      }),
    );
  }
  const edited = editQuestions(middle.source, edits, before.options);
  return edited.ok
    ? ok({ ...composeEdits(added.value, edited.value), ids: ids.map((id) => documentIds.get(id) as string), dropped })
    : edited;
}

import { type Lenient, readInput, requireValue } from '../../text/arguments.js';
import type { Check } from '../../text/checks.js';
import { allOptional, anArray, anObject, objectOf, oneOf, optional, orElse } from '../../text/checks.js';
import { composeEdits, type Edited, edited } from '../../text/edits.js';
import { ok, refuse } from '../../text/result.js';
import { line } from '../../text/text-checks.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { DETAIL_NAMES, isSameValue, type QuestionDetails, type QuestionFields } from '../format/question.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { NO_EXPECT } from '../read/check-options.js';
import { type Entry, type HeadingEntry, isCanonical, isHeadingEntry } from '../read/interpret/entry.js';
import { applyChanges } from '../write/apply-changes.js';
import { asText } from '../write/as-text.js';
import { renderQuestion } from '../write/canonical.js';
import { styleOf } from '../write/canonical-style.js';
import { type Committed, chain, refuseUnclosed, refuseUnreadable } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { escapeValues, literalAnswer } from '../write/escape-values.js';
import type { Changes } from '../write/expectation.js';
import { Habits } from '../write/habits.js';
import { DETAILS, FIELDS, someTargets } from '../write/input.js';
import { unlessLocked } from '../write/locks.js';
import { appendQuestions, mainSection } from '../write/main-section.js';
import { addSkeletons, findPlaceForNew, newIndexRows, openSection, type PlaceForNew } from '../write/new-questions.js';
import { refuseOversize } from '../write/oversize.js';
import type { NewChoice } from './choose.js';
import { someChoices, withChoices } from './choose.js';
import { IdIssuer, neighbourFormat, usualFormat } from './issue-ids.js';

/** A question to ask in a document of any style. It starts as Open. The canonical format needs a `NewOpenQuestion`. */
export interface ShortQuestion
  extends Pick<QuestionFields, 'question'>,
    Lenient<Partial<Omit<QuestionFields, 'question' | 'status'>>>,
    Lenient<Partial<QuestionDetails>> {
  /** Left out, it is one past the highest that the document defines or cites in the series of its neighbours. */
  readonly id?: string | undefined;
  /** The options that it offers, which are listed below its words with the letters A, B and so on. */
  readonly choices?: readonly NewChoice[] | undefined;
}

/** A question with all that the canonical format needs. It always gets an ID. */
export interface NewOpenQuestion
  extends Omit<ShortQuestion, 'title' | 'askedBy' | 'date' | 'targets'>,
    Pick<QuestionFields, 'title' | 'askedBy' | 'date' | 'targets'> {}

const CANONICAL = { title: line, askedBy: line, date: FIELDS.date, targets: someTargets };
const SHAPE = {
  ...FIELDS,
  ...CANONICAL,
  ...DETAILS,
  id: optional(line),
  choices: optional(someChoices),
  status: orElse(oneOf('Open'), 'Open'),
  answer: orElse(FIELDS.answer, ''),
  extraFields: orElse(FIELDS.extraFields, []),
};
const NEW_QUESTION = objectOf(SHAPE);
const SHORT_QUESTION = objectOf({ ...SHAPE, ...allOptional(CANONICAL) });

type Input = ReturnType<typeof SHORT_QUESTION>;
type AddedQuestions = Committed & { readonly ids: (string | null)[] };

function isComplete({ title, askedBy, date, targets }: Input): boolean {
  return [title, askedBy, date, targets].every((value) => value !== undefined);
}

function parseAll(
  doc: IndexedDocument,
  questions: readonly ShortQuestion[],
  schema: Check<Input>,
  nameOf: (index: number) => string,
): EditResult<Input[]> {
  const inputs: Input[] = [];
  for (const [index, question] of questions.entries()) {
    const input = readInput(schema, question, nameOf(index));
    if (!input.ok) return input;
    const answer = literalAnswer(doc.context, input.value.answer);
    if (!answer.ok) return answer;
    const { choices, ...values } = input.value;
    const words = withChoices(values.question, choices);
    inputs.push(asText(doc.context, { ...values, choices: undefined, question: words, answer: answer.value }));
  }
  return ok(inputs);
}

/** Gives each question the ID that it asks for or, if it needs one, the next. */
function issueIds(
  issuer: IdIssuer,
  inputs: readonly Input[],
  needsId: (input: Input) => boolean,
): EditResult<(string | null)[]> {
  const ids: (string | null)[] = [];
  for (const input of inputs) {
    const taken = input.id === undefined ? undefined : issuer.claim(input.id);
    if (taken !== undefined) return taken;
    ids.push(input.id ?? (needsId(input) ? issuer.next() : null));
  }
  return ok(ids);
}

/** Writes what a question was given beside what it was created with, as an edit would. */
function fillIn(
  created: Committed,
  first: number,
  inputs: readonly Input[],
  names: readonly (keyof Changes)[],
): EditResult<Committed> {
  const isGiven = ([name, value]: [string, unknown]): boolean =>
    names.includes(name as keyof Changes) &&
    value !== undefined &&
    value !== null &&
    value !== '' &&
    !isSameValue(value, []);
  const changes = inputs
    .map(
      (input, index) =>
        [
          created.doc.entries[first + index] as Entry,
          Object.fromEntries(Object.entries(input).filter(isGiven)),
        ] as const,
    )
    .filter(([, each]) => Object.keys(each).length > 0);
  return chain(created, applyChanges(created.doc, new Map(changes)));
}

function addCanonical(
  habits: Habits,
  inputs: readonly Input[],
  home: PlaceForNew | undefined,
  options: SharedOptions,
): EditResult<AddedQuestions> {
  const { doc } = habits;
  const model = home?.model && isCanonical(home.model) ? home.model : undefined;
  const ids = issueIds(new IdIssuer(doc, usualFormat(doc), options.reservedIds), inputs, () => true);
  if (!ids.ok) return ids;
  const after = model && (home?.point.after as HeadingEntry | undefined);
  const style = styleOf(doc, after && isCanonical(after) ? after : doc.entries.findLast(isHeadingEntry));
  const added = inputs.map((input, index) => {
    const values = {
      ...escapeValues(doc.context, input as ReturnType<typeof NEW_QUESTION>),
      id: ids.value[index] as string,
    };
    return { values, skeleton: values, block: renderQuestion(values, style) };
  });
  const created = appendQuestions(
    doc,
    added,
    mainSection(doc, 'last'),
    undefined,
    after,
    newIndexRows(habits, model, added),
  );
  if (!created.ok) return created;
  const first = created.value.doc.entries.findIndex(({ id }) => id === ids.value[0]);
  const result = fillIn(created.value, first, inputs, DETAIL_NAMES);
  return result.ok ? ok({ ...result.value, ids: ids.value }) : result;
}

function addInStyle(
  habits: Habits,
  inputs: readonly Input[],
  home: PlaceForNew,
  options: SharedOptions,
): EditResult<AddedQuestions> {
  const { doc } = habits;
  const format = neighbourFormat(doc, home.model);
  const hasIds =
    format !== undefined ||
    home.sample !== undefined ||
    (home.model === undefined && home.point.table?.columns.index.id !== undefined);
  const ids = issueIds(
    new IdIssuer(doc, format ?? usualFormat(doc), options.reservedIds),
    inputs,
    (input) => hasIds || isComplete(input),
  );
  if (!ids.ok) return ids;
  const created = addSkeletons(
    habits,
    home,
    inputs.map(({ title, question }, index) => ({ id: ids.value[index] ?? null, title, question })),
  );
  if (!created.ok) return created;
  // The status is written again, for the mark that the open questions have and against a group that has another.
  const result = fillIn(created.value, created.value.first, inputs, [
    'status',
    'askedBy',
    'date',
    'answer',
    'targets',
    'extraFields',
    ...DETAIL_NAMES,
  ]);
  return result.ok ? ok({ ...result.value, ids: ids.value }) : result;
}

/** A first question that lacks what the canonical format needs becomes an item with a box and an ID. */
function addFirst(doc: IndexedDocument, inputs: readonly Input[], options: SharedOptions): EditResult<AddedQuestions> {
  const opened = openSection(doc);
  if (!opened.ok) return opened;
  const result = addInStyle(new Habits(opened.value.doc), inputs, opened.value.home, options);
  return result.ok ? ok({ ...result.value, edited: composeEdits(opened.value.edited, result.value.edited) }) : result;
}

export function addAll(
  doc: IndexedDocument,
  questions: readonly ShortQuestion[],
  options: SharedOptions,
  nameOf: (index: number) => string,
): EditResult<AddedQuestions> {
  const refusal = refuseUnreadable(doc) ?? refuseUnclosed(doc);
  if (refusal !== undefined) return refusal;
  if (questions.length === 0) return ok({ doc, edited: edited(doc.source, []), ids: [] });
  const habits = new Habits(doc);
  const home = findPlaceForNew(habits);
  const isStyled = home !== undefined && !(home.model && isCanonical(home.model));
  const inputs = refuseOversize(doc, questions) ?? parseAll(doc, questions, SHORT_QUESTION, nameOf);
  if (!inputs.ok) return inputs;
  const styled = isStyled ? addInStyle(habits, inputs.value, home, options) : undefined;
  // What the team's style cannot hold still fits in the canonical form.
  if (styled !== undefined && (styled.ok || styled.error.code !== 'needs-migration' || !inputs.value.every(isComplete)))
    return styled;
  const incomplete = inputs.value.findIndex((input) => !isComplete(input));
  if (incomplete === -1) return addCanonical(habits, inputs.value, home, options);
  if (home === undefined && !doc.entries.some(isCanonical)) return addFirst(doc, inputs.value, options);
  const missing = (['title', 'askedBy', 'date', 'targets'] as const).filter(
    (name) => inputs.value[incomplete]?.[name] === undefined,
  );
  return refuse(
    'invalid-input',
    `${nameOf(incomplete)} lacks ${missing.join(', ')}. The document is in the canonical format, which needs them all.`,
  );
}

/**
 * Adds a question among the open ones, in their style, and continues their IDs. A document with no style to follow gets
 * a section, and the canonical form if all its values are given, or else an item with a box and an ID.
 */
export function addQuestion(
  document: DocumentInput,
  question: NewOpenQuestion,
  options?: SharedOptions,
): EditResult<Edited & { readonly id: string }>;
export function addQuestion(
  document: DocumentInput,
  question: ShortQuestion,
  options?: SharedOptions,
): EditResult<Edited & { readonly id: string | null }>;
export function addQuestion(
  document: DocumentInput,
  question: ShortQuestion,
  options: SharedOptions = {},
): EditResult<Edited & { readonly id: string | null }> {
  requireValue(question, 'question', anObject);
  const doc = readDocument(document, options, NO_EXPECT);
  const result = unlessLocked(
    doc,
    options,
    addAll(doc, [question], options, () => 'question'),
  );
  return result.ok ? ok({ ...result.value.edited, id: result.value.ids[0] ?? null }) : result;
}

/** Like `addQuestion` for many at once, all or none. */
export function addQuestions(
  document: DocumentInput,
  questions: readonly NewOpenQuestion[],
  options?: SharedOptions,
): EditResult<Edited & { readonly ids: string[] }>;
export function addQuestions(
  document: DocumentInput,
  questions: readonly ShortQuestion[],
  options?: SharedOptions,
): EditResult<Edited & { readonly ids: (string | null)[] }>;
export function addQuestions(
  document: DocumentInput,
  questions: readonly ShortQuestion[],
  options: SharedOptions = {},
): EditResult<Edited & { readonly ids: (string | null)[] }> {
  requireValue(questions, 'questions', anArray);
  const doc = readDocument(document, options, NO_EXPECT);
  const result = unlessLocked(
    doc,
    options,
    addAll(doc, questions, options, (index) => `questions[${index}]`),
  );
  return result.ok ? ok({ ...result.value.edited, ids: result.value.ids }) : result;
}

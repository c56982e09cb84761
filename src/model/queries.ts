import { checkOptions, type OptionChecks, requireString, requireValue } from '../text/arguments.js';
import { aBoolean, accepting, aString, oneOf, strings } from '../text/checks.js';
import { ok, type Result } from '../text/result.js';
import { priority, STATUSES } from './fields.js';
import { findAnswer, findQuestion, type ModelErrorCode } from './find.js';
import {
  type Answer,
  type Entity,
  isLive,
  type LogEntry,
  linkKey,
  type Question,
  type QuestionStatus,
} from './records.js';
import {
  allQuestions,
  answersOf,
  linksOf,
  questionOf,
  questionsAbout,
  type State,
  type Store,
  stateOf,
  tallyOf,
} from './store.js';
import { positionOf, rowOf, rowsIn } from './table.js';
import { compareTimes, instantOf } from './time.js';

/** Which questions to list. A question must pass every filter given; a flag that is false filters nothing. */
export interface QuestionFilter {
  readonly status?: QuestionStatus | undefined;
  readonly tag?: string | undefined;
  readonly priority?: number | undefined;
  readonly author?: string | undefined;
  /** Those with the status `open`. */
  readonly open?: boolean | undefined;
  /** Those that have no answer and are not closed. */
  readonly unanswered?: boolean | undefined;
  /** Those with the status `stale`. */
  readonly stale?: boolean | undefined;
  /** Those linked to the entity with this ID. Indexed. */
  readonly entity?: string | undefined;
  /** The same as `entity`, under the name that `createQuestion` has for it. */
  readonly about?: string | undefined;
  /** Those imported from exactly this origin. Indexed. */
  readonly origin?: string | undefined;
}

/** A question with its answers, oldest first, and the IDs of the entities that it is about. */
export interface QuestionDetail {
  readonly question: Question;
  readonly answers: Answer[];
  readonly about: string[];
}

/** An entity with its open P0 and P1 questions. */
export interface Readiness {
  readonly id: string;
  readonly blockers: Question[];
}

/** What needs attention. Both lists are in order of priority, then age. */
export interface Orientation {
  readonly counts: Record<QuestionStatus, number>;
  readonly unanswered: Question[];
  readonly stale: Question[];
}

const LOWEST_BLOCKING_PRIORITY = 1;

const filterChecks: OptionChecks<QuestionFilter> = {
  status: oneOf(...STATUSES),
  tag: aString,
  priority: accepting('a whole number from 0 to 4', (value) => priority.safeParse(value).success),
  author: aString,
  open: aBoolean,
  unanswered: aBoolean,
  stale: aBoolean,
  entity: aString,
  about: aString,
  origin: aString,
};

/** By priority, then age, then the order of creation. */
export function inListOrder(state: State, questions: readonly Question[]): Question[] {
  const position = ({ id }: Question): number => positionOf(state.tables.questions, id) as number;
  return questions
    .map((question) => ({ question, instant: instantOf(question.created_at) }))
    .sort(
      ({ question: a, instant: first }, { question: b, instant: second }) =>
        a.priority - b.priority ||
        first - second ||
        compareTimes(a.created_at, b.created_at) ||
        position(a) - position(b),
    )
    .map(({ question }) => question);
}

export function detailOf(state: State, question: Question): QuestionDetail {
  const about = linksOf(state, question.id).map((link) => link.entity_id);
  return { question, answers: answersOf(state, question.id), about };
}

/** The answer to show where there is room for one: the accepted, or else the newest. */
export function leadingAnswer(answers: readonly Answer[]): Answer | undefined {
  return answers.find(({ accepted }) => accepted) ?? answers.at(-1);
}

function candidatesFor(state: State, { origin, entity, about = entity }: QuestionFilter): Question[] {
  if (origin !== undefined) {
    return rowsIn(state.tables.questions, state.indexes.questionsByOrigin, origin).filter(isLive);
  }
  return about === undefined ? allQuestions(state) : questionsAbout(state, about);
}

function passes(state: State, question: Question, filter: QuestionFilter): boolean {
  const { id, status } = question;
  const isAbout = (entity?: string): boolean =>
    entity === undefined || isLive(rowOf(state.tables.links, linkKey(id, entity)));
  return (
    (filter.status === undefined || status === filter.status) &&
    (filter.tag === undefined || question.tags.includes(filter.tag)) &&
    (filter.priority === undefined || question.priority === filter.priority) &&
    (filter.author === undefined || question.author === filter.author) &&
    (!filter.open || status === 'open') &&
    (!filter.stale || status === 'stale') &&
    (!filter.unanswered || (status !== 'closed' && tallyOf(state, id).count === 0)) &&
    isAbout(filter.entity) &&
    isAbout(filter.about)
  );
}

/** The questions that pass the filter, by priority and then oldest first. */
export function listQuestions(store: Store, filter: QuestionFilter = {}): Question[] {
  const state = stateOf(store);
  checkOptions(filter, filterChecks, 'filter');
  return inListOrder(
    state,
    candidatesFor(state, filter).filter((question) => passes(state, question, filter)),
  );
}

/** The question with this ID, or undefined. */
export function getQuestion(store: Store, id: string): Question | undefined {
  requireString(id, 'id');
  return questionOf(stateOf(store), id);
}

/** A question with its answers and entities, or a refusal that says what is wrong with the ID. */
export function showQuestion(store: Store, id: string): Result<QuestionDetail, ModelErrorCode> {
  requireString(id, 'id');
  const state = stateOf(store);
  const found = findQuestion(state, id);
  return found.ok ? ok(detailOf(state, found.value)) : found;
}

/** An answer, or a refusal that says what is wrong with the ID. */
export function showAnswer(store: Store, id: string): Result<Answer, ModelErrorCode> {
  requireString(id, 'id');
  return findAnswer(stateOf(store), id);
}

/** A question's answers, oldest first. */
export function listAnswers(store: Store, questionId: string): Answer[] {
  requireString(questionId, 'questionId');
  return answersOf(stateOf(store), questionId);
}

/** What `observeEntity` was last told of an entity, or undefined if it never was. */
export function getEntity(store: Store, id: string): Entity | undefined {
  requireString(id, 'id');
  return rowOf(stateOf(store).tables.entities, id);
}

/** Every question about an entity, with its answers, in the order of `listQuestions`. */
export function traceEntity(store: Store, entityId: string): QuestionDetail[] {
  requireString(entityId, 'entityId');
  return listQuestions(store, { entity: entityId }).map((question) => detailOf(stateOf(store), question));
}

/** The open P0 and P1 questions about an entity: a reason to warn before work on it starts. */
export function softBlockers(store: Store, entityId: string): Question[] {
  requireString(entityId, 'entityId');
  return listQuestions(store, { entity: entityId, open: true }).filter(
    (question) => question.priority <= LOWEST_BLOCKING_PRIORITY,
  );
}

/** The soft blockers of each task, in the order given. Without IDs, of every entity that has been observed or linked. */
export function checkReadiness(store: Store, taskIds?: readonly string[]): Readiness[] {
  const { entities, links } = stateOf(store).tables;
  if (taskIds !== undefined) requireValue(taskIds, 'taskIds', strings);
  const ids =
    taskIds ??
    new Set([...entities.rows.map(({ id }) => id), ...links.rows.filter(isLive).map((link) => link.entity_id)]);
  return Array.from(ids, (id) => ({ id, blockers: softBlockers(store, id) }));
}

/** The summary for someone who starts work: how many questions there are, and which are unanswered or stale. */
export function orient(store: Store): Orientation {
  const counts = { open: 0, answered: 0, stale: 0, closed: 0 };
  for (const { status } of allQuestions(stateOf(store))) counts[status]++;
  return {
    counts,
    unanswered: listQuestions(store, { unanswered: true }),
    stale: listQuestions(store, { stale: true }),
  };
}

/** The log in the order of writing: all of it, or the entries that name one question, answer or entity. */
export function listLog(store: Store, id?: string): LogEntry[] {
  const entries = stateOf(store).tables.log.rows.toArray();
  if (id === undefined) return entries;
  requireString(id, 'id');
  return entries.filter((entry) => entry.question_id === id || entry.answer_id === id || entry.entity_id === id);
}

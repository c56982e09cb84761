import type { Status } from '../document/format/index.js';
import { gist, isSameQuestion, titleFrom } from '../document/index.js';
import { acceptAnswer, createAnswer, updateAnswer } from '../model/operations/answers.js';
import { checkContext, type OperationContext } from '../model/operations/context.js';
import type { Outcome } from '../model/operations/operate.js';
import { closeQuestion, createQuestion, reopenQuestion, updateQuestion } from '../model/operations/questions.js';
import { getQuestion, listAnswers, listQuestions } from '../model/queries.js';
import type { Answer, Question } from '../model/records.js';
import { type Store, stateOf } from '../model/store.js';
import { groupBy } from '../text/collections.js';
import { quote } from '../text/printable.js';
import { ok, prefixed, refuse } from '../text/result.js';
import { unformatted } from '../text/wording.js';
import { Batch } from './batch.js';
import type { ConvertResult, Dropped } from './dropped.js';
import { historyOf, isSameText, type QuestionHistory } from './history.js';
import { isClosedByImport, leadingAnswer, statusOf } from './status.js';

/** What an import did, in the shape of any operation of the model. `value` has the questions, new or updated. */
export interface Imported extends Outcome<Question[]> {
  readonly dropped: Dropped[];
}

/** A question from a document or a Q-file, in the model's terms. */
export interface Incoming {
  /** Its ID in its file, for `Dropped`. */
  readonly id: string;
  /** What the store may know it by. A new record gets the first. */
  readonly identities: readonly [string, ...string[]];
  /** `undefined` where it has none, and one is made from the description. */
  readonly title: string | undefined;
  readonly description: string;
  readonly author: string | undefined;
  readonly created_at?: string | undefined;
  readonly priority?: Question['priority'] | undefined;
  readonly status: Status;
  /** Whether it has been closed and reopened. */
  readonly reopened?: boolean;
  readonly answers: readonly { readonly content: string; readonly author?: string; readonly origin: string }[];
}

function findByIdentity(store: Store, identity: string): Question | undefined {
  return listQuestions(store, { origin: identity })[0] ?? getQuestion(store, identity);
}

interface Import {
  readonly batch: Batch;
  readonly history: QuestionHistory;
  readonly dropped: Dropped[];
}

/** Whether a text is one that the store has since replaced. If so, the file is behind, and the text is dropped. */
function isOutdated(
  { history, dropped }: Import,
  incoming: Incoming,
  id: string,
  field: string,
  value: string,
): boolean {
  if (!history.held(id, value)) return false;
  dropped.push({ id: incoming.id, field, value });
  return true;
}

function upsertQuestion(work: Import, incoming: Incoming): Question | undefined {
  const { batch } = work;
  const { identities, description, author, created_at, priority } = incoming;
  const title = incoming.title ?? (titleFrom(description) || incoming.id);
  const known = identities.map((identity) => findByIdentity(batch.store, identity)).find(Boolean);
  if (known === undefined) {
    return batch.run(createQuestion, { title, description, author, created_at, priority, origin: identities[0] });
  }
  const { id } = known;
  const isBehind = work.history.held(id, title) || work.history.held(id, description);
  if (
    !isSameQuestion(
      { title: gist(known.title), question: gist(known.description) },
      { title: gist(title), question: gist(description) },
    ) &&
    !isBehind
  ) {
    batch.refusal = refuse(
      'duplicate-id',
      `The store has another question under that ID: ${id}, ${quote(known.title)}. Give the new one an ID of its own.`,
    );
  }
  const newer = (field: string, old: string, text: string): string | undefined =>
    isSameText(old, text) || isOutdated(work, incoming, id, field, text) ? undefined : text;
  const takesTitle = incoming.title !== undefined || known.title === titleFrom(known.description);
  const isOldPriority = priority !== undefined && priority !== known.priority && work.history.hadPriority(id, priority);
  if (isOldPriority) work.dropped.push({ id: incoming.id, field: 'priority', value: priority });
  return batch.run(updateQuestion, {
    id,
    priority: isOldPriority ? undefined : priority,
    title: takesTitle ? newer('title', known.title, title) : undefined,
    description: newer('question', known.description || known.title, description),
    author: known.author && author && created_at ? newer('askedBy', known.author, author) : undefined,
    reason: 'Imported again.',
  });
}

function upsertAnswers(work: Import, id: string, incoming: Incoming): void {
  const { batch } = work;
  const known = listAnswers(batch.store, id);
  const byOrigin = new Map(known.map((answer) => [answer.origin, answer]));
  const unmatched = groupBy(known, ({ content }) => unformatted(content));
  const texts = new Set(incoming.answers.map(({ content }) => unformatted(content)));
  for (const answer of incoming.answers) {
    const { content, origin } = answer;
    if (unmatched.get(unformatted(content))?.pop() !== undefined || isOutdated(work, incoming, id, 'answer', content)) {
      continue;
    }
    const earlier = byOrigin.get(origin);
    let saved: Answer | undefined;
    if (earlier !== undefined && !texts.has(unformatted(earlier.content))) {
      saved = batch.run(updateAnswer, { id: earlier.id, content });
    } else {
      if (getQuestion(batch.store, id)?.status === 'closed') {
        batch.run(reopenQuestion, { id, reason: 'It has a new answer.' });
      }
      saved = batch.run(createAnswer, { ...answer, question_id: id });
    }
    // A document's one answer was written in place of the accepted one, and takes over from it.
    if (saved !== undefined && answer.author === undefined && known.some(({ accepted }) => accepted)) {
      batch.run(acceptAnswer, { id: saved.id });
    }
  }
}

function setStatus({ batch, history, dropped }: Import, id: string, incoming: Incoming): void {
  const { status, reopened } = incoming;
  const answers = listAnswers(batch.store, id);
  if (reopened && getQuestion(batch.store, id)?.status !== 'closed' && !history.wasReopened(id)) {
    batch.run(closeQuestion, { id, reason: 'Resolved' });
  }
  const question = getQuestion(batch.store, id);
  if (question === undefined || statusOf(question, answers) === status) return;
  const answer = status === 'Resolved' ? leadingAnswer(answers, question.description) : undefined;
  if (answer !== undefined) batch.run(acceptAnswer, { id: answer.id });
  if (status !== 'Open') {
    batch.run(closeQuestion, { id, reason: status });
  } else if (isClosedByImport(question)) {
    batch.run(reopenQuestion, { id, reason: 'It is open where it was imported from.' });
  } else {
    dropped.push({ id: incoming.id, field: 'status', value: status });
  }
}

/** Creates the questions that a store lacks and updates those that it has, all or none. Nothing is ever deleted. */
export function upsert(
  store: Store,
  questions: readonly Incoming[],
  context: OperationContext,
  dropped: Dropped[],
): ConvertResult<Imported> {
  stateOf(store);
  checkContext(context);
  const batch = new Batch(store, context);
  const work = { batch, history: historyOf(store), dropped };
  const seen = new Set<string>();
  const value: Question[] = [];
  for (const incoming of questions) {
    const [identity] = incoming.identities;
    if (seen.has(identity)) {
      return refuse('duplicate-id', `Two questions would be imported as ${identity}. Give each an ID of its own.`);
    }
    seen.add(identity);
    const id = upsertQuestion(work, incoming)?.id;
    if (id !== undefined) {
      upsertAnswers(work, id, incoming);
      setStatus(work, id, incoming);
      value.push(getQuestion(batch.store, id) as Question);
    }
    if (batch.refusal !== undefined) {
      return prefixed(`${identity} was not imported. `, batch.refusal);
    }
  }
  return ok({ ...batch.outcome(value), dropped });
}

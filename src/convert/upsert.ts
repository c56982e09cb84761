import type { Status } from '../document/question.js';
import { unformatted } from '../document/wording.js';
import { acceptAnswer, createAnswer, updateAnswer } from '../model/operations/answers.js';
import { checkContext, type OperationContext } from '../model/operations/context.js';
import type { OperationResult, Outcome } from '../model/operations/operate.js';
import { closeQuestion, createQuestion, reopenQuestion, updateQuestion } from '../model/operations/questions.js';
import { getQuestion, listAnswers } from '../model/queries.js';
import { type LogEntry, type Question, TABLE_NAMES } from '../model/records.js';
import { type Store, stateOf } from '../model/store.js';
import { ok, type Refusal, refuse } from '../text/result.js';
import type { ConvertErrorCode, ConvertResult, Dropped } from './dropped.js';
import { findByIdentity } from './origin.js';
import { leadingAnswer, statusOf } from './status.js';

/** What an import did, in the shape of any operation of the model. `value` has the questions, new or updated. */
export interface Imported extends Outcome<Question[]> {
  readonly dropped: Dropped[];
}

/** A question from a document or a Q-file, in the model's terms. */
export interface Incoming {
  readonly identity: string;
  readonly title: string;
  /** Whether the title was only made up from the text, so that one which the store has is better. */
  readonly untitled: boolean;
  readonly description: string;
  readonly author: string | undefined;
  readonly created_at: string | undefined;
  readonly status: Status;
  readonly answers: readonly { readonly content: string; readonly author?: string; readonly origin: string }[];
}

type Operation<Input, T> = (store: Store, input: Input, context: OperationContext) => OperationResult<T>;

/** Runs operations one after another and gathers what they did. After a refusal it runs no more. */
class Batch {
  refusal: Refusal<ConvertErrorCode> | undefined;
  readonly events: LogEntry[] = [];
  readonly append = new Map<string, string>();

  constructor(
    public store: Store,
    private readonly context: OperationContext,
  ) {}

  run<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): T | undefined {
    const result = this.refusal ?? operation(this.store, input, this.context);
    if (!result.ok) {
      this.refusal = result;
      return undefined;
    }
    const { store, events, append, value } = result.value;
    this.store = store;
    this.events.push(...events);
    for (const [file, lines] of Object.entries(append)) this.append.set(file, (this.append.get(file) ?? '') + lines);
    return value;
  }
}

/** A trip through Markdown adds backslashes, which are no reason to rewrite a record. */
function changed(known: string, incoming: string): string | undefined {
  return unformatted(known) === unformatted(incoming) ? undefined : incoming;
}

function upsertQuestion(
  batch: Batch,
  { identity, title, untitled, description, author, created_at }: Incoming,
): Question | undefined {
  const known = findByIdentity(batch.store, identity);
  if (known === undefined) {
    return batch.run(createQuestion, { title, description, author, created_at, origin: identity });
  }
  return batch.run(updateQuestion, {
    id: known.id,
    title: untitled ? undefined : changed(known.title, title),
    description: changed(known.description || known.title, description),
    author: untitled || !known.author || author === undefined ? undefined : changed(known.author, author),
    reason: 'Imported again.',
  });
}

function upsertAnswers(batch: Batch, id: string, { answers }: Incoming): void {
  const known = listAnswers(batch.store, id);
  const byOrigin = new Map(known.map((answer) => [answer.origin, answer]));
  const spare = new Map<string, number>();
  for (const { content } of known) spare.set(unformatted(content), (spare.get(unformatted(content)) ?? 0) + 1);
  const texts = new Set(answers.map(({ content }) => unformatted(content)));
  for (const answer of answers) {
    const copies = spare.get(unformatted(answer.content)) ?? 0;
    spare.set(unformatted(answer.content), copies - 1);
    if (copies > 0) continue;
    const earlier = byOrigin.get(answer.origin);
    if (earlier !== undefined && !texts.has(unformatted(earlier.content))) {
      batch.run(updateAnswer, { id: earlier.id, content: answer.content });
    } else {
      if (getQuestion(batch.store, id)?.status === 'closed') {
        batch.run(reopenQuestion, { id, reason: 'It has a new answer.' });
      }
      batch.run(createAnswer, { ...answer, question_id: id });
    }
  }
}

function setStatus(batch: Batch, id: string, { status }: Incoming): void {
  const answers = listAnswers(batch.store, id);
  const question = getQuestion(batch.store, id);
  if (question === undefined || statusOf(question, answers) === status) return;
  const answer = status === 'Resolved' ? leadingAnswer(answers) : undefined;
  if (answer !== undefined) batch.run(acceptAnswer, { id: answer.id });
  if (status === 'Open') batch.run(reopenQuestion, { id, reason: 'It is open where it was imported from.' });
  else batch.run(closeQuestion, { id, reason: status });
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
  const seen = new Set<string>();
  const value: Question[] = [];
  for (const incoming of questions) {
    if (seen.has(incoming.identity)) {
      return refuse(
        'duplicate-id',
        `Two questions would be imported as ${incoming.identity}. Give each an ID of its own.`,
      );
    }
    seen.add(incoming.identity);
    const id = upsertQuestion(batch, incoming)?.id;
    if (id !== undefined) {
      upsertAnswers(batch, id, incoming);
      setStatus(batch, id, incoming);
      value.push(getQuestion(batch.store, id) as Question);
    }
    if (batch.refusal !== undefined) {
      return refuse(batch.refusal.error.code, `${incoming.identity} was not imported. ${batch.refusal.error.message}`);
    }
  }
  const files = TABLE_NAMES.map((name) => `${name}.jsonl`).filter((file) => batch.append.has(file));
  const append = Object.fromEntries(files.map((file) => [file, batch.append.get(file) as string]));
  return ok({ store: batch.store, value, events: batch.events, append, dropped });
}

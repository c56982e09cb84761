import type * as z from 'zod';
import { flag, onlyFields, parseInput, priority, status, text, words } from '../../model/fields.js';
import { findQuestion, type ModelResult } from '../../model/find.js';
import * as model from '../../model/index.js';
import { inputs } from '../../model/inputs.js';
import { leadingAnswer } from '../../model/queries.js';
import { linksOf, stateOf } from '../../model/store.js';
import { type StrictForm, strictFormOf } from '../../model/strict-form.js';
import {
  annotationsOf,
  type Effect,
  jsonSchemaOf,
  type ToolAnnotations,
  withoutNulls,
} from '../../model/tool-inputs.js';
import { ok } from '../../text/result.js';
import { pageFields, pageOfAnswers, pageOfHits, pageOfQuestions } from './paging.js';

/** A tool for an agent, in no protocol's terms. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: z.ZodObject;
  /** `inputSchema` as JSON Schema. */
  readonly jsonSchema: { readonly type: 'object'; readonly [keyword: string]: unknown };
  /** True if it never changes the store. */
  readonly readOnly: boolean;
  /**
   * Runs it as an operation of the model. The input may be anything that a caller sent: what does not fit is refused.
   * `null` stands for a field left out, except that `author: null` in an update removes the author.
   * The outcome's `value` is a JSON object for the caller, and its `append` is what to save.
   */
  readonly run: (store: model.Store, input: unknown, context: model.OperationContext) => model.OperationResult<object>;
}

/** A tool of this package. It has more than a host's own `Tool` needs. */
export interface BuiltInTool extends Tool {
  /** Its hints, as MCP lists them. */
  readonly annotations: ToolAnnotations;
  /** Its schemas and `run` for a strict mode, such as OpenAI's. */
  readonly strict: StrictForm<Tool['run']>;
}

type Run<Input> = (store: model.Store, input: Input, context: model.OperationContext) => model.OperationResult<object>;

function tool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  effect: Effect,
  inputSchema: Schema,
  operate: Run<z.output<Schema>>,
): BuiltInTool {
  const run: Tool['run'] = (store, input, context) => {
    const parsed = parseInput(inputSchema, withoutNulls(input ?? {}, inputSchema));
    return parsed.ok ? operate(store, parsed.value, context) : parsed;
  };
  return {
    name,
    description,
    inputSchema,
    jsonSchema: jsonSchemaOf(inputSchema),
    readOnly: effect === 'reads',
    annotations: annotationsOf(effect),
    strict: strictFormOf(inputSchema, run),
    run,
  };
}

function query<Schema extends z.ZodObject>(
  name: string,
  description: string,
  inputSchema: Schema,
  read: (store: model.Store, input: z.output<Schema>) => ModelResult<object>,
): BuiltInTool {
  return tool(name, description, 'reads', inputSchema, (store, input) => {
    const result = read(store, input);
    return result.ok ? ok({ store, value: result.value, events: [], append: {} }) : result;
  });
}

const listInput = onlyFields({
  status: status.optional(),
  tag: words.optional(),
  priority: priority.optional(),
  author: words.optional(),
  open: flag.describe('Only open questions.').optional(),
  unanswered: flag.describe('Only questions that have no answer and are not closed.').optional(),
  stale: flag.describe('Only questions whose answers may be out of date.').optional(),
  about: words.describe('Only questions about the entity with this ID.').optional(),
  ...pageFields,
});

/** The paged fields of a list of questions, in the tools and the resources alike. */
export function questionPage(
  store: model.Store,
  { limit, cursor, ...filter }: z.output<typeof listInput>,
): { questions: model.Question[]; total: number; next_cursor: string | null } {
  const { items, ...page } = pageOfQuestions(store, filter, { limit, cursor });
  return { questions: items, ...page };
}

function answerPage(store: model.Store, id: string, request: { limit?: number; cursor?: string }): object {
  const { items, ...page } = pageOfAnswers(store, id, request);
  return { answers: items, ...page };
}

export function toolsFor(prefix: string): BuiltInTool[] {
  const { id } = inputs.question.shape;
  const { origin: _origin, created_at: _createdAt, ...questionFields } = inputs.newQuestion.shape;
  const { origin: _answerOrigin, ...answerFields } = inputs.newAnswer.shape;
  const update = tool(
    `${prefix}question_update`,
    'Change the given fields of a question. Tags replace all its tags. Set the status to reopen it or to mark it stale.',
    'replaces',
    inputs.questionPatch,
    model.updateQuestion,
  );
  return [
    tool(
      `${prefix}question_create`,
      `Ask a question instead of guessing. Search with ${prefix}question_search first: it may be answered already. An open question of priority 0 or 1 warns whoever starts work on what it is about.`,
      'adds',
      onlyFields(questionFields),
      model.createQuestion,
    ),
    query(
      `${prefix}question_list`,
      'List questions, most urgent and then oldest first. A question must pass every filter given.',
      listInput,
      (store, input) => ok(questionPage(store, input)),
    ),
    query(
      `${prefix}question_show`,
      'Show a question with its answers and the IDs of the entities that it is about.',
      onlyFields({ id, ...pageFields }),
      (store, input) => {
        const found = findQuestion(stateOf(store), input.id);
        const about = linksOf(stateOf(store), input.id).map((link) => link.entity_id);
        return found.ok ? ok({ question: found.value, about, ...answerPage(store, input.id, input) }) : found;
      },
    ),
    // In the strict form `null` removes no author, so the field must not say that it does.
    { ...update, strict: strictFormOf(inputs.questionPatch.extend({ author: questionFields.author }), update.run) },
    tool(
      `${prefix}question_close`,
      'Close a question that is settled or no longer matters, and say why. It then takes no more answers.',
      'adds',
      inputs.question,
      model.closeQuestion,
    ),
    query(
      `${prefix}question_search`,
      'Find the questions that have all the given keywords in their title, tags, description or answers, best first. Each comes with its accepted answer, or else its newest.',
      onlyFields({ query: text.describe('A few keywords. Case, accents and a typo do not matter.'), ...pageFields }),
      (store, input) => {
        const { items, ...page } = pageOfHits(store, input.query, input);
        const brief = items.map(({ answers, ...hit }) => ({
          ...hit,
          about: [...hit.about],
          answer: leadingAnswer(answers) ?? null,
          answer_count: answers.length,
        }));
        return ok({ hits: brief, ...page });
      },
    ),
    tool(
      `${prefix}answer_create`,
      'Answer a question. An open or stale question becomes answered.',
      'adds',
      onlyFields(answerFields),
      model.createAnswer,
    ),
    tool(
      `${prefix}answer_accept`,
      'Make an answer the accepted one, in place of any other. For a stale question this confirms that the answer still holds.',
      'replaces',
      inputs.answer,
      model.acceptAnswer,
    ),
    query(
      `${prefix}answer_list`,
      "List a question's answers, oldest first.",
      onlyFields({ question_id: id, ...pageFields }),
      (store, input) => {
        const found = findQuestion(stateOf(store), input.question_id);
        return found.ok ? ok(answerPage(store, input.question_id, input)) : found;
      },
    ),
  ];
}

import type * as z from 'zod';
import { flag, onlyFields, priority, status, text, words } from '../../model/fields.js';
import { findQuestion } from '../../model/find.js';
import * as model from '../../model/index.js';
import { inputs } from '../../model/inputs.js';
import { leadingAnswer } from '../../model/queries.js';
import { linksOf, stateOf } from '../../model/store.js';
import { ok } from '../../text/result.js';
import type { PageRequest } from '../paging.js';
import { pageFields, pageOfAnswers, pageOfHits, pageOfQuestions } from './paging.js';
import { operationTool, queryTool, type Tool } from './tool.js';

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

function answerPage(store: model.Store, id: string, request: PageRequest): object {
  const { items, ...page } = pageOfAnswers(store, id, request);
  return { answers: items, ...page };
}

export function toolsFor(prefix: string): Tool[] {
  const { id } = inputs.question.shape;
  const { origin: _origin, created_at: _createdAt, ...questionFields } = inputs.newQuestion.shape;
  const { origin: _answerOrigin, ...answerFields } = inputs.newAnswer.shape;
  return [
    operationTool(
      {
        name: `${prefix}question_create`,
        description: `Ask a question instead of guessing. Search with ${prefix}question_search first: it may be answered already. An open question of priority 0 or 1 warns whoever starts work on what it is about.`,
        effect: 'adds',
        input: onlyFields(questionFields),
      },
      model.createQuestion,
    ),
    queryTool(
      {
        name: `${prefix}question_list`,
        description: 'List questions, most urgent and then oldest first. A question must pass every filter given.',
        input: listInput,
      },
      (store, input) => ok(questionPage(store, input)),
    ),
    queryTool(
      {
        name: `${prefix}question_show`,
        description: 'Show a question with its answers and the IDs of the entities that it is about.',
        input: onlyFields({ id, ...pageFields }),
      },
      (store, input) => {
        const found = findQuestion(stateOf(store), input.id);
        const about = linksOf(stateOf(store), input.id).map((link) => link.entity_id);
        return found.ok ? ok({ question: found.value, about, ...answerPage(store, input.id, input) }) : found;
      },
    ),
    operationTool(
      {
        name: `${prefix}question_update`,
        description:
          'Change the given fields of a question. Tags replace all its tags. Set the status to reopen it or to mark it stale.',
        effect: 'replaces',
        input: inputs.questionPatch,
        // In the strict form `null` removes no author, so the field must not say that it does.
        strictInput: inputs.questionPatch.extend({ author: questionFields.author }),
      },
      model.updateQuestion,
    ),
    operationTool(
      {
        name: `${prefix}question_close`,
        description:
          'Close a question that is settled or no longer matters, and say why. It then takes no more answers.',
        effect: 'adds',
        input: inputs.question,
      },
      model.closeQuestion,
    ),
    queryTool(
      {
        name: `${prefix}question_search`,
        description:
          'Find the questions that have all the given keywords in their title, tags, description or answers, best first. Each comes with its accepted answer, or else its newest.',
        input: onlyFields({
          query: text.describe('A few keywords. Case, accents and a typo do not matter.'),
          ...pageFields,
        }),
      },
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
    operationTool(
      {
        name: `${prefix}answer_create`,
        description: 'Answer a question. An open or stale question becomes answered.',
        effect: 'adds',
        input: onlyFields(answerFields),
      },
      model.createAnswer,
    ),
    operationTool(
      {
        name: `${prefix}answer_accept`,
        description:
          'Make an answer the accepted one, in place of any other. For a stale question this confirms that the answer still holds.',
        effect: 'replaces',
        input: inputs.answer,
      },
      model.acceptAnswer,
    ),
    queryTool(
      {
        name: `${prefix}answer_list`,
        description: "List a question's answers, oldest first.",
        input: onlyFields({ question_id: id, ...pageFields }),
      },
      (store, input) => {
        const found = findQuestion(stateOf(store), input.question_id);
        return found.ok ? ok(answerPage(store, input.question_id, input)) : found;
      },
    ),
  ];
}

import type * as z from 'zod';
import { answerId, listOf, onlyFields, priority, questionId, status, text, time, words } from './fields.js';

const title = words.describe('The question in one line.');
const description = text.describe('The full question, with its context.');
const urgency = priority.describe('0 blocking, 1 important, 2 normal, 3 low, 4 nice to know.');
const tags = listOf(words).describe('Categories, such as requirements or scope.');
const origin = words.describe('Where an imported record came from.');
const reason = text.describe('Why, for the log.');
const id = questionId.describe('A question ID, such as bnQ-a1b2.');
const content = words.describe('The text of the answer.');
const anAnswer = answerId.describe('An answer ID, such as bna-f7g8.');

/** What the operations take. The tools offer the same schemas to their callers. */
export const inputs = {
  newQuestion: onlyFields({
    title,
    description: description.optional(),
    priority: urgency.optional(),
    tags: tags.optional(),
    author: words.describe('Who asks.').optional(),
    about: listOf(words).describe('The IDs of the tasks, PRDs or other entities that it is about.').optional(),
    origin: origin.optional(),
    created_at: time.describe('When an imported question was asked.').optional(),
  }),
  questionPatch: onlyFields({
    id,
    title: title.optional(),
    description: description.optional(),
    priority: urgency.optional(),
    tags: tags.optional(),
    author: words.describe('Who asked, or null for no one.').nullable().optional(),
    status: status.describe('Open needs a question without answers; answered and stale need one with some.').optional(),
    reason: reason.optional(),
  }),
  question: onlyFields({ id, reason: reason.optional() }),
  newAnswer: onlyFields({
    question_id: id,
    content,
    author: words.describe('Who answers.').optional(),
    origin: origin.optional(),
  }),
  answerPatch: onlyFields({ id: anAnswer, content, reason: reason.optional() }),
  answer: onlyFields({ id: anAnswer, reason: reason.optional() }),
  link: onlyFields({ id, entity_id: words, reason: reason.optional() }),
  logEntry: onlyFields({ id: words, reason: reason.optional() }),
  observation: onlyFields({ id: words, kind: words, content: text, updated_at: time.optional() }),
} satisfies Record<string, z.ZodObject>;

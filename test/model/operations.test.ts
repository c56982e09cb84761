import { describe, expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { hour, Session } from './session.js';

function inStatus(status, withAnswer = status !== 'open') {
  const session = new Session();
  const id = session.ask('Which cache?');
  const answer = withAnswer ? session.answer(id) : undefined;
  if (status === 'stale') session.run('markStale', { id });
  if (status === 'closed') session.run('closeQuestion', { id, reason: 'Moot.' });
  return { session, id, answer };
}

test('a new question has the defaults, and the actor as its author', () => {
  const session = new Session();
  expect(session.run('createQuestion', { title: 'Which cache?' }, { actor: 'Planner' })).toStrictEqual({
    id: expect.stringMatching(/^bnQ-[a-z0-9]{4}$/),
    type: 'question',
    title: 'Which cache?',
    description: '',
    status: 'open',
    priority: 2,
    author: 'Planner',
    tags: [],
    created_at: hour(1),
    updated_at: hour(1),
  });
  expect(session.events).toMatchObject([
    { action: 'question-created', actor: 'Planner', at: hour(1), reason: 'Asked.' },
  ]);
});

test('an imported question keeps its origin and date, and is found by the origin', () => {
  const session = new Session();
  const origin = 'document:requirements.md#Q-004';
  const id = session.ask('Old?', { origin, created_at: '2020-01-01T00:00:00Z' });
  session.ask('New?');
  expect(session.run('createAnswer', { question_id: id, content: 'Yes.', origin }).origin).toBe(origin);
  for (const { store } of [session, session.branch()]) {
    expect(model.listQuestions(store, { origin })).toMatchObject([{ id, created_at: '2020-01-01T00:00:00Z' }]);
  }
  session.run('deleteQuestion', { id });
  expect(model.listQuestions(session.store, { origin })).toEqual([]);
});

test.each([
  ['createQuestion', { title: ' \n' }, '"title" must be text that is not blank'],
  ['createQuestion', {}, '"title" is missing.'],
  ['createQuestion', { title: 'A?', priority: 5 }, '"priority" must be a whole number from 0 to 4, but got 5.'],
  ['createQuestion', { title: 'A?', priority: '1' }, '"priority" must be a whole number from 0 to 4, but got "1".'],
  ['createQuestion', { title: 'A?', tags: 'ux' }, '"tags" must be an array of strings'],
  ['createQuestion', { title: 'A?', tag: 'ux' }, 'Unknown field "tag". Choose from: title,'],
  ['createQuestion', { title: 'A?', created_at: '2026-02-30T00:00:00Z' }, '"created_at" must be an RFC 3339 time'],
  ['closeQuestion', { id: 'bnq-a1b2' }, 'Lower-case "bnq-" names a queue, not a question.'],
  ['closeQuestion', { id: 'bnQ-a1b2' }, 'There is no question bnQ-a1b2.'],
  ['acceptAnswer', { id: 'bnQ-a1b2' }, '"id" must be an answer ID'],
])('%s refuses %j', (operation, input, message) => {
  expect(new Session().attempt(operation, input).error.message).toContain(message);
});

test("a programmer's mistake throws a TypeError that names it", () => {
  const store = model.emptyStore();
  const input = { title: 'A?' };
  expect(() => model.createQuestion({ store }, input, { now: hour(1) })).toThrow(/^store must be a store/);
  expect(() => model.createQuestion(store, input, {})).toThrow(/^context.now must be a Date or/);
  expect(() => model.createQuestion(store, input, { now: new Date(Number.NaN) })).toThrow(/^context.now/);
  expect(() => model.createQuestion(store, input, { now: '2026-05-01T10:00:00' })).toThrow(/^context.now/);
  expect(() => model.listQuestions(store, { tags: ['ux'] })).toThrow(/Unknown option "tags" in filter/);
  expect(() => model.parseStore({ 'log.jsonl': Buffer.from('') })).toThrow(/Decode them first/);
});

describe('transitions', () => {
  test.each([
    ['open', false, ['open', 'closed']],
    ['answered', true, ['answered', 'stale', 'closed']],
    ['stale', true, ['answered', 'stale', 'closed']],
    ['closed', true, ['answered', 'closed']],
    ['closed', false, ['open', 'closed']],
  ])('updateQuestion from %s (answered: %s) allows %j', (from, withAnswer, allowed) => {
    const { session, id } = inStatus(from, withAnswer);
    const statuses = ['open', 'answered', 'stale', 'closed'];
    const reached = statuses.flatMap(
      (status) => session.attempt('updateQuestion', { id, status }).value?.value.status ?? [],
    );
    expect(reached).toEqual(allowed);
  });

  test('a refusal lists the allowed transitions', () => {
    const { session, id } = inStatus('open');
    expect(session.attempt('markStale', { id }).error).toEqual({
      code: 'invalid-transition',
      message: `${id} is open and cannot go stale. It can become answered by an answer, or closed by closing.`,
    });
  });

  test('answered_at is the time of the first answer, and goes with the last', () => {
    const { session, id, answer } = inStatus('answered');
    const second = session.answer(id);
    session.run('deleteAnswer', { id: answer });
    expect(session.question(id)).toMatchObject({ status: 'answered', answered_at: hour(2) });
    session.run('deleteAnswer', { id: second });
    expect(session.question(id).status).toBe('open');
    expect(session.question(id)).not.toHaveProperty('answered_at');
  });

  test.each(['createAnswer', 'updateAnswer', 'acceptAnswer'])('%s makes a stale question answered', (operation) => {
    const { session, id, answer } = inStatus('stale');
    const input = { createAnswer: { question_id: id, content: 'No.' }, updateAnswer: { id: answer, content: 'No.' } };
    session.run(operation, input[operation] ?? { id: answer });
    expect(session.question(id).status).toBe('answered');
    expect(session.question(id)).not.toHaveProperty('stale_cause');
  });

  test('a closed question keeps its reason and takes no answers until it is reopened', () => {
    const { session, id } = inStatus('closed', false);
    expect(session.question(id).closed_reason).toBe('Moot.');
    expect(session.attempt('createAnswer', { question_id: id, content: 'Yes.' }).error.message).toBe(
      `${id} is closed and takes no answers. It can become open by reopening.`,
    );
    expect(session.run('reopenQuestion', { id })).not.toHaveProperty('closed_reason');
  });
});

test('deleting a question takes its answers and links, and the log keeps the text', () => {
  const { session, id, answer } = inStatus('answered');
  session.run('linkQuestion', { id, entity_id: 'task-1' });
  session.run('deleteQuestion', { id });
  expect([model.listAnswers(session.store, id), model.traceEntity(session.store, 'task-1')]).toEqual([[], []]);
  expect(model.showAnswer(session.store, answer).error.message).toBe(`The answer ${answer} was deleted at ${hour(4)}.`);
  expect(session.events).toMatchObject([
    { action: 'answer-deleted', changes: { content: { from: 'Yes.' } } },
    { action: 'link-deleted', entity_id: 'task-1' },
    { action: 'question-deleted', changes: { title: { from: 'Which cache?' } } },
  ]);
});

test('IDs are the same for the same history, never reissued, and grow with the store', () => {
  const ask = (session) => session.run('createQuestion', { title: 'Same?' }, { now: hour(0) }).id;
  let session = new Session();
  const first = ask(session);
  expect(ask(new Session())).toBe(first);
  session.run('deleteQuestion', { id: first });
  session = new Session(model.serializeStore(session.store));
  const ids = [first, ...Array.from({ length: 800 }, () => ask(session))];
  expect(new Set(ids).size).toBe(801);
  expect(ids.at(-1)).toMatch(/^bnQ-[a-z0-9]{6}$/);
  expect(ask(new Session({ 'questions.jsonl': `{"id":"${first}","ty` }))).not.toBe(first);
});

test('neither the input nor a returned record is a way into the store', () => {
  const session = new Session();
  const tags = ['ux'];
  const id = session.ask('A?', { tags });
  tags.push('other');
  for (const question of [session.question(id), session.branch().question(id)]) {
    expect(() => question.tags.push('other')).toThrow(TypeError);
    expect(question.tags).toEqual(['ux']);
  }
});

test('a text too long to load again is refused', () => {
  const result = new Session().attempt('createQuestion', { title: 'x'.repeat(1000) }, { maxLength: 1000 });
  expect(result.error.code).toBe('input-too-large');
});

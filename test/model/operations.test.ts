import { describe, expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { hour, Tracker } from './tracker.js';

function inStatus(status, withAnswer = status !== 'open') {
  const tracker = new Tracker();
  const id = tracker.ask('Which cache?');
  const answer = withAnswer ? tracker.answer(id) : undefined;
  if (status === 'stale') tracker.run('markStale', { id });
  if (status === 'closed') tracker.run('closeQuestion', { id, reason: 'Moot.' });
  return { tracker, id, answer };
}

test('a new question has the defaults, and the actor as its author', () => {
  const tracker = new Tracker();
  expect(tracker.run('createQuestion', { title: 'Which cache?' }, { actor: 'Planner' })).toStrictEqual({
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
  expect(tracker.events).toMatchObject([
    { action: 'question-created', actor: 'Planner', at: hour(1), reason: 'Asked.' },
  ]);
});

test('an imported question keeps its origin and date, and is found by the origin', () => {
  const tracker = new Tracker();
  const origin = 'document:requirements.md#Q-004';
  const id = tracker.ask('Old?', { origin, created_at: '2020-01-01T00:00:00Z' });
  tracker.ask('New?');
  expect(tracker.run('createAnswer', { question_id: id, content: 'Yes.', origin }).origin).toBe(origin);
  for (const { store } of [tracker, tracker.branch()]) {
    expect(model.listQuestions(store, { origin })).toMatchObject([{ id, created_at: '2020-01-01T00:00:00Z' }]);
  }
  tracker.run('deleteQuestion', { id });
  expect(model.listQuestions(tracker.store, { origin })).toEqual([]);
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
  expect(new Tracker().attempt(operation, input).error.message).toContain(message);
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
    const { tracker, id } = inStatus(from, withAnswer);
    const statuses = ['open', 'answered', 'stale', 'closed'];
    const reached = statuses.flatMap(
      (status) => tracker.attempt('updateQuestion', { id, status }).value?.value.status ?? [],
    );
    expect(reached).toEqual(allowed);
  });

  test('a refusal lists the allowed transitions', () => {
    const { tracker, id } = inStatus('open');
    expect(tracker.attempt('markStale', { id }).error).toEqual({
      code: 'invalid-transition',
      message: `${id} is open and cannot go stale. It can become answered by an answer, or closed by closing.`,
    });
  });

  test('answered_at is the time of the first answer, and goes with the last', () => {
    const { tracker, id, answer } = inStatus('answered');
    const second = tracker.answer(id);
    tracker.run('deleteAnswer', { id: answer });
    expect(tracker.question(id)).toMatchObject({ status: 'answered', answered_at: hour(2) });
    tracker.run('deleteAnswer', { id: second });
    expect(tracker.question(id).status).toBe('open');
    expect(tracker.question(id)).not.toHaveProperty('answered_at');
  });

  test.each(['createAnswer', 'updateAnswer', 'acceptAnswer'])('%s makes a stale question answered', (operation) => {
    const { tracker, id, answer } = inStatus('stale');
    const input = { createAnswer: { question_id: id, content: 'No.' }, updateAnswer: { id: answer, content: 'No.' } };
    tracker.run(operation, input[operation] ?? { id: answer });
    expect(tracker.question(id).status).toBe('answered');
    expect(tracker.question(id)).not.toHaveProperty('stale_cause');
  });

  test('a closed question keeps its reason and takes no answers until it is reopened', () => {
    const { tracker, id } = inStatus('closed', false);
    expect(tracker.question(id).closed_reason).toBe('Moot.');
    expect(tracker.attempt('createAnswer', { question_id: id, content: 'Yes.' }).error.message).toBe(
      `${id} is closed and takes no answers. It can become open by reopening.`,
    );
    expect(tracker.run('reopenQuestion', { id })).not.toHaveProperty('closed_reason');
  });
});

test('a later answer is the later one, though its clock was behind', () => {
  const { tracker, id } = inStatus('open');
  tracker.run('createAnswer', { question_id: id, content: 'First.' }, { now: hour(9) });
  tracker.run('createAnswer', { question_id: id, content: 'Second.' }, { now: hour(5) });
  const resumed = tracker.branch(0);
  resumed.answer(id, 'Third.');
  expect(model.listAnswers(resumed.branch().store, id)).toMatchObject([
    { content: 'First.', created_at: hour(9) },
    { content: 'Second.', created_at: '2026-05-01T09:00:00.001Z' },
    { content: 'Third.', created_at: '2026-05-01T09:00:00.002Z' },
  ]);
});

test('deleting a question takes its answers and links, and the log keeps the text', () => {
  const { tracker, id, answer } = inStatus('answered');
  tracker.run('linkQuestion', { id, entity_id: 'task-1' });
  tracker.run('deleteQuestion', { id });
  expect([model.listAnswers(tracker.store, id), model.traceEntity(tracker.store, 'task-1')]).toEqual([[], []]);
  expect(model.showAnswer(tracker.store, answer).error.message).toBe(`The answer ${answer} was deleted at ${hour(4)}.`);
  expect(tracker.events).toMatchObject([
    { action: 'answer-deleted', changes: { content: { from: 'Yes.' } } },
    { action: 'link-deleted', entity_id: 'task-1' },
    { action: 'question-deleted', changes: { title: { from: 'Which cache?' } } },
  ]);
});

test('IDs are the same for the same history, never reissued, and grow with the store', () => {
  const ask = (tracker) => tracker.run('createQuestion', { title: 'Same?' }, { now: hour(0) }).id;
  let tracker = new Tracker();
  const first = ask(tracker);
  expect(ask(new Tracker())).toBe(first);
  tracker.run('deleteQuestion', { id: first });
  tracker = new Tracker(model.serializeStore(tracker.store));
  const ids = [first, ...Array.from({ length: 800 }, () => ask(tracker))];
  expect(new Set(ids).size).toBe(801);
  expect(ids.at(-1)).toMatch(/^bnQ-[a-z0-9]{6}$/);
  expect(ask(new Tracker({ 'questions.jsonl': `{"id":"${first}","ty` }))).not.toBe(first);
});

test('neither the input nor a returned record is a way into the store', () => {
  const tracker = new Tracker();
  const tags = ['ux'];
  const id = tracker.ask('A?', { tags });
  tags.push('other');
  for (const question of [tracker.question(id), tracker.branch().question(id)]) {
    expect(() => question.tags.push('other')).toThrow(TypeError);
    expect(question.tags).toEqual(['ux']);
  }
});

test('a text too long to load again is refused', () => {
  const result = new Tracker().attempt('createQuestion', { title: 'x'.repeat(1000) }, { maxLength: 1000 });
  expect(result.error.code).toBe('input-too-large');
});

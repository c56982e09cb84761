import { expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { hour, merge, Tracker } from './tracker.js';

const TEXT = '0123456789';
const changed = (count) => 'x'.repeat(count) + TEXT.slice(count);

/** Observed at hour 1, asked at hour 2, answered at hour 3. */
function answeredAbout(kind, { observed = true } = {}) {
  const tracker = new Tracker({}, observed ? 0 : 1);
  const see = (content, fields = {}, context = {}, on = tracker) => {
    on.run('observeEntity', { id: 'e-1', kind, content, ...fields }, context);
    return model.listQuestions(on.store)[0]?.status;
  };
  if (observed) see(TEXT);
  const id = tracker.ask('Which cache?', { about: ['e-1'] });
  return { tracker, see, id, answer: tracker.answer(id) };
}

test('a task goes stale above half, and the log has the trigger, the entity and the score', () => {
  const { tracker, see, id } = answeredAbout('task');
  expect([see(changed(3)), see(changed(5)), see(changed(6))]).toEqual(['answered', 'answered', 'stale']);
  expect(tracker.events.at(-1)).toMatchObject({
    action: 'question-stale',
    question_id: id,
    trigger: 'significant-change',
    entity_id: 'e-1',
    score: 0.6,
    reason: 'The task e-1 changed by 60% since the answer.',
  });
});

test('confirming a stale answer starts the count again, but accepting a fresh one does not', () => {
  const { tracker, see, answer } = answeredAbout('task');
  see(changed(3));
  tracker.run('acceptAnswer', { id: answer });
  expect(see(changed(6))).toBe('stale');
  tracker.run('acceptAnswer', { id: answer });
  expect(see(changed(9))).toBe('answered');
});

test('a PRD goes stale on any change but one of line ends', () => {
  const { tracker, see, answer } = answeredAbout('PRD');
  expect(see(`${TEXT}\n`)).toBe('stale');
  tracker.run('acceptAnswer', { id: answer });
  expect(see(`${TEXT}\r\n`)).toBe('answered');
});

test.each([
  ['bug', 1, {}, 'answered'],
  ['bug', 1, { rules: { bug: 'any-change' } }, 'stale'],
  ['constructor', 6, { rules: {} }, 'stale'],
  ['prd', 9, { rules: { prd: 'never' } }, 'answered'],
  ['task', 3, { threshold: 0.2 }, 'stale'],
])('a %s with %i edits and %j is %s', (kind, edits, staleness, status) => {
  expect(answeredAbout(kind).see(changed(edits), {}, { staleness })).toBe(status);
});

test('an undetermined verdict counts as stale, says why and gives no score', () => {
  const { tracker, see, id } = answeredAbout('task');
  expect(see('9876543210', {}, { staleness: { maxWork: 0 } })).toBe('stale');
  expect(tracker.question(id).stale_cause).toMatchObject({ trigger: 'undetermined', score: null, min: 0, max: 1 });
  expect(tracker.events.at(-1).reason).toContain('the work budget ran out');
});

test('a lost earlier text counts as stale and says so', () => {
  const { tracker, see, id } = answeredAbout('task');
  const damaged = new Tracker({ ...tracker.files, 'snapshots.jsonl': '' }, 5);
  expect(see(changed(1), {}, {}, damaged)).toBe('stale');
  expect(damaged.question(id).stale_cause.reason).toContain('its earlier text is missing');
});

test('the first text seen after the answer stands for the text at that time', () => {
  const { see } = answeredAbout('prd', { observed: false });
  expect([see(TEXT), see(changed(1))]).toEqual(['answered', 'stale']);
});

test('a PRD first seen with a date after the answer is stale', () => {
  expect(answeredAbout('prd', { observed: false }).see(TEXT, { updated_at: hour(4) })).toBe('stale');
});

test('a change from before the answer, reported late, is what the answer was given for', () => {
  const { see } = answeredAbout('task');
  expect(see(changed(8), { updated_at: hour(2) })).toBe('answered');
  expect(see(changed(9))).toBe('answered');
});

test('a report that is out of order changes nothing, but a date in the future does not block later ones', () => {
  const { tracker, see } = answeredAbout('task');
  see(changed(1), { updated_at: hour(99) });
  expect([see(changed(9), { updated_at: hour(1) }), tracker.events]).toEqual(['answered', []]);
  expect(see(changed(9), { updated_at: hour(5) })).toBe('stale');
});

test('a closed question does not go stale until it is reopened', () => {
  const { tracker, see, id } = answeredAbout('task');
  tracker.run('closeQuestion', { id });
  expect(see(changed(9))).toBe('closed');
  tracker.run('reopenQuestion', { id });
  expect(see(changed(9))).toBe('stale');
});

test('an unlinked entity does not count, and a new link counts from when it is made', () => {
  const { tracker, see, id } = answeredAbout('task');
  tracker.run('unlinkQuestion', { id, entity_id: 'e-1' });
  expect(see(changed(8))).toBe('answered');
  tracker.run('linkQuestion', { id, entity_id: 'e-1' });
  expect([see(changed(9)), see(TEXT)]).toEqual(['answered', 'stale']);
});

test('an answer on one branch goes stale by a change on another', () => {
  const base = new Tracker();
  const task = { id: 'e-1', kind: 'task', content: TEXT };
  base.run('observeEntity', task);
  const id = base.ask('Which cache?', { about: ['e-1'] });
  const [ours, theirs] = [base.branch(10), base.branch(20)];
  ours.answer(id);
  theirs.run('observeEntity', { ...task, content: changed(9) });
  expect(merge(ours, theirs).run('observeEntity', { ...task, content: changed(9) }).stale).toMatchObject([{ id }]);
});

test('a text is saved once however many answers depend on it, and not at all once none does', () => {
  const { tracker, see, id } = answeredAbout('task');
  tracker.answer(tracker.ask('Which queue?', { about: ['e-1'] }));
  see(changed(1));
  see(changed(2));
  const saved = model.serializeStore(tracker.store)['snapshots.jsonl'].trim().split('\n');
  expect(saved.map((line) => JSON.parse(line).content)).toEqual([TEXT, changed(2)]);
  expect(tracker.question(id).status).toBe('answered');
});

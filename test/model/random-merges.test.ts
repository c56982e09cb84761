import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { appendTo, hour, Tracker } from './tracker.js';

const FIELDS = ['title', 'description', 'priority', 'tags', 'author', 'status', 'closed_reason', 'content', 'accepted'];

/** Each takes a question's ID, an answer's, a text that no other step has, and a small number. */
const STEPS = [
  (_, __, title) => ['createQuestion', { title, about: ['prd-1'] }],
  (id, _, title) => ['updateQuestion', { id, title }],
  (id, _, description, priority) => ['updateQuestion', { id, description, priority }],
  (id, _, text, small) => ['updateQuestion', { id, tags: [text], author: small % 2 ? text : null }],
  (id, _, __, priority) => ['updateQuestion', { id, priority }],
  (id, _, reason, small) => ['closeQuestion', { id, reason: small > 0 ? reason : undefined }],
  (id) => ['reopenQuestion', { id }],
  (id, _, reason) => ['markStale', { id, reason }],
  (id, _, __, small) => [small > 2 ? 'deleteQuestion' : 'reopenQuestion', { id }],
  (question_id, _, content) => ['createAnswer', { question_id, content }],
  (question_id, _, content) => ['createAnswer', { question_id, content }],
  (_, id, content) => ['updateAnswer', { id, content }],
  (_, id) => ['acceptAnswer', { id }],
  (_, id, __, small) => [small > 2 ? 'deleteAnswer' : 'unacceptAnswer', { id }],
  (id, _, __, small) => [small > 1 ? 'linkQuestion' : 'unlinkQuestion', { id, entity_id: 'prd-2' }],
  (_, __, content) => ['observeEntity', { id: 'prd-1', kind: 'prd', content }],
];

const step = fc.record({ make: fc.constantFrom(...STEPS), pick: fc.nat(20), small: fc.nat(4), time: fc.nat(5) });
const script = fc.array(step, { maxLength: 12, size: 'max' });
// A clock is a day behind, right or a day ahead, and it jumps about or stands still.
const side = fc.record({ script, skew: fc.constantFrom(-24, 0, 24), isCompacted: fc.boolean() });

function recordsIn(store) {
  const questions = model.listQuestions(store);
  const records = [...questions, ...questions.flatMap(({ id }) => model.listAnswers(store, id))];
  return new Map(records.map((record) => [record.id, record]));
}

/** The answers decide between open and answered, so those are not values that a side writes. */
const valueIn = (record, field) => (record[field] === 'answered' ? 'open' : (record[field] ?? null));

/** Plays a script, and notes by record and field the last value that it wrote. It looks at records, not at the log. */
function play(tracker, { script, skew = 0 }, actor) {
  const written = new Map();
  for (const [index, { make, pick, small, time }] of script.entries()) {
    const before = recordsIn(tracker.store);
    const [question, answer] = ['bnQ', 'bna'].map((prefix) => {
      const ids = [...before.keys()].filter((id) => id.startsWith(prefix));
      return ids[pick % ids.length] ?? `${prefix}-none`;
    });
    const result = tracker.attempt(...make(question, answer, `${actor} ${index}`, small), {
      now: hour(time + skew),
      actor,
    });
    if (!result.ok) continue;
    tracker.take(result.value);
    for (const [id, record] of recordsIn(tracker.store)) {
      for (const field of FIELDS) {
        const value = valueIn(record, field);
        if (String(value) !== String(valueIn(before.get(id) ?? {}, field))) written.set(`${id} ${field}`, value);
      }
    }
  }
  const left = recordsIn(tracker.store);
  return new Map([...written].filter(([key]) => left.has(key.split(' ')[0])));
}

function fork(first, sides) {
  const base = new Tracker({}, -5);
  base.answer(base.ask('Which cache?', { about: ['prd-1'] }));
  play(base, { script: first }, 'base');
  return sides.map((options, index) => {
    const tracker = base.branch(0);
    const written = play(tracker, options, `side ${index}`);
    const files = options.isCompacted ? model.serializeStore(tracker.store) : tracker.files;
    // Where either side rewrote a file, git keeps the lines of both whole.
    const added = sides.some(({ isCompacted }) => isCompacted) ? files : tracker.added;
    return { written, files, added, store: tracker.store };
  });
}

function expectKept({ store, diagnostics }, key, value) {
  const [id, field] = key.split(' ');
  const record = model.getQuestion(store, id) ?? model.showAnswer(store, id).value;
  if (String(valueIn(record ?? {}, field)) === String(value)) return;
  const reports = diagnostics.flatMap(({ code, change, message }) => {
    if (code === 'multiple-accepted' && message.startsWith(id)) return [['accepted', true]];
    return change?.recordId === id ? [[change.field, valueIn(change, 'overridden')]] : [];
  });
  // A reason goes with its status, and a question cannot be stale without an answer.
  if (field === 'closed_reason' && value === null) return;
  if (value === 'stale' && record?.status === 'open') return;
  expect(reports, key).toContainEqual([field, value]);
}

test('every value that a branch wrote is in the merge or in a reported conflict', () => {
  const property = fc.property(script, side, side, script, (first, left, right, last) => {
    const sides = fork(first, [left, right]);
    for (const [ours, theirs] of [sides, sides.toReversed()]) {
      const merged = new Tracker(appendTo(ours.files, theirs.added));
      const saved = new Tracker(model.serializeStore(merged.store));
      expect(recordsIn(saved.store)).toEqual(recordsIn(merged.store));
      expect(merged.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(merged.codes).not.toContain('incomplete-operation');
      for (const [key, value] of [...ours.written, ...theirs.written]) {
        for (const tracker of [merged, saved]) expectKept(tracker, key, value);
      }
      play(merged, { script: last }, 'merger');
      expect(recordsIn(merged.branch().store)).toEqual(recordsIn(merged.store));
    }
  });
  fc.assert(property, { seed: 18, numRuns: 250 });
});

test('a conflict needs both branches to have changed the field, or one to have deleted the record or accepted what the other changed', () => {
  const property = fc.property(script, side, side, (first, left, right) => {
    const sides = fork(first, [left, right]);
    for (const { code, change, message } of model.parseStore(appendTo(sides[0].files, sides[1].added)).diagnostics) {
      if (code !== 'overridden-change' || ['status', 'closed_reason', 'linked'].includes(change.field)) continue;
      if (message.includes('was accepted as')) {
        const wrote = (index: number, field: string) => sides[index].written.has(`${change.recordId} ${field}`);
        expect([0, 1].some((index) => wrote(index, 'accepted') && wrote(1 - index, 'content'))).toBe(true);
        continue;
      }
      for (const { written, store } of sides) {
        expect(written.has(`${change.recordId} ${change.field}`) || !recordsIn(store).has(change.recordId)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 19, numRuns: 250 });
});

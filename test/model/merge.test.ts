import { describe, expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { appendTo, hour, merge, Tracker } from './tracker.js';

const base = () => {
  const tracker = new Tracker();
  return { tracker, id: tracker.ask('Which cache?', { about: ['task-1'] }) };
};
const { id } = base();

function branches(answerCount = 0) {
  const { tracker } = base();
  const answers = Array.from({ length: answerCount }, (_, index) => tracker.answer(id, `Answer ${index}`));
  return { ours: tracker.branch(10), theirs: tracker.branch(20), answers };
}

const compacted = ({ store }) => new Tracker(model.serializeStore(store), 30);
const changes = ({ diagnostics }) =>
  diagnostics.map(({ code, change }) => [code, change.field, change.overridden, change.kept]);
const dismissAll = (tracker) =>
  tracker.diagnostics.map(({ change }) => tracker.run('dismissChange', { id: change.entryId }));

/** The files as the first release wrote them: its log entries do not say what they replace. */
function untraced({ files }) {
  return new Tracker({ ...files, 'log.jsonl': files['log.jsonl'].replace(/,"replaces":\[[^\]]*\]/g, '') }, 30);
}

describe.each([
  ['ours first', merge],
  ['theirs first', (ours, theirs) => merge(theirs, ours)],
])('a union merge, %s', (_, union) => {
  test('keeps changes to different fields, through saving and in a log of the first release', () => {
    const { ours, theirs, answers } = branches(1);
    ours.run('updateQuestion', { id, tags: ['ux'], author: 'Ann' });
    ours.run('acceptAnswer', { id: answers[0] });
    ours.run('closeQuestion', { id, reason: 'Settled.' });
    theirs.run('updateQuestion', { id, title: 'Which store?' });
    theirs.run('updateAnswer', { id: answers[0], content: 'Redis.' });
    const merged = union(ours, theirs);
    for (const tracker of [merged, compacted(merged), untraced(merged)]) {
      expect(model.showQuestion(tracker.store, id).value).toMatchObject({
        question: { title: 'Which store?', tags: ['ux'], author: 'Ann', status: 'closed', closed_reason: 'Settled.' },
        answers: [{ content: 'Redis.', accepted: true }],
      });
      expect(changes(tracker)).toEqual([['overridden-change', 'content', 'Answer 0', 'Redis.']]);
    }
  });

  test.each([
    ['before', 20],
    ['after', 5],
  ])('reports an acceptance made %s an edit on the other side, until someone acts on it', (_, clock) => {
    const { ours, theirs, answers } = branches(1);
    theirs.clock = clock;
    ours.run('acceptAnswer', { id: answers[0] });
    theirs.run('updateAnswer', { id: answers[0], content: 'Redis.' });
    const whole = (side) => ({ ...compacted(side), added: compacted(side).files });
    const merged = union(ours, theirs);
    for (const tracker of [merged, compacted(compacted(merged)), union(whole(ours), whole(theirs))]) {
      expect(changes(tracker)).toEqual([['overridden-change', 'content', 'Answer 0', 'Redis.']]);
      expect(tracker.diagnostics[0].message).toContain('was accepted as "Answer 0", and elsewhere changed to "Redis."');
      const [withdrawn, edited] = [tracker.branch(30), tracker.branch(30)];
      withdrawn.run('unacceptAnswer', { id: answers[0] });
      withdrawn.run('acceptAnswer', { id: answers[0] });
      edited.run('updateAnswer', { id: answers[0], content: 'Valkey.' });
      dismissAll(tracker);
      expect([withdrawn, edited, tracker].map((each) => each.branch().codes)).toEqual([[], [], []]);
    }
  });

  test('keeps the cause of staleness through a later edit', () => {
    const { ours, theirs } = branches(1);
    ours.run('observeEntity', { id: 'task-1', kind: 'prd', content: 'New.', updated_at: hour(5) });
    theirs.run('updateQuestion', { id, priority: 0 });
    expect(union(ours, theirs).question(id)).toMatchObject({
      priority: 0,
      status: 'stale',
      stale_cause: { at: hour(5) },
    });
  });

  test('closes a question that the other side answered, and keeps the answer', () => {
    const { ours, theirs } = branches();
    ours.run('closeQuestion', { id, reason: 'Moot.' });
    theirs.answer(id);
    const merged = union(ours, theirs);
    expect([merged.codes, merged.question(id)]).toMatchObject([[], { status: 'closed', answered_at: hour(21) }]);
  });

  test('reports one field changed twice, with both values, until it is changed again or dismissed', () => {
    const { ours, theirs } = branches();
    ours.run('updateQuestion', { id, title: 'Which store?', priority: 0 });
    theirs.run('updateQuestion', { id, title: 'Which queue?', priority: 0 });
    const merged = union(ours, theirs);
    expect(merged.diagnostics).toMatchObject([{ file: 'log.jsonl', questionId: id, change: { recordId: id } }]);
    for (const tracker of [merged, compacted(merged), untraced(merged)]) {
      expect(changes(tracker)).toEqual([['overridden-change', 'title', 'Which store?', 'Which queue?']]);
      const other = tracker.branch(30);
      tracker.run('updateQuestion', { id, title: 'Which store?' });
      expect([tracker.branch().codes, tracker.branch().question(id).title]).toEqual([[], 'Which store?']);
      dismissAll(other);
      expect([other.branch().codes, other.branch().question(id).title]).toEqual([[], 'Which queue?']);
    }
  });

  test('reports a value that one side had put back', () => {
    const { ours, theirs } = branches();
    for (const priority of [0, 2]) ours.run('updateQuestion', { id, priority });
    theirs.run('updateQuestion', { id, priority: 4 });
    expect(changes(union(ours, theirs))).toEqual([['overridden-change', 'priority', 2, 4]]);
  });

  test('reports a status that lost, and its reason', () => {
    const { ours, theirs } = branches(1);
    ours.run('closeQuestion', { id, reason: 'Moot.' });
    theirs.run('markStale', { id });
    expect(changes(union(ours, theirs))).toEqual([
      ['overridden-change', 'status', 'closed', 'stale'],
      ['overridden-change', 'closed_reason', 'Moot.', null],
    ]);
  });

  test('reports a link that the other side made and removed', () => {
    const { ours, theirs } = branches();
    for (const side of [ours, theirs]) side.run('linkQuestion', { id, entity_id: 'task-2' });
    theirs.run('unlinkQuestion', { id, entity_id: 'task-2' });
    expect(changes(union(ours, theirs))).toEqual([['overridden-change', 'linked', true, false]]);
  });

  test('reports an edit that a deletion undid, and a deletion that an edit undid', () => {
    const { ours, theirs } = branches();
    ours.run('updateQuestion', { id, title: 'Which store?' });
    theirs.run('deleteQuestion', { id });
    const deleted = union(ours, theirs);
    expect(changes(deleted)).toEqual([['overridden-change', 'title', 'Which store?', null]]);
    dismissAll(deleted);
    expect(deleted.branch().codes).toEqual([]);
    ours.run('updateQuestion', { id, priority: 0 }, { now: hour(25) });
    const revived = union(ours, theirs);
    expect([revived.codes, revived.question(id).title]).toEqual([['overridden-deletion'], 'Which store?']);
    revived.run('deleteQuestion', { id });
    expect(revived.branch().codes).toEqual([]);
  });

  test('does not make a new answer stale for one that was deleted', () => {
    const { ours, theirs, answers } = branches(1);
    ours.run('deleteAnswer', { id: answers[0] });
    theirs.run('markStale', { id });
    const merged = union(ours, theirs);
    expect(merged.question(id).status).toBe('open');
    merged.answer(id);
    expect([merged.branch().question(id).status, merged.branch().codes]).toEqual(['answered', []]);
  });

  test('takes the later acceptance, not the later edit, and still reports both after saving', () => {
    const { ours, theirs, answers } = branches(2);
    ours.run('acceptAnswer', { id: answers[0] });
    theirs.run('acceptAnswer', { id: answers[1] });
    ours.run('updateAnswer', { id: answers[0], content: 'Edited.' }, { now: hour(25) });
    const { store, codes } = compacted(union(ours, theirs));
    expect([codes, model.listAnswers(store, id).map(({ accepted }) => accepted)]).toEqual([
      ['multiple-accepted'],
      [false, true],
    ]);
  });

  test('keeps a field that another tool added on one side, to the digit', () => {
    const { ours, theirs } = branches();
    const line = JSON.stringify({ ...ours.question(id), updated_at: hour(11) }).replace(
      /}$/,
      ',"ticket":9007199254740993}\n',
    );
    ours.take({ ...ours, append: { 'questions.jsonl': line } });
    theirs.run('updateQuestion', { id, title: 'Which store?' });
    expect(compacted(union(ours, theirs)).files['questions.jsonl']).toMatch(
      /^.*Which store.*"ticket":9007199254740993}\n$/,
    );
  });

  test('keeps an answer and a later edit', () => {
    const { ours, theirs } = branches();
    ours.answer(id);
    theirs.run('updateQuestion', { id, title: 'Which store?' });
    const merged = union(ours, theirs);
    expect(merged.question(id)).toMatchObject({ title: 'Which store?', status: 'answered', answered_at: hour(11) });
    expect(merged.codes).toEqual([]);
  });

  test('opens a question whose answers were deleted, one on each side', () => {
    const { ours, theirs, answers } = branches(2);
    ours.run('deleteAnswer', { id: answers[0] });
    theirs.run('deleteAnswer', { id: answers[1] });
    expect(union(ours, theirs).question(id).status).toBe('open');
  });

  test('reports two accepted answers, and the older does not come back', () => {
    const { ours, theirs, answers } = branches(2);
    ours.run('acceptAnswer', { id: answers[0] });
    theirs.run('acceptAnswer', { id: answers[1] });
    const merged = union(ours, theirs);
    const flags = ({ store }) => model.listAnswers(store, id).map(({ accepted }) => accepted);
    expect([merged.codes, flags(merged)]).toEqual([['multiple-accepted'], [false, true]]);
    merged.run('unacceptAnswer', { id: answers[1] });
    expect([merged.branch().codes, flags(merged.branch())]).toEqual([[], [false, false]]);
  });

  test('keeps and reports an answer to a question that the other side deleted', () => {
    const { ours, theirs } = branches();
    const answer = ours.answer(id, 'Worth keeping.');
    theirs.run('deleteQuestion', { id });
    const merged = new Tracker(model.serializeStore(union(ours, theirs).store), 30);
    expect([merged.codes, merged.question(id)]).toEqual([['orphan-answer'], undefined]);
    expect(merged.run('deleteAnswer', { id: answer }).content).toBe('Worth keeping.');
    expect(merged.branch().codes).toEqual([]);
  });

  test('of whole saved files loses no change made on a slow clock', () => {
    const { ours, theirs, answers } = branches(1);
    ours.clock = -100;
    ours.run('updateQuestion', { id, title: 'Which store?' });
    ours.run('deleteAnswer', { id: answers[0] });
    const whole = ({ store }) => ({ files: model.serializeStore(store), added: model.serializeStore(store), clock: 0 });
    const merged = union(whole(ours), whole(theirs));
    expect(merged.question(id)).toMatchObject({ title: 'Which store?', status: 'open' });
    expect([merged.codes, model.listLog(merged.store)]).toEqual([[], model.listLog(ours.store)]);
  });
});

test.each(
  [
    ['accept', 'edit'],
    ['edit', 'accept'],
    ['accept', 'withdraw', 'edit', 'accept'],
    ['edit', 'accept', 'revise', 'edit'],
  ].map((steps) => [steps]),
)('%j on one branch is no conflict, even on a clock that stands still', (steps) => {
  for (const context of [{}, { now: hour(10) }]) {
    const { ours, answers } = branches(1);
    const [operations, contents] = [
      { accept: 'acceptAnswer', withdraw: 'unacceptAnswer' },
      { edit: 'Redis.', revise: 'Valkey.' },
    ];
    for (const step of steps) {
      ours.run(
        operations[step] ?? 'updateAnswer',
        { id: answers[0], ...(contents[step] && { content: contents[step] }) },
        context,
      );
    }
    expect(ours.branch().codes).toEqual([]);
  }
});

describe('a line that the log does not account for', () => {
  const withLine = (tracker, file, record) =>
    new Tracker(appendTo(tracker.files, { [file]: `${JSON.stringify(record)}\n` }), 30);

  test('keeps a value that the log never had, and a change from that value is no conflict', () => {
    const { tracker } = base();
    tracker.run('updateQuestion', { id, title: 'Which store?' });
    const edited = withLine(tracker, 'questions.jsonl', { ...tracker.question(id), title: 'By hand?' });
    expect([edited.codes, edited.question(id).title]).toEqual([[], 'By hand?']);
    edited.run('updateQuestion', { id, title: 'Which queue?' });
    expect([edited.branch().codes, untraced(edited).codes]).toEqual([[], []]);
  });

  test.each([hour(2), hour(9)])('at %s keeps an old value that it put back, with a warning', (updated_at) => {
    const { tracker } = base();
    tracker.run('updateQuestion', { id, priority: 0 });
    const edited = withLine(tracker, 'questions.jsonl', { ...tracker.question(id), priority: 2, updated_at });
    edited.run('updateQuestion', { id, title: 'Which store?' });
    for (const again of [edited, edited.branch(), compacted(compacted(edited))]) {
      expect(changes(again)).toEqual([['overridden-change', 'priority', 0, 2]]);
    }
  });

  test('keeps an acceptance that the first release withdrew after a merge', () => {
    const { ours, theirs, answers } = branches(2);
    const first = ours.run('acceptAnswer', { id: answers[0] });
    theirs.run('acceptAnswer', { id: answers[1] });
    const settled = withLine(untraced(merge(ours, theirs)), 'answers.jsonl', { ...first, accepted: false });
    expect([settled.codes, model.showAnswer(settled.store, first.id).value.accepted]).toEqual([[], false]);
  });

  test('keeps a question answered that the first release opened after a merge', () => {
    const { ours, theirs, answers } = branches(2);
    ours.run('deleteAnswer', { id: answers[0] });
    theirs.run('deleteAnswer', { id: answers[1] });
    theirs.run('markStale', { id });
    const merged = merge(ours, theirs);
    merged.answer(id);
    const log = merged.files['log.jsonl'].replace(/^.*"question-unanswered".*\n/m, '');
    const old = untraced({ files: { ...merged.files, 'log.jsonl': log } });
    expect([old.codes, old.question(id).status]).toEqual([[], 'answered']);
  });
});

test('a logged value that no line could hold is reported, not loaded', () => {
  const { ours, theirs } = branches();
  ours.run('updateQuestion', { id, priority: 0 });
  theirs.run('updateQuestion', { id, title: 'Which store?' });
  const { files } = merge(ours, theirs);
  const damaged = new Tracker({ ...files, 'log.jsonl': files['log.jsonl'].replace('"to":0', '"to":9') });
  expect(changes(damaged)).toEqual([['overridden-change', 'priority', 9, 2]]);
});

describe('a write that was cut off', () => {
  const { append } = new Tracker().attempt('createQuestion', { title: 'A?', priority: 0, about: ['task-1'] }).value;

  test('is reported until it is dismissed', () => {
    const tracker = new Tracker({ ...append, 'links.jsonl': '' });
    expect(tracker.diagnostics).toMatchObject([
      {
        code: 'incomplete-operation',
        file: 'log.jsonl',
        message: expect.stringContaining('to "task-1", but links.jsonl'),
      },
    ]);
    dismissAll(tracker);
    expect(tracker.branch().codes).toEqual([]);
    expect(tracker.attempt('dismissChange', { id: 'none' }).error.code).toBe('not-found');
  });

  test('within a line is reported once', () => {
    expect(new Tracker({ ...append, 'links.jsonl': append['links.jsonl'].slice(0, 50) }).codes).toEqual([
      'invalid-json',
    ]);
  });
});

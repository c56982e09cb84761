import { describe, expect, test } from 'vitest';
import * as view from '../../src/hosts/view/index.js';
import * as model from '../../src/model/index.js';
import { Tracker } from '../model/tracker.js';

const tracker = new Tracker();
tracker.run('observeEntity', { id: 'prd-1', kind: 'prd', content: 'Monthly.' });
const open = tracker.ask('Who may export?', { priority: 0, tags: ['scope', 'ux'], about: ['task-1'] });
const stale = tracker.ask('When to bill?', {
  author: 'Planner',
  description: 'First line.\r\n\r\nSecond.',
  about: ['prd-1'],
});
const accepted = tracker.run('createAnswer', {
  question_id: stale,
  content: 'On the first\nof the month.',
  author: 'Owner',
}).id;
const other = tracker.answer(stale, 'Daily.');
tracker.run('acceptAnswer', { id: accepted });
tracker.run('observeEntity', { id: 'prd-1', kind: 'prd', content: 'Weekly.' }, { now: '2026-05-09T00:00:00Z' });
const { store } = tracker;
const detail = model.showQuestion(store, stale).value;

describe('texts', () => {
  test('list', () => {
    expect(view.formatQuestionList(model.listQuestions(store))).toBe(`2 question(s):

⚪ ${open} [open] P0 Who may export? [scope, ux]
⚠️ ${stale} [stale] P2 When to bill?`);
  });

  test('detail', () => {
    expect(view.formatQuestion(detail)).toBe(`Question ${stale} [stale]
  Title: When to bill?
  Priority: 2
  Asked by: Planner (2026-05-01T03:00:00Z)
  Linked to: prd-1
  Stale: The prd prd-1 changed after the answer.

  Description:
    First line.

    Second.

  Answers:
    ✓ ${accepted} [accepted] by Owner (2026-05-01T04:00:00Z)
      "On the first
       of the month."
    • ${other} (2026-05-01T05:00:00Z)
      "Daily."`);
  });

  test('search', () => {
    expect(view.formatSearch('bill', model.searchQuestions(store, 'bill'))).toBe(`Questions matching "bill":

⚠️ ${stale} [stale] When to bill?
   → ${accepted}: "On the first of the month."
   Linked to: prd-1`);
  });

  test('ready', () => {
    const tasks = model
      .checkReadiness(store, ['task-2', 'task-1'])
      .map((task) => ({ ...task, status: 'pending', title: 'Work' }));
    expect(view.formatReady(tasks)).toBe(`Ready tasks (with warnings):

⚠️ task-1 [pending] Work
   Has 1 unanswered P0/P1 question(s)

✓ task-2 [pending] Work`);
  });

  test('orientation', () => {
    expect(view.formatOrientation(model.orient(store))).toBe(`Questions: 1 open, 0 answered, 1 stale, 0 closed

⚠️ 1 unanswered question needs attention:
  ${open} [P0] Who may export?

⚠️ 1 stale question needs review:
  ${stale} [P2] When to bill?`);
  });

  test('stale', () => {
    expect(view.formatStale([detail])).toBe(`1 stale question(s):

⚠️ ${stale} [stale] When to bill?
   Answer from 2026-05-01, prd-1 updated 2026-05-09
   Reason: The prd prd-1 changed after the answer.
   Consider re-reviewing the answer`);
  });

  test('the wrong kind of data throws a TypeError that says where to get the right one', () => {
    expect(() => view.formatQuestionList(store)).toThrow(/such as listQuestions gives/);
    expect(() => view.formatQuestion(model.showQuestion(store, stale))).toThrow(/the value of showQuestion's result/);
  });
});

describe('graph', () => {
  test('nodes and edges have their shapes, colours and styles', () => {
    const { nodes, edges } = view.toGraph(store, { entities: [{ id: 'task-1', title: 'Export' }] });
    expect(nodes.map(({ id, label, shape, color, size }) => [id, label, shape, color, size])).toEqual([
      ['prd-1', 'prd-1', 'rectangle', 'blue', 1],
      ['task-1', 'Export', 'circle', 'blue', 1],
      [open, 'Who may export?', 'diamond', 'orange', 0.7],
      [stale, 'When to bill?', 'diamond', 'yellow', 0.7],
      [accepted, 'On the first of the month.', 'circle', 'green', 0.35],
      [other, 'Daily.', 'circle', 'gray', 0.35],
    ]);
    expect(edges.map(({ source, target, style, label }) => [source, target, style, label])).toEqual([
      [open, 'task-1', 'dashed', '?'],
      [stale, 'prd-1', 'dashed', '?'],
      [accepted, stale, 'solid', ''],
      [other, stale, 'solid', ''],
    ]);
  });

  test('hiding questions leaves the entities', () => {
    expect(view.toGraph(store, { showQuestions: false })).toMatchObject({
      nodes: [{ id: 'prd-1' }, { id: 'task-1' }],
      edges: [],
    });
  });

  test('a question about a question has one node for it', () => {
    const branch = tracker.branch(20);
    branch.run('linkQuestion', { id: open, entity_id: stale });
    expect(view.toGraph(branch.store).nodes.filter(({ id }) => id === stale)).toMatchObject([{ type: 'question' }]);
  });

  test('Mermaid draws the same', () => {
    expect(view.toMermaid(store, { filter: { open: true } })).toBe(`flowchart RL
  n0(("task-1")):::blue
  n1{"Who may export?"}:::orange
  n1 -.->|"?"| n0
  classDef blue fill:#9cc4f4,color:#000
  classDef orange fill:#f9a03f,color:#000`);
  });
});

describe("users' text", () => {
  const nasty = '\x1b[2J\x9b\u202E\r\nFORGED "]) `<b>%% direction TB';
  const hostile = new Tracker();
  const id = hostile.ask(nasty, { description: nasty, tags: [nasty], author: nasty, about: [nasty], priority: 0 });
  const unanswered = hostile.branch().store;
  hostile.run('createAnswer', { question_id: id, content: nasty, author: nasty });
  hostile.run('markStale', { id, reason: nasty });
  const details = model.traceEntity(hostile.store, nasty);
  hostile.run('closeQuestion', { id, reason: nasty });

  test.each(
    Object.entries({
      list: view.formatQuestionList(model.listQuestions(hostile.store)),
      stale: view.formatStale(details) + view.formatQuestion(details[0]),
      closed: view.formatQuestion(model.showQuestion(hostile.store, id).value),
      answers: view.formatAnswers(details[0].answers),
      trace: view.formatTrace(nasty, details),
      search: view.formatSearch(nasty, details),
      ready: view.formatReady([{ ...model.checkReadiness(unanswered)[0], title: nasty, status: nasty }]),
      orientation: view.formatOrientation(model.orient(unanswered)),
      mermaid: view.toMermaid(hostile.store),
    }),
  )('neither drives the terminal nor starts a line in %s', (_, text) => {
    expect(text).toContain('FORGED');
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
    expect(text).not.toMatch(/^FORGED/m);
  });

  test('stays inside its Mermaid label, which has no entity codes', () => {
    const plain = new Tracker();
    plain.ask('"a"}) `<b>&amp; #1; %%{x} direction TB fa:fa-x $$y$$');
    expect(view.toMermaid(plain.store).split('\n')[1].replaceAll('\u2060', '·')).toBe(
      '  n0{"“a”}) ˋ＜b＞&·amp; #·1; %·%{x} direction· TB fa:·fa-x $·$y$·$"}:::orange',
    );
  });
});

describe("Mermaid's limits", () => {
  const count = (diagram, pattern) => diagram.split('\n').filter((line) => pattern.test(line)).length;
  const EDGE = /^ {2}n\d+ -/;

  function trackerOf(questions, fields) {
    const large = new Tracker();
    for (let index = 0; index < questions; index++) large.answer(large.ask(`Question ${index}?`, fields));
    return large;
  }

  test('500 edges are drawn whole', () => {
    const diagram = view.toMermaid(trackerOf(250, { about: ['task-1'] }).store);
    expect([count(diagram, EDGE), count(diagram, /Left out/)]).toEqual([500, 0]);
  });

  test('past 500 edges, the least urgent questions are left out and counted', () => {
    const large = trackerOf(260, { about: ['task-1'] });
    large.ask('Urgent?', { priority: 0, about: ['task-1', 'task-2'] });
    large.ask('Idle?', { priority: 4, about: ['task-3'] });
    const diagram = view.toMermaid(large.store);
    expect(count(diagram, EDGE)).toBe(500);
    expect(diagram).toContain('Urgent?');
    expect(diagram).toContain('Left out: 11 questions, 11 answers, 1 entity, 12 links.');
  });

  test('a question with too many answers is drawn with those that fit', () => {
    const large = new Tracker();
    const id = large.ask('Which?');
    for (let index = 0; index < 501; index++) large.answer(id);
    const diagram = view.toMermaid(large.store);
    expect([count(diagram, /"Yes\."/), count(diagram, EDGE)]).toEqual([500, 500]);
    expect(diagram).toContain('Left out: 1 answer.');
  });

  test('past 50,000 characters, entities without questions are left out first', () => {
    const entities = Array.from({ length: 2000 }, (_, index) => ({ id: `unrelated-task-${index}` }));
    const diagram = view.toMermaid(store, { entities });
    expect(diagram.length).toBeGreaterThan(49_000);
    expect(diagram.length).toBeLessThan(50_000);
    expect(diagram).toContain(`Left out: ${2000 - count(diagram, /unrelated/)} entities.`);
  });
});

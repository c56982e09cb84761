import { describe, expect, test } from 'vitest';
import * as w from '../../src/workspace/index.js';
import { reply, ask as thread, unwrap } from '../qfile/samples.js';

const under = (...lines) => `## Open Questions\n\n${lines.join('\n')}\n`;
const open = (files) => w.createWorkspace(files, { style: 'any' });
const textsOf = (result) =>
  Object.fromEntries(Object.entries(unwrap(result).files).map(([path, { text }]) => [path, text]));
const Q3 = 'Questions/Awaiting/Q3_tabs.md';

describe('naming a question', () => {
  const workspace = open({ 'a.md': under('- Q-1: Fees?', '- Q-2: Fines?'), 'b.md': under('- Q-2: Lifts?') });

  test('what findQuestions gave will do, and so will an ID that only one has', () => {
    const [first] = w.findQuestions(workspace);
    expect([first, 'Q-1'].map((each) => unwrap(w.getQuestionAt(workspace, each)))).toEqual([first, first]);
    expect(w.getQuestionAt(workspace, 'Q-2').error.message).toContain('in a.md, b.md');
    expect(w.getQuestionAt(workspace, 'Q-9').error.code).toBe('unknown-id');
  });

  test('a workspace lists its paths, and approves a part of itself', () => {
    expect(w.listPaths(workspace)).toEqual(['a.md', 'b.md']);
    expect(w.checkWorkspaceApproval(workspace, { path: 'b.md' }).reasons.map(({ path }) => path)).toEqual(['b.md']);
    expect(() => w.checkWorkspaceApproval(workspace, { path: 'c.md' })).toThrow('has no file');
  });
});

describe('adding, editing and removing', () => {
  test('a first question makes its file, with an ID that no other file has', () => {
    const result = w.addAcrossFiles(open({ 'a.md': under('- Q-004: Fees?') }), 'docs/new.md', { question: 'Fines?' });
    expect(textsOf(result)).toEqual({ 'docs/new.md': '# Open Questions\n\n- [ ] Q-005: Fines?\n' });
    expect(result.value.question).toMatchObject({ path: 'docs/new.md', id: 'Q-005' });
  });

  test.each(['../a.md', '/a.md', 'C:\\a.md', 'a.txt', 'docs/../../a.md'])('%s is no new file', (path) =>
    expect(w.addAcrossFiles(open({}), path, { question: 'Fines?' }).error.code).toBe('unknown-file'),
  );

  test('a thread is asked, answered, resolved and removed', () => {
    const asked = unwrap(w.addAcrossFiles(open({}), 'Questions/Awaiting', { question: 'Tabs?' }, { author: 'bot' }));
    expect(asked.question).toMatchObject({ path: 'Questions/Awaiting/Q1_tabs.md', askedBy: 'bot' });
    expect(w.editAcrossFiles(asked.workspace, 'Q1', { owner: 'Ann' }).error.message).toContain('but no owner');
    const resolved = unwrap(w.editAcrossFiles(asked.workspace, 'Q1', { answer: 'Spaces', status: 'Resolved' }));
    expect(resolved).toMatchObject({
      removed: [asked.question.path],
      question: { status: 'Resolved', answer: 'Spaces' },
    });
    expect(w.removeAcrossFiles(resolved.workspace, 'Q1').error.code).toBe('answer-lost');
    expect(w.listPaths(unwrap(w.removeAcrossFiles(resolved.workspace, 'Q1', { force: true })).workspace)).toEqual([]);
  });

  test('an answer resolves a marker, under the date of the options', () => {
    const workspace = open({ 'a.md': '## Loans\n\nA loan lasts [NEEDS CLARIFICATION: how long?].\n' });
    const [marker] = w.findQuestions(workspace);
    expect(w.editAcrossFiles(workspace, marker, { answer: '21 days' }).error.message).toContain('date option');
    expect(
      textsOf(w.editAcrossFiles(workspace, marker, { answer: '21 days' }, { date: '2026-03-02' }))['a.md'],
    ).toContain('lasts 21 days.');
  });

  test('a question that another file cites is kept', () => {
    const workspace = open({ 'a.md': under('- Q-001: Fees?', '- Q-002: Fines?'), 'b.md': 'See Q-001.\n' });
    expect(w.removeAcrossFiles(workspace, 'Q-001').error.message).toContain('cited in b.md:1');
    expect(textsOf(w.removeAcrossFiles(workspace, 'Q-002'))).toEqual({ 'a.md': under('- Q-001: Fees?') });
  });
});

describe('moving', () => {
  const plan = under('- [x] Q-001: Fees?', '  - Answer: Free of charge.', '- [ ] Q-002: Fines?');
  const move = (files, to, id = 'Q-001') => {
    const before = open(files);
    const result = w.moveAcrossFiles(before, id, { to });
    expect(w.compareWorkspaces(before, unwrap(result).workspace).diagnostics).toEqual([]);
    return textsOf(result);
  };

  test.each([
    ['an empty log', '# Decisions\n', '\n## Resolved Questions\n\n- [x] Q-001: Fees?\n  - Answer: Free of charge.\n'],
    [
      'a log of headings',
      '# Decisions\n\n## Cards\n\n**Decision:** Free.\n',
      '\n## Q-001: Fees?\n\n**Decision:** Free of charge.\n',
    ],
    [
      'a table',
      '## Resolved Questions\n\n| ID | Question | Answer |\n|---|---|---|\n| Q-000 | Cards? | Free. |\n',
      '| Q-001 | Fees? | Free of charge. |\n',
    ],
  ])('a question takes the style of %s, which is written first', (_, log, added) => {
    expect(Object.entries(move({ 'plan.md': plan, 'log.md': log }, 'log.md'))).toEqual([
      ['log.md', log + added],
      ['plan.md', under('- [ ] Q-002: Fines?')],
    ]);
  });

  test('to a section of its own file', () => {
    expect(move({ 'plan.md': `${plan}\n## Resolved\n` }, '#resolved')['plan.md']).toBe(
      `${under('- [ ] Q-002: Fines?')}\n## Resolved\n\n- [x] Q-001: Fees?\n  - Answer: Free of charge.\n`,
    );
  });

  test('its links and targets lead where they did, and links to it follow', () => {
    const question =
      '### Q-001: Fees?\n\n**Decision:** As in [the list](#prices) and [the law][law].[^a]\n\n**Targets:** Prices';
    const source = `## Prices\n\nSee [this](#q-001-fees).\n\n${under(question)}\n## Notes\n\n[law]: law.md\n\n[^a]: Since May.\n`;
    const texts = move(
      { 'plan.md': source, 'x.md': 'See [Q-001](plan.md), Q-001 in plan.md and [all](plan.md).\n' },
      'old/log.md',
    );
    expect(texts['old/log.md']).toBe(
      '# Resolved Questions\n\n## Q-001: Fees?\n\n**Decision:** As in [the list](../plan.md#prices) and [the law](../law.md).[^a]\n\n**Targets:** ../plan.md: Prices\n\n[^a]: Since May.\n',
    );
    expect(texts['plan.md']).toContain('See [this](old/log.md#q-001-fees).');
    expect(texts['x.md']).toBe('See [Q-001](old/log.md#q-001-fees), Q-001 in old/log.md and [all](plan.md).\n');
  });

  test('a thread is logged, and its file keeps the talk', () => {
    const texts = move({ [Q3]: thread(reply('Spaces')) }, 'log.md', 'Q3');
    expect(Object.keys(texts)).toEqual(['log.md', 'Questions/Resolved/Q3_tabs.md']);
    expect(texts['log.md']).toMatch(/Q3: .*\n.*Spaces/);
  });

  test('an ID that is taken there, and a section that is not, are refused', () => {
    const workspace = open({ 'plan.md': plan, 'log.md': under('- Q-001: Cards?') });
    const codeFor = (to) => w.moveAcrossFiles(workspace, { path: 'plan.md', id: 'Q-001' }, { to }).error.code;
    expect(['log.md', 'log.md#2026'].map(codeFor)).toEqual(['duplicate-id', 'unresolved-target']);
  });
});

test('a question is found in other words and with other endings', () => {
  const workspace = open({
    'a.md': under('- [x] Are dogs allowed on the site? Yes.', '- [ ] When is the deposit refunded?'),
  });
  const titles = (found) => found.map((each) => (each.question.title ?? each.title).slice(0, 4));
  expect(titles(w.findSimilar(workspace, 'When do we refund deposits?'))).toEqual(['When']);
  expect(w.findSimilar(workspace, 'Is there a lift?')).toEqual([]);
  expect(titles(w.findQuestions(workspace, { text: 'deposits refunds' }))).toEqual(['When']);
  expect(titles(w.findQuestions(workspace, { answered: true }))).toEqual(['Are ']);
});

describe('a question that is gone', () => {
  const before = {
    'a.md': under('- Q-001: Which days are the beds watered?', '- Q-002: Fines? **Answer:** Ten cents a day'),
    'log.md': '# Log\n',
  };
  const [onlyFirst, onlySecond] = [
    under('- Q-001: Which days are the beds watered?'),
    under('- Q-002: Fines? **Answer:** Ten cents a day'),
  ];

  test.each([
    ['a decision with its ID', { 'a.md': onlySecond, 'log.md': '# Log\n\n- Q-001 decided: Mondays\n' }, []],
    [
      'a decision with its title',
      { 'a.md': onlySecond, 'log.md': '# Log\n\n## Watering days of the beds\n\n**Decision:** Mondays\n' },
      [],
    ],
    ['a stub', { 'a.md': `${onlySecond}\n*Q-001 resolved: see the minutes.*\n` }, []],
    [
      'a decision with its answer',
      { 'a.md': onlyFirst, 'log.md': '# Decisions\n\n- Q-002: ten cents for each day\n' },
      [],
    ],
    ['a copy', { 'a.md': onlyFirst, 'b.md': onlySecond }, []],
    [
      'another decision',
      { 'a.md': onlySecond, 'log.md': '# Log\n\n## Keys\n\n**Decision:** The warden\n' },
      ['question-removed'],
    ],
    ['a mention', { 'a.md': onlySecond, 'log.md': '# Log\n\n- Ask about Q-001\n' }, ['question-removed']],
    [
      'a note without its answer',
      { 'a.md': onlyFirst, 'log.md': '# Log\n\n- Q-002 resolved in May\n' },
      ['question-removed'],
    ],
  ])('beside %s', (_, changes, codes) => {
    const old = open(before);
    expect(w.compareWorkspaces(old, w.updateWorkspace(old, changes)).diagnostics.map(({ code }) => code)).toEqual(
      codes,
    );
  });
});

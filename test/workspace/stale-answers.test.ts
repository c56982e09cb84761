import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/index.js';
import { workspaceTools } from '../../src/tools/workspace/index.js';
import {
  checkWorkspaceApproval,
  confirmAcrossFiles,
  createWorkspace,
  editAcrossFiles,
  findQuestions,
  findStaleAcrossFiles,
  getFileText,
  integrateAcrossFiles,
  moveAcrossFiles,
  renumberAcrossFiles,
  traceQuestions,
  updateWorkspace,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { SIGNED, unwrap } from '../document/samples.js';

const ANY = { style: 'any' } as const;
const list = (...items) => `## Open Questions\n\n${items.map((item) => `- ${item}\n`).join('')}`;
const integrated = (files, id) =>
  unwrap(
    integrateAcrossFiles(createWorkspace({ ...files, 'spec.md': '## Pets\n\nText.\n' }, ANY), id, {
      ...SIGNED,
      targets: ['/spec.md#pets'],
    }),
  ).workspace;
const edit = (workspace, path, from, to) =>
  updateWorkspace(workspace, { [path]: getFileText(workspace, path).replace(from, to) });
const findings = (workspace) =>
  validateWorkspace(workspace).map(({ file, code, questionId }) => `${file} ${code} ${questionId}`);
const DONE = integrated({ 'q.md': list('[ ] Q-1: Dogs?\n  - Answer: Dogs are allowed.') }, 'Q-1');
const BANNED = edit(DONE, 'spec.md', 'allowed', 'banned');
const STALE = ['spec.md stale-answer Q-1'];

describe('a passage in another file', () => {
  test.each(['spec.md', 'q.md'])('is stale when %s changes, until it is confirmed', (path) => {
    const changed = edit(DONE, path, 'allowed', 'banned');
    expect([findings(DONE), findings(changed), checkWorkspaceApproval(changed).ready]).toEqual([[], STALE, false]);
    const { workspace, files, question } = unwrap(confirmAcrossFiles(changed, 'Q-1', SIGNED));
    expect([findings(workspace), Object.keys(files), question.id]).toEqual([[], ['spec.md'], 'Q-1']);
    const fixed = applyEdits(getFileText(changed, 'spec.md'), validateWorkspace(changed)[0].fix.edits);
    expect(findings(updateWorkspace(changed, { 'spec.md': fixed }))).toEqual([]);
  });

  test('follows its question to a new ID and a new file, which rewrites its links', () => {
    const answer = 'Dogs are allowed: see [the law][law], [rules](rules.md) and Q-1.';
    const done = integrated(
      { 'q.md': `${list(`[ ] Q-1: Dogs?\n  - Answer: ${answer}`)}\n## Links\n\n[law]: https://law.example\n` },
      'Q-1',
    );
    const renumbered = unwrap(renumberAcrossFiles(done, 'Q-1', 'Q-7')).workspace;
    const moved = unwrap(moveAcrossFiles(renumbered, 'Q-7', { to: 'log/all.md' })).workspace;
    expect(getFileText(moved, 'log/all.md')).toContain('[the law](https://law.example), [rules](../rules.md)');
    expect([findings(moved), findings(edit(moved, 'log/all.md', 'allowed', 'fed'))]).toEqual([
      [],
      ['spec.md stale-answer Q-7'],
    ]);
  });

  test('is replaced by a new answer, which cannot be resolved before', () => {
    const { workspace } = unwrap(editAcrossFiles(DONE, 'Q-1', { status: 'Open', answer: 'No dogs.' }));
    expect(editAcrossFiles(workspace, 'Q-1', { status: 'Resolved' }).error.code).toBe('not-integrated');
    expect(unwrap(integrateAcrossFiles(workspace, 'Q-1', SIGNED)).files['spec.md'].text).toMatch(
      /^## Pets\n\nText\.\n\nNo dogs\.\n\n\*Source.*\n\n<!--.*\n$/,
    );
  });

  test('is found between two states', () => {
    expect(findStaleAcrossFiles(DONE, BANNED)[0].changes).toMatchObject([
      { path: 'spec.md', passage: { after: 'Dogs are banned.' } },
    ]);
  });

  test('is not confirmed against a lock or an expectation', () => {
    const code = (options) => confirmAcrossFiles(BANNED, 'Q-1', SIGNED, options).error?.code;
    expect([code({ locked: ['spec.md#pets'] }), code({ expect: { answer: 'No.' } })]).toEqual([
      'target-locked',
      'changed-meanwhile',
    ]);
  });

  test("is held to a thread's answer too", () => {
    const thread =
      '<question_claude number=3>\n<text>\nDogs?\n</text>\n</question_claude>\n<user_response>\n<text>\nDogs are allowed.\n</text>\n</user_response>\n';
    const done = integrated({ 'Questions/Awaiting/Q3_dogs.md': thread }, 'Q3');
    const changed = edit(done, 'Questions/Resolved/Q3_dogs.md', 'allowed', 'banned');
    const stale = (workspace) => findings(workspace).filter((each) => each.includes('stale'));
    expect([stale(done), stale(changed), stale(unwrap(confirmAcrossFiles(changed, 'Q3', SIGNED)).workspace)]).toEqual([
      [],
      ['spec.md stale-answer Q3'],
      [],
    ]);
  });

  test('the tools show it beside the answer, and confirm it', () => {
    const run = (name, workspace, input) =>
      unwrap(workspaceTools.find((tool) => tool.name === name).run(workspace, input, { now: '2026-04-09T10:00:00Z' }));
    const { stale } = run('oq_list_stale', BANNED, { path: 'q.md' }).value;
    expect(stale).toMatchObject([
      {
        id: 'Q-1',
        answer: 'Dogs are allowed.',
        passage: 'Dogs are banned.',
        path: 'spec.md',
        line: 5,
        changes: ['passage changed'],
      },
    ]);
    expect(run('oq_list_stale', run('oq_confirm', BANNED, { ref: stale[0].ref }).workspace, {}).value.total).toBe(0);
  });
});

test('a file without questions may wait for one, unless the ID could mean another', () => {
  const waiting = updateWorkspace(DONE, { 'notes.md': 'Kennels are TBD, pending Q-1.\n' });
  expect(findings(waiting)).toEqual(['notes.md waiting-on-resolved undefined']);
  expect(findings(updateWorkspace(waiting, { 'other.md': list('Q-1: Cats?') }))).toEqual([]);
});

test('overdueOn lists a deferral that has run out', () => {
  const workspace = createWorkspace({ 'q.md': list('Fees?\n  - Status: Deferred until 2026-03-01') });
  expect(['2026-03-01', '2026-03-02'].map((overdueOn) => findQuestions(workspace, { overdueOn }).length)).toEqual([
    0, 1,
  ]);
});

describe('traceQuestions', () => {
  const trace = (...all) =>
    traceQuestions(
      all.map((changes, index) => ({ date: `2026-01-0${index + 1}`, author: 'ABCDEF'[index], changes })).values(),
      ANY,
    ).map(({ question, asked, settled }) => `${question.path} ${question.id} ${asked.author} ${settled?.author}`);
  const LOAN = 'How long does a loan of a book last?';

  test('follows a rewording, a renumbering and a move', () => {
    const reworded = LOAN.replace('book', 'library book');
    expect(
      trace(
        { 'a.md': list(`[ ] Q-1: ${LOAN}`) },
        { 'a.md': list(`[ ] Q-1: ${reworded}`, '[ ] Q-2: Fines?') },
        { 'a.md': list(`[x] Q-5: ${reworded} A week.`, '[ ] Q-2: Fines?') },
        { 'a.md': list('[ ] Q-2: Fines?'), 'b.md': list(`[x] Q-5: ${reworded} A week.`) },
        { 'b.md': null, 'c.md': list(`[x] Q-5: ${reworded} A week.`) },
      ),
    ).toEqual(['a.md Q-2 B undefined', 'c.md Q-5 A C']);
  });

  test('a reopened question is settled anew, and a reverted removal loses nothing', () => {
    const [open, done] = ['[ ]', '[x]'].map((box) => ({ 'a.md': list(`${box} Q-1: ${LOAN}`) }));
    expect([
      trace(open, done, open),
      trace(open, done, open, done),
      trace(open, done, { 'a.md': null }, done),
      trace(open, { 'a.md': '' }),
    ]).toEqual([['a.md Q-1 A undefined'], ['a.md Q-1 A D'], ['a.md Q-1 A B'], []]);
  });

  test('names a revision that is malformed', () => {
    expect(() => traceQuestions([{ date: '2026-01-01', changes: {} }])).toThrow(/revisions\[0\]\.author/);
  });
});

import { expect, test } from 'vitest';
import {
  createWorkspace,
  findAffectedPaths,
  listPaths,
  resolveCitation,
  updateWorkspace,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { contentsOf } from '../../src/workspace/workspace.js';

const ANY = { style: 'any' } as const;
const FILES = {
  'q.md': '## Open questions\n\n### Q-1: Fees?\n\n**Targets:** [[Staff Handbook#Rota]]\n\n### Q-2: Fines?\n',
  'staff/Staff Handbook.md': '## Rota\n\nShifts change at eight.\n',
  'plan.mdx': 'It follows Q-1 through Q-2, [the fines](q.md#q-2-fines) and Q-3.\n',
  'other.md': 'It follows OQ-7.\n',
};
const open = (files = {}) => createWorkspace({ ...FILES, ...files }, ANY);

test.each([
  ['Q-1', 'Q-1'],
  ['Q-2', 'Q-2'],
  ['the fines', 'Q-2'],
  ['Q-3', 'unknown-id'],
  ['follows', 'unknown-id'],
])('"%s" resolves to %s', (text, expected) => {
  const found = resolveCitation(open(), { path: 'plan.mdx', offset: FILES['plan.mdx'].indexOf(text) });
  expect(found.ok ? found.value.id : found.error.code).toBe(expected);
});

test('an ID that two files have is not guessed', () => {
  const found = resolveCitation(open({ 'r.md': '## Open questions\n\n- Q-1: Keys?\n' }), {
    path: 'plan.mdx',
    offset: 11,
  });
  expect(found.error.code).toBe('duplicate-id');
});

test.each(['[[Staff Handbook#Rota]]', '[rota](<staff/Staff Handbook.md#rota>)', '<staff/Staff Handbook.md#rota>'])(
  'the target %s is followed',
  (target) => {
    const codes = (text) =>
      validateWorkspace(open({ 'q.md': `## Open questions\n\n- Q-1: Fees?\n  - Targets: ${text}\n` }), {
        path: 'q.md',
      }).map(({ code }) => code);
    expect([codes(target), codes(target.replace(/#rota/i, '#pay'))]).toEqual([[], ['unresolved-target']]);
  },
);

test('after each update, linting the affected files gives what a new workspace gives', () => {
  const steps = [
    [{ 'other.md': 'It follows OQ-7 still.\n' }, ['other.md']],
    [{ 'staff/Staff Handbook.md': '## Shifts\n' }, ['q.md', 'staff/Staff Handbook.md']],
    [{ 'log.md': '- Q-3: settled.\n' }],
    [{ 'r.md': '## Open questions\n\n- OQ-1: Keys?\n' }],
    [{ 'log.md': 'Nothing.\n' }, ['log.md', 'plan.mdx']],
    [Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.md`, 'See Q-2.\n']))],
    [{ 'q.md': FILES['q.md'].replace('Q-2', 'Q-3') }],
    [{ 'r.md': null }],
  ];
  let [files, workspace] = [FILES, open()];
  const shown = new Map(listPaths(workspace).map((path) => [path, validateWorkspace(workspace, { path })]));
  for (const [changes, expected] of steps) {
    const before = workspace;
    workspace = updateWorkspace(before, changes);
    files = Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, text]) => text !== null));
    const affected = findAffectedPaths(before, workspace);
    if (expected) expect(affected).toEqual(expected);
    for (const path of affected) shown.set(path, validateWorkspace(workspace, { path }));
    expect(listPaths(workspace).flatMap((path) => shown.get(path))).toEqual(
      validateWorkspace(createWorkspace(files, ANY)),
    );
  }
});

test('a path does not have the files read again', () => {
  const workspace = open();
  expect(contentsOf(workspace, { path: 'q.md' } as object).byKey).toBe(contentsOf(workspace).byKey);
});

import { expect, test } from 'vitest';
import {
  type DaemonMessage,
  formatCommitSubject,
  formatDaemonMessage,
  formatPermissionLogLine,
  parseCommitSubject,
  parseDaemonMessage,
  parsePermissionLogLine,
} from '../../src/qfile/index.js';

const path = 'Questions/Awaiting/Q8_tabs.md';

test.each<[DaemonMessage, string]>([
  [
    { kind: 'launch', path, mainTree: '/my app' },
    `Process question file: ${path}\nQ number: Q8\nMain tree path: /my app`,
  ],
  [{ kind: 're-prompt', path }, `NEW USER RESPONSE in ${path}. Re-read the file and process the new response.`],
  [{ kind: 'resolve', path }, `resolve ${path}`],
  [{ kind: 'resolve', path: 'Q8' }, 'resolve Q8'],
  [{ kind: 'defer', path: 'My Questions\\Q8_a.md' }, 'defer "My Questions\\Q8_a.md"'],
  [{ kind: 'defer', path: 'old.md notes/Q8_a.md' }, 'defer "old.md notes/Q8_a.md"'],
  [
    { kind: 'new-commits', branch: 'worktree-q8', commit: '1a2b3c4' },
    'The main repo has new commits. Your worktree branch is worktree-q8. Run: git rebase 1a2b3c4',
  ],
])('writes and recognises %j', (message, text) => {
  expect([formatDaemonMessage(message), parseDaemonMessage(text)]).toEqual([text, message]);
});

test('recognises the short form of a re-prompt', () => {
  expect(parseDaemonMessage(`Re-read ${path} and process the new response`)).toEqual({ kind: 're-prompt', path });
});

test('leaves the words before a path out of it', () => {
  expect(parseDaemonMessage(`Re-read the file ${path} and process the new response`)).toMatchObject({ path });
  expect(parseDaemonMessage(`NEW USER RESPONSE in My ${path} (main copy). Steps: …`)).toMatchObject({
    path: `My ${path}`,
  });
});

test.each(['/srv/app', '/srv/St. Ives/my app', 'C:\\work\\app.v2', '.'])(
  'reads a one-line launch in %s',
  (mainTree) => {
    const text = `Process question file: ${path} (Q number: Q8). Main tree: ${mainTree}. Resolved dir: Q/Done. Deferred dir: Q/Not now. Awaiting dir: Q/Open.`;
    const places = { mainTree, resolvedDir: 'Q/Done', deferredDir: 'Q/Not now', awaitingDir: 'Q/Open' };
    for (const ending of ['', ' NOTE: Read the copy in the main tree. Then act.']) {
      expect(parseDaemonMessage(text + ending)).toEqual({ kind: 'launch', path, ...places });
    }
  },
);

test.each([
  ['You are in worktree-Q8.', 'worktree-Q8'],
  ['You are in release/1.2.', 'release/1.2'],
  ['You are in main.', 'main'],
  ['Your branch `q8` is behind.', 'q8'],
  ['Your branch (q8) is behind.', 'q8'],
  ['Your branch worktree-q8 is behind.', 'worktree-q8'],
  ['Your worktree branch should be rebased.', undefined],
  ['You are in your own worktree.', undefined],
])('reads the branch in %j', (sentence, branch) => {
  const text = `The main repo has new commits. ${sentence} Rebase: git rebase 1a2b3c4 — then go on.`;
  expect(parseDaemonMessage(text)).toEqual({ kind: 'new-commits', branch, commit: '1a2b3c4' });
});

test.each([
  '',
  'resolve',
  'resolve the conflict',
  `resolve the typo in ${path}`,
  `defer ${path} after lunch`,
  'resolve README.md',
  'Re-read the spec',
  'Re-read the question file and process the new response',
  'NEW USER RESPONSE in your file. See README.md for the steps.',
  'Process question file: (Q number: Q8). Main tree: /srv/app.',
])('takes %j for direct input', (text) => expect(parseDaemonMessage(text)).toBeNull());

test('lets no field pass for more of a message', () => {
  expect(() => formatDaemonMessage({ kind: 'resolve', path: `a\n${path}` })).toThrow(/input.path/);
  expect(() => formatDaemonMessage({ kind: 'new-commits', commit: 'main; ls' })).toThrow(/input.commit/);
});

test('writes and reads a commit subject', () => {
  expect(formatCommitSubject({ number: 8, description: ' use\ntabs ' })).toBe('Implemented Q8: use tabs');
  expect(parseCommitSubject('Implemented Q8: use tabs\n\nBody')).toEqual({ number: 8, description: 'use tabs' });
  expect(parseCommitSubject('Revert "Implemented Q8: use tabs"')).toBeNull();
});

test('writes and reads one line of the permission log', () => {
  const entry = { time: '2026-03-02 09:05:00', number: 8, tool: 'Bash', command: 'echo CMD:a' };
  const line = '[2026-03-02 09:05:00] Q8 TOOL:Bash CMD:echo CMD:a';
  expect([formatPermissionLogLine(entry), parsePermissionLogLine(`${line}\r\n`)]).toEqual([line, entry]);
  expect(formatPermissionLogLine({ ...entry, command: 'a\nb' })).toMatch(/CMD:a\\u000ab$/);
  expect(parsePermissionLogLine('Q8 TOOL:Bash')).toBeNull();
});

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

test.each([
  '',
  'resolve',
  'resolve the conflict',
  `resolve the typo in ${path}`,
  `defer ${path} after lunch`,
  'resolve README.md',
  'Re-read the spec',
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

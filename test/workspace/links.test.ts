import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../src/index.js';
import {
  checkWorkspaceApproval,
  compareWorkspaces,
  createWorkspace,
  findReferences,
  findStaleAcrossFiles,
  integrateAcrossFiles,
  renumberAcrossFiles,
  updateWorkspace,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { SIGNED, unwrap } from '../document/samples.js';
import { answer, ask, reply } from '../qfile/samples.js';
import { findings, list, open, register, SPEC, textsOf } from './samples.js';

const FIRST = { path: 'docs/q.md', id: 'Q-001' };
const REGISTER = register('../spec.md#8-logging');
const FILES = { 'docs/q.md': REGISTER, 'spec.md': SPEC };

describe('citations', () => {
  test.each([
    ['See Q-001 and Q-002.', 0],
    ['See Q-009.', 1],
    ['See Q-001 through Q-004.', 1],
    ['See [Q-002](docs/q.md).', 1],
    ['See [Q-002](spec.md).', 1],
    ['See [how Q-002 was settled](spec.md).', 0],
    ['See [Q-009](https://example.com/q.md), [Q-009](bad.md).', 0],
    ['In Q1: FR-012, Q-009-01, `Q-404`.\n\n    Q-405', 0],
    ['<!-- open-questions-disable unknown-reference -->\n\nQ-009', 0],
  ])('%j has %i unknown', (text, count) => {
    const files = {
      ...FILES,
      'other.md': list('Q-001: Fees?', 'Q-002: Fines?'),
      'bad.md': '\0\0\0\0\0',
      'notes.md': text,
    };
    expect(findings(files)).toEqual(['bad.md invalid-encoding', ...Array(count).fill('notes.md unknown-reference')]);
  });

  test('those in a thread count, at their own places', () => {
    const source = ask(reply('    As in Q-009.'));
    const [{ code, range }] = validateWorkspace(open({ ...FILES, 'Q3_x.md': source }));
    expect([code, range.start.column, source.slice(range.start.offset, range.end.offset)]).toEqual([
      'unknown-reference',
      11,
      'Q-009',
    ]);
  });

  test('a bare ID means its own file, or the only one that has it, and a link counts once', () => {
    const notes = 'Q-001\n\n[Q-001](docs/q.md#q-001-log-format)\n\n[logs](docs/q.md#q-001)\n';
    const lines = (more) =>
      findReferences(open({ ...FILES, 'notes.md': notes, ...more }), FIRST).map(
        ({ path, range }) => `${path}:${range.start.line}`,
      );
    expect(lines({})).toEqual(['notes.md:1', 'notes.md:3', 'notes.md:5']);
    expect(lines({ 'other.md': `See Q-001.\n\n${list('Q-001: Fees?')}` })).toEqual(['notes.md:3', 'notes.md:5']);
  });
});

describe('targets in other files', () => {
  test.each(['[Logging](../spec.md#8-logging)', 'spec.md#8-logging', 'spec.md: Section 8', '/spec.md: Logging'])(
    '%s gets the answer, with a link back',
    (target) => {
      const files = { 'docs\\q.md': register(target), 'spec.md': SPEC };
      const before = open(files);
      const changed = unwrap(integrateAcrossFiles(before, FIRST, SIGNED));
      expect(Object.keys(changed.files)).toEqual(['spec.md', 'docs\\q.md']);
      expect(applyEdits(SPEC, changed.files['spec.md'].edits)).toMatch(
        /logged\.\n\nJSON lines\.\n\n.*Answer to \[Q-001\]\(docs\/q\.md#q-001-log-format\).*\n\n<!-- .* -->\n\n## 9/,
      );
      expect([checkWorkspaceApproval(before).ready, checkWorkspaceApproval(changed.workspace).ready]).toEqual([
        false,
        true,
      ]);
      expect(validateWorkspace(changed.workspace)).toEqual([]);
      expect(compareWorkspaces(before, changed.workspace).diagnostics).toEqual([]);
      expect(findStaleAcrossFiles(before, changed.workspace)).toEqual([]);
      expect(unwrap(integrateAcrossFiles(changed.workspace, FIRST, SIGNED)).files).toEqual({});
    },
  );

  test('a path with a space is followed there and back', () => {
    const workspace = open({ 'my docs/q.md': register('[Logs](../a%20b.md#8-logging)'), 'a b.md': SPEC });
    const changed = unwrap(integrateAcrossFiles(workspace, { path: 'my docs/q.md', id: 'Q-001' }, SIGNED));
    expect(validateWorkspace(changed.workspace)).toEqual([]);
  });

  test("another file's Q-001 does not pass for this one's source line", () => {
    const spec = SPEC.replace('logged.', 'logged. Answer to [Q-001](other.md)');
    expect(findings({ 'docs/q.md': register('spec.md: Logging', 'Resolved'), 'spec.md': spec })).toEqual([
      'docs/q.md resolved-not-integrated',
    ]);
  });

  test.each([
    [{ 'spec.md': SPEC.replace('logged.', 'logged.\n\n```') }, {}, 'unclosed-block'],
    [{ 'spec.md': '\0\0\0\0\0' }, {}, 'unresolved-target'],
    [{}, { locked: ['spec.md: Logging'] }, 'target-locked'],
  ])('nothing changes for %j %j', (more, terms, code) => {
    expect(integrateAcrossFiles(open({ ...FILES, ...more }), FIRST, { ...SIGNED, ...terms })).toMatchObject({
      error: { code },
    });
  });

  test('an answer never lands in a fence that ends the file unclosed', () => {
    const files = { ...FILES, 'spec.md': '## 8. Logging\n\n```\nlog\n' };
    expect(integrateAcrossFiles(open(files), FIRST, SIGNED)).toMatchObject({ error: { code: 'unclosed-block' } });
  });

  test('an answer goes stale when its section in another file is rewritten or deleted', () => {
    const { workspace } = unwrap(integrateAcrossFiles(open(FILES), FIRST, SIGNED));
    const stale = (text) => findStaleAcrossFiles(workspace, updateWorkspace(workspace, { 'spec.md': text }));
    expect(stale('## 8. Logging\n\nNothing at all is kept, for privacy.\n')).toMatchObject([
      { question: FIRST, changes: [{ path: 'spec.md', section: { title: 'Logging' } }] },
    ]);
    expect(stale(null)).toMatchObject([{ changes: [{ path: 'spec.md', section: null }] }]);
  });

  test('an open thread and an unreadable file hold approval', () => {
    const { reasons } = checkWorkspaceApproval(
      open({ 'Q3_x.md': ask(reply()), 'bad.md': '\0\0\0\0\0', 'a.md': '# A\n' }),
    );
    expect(reasons.map(({ path, code }) => `${path} ${code}`)).toEqual(['Q3_x.md open-question', 'bad.md lint-error']);
  });
});

describe('renumbering', () => {
  const renumbered = (more, id = 'Q-020') => renumberAcrossFiles(open({ ...FILES, ...more }), FIRST, id);

  test.each([
    ['Q-001, not `Q-001` or Q-0010.', 'Q-020, not `Q-001` or Q-0010.'],
    ['[Q-001](docs/q.md#q-001-log-format)', '[Q-020](docs/q.md#q-020-log-format)'],
    [
      '[Q-001](docs/q.md#Q-001) [logs][x]\n\n[x]: ./docs/q.md#q-001',
      '[Q-020](docs/q.md#Q-020) [logs][x]\n\n[x]: ./docs/q.md#q-020',
    ],
    ['<a href="docs/q.md#q-001-log-format">logs</a>', '<a href="docs/q.md#q-020-log-format">logs</a>'],
    ['## On Q-001\r\n\r\n[up](#on-q-001)', '## On Q-020\r\n\r\n[up](#on-q-020)'],
    [ask(reply('    As in Q-001.')), ask(reply('    As in Q-020.'))],
  ])('%j follows', (before, after) => {
    const { files } = unwrap(renumbered({ 'Q3_notes.md': before }));
    expect([files['Q3_notes.md'].text, applyEdits(before, files['Q3_notes.md'].edits)]).toEqual([after, after]);
  });

  test('where two files have the ID, only links follow', () => {
    const texts = textsOf(
      unwrap(renumbered({ 'b.md': list('Q-001: Fees?'), 'n.md': 'Q-001, [Q-001](b.md), [Q-001](docs/q.md)' })),
    );
    expect(texts).toEqual({
      'docs/q.md': REGISTER.replace('Q-001', 'Q-020'),
      'n.md': 'Q-001, [Q-001](b.md), [Q-020](docs/q.md)',
    });
  });

  test('a source line goes on linking back', () => {
    const { workspace } = unwrap(integrateAcrossFiles(open(FILES), FIRST, SIGNED));
    const changed = unwrap(renumberAcrossFiles(workspace, FIRST, 'Q-020'));
    expect(changed.files['spec.md'].text).toContain('[Q-020](docs/q.md#q-020-log-format)');
    expect(validateWorkspace(changed.workspace)).toEqual([]);
  });

  test.each([
    [{ 'b.md': list('Q-020: Fees?'), 'n.md': 'See Q-001.' }, 'duplicate-id'],
    [{ 'b.md': list('Q-020: Fees?'), 'n.md': 'See Q-020.' }, 'duplicate-id'],
    [{ 'n.md': '<<<<<<< HEAD\nQ-001\n=======\nb\n>>>>>>> topic\n' }, 'merge-conflict'],
  ])('nothing changes for %j', (more, code) => {
    expect(renumbered(more)).toMatchObject({ error: { code, message: expect.stringContaining('n.md') } });
  });

  test('a repaired ID is free in every file', () => {
    const workspace = open({ 'a.md': list('Q-001: Fees?', 'Fines?'), 'b.md': list('Q-002: Cards?') });
    expect(unwrap(renumberAcrossFiles(workspace, { path: 'a.md', offset: 45 })).id).toBe('Q-003');
  });
});

describe('comparing', () => {
  const [FEES, FINES] = ['Q-001: Are there fees?', 'Q-002: Who waives a fine?'];
  const THREAD = ask(reply('Why?') + answer('Speed.') + reply());
  const compare = (before, after, options = {}) => {
    const { changes, diagnostics } = compareWorkspaces(open(before), open(after), options);
    return [
      ...changes.map(({ kind }) => kind),
      ...diagnostics.map(({ revision, file, code }) => `${revision} ${file} ${code}`),
    ];
  };

  test.each([
    [{ 'b.md': list(FEES, FINES) }, ['moved', 'moved']],
    [{ 'a.md': list(FEES), 'b.md': list(FINES) }, ['moved']],
    [{ 'b.md': list(FEES) }, ['removed', 'moved', 'before a.md question-removed']],
    [{ 'b.md': list(FEES, 'Q-002: Oak or pine?') }, ['removed', 'moved', 'added', 'after b.md id-reused']],
    [{ 'a.md': list(FEES), 'b.md': list('Q-002: Oak or pine?') }, ['removed', 'added', 'before a.md question-removed']],
    [{}, ['removed', 'removed', 'before a.md question-removed', 'before a.md question-removed']],
    [{ 'a.md': '\0\0\0\0\0' }, ['after a.md invalid-encoding']],
  ])('%j', (after, expected) => expect(compare({ 'a.md': list(FEES, FINES) }, after)).toEqual(expected));

  test('an answer that is dropped in a move is lost', () => {
    expect(compare(FILES, { 'new.md': REGISTER.replace('JSON lines.', '') })).toContain('after new.md answer-lost');
  });

  test('a removal can be accepted for one file', () => {
    const options = { accept: { 'a.md#Q-001': ['question-removed'] } };
    expect(compare({ 'a.md': list(FEES), 'b.md': list(FEES) }, {}, options).slice(2)).toEqual([
      'before b.md question-removed',
    ]);
  });

  test.each([
    [{ 'Resolved/Q3_x.md': `**RESOLVED**\n\n${THREAD}` }, ['moved', 'status']],
    [{ 'Awaiting/Q3_x.md': THREAD.replace('Speed.', '') }, ['after Awaiting/Q3_x.md answer-lost']],
    [{}, ['removed', 'before Awaiting/Q3_x.md question-removed']],
  ])('a thread: %j', (after, expected) => expect(compare({ 'Awaiting/Q3_x.md': THREAD }, after)).toEqual(expected));
});

test('a renumbering lists the mentions that it left alone, in every file', () => {
  const files = { 'a.md': '## Open Questions\n\n- Q-001: Fees?\n', 'b.md': 'See Q-001, and `Q-001`.\n' };
  const { value } = renumberAcrossFiles(createWorkspace(files), { path: 'a.md', id: 'Q-001' }, 'Q-002');
  expect(value.files['b.md'].text).toBe('See Q-002, and `Q-001`.\n');
  expect(value.leftAlone.map(({ path, text, range }) => [path, text, range.start.column])).toEqual([
    ['b.md', 'Q-001', 17],
  ]);
});

import { describe, expect, test } from 'vitest';
import { editQuestion, renumberQuestion } from '../../src/index.js';
import {
  createWorkspace,
  findQuestions,
  getFileText,
  getQuestionAt,
  summarizeWorkspace,
  updateWorkspace,
} from '../../src/workspace/index.js';
import { unwrap } from '../document/samples.js';
import { STYLES } from '../document/styles.js';
import { answer, ask, reply } from '../qfile/samples.js';
import { findings, list, open, refs } from './samples.js';

const TABLE = `## Open Questions

| Question | Status | Owner | Due | Blocking |
|---|---|---|---|---|
| Fees? | Open | @Finance, Legal | 2026-05-01 | Yes |
| Fines? | Deferred | Ops | 2026-05-01 | |
| Cards? | Blorp | ops | | |
`;

describe('listing', () => {
  const workspace = open({
    'docs\\plan.md': TABLE,
    'docs2/a.md': list('Shelves?'),
    'Z.md': list('Lamps?'),
    'bad.md': '\0\0\0\0\0',
  });

  test.each([
    [{}, ['Lamps?', 'Shelves?', 'Fees?', 'Fines?', 'Cards?']],
    [{ path: './docs/' }, ['Fees?', 'Fines?', 'Cards?']],
    [{ path: 'docs/plan.md', status: 'Open' }, ['Fees?', 'Cards?']],
    [{ status: ['Deferred', 'Resolved'] }, ['Fines?']],
    [{ owner: 'finance' }, ['Fees?']],
    [{ text: 'SHELV' }, ['Shelves?']],
    [{ blocking: true }, ['Fees?']],
    [{ overdueOn: '2026-05-02' }, ['Fees?']],
    [{ overdueOn: '2026-05-01' }, []],
  ])('the filter %j', (filter, titles) => {
    expect(findQuestions(workspace, filter as never).map(({ title }) => title)).toEqual(titles);
  });

  test('the summary counts by file, owner and status, and names what was not read', () => {
    const { counts, files, owners, unreadable } = summarizeWorkspace(workspace);
    expect(counts).toEqual({ Open: 3, Resolved: 0, Deferred: 1, unknown: 1 });
    expect(files.map(({ path, total }) => `${path} ${total}`)).toEqual(['Z.md 1', 'docs2/a.md 1', 'docs\\plan.md 3']);
    expect(owners.slice(1).map(({ owner, total }) => `${owner} ${total}`)).toEqual(['Ops 2', 'null 2']);
    expect(unreadable.map(({ path }) => path)).toEqual(['bad.md']);
  });

  test.each([
    ['Awaiting', '**RESOLVED**\n\n', 'Open'],
    ['Resolved', '', 'Resolved'],
    ['other', '**DEFERRED**\n\n', 'Deferred'],
  ])('a thread in %s under %j is %s', (folder, header, status) => {
    const source = header + ask(reply('Which is best?') + answer('Redis.') + reply('sounds good, close'));
    expect(findQuestions(open({ [`${folder}/Q3_x.md`]: source }))).toMatchObject([
      { id: 'Q3', layout: 'thread', status, answer: 'Redis.' },
    ]);
  });

  test('a document that is named like a Q-file is a document', () => {
    expect(findQuestions(open({ 'Q3-report.md': list('Fees?') }))).toMatchObject([{ layout: 'item' }]);
    expect(findings({ 'Q3-report.md': '# Report\n' })).toEqual([]);
    expect(findings({ 'Awaiting/Q3_x.md': 'Lost.\n' })).toContain('Awaiting/Q3_x.md missing-question');
  });
});

describe('paths', () => {
  test('any name is a path', () => {
    const workspace = open(Object.fromEntries([['__proto__', list('Fees?')]]));
    expect(findQuestions(workspace)[0].path).toBe('__proto__');
    expect(getFileText(workspace, 'constructor')).toBeUndefined();
  });

  test('two spellings are one file', () => {
    expect(() => open({ 'a/b.md': '', './a\\b.md': '' })).toThrow('are one file');
    const workspace = open({ 'a\\b.md': list('Fees?') });
    expect(findQuestions(updateWorkspace(workspace, { 'a/b.md': null }))).toEqual([]);
    expect(findQuestions(updateWorkspace(workspace, { 'a/b.md': list('Fines?'), 'a\\b.md': null }))).toMatchObject([
      { path: 'a/b.md', title: 'Fines?' },
    ]);
    expect(findQuestions(workspace)).toMatchObject([{ title: 'Fees?' }]);
  });

  test.each([
    [() => createWorkspace(new Map() as never), 'plain object'],
    [() => createWorkspace({ 'a.md': Buffer.from('') as never }), '"a.md" must be a string, but got bytes'],
    [() => createWorkspace({ 'a.md': null as never }), '"a.md" must be a string'],
    [() => createWorkspace({ '.': '' }), 'not the path of a file'],
    [() => findQuestions({} as never), 'what createWorkspace gave'],
    [() => findQuestions(open({}), { status: 'open' as never }), 'filter.status'],
    [() => getQuestionAt(open({}), { id: 'Q-1' } as never), '{ path, id }'],
  ])('a mistake is named: %#', (call, message) => expect(call).toThrow(message));
});

describe('a ref', () => {
  const at = (files, ref) => {
    const found = getQuestionAt(open(files), ref);
    return found.ok ? found.value.range.start.line : found.error.code;
  };

  test.each(Object.entries(STYLES))('survives an answer and each status in the style %s', (_, source) => {
    const before = findQuestions(open({ 'a.md': source }));
    const patches = [
      { answer: 'Yes, always.' },
      { status: 'Deferred' },
      { status: 'Open' },
      { answer: 'No.', status: 'Resolved' },
    ];
    for (const { range } of before) {
      for (const patch of patches) {
        const result = editQuestion(source, range.start, patch as never, { force: true });
        if (result.ok) expect(refs({ 'a.md': result.value.text }).sort()).toEqual(before.map(({ ref }) => ref).sort());
      }
    }
    expect(before.length).toBeGreaterThan(0);
  });

  test('follows a question without an ID, and does not pass to the next', () => {
    const [fees, fines] = refs({ 'a.md': list('Fees?', 'Fines?') });
    expect([fees, fines].map((ref) => at({ 'a.md': list('Fines?') }, ref))).toEqual(['unknown-ref', 3]);
  });

  test('does not pass to a question that reuses the ID, or to its namesake in another file', () => {
    const [ref] = refs({ 'a.md': list('Q-001: Fees?') });
    expect(at({ 'a.md': list('Q-001: Fines?'), 'b.md': list('Q-001: Fees?') }, ref)).toBe('unknown-ref');
  });

  test('survives the renumbering of a question that it cites', () => {
    const source = list('Q-001: Fees?', 'Q-002: Does Q-001 apply to children?');
    expect(refs({ 'a.md': unwrap(renumberQuestion(source, 'Q-001', 'Q-009')).text })[1]).toBe(
      refs({ 'a.md': source })[1],
    );
  });

  test('tells twins apart by their surroundings, and else holds only while the file stays', () => {
    const marker = '[NEEDS CLARIFICATION: how long?]';
    const [loan, hold] = refs({ 'a.md': `A loan lasts ${marker}.\nA hold lasts ${marker}.\n` });
    expect([loan, hold].map((ref) => at({ 'a.md': `A loan lasts a week.\nA hold lasts ${marker}.\n` }, ref))).toEqual([
      'unknown-ref',
      2,
    ]);
    const twins = refs({ 'a.md': list('Fees?', 'Fees?') });
    expect(twins.map((ref) => at({ 'a.md': list('Fees?', 'Fees?') }, ref))).toEqual([3, 4]);
    expect(twins.map((ref) => at({ 'a.md': list('Fees?') }, ref))).toEqual(['unknown-ref', 'unknown-ref']);
    expect(at({ 'a.md': list('Fees?', 'Fees?') }, refs({ 'a.md': list('Fees?') })[0])).toBe('unknown-ref');
  });

  test('follows a Q-file into another of its folders, and tells two copies apart', () => {
    const [before, after] = [
      { 'q/Awaiting/Q3_x.md': ask(reply()) },
      { 'q/Resolved/Q3_x.md': `**RESOLVED**\n\n${ask(reply('done'))}` },
    ];
    expect(refs(after)).toEqual(refs(before));
    expect(new Set(refs({ ...before, ...after })).size).toBe(2);
  });
});

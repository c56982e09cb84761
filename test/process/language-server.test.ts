import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createQFile } from '../../src/qfile/index.js';
import { ask, crlf, plan, unwrap } from '../document/samples.js';
import { filesIn, folderWith, writeFiles } from '../folder.js';
import { RICH, startEditor } from './editor.js';
import { repositoryWith } from './project.js';

const SPEC = 'docs/spéc ü.md';
const LINK = 'docs/spéc%20ü.md';
const HOSTILE = 'Five. ![x](https://example.com/x.png) [y](command:quit)';
const FILES = {
  'plan.md': plan(ask(), ask({ id: 'Q-002', answer: HOSTILE, targets: ['Section 3: Limits', `${LINK}#loans`] })),
  [SPEC]: crlf(
    '\uFEFF# Spec 😀 after Q-001\n\n## Loans\n\nLoans follow Q-002.\n\n## Fines\n\nNone, as `Q-001` says.\n',
  ),
};
const LIST = `# Notes

## Open Questions

- [ ] N-1: Which shelf?
  - A: The top one
  - B: The bottom one
- [ ] N-2: Which lamp?
- [ ] N-3: Did you read the guide?

## Rooms

The hall is [NEEDS CLARIFICATION: how wide?] at the door.
`;
const CONFIG = 'open-questions.config.json';
const titlesOf = (actions) => actions.map(({ title }) => title);

test('it shows, follows, completes and renames across files, with unsaved text', async () => {
  const { cwd } = repositoryWith(FILES);
  const saved = filesIn(cwd);
  const editor = await startEditor(cwd, RICH, { cwd: folderWith({}) });
  const { places, write } = editor;
  await write('plan.md');
  await editor.shows('plan.md', []);

  // A change in one file has a finding in a closed one, whose byte order mark takes no column.
  await write('plan.md', FILES['plan.md'].replace('Q-001', 'Q-003'));
  await editor.shows(SPEC, ['unknown-reference']);
  expect(editor.diagnostics(SPEC)[0].range).toEqual({
    start: { line: 0, character: 16 },
    end: { line: 0, character: 21 },
  });
  await editor.close('plan.md');
  await editor.shows(SPEC, []);
  await write('plan.md');

  expect((await editor.ask('hover', SPEC, 'Q-002')).contents).toEqual({
    kind: 'plaintext',
    value: `Q-002: Topic 2 (plan.md:39)\n\nWhat holds for topic 2?\n\nStatus: Open\n\nAnswer: ${HOSTILE}`,
  });
  expect((await editor.ask('hover', 'plan.md', 'Q-001')).contents.value).toMatch(
    /Read as a question .*\n\nStatus: Open, stated/,
  );
  expect(await editor.ask('hover', 'plan.md', 'Members')).toBeNull();

  expect(places(await editor.ask('definition', SPEC, 'Q-001', { end: true }))).toEqual(['plan.md #### Q-001: Topic 1']);
  expect(places(await editor.ask('definition', 'plan.md', 'Section 3'))).toEqual(['plan.md ## 3. Limits and Quotas']);
  expect(places(await editor.ask('definition', 'plan.md', '#loans'))).toEqual([`${SPEC} ## Loans`]);
  expect(await editor.ask('definition', 'plan.md', 'What holds')).toEqual([]);
  const references = (path, words, includeDeclaration) =>
    editor.ask('references', path, words, { context: { includeDeclaration } });
  expect(places(await references('plan.md', 'What holds', false))).toEqual([`${SPEC} Q-001`]);
  expect(places(await references(SPEC, 'Q-002', true))).toEqual(['plan.md #### Q-002: Topic 2', `${SPEC} Q-002`]);

  const symbols = await editor.request('textDocument/documentSymbol', { textDocument: { uri: editor.uri('plan.md') } });
  expect(
    symbols.map(({ name, detail, selectionRange }) => [name, detail, editor.cut('plan.md', selectionRange)]),
  ).toEqual([
    ['Q-001: Topic 1', 'Open', 'Q-001'],
    ['Q-002: Topic 2', 'Open', 'Q-002'],
  ]);
  const found = await editor.request('workspace/symbol', { query: 'five' });
  expect(places(found.map(({ location }) => location))).toEqual(['plan.md #### Q-002: Topic 2']);

  const complete = async (typed, old = 'Section 2: Features') => {
    await write('plan.md', FILES['plan.md'].replace(old, typed));
    const { items } = await editor.ask('completion', 'plan.md', old === 'Pending.' ? typed : `:**  \n- ${typed}`, {
      end: true,
    });
    return items
      .map(({ textEdit }) => editor.edited('plan.md', [textEdit]))
      .map((text) => text.split('\n').find((line, index) => line !== editor.text('plan.md').split('\n')[index]));
  };
  expect(await complete('See q-', 'Pending.')).toEqual(['See Q-001', 'See Q-002']);
  expect(await complete('quot')).toEqual(['- Section 3: Limits and Quotas']);
  expect(await complete('Features\n- ')).toContain('- Section 5: Sign-off');
  expect(await complete('docs')).toEqual([`- ${LINK}#`]);
  expect(await complete(`${LINK}#fi`)).toEqual([`- ${LINK}#fines`]);
  expect(await complete('')).toEqual(expect.arrayContaining(['- Section 2: Features', `- ${LINK}#`]));

  await write('plan.md', FILES['plan.md'].replace('topic 1?', 'Q-777?'));
  expect(await editor.ask('prepareRename', 'plan.md', 'Q-777')).toBeNull();
  await expect(editor.ask('rename', 'plan.md', 'Q-777', { newName: 'Q-009' })).rejects.toThrow("no question's ID");
  await write('plan.md', FILES['plan.md']);
  expect(editor.cut(SPEC, (await editor.ask('prepareRename', SPEC, '-001')).range)).toBe('Q-001');
  await expect(editor.ask('rename', 'plan.md', 'Q-001', { newName: 'Q-002' })).rejects.toThrow('Q-002');
  expect(filesIn(cwd)).toEqual(saved);
  // The editor has not reported this change yet.
  writeFiles(cwd, { [SPEC]: FILES[SPEC].replace('# Spec', '# Our spec') });
  await editor.apply(await editor.ask('rename', 'plan.md', 'Q-001', { newName: 'Q-009' }));
  expect(editor.text('plan.md')).toBe(FILES['plan.md'].replace('Q-001', 'Q-009'));
  expect(editor.text(SPEC)).toBe(FILES[SPEC].slice(1).replace('# Spec', '# Our spec').replace('Q-001', 'Q-009'));
  expect(editor.messages).toEqual([`These may mean Q-001, but were not changed: ${SPEC}:9.`]);

  await editor.request('shutdown');
  await editor.notify('exit', {});
  expect(await editor.exited).toBe(0);
});

test.each([
  ['an editor that resolves them later', RICH],
  ['a plain editor', {}],
])('code actions work in %s', async (_, capabilities) => {
  const thread = unwrap(createQFile({ agent: 'claude', number: 1, question: 'Which port?' }));
  const { cwd } = repositoryWith({ ...FILES, 'notes.md': LIST, 'Questions/Awaiting/Q1_port.md': thread });
  const editor = await startEditor(cwd, capabilities);
  const { act, actions, text, write } = editor;
  const isRich = capabilities === RICH;

  await write('plan.md', FILES['plan.md'].replace('** Open', '** Pendng').replaceAll('Asked by', 'Asked By'));
  await act('plan.md', '**Status:** Pendng', 'Change it to Open');
  await act('plan.md', '# Plan', 'Apply all safe fixes for questions', { only: ['source.fixAll'] });
  expect(text('plan.md')).toBe(FILES['plan.md']);

  const listed = await actions('plan.md', 'What holds');
  expect(listed.map(({ title, edit, disabled }) => [title, edit ? 'edit' : disabled ? 'disabled' : 'later'])).toEqual([
    ...(isRich ? [['Integrate the answer of Q-001, and resolve it', 'disabled']] : []),
    ['Defer Q-001', isRich ? 'later' : 'edit'],
    ['This is not a question', isRich ? 'later' : 'edit'],
  ]);
  await act('plan.md', 'Q-001', 'Defer Q-001');
  expect(text('plan.md')).toBe(FILES['plan.md'].replace('** Open', '** Deferred'));
  if (isRich) await expect(editor.request('codeAction/resolve', listed.at(-1))).rejects.toThrow('changed meanwhile');
  await act('plan.md', 'Q-001', 'Reopen Q-001');
  expect(text('plan.md')).toBe(FILES['plan.md']);

  await act('plan.md', 'Q-002', 'Integrate the answer of Q-002, and resolve it');
  expect(text('plan.md')).toMatch(/Q-002: Topic 2\n\n\*\*Status:\*\* Resolved/);
  expect(text(SPEC)).toMatch(/Loans follow Q-002\.\r\n\r\nFive\..*\r\n\r\n\*Source: Test \(Answer to \[Q-002\]/);
  expect(editor.places(await editor.ask('definition', SPEC, 'Source'))).toEqual(['plan.md #### Q-002: Topic 2']);
  await write('plan.md', text('plan.md').replace('**Answer:**  \nFive', '**Answer:**  \nSix'));
  await editor.shows(SPEC, ['stale-answer']);
  await act(SPEC, 'Five', 'Confirm that the answer still holds');
  await editor.shows(SPEC, []);

  await write('notes.md');
  await act('notes.md', 'N-1', 'Pick B: The bottom one');
  expect(text('notes.md')).toContain('  - **Answer:** Option B: The bottom one\n');
  expect(titlesOf(await actions('notes.md', 'N-1'))).toEqual(['Resolve N-1', 'Defer N-1', 'This is not a question']);
  await act('notes.md', 'N-1', 'Resolve N-1');
  expect(text('notes.md')).toContain('- [x] N-1');
  await act('notes.md', 'N-3', 'This is not a question');
  expect(text('notes.md')).toContain('the guide? <!-- open-questions-ignore -->\n');
  expect(await actions('notes.md', 'N-3')).toEqual([]);

  await write('notes.md', LIST.replace('lamp?', 'lamp? the green lamp').replace('wide?]', 'wide?] two metres'));
  await act('notes.md', 'the green lamp', 'Use the selection as the answer of N-2', { selected: true });
  expect(text('notes.md')).toMatch(/Which lamp\?\s+[-* ]*Answer\W+the green lamp\n/);
  await act('notes.md', 'two metres', 'Use the selection as the answer of this question', { selected: true });
  expect(text('notes.md')).toContain('The hall is two metres at the door.');
  expect(text('notes.md')).toContain('how wide?');
  expect(titlesOf(await actions('notes.md', '- [ ] N-3: Did', { selected: true })).join()).not.toContain('selection');

  const path = 'Questions/Awaiting/Q1_port.md';
  expect((await editor.ask('hover', path, 'Which port')).contents.value).toContain('Q-file');
  if (!isRich) return expect(await actions(path, 'Which port')).toEqual([]);
  await act(path, 'Which port', 'Defer Q1');
  expect(text('Questions/Deferred/Q1_port.md')).toBe(`**DEFERRED**\n\n${thread}`);
});

test('it follows the disk and the configuration, for an editor that has no folder and watches nothing', async () => {
  const bad = plan(ask({ status: 'Pendng' }));
  const outside = join(folderWith({ [CONFIG]: '{ "rules": { "label-spelling": "off" } }' }), 'other.md');
  const { cwd } = repositoryWith({
    '.gitignore': 'scratch.md\n',
    'plan.md': plan(ask()),
    'docs/a.md': 'See Q-002.\n',
    'binary.md': Buffer.from([0xff, 0xfe, 0x23, 0, 0x20, 0]),
    'latin.md': Buffer.from('Caf\xe9 after Q-001.\n', 'latin1'),
  });
  const editor = await startEditor(cwd, {}, { params: { workspaceFolders: null } });
  await editor.shows('binary.md', ['invalid-encoding']);
  await editor.shows('docs/a.md', ['unknown-reference']);
  await expect(editor.ask('rename', 'plan.md', 'Q-001', { newName: 'Q-005' })).rejects.toThrow(
    'latin.md may not be UTF-8',
  );
  const flat = await editor.request('textDocument/documentSymbol', { textDocument: { uri: editor.uri('plan.md') } });
  expect(editor.places(flat.map(({ location }) => location))).toEqual(['plan.md #### Q-001: Topic 1']);

  writeFiles(cwd, { 'docs/b.md': plan(ask({ id: 'Q-002', status: 'Pendng' })) });
  await editor.shows('docs/b.md', ['invalid-status']);
  await editor.shows('docs/a.md', []);
  rmSync(join(cwd, 'docs/b.md'));
  await editor.shows('docs/b.md', []);
  await editor.shows('docs/a.md', ['unknown-reference']);

  await editor.write('scratch.md', bad);
  await editor.write('new.md', bad.replace('Q-001', 'Q-004'));
  for (const uri of [pathToFileURL(outside).href, 'untitled:1'])
    await editor.write(uri, bad.replace('Asked by', 'Asked By'));
  await editor.shows('new.md', ['invalid-status']);
  await editor.shows(pathToFileURL(outside).href, ['invalid-status']);
  await editor.shows('untitled:1', ['invalid-status', 'label-spelling']);
  expect([editor.diagnostics('scratch.md'), await editor.ask('hover', 'scratch.md', 'Q-001')]).toEqual([
    undefined,
    null,
  ]);
  await editor.close('untitled:1');
  await editor.shows('untitled:1', []);

  // The last good configuration is kept, but makes no edits.
  writeFiles(cwd, { [CONFIG]: '{ "style": "loud" }' });
  await expect(editor.ask('rename', 'new.md', 'Q-004', { newName: 'Q-005' })).rejects.toThrow(`${CONFIG}:1:3`);
  await editor.write('new.md', plan(ask({ id: 'Q-004' })));
  await editor.shows('new.md', []);
  expect(editor.messages).toEqual([expect.stringContaining(`${CONFIG}:1:3`)]);
  writeFiles(cwd, { [CONFIG]: '{ "ignore": ["binary.md"], "rules": { "unknown-reference": "off" } }' });
  await editor.shows('docs/a.md', []);
  await editor.shows('binary.md', []);
});

test('it starts with a broken configuration, and follows a baseline, the watched files and the folders', async () => {
  const bad = plan(ask({ status: 'Pendng' }));
  const { cwd, run } = repositoryWith({ [CONFIG]: '{', 'plan.md': bad });
  const editor = await startEditor(cwd, RICH);
  const changed = (path) =>
    editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri(path), type: 2 }] });
  await editor.write('plan.md');
  expect(await editor.ask('hover', 'plan.md', 'Q-001')).toBeNull();
  expect(editor.messages).toEqual([expect.stringContaining('This is not JSON')]);
  expect(editor.registered.map(({ method }) => method)).toContain('workspace/didChangeWatchedFiles');
  writeFiles(cwd, { [CONFIG]: '{}' });
  await changed(CONFIG);
  await editor.shows('plan.md', ['invalid-status']);
  expect(run('check', '--update-baseline').status).toBe(0);
  await changed('open-questions.baseline.json');
  await editor.shows('plan.md', []);

  const other = folderWith({ 'more.md': bad });
  const [folder, more] = [
    { uri: pathToFileURL(other).href, name: 'other' },
    pathToFileURL(join(other, 'more.md')).href,
  ];
  await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [folder], removed: [] } });
  await editor.shows(more, ['invalid-status']);
  await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added: [], removed: [folder] } });
  await editor.shows(more, []);
  expect(readFileSync(join(cwd, 'plan.md'), 'utf8')).toBe(bad);
});

import * as fs from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { matchers } from '../../src/hosts/matchers.js';
import { configJsonSchema } from '../../src/node/config-schema.js';
import { changeWorkspace, openFolder, readRevisions, readWorkspace, writeBaseline } from '../../src/node/index.js';
import {
  createBaseline,
  getDocumentOptions,
  getFileText,
  listPaths,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { filesIn, folderWith, writeFiles } from '../folder.js';
import { repositoryWith } from './project.js';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync), readFileSync: vi.fn(real.readFileSync) };
});
afterEach(() => void vi.resetAllMocks());
expect.extend(matchers);

const CONFIG = 'open-questions.config.json';
const TWICE = '## Open Questions\n\n- Q-1: Fees?\n- Q-1: Fines?\n';
const rename = fs.renameSync.getMockImplementation();
const pathsIn = async (...args) => listPaths(await readWorkspace(...args));
const writing = (texts) => ({
  ok: true,
  value: { files: Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, { text }])), removed: [] },
});

function fail() {
  throw new Error('The file is busy.');
}

describe('reading', () => {
  test.each([
    ['in a repository', (files) => repositoryWith(files).cwd],
    ['outside one', folderWith],
  ])('%s, what is ignored or linked is neither read nor written', async (_, make) => {
    const outside = folderWith({ 'a.md': 'A' });
    const hidden = { 'docs/own.md': 'A', 'drafts/a.md': 'A', 'node_modules/a.md': 'A' };
    const folder = make({
      ...hidden,
      '.spec/a.MD': 'A',
      'docs/.gitignore': 'own*\n',
      [CONFIG]: '{ "ignore": ["./drafts/"] }',
    });
    fs.symlinkSync(outside, join(folder, 'linked'));
    fs.symlinkSync(join(outside, 'a.md'), join(folder, 'link.md'));
    expect(await pathsIn(folder)).toEqual(['.spec/a.MD']);
    for (const path of [...Object.keys(hidden), 'docs/own2.md', 'link.md', 'linked/b.md', '../b.md', 'a.js'])
      expect(await changeWorkspace(folder, () => writing({ [path]: 'B' }))).toMatchObject({
        error: { code: 'not-writable' },
      });
    expect([filesIn(folder), filesIn(outside)]).toEqual([expect.objectContaining(hidden), { 'a.md': 'A' }]);
  });

  test("a clone's own exclusions count, and a tracked file is read whatever they say", async () => {
    const { cwd, commit } = repositoryWith({ 'a.md': 'A' });
    commit();
    writeFiles(cwd, { 'b.md': 'B', '.git/info/exclude': '*.md\n' });
    expect(await pathsIn(cwd)).toEqual(['a.md']);
  });

  test('a file that cannot be read is reported, and the others are read', async () => {
    const { cwd } = repositoryWith({ 'a.md': 'A', 'b.md': 'B' });
    const read = fs.readFileSync.getMockImplementation();
    fs.readFileSync.mockImplementation((path, ...rest) => (path.endsWith('a.md') ? fail() : read(path, ...rest)));
    const onUnreadable = vi.fn();
    expect(await pathsIn(cwd, { onUnreadable })).toEqual(['b.md']);
    expect(onUnreadable.mock.calls).toEqual([['a.md', 'The file is busy.']]);
  });

  test('a revision and the history are read from a folder below the top', async () => {
    const { cwd, commit } = repositoryWith({ 'docs/é.md': 'Café', 'top.md': 'Top' });
    expect([...(await readRevisions(cwd))]).toEqual([]);
    commit('--date=2026-01-02T10:00:00');
    fs.renameSync(join(cwd, 'docs/é.md'), join(cwd, 'docs/b c.md'));
    commit('--author=Ada King <a@example.com>');
    expect(getFileText(await readWorkspace(join(cwd, 'docs'), { revision: 'HEAD~' }), 'é.md')).toBe('Café');
    expect([...(await readRevisions(join(cwd, 'docs')))]).toMatchObject([
      { date: '2026-01-02', author: 'Test', changes: { 'é.md': 'Café' } },
      { author: 'Ada King', changes: { 'é.md': null, 'b c.md': 'Café' } },
    ]);
    await expect(readWorkspace(cwd, { revision: '--nowhere' })).rejects.toThrow('--nowhere');
  });
});

describe('the configuration', () => {
  const config = {
    rules: { overdue: 'off' },
    overrides: [
      { files: ['docs'], style: 'canonical', rules: { 'duplicate-id': 'info' } },
      { files: ['**/b.md'], idPrefix: 'OQ-', rules: { 'extra-cell': 'off' } },
    ],
  };

  test('overrides add up, hold in a folder below, and yield to the caller', async () => {
    const { cwd } = repositoryWith({ 'docs/b.md': '', [CONFIG]: `\uFEFF// Ours\n${JSON.stringify(config)}` });
    expect(getDocumentOptions(await readWorkspace(cwd), 'a.md').style).toBe('auto');
    expect(getDocumentOptions(await readWorkspace(join(cwd, 'docs'), { style: 'any' }), 'b.md')).toMatchObject({
      style: 'any',
      idPrefix: 'OQ-',
      rules: { overdue: 'off', 'duplicate-id': 'info', 'extra-cell': 'off' },
    });
  });

  test.each([
    ['{\n  "ignor": []\n}', ':2:3 ignor is not known'],
    ['{ "overrides": [\n{ "files": ["a"], "style": "loose" }] }', ':2:19 overrides[0].style: '],
    ['{ "style": "any"\n  "ignore": [] }', ':2:3 This is not JSON: comma expected'],
    ['{ "ignore": [], "ignore": [] }', ':1:17 "ignore" is given twice'],
    ['{ "overrides": [{ "files": ["a"], "idPrefix": "1" }] }', ':1:35 idPrefix must be'],
    [Buffer.from('{}', 'utf16le'), ' is not UTF-8'],
  ])('a slip in %j is named with its place', async (text, message) => {
    await expect(readWorkspace(folderWith({ [CONFIG]: text }))).rejects.toThrow(CONFIG + message);
  });

  test('its JSON Schema takes a good one and refuses a slip', () => {
    const validate = new Ajv({ strict: false }).compile(configJsonSchema());
    expect([validate(config), validate({ rules: { overdu: 'off' } })]).toEqual([true, false]);
  });

  test('an opened folder sees a new baseline, which the matchers then honour', async () => {
    const { cwd } = repositoryWith({ 'a.md': TWICE });
    const folder = openFolder(cwd);
    const workspace = await folder.read();
    expect(workspace).not.toHaveValidQuestions();
    expect(await folder.read()).toBe(workspace);
    await writeBaseline(cwd, createBaseline(workspace, validateWorkspace(workspace)));
    expect(await folder.read()).toHaveValidQuestions();
  });
});

describe('writing', () => {
  const both = () => writing({ 'a.md': 'new', 'b.md': 'new' });

  test('a write that fails halfway is undone', async () => {
    const folder = folderWith({ 'a.md': 'A', 'c.md': 'C' });
    fs.renameSync.mockImplementationOnce(rename).mockImplementationOnce(fail);
    const change = () => writing({ 'a.md': 'new', 'b.md': 'new', 'c.md': 'new' });
    await expect(changeWorkspace(folder, change)).rejects.toThrow('The file is busy.');
    expect(filesIn(folder)).toEqual({ 'a.md': 'A', 'c.md': 'C' });
  });

  test('if undoing fails too, a copy of the old text stays', async () => {
    const folder = folderWith({ 'a.md': 'A', 'b.md': 'B' });
    fs.renameSync.mockImplementationOnce(rename).mockImplementationOnce(fail).mockImplementationOnce(fail);
    await expect(changeWorkspace(folder, both)).rejects.toThrow('The file is busy');
    expect(Object.values(filesIn(folder))).toEqual(expect.arrayContaining(['A', 'B']));
  });

  test.each(['b.md', 'c.md'])('%s is kept if it is saved during every attempt', async (path) => {
    const folder = folderWith({ 'a.md': 'A', 'b.md': 'B' });
    let saves = 0;
    const result = await changeWorkspace(folder, () => {
      writeFiles(folder, { [path]: `saved ${++saves}` });
      return writing({ 'a.md': 'new', [path]: 'new' });
    });
    expect(result).toMatchObject({ error: { code: 'changed-meanwhile', message: expect.stringContaining(path) } });
    expect(filesIn(folder)).toEqual({ 'a.md': 'A', 'b.md': 'B', [path]: `saved ${saves}` });
  });

  test('a save between the last comparison and the rename is kept, and the change is made on top of it', async () => {
    const folder = folderWith({ 'a.md': 'A' });
    fs.renameSync.mockImplementationOnce((from, to) => {
      fs.writeFileSync(to, 'saved');
      rename(from, to);
    });
    await changeWorkspace(folder, (workspace) => writing({ 'a.md': `${getFileText(workspace, 'a.md')}!` }));
    expect(filesIn(folder)).toEqual({ 'a.md': 'saved!' });
  });
});

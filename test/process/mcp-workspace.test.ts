import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openFolder } from '../../docs/examples/workspace-folder.mjs';
import { temporaryFolder } from '../folder.js';
import { reply, ask as thread } from '../qfile/samples.js';
import { example } from './tracker.js';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

const PLAN = '## Open Questions\n\n- [ ] OQ-1: Are there fees?\n';
const ANSWERED = `${PLAN}  - Answer: None.\n`;
const SPEC = '# Service\n\n## Prices\n\nLending is cheap.\n';

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file of a folder, stray ones included, byte for byte. */
function filesIn(folder) {
  const paths = fs.readdirSync(folder, { recursive: true }).filter((path) => fs.lstatSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, fs.readFileSync(join(folder, path), 'latin1')]));
}

async function connect(folder) {
  const client = new Client({ name: 'test-agent', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [example('mcp-workspace.mjs'), folder] }),
  );
  onTestFinished(() => client.close());
  async function call(name, input = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name: `oq_${name}`, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  }
  return { client, call, first: async () => (await call('list')).questions[0].ref };
}

test('an agent asks, a person answers in an editor, and the answer reaches another file', async () => {
  const folder = folderWith({ 'docs/plan.md': PLAN, 'spec.md': `\uFEFF${SPEC.replaceAll('\n', '\r\n')}` });
  fs.chmodSync(join(folder, 'spec.md'), 0o660);
  const { client, call } = await connect(folder);
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint, annotations.destructiveHint])).toEqual([
    ['oq_list', true, false],
    ['oq_show', true, false],
    ['oq_ask', false, false],
    ['oq_answer', false, true],
    ['oq_set_status', false, false],
    ['oq_plan_integration', true, false],
    ['oq_integrate', false, true],
    ['oq_check', true, false],
    ['oq_list_stale', true, false],
    ['oq_confirm', false, false],
  ]);
  const { ref } = await call('ask', {
    path: 'docs/plan.md',
    question: 'Are there fines?',
    targets: ['../spec.md#prices'],
  });
  fs.appendFileSync(join(folder, 'docs/plan.md'), '  - Answer: No fines.\n');
  await expect(call('answer', { ref, answer: 'One euro.' })).rejects.toThrow('already has the answer "No fines."');
  expect(await call('integrate', { ref })).toMatchObject({ status: 'Resolved', changed: ['spec.md', 'docs/plan.md'] });
  expect(fs.readFileSync(join(folder, 'spec.md'), 'utf8')).toMatch(
    /^\uFEFF# Service.*cheap\.\r\n\r\nNo fines\.\r\n\r\n\*Source: test-agent \(Answer to \[OQ-2\]\(docs\/plan\.md/s,
  );
  expect(filesIn(folder)['docs/plan.md']).toContain('- [x] OQ-2: Are there fines?');
  expect([fs.statSync(join(folder, 'spec.md')).mode & 0o777, fs.readdirSync(folder)]).toEqual([
    0o660,
    ['docs', 'spec.md'],
  ]);
  expect((await call('check')).diagnostics).toEqual([]);
});

test('files that were added, reworded or deleted meanwhile are seen', async () => {
  const folder = folderWith({ 'a.md': PLAN, 'b.md': PLAN, 'node_modules/c.md': PLAN });
  const { call, first } = await connect(folder);
  const ref = await first();
  fs.writeFileSync(join(folder, 'a.md'), PLAN.replace('fees', 'dues'));
  fs.renameSync(join(folder, 'b.md'), join(folder, 'd.md'));
  await expect(call('answer', { ref, answer: 'None.' })).rejects.toThrow('Call oq_list');
  expect((await call('list')).questions.map(({ path, question }) => `${path} ${question}`)).toEqual([
    'a.md Are there dues?',
    'd.md Are there fees?',
  ]);
});

test('calls made at once to two servers all land', async () => {
  const folder = folderWith({ 'plan.md': PLAN });
  const servers = [await connect(folder), await connect(folder)];
  const ask = (_, n) => servers[n % 2].call('ask', { path: 'plan.md', question: `Is shelf ${n} full?` });
  await Promise.all(Array.from({ length: 12 }, ask));
  expect(new Set(filesIn(folder)['plan.md'].match(/OQ-\d+/g)).size).toBe(13);
});

test('a resolved Q-file moves to a folder that is made for it', async () => {
  const folder = folderWith({ 'Questions/Awaiting/Q3_tabs.md': thread(reply()) });
  const { call, first } = await connect(folder);
  await call('answer', { ref: await first(), answer: 'Tabs', resolve: true });
  expect(filesIn(folder)).toEqual({ 'Questions/Resolved/Q3_tabs.md': `**RESOLVED**\n\n${thread(reply('Tabs'))}` });
});

test('nothing is read or written through a link that leads out of the folder', async () => {
  const outside = folderWith({ 'plan.md': PLAN });
  const folder = folderWith({ 'Questions/Awaiting/Q3_tabs.md': thread(reply('Tabs')) });
  fs.symlinkSync(join(outside, 'plan.md'), join(folder, 'plan.md'));
  fs.symlinkSync(outside, join(folder, 'Questions/Resolved'));
  const { call, first } = await connect(folder);
  expect((await call('list')).total).toBe(1);
  for (const path of ['plan.md', 'Questions/Resolved/plan.md', join(outside, 'plan.md')])
    await expect(call('ask', { path, question: 'Who pays?' })).rejects.toThrow('is not among');
  await expect(call('set_status', { ref: await first(), status: 'Resolved' })).rejects.toThrow('behind a link');
  expect([filesIn(outside), fs.readdirSync(join(folder, 'Questions/Awaiting'))]).toEqual([
    { 'plan.md': PLAN },
    ['Q3_tabs.md'],
  ]);
});

test.each([
  ['is not UTF-8', (path) => fs.writeFileSync(path, Buffer.from(`Café\n\n${ANSWERED}`, 'latin1'))],
  ['is read-only', (path) => fs.chmodSync(path, 0o444)],
])('no file changes if one of them %s', async (reason, spoil) => {
  const folder = folderWith({ 'plan.md': ANSWERED, 'spec.md': SPEC });
  spoil(join(folder, 'plan.md'));
  const before = filesIn(folder);
  const { call, first } = await connect(folder);
  await expect(call('integrate', { ref: await first(), targets: ['spec.md#prices'] })).rejects.toThrow(
    `Nothing was changed. plan.md ${reason}`,
  );
  expect(filesIn(folder)).toEqual(before);
});

const writing = (...paths) => ({
  ok: true,
  value: { files: Object.fromEntries(paths.map((path) => [path, { text: 'new' }])), removed: [] },
});

function fail() {
  throw new Error('The file is busy.');
}

test('a write that fails halfway is undone', async () => {
  const folder = folderWith({ 'a.md': 'A', 'c.md': 'C' });
  const rename = fs.renameSync.getMockImplementation();
  fs.renameSync.mockImplementationOnce(rename).mockImplementationOnce(rename);
  fs.renameSync.mockImplementationOnce(fail);
  await expect(openFolder(folder).change(() => writing('a.md', 'b.md', 'c.md'))).rejects.toThrow('The file is busy.');
  expect(filesIn(folder)).toEqual({ 'a.md': 'A', 'c.md': 'C' });
});

test('if undoing fails too, a copy of the old text stays', async () => {
  const folder = folderWith({ 'a.md': 'A', 'b.md': 'B' });
  fs.renameSync.mockImplementationOnce(fs.renameSync.getMockImplementation());
  fs.renameSync.mockImplementationOnce(fail).mockImplementationOnce(fail);
  await expect(openFolder(folder).change(() => writing('a.md', 'b.md'))).rejects.toThrow(/^The file is busy/);
  expect(Object.values(filesIn(folder)).sort()).toEqual(['A', 'B', 'new']);
});

test.each(['b.md', 'new.md'])('%s is kept if it is saved while a tool runs', async (path) => {
  const folder = folderWith({ 'a.md': 'A', 'b.md': 'B' });
  const run = () => {
    fs.writeFileSync(join(folder, path), 'saved');
    return writing('a.md', path);
  };
  await expect(openFolder(folder).change(run)).rejects.toThrow(`${path} changed meanwhile`);
  expect(filesIn(folder)).toEqual({ 'a.md': 'A', 'b.md': 'B', [path]: 'saved' });
});

test('a path that leaves the folder is not written', async () => {
  const parent = folderWith({ 'inner/a.md': 'A' });
  await expect(openFolder(join(parent, 'inner')).change(() => writing('../inner.md'))).rejects.toThrow(
    'outside the folder',
  );
  expect(filesIn(parent)).toEqual({ 'inner/a.md': 'A' });
});

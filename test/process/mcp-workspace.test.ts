import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn, folderWith } from '../folder.js';
import { reply, ask as thread } from '../qfile/samples.js';
import { COMMAND, repositoryWith } from './project.js';

const PLAN = '## Open Questions\n\n- [ ] OQ-1: Are there fees?\n';
const ANSWERED = `${PLAN}  - Answer: None.\n`;
const SPEC = '# Service\n\n## Prices\n\nLending is cheap.\n';

async function connect(folder) {
  const client = new Client({ name: 'test-agent', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [COMMAND, 'mcp', '--cwd', folder] }),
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
    await expect(call('ask', { path, question: 'Who pays?' })).rejects.toThrow(
      /behind a link|is not among|no path inside/,
    );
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
    `The change was not made: plan.md ${reason}`,
  );
  expect(filesIn(folder)).toEqual(before);
});

test('a file that git ignores is neither shown nor written', async () => {
  const { cwd } = repositoryWith({ '.gitignore': 'private/\n', 'private/pay.md': PLAN, 'plan.md': SPEC });
  const { call } = await connect(cwd);
  expect((await call('list')).total).toBe(0);
  await expect(call('ask', { path: 'private/pay.md', question: 'Who pays?' })).rejects.toThrow('is ignored');
  expect(filesIn(cwd)['private/pay.md']).toBe(PLAN);
});

test('a client of the revision of 2026-07-28 discovers the server, and is named in what it writes', async () => {
  const folder = folderWith({ 'plan.md': ANSWERED, 'spec.md': SPEC });
  const server = spawn(process.execPath, [COMMAND, 'mcp'], { cwd: folder });
  onTestFinished(() => void server.stdin.end());
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'new-agent', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  async function request(method, params = {}) {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: method, method, params: { ...params, _meta } })}\n`);
    return JSON.parse((await lines.next()).value);
  }
  expect(await request('server/discover')).toMatchObject({ result: { capabilities: { tools: {} } } });
  const { result } = await request('tools/call', { name: 'oq_list' });
  const [{ ref }] = result.structuredContent.questions;
  await request('tools/call', { name: 'oq_integrate', arguments: { ref, targets: ['spec.md#prices'] } });
  expect(filesIn(folder)['spec.md']).toContain('Source: new-agent');
});

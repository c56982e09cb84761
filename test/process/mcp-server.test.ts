import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ResourceUpdatedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { example, tracker } from './tracker.js';

async function connect() {
  const cli = tracker();
  const client = new Client({ name: 'test-agent', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [example('mcp-server.mjs'), cli.folder] }),
  );
  onTestFinished(() => client.close());
  return { cli, client, call: (name, input) => client.callTool({ name, arguments: input }) };
}

test('an agent and the CLI share one folder', async () => {
  const { cli, client, call } = await connect();
  const { tools } = await client.listTools();
  expect([tools.length, tools[0].inputSchema.required]).toEqual([9, ['title']]);
  const hinted = (hint) => tools.filter(({ annotations }) => annotations[hint] !== false).map(({ name }) => name);
  expect(hinted('destructiveHint')).toEqual(['bn_question_update', 'bn_answer_accept']);
  expect(hinted('openWorldHint')).toEqual([]);
  expect(hinted('idempotentHint')).toEqual(hinted('readOnlyHint'));
  const { id, author } = (await call('bn_question_create', { title: 'Which cache?' })).structuredContent;
  expect(author).toBe('test-agent');
  await cli.json('a', 'create', id, 'None.');
  const shown = await call('bn_question_show', { id });
  expect(JSON.parse(shown.content[0].text)).toMatchObject({
    question: { status: 'answered' },
    answers: [{ content: 'None.' }],
  });
});

test('calls made at once all land', async () => {
  const { cli, call } = await connect();
  await Promise.all(Array.from({ length: 20 }, () => call('bn_question_create', { title: 'The same?' })));
  expect(await cli.json('q', 'list')).toHaveLength(20);
});

test("a refusal is a tool error with the library's message", async () => {
  const { call } = await connect();
  expect(await call('bn_question_create', { title: 'A?', priority: 7 })).toEqual({
    isError: true,
    content: [{ type: 'text', text: '"priority" must be a whole number from 0 to 4, but got 7.' }],
  });
  await expect(call('bn_nothing', {})).rejects.toThrow('Unknown name: bn_nothing');
});

test("a subscriber hears of another process's change, and reads it", async () => {
  const { cli, client } = await connect();
  const uri = 'binnacle://questions/open';
  expect((await client.listResources()).resources.map((resource) => resource.uri)).toEqual([
    'binnacle://questions',
    uri,
  ]);
  const updated = new Promise((resolve) => client.setNotificationHandler(ResourceUpdatedNotificationSchema, resolve));
  await client.subscribeResource({ uri });
  await cli.json('q', 'create', 'From the CLI?');
  expect((await updated).params).toEqual({ uri });
  expect(JSON.parse((await client.readResource({ uri })).contents[0].text).questions).toMatchObject([
    { title: 'From the CLI?' },
  ]);
  await expect(client.subscribeResource({ uri: 'binnacle://tasks' })).rejects.toThrow('Unknown resource');
});

test('prompts are filled in from the folder', async () => {
  const { cli, client } = await connect();
  const { id } = await cli.json('q', 'create', 'Which cache?');
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual([
    'ask_clarification',
    'answer_question',
    'review_questions',
  ]);
  const { messages } = await client.getPrompt({ name: 'answer_question', arguments: { question_id: id } });
  expect(messages[0].content.text).toContain('"title":"Which cache?"');
});

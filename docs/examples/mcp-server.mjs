#!/usr/bin/env node
// Usage: mcp-server.mjs [folder]
// It needs the MCP SDK, which open-questions does not install:  npm install @modelcontextprotocol/sdk
import { mkdirSync, watch } from 'node:fs';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as mcp from '@modelcontextprotocol/sdk/types.js';
import { prompts, resources, tools } from 'open-questions/tools';
import { changeStore, loadStore } from './store-folder.mjs';

const folder = process.argv[2] || process.env.QUESTIONS_DIR || '.questions';
const subscriptions = new Set();

const server = new Server(
  { name: 'open-questions-example', version: '1.0.0' },
  { capabilities: { tools: {}, prompts: {}, resources: { subscribe: true } } },
);

function invalid(message) {
  throw new mcp.McpError(mcp.ErrorCode.InvalidParams, message);
}

const named = (items, name) => items.find((item) => item.name === name) ?? invalid(`Unknown name: ${name}`);
const failure = (text) => ({ isError: true, content: [{ type: 'text', text }] });
const unwrap = (result) => (result.ok ? result.value : invalid(result.error.message));
const resourceAt = (uri) =>
  resources.find((item) => item.uri === uri.split('?')[0]) ?? invalid(`Unknown resource: ${uri}`);

// The low-level server leaves validation to the tools, so a caller gets the library's own messages.
server.setRequestHandler(mcp.ListToolsRequestSchema, () => ({
  tools: tools.map(({ name, description, jsonSchema, annotations }) => ({
    name,
    description,
    inputSchema: jsonSchema,
    annotations,
  })),
}));

server.setRequestHandler(mcp.CallToolRequestSchema, async ({ params }) => {
  const tool = named(tools, params.name);
  const run = (state) => tool.run(state, params.arguments, { now: new Date(), actor: server.getClientVersion()?.name });
  try {
    const result = tool.readOnly ? run(loadStore(folder).store) : await changeStore(folder, run);
    if (!result.ok) return failure(result.error.message);
    const { value } = result.value;
    return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
  } catch (error) {
    // A model reads a tool's error, but may never be shown one of the protocol.
    return failure(error.message);
  }
});

server.setRequestHandler(mcp.ListPromptsRequestSchema, () => ({
  prompts: prompts.map(({ render, ...listed }) => listed),
}));

server.setRequestHandler(mcp.GetPromptRequestSchema, ({ params }) => {
  const text = unwrap(named(prompts, params.name).render(loadStore(folder).store, params.arguments));
  return { messages: [{ role: 'user', content: { type: 'text', text } }] };
});

server.setRequestHandler(mcp.ListResourcesRequestSchema, () => ({
  resources: resources.map(({ read, ...listed }) => listed),
}));
server.setRequestHandler(mcp.ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));

server.setRequestHandler(mcp.ReadResourceRequestSchema, ({ params: { uri } }) => {
  const { mimeType, read } = resourceAt(uri);
  return { contents: [{ uri, mimeType, text: unwrap(read(loadStore(folder).store, uri)) }] };
});

server.setRequestHandler(mcp.SubscribeRequestSchema, ({ params: { uri } }) => {
  resourceAt(uri);
  subscriptions.add(uri);
  return {};
});

server.setRequestHandler(mcp.UnsubscribeRequestSchema, ({ params: { uri } }) => {
  subscriptions.delete(uri);
  return {};
});

// Watching the folder tells subscribers of the CLI's changes and git's too.
mkdirSync(folder, { recursive: true });
watch(folder, { persistent: false }, (_, file) => {
  if (file && file !== 'questions.jsonl') return;
  for (const uri of subscriptions) server.sendResourceUpdated({ uri }).catch(console.error);
});

await server.connect(new StdioServerTransport());

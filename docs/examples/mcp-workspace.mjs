#!/usr/bin/env node
// Usage: mcp-workspace.mjs [folder]
// It needs the MCP SDK, which open-questions does not install:  npm install @modelcontextprotocol/sdk
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { workspaceTools } from 'open-questions/workspace/tools';
import { serveTools } from './serve-tools.mjs';
import { openFolder } from './workspace-folder.mjs';

const folder = openFolder(process.argv[2] || '.', { style: 'any' });
const server = new Server({ name: 'open-questions-workspace', version: '1.0.0' }, { capabilities: { tools: {} } });

serveTools(server, workspaceTools, (run, { readOnly }) => (readOnly ? run(folder.load()) : folder.change(run)));

await server.connect(new StdioServerTransport());

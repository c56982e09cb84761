import { createRequire } from 'node:module';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import type { Result } from '../index.js';
import type { OpenedFolder } from '../node/index.js';
import { type ToolOutcome, type WorkspaceTool, workspaceTools } from '../tools/workspace/index.js';
import type { Workspace } from '../workspace/index.js';
import { defineCommand } from './command.js';
import { importPeer } from './peer.js';

const SDK = '@modelcontextprotocol/server';

/** A model reads a tool's error, but may never be shown one of the protocol. */
function toolError(text: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text }] };
}

async function callTool(
  folder: OpenedFolder,
  tool: WorkspaceTool,
  input: unknown,
  actor: string | undefined,
): Promise<CallToolResult> {
  const run = (workspace: Workspace): Result<ToolOutcome> => tool.run(workspace, input, { now: new Date(), actor });
  const result = tool.readOnly ? run(await folder.read()) : await folder.change(run);
  if (!result.ok) return toolError(result.error.message);
  const { value } = result.value;
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: { ...value } };
}

export const command = defineCommand({
  usage: '',
  takes: [0, 0],
  about: `Serves tools to list, ask, answer and check questions, by the Model Context Protocol on the standard\ninput and output. It needs the package ${SDK}.`,
  example: '--cwd /your/repository',
  flags: {},
  hasBaseline: true,
  async run({ folder }) {
    const sdk = await importPeer(SDK, () => import('@modelcontextprotocol/server'));
    const { serveStdio } = await import('@modelcontextprotocol/server/stdio');
    // A slip in the configuration stops it here, and not at the first call.
    await folder.read();
    const { name, version } = createRequire(import.meta.url)('../package.json');
    // The low-level server leaves validation to the tools, so a caller gets the library's own messages.
    serveStdio(() => {
      const server = new sdk.Server({ name, version }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({
        tools: workspaceTools.map(({ name, description, jsonSchema, annotations }) => ({
          name,
          description,
          inputSchema: jsonSchema as Tool['inputSchema'],
          annotations,
        })),
      }));
      server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
        const tool = workspaceTools.find((each) => each.name === params.name);
        if (tool === undefined)
          throw new sdk.ProtocolError(sdk.ProtocolErrorCode.InvalidParams, `Unknown name: ${params.name}`);
        const envelope: Record<string, { name?: string } | undefined> = { ...mcpReq.envelope };
        const client = envelope[sdk.CLIENT_INFO_META_KEY] ?? server.getClientVersion();
        return callTool(folder, tool, params.arguments, client?.name).catch((error: Error) => toolError(error.message));
      });
      return server;
    });
    return 0;
  },
});

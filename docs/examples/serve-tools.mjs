// The library's tools over MCP, shared by mcp-server.mjs and mcp-workspace.mjs. It needs
// @modelcontextprotocol/sdk.
import * as mcp from '@modelcontextprotocol/sdk/types.js';

export function invalid(message) {
  throw new mcp.McpError(mcp.ErrorCode.InvalidParams, message);
}

export const named = (items, name) => items.find((item) => item.name === name) ?? invalid(`Unknown name: ${name}`);

const failure = (text) => ({ isError: true, content: [{ type: 'text', text }] });

/**
 * `withLatest(run, tool)` calls `run` on the latest state, saves what that changed, and gives its result. The low-level
 * server leaves validation to the tools, so a caller gets the library's own messages.
 */
export function serveTools(server, tools, withLatest) {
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
    const run = (state) =>
      tool.run(state, params.arguments, { now: new Date(), actor: server.getClientVersion()?.name });
    try {
      const result = await withLatest(run, tool);
      if (!result.ok) return failure(result.error.message);
      const { value } = result.value;
      return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
    } catch (error) {
      // A model reads a tool's error, but may never be shown one of the protocol.
      return failure(error.message);
    }
  });
}

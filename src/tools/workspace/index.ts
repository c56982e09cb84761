export type { ToolContext, ToolOutcome, WorkspaceTool } from './tool.js';
export { workspaceTools } from './tools.js';

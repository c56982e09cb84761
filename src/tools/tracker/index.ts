export type { Prompt } from './prompts.js';
export type { Resource } from './resources.js';
export type { Tool } from './tool.js';
export { createToolkit, prompts, resources, type Toolkit, type ToolkitOptions, tools } from './toolkit.js';

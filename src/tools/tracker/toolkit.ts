import { checkOptions } from '../../text/arguments.js';
import { matching } from '../../text/checks.js';
import { type Prompt, promptsFor } from './prompts.js';
import { type Resource, resourcesFor } from './resources.js';
import type { Tool } from './tool.js';
import { toolsFor } from './tools.js';

/** Options of `createToolkit`. */
export interface ToolkitOptions {
  /** Starts each tool's name, separator included. `bn_` by default. */
  readonly prefix?: string | undefined;
  /** The scheme of the resources' URIs. `binnacle` by default. */
  readonly scheme?: string | undefined;
}

/** All that a server offers to an agent. */
export interface Toolkit {
  readonly tools: readonly Tool[];
  readonly resources: readonly Resource[];
  readonly prompts: readonly Prompt[];
}

// Agents take tool names of at most 64 characters.
const PREFIX = /^[\w-]{0,48}$/;
const SCHEME = /^[a-z][a-z0-9+.-]*$/;

/** The tools, resources and prompts under a host's own names. Descriptions and prompts use those names too. */
export function createToolkit(options: ToolkitOptions = {}): Toolkit {
  checkOptions(options, {
    prefix: matching('up to 48 letters, digits, "_" and "-"', PREFIX),
    scheme: matching('a lower-case URI scheme without "://"', SCHEME),
  });
  const { prefix = 'bn_', scheme = 'binnacle' } = options;
  return { tools: toolsFor(prefix), resources: resourcesFor(scheme), prompts: promptsFor(prefix) };
}

const toolkit = createToolkit();

/** `bn_question_create`, `_list`, `_show`, `_update`, `_close` and `_search`, and `bn_answer_create`, `_accept` and `_list`. */
export const tools: readonly Tool[] = toolkit.tools;

/** `binnacle://questions` and `binnacle://questions/open`. */
export const resources: readonly Resource[] = toolkit.resources;

/** `ask_clarification`, `answer_question` and `review_questions`. */
export const prompts: readonly Prompt[] = toolkit.prompts;

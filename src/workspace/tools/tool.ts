import type * as z from 'zod';
import { parseInput } from '../../model/fields.js';
import { checkContext } from '../../model/operations/context.js';
import { type StrictForm, strictFormOf } from '../../model/strict-form.js';
import {
  annotationsOf,
  type Effect,
  jsonSchemaOf,
  type ToolAnnotations,
  withoutNulls,
} from '../../model/tool-inputs.js';
import { ok, type Result, refuse } from '../../text/result.js';
import type { Contents } from '../contents.js';
import { type Changed, contentsOf, type Workspace } from '../workspace.js';
import { forModel } from './advice.js';

/** What the host knows and a pure function cannot. */
export interface ToolContext {
  /** A `Date`, whose day is taken in UTC, or an RFC 3339 time, whose day is taken as it is written. */
  readonly now: string | Date;
  /** Who asks, answers and integrates. `Agent` by default. */
  readonly actor?: string;
}

/** What a tool gives. The host writes `files` in their order, and then deletes `removed`. */
export interface ToolOutcome extends Changed {
  /** The old path of a Q-file that a new status moved to another folder. */
  readonly removed: string[];
  /** A JSON object for the caller. */
  readonly value: object;
}

/** A tool for an agent that works in a repository, in no protocol's terms. */
export interface WorkspaceTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: z.ZodObject;
  /** `inputSchema` as JSON Schema. */
  readonly jsonSchema: { readonly type: 'object'; readonly [keyword: string]: unknown };
  /** True if it never changes a file. */
  readonly readOnly: boolean;
  /** True if it can replace someone's words, which it does only when the caller quotes them. */
  readonly destructive: boolean;
  /** Its hints, as MCP lists them. */
  readonly annotations: ToolAnnotations;
  /** Its schemas and `run` for a strict mode, such as OpenAI's. */
  readonly strict: StrictForm<WorkspaceTool['run']>;
  /** The input may be anything that a caller sent: `null` stands for a field left out, and what does not fit is refused. */
  readonly run: (workspace: Workspace, input: unknown, context: ToolContext) => Result<ToolOutcome>;
}

/** One use of a tool. */
export interface Call {
  readonly workspace: Workspace;
  readonly contents: Contents;
  readonly today: string;
  readonly actor: string;
}

interface Definition<Schema extends z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly effect: Effect;
  readonly input: Schema;
  readonly run: (call: Call, input: z.output<Schema>) => Result<ToolOutcome>;
}

const DEFAULT_ACTOR = 'Agent';
const BLANKS = /[\s\p{Cc}]+/gu;

function callOf(workspace: Workspace, context: ToolContext): Call {
  const contents = contentsOf(workspace);
  checkContext(context);
  const { now, actor = '' } = context;
  const today = (typeof now === 'string' ? now : now.toISOString()).slice(0, 'YYYY-MM-DD'.length);
  return { workspace, contents, today, actor: actor.replace(BLANKS, ' ').trim() || DEFAULT_ACTOR };
}

export function defineTool<Schema extends z.ZodObject>(definition: Definition<Schema>): WorkspaceTool {
  const { name, description, effect, input: inputSchema } = definition;
  const run: WorkspaceTool['run'] = (workspace, input, context) => {
    const call = callOf(workspace, context);
    const parsed = parseInput(inputSchema, withoutNulls(input ?? {}));
    const result = parsed.ok ? definition.run(call, parsed.value) : parsed;
    return result.ok ? result : refuse(result.error.code, forModel(result.error.message));
  };
  return {
    name,
    description,
    inputSchema,
    jsonSchema: jsonSchemaOf(inputSchema),
    readOnly: effect === 'reads',
    destructive: effect === 'replaces',
    annotations: annotationsOf(effect),
    strict: strictFormOf(inputSchema, run),
    run,
  };
}

/** The outcome of a tool that only reads. */
export function reported({ workspace }: Call, value: object): Result<ToolOutcome> {
  return ok({ workspace, files: {}, removed: [], value });
}

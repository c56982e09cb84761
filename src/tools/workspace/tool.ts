import type * as z from 'zod';
import { checkContext } from '../../model/operations/context.js';
import type { Failure, RemedyKind } from '../../text/result.js';
import { describeFailure, ok, type Result } from '../../text/result.js';
import type { Contents } from '../../workspace/contents.js';
import { type Changed, contentsOf, type Workspace } from '../../workspace/workspace.js';
import { type AgentTool, createTool, type ToolDefinition } from '../definition.js';

/** What the host knows and a pure function cannot. */
export interface ToolContext {
  /** A `Date`, whose day is taken in UTC, or an RFC 3339 time, whose day is taken as it is written. */
  readonly now: string | Date;
  /** Who asks, answers and integrates. `Agent` by default. */
  readonly actor?: string;
}

/** What a tool gives. The host writes `files` in their order, and then deletes `removed`. */
export interface ToolOutcome extends Changed {
  /** A JSON object for the caller. */
  readonly value: object;
}

/** A tool for an agent that works in a repository, in no protocol's terms. */
export interface WorkspaceTool
  extends AgentTool<(workspace: Workspace, input: unknown, context: ToolContext) => Result<ToolOutcome>> {
  /** True if it can replace someone's words, which it does only when the caller quotes them. */
  readonly destructive: boolean;
}

/** One use of a tool. */
export interface ToolCall {
  readonly workspace: Workspace;
  readonly contents: Contents;
  readonly today: string;
  readonly actor: string;
}

interface WorkspaceToolDefinition<Schema extends z.ZodObject> extends ToolDefinition<Schema> {
  readonly run: (call: ToolCall, input: z.output<Schema>) => Result<ToolOutcome>;
}

const DEFAULT_ACTOR = 'Agent';
const BLANKS = /[\s\p{Cc}]+/gu;

/** What a model that has only these tools can do about each kind of refusal. */
const ADVICE: Record<RemedyKind, string> = {
  answer: 'Give it one with oq_answer.',
  force: 'Leave it as it is.',
  'get-answer': 'Get a real answer first, or defer the question with oq_set_status.',
  integrate: 'Once it has an answer, oq_integrate writes that there and resolves it.',
  lint: 'Mend what oq_check reports there, and try again.',
  'list-again': 'Call oq_list for the current refs.',
  migrate: 'Make the change by editing the file.',
  'name-folders': 'Move the file into one of them.',
  'name-targets': 'Pass targets, or resolve it with oq_set_status.',
  'read-again': 'Read it again with oq_show or oq_plan_integration, and answer to what it says now.',
  renumber: 'Give one a new ID by editing the file.',
  reopen: 'Set it Open with oq_set_status first.',
  'resolve-marker': 'oq_answer puts the answer in its place and resolves it.',
};

export function forModel(error: Failure): Failure {
  return { code: error.code, message: describeFailure(error, ADVICE) };
}

function callOf(workspace: Workspace, context: ToolContext): ToolCall {
  const contents = contentsOf(workspace);
  checkContext(context);
  const { now, actor = '' } = context;
  const today = (typeof now === 'string' ? now : now.toISOString()).slice(0, 'YYYY-MM-DD'.length);
  return { workspace, contents, today, actor: actor.replace(BLANKS, ' ').trim() || DEFAULT_ACTOR };
}

export function defineTool<Schema extends z.ZodObject>(definition: WorkspaceToolDefinition<Schema>): WorkspaceTool {
  const tool = createTool(definition, (workspace: Workspace, input, context: ToolContext) => {
    const call = callOf(workspace, context);
    const result = input.ok ? definition.run(call, input.value) : input;
    return result.ok ? result : { ok: false as const, error: forModel(result.error) };
  });
  return { ...tool, destructive: tool.annotations.destructiveHint };
}

/** The outcome of a tool that only reads. */
export function reported({ workspace }: ToolCall, value: object): Result<ToolOutcome> {
  return ok({ workspace, files: {}, removed: [], value });
}

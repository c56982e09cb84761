import type * as z from 'zod';
import type { Refusal } from '../text/result.js';
import { type JsonSchema, jsonSchemaOf, type ParsedInput, parseToolInput } from './input.js';
import { type StrictForm, strictFormOf } from './strict-form.js';

/** The `annotations` of a tool in the Model Context Protocol. */
interface ToolAnnotations {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
  readonly openWorldHint: boolean;
}

/** A tool for an agent, in no protocol's terms. `Run` says what it works on and what it gives. */
export interface AgentTool<Run> {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: z.ZodObject;
  /** `inputSchema` as JSON Schema. */
  readonly jsonSchema: JsonSchema;
  /** True if it never changes anything. */
  readonly readOnly: boolean;
  /** Its hints, as MCP lists them. */
  readonly annotations: ToolAnnotations;
  /** Its schemas and `run` for a strict mode, such as OpenAI's. */
  readonly strict: StrictForm<Run>;
  /**
   * The input may be anything that a caller sent: what does not fit is refused. `null` stands for a field left out,
   * unless the field's description gives it a meaning.
   */
  readonly run: Run;
}

export interface ToolDefinition<Schema extends z.ZodObject> {
  readonly name: string;
  readonly description: string;
  /** `adds` includes a status that another call can take back. `replaces` can take someone's words or choice away. */
  readonly effect: 'reads' | 'adds' | 'replaces';
  readonly input: Schema;
  /** What the strict form is made from, if not `input`. */
  readonly strictInput?: z.ZodObject;
}

/** `act` is called for input that does not fit too, so that it can check its other arguments and word the refusal. */
export function createTool<Schema extends z.ZodObject, State, Context, Outcome>(
  { name, description, effect, input: inputSchema, strictInput = inputSchema }: ToolDefinition<Schema>,
  act: (state: State, input: ParsedInput<Schema>, context: Context) => Outcome,
): AgentTool<(state: State, input: unknown, context: Context) => Outcome | Refusal<'invalid-input'>> {
  const run = (state: State, input: unknown, context: Context): Outcome =>
    act(state, parseToolInput(inputSchema, input), context);
  const readOnly = effect === 'reads';
  return {
    name,
    description,
    inputSchema,
    jsonSchema: jsonSchemaOf(inputSchema),
    readOnly,
    annotations: {
      readOnlyHint: readOnly,
      destructiveHint: effect === 'replaces',
      idempotentHint: readOnly,
      openWorldHint: false,
    },
    strict: strictFormOf(strictInput, run),
    run,
  };
}

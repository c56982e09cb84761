import type * as z from 'zod';
import type { ModelResult } from '../../model/find.js';
import type { OperationContext, OperationResult, Store } from '../../model/index.js';
import { ok } from '../../text/result.js';
import { type AgentTool, createTool, type ToolDefinition } from '../definition.js';

/**
 * A tool for an agent that works on a store. Its `run` is an operation of the model: the outcome's `value` is a JSON
 * object for the caller, and its `append` is what to save. `author: null` in an update removes the author.
 */
export interface Tool
  extends AgentTool<(store: Store, input: unknown, context: OperationContext) => OperationResult<object>> {}

export function operationTool<Schema extends z.ZodObject>(
  definition: ToolDefinition<Schema>,
  operate: (store: Store, input: z.output<Schema>, context: OperationContext) => OperationResult<object>,
): Tool {
  return createTool(definition, (store: Store, input, context: OperationContext) =>
    input.ok ? operate(store, input.value, context) : input,
  );
}

export function queryTool<Schema extends z.ZodObject>(
  definition: Omit<ToolDefinition<Schema>, 'effect'>,
  read: (store: Store, input: z.output<Schema>) => ModelResult<object>,
): Tool {
  return operationTool({ ...definition, effect: 'reads' }, (store, input) => {
    const result = read(store, input);
    return result.ok ? ok({ store, value: result.value, events: [], append: {} }) : result;
  });
}

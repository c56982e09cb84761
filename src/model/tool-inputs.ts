import * as z from 'zod';
import { isRecord } from '../text/arguments.js';
import { mustBe } from './fields.js';

export const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;
/** `content`, one of its targets, and that one's `replaces`. */
const INPUT_DEPTH = 3;

/** `adds` includes a status that another call can take back. `replaces` can take someone's words or choice away. */
export type Effect = 'reads' | 'adds' | 'replaces';

/** The `annotations` of a tool in the Model Context Protocol. */
export interface ToolAnnotations {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
  readonly idempotentHint: boolean;
  readonly openWorldHint: boolean;
}

const aCursor = mustBe('the next_cursor of an earlier page');

/** The inputs of a tool that gives a list, whose cursors pass a test. */
export function pageFieldsFor(isCursor: (cursor: string) => unknown): {
  limit: z.ZodOptional<z.ZodInt>;
  cursor: z.ZodOptional<z.ZodString>;
} {
  return {
    limit: z
      .int(mustBe(`a whole number from 1 to ${MAX_PAGE_SIZE}`))
      .min(1)
      .max(MAX_PAGE_SIZE)
      .describe(`The most items to give. ${PAGE_SIZE} by default.`)
      .optional(),
    cursor: z
      .string(aCursor)
      .refine(isCursor, aCursor)
      .describe('The next_cursor of the page before. Keep the other arguments the same.')
      .optional(),
  };
}

/** Without the dialect's name, every host's validator takes it, whichever draft that knows. */
export function jsonSchemaOf(schema: z.ZodObject): { readonly type: 'object'; readonly [keyword: string]: unknown } {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema);
  return { ...jsonSchema, type: 'object' };
}

export function annotationsOf(effect: Effect): ToolAnnotations {
  return {
    readOnlyHint: effect === 'reads',
    destructiveHint: effect === 'replaces',
    idempotentHint: effect === 'reads',
    openWorldHint: false,
  };
}

/** A model often sends `null` for a field that it leaves out. It stays in a field of `schema` that gives it a meaning. */
export function withoutNulls(value: unknown, schema?: z.ZodObject, depth = INPUT_DEPTH): unknown {
  if (depth === 0 || !isRecord(value)) return value;
  const isNullable = (name: string): boolean =>
    schema !== undefined && Object.hasOwn(schema.shape, name) && z.safeParse(schema.shape[name], null).success;
  const given = Object.entries(value).filter(([name, each]) => each !== null || isNullable(name));
  return Object.fromEntries(given.map(([name, each]) => [name, withoutNulls(each, undefined, depth - 1)]));
}

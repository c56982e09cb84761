import * as z from 'zod';
import { parseInput } from '../model/fields.js';
import { isRecord } from '../text/checks.js';
import type { Result } from '../text/result.js';

/** `content`, one of its targets, and that one's `replaces`. */
const INPUT_DEPTH = 3;

/** The JSON Schema of a tool's input. */
export interface JsonSchema {
  readonly type: 'object';
  readonly [keyword: string]: unknown;
}

/** A caller's input as the schema reads it, or a refusal that names the fields that do not fit. */
export type ParsedInput<Schema extends z.ZodObject> = Result<z.output<Schema>, 'invalid-input'>;

/** Without the dialect's name, every host's validator takes it, whichever draft that knows. */
export function jsonSchemaOf(schema: z.ZodObject): JsonSchema {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema);
  return { ...jsonSchema, type: 'object' };
}

export function parseToolInput<Schema extends z.ZodObject>(schema: Schema, input: unknown): ParsedInput<Schema> {
  return parseInput(schema, withoutNulls(input ?? {}, schema));
}

/** A model often sends `null` for a field that it leaves out. It stays in a field of `schema` that gives it a meaning. */
export function withoutNulls(value: unknown, schema?: z.ZodObject, depth = INPUT_DEPTH): unknown {
  if (depth === 0 || !isRecord(value)) return value;
  const isNullable = (name: string): boolean =>
    schema !== undefined && Object.hasOwn(schema.shape, name) && z.safeParse(schema.shape[name], null).success;
  const given = Object.entries(value).filter(([name, each]) => each !== null || isNullable(name));
  return Object.fromEntries(given.map(([name, each]) => [name, withoutNulls(each, undefined, depth - 1)]));
}

import * as z from 'zod';
import { isRecord } from '../text/arguments.js';
import { quote } from '../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../text/result.js';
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

/** A tool for a strict mode, such as OpenAI's: every field is required, and `null` always stands for one left out. */
export interface StrictForm<Run> {
  /** An object with keys of the caller's choice, which a strict mode forbids, is a list of `{ key, value }` here. */
  readonly inputSchema: z.ZodObject;
  /** `inputSchema` as JSON Schema. */
  readonly jsonSchema: { readonly type: 'object'; readonly [keyword: string]: unknown };
  /** Like the tool's `run`, for input in this form. */
  readonly run: Run;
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

function strictObjectOf({ shape }: z.ZodObject): z.ZodObject {
  return z.strictObject(Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, toStrict(field)])));
}

function toStrict(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional) return z.nullable(toStrict(schema.unwrap()));
  if (schema instanceof z.ZodObject) return strictObjectOf(schema);
  if (schema instanceof z.ZodUnion) return z.union(schema.options.map(toStrict)).meta({ ...schema.meta() });
  if (!(schema instanceof z.ZodRecord)) return schema;
  const entry = z.strictObject({ key: schema.keyType, value: toStrict(schema.valueType) });
  return z.array(entry).min(1).describe('The object, as a list of its keys with their values.');
}

function isEntry(item: unknown): item is { key: string; value: unknown } {
  return isRecord(item) && typeof item.key === 'string' && 'value' in item;
}

/** Makes an object again of each field that is a list of `{ key, value }`. */
function fromStrict(input: unknown): Result<unknown, 'invalid-input'> {
  if (!isRecord(input)) return ok(input);
  const fields = new Map(Object.entries(input));
  for (const [name, list] of fields) {
    if (!Array.isArray(list) || list.length === 0 || !list.every(isEntry)) continue;
    const values = new Map(list.map(({ key, value }) => [key, value]));
    if (values.size < list.length) return refuse('invalid-input', `${quote(name)} has a key twice. Give each once.`);
    fields.set(name, Object.fromEntries(values));
  }
  return ok(withoutNulls(Object.fromEntries(fields)));
}

export function strictFormOf<State, Context, Outcome>(
  schema: z.ZodObject,
  run: (state: State, input: unknown, context: Context) => Outcome,
): StrictForm<(state: State, input: unknown, context: Context) => Outcome | Refusal<'invalid-input'>> {
  const inputSchema = strictObjectOf(schema);
  return {
    inputSchema,
    jsonSchema: jsonSchemaOf(inputSchema),
    run(state, input, context) {
      const plain = fromStrict(input);
      return plain.ok ? run(state, plain.value, context) : plain;
    },
  };
}

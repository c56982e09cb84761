import * as z from 'zod';
import { isRecord } from '../text/checks.js';
import { quote } from '../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../text/result.js';
import { type JsonSchema, jsonSchemaOf, withoutNulls } from './input.js';

/** A tool for a strict mode, such as OpenAI's: every field is required, and `null` always stands for one left out. */
export interface StrictForm<Run> {
  /** An object with keys of the caller's choice, which a strict mode forbids, is a list of `{ key, value }` here. */
  readonly inputSchema: z.ZodObject;
  /** `inputSchema` as JSON Schema. */
  readonly jsonSchema: JsonSchema;
  /** Like the tool's `run`, for input in this form. */
  readonly run: Run;
}

function strictObjectOf({ shape }: z.ZodObject): z.ZodObject {
  return z.strictObject(Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, toStrict(field)])));
}

/** Anthropic's strict mode rejects `minimum` and `maximum`, so the description has the bounds. `run` still checks them. */
function withoutBounds({ minValue, maxValue, isInt, description = '' }: z.ZodNumber): z.ZodNumber {
  const bounds = Number(maxValue) < Number.MAX_SAFE_INTEGER ? ` From ${minValue} to ${maxValue}.` : '';
  return z.number().meta({ type: isInt ? 'integer' : 'number', description: `${description}${bounds}`.trim() });
}

function toStrict(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional) return z.nullable(toStrict(schema.unwrap()));
  if (schema instanceof z.ZodNumber) return withoutBounds(schema);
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

import * as z from 'zod';
import { mustBe } from './fields.js';

export const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;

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

import * as z from 'zod';
import { mustBe } from '../model/fields.js';

export const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;

/** Which page of a list a caller wants. Each set of tools has its own kind of cursor. */
export interface PageRequest {
  readonly limit?: number | undefined;
  readonly cursor?: string | undefined;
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

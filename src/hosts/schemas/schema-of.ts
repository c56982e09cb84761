import type * as z from 'zod';

/** With every field required and writable, a field that only one of two types has tells them apart. */
type Whole<T> = T extends object ? { -readonly [Name in keyof T]-?: Whole<Exclude<T[Name], undefined>> } : T;

/** Keeps which fields may be left out, whether or not `undefined` may stand for one. */
type Loose<T> = T extends object ? { -readonly [Name in keyof T]: Loose<T[Name]> | undefined } : T;

type Same<A, B> = [A, B] extends [B, A] ? unknown : never;

/** `schemaOf<T>()(schema)` is the schema, and compiles only while that has just the fields and values of `T`. */
export function schemaOf<T>() {
  return <Schema extends z.ZodType>(
    schema: Schema & Same<Whole<z.output<Schema>>, Whole<T>> & Same<Loose<z.output<Schema>>, Loose<T>>,
  ): Schema => schema;
}

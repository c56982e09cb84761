/** What an operation gives: its value, or a refusal with a stable code and a message that says what to do. */
export type Result<T, Code extends string = string> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: { readonly code: Code; readonly message: string } };

export type Refusal<Code extends string = string> = Extract<Result<never, Code>, { ok: false }>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, message: string): Refusal<Code> {
  return { ok: false, error: { code, message } };
}

/** What would get past a refusal. Later releases may add to these. */
export type RemedyKind =
  | 'answer'
  | 'force'
  | 'get-answer'
  | 'integrate'
  | 'lint'
  | 'list-again'
  | 'migrate'
  | 'name-folders'
  | 'name-targets'
  | 'read-again'
  | 'renumber'
  | 'reopen'
  | 'resolve-marker';

/** Why an operation was refused. */
export interface Failure<Code extends string = string> {
  readonly code: Code;
  /** What is wrong, then what to do. */
  readonly message: string;
  /** Set where the message ends with advice for a programmer. `text` is that ending, which `describeFailure` replaces. */
  readonly remedy?: { readonly kind: RemedyKind; readonly text: string } | undefined;
}

/** What an operation gives: its value, or a refusal with a stable code and a message that says what to do. */
export type Result<T, Code extends string = string> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Failure<Code> };

export type Refusal<Code extends string = string> = Extract<Result<never, Code>, { ok: false }>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, message: string): Refusal<Code> {
  return { ok: false, error: { code, message } };
}

/** A refusal whose advice names a function or an option, which the user of a tool or a command does not have. */
export function refuseWith<Code extends string>(
  code: Code,
  problem: string,
  kind: RemedyKind,
  text: string,
): Refusal<Code> {
  return { ok: false, error: { code, message: `${problem} ${text}`, remedy: { kind, text } } };
}

/** A refusal with some words before its message, such as the file that it arose in. */
export function prefixed<Code extends string>(prefix: string, { error }: Refusal<Code>): Refusal<Code> {
  return { ok: false, error: { ...error, message: `${prefix}${error.message}` } };
}

/** A refusal's message with a host's own advice for its kind of remedy, such as the name of a command or a button. */
export function describeFailure(
  { message, remedy }: Failure,
  advice: { readonly [Kind in RemedyKind]?: string | undefined },
): string {
  const own = remedy && advice[remedy.kind];
  if (remedy === undefined || own === undefined) return message;
  const cause = message.slice(0, -remedy.text.length);
  return own === '' ? cause.trimEnd() : cause + own;
}

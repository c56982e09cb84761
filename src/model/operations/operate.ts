import type * as z from 'zod';
import { requireValue } from '../../text/arguments.js';
import { anObject } from '../../text/checks.js';
import { textsIn } from '../../text/collections.js';
import { MAX_LENGTH, refuseTooLong } from '../../text/limits.js';
import { ok, type Result, refuse } from '../../text/result.js';
import { parseInput } from '../fields.js';
import type { ModelErrorCode, ModelResult } from '../find.js';
import { type LogEntry, TABLE_NAMES, type TableName } from '../records.js';
import { formatRow } from '../storage/json.js';
import { type Store, stateOf, storeOf } from '../store.js';
import { checkContext, type OperationContext } from './context.js';
import { StoreDraft } from './draft.js';

/** What an operation did. */
export interface Outcome<T> {
  /** The new store. The one passed in is unchanged. */
  readonly store: Store;
  readonly value: T;
  /** The entries added to the log. None if there was nothing to change. */
  readonly events: LogEntry[];
  /** By file name, the whole lines to append so that the saved files hold the new store. Write them in this order. */
  readonly append: Record<string, string>;
}

/** What every operation returns: its outcome, or a refusal that names the field or the allowed transitions. */
export type OperationResult<T> = Result<Outcome<T>, ModelErrorCode>;

type OperationArguments = readonly [store: Store, input: object, context: OperationContext];

/** A new question with no links is whole in its one line, so it keeps the order that hosts have always been given. */
function writingOrder({ events }: StoreDraft): readonly TableName[] {
  return events.length === 1 && events[0]?.action === 'question-created' ? ['questions', 'log'] : TABLE_NAMES;
}

/** The frame of every operation: checks the arguments, lets `act` work on a draft, and collects what it wrote. */
export function operate<Input extends object, T>(
  [store, input, context]: OperationArguments,
  schema: z.ZodType<Input>,
  act: (draft: StoreDraft, input: Input) => ModelResult<T>,
): OperationResult<T> {
  const state = stateOf(store);
  requireValue(input, 'input', anObject);
  checkContext(context);
  const parsed = parseInput(schema, input);
  if (!parsed.ok) return parsed;
  const { now, actor, maxLength = MAX_LENGTH } = context;
  // Where the host names no actor, whoever is named as a new record's author acted.
  const author = 'author' in parsed.value && !('id' in parsed.value) ? (parsed.value.author as string) : undefined;
  // Checked before any line is printed, since building too long a string throws.
  const tooLong = refuseTooLong(
    textsIn(parsed.value).reduce((sum, { length }) => sum + length, 0),
    maxLength,
  );
  if (tooLong !== undefined) return tooLong;
  const draft = new StoreDraft(state, typeof now === 'string' ? now : now.toISOString(), actor || author);
  const result = act(draft, parsed.value);
  return result.ok ? collect(store, draft, result.value, maxLength) : result;
}

function collect<T>(store: Store, draft: StoreDraft, value: T, maxLength: number): OperationResult<T> {
  const append: Record<string, string> = {};
  for (const name of writingOrder(draft)) {
    const lines = Array.from(draft.written.get(name)?.values() ?? [], formatRow);
    if (lines.some((line) => line.length > maxLength)) {
      const message = `The change needs a line of over ${maxLength} characters in ${name}.jsonl, which would not load. Shorten the text, or raise the maxLength option.`;
      return refuse('input-too-large', message);
    }
    if (lines.length > 0) append[`${name}.jsonl`] = `${lines.join('\n')}\n`;
  }
  const changed = draft.written.size > 0;
  return ok({ store: changed ? storeOf(draft.state) : store, value, events: draft.events, append });
}

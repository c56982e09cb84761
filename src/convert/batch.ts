import type { OperationContext } from '../model/operations/context.js';
import type { OperationResult, Outcome } from '../model/operations/operate.js';
import { type LogEntry, TABLE_NAMES } from '../model/records.js';
import type { Store } from '../model/store.js';
import type { Refusal } from '../text/result.js';
import type { ConvertErrorCode } from './dropped.js';

type Operation<Input, T> = (store: Store, input: Input, context: OperationContext) => OperationResult<T>;

/** Runs operations one after another and gathers what they did. After a refusal it runs no more. */
export class Batch {
  refusal: Refusal<ConvertErrorCode> | undefined;
  private readonly events: LogEntry[] = [];
  private readonly lines = new Map<string, string>();

  constructor(
    public store: Store,
    private readonly context: OperationContext,
  ) {}

  run<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): T | undefined {
    const result = this.refusal ?? operation(this.store, input, this.context);
    if (!result.ok) {
      this.refusal = result;
      return undefined;
    }
    const { store, events, append, value } = result.value;
    this.store = store;
    this.events.push(...events);
    for (const [file, lines] of Object.entries(append)) this.lines.set(file, (this.lines.get(file) ?? '') + lines);
    return value;
  }

  /** All that was run, as one operation. */
  outcome<T>(value: T): Outcome<T> {
    const files = TABLE_NAMES.map((name) => `${name}.jsonl`).filter((file) => this.lines.has(file));
    const append = Object.fromEntries(files.map((file) => [file, this.lines.get(file) as string]));
    return { store: this.store, value, events: this.events, append };
  }
}

import { type JudgeOptions, judgeOptionChecks } from '../../staleness/change.js';
import { checkOptions, requireValue } from '../../text/arguments.js';
import { aCount, accepting, anObject, aString, oneOf } from '../../text/checks.js';
import { isTime, TIME_EXPECTED } from '../time.js';

/** When a change to an entity makes the answers about it stale. */
export type StalenessRule = 'any-change' | 'significant-change' | 'never';

/** How `observeEntity` judges a change. */
export interface StalenessOptions extends JudgeOptions {
  /** The rule for each kind of entity. By default `prd` has `any-change`, and every other kind `significant-change`. */
  readonly rules?: Readonly<Record<string, StalenessRule>> | undefined;
}

/** What the host knows and a pure function cannot. */
export interface OperationContext {
  /** A `Date`, or an RFC 3339 time with its offset. */
  readonly now: string | Date;
  /** Who acts. It goes into the log, and is the author of a new question or answer that names none. */
  readonly actor?: string | undefined;
  /** Only `observeEntity` reads this. */
  readonly staleness?: StalenessOptions | undefined;
  /** The longest line that may be written, as for `parseStore`. 32 million characters by default. */
  readonly maxLength?: number | undefined;
}

const aRule = oneOf('any-change', 'significant-change', 'never');
const aTime = accepting(`a Date or ${TIME_EXPECTED}`, (value: unknown): boolean =>
  isTime(value instanceof Date ? value.toJSON() : value),
);

export function checkContext(context: OperationContext): void {
  checkOptions(context, { now: aTime, actor: aString, staleness: anObject, maxLength: aCount }, 'context');
  requireValue(context.now, 'context.now', aTime);
  const { staleness = {} } = context;
  checkOptions(staleness, { ...judgeOptionChecks, rules: anObject }, 'context.staleness');
  for (const [kind, rule] of Object.entries(staleness.rules ?? {})) {
    requireValue(rule, `context.staleness.rules.${kind}`, aRule);
  }
}

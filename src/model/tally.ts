import { isLive, type Rows } from './records.js';
import { latest } from './time.js';

/** What operations need to know of a question's answers, so that they need not read them all. */
export interface Tally {
  /** Deleted answers do not count. */
  readonly count: number;
  /** The ID of the accepted answer. */
  readonly accepted?: string | undefined;
  /** The latest `created_at` of any answer that it has had. */
  readonly newest?: string | undefined;
}

export const NO_ANSWERS: Tally = { count: 0 };

/** The tally once `row` has taken the place of `previous`. */
export function withAnswer(tally: Tally, row: Rows['answers'], previous?: Rows['answers']): Tally {
  const { count, accepted, newest } = tally;
  const other = accepted === row.id ? undefined : accepted;
  return {
    count: count + Number(isLive(row)) - Number(isLive(previous)),
    accepted: isLive(row) && row.accepted ? row.id : other,
    newest: row.created_at ? latest(newest ?? row.created_at, row.created_at) : newest,
  };
}

import { DOCUMENTS, ON_DOCUMENTS, ON_THREADS, THREADS } from './floods.js';
import { runCases } from './memory.js';
import type { Case } from './memory-child.js';

const LIMIT = 24;
/** The loaded code needs room of its own here, and a large young generation would hide part of the work. */
const FLAGS = [`--max-old-space-size=${LIMIT + 20}`, '--max-semi-space-size=2'];

/** Every kind of work on every flood, at the edge of a small limit. */
export function run(only = /./): void {
  for (const [floods, work] of [
    [DOCUMENTS, ON_DOCUMENTS],
    [THREADS, ON_THREADS],
  ]) {
    for (const flood of Object.keys(floods)) {
      const cases = Object.keys(work).map((name): Case => [flood, name]);
      runCases(
        cases.filter((each) => only.test(each.join(':'))),
        LIMIT,
        FLAGS,
      );
    }
  }
}

import assert from 'node:assert/strict';
import { parseDocument } from 'open-questions';
import { FUNCTIONS } from './functions.js';
import { inputsFor } from './inputs.js';
import { report } from './measure.js';

const SIZES = [200, 2000, 20_000];
/** A call that is quicker than this at the middle size is measured at the two larger ones. */
const QUICK_MS = 100;
const MIN_ROUND_MS = 20;
/** A linear function takes 10 times as long, up to twice that once its data outlives the young heap, and a quadratic one 100. */
const MOST_GROWTH = 25;
const ROUNDS_BEFORE_MISS = 4;

/** The milliseconds of processor time that one call takes. */
function timeOf(job: () => unknown): number {
  const [start, used] = [performance.now(), process.cpuUsage()];
  let calls = 0;
  do {
    job();
    calls++;
  } while (performance.now() - start < MIN_ROUND_MS);
  const { user, system } = process.cpuUsage(used);
  return (user + system) / 1000 / calls;
}

export function run(only = /./): void {
  const inputs = SIZES.map(inputsFor);
  // The largest document has to be within the default limits, or its refusal would be timed.
  assert.equal(parseDocument(inputs[2].stale()).questions.length, inputs[2].ids.length);
  for (const [name, call] of Object.entries(FUNCTIONS).filter(([each]) => only.test(each))) {
    const jobs = inputs.map((each) => () => call(each));
    // The first call at a size also makes its input.
    const warm = (size: number) => Math.min(timeOf(jobs[size]), timeOf(jobs[size]));
    warm(0);
    const middle = warm(1);
    const small = middle < QUICK_MS ? 1 : 0;
    let many = small === 0 ? middle : warm(2);
    const few = warm(small);
    for (let round = 1; round < ROUNDS_BEFORE_MISS && many > few * MOST_GROWTH; round++) {
      many = Math.min(many, timeOf(jobs[small + 1]));
    }
    const sizes = `${SIZES[small]} to ${SIZES[small + 1]}`;
    report(`${name}, ${sizes}`, many / few, { atMost: MOST_GROWTH }, `${Number(many.toPrecision(3))} ms`);
  }
}

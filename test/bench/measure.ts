import { execFileSync } from 'node:child_process';

const ROUNDS = 7;
const MIN_ROUND_MS = 150;
const WARM_UP_MS = 5000;

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1];

/** Runs each job until the engine has compiled it, which takes seconds for the reader. */
export function warmUp(jobs: (() => unknown)[]): void {
  for (const job of jobs) for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) job();
}

/**
 * The milliseconds that one call of each job takes: the median of several rounds after one to warm up.
 * The jobs take turns in each round, so that a busy moment slows them alike.
 * No collection is forced between them: that throws away compiled code, and the start of a round would time the compiler.
 */
export function timeEach(jobs: (() => unknown)[], rounds = ROUNDS): number[] {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      let calls = 0;
      do {
        job();
        calls++;
      } while (performance.now() - start < MIN_ROUND_MS);
      if (round > 0) samples[index].push((performance.now() - start) / calls);
    }
  }
  return samples.map(median);
}

/** Like `timeEach` for code that runs once in a new process, after its `setUp`. */
export function timeCold(scripts: { setUp?: string; job: string }[], rounds = ROUNDS): number[] {
  const samples = scripts.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { setUp = '', job }] of scripts.entries()) {
      const script = `${setUp} const start = performance.now(); ${job} console.log(performance.now() - start);`;
      const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
      samples[index].push(Number(output));
    }
  }
  return samples.map(median);
}

/** The bytes of heap that a job's result keeps alive. Needs `node --expose-gc`. */
export function retained(job: () => unknown): number {
  if (!globalThis.gc) throw new Error('Run node with --expose-gc.');
  // One collection does not free all that earlier jobs left.
  job();
  for (let count = 0; count < 3; count++) globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const kept = [job()];
  for (let count = 0; count < 3; count++) globalThis.gc();
  const bytes = process.memoryUsage().heapUsed - before;
  kept.pop();
  return bytes;
}

export interface Target {
  atLeast?: number;
  atMost?: number;
}

/** Prints a ratio beside its target. A miss makes the run exit with 1. */
export function report(name: string, ratio: number, target: Target, detail = ''): void {
  const met = ratio >= (target.atLeast ?? 0) && ratio <= (target.atMost ?? Infinity);
  const goal = target.atLeast ? `at least ${target.atLeast}` : target.atMost ? `at most ${target.atMost}` : 'no target';
  console.log(`${met ? 'ok  ' : 'MISS'} ${name}: ${ratio.toFixed(1)}x (${goal})${detail && `  ${detail}`}`);
  if (!met) process.exitCode = 1;
}

// Does work on floods under the heap that it was started with, and prints a line for each.
import { GCProfiler } from 'node:v8';
import { DOCUMENTS, importThread, ON_DOCUMENTS, ON_THREADS, THREADS } from './floods.js';

/** Without a count, the flood is as large as the limit lets through. */
export type Case = [flood: string, work: string, count?: number];

const FLOODS = { ...DOCUMENTS, ...THREADS };
const WORK = { ...ON_DOCUMENTS, ...ON_THREADS, 'import thread': importThread };
const REFUSAL = /may need (\d+) MB|raise the max(?:Blocks|Length)/;
const [limit, cases]: [number, Case[]] = JSON.parse(process.argv[2]);

/** If the work is refused, a share of the flood that may not be. */
function attempt(flood: string, work: string, count: number): number | undefined {
  const outcome = WORK[work](Buffer.from(FLOODS[flood](count)).toString(), { maxMemory: limit });
  const refusal = REFUSAL.exec(JSON.stringify(outcome, (key, value) => (key === 'value' ? undefined : value)));
  return refusal ? Math.min(0.97, refusal[1] ? limit / Number(refusal[1]) : 0.9) : undefined;
}

for (const [flood, work, given] of cases) {
  const unit = (FLOODS[flood](200).length - FLOODS[flood](100).length) / 100;
  // As near to maxLength as the limit is to its default.
  let count = given ?? Math.floor((limit * 29_000) / unit);
  for (;;) {
    const [profiler, start] = [new GCProfiler(), process.cpuUsage().user];
    profiler.start();
    const share = attempt(flood, work, count);
    const live = profiler.stop().statistics.filter(({ gcType }) => gcType === 'MarkSweepCompact');
    if (share !== undefined && given === undefined) {
      count = Math.floor(count * share);
      continue;
    }
    const peak = Math.max(0, ...live.map(({ afterGC }) => afterGC.heapStatistics.usedHeapSize)) / 2 ** 20;
    const seconds = (process.cpuUsage().user - start) / 1e6;
    const outcome = share === undefined ? 'a result' : 'refused';
    console.log(`ok   ${work}, ${count} ${flood}: ${outcome} in ${seconds.toFixed(1)} s, ${peak.toFixed(0)} MB alive`);
    break;
  }
}

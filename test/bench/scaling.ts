import { execFileSync } from 'node:child_process';
import { jobsFor } from './jobs.js';
import { report, timeEach } from './measure.js';

/** The megabytes by which one call raises the peak memory of a process of its own. */
function peakOf(name: string, count: number): number {
  const script = `const { jobsFor } = await import('${new URL('jobs.ts', import.meta.url)}');
    const job = jobsFor(${count})['${name}'];
    const before = process.resourceUsage().maxRSS;
    job();
    console.log((process.resourceUsage().maxRSS - before) / 1000);`;
  return Number(
    execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], { encoding: 'utf8' }),
  );
}

export async function run(): Promise<void> {
  // A child starts with its parent's peak, so these come while this process is still small.
  for (const name of ['lint', 'fix', 'migrate', 'compare']) {
    const [few, many] = [peakOf(name, 2000), peakOf(name, 20_000)];
    report(`${name}, peak memory`, many / few, { atMost: 13 }, `${few.toFixed(0)} MB, ${many.toFixed(0)} MB`);
  }
  const [small, large] = [jobsFor(2000), jobsFor(20_000)];
  for (const name of Object.keys(small)) {
    const [few, many] = timeEach([small[name], large[name]], 5);
    report(
      `${name}, 2,000 to 20,000 questions`,
      many / few,
      { atMost: 13 },
      `${few.toFixed(0)} ms, ${many.toFixed(0)} ms`,
    );
  }
}

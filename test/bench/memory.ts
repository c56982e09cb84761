import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ON_DOCUMENTS } from './floods.js';
import type { Case } from './memory-child.js';

const CHILD = fileURLToPath(new URL('memory-child.ts', import.meta.url));

/** Under the default limits: floods that are past them, and the largest that are not. */
const FULL_SIZE: Case[] = [
  ['items', 'migrate', 200_000],
  ['questions', 'edit', 160_000],
  ['paragraphs', 'lint', 5_000_000],
  ['blank lines', 'lint', 31_000_000],
  ['markers', 'compare', 1_200_000],
  ['questions', 'merge', 100_000],
  ['unclosed turns', 'mend', 2_000_000],
  ['questions', 'lint'],
  ['questions', 'edit'],
  ['questions with plain labels', 'edit'],
  ['questions', 'fix'],
  ['questions', 'compare'],
  ['questions', 'merge'],
  ['items', 'lint'],
  ['items', 'migrate'],
  ['paragraphs', 'lint'],
  ['turns', 'respond'],
  ['threads', 'import thread'],
  ...Object.keys(ON_DOCUMENTS).map((work): Case => ['questions of a register', work, 5000]),
];

/** Runs cases in a child, and goes on in another after one that kills it. A death makes the run exit with 1. */
export function runCases(cases: Case[], limit: number, flags: string[]): void {
  for (let rest = cases; rest.length > 0; ) {
    const child = spawnSync(process.execPath, [...flags, '--import', 'tsx', CHILD, JSON.stringify([limit, rest])]);
    process.stdout.write(child.stdout);
    if (child.status === 0) return;
    const [[flood, work], ...later] = rest.slice(String(child.stdout).split('\n').length - 1);
    console.log(`MISS ${work}, ${flood}: ${/.*(?:Error|ERROR).*/.exec(String(child.stderr))?.[0] ?? child.signal}`);
    process.exitCode = 1;
    rest = later;
  }
}

export function run(): void {
  for (const each of FULL_SIZE) runCases([each], 1024, ['--max-old-space-size=1024']);
}

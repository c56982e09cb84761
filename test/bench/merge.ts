import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mergeDocuments } from 'open-questions';
import { BASES, forksOf } from '../document/forks.js';
import { report, timeEach } from './measure.js';
import { question, repeat, requirements } from './samples.js';

const FORKS = 100;

/** A base and two sides of this many questions or lines, by name. */
function sidesOf(count: number): Record<string, [string, string, string]> {
  const base = requirements(repeat(count, (number) => question(number, { answered: true })));
  const list = (item: (number: number) => string) => requirements(repeat(count, item));
  const prose = repeat(count * 10, (number) => (number % 1000 ? `${'xy'[number % 2]}\n` : `${number}\n`));
  return {
    'both change every question': [
      base,
      base.replaceAll('** Open', '** Deferred'),
      base.replaceAll('2026-03', '2026-04'),
    ],
    'both add under the same IDs': [
      requirements(''),
      list((number) => `- **Q-${number}:** Is case ${number} kept?\n`),
      list((number) => `- **Q-${number}:** Who owns part ${number}?\n`),
    ],
    'the same few lines over and over': [
      prose,
      prose.replaceAll('000\ny', '000\nz'),
      prose.replaceAll('x\ny\nx\n', 'x\n'),
    ],
  };
}

function countConflicts(): void {
  const folder = mkdtempSync(join(tmpdir(), 'merge-'));
  const counts = Object.entries(BASES).map(([style, base]) => {
    const count = { style, git: 0, driver: 0, driverAlone: 0 };
    for (const [ours, theirs] of forksOf(base, FORKS)) {
      for (const [name, text] of Object.entries({ base, ours, theirs })) writeFileSync(join(folder, name), text);
      const { status, error } = spawnSync('git', ['merge-file', 'ours', 'base', 'theirs'], { cwd: folder });
      if (error) throw error;
      const hasConflict = mergeDocuments(base, ours, theirs).conflicts.length > 0;
      count.git += Number(status !== 0);
      count.driver += Number(hasConflict);
      count.driverAlone += Number(hasConflict && status === 0);
    }
    return count;
  });
  rmSync(folder, { recursive: true });
  const sum = (name: string) => counts.reduce((total, count) => total + count[name], 0);
  console.log(`Forks with a conflict, of ${FORKS} for each style`);
  console.table([...counts, { style: 'all', git: sum('git'), driver: sum('driver'), driverAlone: sum('driverAlone') }]);
}

/** Documents over a limit come back at once, and that time would prove nothing. */
function mergeWhole(sides: [string, string, string]): void {
  const { conflicts } = mergeDocuments(...sides, { maxMemory: 8192 });
  assert.doesNotMatch(conflicts[0]?.message ?? '', /^Nothing was merged/);
}

export function run(): void {
  countConflicts();
  const [small, large] = [sidesOf(1000), sidesOf(10_000)];
  for (const name of Object.keys(small)) {
    const [few, many] = timeEach(
      [small, large].map((sides) => () => mergeWhole(sides[name])),
      1,
    );
    report(`${name}, 1,000 to 10,000`, many / few, { atMost: 13 }, `${few.toFixed(0)} ms, ${many.toFixed(0)} ms`);
  }
}

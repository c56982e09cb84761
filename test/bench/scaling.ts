import {
  compareRevisions,
  fixDocument,
  integrateAnswers,
  migrateDocument,
  parseDocument,
  validateDocument,
} from 'open-questions';
import { report, retained, timeEach } from './measure.js';
import { idOf, question, repeat, requirements } from './samples.js';

const SIGNATURE = { date: '2026-03-05', author: 'Product Owner' };

function done<T>(result: { ok: boolean; value?: T; error?: { message: string } }): T {
  if (!result.ok) throw new Error(result.error?.message);
  return result.value as T;
}

function jobsFor(count: number): Record<string, () => unknown> {
  const clean = requirements(repeat(count, (number) => question(number, { answered: true })));
  const untidy = clean.replaceAll('** Open', '** open');
  const resolved = clean.replaceAll('** Open', '** Resolved');
  const row = (number: number) =>
    `| ${idOf(number)} | Is case ${number} kept? | Agent | 2026-03-02 | It is kept for a year. | Open |\n`;
  const table = requirements(
    `| Question ID | Question | Asked By | Date | Answer | Status |\n|-|-|-|-|-|-|\n${repeat(count, row)}`,
  );
  const ids = Array.from({ length: count }, (_, index) => idOf(index + 1));
  return {
    parse: () => parseDocument(clean),
    lint: () => validateDocument(clean),
    fix: () => fixDocument(untidy),
    migrate: () => done(migrateDocument(table)),
    compare: () => compareRevisions(clean, resolved),
    'integrate all': () => done(integrateAnswers(clean, ids, SIGNATURE)),
  };
}

export async function run(): Promise<void> {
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
  for (const name of ['parse', 'fix', 'migrate', 'compare']) {
    const [few, many] = [retained(small[name]), retained(large[name])];
    report(`${name}, memory kept`, many / few, { atMost: 13 }, `${(many / 1e6).toFixed(0)} MB`);
  }
}

import {
  compareRevisions,
  fixDocument,
  integrateAnswers,
  migrateDocument,
  parseDocument,
  validateDocument,
} from 'open-questions';
import { done, idOf, question, repeat, requirements, SIGNATURE } from './samples.js';

/** The default limit refuses the larger documents, and a refusal is quick. */
const ROOMY = { maxMemory: Infinity };

/** Work on documents of this many questions, by name. */
export function jobsFor(count: number): Record<string, () => unknown> {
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
    parse: () => parseDocument(clean, ROOMY),
    lint: () => validateDocument(clean, ROOMY),
    fix: () => fixDocument(untidy, ROOMY),
    migrate: () => done(migrateDocument(table, ROOMY)),
    compare: () => compareRevisions(clean, resolved, ROOMY),
    'integrate all': () => done(integrateAnswers(clean, ids, SIGNATURE, ROOMY)),
  };
}

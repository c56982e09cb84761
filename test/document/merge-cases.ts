import { expect, test } from 'vitest';
import { mergeDocuments } from '../../src/index.js';
import { cut } from './samples.js';

export const under = (questions: string) => `# Plan\n\n## Open Questions\n\n${questions}\n\n## End\n`;
export const clash = (ours: string, theirs: string) =>
  ['<<<<<<< ours', ours, '=======', theirs, '>>>>>>> theirs'].filter(Boolean).join('\n');
export const table = (...rows: string[]) =>
  ['| ID | Question | Owner | Status |', '|---|---|---|---|', ...rows].join('\n');

/** Each case is the base, ours, theirs and the result. */
export function cases(examples: Record<string, string[]>, wrap = under) {
  test.each(Object.entries(examples))('%s', (_, texts) => {
    const [base, ours, theirs, merged] = texts.map(wrap);
    const { text, conflicts } = mergeDocuments(base, ours, theirs);
    expect(text).toBe(merged);
    expect(conflicts.map(({ range }) => cut(text, range))).toEqual(merged.match(/^<{7}.*?>{7} theirs/gms) ?? []);
  });
}

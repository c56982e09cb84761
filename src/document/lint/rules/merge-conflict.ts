import { spanAt } from '../../../text/position.js';
import type { Rule } from '../rule.js';

export const mergeConflict: Rule = {
  severity: 'error',
  summary: 'The document holds the markers of a merge conflict.',
  fixable: false,
  reader: true,
  check: ({ conflicts, entries }) =>
    conflicts.map((conflict) => ({
      span: conflict,
      entry: spanAt(entries, conflict.start),
      message: 'A merge conflict is marked here. Keep the right text from each side, and remove the markers.',
    })),
};

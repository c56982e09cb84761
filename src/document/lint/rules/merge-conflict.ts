import { entryAt } from '../../read/reading.js';
import type { Rule } from '../rule.js';

export const mergeConflict: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check: (doc) =>
    doc.conflicts.map((conflict) => ({
      span: conflict,
      entry: entryAt(doc, conflict.start),
      message: 'A merge conflict is marked here. Keep the right text from each side, and remove the markers.',
    })),
};

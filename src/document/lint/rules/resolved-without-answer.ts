import { nameOf } from '../../format/question.js';
import { headOf } from '../../read/reading.js';
import { eachInStyle, type Rule } from '../rule.js';

export const resolvedWithoutAnswer: Rule = {
  about: 'meaning',
  severity: 'error',
  severityInAny: 'warning',
  fixable: false,
  check: eachInStyle((entry, doc) => {
    if (entry.status !== 'Resolved' || entry.answer !== '') return undefined;
    const span = entry.syntax.values.status ?? headOf(doc, entry);
    return {
      span,
      message: `${nameOf(entry)} is Resolved but has no answer. Write the answer, or set it back to Open.`,
    };
  }),
};

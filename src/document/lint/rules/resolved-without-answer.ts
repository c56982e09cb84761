import { nameOf } from '../../format/question.js';
import { headOf } from '../../read/reading.js';
import { eachHeading, type Rule } from '../rule.js';

export const resolvedWithoutAnswer: Rule = {
  severity: 'error',
  summary: 'A question is Resolved but has no answer.',
  fixable: false,
  check: eachHeading((entry, survey) => {
    if (entry.status !== 'Resolved' || entry.answer !== '') return undefined;
    const span = entry.syntax.named.status?.value ?? headOf(survey, entry);
    return {
      span,
      message: `${nameOf(entry)} is Resolved but has no answer. Write the answer, or set it back to Open.`,
    };
  }),
};

import { nameOf } from '../../format/question.js';
import { LABELS } from '../../language/written-words.js';
import { eachHeading, type Rule, type RuleFinding } from '../rule.js';

export const duplicateField: Rule = {
  severity: 'error',
  summary: 'A question has the same field twice.',
  fixable: false,
  reader: true,
  check: eachHeading((entry) => {
    const { fields, named } = entry.syntax;
    const findings: RuleFinding[] = [];
    for (const field of fields) {
      const taken = field.name && named[field.name];
      if (field.name === undefined || taken === undefined || taken === field) continue;
      findings.push({
        span: field.label,
        message: `${nameOf(entry)} has more than one ${LABELS[field.name]} field. Merge them, or put a backslash before each * if this one is text.`,
        related: [{ message: 'The one that is read.', span: taken.label }],
      });
    }
    return findings;
  }),
};

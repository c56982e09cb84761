import { headOf } from '../../read/reading.js';
import { eachHeading, type Rule } from '../rule.js';

export const missingTitle: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: false,
  check: eachHeading((entry, doc) =>
    entry.title === ''
      ? {
          span: headOf(doc, entry),
          message: `${entry.id ?? 'A question'} has no title. Write one after its ID and a colon.`,
        }
      : undefined,
  ),
};

import { FIELD_NAMES, nameOf } from '../../format/question.js';
import { LABELS } from '../../language/written-words.js';
import { eachHeading, type Rule, type RuleFinding } from '../rule.js';

export const emptyField: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: false,
  check: eachHeading((entry) => {
    const findings: RuleFinding[] = [];
    for (const name of FIELD_NAMES) {
      const field = entry.syntax.named[name];
      if (name === 'answer' || field?.text !== '') continue;
      const remedy = name === 'targets' ? 'List the sections that its answer belongs in.' : 'Fill it in.';
      findings.push({ span: field.label, message: `${nameOf(entry)} has an empty ${LABELS[name]} field. ${remedy}` });
    }
    return findings;
  }),
};

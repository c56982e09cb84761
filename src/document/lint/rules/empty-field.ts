import { FIELD_NAMES, LABELS } from '../../format/question.js';
import { eachSection, type Finding, nameOf, type Rule } from '../rule.js';

export const emptyField: Rule = {
  severity: 'error',
  summary: 'A field other than the Answer has no value.',
  fixable: false,
  check: eachSection((entry) => {
    const findings: Finding[] = [];
    for (const name of FIELD_NAMES) {
      const field = entry.layout.named[name];
      if (name === 'answer' || field?.text !== '') continue;
      const remedy = name === 'targets' ? 'List the sections that its answer belongs in.' : 'Fill it in.';
      findings.push({ span: field.label, message: `${nameOf(entry)} has an empty ${LABELS[name]} field. ${remedy}` });
    }
    return findings;
  }),
};

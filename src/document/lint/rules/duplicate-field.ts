import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { keyOf } from '../../language/keys.js';
import { readStatus } from '../../language/statuses.js';
import { LABELS } from '../../language/written-words.js';
import { byStyle, eachHeading, eachQuestion, type Rule, type RuleFinding } from '../rule.js';

const repeated = eachHeading((entry) => {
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
});

/** A team may add a second Answer or Date as an update, and it is kept as an extra field. Two statuses cannot both hold. */
const contradicting = eachQuestion((entry, { context: { lexicon } }) => {
  const {
    values: { status: taken },
    extras,
  } = entry.syntax;
  if (taken === undefined) return undefined;
  return extras
    .filter(({ name, label }) => name === 'status' && keyOf(label) === keyOf(taken.label))
    .filter(({ text }) => (readStatus(text, lexicon) ?? entry.status) !== entry.status)
    .map(({ whole, text }) => ({
      span: whole,
      message: `${nameOf(entry)} has the status ${quote(taken.text)}, and also ${quote(text)}. Keep the one that holds.`,
      related: [{ message: 'The one that is read.', span: taken.whole }],
    }));
});

export const duplicateField: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check: byStyle({ canonical: repeated, any: contradicting }),
};

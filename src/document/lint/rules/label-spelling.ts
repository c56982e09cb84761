import { quote } from '../../../text/printable.js';
import { isProseField, LABELS } from '../../format/question.js';
import type { Field } from '../../read/fields/body.js';
import type { SectionEntry } from '../../read/interpret/entry.js';
import { strongName } from '../../read/lines/labels.js';
import { eachSection, type Finding, nameOf, type Rule, replacement } from '../rule.js';

/** A Decision can set the status, and a canonical Question or Answer takes in the unknown labels after it. */
function keepsMeaning(entry: SectionEntry, { name, label }: Field, next: Field | undefined): boolean {
  if (label.qualified || (label.meaning?.decides === true && entry.statusSource !== 'field')) return false;
  if (strongName(label) !== undefined || !isProseField(name) || next === undefined) return true;
  return name === 'question'
    ? next.name !== undefined
    : next.name === 'targets' || strongName(next.label) !== undefined;
}

export const labelSpelling: Rule = {
  severity: 'warning',
  summary: "A field's label is understood, but not written the canonical way.",
  fixable: true,
  check: eachSection((entry, { page }) => {
    const { fields } = entry.layout;
    const findings: Finding[] = [];
    for (const [index, field] of fields.entries()) {
      const { name, label } = field;
      if (name === undefined) continue;
      const wanted = `**${label.meaning?.kind === 'added' ? label.text : LABELS[name]}:**`;
      // A no-break space is no finding, but a full-width colon is.
      if (label.place === 'line' && page.text.startsWith(wanted, label.start) && page.source[label.end - 3] === ':') {
        continue;
      }
      const inPlace = label.place === 'line' && (label.style === 'bold' || label.style === 'plain');
      const gap =
        /\S/.test(page.text[label.end] ?? '') && field.value.start === label.end && field.text !== '' ? ' ' : '';
      findings.push({
        span: label,
        message: `${nameOf(entry)} has the label ${quote(page.source.slice(label.lead, label.end))}. Write "${wanted}" at the start of a line${inPlace ? '' : ', as migrateDocument does'}.`,
        fix: inPlace
          ? replacement(`Change it to ${wanted}`, keepsMeaning(entry, field, fields[index + 1]), label, wanted + gap)
          : undefined,
      });
    }
    return findings;
  }),
};

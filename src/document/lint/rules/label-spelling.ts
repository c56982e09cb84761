import type { Page } from '../../../markdown/page.js';
import { quote } from '../../../text/printable.js';
import { isHeadField, isProseField, nameOf } from '../../format/question.js';
import { LABELS } from '../../language/written-words.js';
import type { Field } from '../../read/fields/body.js';
import type { HeadingEntry } from '../../read/interpret/entry.js';
import { strongName } from '../../read/lines/labels.js';
import { eachHeading, type Rule, type RuleFinding, replacement } from '../rule.js';

const WHITE_SPACE = /\s+/g;

/** A Decision can set the status, and a canonical Question or Answer includes the unknown labels after it. */
function keepsMeaning(entry: HeadingEntry, { name, label }: Field, next: Field | undefined): boolean {
  if (label.qualified || (label.meaning?.decides === true && entry.statusSource !== 'field')) return false;
  if (strongName(label) !== undefined || !isProseField(name) || next === undefined) return true;
  return name === 'question'
    ? next.name !== undefined
    : next.name === 'targets' || strongName(next.label) !== undefined;
}

/** A formatter that rewraps paragraphs joins head fields that have no hard break, with one space between them. */
function isJoined(page: Page, above: Field | undefined, { name, label }: Field): boolean {
  if (above === undefined || name === undefined || !isHeadField(name) || label.place !== 'inline') return false;
  const written = page.source.slice(label.start, label.end).replace(WHITE_SPACE, ' ');
  return page.text.slice(above.end, label.start).trim() === '' && written === `**${LABELS[name]}:**`;
}

export const labelSpelling: Rule = {
  about: 'layout',
  severity: 'warning',
  fixable: true,
  check: eachHeading((entry, { page }) => {
    const { fields } = entry.syntax;
    const findings: RuleFinding[] = [];
    for (const [index, field] of fields.entries()) {
      const { name, label } = field;
      if (name === undefined) continue;
      const wanted = `**${label.meaning?.kind === 'added' ? label.text : LABELS[name]}:**`;
      // A no-break space is no finding, but a full-width colon is.
      if (label.place === 'line' && page.text.startsWith(wanted, label.start) && page.source[label.end - 3] === ':') {
        continue;
      }
      if (isJoined(page, fields[index - 1], field)) continue;
      const inPlace = label.place === 'line' && (label.style === 'bold' || label.style === 'plain');
      const gap =
        page.text.charAt(label.end).trim() !== '' && field.value.start === label.end && field.text !== '' ? ' ' : '';
      findings.push({
        span: label,
        message: `${nameOf(entry)} has the label ${quote(page.source.slice(label.lead, label.end))}. Write "${wanted}" at the start of a line.`,
        fix: inPlace
          ? replacement(`Change it to ${wanted}`, keepsMeaning(entry, field, fields[index + 1]), label, wanted + gap)
          : undefined,
      });
    }
    return findings;
  }),
};

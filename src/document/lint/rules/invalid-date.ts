import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { type DateReading, readDate } from '../../language/dates.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { isCanonical } from '../../read/interpret/entry.js';
import { byStyle, eachHeading, eachQuestion, type Rule, replacement } from '../rule.js';

function explain(reading: DateReading): string {
  switch (reading.kind) {
    case 'date':
      return `. Write ${reading.date}.`;
    case 'ambiguous':
      return `, which is ambiguous: it could be ${reading.choices.join(' or ')}. Write the one that you mean.`;
    case 'impossible':
      return ', which is not in the calendar. Write a real date as YYYY-MM-DD.';
    case 'unknown':
      return '. Write it as YYYY-MM-DD.';
  }
}

const notIso = eachHeading((entry) => {
  const field = entry.syntax.named.date;
  if (field === undefined || field.text === '' || field.text === entry.date) return undefined;
  const reading = readDate(field.text);
  const fixable = reading.kind === 'date' && field.label.style !== 'enclosing';
  return {
    span: field.value,
    message: `${nameOf(entry)} has the date ${quote(field.text)}${explain(reading)}`,
    fix: fixable
      ? replacement(`Change it to ${reading.date}`, reading.remark === '', field.value, reading.date)
      : undefined,
  };
});

/** A time such as `before the pilot` or `Sprint 3` is a team's way, so only one that is meant as a date is judged. */
const notUnderstood = eachQuestion((entry, { context: { lexicon } }) =>
  (['date', 'due'] as const).flatMap((name) => {
    const value = entry.places[name];
    if (value === undefined || entry[name] !== null || isPlaceholder(value.text, lexicon)) return [];
    const reading = readDate(value.text);
    if (reading.kind === 'unknown' && (name === 'due' || !isCanonical(entry))) return [];
    return [{ span: value, message: `${nameOf(entry)} has the date ${quote(value.text)}${explain(reading)}` }];
  }),
);

export const invalidDate: Rule = {
  about: 'meaning',
  severity: 'error',
  severityInAny: 'warning',
  fixable: true,
  reader: true,
  check: byStyle({ canonical: notIso, any: notUnderstood }),
};

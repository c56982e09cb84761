import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { type DateReading, readDate } from '../../language/dates.js';
import { eachHeading, type Rule, replacement } from '../rule.js';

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

export const invalidDate: Rule = {
  severity: 'error',
  summary: 'The Date is not a real date written as `YYYY-MM-DD`.',
  fixable: true,
  reader: true,
  check: eachHeading((entry) => {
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
  }),
};

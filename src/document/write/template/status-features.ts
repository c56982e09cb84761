import { endOfMatch } from '../../../text/patterns.js';
import { hasWords } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { readDate } from '../../language/dates.js';
import type { Value } from '../../read/fields/value.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Job } from '../forms/writer.js';
import { writerOf } from '../forms/writers.js';
import { insertAt } from '../placement.js';
import { statusToken, statusWord } from '../team-words.js';
import { dateLike } from './dates.js';
import { type Feature, pairsOf } from './feature.js';
import { markOf } from './marks.js';

// The Status line and the dates that a template has.

/** Where the word that says a status ends: in the Status field, and in the mark. */
function statusEnds(
  { habits: { doc } }: Job,
  { syntax }: Pick<Entry, 'syntax'>,
  status: Status,
): (number | undefined)[] {
  const token = syntax.values.status && statusToken(doc.context, syntax.values.status);
  const field = token && doc.page.text.indexOf(token.word, token.start) + token.word.length;
  return [field, markOf({ syntax }, status)?.end];
}

export const statusLine: Feature = ({ job, template, status }) => {
  const { habits, syntax, date } = job;
  const value = template.syntax.values.status;
  if (status === 'Open' || value === undefined || value.place === 'cell' || syntax.values.status !== undefined)
    return [];
  const [end] = statusEnds(job, template, status);
  const dated = end === undefined || date === undefined ? '' : (dateLike(habits.doc.page, end, date)?.text ?? '');
  const text = statusWord(habits, status, value) + dated;
  return writerOf(syntax).add(job, { name: 'status', label: value.label, text, example: { value, entry: template } })
    .edits;
};

export const dateAfterStatus: Feature = (imitation) => {
  const { job, status } = imitation;
  const { habits, date } = job;
  const { page } = habits.doc;
  if (date === undefined || status === 'Open') return [];
  return pairsOf(imitation).flatMap(([model, own]) => {
    const theirs = statusEnds(job, { syntax: model }, status);
    return statusEnds(job, { syntax: own }, status).flatMap((end, index) => {
      const dated = theirs[index] === undefined ? undefined : dateLike(page, theirs[index], date);
      if (end === undefined || dated === undefined || dateLike(page, end, date) !== undefined) return [];
      return insertAt(page, dated.isOutside ? (endOfMatch(/[*_]*/y, page.text, end) as number) : end, dated.text);
    });
  });
};

/** A field or a column for the day on which a question was settled: the template has a date there, and no open one has. */
export const dateField: Feature = (imitation) => {
  const { job, template, status } = imitation;
  const { habits, date } = job;
  const valuesOf = ({ values, extras }: Syntax): Value[] => [...(values.date ? [values.date] : []), ...extras];
  const ofOpen = habits.remember('labels of open questions', () => {
    const open = habits.doc.entries
      .filter((each) => each.status === 'Open')
      .flatMap((each) => [each.syntax, ...each.index]);
    return new Set(open.flatMap(valuesOf).flatMap(({ label, text }) => (hasWords(text) ? [label] : [])));
  });
  if (date === undefined || status === 'Open') return [];
  return pairsOf(imitation).flatMap(([model, syntax]) =>
    valuesOf(model).flatMap((value) => {
      const { label, text, meaning } = value;
      const own = valuesOf(syntax).find((other) => other.label === label);
      if (readDate(text).kind !== 'date' || ofOpen.has(label) || meaning?.detail === 'due' || hasWords(own?.text ?? ''))
        return [];
      const [writer, there] = [writerOf(syntax), { ...job, syntax }];
      if (own !== undefined) return writer.replace(there, own, date).edits;
      if (value.place === 'cell') return [];
      return writer.add(there, { name: undefined, label, text: date, example: { value, entry: template } }).edits;
    }),
  );
};

import { groupBy } from '../../text/collections.js';
import { quote } from '../../text/printable.js';
import { unformatted } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import { mapThree, sideToTake, type Three } from './three.js';

/** A question's values by name, free of formatting. An Open status is empty, as is any value that it lacks. */
type FieldValues = ReadonlyMap<string, string>;

const INDIVISIBLE = new Set(['ID', 'title', 'status', 'asker', 'date', 'answer']);

export function fieldValuesOf(entry: Entry): FieldValues {
  const { id, title, status, askedBy, date, question, answer, targets, extraFields, syntax } = entry;
  const extras = groupBy(extraFields, ({ label }) => label);
  const values: [string, string | null][] = [
    ['ID', id],
    ['title', syntax.title === undefined ? '' : title],
    ['status', status === 'Open' ? '' : (status ?? entry.places.status?.text ?? '')],
    ['asker', askedBy],
    ['date', date],
    ['question', question],
    ['answer', answer],
    ['targets', syntax.targets.length === 0 ? '' : targets.join('\n')],
    ...Array.from(extras, ([label, fields]): [string, string] => [
      quote(label),
      fields.map(({ value }) => value).join('\n'),
    ]),
  ];
  return new Map(values.map(([name, text]) => [name, unformatted(text ?? '')]));
}

/** The values that a question has after a merge, and the names of those that the sides disagree on. */
export function mergeValues(entries: Partial<Three<Entry>>): { expected: FieldValues; conflicting: string[] } {
  const { base, ours, theirs } = entries;
  const values = mapThree({ base, ours, theirs }, (entry) => (entry === undefined ? undefined : fieldValuesOf(entry)));
  const expected = new Map<string, string>();
  const conflicting: string[] = [];
  for (const name of new Set([values.base, values.ours, values.theirs].flatMap((each) => [...(each?.keys() ?? [])]))) {
    const texts = mapThree(values, (each) => each?.get(name) ?? '');
    const side = sideToTake(texts);
    if (side === undefined) conflicting.push(name);
    else expected.set(name, texts[side]);
  }
  return { expected, conflicting };
}

/**
 * Whether both sides' changes to some values may be joined where they are to different lines, as git joins them. That
 * needs a value in the base. It never holds for an answer, as the result would be one that nobody gave.
 */
export function canMergeByLine({ base }: Partial<Three<Entry>>, names: readonly string[]): boolean {
  const values = base && names.length > 0 ? fieldValuesOf(base) : undefined;
  return names.every((name) => !INDIVISIBLE.has(name) && Boolean(values?.get(name)));
}

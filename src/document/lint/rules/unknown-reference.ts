import { type Page, sliceOf } from '../../../markdown/page.js';
import { groupBy } from '../../../text/collections.js';
import { firstIndex } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { listSome } from '../../../text/wording.js';
import { formatId, splitId } from '../../format/ids.js';
import { mayBeForeignId } from '../../links/foreign-ids.js';
import { findReferences, isLocal, numbersOf, type Reference, searchIn, seriesOf } from '../../links/references.js';
import { entryAt } from '../../read/reading.js';
import type { Rule } from '../rule.js';

const MAX_NAMED = 5;
const NUMBER = /\d+[a-z]?/g;

/** The first few numbers of a run that no question has. It never counts through the whole run. */
function firstGaps(from: number, to: number, present: readonly number[]): number[] {
  const gaps: number[] = [];
  for (let [number, index] = [from, 0]; number <= to && gaps.length < MAX_NAMED; number++) {
    if (present[index] === number) index++;
    else gaps.push(number);
  }
  return gaps;
}

/** The same for IDs that differ only in their numbers. */
export function shapeOf(id: string): string {
  return id.replace(NUMBER, '0').toUpperCase();
}

/** Where the questions are `Q-012-01` and so on, `Q-012` is their feature, and `Q-001-003` among `Q-001` is no ID. */
function shapeTest(ids: readonly string[], prefix: string): (id: string) => boolean {
  const isInUse = ids.some((id) => seriesOf(id) === prefix);
  const shapes = new Set([...ids, ...(isInUse ? [] : [`${prefix}0`])].map(shapeOf));
  return (id) => shapes.has(shapeOf(id));
}

/** Makes a check of a citation against some IDs, which gives a message if it includes one that they lack. */
export function gapsAmong(
  ids: readonly string[],
  where = '',
): (page: Page, reference: Reference) => (() => string) | undefined {
  const series = groupBy(
    ids.flatMap((id) => splitId(id) ?? []),
    ({ prefix }) => prefix.toUpperCase(),
  );
  const sorted = new Map(
    Array.from(series, ([prefix, all]) => [
      prefix,
      [...new Set(all.map(({ number }) => number))].sort((a, b) => a - b),
    ]),
  );
  return (page, reference) => {
    const run = numbersOf(reference);
    if (run === undefined) return undefined;
    const { prefix, width, from, to } = run;
    const numbers = sorted.get(prefix.toUpperCase()) ?? [];
    const place = (number: number): number =>
      firstIndex(numbers.length, (index) => (numbers[index] as number) >= number);
    const missing = to - from + 1 - (place(to + 1) - place(from));
    if (missing === 0) return undefined;
    return () => {
      const opening = `The text cites ${quote(sliceOf(page, reference))}`;
      if (from === to) return `${opening}, but no question${where} has that ID. Correct the ID, or add the question.`;
      const names = firstGaps(from, to, numbers.slice(place(from))).map((number) =>
        formatId({ prefix, width }, number),
      );
      return `${opening}, but there is no ${listSome(names, missing)}${where}. Correct the range, or add the questions.`;
    };
  };
}

export const unknownReference: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check(doc, { style }) {
    const { page, context, byId } = doc;
    const cited = findReferences(page, searchIn(doc, true)).filter(
      (each) => isLocal(each) && each.place === 'prose' && (each.last || !byId().has(each.id)),
    );
    if (cited.length === 0) return [];
    const ids = [...byId().keys()];
    const [hasKnownShape, gapsIn] = [shapeTest(ids, context.idFormat.prefix), gapsAmong(ids)];
    return cited.flatMap((reference) => {
      if (!hasKnownShape(reference.id) || (style === 'any' && mayBeForeignId(context, reference.id))) return [];
      const message = gapsIn(page, reference);
      return message === undefined ? [] : [{ span: reference, entry: entryAt(doc, reference.start), message }];
    });
  },
};

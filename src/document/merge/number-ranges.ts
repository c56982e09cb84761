import { groupBy } from '../../text/collections.js';
import { firstIndex } from '../../text/position.js';

/** Whether a series, such as the IDs with one prefix, has a number from `from` to `to`. */
export type RangeTest = (series: string, from: number, to: number) => boolean;

export function rangeTest(members: readonly { readonly prefix: string; readonly number: number }[]): RangeTest {
  const bySeries = groupBy(
    members.toSorted((a, b) => a.number - b.number),
    ({ prefix }) => prefix,
  );
  return (series, from, to) => {
    const sorted = bySeries.get(series) ?? [];
    const first = sorted[firstIndex(sorted.length, (index) => (sorted[index]?.number ?? 0) >= from)];
    return first !== undefined && first.number <= to;
  };
}

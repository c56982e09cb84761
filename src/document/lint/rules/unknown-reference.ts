import { firstIndex, spanAt } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { listSome } from '../../../text/wording.js';
import type { Citation } from '../../links/references.js';
import { formatId, splitId } from '../../read/lines/opening-id.js';
import type { Finding, Rule } from '../rule.js';

const MAX_NAMED = 5;

/** The first few numbers of a run that no question has. It never counts through the whole run. */
function firstGaps({ from, to }: Citation, present: readonly number[]): number[] {
  const gaps: number[] = [];
  for (let [number, index] = [from, 0]; number <= to && gaps.length < MAX_NAMED; number++) {
    if (present[index] === number) index++;
    else gaps.push(number);
  }
  return gaps;
}

export const unknownReference: Rule = {
  severity: 'warning',
  summary: 'The text cites a question that does not exist.',
  fixable: false,
  check({ entries, citations, page, context }) {
    const defined = new Map<string, Set<number>>();
    for (const { id } of entries) {
      const parts = splitId(id ?? '');
      if (parts !== undefined) {
        defined.set(
          parts.prefix.toUpperCase(),
          (defined.get(parts.prefix.toUpperCase()) ?? new Set<number>()).add(parts.number),
        );
      }
    }
    const sorted = new Map(Array.from(defined, ([prefix, numbers]) => [prefix, [...numbers].sort((a, b) => a - b)]));
    const findings: Finding[] = [];
    for (const citation of citations()) {
      const { prefix, from, to, hidden, start, end } = citation;
      const numbers = sorted.get(prefix.toUpperCase()) ?? [];
      const place = (number: number): number =>
        firstIndex(numbers.length, (index) => (numbers[index] as number) >= number);
      const missing = to - from + 1 - (place(to + 1) - place(from));
      if (hidden || missing === 0) continue;
      const message = (): string => {
        const cited = `The text cites ${quote(page.source.slice(start, end))}`;
        if (from === to) return `${cited}, but no question has that ID. Correct the ID, or add the question.`;
        const names = firstGaps(citation, numbers.slice(place(from))).map((number) =>
          formatId({ ...context.idFormat, prefix }, number),
        );
        return `${cited}, but there is no ${listSome(names, missing)}. Correct the range, or add the questions.`;
      };
      findings.push({ span: citation, entry: spanAt(entries, start), message });
    }
    return findings;
  },
};

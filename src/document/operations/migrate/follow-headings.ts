import { sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { firstIndex, spanAt, spansWithin } from '../../../text/position.js';
import { headingTexts } from '../../links/anchors.js';
import type { Survey } from '../../links/survey.js';
import type { Entry } from '../../read/interpret/entry.js';
import { entryAt } from '../../read/reading.js';
import type { Committed } from '../../write/commit.js';
import { homeSection } from '../../write/home-section.js';

/** Where an offset is after some edits, unless one of them replaced it. */
function shifter(edits: readonly TextEdit[]): (offset: number) => number | undefined {
  let growth = 0;
  const shifts = edits.map(({ start, end, text }) => {
    growth += text.length - (end - start);
    return growth;
  });
  return (offset) => {
    const next = firstIndex(edits.length, (index) => (edits[index] as TextEdit).end > offset);
    return (edits[next]?.start ?? Infinity) <= offset ? undefined : offset + (shifts[next - 1] ?? 0);
  };
}

/**
 * Says where each heading is after questions were gathered. `order` has the old questions in their new order. A
 * subheading that became a label leads to its question, and a section's heading that went leads to the home section.
 */
export function followHeadings(
  before: Survey,
  { survey: after, edited }: Committed,
  order: readonly Entry[],
): (offset: number) => number | undefined {
  const current = after.entries.filter(({ layout }) => layout !== 'marker');
  const becomes = new Map(order.map((entry, index) => [entry, current[index]]));
  const shift = shifter(edited.edits);
  const [oldTexts, texts] = [headingTexts(before.page), headingTexts(after.page)];
  const home = homeSection(after, 'first');
  return (offset) => {
    const shifted = shift(offset);
    if (shifted !== undefined) return shifted;
    const was = entryAt(before, offset);
    const is = was && becomes.get(was);
    if (is === undefined) return home?.heading.text.start;
    const [own, ...parts] = spansWithin(texts, is);
    const written = sliceOf(before.page, spanAt(oldTexts, offset) ?? { start: offset, end: offset });
    return (parts.find((part) => sliceOf(after.page, part) === written) ?? own)?.start;
  };
}

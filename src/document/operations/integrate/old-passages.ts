import { sliceOf } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { refuse } from '../../../text/result.js';
import { oneLine } from '../../../text/wording.js';
import { isSourceLine } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { type Passage, passagesOf, spanOfPassage, textOfPassage } from '../../passages/passages.js';
import type { PassageUnit } from '../../passages/units.js';
import type { EditRefusal } from '../../write/errors.js';

/** Whether a passage is as it was written, and no one's text depends on its heading or its table's header. */
export function isUntouched(home: IndexedDocument, { state, digests, units, paragraph, comment }: Passage): boolean {
  if (state !== 'kept' || digests.shared) return false;
  const passages = passagesOf(home);
  const own = new Set([...units, paragraph, comment]);
  const isNeeded = (unit: PassageUnit): boolean => {
    const { kind, first } = unit.block;
    if (kind !== 'heading' && (kind !== 'table' || home.page.lines.lineAt(unit.start) !== first)) return false;
    let index = passages.indexAt(unit.start);
    while (own.has(passages.units[index] as PassageUnit)) index++;
    const next = passages.units[index]?.block;
    return kind === 'table'
      ? next === unit.block
      : next !== undefined && next.kind !== 'heading' && next.kind !== 'rule';
  };
  // A digest leaves comments out, so one may have been added.
  return !units.some((unit) => isNeeded(unit) || passages.hasComment(unit));
}

export function refuseTouched(home: IndexedDocument, passage: Passage, name: string): EditRefusal {
  const line = home.page.lines.lineAt(spanOfPassage(passage).start) + 1;
  const problem = passage.state === 'kept' ? 'is mixed with other text' : 'has been changed since it was integrated';
  return refuse(
    'changed-meanwhile',
    `The earlier passage for ${name} on line ${line} ${problem}: ${quote(textOfPassage(home, passage.units))}. Name the words that are to go with supersede or replaces, or correct it by hand and confirm the answer.`,
  );
}

/** The comment of a passage, and its source line unless someone has added to that. */
export function recordOf({ page }: IndexedDocument, { paragraph, comment }: Passage): PassageUnit[] {
  return isSourceLine(oneLine(sliceOf(page, paragraph))) ? [paragraph, comment] : [comment];
}

/** What to cut to remove some units. Each takes the gap above it, or the one below if the rest of its list stays. */
export function cutsOf(home: IndexedDocument, gone: ReadonlySet<PassageUnit>): Span[] {
  if (gone.size === 0) return [];
  const { lines } = home.page;
  const passages = passagesOf(home);
  const endOf = ({ end }: PassageUnit): number => lines.end(lines.lineAt(end));
  const cuts: Span[] = [];
  for (const unit of gone) {
    const index = passages.indexAt(unit.start);
    const above = passages.units[index - 1] as PassageUnit;
    if (above.block === unit.block && gone.has(above)) continue;
    let [last, next] = [unit, passages.units[index + 1]];
    for (let at = index + 2; next?.block === unit.block && gone.has(next); at++)
      [last, next] = [next, passages.units[at]];
    const opensRest = above.block !== unit.block && next?.block === unit.block;
    cuts.push(next && opensRest ? { start: unit.start, end: next.start } : { start: endOf(above), end: endOf(last) });
  }
  return cuts;
}

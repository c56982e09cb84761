import { groupBy } from '../../text/collections.js';
import { mapThree, sideToTake, type Three } from './three.js';
import { keyFor, keysOf, type Unit } from './unit.js';

const ROW = /^[ >]{0,12}\|/;
const ITEM = /^[ >]{0,12}(?:[-*+]|\d{1,9}[.)]) /;

/** The blank lines and rules between two units of a version. */
interface Gap {
  readonly above: Unit;
  readonly below: Unit;
  readonly separators: readonly Unit[];
}

function gapsIn(units: readonly Unit[]): Gap[] {
  const indices = units.flatMap(({ kind }, index) => (kind === 'separator' ? [] : index));
  return indices.slice(1).map((end, index) => {
    const start = indices[index] as number;
    return { above: units[start] as Unit, below: units[end] as Unit, separators: units.slice(start + 1, end) };
  });
}

/**
 * Makes a function that gives the separators to put between two merged units. If no version has the two side by side, it
 * copies the separators of similar neighbours: none in a tight list, and a rule between canonical questions.
 */
export function gapFinder(versions: Three<readonly Unit[]>): (above: Unit, below: Unit) => readonly Unit[] {
  const gaps = mapThree(versions, gapsIn);
  const pairs = mapThree(
    gaps,
    (each) => new Map(each.map((gap) => [keyFor(gap.above.key, gap.below.key), gap.separators])),
  );
  const all = [...gaps.base, ...gaps.theirs, ...gaps.ours];
  const own = new Map(all.map((gap) => [gap.below, gap]));
  const old = new Set(versions.base);
  const [under, over] = [groupBy(all, ({ above }) => above.key), groupBy(all, ({ below }) => below.key)];
  return (above, below) => {
    const { base, ours, theirs } = mapThree(pairs, (each) => each.get(keyFor(above.key, below.key)));
    const gap = own.get(below);
    if (gap?.above === above && !old.has(below)) return gap.separators;
    const known = ours ?? theirs ?? base;
    if (known !== undefined) {
      const three = { base: base ?? known, ours: ours ?? base ?? known, theirs: theirs ?? base ?? known };
      const texts = mapThree(three, (separators) => JSON.stringify(keysOf(separators)));
      return three[sideToTake(texts) ?? 'ours'];
    }
    const bothAre = (pattern: RegExp): boolean => [above, below].every(({ lines }) => pattern.test(lines[0] ?? ''));
    if (bothAre(ROW) && below.kind !== 'header') return [];
    const [before = [], after = []] = [over.get(below.key), under.get(above.key)];
    const like =
      before.findLast((each) => each.above.kind === above.kind) ??
      after.findLast((each) => each.below.kind === below.kind) ??
      (bothAre(ITEM) ? undefined : [...after, ...before].find(({ separators }) => separators.length > 0));
    return like?.separators ?? [];
  };
}

import { haveSameKeys, joinAdditions, type Outcome } from './additions.js';
import { type Hunk, hunksBetween } from './diff.js';
import { gapFinder } from './gaps.js';
import { lastingKeyOf } from './identity.js';
import { mergeLine } from './one-line.js';
import { mapThree, SIDES, type Side, sideToTake, type Three } from './three.js';
import { hasIdentity, keyFor, keysOf, linesOfUnits, type MergePiece, textOfUnit, type Unit } from './unit.js';

type Change = Hunk & { readonly side: Side };

/** Changes that have to be settled together, and the stretch of the base that they cover. */
interface Knot {
  readonly start: number;
  end: number;
  readonly changes: Change[];
}

const EDGE: Unit = { key: keyFor('edge'), kind: 'frame', lines: [], line: -1 };

export function isPlain(unit: Unit): boolean {
  return !hasIdentity(unit) && unit.kind !== 'source' && unit.kind !== 'marked';
}

function knotsOf(solid: Three<Unit[]>): Knot[] {
  const changes = SIDES.flatMap((side) =>
    hunksBetween(keysOf(solid.base), keysOf(solid[side])).map((hunk) => ({ ...hunk, side })),
  ).sort((a, b) => a.from.start - b.from.start || a.from.end - b.from.end);
  const isOfText = ({ from, to, side }: Change): boolean =>
    solid.base.slice(from.start, from.end).every(isPlain) && solid[side].slice(to.start, to.end).every(isPlain);
  const knots: Knot[] = [];
  for (const change of changes) {
    const { start, end } = change.from;
    const knot = knots.at(-1);
    const last = knot?.changes.at(-1);
    const areNeighbours = solid.base[start]?.line === (solid.base[start - 1]?.line ?? 0) + 1;
    // Changes that only touch are independent, unless both insert or, as in git, both are to lines of text.
    const touches =
      start === knot?.end &&
      last !== undefined &&
      (knot.start === end || (areNeighbours && isOfText(last) && isOfText(change)));
    if (knot !== undefined && (start < knot.end || touches)) {
      knot.end = Math.max(knot.end, end);
      knot.changes.push(change);
    } else knots.push({ start, end, changes: [change] });
  }
  return knots;
}

/** Two markers of one line, or of lines next to each other, are two questions. */
function mergeMarked(runs: Three<readonly Unit[]>): Unit[] | undefined {
  if (runs.ours.length !== runs.base.length || runs.theirs.length !== runs.base.length) return undefined;
  const units = runs.base.map((unit, index) => {
    const three = mapThree(runs, (run) => run[index] as Unit);
    const side = sideToTake(mapThree(three, ({ key }) => key));
    if (side !== undefined) return three[side];
    const isText = unit.kind === 'marked' && !hasIdentity(three.ours) && !hasIdentity(three.theirs);
    const text = isText ? mergeLine(mapThree(three, textOfUnit)) : undefined;
    return text === undefined ? undefined : { ...three.ours, lines: [text] };
  });
  return units.every((unit) => unit !== undefined) ? units : undefined;
}

/** Whether a new question stands where one is gone from both sides, and no ID says that they are two. */
function mayBeRewritten(gone: readonly Unit[], added: readonly Unit[]): boolean {
  const idsOf = (units: readonly Unit[]): Set<string | null> =>
    new Set(units.flatMap(({ kind, entry }) => (kind === 'question' && entry ? [lastingKeyOf(entry)] : [])));
  const [before, after] = [idsOf(gone), idsOf(added)];
  return before.size > 0 && [...after].some((id) => id === null || before.has(null) || before.has(id));
}

function untie(solid: Three<Unit[]>, { start, end, changes }: Knot, isNew: (unit: Unit) => boolean): Outcome[] {
  const base = solid.base.slice(start, end);
  const [ours, theirs] = SIDES.map((side) => {
    const own = changes.filter((change) => change.side === side);
    const [first, last] = [own[0], own.at(-1)];
    if (first === undefined || last === undefined) return undefined;
    const run = solid[side].slice(first.to.start - (first.from.start - start), last.to.end + (end - last.from.end));
    return { run, added: own.flatMap(({ to }) => solid[side].slice(to.start, to.end)) };
  });
  if (ours === undefined || theirs === undefined || haveSameKeys(ours.run, theirs.run)) {
    return [{ keep: (ours ?? theirs)?.run ?? [] }];
  }
  const textIn = (units: readonly Unit[]): Unit[] => units.filter((unit) => !hasIdentity(unit));
  const isTextDisputed = textIn(base).length > 0 && !haveSameKeys(textIn(ours.added), textIn(theirs.added));
  const kept = new Set(keysOf([...ours.run, ...theirs.run]));
  const gone = base.filter(({ key }) => !kept.has(key));
  const isInDoubt = [ours, theirs].some(({ added }) => {
    const changed = new Set(added.map(({ formerKey }) => formerKey));
    return mayBeRewritten(
      gone.filter(({ key }) => !changed.has(key)),
      added.filter(isNew),
    );
  });
  if (!isTextDisputed && !isInDoubt) {
    return joinAdditions(ours.added, theirs.added);
  }
  const hasMarker = base.some(({ kind }) => kind === 'marked');
  const marked = hasMarker ? mergeMarked({ base, ours: ours.run, theirs: theirs.run }) : undefined;
  return [marked === undefined ? { ours: ours.run, theirs: theirs.run } : { keep: marked }];
}

/**
 * Merges a run that both sides changed and that has more than plain text in it. The blank lines and rules are left out
 * and put back afterwards, since a diff cannot tell whose they are. `above` and `below` are the run's neighbours.
 */
export function weave(
  runs: Three<readonly Unit[]>,
  { above = EDGE, below = { ...EDGE, key: keyFor('end') } }: { above: Unit | undefined; below: Unit | undefined },
  isNew: (unit: Unit) => boolean,
): MergePiece[] {
  const solid = mapThree(runs, (run) => run.filter(({ kind }) => kind !== 'filler'));
  let done = 0;
  const outcomes = knotsOf(solid).flatMap((knot) => {
    const keep = solid.base.slice(done, knot.start);
    done = knot.end;
    return [{ keep }, ...untie(solid, knot, isNew)];
  });
  outcomes.push({ keep: solid.base.slice(done) });

  const gapBetween = gapFinder(mapThree(runs, (run) => [{ ...above }, ...run, { ...below }]));
  const spaced = (units: readonly Unit[]): Unit[] =>
    units.flatMap((unit, index) => (index === 0 ? [unit] : [...gapBetween(units[index - 1] as Unit, unit), unit]));
  let previous = above;
  const pieces = outcomes.flatMap((outcome): MergePiece[] => {
    const units = 'keep' in outcome ? outcome.keep : outcome.ours.length > 0 ? outcome.ours : outcome.theirs;
    if (units[0] === undefined) return [];
    const gap = gapBetween(previous, units[0]);
    previous = units.at(-1) as Unit;
    if ('keep' in outcome) return [...gap, ...spaced(units)];
    const [ours, theirs] = [linesOfUnits(spaced(outcome.ours)), linesOfUnits(spaced(outcome.theirs))];
    const both = [...outcome.ours, ...outcome.theirs];
    return [...gap, { kind: 'clash', ours, theirs, entry: both.find(({ entry }) => entry)?.entry, units: both }];
  });
  return [...pieces, ...gapBetween(previous, below)];
}

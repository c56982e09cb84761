import { firstIndex, type Span } from '../../text/position.js';
import { mergeByLine, piecesByLine } from './by-line.js';
import { sharedKeysOf } from './diff.js';
import { mergeHunks, type RunNeighbours } from './merge-hunks.js';
import type { MergeRegion } from './regions.js';
import { mapThree, type Three } from './three.js';
import { hasStableKey, haveSameKeys, isPlainText, keysOf, type MergePiece, splitAt, type Unit } from './unit.js';

interface ArrangeOptions {
  /** Whether the base lacks a unit. */
  readonly isNew: (unit: Unit) => boolean;
  readonly showsBase: boolean;
}

/** Decides which units the result has, and in which order. */
export type Arrange = (units: Three<readonly Unit[]>, isNew: (unit: Unit) => boolean) => MergePiece[];

function arrangeRun(
  runs: Three<readonly Unit[]>,
  neighbours: RunNeighbours,
  { isNew, showsBase }: ArrangeOptions,
): readonly MergePiece[] {
  const all = [...runs.base, ...runs.ours, ...runs.theirs];
  if (all.every(isPlainText)) return mergeByLine(runs, showsBase);
  if (all.every((unit) => unit.conflictReason === undefined || hasStableKey(unit))) {
    if (haveSameKeys(runs.base, runs.ours)) return runs.theirs;
    if (haveSameKeys(runs.base, runs.theirs) || haveSameKeys(runs.ours, runs.theirs)) return runs.ours;
  }
  return mergeHunks(runs, neighbours, isNew);
}

/** Cuts the versions at the units that each has once and in one order, and merges the runs between them. */
export function arrangeUnits(
  units: Three<readonly Unit[]>,
  options: ArrangeOptions,
  outer: RunNeighbours = { above: undefined, below: undefined },
): MergePiece[] {
  const keys = mapThree(units, (each) => keysOf(each.filter(({ kind }) => kind !== 'separator')));
  const anchors = sharedKeysOf(keys.base, keys.ours, keys.theirs);
  const cuts = mapThree(units, (each) => splitAt(each, anchors));
  return cuts.base.flatMap(({ anchor }, index) => {
    const runs = mapThree(cuts, (each) => each[index]?.run ?? []);
    const pieces = arrangeRun(
      runs,
      { above: cuts.base[index - 1]?.anchor ?? outer.above, below: anchor ?? outer.below },
      options,
    );
    return anchor === undefined ? pieces : [...pieces, anchor];
  });
}

/** The unchanged regions are split into single lines, so that the document can be cut at any of those. */
function splitUnchanged(regions: readonly MergeRegion[]): MergeRegion[] {
  return regions.flatMap((region) => {
    if (region.changedBy !== 'neither') return region;
    return Array.from({ length: region.base.end - region.base.start }, (_, index) => ({
      changedBy: region.changedBy,
      ...mapThree(region, ({ start }) => ({ start: start + index, end: start + index + 1 })),
    }));
  });
}

/** The units that start in a range of lines. */
function unitsIn(units: readonly Unit[], { start, end }: Span): Unit[] {
  const indexOf = (line: number): number => firstIndex(units.length, (index) => (units[index] as Unit).line >= line);
  return units.slice(indexOf(start), indexOf(end));
}

/**
 * Arranges a whole document. It is cut at the lines of text that git finds unchanged. A part without questions gets git's
 * result, whatever happens elsewhere, and only a part with questions is merged by unit.
 */
export function arrangeDocument(
  units: Three<readonly Unit[]>,
  { lines, regions }: { readonly lines: Three<readonly Unit[]>; readonly regions: readonly MergeRegion[] },
  options: ArrangeOptions,
): MergePiece[] {
  const pieces: MergePiece[][] = [];
  let [text, part]: [MergeRegion[], MergeRegion[]] = [[], []];
  let above: Unit | undefined;
  const endText = (): void => {
    pieces.push(piecesByLine(lines, text, options.showsBase));
    text = [];
  };
  const endPart = (below: Unit | undefined): void => {
    const runs = mapThree(units, (each, name) =>
      unitsIn(each, { start: part[0]?.[name].start ?? 0, end: part.at(-1)?.[name].end ?? 0 }),
    );
    if (Object.values(runs).every((run) => run.every(isPlainText))) for (const region of part) text.push(region);
    else {
      endText();
      pieces.push(arrangeUnits(runs, options, { above, below }));
    }
    [part, above] = [[], below];
  };
  for (const region of splitUnchanged(regions)) {
    const found =
      region.changedBy === 'neither' ? mapThree(units, (each, name) => unitsIn(each, region[name])[0]) : undefined;
    if (
      found &&
      Object.values(found).every((unit) => unit !== undefined && isPlainText(unit) && unit.kind !== 'separator')
    ) {
      endPart(found.base);
      text.push(region);
    } else part.push(region);
  }
  endPart(undefined);
  endText();
  return pieces.flat();
}

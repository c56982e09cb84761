import type { Span } from '../../text/position.js';
import { hunksBetween, within } from './diff.js';
import { type MergeRegion, mergeRegions, sideOf } from './regions.js';
import { mapThree, type Three } from './three.js';
import { conflictReasonIn, keysOf, linesOfUnits, type MergePiece, type Unit } from './unit.js';

/** As in git, two conflicts are shown as one if no more lines than this, or no letters or digits, stand between them. */
const MAX_LINES_BETWEEN = 3;
const LETTER_OR_DIGIT = /[A-Za-z\d]/;

/** Splits a conflict at the lines that both sides have. The parts have no base, since none is shown. */
function splitConflict(lines: Three<readonly Unit[]>, region: MergeRegion): MergeRegion[] {
  const [ours, theirs] = [keysOf(within(lines.ours, region.ours)), keysOf(within(lines.theirs, region.theirs))];
  if (region.changedBy !== 'conflict' || ours.length === 0 || theirs.length === 0) return [region];
  const parts: MergeRegion[] = [];
  const extend = (changedBy: MergeRegion['changedBy'], ourEnd: number, theirEnd: number): void => {
    const from = (name: 'ours' | 'theirs', end: number): Span => ({
      start: parts.at(-1)?.[name].end ?? region[name].start,
      end: region[name].start + end,
    });
    parts.push({ changedBy, base: { start: 0, end: 0 }, ours: from('ours', ourEnd), theirs: from('theirs', theirEnd) });
  };
  for (const { from, to } of hunksBetween(ours, theirs)) {
    extend('neither', from.start, to.start);
    extend('conflict', from.end, to.end);
  }
  extend('neither', ours.length, theirs.length);
  return parts;
}

function joinNearConflicts({ ours }: Three<readonly Unit[]>, regions: readonly MergeRegion[]): MergeRegion[] {
  const joined: MergeRegion[] = [];
  let open: number | undefined;
  for (const region of regions) {
    if (region.changedBy !== 'conflict') {
      if (region.changedBy === 'ours' || region.changedBy === 'theirs') open = undefined;
      joined.push(region);
      continue;
    }
    const last = joined[open ?? -1];
    const between = last && ours.slice(last.ours.end, region.ours.start);
    const isNear =
      between && (between.length <= MAX_LINES_BETWEEN || !between.some(({ key }) => LETTER_OR_DIGIT.test(key)));
    if (last === undefined || !isNear) open = joined.push(region) - 1;
    else {
      joined.length = open as number;
      joined.push({ ...last, ...mapThree(last, ({ start }, name) => ({ start, end: region[name].end })) });
    }
  }
  return joined;
}

/**
 * Git's result for some regions of three sequences of single lines. A change with a `conflictReason` is a conflict too.
 * Unless the base is shown, conflicts are narrowed to the lines in which the sides differ.
 */
export function piecesByLine(
  lines: Three<readonly Unit[]>,
  regions: readonly MergeRegion[],
  showsBase: boolean,
): MergePiece[] {
  const narrowed = showsBase
    ? regions
    : joinNearConflicts(
        lines,
        regions.flatMap((region) => splitConflict(lines, region)),
      );
  return narrowed.flatMap((region): MergePiece[] => {
    const units = mapThree(lines, (each, name) => within(each, region[name]));
    const reason = conflictReasonIn(units.ours) ?? conflictReasonIn(units.theirs);
    if (region.changedBy === 'neither') {
      return units.ours.map((unit, index) =>
        units.theirs[index]?.conflictReason === undefined ? unit : (units.theirs[index] as Unit),
      );
    }
    if (region.changedBy !== 'conflict' && reason === undefined) return units[sideOf(region)];
    return [{ kind: 'conflict', ...mapThree(units, linesOfUnits), reason, keepsSharedLines: !showsBase }];
  });
}

export function mergeByLine(lines: Three<readonly Unit[]>, showsBase: boolean): MergePiece[] {
  return piecesByLine(lines, mergeRegions(mapThree(lines, keysOf)), showsBase);
}

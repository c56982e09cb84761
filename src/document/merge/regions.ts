import type { Span } from '../../text/position.js';
import { areEqual, type Hunk, hunksBetween, within } from './diff.js';
import { mapThree, SIDES, type Side, type Three } from './three.js';

export type SideHunk = Hunk & { readonly side: Side };

/** Hunks that have to be resolved together, and the range of the base that they cover. */
export interface HunkGroup {
  readonly start: number;
  end: number;
  readonly hunks: SideHunk[];
}

/** One range of each version, by index, and who changed it. `both` made the same change. */
export interface MergeRegion extends Three<Span> {
  readonly changedBy: 'neither' | Side | 'both' | 'conflict';
}

/** Groups the hunks of both sides that overlap, and those that touch if `areDependent` says so. */
export function groupHunks(
  keys: Three<readonly string[]>,
  areDependent: (group: HunkGroup, next: SideHunk) => boolean = () => true,
): HunkGroup[] {
  const hunks = SIDES.flatMap((side) => hunksBetween(keys.base, keys[side]).map((hunk) => ({ ...hunk, side }))).sort(
    (a, b) => a.from.start - b.from.start || a.from.end - b.from.end,
  );
  const groups: HunkGroup[] = [];
  for (const hunk of hunks) {
    const { start, end } = hunk.from;
    const group = groups.at(-1);
    if (group !== undefined && (start < group.end || (start === group.end && areDependent(group, hunk)))) {
      group.end = Math.max(group.end, end);
      group.hunks.push(hunk);
    } else groups.push({ start, end, hunks: [hunk] });
  }
  return groups;
}

/** What a side has in place of a group's range, or `undefined` if it changed nothing there. */
export function rangeOn(side: Side, { start, end, hunks }: HunkGroup): Span | undefined {
  const [first, last] = [hunks.find((hunk) => hunk.side === side), hunks.findLast((hunk) => hunk.side === side)];
  return (
    first && last && { start: first.to.start - (first.from.start - start), end: last.to.end + (end - last.from.end) }
  );
}

/** Merges as `git merge-file` does: different changes that overlap or touch are a conflict. The regions cover every line. */
export function mergeRegions(keys: Three<readonly string[]>): MergeRegion[] {
  const regions: MergeRegion[] = [];
  const following = (name: keyof Three<Span>, length: number): Span => {
    const start = regions.at(-1)?.[name].end ?? 0;
    return { start, end: start + length };
  };
  const keepUpTo = (end: number): void => {
    const length = end - (regions.at(-1)?.base.end ?? 0);
    if (length > 0) regions.push({ changedBy: 'neither', ...mapThree(keys, (_, name) => following(name, length)) });
  };
  for (const group of groupHunks(keys)) {
    const { start, end } = group;
    keepUpTo(start);
    const [ours, theirs] = [rangeOn('ours', group), rangeOn('theirs', group)];
    const isSame = ours && theirs && areEqual(within(keys.ours, ours), within(keys.theirs, theirs));
    regions.push({
      changedBy: ours === undefined ? 'theirs' : theirs === undefined ? 'ours' : isSame ? 'both' : 'conflict',
      base: { start, end },
      ours: ours ?? following('ours', end - start),
      theirs: theirs ?? following('theirs', end - start),
    });
  }
  keepUpTo(keys.base.length);
  return regions;
}

/** The side that has the outcome of a region that is no conflict. */
export function sideOf({ changedBy }: MergeRegion): Side {
  return changedBy === 'theirs' ? 'theirs' : 'ours';
}

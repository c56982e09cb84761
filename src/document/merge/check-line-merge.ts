import { addTo, groupBy } from '../../text/collections.js';
import { unformatted } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import { canMergeByLine, mergeValues } from './field-values.js';
import { type Identity, isKept, type MatchedVersions } from './match-questions.js';
import { findMisread } from './read-back.js';
import { type MergeRegion, sideOf } from './regions.js';
import { mapThree, SIDES, sideToTake } from './three.js';
import { linesOfUnits } from './unit.js';
import { linesAt } from './version.js';

/** Whether the two sides' changes to a question can both be applied. */
function areCompatible({ versions }: MatchedVersions, identity: Identity): boolean {
  const texts = mapThree(versions, (version, name) => {
    const entry = identity[name];
    if (entry === undefined) return undefined;
    const { line, last } = linesAt(version, entry);
    return `${entry.status} ${unformatted(linesOfUnits(version.lines.slice(line, last + 1)).join('\n'))}`;
  });
  const isOneSided = sideToTake(texts) !== undefined;
  if (!isKept(identity) || (identity.isUncertain && !isOneSided)) return isOneSided;
  return canMergeByLine(identity, mergeValues(identity).conflicting);
}

/** The merged lines, and the lines among them that start a question on either side. */
function traceQuestions(
  { versions, identityOf }: MatchedVersions,
  regions: readonly MergeRegion[],
): { lines: string[]; starts: Map<Identity, number[]> } {
  const firstLines = mapThree(versions, (version) => groupBy(version.questions, ({ start }) => version.lineAt(start)));
  const lines: string[] = [];
  const starts = new Map<Identity, number[]>();
  for (const region of regions) {
    const taken = sideOf(region);
    const sides = region.changedBy === taken ? [taken] : SIDES;
    for (let index = 0; index < region[taken].end - region[taken].start; index++) {
      const entries = sides.flatMap((side): Entry[] => firstLines[side].get(region[side].start + index) ?? []);
      for (const identity of new Set(entries.map(identityOf))) addTo(starts, identity, lines.length);
      lines.push(versions[taken].lines[region[taken].start + index]?.lines[0] ?? '');
    }
  }
  return { lines, starts };
}

/** Whether git's merge has no conflict, and has each question once, in the expected place and with the expected values. */
export function isLineMergeCorrect(matched: MatchedVersions, regions: readonly MergeRegion[]): boolean {
  if (regions.some(({ changedBy }) => changedBy === 'conflict')) return false;
  if (SIDES.some((side) => matched.versions[side].lines.some(({ conflictReason }) => conflictReason !== undefined)))
    return false;
  const identities = matched.identities.filter(({ hasDuplicate }) => !hasDuplicate);
  if (!identities.every((identity) => areCompatible(matched, identity))) return false;
  const { lines, starts } = traceQuestions(matched, regions);
  const kept = identities.filter(isKept);
  if (kept.some((identity) => starts.get(identity)?.length !== 1)) return false;
  const firstLines = new Map(kept.map((identity) => [identity, starts.get(identity)?.[0] as number]));
  return findMisread(matched, lines, firstLines).size === 0;
}

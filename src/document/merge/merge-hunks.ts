import { joinAdditions, type Resolution } from './additions.js';
import { within } from './diff.js';
import { gapFinder } from './gaps.js';
import { stableIdKey } from './match-questions.js';
import { groupHunks, type HunkGroup, rangeOn, type SideHunk } from './regions.js';
import { mapThree, SIDES, sideToTake, type Three } from './three.js';
import {
  conflictReasonIn,
  hasStableKey,
  haveSameKeys,
  isPlainText,
  keyFor,
  keysOf,
  linesOfUnits,
  type MergePiece,
  textOfUnit,
  type Unit,
} from './unit.js';
import { mergeLine } from './within-line.js';

/** The units above and below a run, unless it is at the top or the bottom. */
export interface RunNeighbours {
  readonly above: Unit | undefined;
  readonly below: Unit | undefined;
}

const TOP: Unit = { key: keyFor('top'), kind: 'header', lines: [], line: -1 };
const BOTTOM: Unit = { ...TOP, key: keyFor('bottom') };

/** Changes that only touch are independent, unless both insert or, as in git, both are to adjacent lines of text. */
function hunkGroupsOf(content: Three<Unit[]>): HunkGroup[] {
  const isOfText = ({ from, to, side }: SideHunk): boolean =>
    within(content.base, from).every(isPlainText) && within(content[side], to).every(isPlainText);
  return groupHunks(mapThree(content, keysOf), (group, hunk) => {
    const { start, end } = hunk.from;
    const areAdjacent = content.base[start]?.line === (content.base[start - 1]?.line ?? 0) + 1;
    return group.start === end || (areAdjacent && isOfText(group.hunks.at(-1) as SideHunk) && isOfText(hunk));
  });
}

/** Two markers of one line, or of lines next to each other, are two questions. */
function mergeMarkedLines(runs: Three<readonly Unit[]>): Unit[] | undefined {
  if (runs.ours.length !== runs.base.length || runs.theirs.length !== runs.base.length) return undefined;
  const units = runs.base.map((unit, index) => {
    const three = mapThree(runs, (run) => run[index] as Unit);
    const side = sideToTake(mapThree(three, ({ key }) => key));
    if (side !== undefined) return three[side];
    const isText = unit.kind === 'marked' && !hasStableKey(three.ours) && !hasStableKey(three.theirs);
    const text = isText ? mergeLine(mapThree(three, textOfUnit)) : undefined;
    return text === undefined ? undefined : { ...three.ours, lines: [text] };
  });
  return units.every((unit) => unit !== undefined) ? units : undefined;
}

/** Whether a new question stands where one is gone from both sides, and no ID says that they are two. */
function mayBeRewritten(gone: readonly Unit[], added: readonly Unit[]): boolean {
  const idsOf = (units: readonly Unit[]): Set<string | null> =>
    new Set(units.flatMap(({ kind, entry }) => (kind === 'question' && entry ? [stableIdKey(entry.id)] : [])));
  const [before, after] = [idsOf(gone), idsOf(added)];
  return before.size > 0 && [...after].some((id) => id === null || before.has(null) || before.has(id));
}

function resolveGroup(content: Three<Unit[]>, group: HunkGroup, isNew: (unit: Unit) => boolean): Resolution[] {
  const base = within(content.base, group);
  const [ours, theirs] = SIDES.map((side) => {
    const range = rangeOn(side, group);
    const added = group.hunks.flatMap((hunk) => (hunk.side === side ? within(content[side], hunk.to) : []));
    return range && { run: within(content[side], range), added };
  });
  const runs = { base, ours: ours?.run ?? base, theirs: theirs?.run ?? base };
  const textIn = (units: readonly Unit[]): Unit[] => units.filter((unit) => !hasStableKey(unit));
  // A line that must conflict gets a conflict of its own later. If other text is here too, the whole group conflicts.
  const hasOtherText = textIn(base).length > 0 || (textIn(runs.ours).length > 0 && textIn(runs.theirs).length > 0);
  if (hasOtherText && conflictReasonIn(textIn([...runs.ours, ...runs.theirs])) !== undefined) return [runs];
  if (ours === undefined || theirs === undefined) return [{ keep: (ours ?? theirs)?.run ?? [] }];
  if (haveSameKeys(ours.run, theirs.run)) return [{ keep: ours.run }];
  if ([base, ours.run, theirs.run].every((run) => run.every(isPlainText))) return [runs];

  const hasTextConflict = textIn(base).length > 0 && !haveSameKeys(textIn(ours.added), textIn(theirs.added));
  const kept = new Set(keysOf([...ours.run, ...theirs.run]));
  const gone = base.filter(({ key }) => !kept.has(key));
  const isInDoubt = [ours, theirs].some(({ added }) => {
    const changed = new Set(added.map(({ formerKey }) => formerKey));
    return mayBeRewritten(
      gone.filter(({ key }) => !changed.has(key)),
      added.filter(isNew),
    );
  });
  if (!hasTextConflict && !isInDoubt) return joinAdditions(ours.added, theirs.added);
  const marked = base.some(({ kind }) => kind === 'marked') ? mergeMarkedLines(runs) : undefined;
  return [marked === undefined ? runs : { keep: marked }];
}

/**
 * Merges a run that both sides changed and that has more than plain text in it. The blank lines and rules are left out
 * and put back afterwards, since a diff cannot tell which question they belong to.
 */
export function mergeHunks(
  runs: Three<readonly Unit[]>,
  { above = TOP, below = BOTTOM }: RunNeighbours,
  isNew: (unit: Unit) => boolean,
): MergePiece[] {
  const content = mapThree(runs, (run) => run.filter(({ kind }) => kind !== 'separator'));
  let done = 0;
  const resolutions = hunkGroupsOf(content).flatMap((group) => {
    const keep = content.base.slice(done, group.start);
    done = group.end;
    return [{ keep }, ...resolveGroup(content, group, isNew)];
  });
  resolutions.push({ keep: content.base.slice(done) });

  const gapBetween = gapFinder(mapThree(runs, (run) => [{ ...above }, ...run, { ...below }]));
  const spaced = (units: readonly Unit[]): Unit[] =>
    units.flatMap((unit, index) => (index === 0 ? [unit] : [...gapBetween(units[index - 1] as Unit, unit), unit]));
  let previous = above;
  const pieces = resolutions.flatMap((resolution): MergePiece[] => {
    const units =
      'keep' in resolution ? resolution.keep : resolution.ours.length > 0 ? resolution.ours : resolution.theirs;
    if (units[0] === undefined) return [];
    const gap = gapBetween(previous, units[0]);
    previous = units.at(-1) as Unit;
    if ('keep' in resolution) return [...gap, ...spaced(units)];
    const lines = mapThree({ base: [], ...resolution }, (run) => linesOfUnits(spaced(run)));
    const both = [...resolution.ours, ...resolution.theirs];
    // A new question may stand in a conflict that is about the text beside it.
    const isAboutQuestion = resolution.base?.some((unit) => unit.entry) || both.every((unit) => unit.entry);
    const entry = isAboutQuestion ? both.find((unit) => unit.entry)?.entry : undefined;
    const reason = conflictReasonIn(both);
    return [...gap, { kind: 'conflict', ...lines, entry, units: both, reason, keepsSharedLines: reason !== undefined }];
  });
  return [...pieces, ...gapBetween(previous, below)];
}

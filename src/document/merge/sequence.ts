import { groupBy } from '../../text/collections.js';
import { unformatted } from '../../text/wording.js';
import type { Arrange } from './arrange.js';
import { mapThree, SIDES, type Three } from './three.js';
import {
  type ConflictPiece,
  conflictOf,
  hasStableKey,
  keyFor,
  type MergePiece,
  textOfUnit,
  type Unit,
} from './unit.js';

/** Merges the text of a unit, given the versions that have it. It is never called for one that a side removed. */
type MergeContent = (units: Partial<Three<Unit>>) => MergePiece[];

/** Removes some units, each with the blank lines and rules that separate it from the unit above, or else below. */
function withoutUnits(pieces: readonly MergePiece[], isRemoved: (piece: MergePiece) => boolean): MergePiece[] {
  const kept: MergePiece[] = [];
  let skipsSeparators = false;
  for (const piece of pieces) {
    if (skipsSeparators && piece.kind === 'separator') continue;
    skipsSeparators = false;
    if (!isRemoved(piece)) {
      kept.push(piece);
      continue;
    }
    const above = kept.findLastIndex(({ kind }) => kind !== 'separator');
    if (kept[above]?.kind === piece.kind) kept.length = above + 1;
    else skipsSeparators = above < kept.length - 1;
  }
  return kept;
}

/** Merges first the order of the units and then the text of each, so that one side may move what the other edits. */
export function mergeSequence(
  units: Three<readonly Unit[]>,
  arrange: Arrange,
  mergeContent: MergeContent,
): MergePiece[] {
  const byKey = mapThree(units, (each) => new Map(each.filter(hasStableKey).map((unit) => [unit.key, unit])));

  // A unit that one side changed and the other removed gets a new key, so that it keeps a place for the conflict.
  const rekeyed = mapThree(units, (each, name) =>
    each.map((unit) => {
      const base = byKey.base.get(unit.key);
      if (name === 'base' || base === undefined || (byKey.ours.has(unit.key) && byKey.theirs.has(unit.key)))
        return unit;
      const isSame = unformatted(textOfUnit(base)) === unformatted(textOfUnit(unit));
      if (isSame && (unit.kind !== 'question' || base.entry?.status === unit.entry?.status)) return unit;
      return { ...unit, key: keyFor('changed', unit.key), formerKey: unit.key };
    }),
  );
  const pieces = arrange(rekeyed, ({ key, formerKey = key }) => !byKey.base.has(formerKey));
  const places = groupBy(pieces, (piece) => (piece.kind !== 'conflict' && hasStableKey(piece) ? piece.key : null));
  const shown = new Set(pieces.flatMap((piece) => (piece.kind === 'conflict' ? (piece.units ?? []) : [])));
  // A unit that one side moved into a conflict lacks the other side's changes, so those get a second conflict below.
  const leftOut = ({ key }: Unit): ConflictPiece[] =>
    SIDES.flatMap((side) => {
      const [unit, base] = [byKey[side].get(key), byKey.base.get(key)];
      if (!unit || !base || places.has(key) || shown.has(unit) || textOfUnit(unit) === textOfUnit(base)) return [];
      return [
        conflictOf({ base, [side]: unit }, `was changed in ${side}, and moved into the conflict above by the other`),
      ];
    });
  const ourLines = new Set(units.ours.filter(({ conflictReason }) => conflictReason !== undefined));
  // What both sides added, at different places, is kept at the first.
  const isSecondCopy = (piece: MergePiece): boolean =>
    piece.kind !== 'conflict' && !byKey.base.has(piece.key) && (places.get(piece.key)?.[0] ?? piece) !== piece;
  return withoutUnits(pieces, isSecondCopy).flatMap((unit) => {
    if (unit.kind === 'conflict') return [unit, ...(unit.units ?? []).flatMap(leftOut)];
    if (!hasStableKey(unit)) {
      return unit.conflictReason === undefined
        ? [unit]
        : [conflictOf({ [ourLines.has(unit) ? 'ours' : 'theirs']: unit }, unit.conflictReason)];
    }
    const { base, ours, theirs } = mapThree(byKey, (each) => each.get(unit.formerKey ?? unit.key));
    const side = unit === ours || theirs === undefined ? 'ours' : 'theirs';
    const copies = places.get(unit.key) ?? [];
    if (base !== undefined && (ours === undefined || theirs === undefined)) {
      const reason = `was changed in ${side}, and removed or rewritten in the other`;
      return [
        conflictOf(
          { base, [side]: ours ?? theirs ?? unit },
          unit.kind === 'field' ? `has a field that ${reason}` : reason,
        ),
      ];
    }
    if (base !== undefined && copies.length > 1)
      return [conflictOf({ [side]: unit }, 'was moved to two different places')];
    const conflictReason = ours?.conflictReason ?? theirs?.conflictReason;
    if (conflictReason !== undefined) return [conflictOf({ base, ours, theirs }, conflictReason)];
    return mergeContent({ ...(base && { base }), ...(ours && { ours }), ...(theirs && { theirs }) });
  });
}

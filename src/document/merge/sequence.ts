import { groupBy } from '../../text/collections.js';
import { unformatted } from '../../text/wording.js';
import { haveSameKeys } from './additions.js';
import { diff3, sharedKeysOf } from './diff.js';
import { mapThree, SIDES, type Side, type Three } from './three.js';
import {
  type Clash,
  cutAt,
  hasIdentity,
  keyFor,
  keysOf,
  linesOfUnits,
  lineUnit,
  type MergePiece,
  textOfUnit,
  type Unit,
} from './unit.js';
import { isPlain, weave } from './weave.js';

/** Merges what a unit says, given the versions that have it. It is never called for one that a side removed. */
export type MergeContent = (units: Partial<Three<Unit>>) => MergePiece[];

export function mergeAsText(lines: Three<string[]>): MergePiece[] {
  return diff3(lines).flatMap(({ ok = [], conflict }): MergePiece[] =>
    conflict === undefined
      ? ok.map((text) => lineUnit(text))
      : [{ kind: 'clash', ours: conflict.a, theirs: conflict.b }],
  );
}

/** Decides which units the result has, and in which order. */
function arrange(units: Three<readonly Unit[]>, isNew: (unit: Unit) => boolean): MergePiece[] {
  const fillers = new Set(keysOf(units.base.filter(({ kind }) => kind === 'filler')));
  const keys = mapThree(units, (each) => keysOf(each).filter((key) => !fillers.has(key)));
  const anchors = sharedKeysOf(keys.base, keys.ours, keys.theirs);
  const cuts = mapThree(units, (each) => cutAt(each, anchors));
  return cuts.base.flatMap(({ anchor }, index) => {
    const runs = mapThree(cuts, (each) => each[index]?.run ?? []);
    const side = haveSameKeys(runs.base, runs.ours)
      ? 'theirs'
      : haveSameKeys(runs.base, runs.theirs) || haveSameKeys(runs.ours, runs.theirs)
        ? 'ours'
        : undefined;
    const pieces =
      side !== undefined
        ? runs[side]
        : [runs.base, runs.ours, runs.theirs].every((run) => run.every(isPlain))
          ? mergeAsText(mapThree(runs, linesOfUnits))
          : weave(runs, { above: cuts.base[index - 1]?.anchor, below: anchor }, isNew);
    return anchor === undefined ? pieces : [...pieces, anchor];
  });
}

function oneSided(side: Side, { lines, entry }: Unit, reason: string): Clash {
  return { kind: 'clash', ours: [], theirs: [], [side]: lines, entry, reason };
}

/** Merges first the order of the units and then what each says, so that one side may move what the other edits. */
export function mergeSequence(units: Three<readonly Unit[]>, mergeContent: MergeContent): MergePiece[] {
  const byKey = mapThree(units, (each) => new Map(each.filter(hasIdentity).map((unit) => [unit.key, unit])));

  // A unit that one side changed and the other removed passes for a new one, so that it keeps a place for the conflict.
  const guarded = mapThree(units, (each, name) =>
    each.map((unit) => {
      const base = byKey.base.get(unit.key);
      if (name === 'base' || base === undefined || (byKey.ours.has(unit.key) && byKey.theirs.has(unit.key)))
        return unit;
      const isSame = unformatted(textOfUnit(base)) === unformatted(textOfUnit(unit));
      if (isSame && (unit.kind !== 'question' || base.entry?.status === unit.entry?.status)) return unit;
      return { ...unit, key: keyFor('changed', unit.key), formerKey: unit.key };
    }),
  );
  const pieces = arrange(guarded, ({ key, formerKey = key }) => !byKey.base.has(formerKey));
  const places = groupBy(pieces, (piece) => (piece.kind !== 'clash' && hasIdentity(piece) ? piece.key : null));
  const shown = new Set(pieces.flatMap((piece) => (piece.kind === 'clash' ? (piece.units ?? []) : [])));
  // What one side moved into a conflict is there without the other side's changes, so those follow it.
  const leftOut = ({ key }: Unit): Clash[] =>
    SIDES.flatMap((side) => {
      const [unit, base] = [byKey[side].get(key), byKey.base.get(key)];
      if (!unit || !base || places.has(key) || shown.has(unit) || textOfUnit(unit) === textOfUnit(base)) return [];
      return [oneSided(side, unit, `was changed in ${side}, and moved into the conflict above by the other`)];
    });
  return pieces.flatMap((unit) => {
    if (unit.kind === 'clash') return [unit, ...(unit.units ?? []).flatMap(leftOut)];
    if (!hasIdentity(unit)) return [unit];
    const { base, ours, theirs } = mapThree(byKey, (each) => each.get(unit.formerKey ?? unit.key));
    const side = unit === ours || theirs === undefined ? 'ours' : 'theirs';
    const copies = places.get(unit.key) ?? [];
    if (base !== undefined && (ours === undefined || theirs === undefined)) {
      const reason = `was changed in ${side}, and removed or rewritten in the other`;
      return [oneSided(side, ours ?? theirs ?? unit, unit.kind === 'field' ? `has a field that ${reason}` : reason)];
    }
    if (base !== undefined && copies.length > 1) return [oneSided(side, unit, 'was moved to two different places')];
    if (ours === undefined || theirs === undefined) return mergeContent({ [side]: unit });
    return unit === copies[0] ? mergeContent({ ...(base && { base }), ours, theirs }) : [];
  });
}

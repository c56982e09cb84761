import { sharedKeysOf } from './diff.js';
import { cutAt, hasIdentity, keysOf, type Unit } from './unit.js';

/** Units to keep, or two runs of them that cannot both be. */
export type Outcome =
  { readonly keep: readonly Unit[] } | { readonly ours: readonly Unit[]; readonly theirs: readonly Unit[] };

export function haveSameKeys(ours: readonly Unit[], theirs: readonly Unit[]): boolean {
  return ours.length === theirs.length && ours.every(({ key }, index) => key === theirs[index]?.key);
}

function sourcesIn(units: readonly Unit[]): string[] {
  return units.flatMap(({ kind, entry }) =>
    kind === 'source' && entry !== undefined ? [entry.id ?? entry.title] : [],
  );
}

/** Plain text goes on from what stands above it, so it comes first. Text that introduces questions comes last. */
function rankOf(units: readonly Unit[]): number {
  if (units[0] !== undefined && hasIdentity(units[0])) return 1;
  return units.some(({ kind }) => kind === 'question') ? 2 : 0;
}

function oneAfterOther(ours: readonly Unit[], theirs: readonly Unit[]): Outcome {
  if (theirs.length === 0 || haveSameKeys(ours, theirs)) return { keep: ours };
  if (ours.length === 0) return { keep: theirs };
  const [integrated, others] = [new Set(sourcesIn(ours)), sourcesIn(theirs)];
  const areOtherAnswers = integrated.size > 0 && others.length > 0 && !others.some((id) => integrated.has(id));
  if (!areOtherAnswers && !ours.some(hasIdentity) && !theirs.some(hasIdentity)) return { ours, theirs };
  const isTheirsFirst = rankOf(theirs) < rankOf(ours) || (ours[0]?.newestFirst && theirs[0]?.newestFirst);
  return { keep: isTheirsFirst ? [...theirs, ...ours] : [...ours, ...theirs] };
}

/** What one side put under the present heading stays above a heading that the other side starts, such as `Resolved`. */
function aroundFrames(ours: readonly Unit[], theirs: readonly Unit[]): Outcome[] {
  const [our, their] = [ours, theirs].map((units) => {
    const index = units.findIndex(({ kind }) => kind === 'frame');
    return index === -1 ? units.length : index;
  });
  if (![...ours, ...theirs].some(hasIdentity)) return [oneAfterOther(ours, theirs)];
  return [
    oneAfterOther(ours.slice(0, our), theirs.slice(0, their)),
    oneAfterOther(ours.slice(our), theirs.slice(their)),
  ];
}

/** Joins what both sides added at one place. A question, heading or table header that both added is there once. */
export function joinAdditions(ours: readonly Unit[], theirs: readonly Unit[]): Outcome[] {
  const marks = new Set(keysOf(ours.filter((unit) => hasIdentity(unit) || unit.kind === 'frame')));
  const shared = sharedKeysOf(
    keysOf(ours).filter((key) => marks.has(key)),
    keysOf(theirs),
  );
  const [our, their] = [cutAt(ours, shared), cutAt(theirs, shared)];
  return our.flatMap(({ run, anchor }, index) => [
    ...aroundFrames(run, their[index]?.run ?? []),
    { keep: anchor === undefined ? [] : [anchor] },
  ]);
}

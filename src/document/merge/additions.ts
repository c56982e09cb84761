import { sharedKeysOf } from './diff.js';
import { hasStableKey, haveSameKeys, keysOf, splitAt, type Unit } from './unit.js';

/** Units to keep, or two runs of them that are in conflict. */
export type Resolution =
  | { readonly keep: readonly Unit[] }
  | { readonly ours: readonly Unit[]; readonly theirs: readonly Unit[]; readonly base?: readonly Unit[] };

function sourcesIn(units: readonly Unit[]): string[] {
  return units.flatMap(({ kind, entry }) =>
    kind === 'source' && entry !== undefined ? [entry.id ?? entry.title] : [],
  );
}

/** The order of two additions: plain text, which continues the text above, questions, and questions with a lead-in. */
function sortOrderOf(units: readonly Unit[]): number {
  if (units[0] !== undefined && hasStableKey(units[0])) return 1;
  return units.some(({ kind }) => kind === 'question') ? 2 : 0;
}

/** Whether a run has text that is not just the introduction to a question or a record below it. */
function endsInText(units: readonly Unit[]): boolean {
  return units.slice(units.findLastIndex(hasStableKey) + 1).some(({ kind }) => kind !== 'separator');
}

function concatenate(ours: readonly Unit[], theirs: readonly Unit[]): Resolution {
  if (theirs.length === 0 || haveSameKeys(ours, theirs)) return { keep: ours };
  if (ours.length === 0) return { keep: theirs };
  const [integrated, others] = [new Set(sourcesIn(ours)), sourcesIn(theirs)];
  const areOtherAnswers = integrated.size > 0 && others.length > 0 && !others.some((id) => integrated.has(id));
  if (!areOtherAnswers && endsInText(ours) && endsInText(theirs)) return { ours, theirs };
  const isTheirsFirst = sortOrderOf(theirs) < sortOrderOf(ours) || (ours[0]?.newestFirst && theirs[0]?.newestFirst);
  return { keep: isTheirsFirst ? [...theirs, ...ours] : [...ours, ...theirs] };
}

/** Keeps what one side added under the current heading above a new heading of the other side, such as `Resolved`. */
function joinAroundHeaders(ours: readonly Unit[], theirs: readonly Unit[]): Resolution[] {
  const [our, their] = [ours, theirs].map((units) => {
    const index = units.findIndex(({ kind }) => kind === 'header');
    return index === -1 ? units.length : index;
  });
  if (![...ours, ...theirs].some(hasStableKey)) return [concatenate(ours, theirs)];
  return [concatenate(ours.slice(0, our), theirs.slice(0, their)), concatenate(ours.slice(our), theirs.slice(their))];
}

/** The keys of a run's units from the first header on that the other run lacks. */
function underOwnHeader(units: readonly Unit[], other: readonly Unit[]): ReadonlySet<string> {
  const others = new Set(keysOf(other));
  const index = units.findIndex(({ kind, key }) => kind === 'header' && !others.has(key));
  return new Set(index === -1 ? [] : keysOf(units.slice(index)));
}

/** Joins what both sides added at one place. A question, heading or table header that both added is there once. */
export function joinAdditions(ours: readonly Unit[], theirs: readonly Unit[]): Resolution[] {
  // Under two different new headings, the same subheading or table header starts two different things.
  const [underOurs, underTheirs] = [underOwnHeader(ours, theirs), underOwnHeader(theirs, ours)];
  const isCommonHeader = ({ kind, key }: Unit): boolean =>
    kind === 'header' && !(underOurs.has(key) && underTheirs.has(key));
  const marks = new Set(keysOf(ours.filter((unit) => hasStableKey(unit) || isCommonHeader(unit))));
  const shared = sharedKeysOf(
    keysOf(ours).filter((key) => marks.has(key)),
    keysOf(theirs),
  );
  const [our, their] = [splitAt(ours, shared), splitAt(theirs, shared)];
  return our.flatMap(({ run, anchor }, index) => [
    ...joinAroundHeaders(run, their[index]?.run ?? []),
    { keep: anchor === undefined ? [] : [anchor] },
  ]);
}

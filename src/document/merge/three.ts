/** A value for each version of a three-way merge: the common ancestor and the two branches. */
export interface Three<T> {
  readonly base: T;
  readonly ours: T;
  readonly theirs: T;
}

export const SIDES = ['ours', 'theirs'] as const;

export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

export function mapThree<T, U>(three: Three<T>, change: (each: T, name: keyof Three<T>) => U): Three<U> {
  return { base: change(three.base, 'base'), ours: change(three.ours, 'ours'), theirs: change(three.theirs, 'theirs') };
}

/** The side to take, or `undefined` if each made a change of its own. */
export function sideToTake<T>({ base, ours, theirs }: Three<T>): Side | undefined {
  if (theirs === base || theirs === ours) return 'ours';
  return ours === base ? 'theirs' : undefined;
}

/** The changed value, or ours if both changed it. It is for values that never conflict, such as the line ending. */
export function changedValue<T>(three: Three<T>): T {
  return three[sideToTake(three) ?? 'ours'];
}

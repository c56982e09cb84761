import type { OptionChecks } from '../../text/arguments.js';
import { accepting, matching, oneOf, optionsOf } from '../../text/checks.js';
import type { SharedOptions } from '../format/options.js';
import { NO_EXPECT } from '../read/check-options.js';

/** How the versions are read, and how a conflict is marked. */
export interface MergeOptions extends SharedOptions {
  /** The length of a conflict marker, which git gives a merge driver as `%L`. Default 7. */
  readonly markerSize?: number | undefined;
  /** What stands after the markers of each version, such as the name of its branch. Default `base`, `ours` and `theirs`. */
  readonly labels?:
    | { readonly base?: string | undefined; readonly ours?: string | undefined; readonly theirs?: string | undefined }
    | undefined;
  /**
   * As git's `merge.conflictStyle`. `diff3` shows the base between the two sides. So does `zdiff3`, which also moves the
   * first and last lines that the sides share out of the conflict. Default `merge`.
   */
  readonly conflictStyle?: 'merge' | 'diff3' | 'zdiff3' | undefined;
}

/** A line break would end the marker, and a long marker without a label is not told from a drawn line. */
const aLabel = matching('one line of text that is not blank', /^(?=\s*\S)[^\r\n\0]*$/);

export const MERGE_OPTIONS: OptionChecks<Omit<MergeOptions, keyof SharedOptions>> = {
  ...NO_EXPECT,
  markerSize: accepting(
    'a whole number from 1 to 1000',
    (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 1000,
  ),
  labels: optionsOf({ base: aLabel, ours: aLabel, theirs: aLabel }),
  conflictStyle: oneOf('merge', 'diff3', 'zdiff3'),
};

export function showsBase({ conflictStyle = 'merge' }: MergeOptions): boolean {
  return conflictStyle !== 'merge';
}

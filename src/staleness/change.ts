import { checkOptions, type OptionChecks, requireString } from '../text/arguments.js';
import { aCount, aShare } from '../text/checks.js';
import { charactersOf, normalizeText } from './characters.js';
import type { Bounds } from './distance.js';
import { narrowScore } from './narrow.js';

/** How much a text changed, from 0 (not at all) to 1 (wholly). */
export interface ChangeScore {
  /** The exact score, or null if the work budget ran out. */
  readonly score: number | null;
  /** The score is at least this. */
  readonly min: number;
  /** The score is at most this. */
  readonly max: number;
}

/** Whether a score is above the threshold. `undetermined` means that the work budget ran out first. */
export type ChangeVerdict = 'significant' | 'minor' | 'undetermined';

/** Options of `scoreChange`. */
export interface ScoreOptions {
  /**
   * The work budget: the largest product of two lengths for which the quadratic distance is computed. The default,
   * 2.5 billion, allows two wholly different texts of 50,000 characters. `Infinity` always gives an exact result.
   */
  readonly maxWork?: number | undefined;
}

/** Options of `judgeChange`. */
export interface JudgeOptions extends ScoreOptions {
  /** A change is significant when its score is above this. From 0 to 1, and 0.5 by default. */
  readonly threshold?: number | undefined;
}

const MAX_WORK = 2_500_000_000;
const THRESHOLD = 0.5;

export const judgeOptionChecks: OptionChecks<JudgeOptions> = {
  threshold: aShare,
  maxWork: aCount,
};

function measure(before: string, after: string, maxWork: number, isEnough: (score: Bounds) => boolean): Bounds {
  requireString(before, 'before');
  requireString(after, 'after');
  const [a, b] = [normalizeText(before), normalizeText(after)];
  if (a === b) return { min: 0, max: 0 };
  return narrowScore([charactersOf(a), charactersOf(b)], maxWork, isEnough);
}

/**
 * Scores a change: the Levenshtein distance over the longer length, in code points, after both texts are put in NFC
 * with LF line ends. If the work budget runs out, `score` is null and only `min` and `max` are known.
 */
export function scoreChange(before: string, after: string, options: ScoreOptions = {}): ChangeScore {
  checkOptions(options, { maxWork: aCount });
  const { min, max } = measure(before, after, options.maxWork ?? MAX_WORK, (score) => score.min === score.max);
  return { score: min === max ? min : null, min, max };
}

/**
 * Says whether the score of a change is above the threshold. It stops as soon as exact bounds settle that, so it is
 * often far quicker than `scoreChange`, and never contradicts it.
 */
export function judgeChange(before: string, after: string, options: JudgeOptions = {}): ChangeVerdict {
  checkOptions(options, judgeOptionChecks);
  const { threshold = THRESHOLD, maxWork = MAX_WORK } = options;
  const verdictOf = ({ min, max }: Bounds): ChangeVerdict => {
    if (min > threshold) return 'significant';
    return max <= threshold ? 'minor' : 'undetermined';
  };
  return verdictOf(measure(before, after, maxWork, (score) => verdictOf(score) !== 'undetermined'));
}

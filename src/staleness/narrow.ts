import { endsLine, endsWord, findGaps } from './alignment.js';
import { cellsOf, countUnpartnered, longerLength, type TextPair, trimCommon } from './characters.js';
import { type Bounds, diagonalDistance, tableDistance } from './distance.js';

// fast-levenshtein fills 32 cells at once, so a step along a diagonal takes as long as several cells.
const CELLS_PER_STEP = 10;

// A shortcut may fail, so each gets only this part of what the whole table would cost, or of the budget.
const SHORTCUT_SHARE = 1 / 8;

/** The sum of the gaps' distances. A gap that does not fit the budget counts as rewritten. */
function sumGaps(gaps: readonly TextPair[], maxWork: number): number {
  let left = maxWork;
  let sum = 0;
  for (const gap of gaps.toSorted((a, b) => cellsOf(a) - cellsOf(b))) {
    const cells = cellsOf(gap);
    left -= cells;
    sum += (cells > 0 && left >= 0 ? tableDistance(gap) : undefined) ?? longerLength(gap);
  }
  return sum;
}

/** Bounds on the distance, cheapest first. Each holds by itself. */
function* findBounds(whole: TextPair, maxWork: number): Generator<Partial<Bounds>> {
  const pair = trimCommon(whole);
  yield { min: Math.abs(pair[0].length - pair[1].length), max: longerLength(pair) };
  yield { min: countUnpartnered(pair) };
  const shortcutWork = Math.min(maxWork, cellsOf(pair)) * SHORTCUT_SHARE;
  for (const separator of [endsLine, endsWord]) {
    const gaps = findGaps(pair, separator);
    yield { max: sumGaps(gaps, 0) };
    yield { max: sumGaps(gaps, shortcutWork) };
  }
  yield diagonalDistance(pair, shortcutWork / CELLS_PER_STEP);
  if (cellsOf(pair) > maxWork) return;
  const distance = tableDistance(pair);
  yield distance === undefined ? diagonalDistance(pair, maxWork / CELLS_PER_STEP) : { min: distance, max: distance };
}

/** Narrows the score's bounds until they are good enough, or the work runs out. */
export function narrowScore(pair: TextPair, maxWork: number, isEnough: (score: Bounds) => boolean): Bounds {
  const length = longerLength(pair);
  let score: Bounds = { min: 0, max: 1 };
  for (const { min = 0, max = length } of findBounds(pair, maxWork)) {
    score = { min: Math.max(score.min, min / length), max: Math.min(score.max, max / length) };
    if (isEnough(score)) break;
  }
  return score;
}

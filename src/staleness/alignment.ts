import { firstIndex } from '../text/position.js';
import { type Characters, type TextPair, trimCommon } from './characters.js';

/** A piece that occurs once in each text. */
interface Anchor {
  readonly inA: number;
  readonly inB: number;
  readonly length: number;
}

type Separator = (code: number) => boolean;

const REPEATED = -1;

export const endsLine: Separator = (code) => code === 10;
export const endsWord: Separator = (code) => code <= 32;

/** Maps the hash of each piece to its start, or to `REPEATED`. */
function piecesOf(text: Characters, isSeparator: Separator): Map<number, number> {
  const pieces = new Map<number, number>();
  let start = 0;
  let hash = 0;
  for (let index = 0; index <= text.length; index++) {
    const code = text[index];
    if (code !== undefined && !isSeparator(code)) {
      hash = Math.imul(hash ^ code, 0x01000193) >> 1;
      continue;
    }
    if (index > start) pieces.set(hash, pieces.has(hash) ? REPEATED : start);
    start = index + 1;
    hash = 0;
  }
  return pieces;
}

/** The anchors in the order of the first text. Characters are compared, so a hash collision only makes a poor anchor. */
function findAnchors([a, b]: TextPair, isSeparator: Separator): Anchor[] {
  const piecesOfB = piecesOf(b, isSeparator);
  const anchors: Anchor[] = [];
  for (const [hash, inA] of piecesOf(a, isSeparator)) {
    const inB = piecesOfB.get(hash) ?? REPEATED;
    if (inA === REPEATED || inB === REPEATED) continue;
    let length = 0;
    while (inA + length < a.length && a[inA + length] === b[inB + length] && !isSeparator(a[inA + length] as number)) {
      length++;
    }
    anchors.push({ inA, inB, length });
  }
  return anchors;
}

/** The longest run of anchors that keeps its order in the second text too, by patience sorting. */
function longestInOrder(anchors: readonly Anchor[]): Anchor[] {
  interface Chain {
    readonly anchor: Anchor;
    readonly previous: Chain | undefined;
  }
  const piles: Chain[] = [];
  for (const anchor of anchors) {
    const pile = firstIndex(piles.length, (index) => (piles[index] as Chain).anchor.inB > anchor.inB);
    piles[pile] = { anchor, previous: piles[pile - 1] };
  }
  const run: Anchor[] = [];
  for (let chain = piles.at(-1); chain; chain = chain.previous) run.push(chain.anchor);
  return run.reverse();
}

/**
 * Pairs off the lines or words that occur once in each text, and gives the differing stretches between them.
 * Editing each of those turns one text into the other, so the sum of their distances is an upper bound.
 */
export function findGaps(pair: TextPair, isSeparator: Separator): TextPair[] {
  const [a, b] = pair;
  const end: Anchor = { inA: a.length, inB: b.length, length: 0 };
  const gaps: TextPair[] = [];
  let fromA = 0;
  let fromB = 0;
  for (const { inA, inB, length } of [...longestInOrder(findAnchors(pair, isSeparator)), end]) {
    const gap = trimCommon([a.subarray(fromA, inA), b.subarray(fromB, inB)]);
    if (gap[0].length + gap[1].length > 0) gaps.push(gap);
    fromA = inA + length;
    fromB = inB + length;
  }
  return gaps;
}

import { digest } from '../text/digest.js';

const MIN_LENGTH = 4;

// Two branches that each double the store then share an ID about once in this many merges.
const MERGES_PER_COLLISION = 100;

/** Derives an ID from `seed`. `issued` counts the IDs of this kind so far, deleted ones included. */
export function deriveId(prefix: string, seed: string, issued: number, isTaken: (id: string) => boolean): string {
  let length = MIN_LENGTH;
  while (36 ** length < MERGES_PER_COLLISION * issued ** 2) length++;
  for (let attempt = 0; ; attempt++) {
    const id = prefix + digest(`${issued} ${attempt} ${seed}`, length);
    if (!isTaken(id)) return id;
  }
}

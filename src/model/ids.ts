const SEEDS = [0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a];
const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];
const DIGITS_PER_LANE = 6;
const MIN_LENGTH = 4;

// Two branches that each double the store then share an ID about once in this many merges.
const MERGES_PER_COLLISION = 100;

/** 24 characters of a-z and 0-9 that stand for a text. Not cryptographic. */
export function digest(text: string): string {
  return SEEDS.map((seed, lane) => {
    const multiplier = MULTIPLIERS[lane] as number;
    let hash = seed ^ text.length;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x846ca68b);
    hash = (hash ^ (hash >>> 16)) >>> 0;
    return (hash % 36 ** DIGITS_PER_LANE).toString(36).padStart(DIGITS_PER_LANE, '0');
  }).join('');
}

/** Derives an ID from `seed`. `issued` counts the IDs of this kind so far, deleted ones included. */
export function deriveId(prefix: string, seed: string, issued: number, isTaken: (id: string) => boolean): string {
  let length = MIN_LENGTH;
  while (36 ** length < MERGES_PER_COLLISION * issued ** 2) length++;
  for (let attempt = 0; ; attempt++) {
    const id = prefix + digest(`${issued} ${attempt} ${seed}`).slice(0, length);
    if (!isTaken(id)) return id;
  }
}

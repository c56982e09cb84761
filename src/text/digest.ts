const SEEDS = [0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a];
const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];
const DIGITS_PER_LANE = 6;

/** Up to 24 characters of a-z and 0-9 that stand for a text. Not cryptographic. Stores hold these, so it cannot change. */
export function digest(text: string, length = SEEDS.length * DIGITS_PER_LANE): string {
  const lanes = SEEDS.slice(0, Math.ceil(length / DIGITS_PER_LANE)).map((seed, lane) => {
    const multiplier = MULTIPLIERS[lane] as number;
    let hash = seed ^ text.length;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x846ca68b);
    hash = (hash ^ (hash >>> 16)) >>> 0;
    return (hash % 36 ** DIGITS_PER_LANE).toString(36).padStart(DIGITS_PER_LANE, '0');
  });
  return lanes.join('').slice(0, length);
}

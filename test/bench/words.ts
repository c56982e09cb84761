const SYLLABLES = 'an con de er for in ka la me no or pre qui re sa ti un ver'.split(' ');

/** Numbers from 0 up to 1, the same on every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Made-up words of one to three syllables, with spaces between them. */
export function prose(random: () => number, words: number): string {
  const syllable = () => SYLLABLES[Math.floor(random() * SYLLABLES.length)];
  const word = () => Array.from({ length: 1 + Math.floor(random() * 3) }, syllable).join('');
  return Array.from({ length: words }, word).join(' ');
}

import { isTypoOf } from '../../text/wording.js';

/** Words and numbers, and the signs that change what they mean. */
const TOKEN = /[\p{L}\p{M}]+|\p{N}+|[<>=≤≥%+$€£¥]|-(?=\d)/gu;
/** A slip in a shorter word makes another word too often: `four` and `hour`. */
const MIN_TYPO_LENGTH = 7;

function tokensOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** Whether two texts differ in more than letter case, punctuation and spelling, as `recieve` and `receive` do not. */
export function differsInSubstance(a: string, b: string): boolean {
  const [old, current] = [tokensOf(a), tokensOf(b)];
  const isSame = (word: string, index: number): boolean => {
    const other = current[index] as string;
    return (
      word === other ||
      (Math.min(word.length, other.length) >= MIN_TYPO_LENGTH && Number.isNaN(Number(word)) && isTypoOf(word, other))
    );
  };
  return a !== b && (old.length !== current.length || !old.every(isSame));
}

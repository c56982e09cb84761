// Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. In other scripts a mark
// makes another letter.
const ACCENT = /[\u0300-\u036F\u0591-\u05BD\u05BF\u05C1\u05C2\u05C7\u064B-\u065F]|\u0670|\uFE0F|\u00AD/g;
// Normalising a long run of marks takes quadratic time.
const LONG_RUN_OF_MARKS = /\p{M}{32}/gu;
const NOT_ASCII = /\P{ASCII}/u;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };
const SPECIAL_LETTER = /[ßæœøłđıς]/g;
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
// Runs are bounded because the engine keeps a stack entry for each character of one.
const UNSPACED_RUN = new RegExp(`([${UNSPACED}ー]{1,4096})`, 'u');
const WORD = /[\p{L}\p{N}\p{M}]{1,4096}(?:\+\+|#(?![\p{L}\p{N}]))?|\p{Extended_Pictographic}/gu;

function fold(text: string): string {
  return text
    .replace(LONG_RUN_OF_MARKS, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENT, '')
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] as string)
    .normalize('NFC');
}

export function isUnspaced(word: string): boolean {
  return UNSPACED_RUN.test(word);
}

/**
 * The distinct words of a text, without case or accents. In a script without spaces each pair of neighbouring
 * characters stands for a word; with `singles`, so does each character, which lets a query of one character match.
 */
export function wordsOf(text: string, singles = false): Set<string> {
  if (!NOT_ASCII.test(text)) return new Set(text.toLowerCase().match(WORD));
  const words = new Set<string>();
  for (const [index, part] of fold(text).split(UNSPACED_RUN).entries()) {
    if (index % 2 === 0) {
      for (const word of part.match(WORD) ?? []) words.add(word);
      continue;
    }
    const characters = [...part];
    for (const [at, character] of characters.entries()) {
      if (singles || characters.length === 1) words.add(character);
      if (at > 0) words.add(characters[at - 1] + character);
    }
  }
  return words;
}

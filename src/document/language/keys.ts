const PLAIN_WORDS = /^(?:[A-Za-z0-9]+(?: [A-Za-z0-9]+){0,50})?$/;
const PUNCTUATED_WORDS = /^[A-Za-z0-9][A-Za-z0-9 :.,/-]{0,200}(?<=[A-Za-z0-9])$/;
const PUNCTUATION = /[:.,/-][ :.,/-]*| [ :.,/-]+/g;
const ASCII = /^[\0-\x7f]*$/;
const ASCII_WORD = /[a-z0-9]+[+#]*/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*[+#]*/gu;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
/** A word of a term: a run of letters, or one character of a script in which spaces say little. */
export const TERM_WORD = String.raw`[${UNSPACED}]\p{M}?|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,100}[+#]*`;
const TERM_WORDS = new RegExp(TERM_WORD, 'gu');
const MAY_BE_UNSPACED = /[\u1100-\uFFFF]/;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** The words of a title in lower case, for comparing it with another. A text with no words is its own key. */
export function keyOf(text: string): string {
  // Most titles and labels are plain words already.
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  if (PUNCTUATED_WORDS.test(text)) return text.replace(PUNCTUATION, ' ').toLowerCase();
  const ascii = ASCII.test(text);
  const lower = (ascii ? text : text.normalize('NFKC')).toLowerCase();
  const plain = lower.includes('&') ? lower.replaceAll('&', ' and ') : lower;
  return plain.match(ascii ? ASCII_WORD : WORD)?.join(' ') ?? plain.trim();
}

/** A key as the lexicon looks it up, with Chinese, Japanese and Korean parted into characters. */
export function termOfKey(key: string): string {
  return isUnspaced(key) ? (key.match(TERM_WORDS) as string[]).join(' ') : key;
}

export function termOf(text: string): string {
  return termOfKey(keyOf(text));
}

export function isUnspaced(text: string): boolean {
  return MAY_BE_UNSPACED.test(text) && HAS_UNSPACED.test(text);
}

/** About how many words a term has. Two characters of an unspaced script count as one. */
export function countWords(term: string): number {
  if (term === '') return 0;
  return term.split(' ').reduce((sum, word) => sum + (isUnspaced(word) ? 0.5 : 1), 0);
}

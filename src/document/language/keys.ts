const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*[+#]*/gu;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
/** A word of a term: a run of letters, or one character of a script in which spaces say little. */
export const TERM_WORD = String.raw`[${UNSPACED}]\p{M}?|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,100}[+#]*`;
const TERM_WORDS = new RegExp(TERM_WORD, 'gu');
const MAY_BE_UNSPACED = /[\u1100-\uFFFF]/;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** A key is built by a call with an argument for each character. */
const MAX_PLAIN_LENGTH = 400;
const [SPACE, HASH_SIGN, PLUS] = [32, 35, 43];
const IN_WORD = /[a-z\d]/i;

/** By its code, a Latin letter or a digit in lower case, a space for a word separator, and 0 for `#`, `&` and `+`. */
export const PLAIN_CODES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return IN_WORD.test(character) ? code | 32 : '#&+'.includes(character) ? 0 : SPACE;
});

/** Dashes, quotation marks, arrows, lines and dingbats, none of which stands for a letter. */
export function isSymbol(code: number): boolean {
  if (code < 0x2010) return code === 0xa7 || code === 0xb7 || code === 0xd7;
  return code <= 0x2027 || (code >= 0x2190 && code <= 0x23ff) || (code >= 0x2500 && code <= 0x2775);
}

/** The key of a text whose words are plain ASCII, as most are, at a fraction of the cost. For any other, `''`. */
function plainKey(text: string): string {
  if (text.length > MAX_PLAIN_LENGTH) return '';
  const codes: number[] = [];
  for (let at = 0, before = SPACE; at < text.length; at++) {
    const written = text.charCodeAt(at);
    let code = written > 127 ? 0 : (PLAIN_CODES[written] as number);
    if (code === 0) {
      // `#` and `+` belong to a word only at its end.
      if (!isSymbol(written) && (before !== SPACE || (written !== HASH_SIGN && written !== PLUS))) return '';
      code = SPACE;
    }
    if (code !== SPACE && before === SPACE && codes.length > 0) codes.push(SPACE);
    if (code !== SPACE) codes.push(code);
    before = code;
  }
  return String.fromCharCode(...codes);
}

/** The hash of a word with one more of the plain codes. It is never 0. */
export function nextHash(hash: number, code: number): number {
  return ((Math.imul(hash, 31) + code) & 0x1fffffff) | 0x20000000;
}

/** A hash of the word of a key that starts at an offset of a text. It is 0 if none does, or it is not plain ASCII. */
export function hashOfWordAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < text.length; at++) {
    const written = text.charCodeAt(at);
    const code = written > 127 ? 0 : (PLAIN_CODES[written] as number);
    if (code <= SPACE) return code === SPACE ? hash : 0;
    hash = nextHash(hash, code);
  }
  return hash;
}

/** The words of a title in lower case, for comparing it with another. A text with no words is its own key. */
export function keyOf(text: string): string {
  return plainKey(text) || keyOfAnyScript(text);
}

function keyOfAnyScript(text: string): string {
  const key = text.includes('&') ? plainKey(text.replaceAll('&', ' and ')) : '';
  if (key !== '' || text === '') return key;
  const plain = text.normalize('NFKC').toLowerCase().replaceAll('&', ' and ');
  return plain.match(WORD)?.join(' ') ?? plain.trim();
}

/** A key as the lexicon looks it up, with Chinese, Japanese and Korean split into characters. */
export function termOfKey(key: string): string {
  return isUnspaced(key) ? (key.match(TERM_WORDS) as string[]).join(' ') : key;
}

export function termOf(text: string): string {
  return plainKey(text) || termOfKey(keyOfAnyScript(text));
}

export function isUnspaced(text: string): boolean {
  return MAY_BE_UNSPACED.test(text) && HAS_UNSPACED.test(text);
}

/** About how many words a term has. Two characters of an unspaced script count as one. */
export function countWords(term: string): number {
  if (term === '') return 0;
  return term.split(' ').reduce((sum, word) => sum + (isUnspaced(word) ? 0.5 : 1), 0);
}

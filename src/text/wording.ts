import levenshtein from 'fast-levenshtein';

const PLAIN_WORDS = /^(?:[A-Za-z0-9]+(?: [A-Za-z0-9]+){0,50})?$/;
const PUNCTUATED_WORDS = /^[A-Za-z0-9][A-Za-z0-9 :.,/-]{0,200}(?<=[A-Za-z0-9])$/;
const PUNCTUATION = /[:.,/-][ :.,/-]*| [ :.,/-]+/g;
const ASCII = /^[\0-\x7f]*$/;
const ASCII_WORD = /[a-z0-9]+[+#]*/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*[+#]*/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const BULLET_OR_RULE = /^[ \t]{0,40}(?:[-*+•]|\d{1,9}[.)])(?=\s|$)|<br ?\/?>/gm;
const FORMATTING =
  /\\(?=[!-/:-@[-`{-~\n])|(?<![ *\d])\*+|(?<!\*)\*+(?![ *\d])|\*{2,}|(?<=^| )\*(?=\d)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const SPECIAL = /[.*+?^${}()|[\]\\]/g;
const TABLE_PADDING = / ?(?::?-{1,200}:? ?)?\| ?/g;
const SPACES = /\s{2,}|[^\S ]/g;
/** Longer texts are compared by their start, since the cost of a distance is quadratic. */
const COMPARED_LENGTH = 120;

/** The words of a label or title in lower case, for look-ups. A text with no words is its own key. */
export function keyOf(text: string): string {
  // Most titles and labels are plain words already.
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  if (PUNCTUATED_WORDS.test(text)) return text.replace(PUNCTUATION, ' ').toLowerCase();
  const ascii = ASCII.test(text);
  const lower = (ascii ? text : text.normalize('NFKC')).toLowerCase();
  const plain = lower.includes('&') ? lower.replaceAll('&', ' and ') : lower;
  return plain.match(ascii ? ASCII_WORD : WORD)?.join(' ') ?? plain.trim();
}

/** A text without what a formatter may change: wrapping, bullets, escapes, emphasis and the padding of tables. */
export function unformatted(text: string): string {
  const plain = text.replace(BULLET_OR_RULE, ' ').replace(FORMATTING, '').replace(SPACES, ' ').trim();
  return plain.includes('|') ? plain.replace(TABLE_PADDING, '|') : plain;
}

/** The source of a regular expression that matches a text literally. */
export function toPattern(text: string): string {
  return text.replace(SPECIAL, '\\$&');
}

export function hasWords(text: string): boolean {
  return WORD_CHARACTER.test(text);
}

export function distance(a: string, b: string): number {
  return levenshtein.get(a.slice(0, COMPARED_LENGTH), b.slice(0, COMPARED_LENGTH));
}

/** Whether one slip of the finger turns `word` into `typed`: a letter wrong, lost, added or swapped with the next. */
export function isTypoOf(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const swapped = `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
  return swapped === word || distance(typed, word) === 1;
}

/** The `count` items that score lowest, in that order. Of two that tie, the earlier comes first. */
export function nearest<T>(items: readonly T[], score: (item: T) => number, count: number): T[] {
  const best: { item: T; score: number }[] = [];
  for (const item of items) {
    const entry = { item, score: score(item) };
    if (best.length === count && entry.score >= (best.at(-1)?.score ?? 0)) continue;
    best.splice(best.findLastIndex((other) => other.score <= entry.score) + 1, 0, entry);
    best.length = Math.min(best.length, count);
  }
  return best.map(({ item }) => item);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const MAX_LISTED = 10;

/** The first few of some names, and how many more there are. */
export function listSome(names: readonly string[], total = names.length): string {
  const listed = names.slice(0, MAX_LISTED);
  return listed.join(', ') + (total > listed.length ? ` and ${total - listed.length} more` : '');
}

const END_PUNCTUATION = /[ ?.!？。]{1,5}$/;

/** The same for two ways of typing one question. */
export function gist(text: string): string {
  return unformatted(text).toLowerCase().replace(END_PUNCTUATION, '');
}

import levenshtein from 'fast-levenshtein';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const BULLET_OR_RULE = /^[ \t]{0,40}(?:[-*+•]|\d{1,9}[.)])(?=\s|$)|<br ?\/?>/gm;
const FORMATTING =
  /\\(?=[!-/:-@[-`{-~\n])|(?<![ *\d])\*+|(?<!\*)\*+(?![ *\d])|\*{2,}|(?<=^| )\*(?=\d)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const TABLE_PADDING = / ?(?::?-{1,200}:? ?)?\| ?/g;
const SPACES = /\s{2,}|[^\S ]/g;
/** Longer texts are compared by their start, since the cost of a distance is quadratic. */
const COMPARED_LENGTH = 120;

/** A text without what a formatter may change: wrapping, bullets, escapes, emphasis and the padding of tables. */
export function unformatted(text: string): string {
  const plain = text.replace(BULLET_OR_RULE, ' ').replace(FORMATTING, '').replace(SPACES, ' ').trim();
  return plain.includes('|') ? plain.replace(TABLE_PADDING, '|') : plain;
}

export function hasWords(text: string): boolean {
  return WORD_CHARACTER.test(text);
}

export function distance(a: string, b: string): number {
  return levenshtein.get(a.slice(0, COMPARED_LENGTH), b.slice(0, COMPARED_LENGTH));
}

/** Whether one slip of the finger turns `word` into `typed`: a letter wrong, lost, added or swapped with the next. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed === word || Math.abs(typed.length - word.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const [typedRest, wordRest] = [typed.slice(at + 1), word.slice(at + 1)];
  if (typedRest === wordRest || typedRest === word.slice(at) || wordRest === typed.slice(at)) return true;
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typedRest.slice(1) === wordRest.slice(1);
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

/** A value that was wrapped, on one line. */
export function oneLine(text: string): string {
  return text.includes('\n')
    ? text
        .split('\n')
        .map((line) => line.trim())
        .join(' ')
    : text;
}

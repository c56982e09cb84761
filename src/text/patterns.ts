const SPECIAL = /[.*+?^${}()|[\]\\]/g;

/** The source of a regular expression that matches a text literally. */
export function toPattern(text: string): string {
  return text.replace(SPECIAL, '\\$&');
}

/** Runs a sticky or global pattern from an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern ends that is run from an offset, or -1. It costs less than a match. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/**
 * Makes a test for whether a text has one of some characters, which are NUL or past ASCII, and are written as in a
 * character class. It runs over ASCII eight characters at a time, which is several times faster than a search.
 */
export function rareCharacterTest(characters: string): (text: string) => boolean {
  // The bound limits the stack that the pattern needs.
  const others = new RegExp(`(?:(?:${String.raw`[\x01-\x7F]`.repeat(8)})*[^${characters}]){1,1000}`, 'y');
  return (text) => {
    let at = 0;
    while (at !== -1 && at < text.length) at = endOfMatch(others, text, at);
    return at === -1;
  };
}

/** What `matchAll` gives for a global pattern, without the copy of the pattern that makes it slow on a short text. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match !== null; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

/** `pattern` is global, and matches no empty text. */
export function countMatches(pattern: RegExp, text: string): number {
  let count = 0;
  for (pattern.lastIndex = 0; pattern.test(text); ) count++;
  return count;
}

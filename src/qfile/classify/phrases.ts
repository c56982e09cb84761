/** A phrase found among a clause's words. */
export interface SignalMatch<Role extends string> {
  readonly role: Role;
  readonly text: string;
  readonly start: number;
  /** The index of the first word after it. */
  readonly end: number;
}

/** Phrases by their words, so that the longest one at a place is found in one walk. */
export interface PhraseTree<Role extends string> {
  role?: Role;
  next?: Map<string, PhraseTree<Role>>;
}

const SEPARATOR = /,\s*/;
const SPACE = /\s/;
const GROUP = /\(([^()]*)\)/;

/** Expands a list such as `close (it|this|), done`. An empty choice makes its group optional. */
export function expandPhrases(list: string): string[][] {
  return list
    .trim()
    .split(SEPARATOR)
    .flatMap(expand)
    .map((phrase) => phrase.split(SPACE).filter(Boolean));
}

function expand(pattern: string): string[] {
  const group = GROUP.exec(pattern);
  if (!group) return [pattern];
  const before = pattern.slice(0, group.index);
  const endings = expand(pattern.slice(group.index + group[0].length));
  return (group[1] as string).split('|').flatMap((choice) => endings.map((ending) => before + choice + ending));
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(expandPhrases(list).flat());
}

/** Where a phrase is listed under two roles, the later role is used. */
export function indexPhrases<Role extends string>(entries: readonly (readonly [Role, string[][]])[]): PhraseTree<Role> {
  const root: PhraseTree<Role> = {};
  for (const [role, phrases] of entries) {
    for (const words of phrases) {
      let node = root;
      for (const word of words) {
        node.next ??= new Map();
        const child = node.next.get(word) ?? {};
        node.next.set(word, child);
        node = child;
      }
      node.role = role;
    }
  }
  return root;
}

export function indexTable<Role extends string>(table: Readonly<Record<Role, string>>): PhraseTree<Role> {
  return indexPhrases((Object.entries(table) as [Role, string][]).map(([role, list]) => [role, expandPhrases(list)]));
}

/** The longest phrase that starts at a word. In a tie, the earlier index wins. */
export function matchAt<Role extends string>(
  indexes: readonly PhraseTree<Role>[],
  words: readonly string[],
  start: number,
): SignalMatch<Role> | undefined {
  let role: Role | undefined;
  let end = start;
  for (const index of indexes) {
    let node: PhraseTree<Role> | undefined = index;
    for (let at = start; node && at < words.length; at++) {
      node = node.next?.get(words[at] as string);
      if (node?.role && at >= end) {
        role = node.role;
        end = at + 1;
      }
    }
  }
  return role && { role, start, end, text: words.slice(start, end).join(' ') };
}

/** The phrases that follow one another from the first word on. */
export function leadingPhrases<Role extends string>(
  indexes: readonly PhraseTree<Role>[],
  words: readonly string[],
): SignalMatch<Role>[] {
  const found: SignalMatch<Role>[] = [];
  for (let match = matchAt(indexes, words, 0); match; match = matchAt(indexes, words, match.end)) found.push(match);
  return found;
}

export function findPhrase<Role extends string>(
  indexes: readonly PhraseTree<Role>[],
  words: readonly string[],
): SignalMatch<Role> | undefined {
  for (let start = 0; start < words.length; start++) {
    const match = matchAt(indexes, words, start);
    if (match) return match;
  }
  return undefined;
}

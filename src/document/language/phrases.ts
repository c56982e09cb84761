import { matchAt, toPattern } from '../../text/patterns.js';
import { hasWords } from '../../text/wording.js';
import { hashOfWordAt, isUnspaced, TERM_WORD, termOf } from './keys.js';

const NEXT_WORD = new RegExp(`[ '’_-]?(${TERM_WORD})`, 'uy');
const FIRST_WORD = new RegExp(`(${TERM_WORD})`, 'uy');
/** How many words a `*` stands for, except at the end of an entry. */
const MAX_GAP = 12;
const [ANY, ANY_IF_UNSPACED] = [-1, -2];

/** A phrase that was found, and where it ends. */
export interface PhraseMatch<T> {
  readonly value: T;
  readonly end: number;
}

/** The pattern of an entry with `*`, for a term that has a space after each word. */
function toWildcard(entry: string): string {
  const parts = entry.split('*').map((part) => (part.trim() === '' ? '' : `${toPattern(termOf(part))} `));
  const isOpenEnded = parts.at(-1) === '';
  return parts.slice(0, isOpenEnded ? -1 : undefined).join(`(?:\\S+ ){0,${MAX_GAP}}`) + (isOpenEnded ? '.*' : '');
}

/** A list of words and phrases, each with a value, to look terms up in. Of two equal entries the first counts. */
export class PhraseList<T = true> {
  private readonly whole = new Map<string, T>();
  /** The first words of the longer entries. */
  private readonly starts = new Set<string>();
  /** The hash of the first word of each entry, the fallback's too. For a `*` it is `ANY`, or `ANY_IF_UNSPACED` if the entry needs such a script. */
  private readonly firsts: Set<number>;
  private readonly opensWithAny: boolean;
  private readonly opensWithAnyIfUnspaced: boolean;
  private readonly hasWildcards: boolean;
  private readonly wildcards: { whole: RegExp; opening: RegExp; anywhere: RegExp; value: T }[] = [];

  /** `fallback` has the entries that come after these. The terms in `excluded` are not looked up in it. */
  constructor(
    entries: readonly (readonly [entry: string, value: T])[],
    private readonly fallback?: PhraseList<T>,
    private readonly excluded?: ReadonlySet<string>,
  ) {
    this.firsts = new Set(fallback?.firsts);
    const patterns = new Map<T, string[]>();
    for (const [entry, value] of entries) {
      const term = termOf(entry);
      const isWild = entry.includes('*') && hasWords(entry);
      if (isWild) patterns.set(value, [...(patterns.get(value) ?? []), toWildcard(entry)]);
      const any = isUnspaced(term) ? ANY_IF_UNSPACED : ANY;
      if (term !== '') this.firsts.add(entry.trimStart().startsWith('*') ? any : hashOfWordAt(term, 0));
      if (term === '' || (isWild && entry.indexOf('*') < entry.length - 1)) continue;
      if (!this.whole.has(term)) this.whole.set(term, value);
      for (let at = term.indexOf(' '); at !== -1; at = term.indexOf(' ', at + 1)) this.starts.add(term.slice(0, at));
    }
    this.hasWildcards = patterns.size > 0 || fallback?.hasWildcards === true;
    this.opensWithAny = this.firsts.has(ANY);
    this.opensWithAnyIfUnspaced = this.firsts.has(ANY_IF_UNSPACED);
    for (const [value, sources] of patterns) {
      const any = `(?:${sources.join('|')})`;
      const [whole, opening, anywhere] = [new RegExp(`^${any}$`), new RegExp(`^${any}`), new RegExp(`(?:^| )${any}`)];
      this.wildcards.push({ whole, opening, anywhere, value });
    }
  }

  exact(term: string): T | undefined {
    return this.whole.get(term) ?? (this.fallback && this.fallbackFor(term)?.exact(term));
  }

  /** Like `exact`, and tries the entries with a `*` too. */
  get(term: string): T | undefined {
    return this.exact(term) ?? (this.hasWildcards && this.mayOpen(term) ? this.wild('whole', term) : undefined);
  }

  has(term: string): boolean {
    return this.get(term) !== undefined;
  }

  /** `false` if the word at an offset of a text as it is written opens no entry. It costs far less than the text's term. */
  mayOpen(text: string, start = 0): boolean {
    if (this.firsts.size === 0) return false;
    const word = this.opensWithAny ? 0 : hashOfWordAt(text, start);
    return word === 0 || this.firsts.has(word) || (this.opensWithAnyIfUnspaced && isUnspaced(text));
  }

  /** The longest entry that starts at a word of a term. */
  from(term: string, start = 0): PhraseMatch<T> | undefined {
    if (!this.mayOpen(term, start)) return undefined;
    let found: PhraseMatch<T> | undefined;
    for (let at = start; at < term.length; at++) {
      const space = term.indexOf(' ', at);
      at = space === -1 ? term.length : space;
      const words = term.slice(start, at);
      const value = this.exact(words);
      if (value !== undefined) found = { value, end: at };
      if (!this.goesOn(words)) break;
    }
    return found;
  }

  opens(term: string): boolean {
    return this.mayOpen(term) && (this.from(term) !== undefined || this.wild('opening', term) !== undefined);
  }

  /** The first entry that stands anywhere in a term, and the offset at which it starts. */
  search(term: string): (PhraseMatch<T> & { readonly start: number }) | undefined {
    for (let start = 0; start < term.length; start = term.indexOf(' ', start) + 1 || term.length) {
      const found = this.from(term, start);
      if (found !== undefined) return { value: found.value, start, end: found.end };
    }
    return undefined;
  }

  isIn(term: string): boolean {
    return this.search(term) !== undefined || this.wild('anywhere', term) !== undefined;
  }

  /** The longest entry that starts at an offset of a text as it is written. */
  at(text: string, start: number): PhraseMatch<T> | undefined {
    if (!this.mayOpen(text, start)) return undefined;
    let found: PhraseMatch<T> | undefined;
    let words = '';
    for (let match = matchAt(FIRST_WORD, text, start); match !== null; ) {
      const end = match.index + match[0].length;
      words += (words === '' ? '' : ' ') + termOf(match[1] as string);
      const value = this.exact(words);
      if (value !== undefined) found = { value, end };
      match = this.goesOn(words) ? matchAt(NEXT_WORD, text, end) : null;
    }
    return found;
  }

  /** The value of the first entry that passes a test. */
  find(test: (term: string) => boolean): T | undefined {
    for (const [term, value] of this.whole) if (test(term)) return value;
    return this.fallback?.find(test);
  }

  /** Every entry as a term, but for those with a `*` before their end. */
  terms(): string[] {
    return [...this.whole.keys(), ...(this.fallback?.terms() ?? [])];
  }

  private fallbackFor(term: string): PhraseList<T> | undefined {
    return this.excluded?.has(term) ? undefined : this.fallback;
  }

  private goesOn(words: string): boolean {
    return this.starts.has(words) || this.fallback?.goesOn(words) === true;
  }

  private wild(where: 'whole' | 'opening' | 'anywhere', term: string): T | undefined {
    for (const each of this.wildcards) if (each[where].test(`${term} `)) return each.value;
    return this.fallbackFor(term)?.wild(where, term);
  }
}

import { codeSpanTest } from '../../markdown/code-spans.js';
import { findLinks } from '../../markdown/links.js';
import { isHidden, type Page } from '../../markdown/page.js';
import { collect, mapped, once } from '../../text/collections.js';
import { isOwnPath } from '../../text/paths.js';
import { endOfMatch, matchAt, matchesOf, toPattern } from '../../text/patterns.js';
import { type Span, spanAt } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import { splitId } from '../format/ids.js';
import { AND, CITING, IN_FILE, OR, THROUGH } from '../language/english-grammar.js';
import type { Reading } from '../read/reading.js';

/** A place that names a question, or a run of them such as `Q-001 through Q-007`. */
export interface Reference extends Span {
  readonly id: string;
  /** The other end of a run. */
  readonly last: (Span & { readonly id: string }) | undefined;
  /** A `span` is inline code, and `hidden` a code block or a comment, where an ID is as likely an example. */
  readonly place: 'prose' | 'span' | 'hidden';
  /** The file or address that it says the question is in, if that is not the document's own. */
  readonly file: string | undefined;
  /** Whether it is a bare `Q1` with nothing to say that it is not a quarter. */
  readonly mayBeQuarter: boolean;
}

/** Past this many series, looking at every word is cheaper than a pattern of them all. */
const MAX_SERIES = 50;
const ENDING_LENGTH = 2;
const WORD_START = String.raw`(?<![\p{L}\p{N}&]|\p{L}[-_])`;
const ANY_WORD = new RegExp(String.raw`${WORD_START}\p{L}`, 'gu');
const AT_WORD_START = /(?<![A-Za-zÀ-ÿ\d]|[A-Za-z][-_])/y;
const TOKEN = /\p{L}(?:[A-Za-z\d]|(?:-|\\?_)(?=[A-Za-z\d])|\.(?=\d)){0,200}/uy;
/** `Q-012-01` and `Q2.1a` are one ID each, also where a slug goes on after them. */
const NUMBERED = /^\D{1,100}\d{1,15}[a-z]?(?:[-.]\d{1,15}[a-z]?){0,3}(?![A-Za-z\d])/;
const SERIES = /^\D+/;
const THROUGH_MARK = new RegExp(String.raw`\s{1,3}(?:${THROUGH})\s{1,3}| ?(?:–|\.{2,3}|…) ?|-`, 'y');
/** `Q1`, and the likes of `H2` and `S3`. There is no fifth quarter, and no `OQ1`. */
const MAY_BE_QUARTER = /^(?!Q[05-9]|OQ)[A-Za-z]{1,3}\d$/;
const CUE = new RegExp(String.raw`(?:\b(?:${CITING})\s[*_[]{0,2}|\()$`, 'i');
const LIST_GOES_ON = new RegExp(`^[*_]{0,2}(?:, ?|/|,? (?:${AND}|${OR}|&) )[*_]{0,2}$`);
/** An ID up to this long may tell what its neighbours in a list are. */
const SHORT_ID = 4;
const LINK_REACH = 400;
const YEAR_FOLLOWS = /^[ -]?(?:19|20)\d\d\b/;
const ENDS_WORD = /[ \n):,]|[.;?]?(?:\s|$)/y;
const WORD_BEFORE = /(?<=([^\s()[\]<>"'`|*]{0,200}))/y;
const WORD_AFTER = /[^\s()[\]<>"'`|*]{0,200}/y;
const FILE_BEFORE = /^([^#]+\.[a-z]{2,8})#$/i;
const PATH = /:\/\/|[\w-]\.[a-z]{2,8}(?:$|[#/?,;:.])|(?:^|\/)[a-z._-]{2,}\/|\/[a-z._-]{2,}(?:$|\/)/;
const FILE_AFTER = new RegExp(
  String.raw`[*_\x60]{0,2} \(?(?:${IN_FILE}) [\x60[]{0,2}([\w./-]{1,200}\.(?:md|markdown|mdx))\b`,
  'y',
);

/** What the IDs of one series have in common: `Q-` for `Q-012-01`. */
export function seriesOf(id: string): string {
  return SERIES.exec(id)?.[0] ?? '';
}

function anyOf(series: readonly string[]): string {
  const longestFirst = series.toSorted((a, b) => b.length - a.length);
  return mapped(longestFirst, toPattern).join('|').replaceAll('_', '\\\\?_') || '(?!)';
}

/** Where an ID of some series may start. Series mostly end alike, so it looks for an ending, and then at what stands before it. */
function startsOf(text: string, series: readonly string[], ids: Search['ids']): number[] {
  if (series.length > MAX_SERIES || series.some((each) => ids.has(each))) {
    const pattern = series.length > MAX_SERIES ? ANY_WORD : new RegExp(anyOf(series), 'g');
    return mapped(matchesOf(pattern, text), ({ index }) => index);
  }
  const endings = [...new Set(mapped(series, (each) => each.slice(-ENDING_LENGTH)))];
  const pattern = new RegExp(`(?:${anyOf(endings)})\\d(?<=(${anyOf(series)})\\d)`, 'g');
  return mapped(
    matchesOf(pattern, text),
    ({ index, 0: found, 1: before = '' }) => index + found.length - 1 - before.length,
  );
}

/** Whether an ID stands in a path or an address, and the file if it is only the fragment, as in `spec.md#Q-001`. */
function pathAround(text: string, { start, end }: Span): { file: string | undefined } | undefined {
  if (' \n('.includes(text[start - 1] ?? ' ') && matchAt(ENDS_WORD, text, end)) return undefined;
  const before = (matchAt(WORD_BEFORE, text, start) as RegExpExecArray)[1] as string;
  const after = (matchAt(WORD_AFTER, text, end) as RegExpExecArray)[0];
  const file = FILE_BEFORE.exec(before)?.[1];
  return file !== undefined || PATH.test(`${before}X${after}`) ? { file } : undefined;
}

/** What to look for. */
export interface Search {
  /** These are found, and so is any other ID in the series of one of them or of `prefix`. */
  readonly ids: ReadonlySet<string>;
  readonly prefix: string;
  /** The series of these, where one search serves many pages. */
  readonly series?: ReadonlySet<string>;
  /** The page's own, so that a link to it by its name is no link to another file. */
  readonly path: string | undefined;
  /** What `findRuns` gives for this search, where several rules make it. */
  readonly runs?: readonly WrittenRun[];
}

/** Whether a mention of one ID may be left out, so that its surroundings need not be read. */
export type MaySkip = (mention: WrittenId) => boolean;

/** Whether an ID is found by its series alone, unlike `OQ-fees` and `Q-1-fees`. */
export function isNumbered(id: string): boolean {
  return NUMBERED.exec(id)?.[0] === id;
}

type WrittenId = Span & { readonly id: string };

/** An ID as it is written, or the two ends of a run. */
interface WrittenRun {
  readonly first: WrittenId;
  readonly last: WrittenId | undefined;
}

function seriesIn({ ids, prefix }: Search): Set<string> {
  const series = new Set([prefix]);
  for (const id of ids) series.add(seriesOf(id));
  for (const each of series) if (!hasWords(each)) series.delete(each);
  return series;
}

export function findRuns(text: string, search: Search): WrittenRun[] {
  const { ids } = search;
  const series = search.series ?? seriesIn(search);
  const idAt = (start: number): WrittenId | undefined => {
    const token = text.slice(start, Math.max(start, endOfMatch(TOKEN, text, start)));
    if (ids.has(token)) return { start, end: start + token.length, id: token };
    const written = ids.has(token.replaceAll('\\', '')) ? token : (NUMBERED.exec(token)?.[0] ?? '');
    const id = written.replaceAll('\\', '');
    return series.has(seriesOf(id)) ? { start, end: start + written.length, id } : undefined;
  };
  const runs: WrittenRun[] = [];
  let done = 0;
  for (const start of startsOf(text, [...series], ids)) {
    const first = start < done || endOfMatch(AT_WORD_START, text, start) === -1 ? undefined : idAt(start);
    if (first === undefined) continue;
    const through = endOfMatch(THROUGH_MARK, text, first.end);
    const other = through === -1 ? undefined : idAt(through);
    const last = other && splitId(other.id)?.prefix === splitId(first.id)?.prefix ? other : undefined;
    runs.push({ first, last });
    done = (last ?? first).end;
  }
  return runs;
}

/** Finds the mentions of IDs. One inside a path is none. */
export function findReferences(page: Page, search: Search, maySkip?: MaySkip): Reference[] {
  const { path } = search;
  const { text } = page;
  const links = once(() => findLinks(text));
  const inCodeSpan = codeSpanTest(page.lines);
  const references: Reference[] = [];
  for (const { first, last } of search.runs ?? findRuns(text, search)) {
    const index = first.start;
    if (last === undefined && first.id.length > SHORT_ID && maySkip?.(first)) continue;
    const span = { start: index, end: (last ?? first).end };
    const inPath = pathAround(text, span);
    if (inPath !== undefined && inPath.file === undefined) continue;
    const link = text.slice(Math.max(0, index - LINK_REACH), index).includes('[') ? spanAt(links(), index) : undefined;
    const named = inPath?.file ?? (link?.destination.split('#', 1)[0] || matchAt(FILE_AFTER, text, span.end)?.[1]);
    const isCued = link !== undefined || CUE.test(text.slice(Math.max(0, index - 14), index));
    references.push({
      start: span.start,
      end: span.end,
      id: first.id,
      last,
      place: isHidden(page, index) ? 'hidden' : inCodeSpan(index) ? 'span' : 'prose',
      file: named === undefined || isOwnPath(path, named) ? undefined : named,
      mayBeQuarter: !isCued && MAY_BE_QUARTER.test(first.id) && MAY_BE_QUARTER.test((last ?? first).id),
    });
  }
  return collect(listsOf(text, references), (list) => judgedTogether(text, list));
}

/** Groups the references that stand in one list, as in `Q1, Q2 and Q3`. */
function listsOf(text: string, references: readonly Reference[]): Reference[][] {
  const lists: Reference[][] = [];
  for (const reference of references) {
    const end = lists.at(-1)?.at(-1)?.end;
    if (end !== undefined && LIST_GOES_ON.test(text.slice(end, Math.min(reference.start, end + 12))))
      lists.at(-1)?.push(reference);
    else lists.push([reference]);
  }
  return lists;
}

/** A list holds quarters or questions, never both: `Q4 and Q5` are questions, and `see Q1 and Q2 2027` quarters. */
function judgedTogether(text: string, list: readonly Reference[]): Reference[] {
  const { end } = list.at(-1) as Reference;
  const isDoubtful = list.every((each) => each.mayBeQuarter) || YEAR_FOLLOWS.test(text.slice(end, end + 6));
  return mapped(list, (each) => {
    const mayBeQuarter = isDoubtful && MAY_BE_QUARTER.test(each.id);
    return mayBeQuarter === each.mayBeQuarter ? each : { ...each, mayBeQuarter };
  });
}

/** Whether a reference can only mean a question of its own document. */
export function isLocal({ file, mayBeQuarter, place }: Reference): boolean {
  return file === undefined && !mayBeQuarter && place !== 'hidden';
}

/** The numbers that a reference includes, and what stands before them. */
export function numbersOf({
  id,
  last,
}: Reference): { prefix: string; width: number; from: number; to: number } | undefined {
  const [one, other] = [splitId(id), splitId(last?.id ?? id)];
  if (one === undefined || other === undefined) return undefined;
  return {
    prefix: one.prefix,
    width: one.width,
    from: Math.min(one.number, other.number),
    to: Math.max(one.number, other.number),
  };
}

/** Whether a reference names an ID, or a run includes it. */
export function includesId(reference: Reference, id: string): boolean {
  const [numbers, parts] = [numbersOf(reference), splitId(id)];
  if (numbers === undefined || parts === undefined) return reference.id === id;
  return numbers.prefix === parts.prefix && numbers.from <= parts.number && parts.number <= numbers.to;
}

/** The search for a document's own IDs. */
export function searchIn({ entries, context, options }: Reading): Search {
  const ids = new Set(mapped(entries, ({ id }) => id).filter((id) => id !== null));
  return { ids, prefix: context.idFormat.prefix, path: options.path };
}

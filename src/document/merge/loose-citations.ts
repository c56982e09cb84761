import { matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { isBareNumber, splitId } from '../format/ids.js';
import { CITING, QUESTION_WORD } from '../language/english-grammar.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Identity, MatchedVersions } from './match-questions.js';
import { type RangeTest, rangeTest } from './number-ranges.js';
import { otherSide, type Side } from './three.js';
import type { Version } from './version.js';

const NUMBERS = String.raw`\d{1,9}(?:(?:, ?| and | or | to |[-–/])#?\d{1,9}){0,20}`;
/** `question 2` may cite any question with that number. `item 2`, `#2` and `Q2` cite one that has nothing but a number. */
const BY_NUMBER = new RegExp(
  String.raw`(?:\b((?:${QUESTION_WORD})s?) #?|\b(?:(?:item|point|row)s?|no\.|depends on|blocked by|${CITING}) #?|\bO?Q-?|(?<![\w&#])#)(${NUMBERS})(?![\da-z]|\.\d)`,
  'gi',
);
/** As in a `Depends on` column. */
const ONLY_NUMBERS = new RegExp(`^${NUMBERS}$`);
/** An ID in another spelling, as `q002` is, or one that goes on with more numbers, as `Q-001–003` does. */
const ID_VARIANT = new RegExp(
  String.raw`(\b(?:${CITING}) )?(?<![\w/#.-]|=["'])([a-z][a-z_-]{0,40} ?)(\d{1,9}(?:(?:[-–/]|\.\.)\d{1,9}){0,20})(?!\w|\.\w)`,
  'gi',
);
const QUARTER = /^Q[1-4]$/i;
const YEAR = /[ -]?(?:19|20)\d\d\b/y;
const NUMBER = /\d+/g;
const RUN = / to |[-–]|\.\./;
const SEPARATOR = /[-_ ]$/;

/** `Q2 2027` is a quarter for sure. */
export function isBeforeYear(text: string, offset: number): boolean {
  return Boolean(matchAt(YEAR, text, offset));
}

/** The number of an item that has no ID. */
function itemNumberOf(entry: Entry | undefined): number | undefined {
  return entry?.id === null && 'item' in entry.syntax ? entry.syntax.item?.number : undefined;
}

/** The numbers of a side's list items that the other side changed, or pushed down with an item of its own. */
function shiftedItems(side: Side, { versions, identityOf, listKeyOf }: MatchedVersions): number[] {
  const other = otherSide(side);
  const firstAdded = new Map<string, number>();
  for (const entry of versions[other].questions.toReversed()) {
    const [identity, number] = [identityOf(entry), itemNumberOf(entry)];
    if (number !== undefined && !identity.base && !identity[side]) firstAdded.set(listKeyOf(entry), number);
  }
  return versions[side].questions.flatMap((entry) => {
    const [identity, number] = [identityOf(entry), itemNumberOf(entry)];
    if (number === undefined) return [];
    if (identity.base !== undefined || identity[other] !== undefined) {
      const there = itemNumberOf(identity[other]);
      return there === number || (there !== undefined && there === itemNumberOf(identity.base)) ? [] : number;
    }
    // Of two new items with one number, ours keeps it.
    return (firstAdded.get(listKeyOf(entry)) ?? Infinity) < number + Number(side === 'theirs') ? number : [];
  });
}

/** Whether a list such as `1, 2 and 5` or a run such as `1–5` includes a number of a series. */
function includes(list: string, series: string, hasChanged: RangeTest): boolean {
  const numbers = (list.match(NUMBER) ?? []).map(Number);
  return RUN.test(list)
    ? hasChanged(series, Math.min(...numbers), Math.max(...numbers))
    : numbers.some((number) => hasChanged(series, number, number));
}

function findByNumber({ doc, questions }: Version, plain: readonly number[], inIds: readonly number[]): Span[] {
  const hasChanged = rangeTest([
    ...plain.map((number) => ({ prefix: 'plain', number })),
    ...[...plain, ...inIds].map((number) => ({ prefix: 'any', number })),
  ]);
  const inText = Array.from(doc.page.text.matchAll(BY_NUMBER)).flatMap(({ index, 0: found, 1: word, 2: list = '' }) =>
    includes(list, word === undefined ? 'plain' : 'any', hasChanged) ? { start: index, end: index + found.length } : [],
  );
  const inFields = questions
    .flatMap(({ syntax }) => syntax.extras)
    .filter(({ text, meaning }) => !meaning?.detail && ONLY_NUMBERS.test(text) && includes(text, 'plain', hasChanged));
  return [...inText, ...inFields];
}

function findIdVariants({ doc }: Version, changed: readonly { prefix: string; number: number }[]): Span[] {
  const stemOf = (prefix: string): string => prefix.toUpperCase().replace(SEPARATOR, '');
  const prefixes = new Set(changed.map(({ prefix }) => prefix));
  const hasChanged = rangeTest(changed.map(({ prefix, number }) => ({ prefix: stemOf(prefix), number })));
  const { text } = doc.page;
  return Array.from(text.matchAll(ID_VARIANT)).flatMap(
    ({ index, 0: found, 1: cue = '', 2: prefix = '', 3: list = '' }) => {
      const first = prefix + Number.parseInt(list, 10);
      const start = index + cue.length;
      const isQuarter =
        QUARTER.test(first) && (isBeforeYear(text, start + first.length) || (cue === '' && first === prefix + list));
      const isExact = doc.byId().has(prefix + list) || (prefixes.has(prefix) && !Number.isNaN(Number(list)));
      return !isQuarter && !isExact && includes(list, stemOf(prefix), hasChanged)
        ? { start, end: index + found.length }
        : [];
    },
  );
}

/** Where a side may cite, other than by its exact ID, a question that has another number after the merge. */
export function findLooseCitations(side: Side, matched: MatchedVersions, ids: ReadonlyMap<Identity, string>): Span[] {
  const version = matched.versions[side];
  const plain = shiftedItems(side, matched);
  const changed: { prefix: string; number: number }[] = [];
  for (const entry of version.questions) {
    const [id, to] = [entry.id ?? '', ids.get(matched.identityOf(entry))];
    const parts = splitId(id);
    if (parts === undefined) continue;
    if (isBareNumber(id) && to !== id) plain.push(parts.number);
    else if (to !== undefined && splitId(to)?.number !== parts.number) changed.push(parts);
  }
  if (plain.length + changed.length === 0) return [];
  return [
    ...findByNumber(
      version,
      plain,
      changed.map(({ number }) => number),
    ),
    ...findIdVariants(version, changed),
  ];
}

import { groupBy, once, perKey } from '../../text/collections.js';
import { idKey, isBareNumber } from '../format/ids.js';
import type { Entry } from '../read/interpret/entry.js';
import { type ComparedQuestion, pairUp, toCompared } from '../revisions/pairing.js';
import { pairAdditions, wordsOf } from './added-twice.js';
import { type Interner, interner, listKeys, listsOf, type QuestionList } from './locations.js';
import { mapThree, SIDES, type Side, type Three } from './three.js';
import { keyFor, keysOf } from './unit.js';
import type { Version } from './version.js';

/** One question across the three versions: its entry in each version that has it. */
export interface Identity extends Partial<Three<Entry>> {
  /** Whether the entries were matched only by similar wording, and so may be different questions. */
  readonly isUncertain: boolean;
  /** Whether some version has another question with the same words and ID, so that only position tells them apart. */
  readonly hasDuplicate: boolean;
}

/** The three versions, with their questions matched to each other. */
export interface MatchedVersions {
  readonly versions: Three<Version>;
  readonly identities: readonly Identity[];
  /** For a question of any version: its identity, its words, and the list that it is in. */
  readonly identityOf: (entry: Entry) => Identity;
  readonly comparedOf: (entry: Entry) => ComparedQuestion;
  readonly listOf: (entry: Entry) => QuestionList;
  /** A key for a question's list, which is equal for the same list on both sides. */
  readonly listKeyOf: (entry: Entry) => string;
  readonly intern: Interner;
}

type MutableIdentity = { -readonly [Name in keyof Identity]: Identity[Name] };

/** A key for an ID, unless it is a plain number, which changes when a row is inserted. */
export function stableIdKey(id: string | null | undefined): string | null {
  return id == null || isBareNumber(id) ? null : idKey(id);
}

/** Whether the merge has a question: one that a side removed is gone. */
export function isKept({ base, ours, theirs }: Identity): boolean {
  return base === undefined || (ours !== undefined && theirs !== undefined);
}

/** `Fees?` is surely `Fees? → None.`, but not `Late fees?` unless an ID says so. */
function isCertain(before: ComparedQuestion, after: ComparedQuestion): boolean {
  const id = stableIdKey(before.entry.id);
  if (id !== null && id === stableIdKey(after.entry.id)) return true;
  return (['title', 'question'] as const).some(
    (name) => before[name] !== '' && `${after[name]} `.startsWith(`${before[name]} `),
  );
}

function repeatedIn(entries: readonly Entry[], key: (entry: Entry) => string): Entry[] {
  return [...groupBy(entries, key).values()].filter(({ length }) => length > 1).flat();
}

/** Finds the questions of a side in the base. It matches by location first, as two topics may have the same question. */
function pairWithBase(
  base: readonly Entry[],
  side: readonly Entry[],
  { comparedOf, listOf }: Pick<MatchedVersions, 'comparedOf' | 'listOf'>,
): { earlier: Map<Entry, Entry>; duplicates: Entry[] } {
  const named = (entry: Entry): string => keyFor(stableIdKey(entry.id) ?? '', wordsOf(comparedOf(entry)));
  const located = (entry: Entry): string => keyFor(listOf(entry).location, named(entry));
  const old = groupBy(base, located);
  const earlier = new Map<Entry, Entry>();
  for (const [key, [entry, duplicate]] of groupBy(side, located)) {
    const [before, oldDuplicate] = old.get(key) ?? [];
    if (entry && before && !duplicate && !oldDuplicate) earlier.set(entry, before);
  }
  const found = new Set(earlier.values());
  const [gone, added] = [base.filter((entry) => !found.has(entry)), side.filter((entry) => !earlier.has(entry))];
  const moved = gone.length === 0 || added.length === 0 ? [] : pairUp(gone, added).earlier;
  for (const [after, before] of moved) earlier.set(after.entry, before.entry);
  const [goneNames, addedNames] = [new Set(gone.map(named)), new Set(added.map(named))];
  const duplicates = [
    repeatedIn(gone, located),
    repeatedIn(added, located),
    repeatedIn(gone, named).filter((entry) => addedNames.has(named(entry))),
    repeatedIn(added, named).filter((entry) => goneNames.has(named(entry))),
  ];
  return { earlier, duplicates: duplicates.flat() };
}

/** Matches the questions of the three versions to each other. */
export function matchVersions(versions: Three<Version>): MatchedVersions {
  const intern = interner();
  const lists = mapThree(versions, (version) => listsOf(version, intern));
  const listOf = (entry: Entry): QuestionList =>
    (lists.base.get(entry) ?? lists.ours.get(entry) ?? lists.theirs.get(entry)) as QuestionList;
  const comparedOf = perKey(toCompared);
  const byEntry = new Map<Entry, MutableIdentity>(
    versions.base.questions.map((base) => [base, { base, isUncertain: false, hasDuplicate: false }]),
  );
  const identityOf = (entry: Entry): MutableIdentity => byEntry.get(entry) as MutableIdentity;
  const oldLines = once(() => new Set(keysOf(versions.base.lines)));
  const keys = new Map<QuestionList, string>();
  const added: Record<Side, ComparedQuestion[]> = { ours: [], theirs: [] };
  for (const side of SIDES) {
    const { earlier, duplicates } = pairWithBase(versions.base.questions, versions[side].questions, {
      comparedOf,
      listOf,
    });
    for (const entry of versions[side].questions) {
      const old = earlier.get(entry);
      const identity: MutableIdentity =
        old === undefined ? { isUncertain: false, hasDuplicate: false } : identityOf(old);
      identity[side] = entry;
      identity.isUncertain ||= old !== undefined && !isCertain(comparedOf(old), comparedOf(entry));
      byEntry.set(entry, identity);
      if (old === undefined) added[side].push(comparedOf(entry));
    }
    for (const entry of duplicates) identityOf(entry).hasDuplicate = true;
    const inBase = {
      questionOf: (entry: Entry) => earlier.get(entry),
      hasLine: (line: string) => oldLines().has(line),
    };
    for (const [list, key] of listKeys(lists.base, lists[side], inBase, intern)) keys.set(list, key);
  }
  const listKeyOf = (entry: Entry): string => keys.get(listOf(entry)) as string;
  for (const { ours, theirs, isUncertain } of pairAdditions(added, listKeyOf, versions.ours.doc.context)) {
    const hasDuplicate = identityOf(ours).hasDuplicate || identityOf(theirs).hasDuplicate;
    byEntry.set(theirs, Object.assign(identityOf(ours), { theirs, isUncertain, hasDuplicate }));
  }
  return {
    versions,
    identities: [...new Set(byEntry.values())],
    identityOf,
    comparedOf,
    listOf,
    listKeyOf,
    intern,
  };
}

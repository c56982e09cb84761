import { groupBy, perKey } from '../../text/collections.js';
import { indexDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { idScopeKey } from './assign-ids.js';
import { fieldValuesOf, mergeValues } from './field-values.js';
import { listsOf, type QuestionList } from './locations.js';
import type { Identity, MatchedVersions } from './match-questions.js';
import { SIDES } from './three.js';
import { toVersion } from './version.js';

/** Makes a test of whether a question that one side added or moved stands where that side put it. */
function locationTest(
  { versions, identityOf, listOf }: MatchedVersions,
  mergedListOf: (identity: Identity) => QuestionList | undefined,
  headingsLeft: ReadonlySet<number>,
): (identity: Identity) => boolean {
  const sideHeadings = SIDES.map((side) => new Set(versions[side].questions.map((entry) => listOf(entry).headings)));
  const hasStayed = (entry: Entry): boolean => {
    const { base } = identityOf(entry);
    return base !== undefined && listOf(base).location === listOf(entry).location;
  };
  const neighbours = perKey(({ questions }: QuestionList) => {
    const stayed = questions.filter(hasStayed);
    return { count: stayed.length, lists: new Set(stayed.map((entry) => mergedListOf(identityOf(entry)))) };
  });
  return (identity) => {
    const merged = mergedListOf(identity) as QuestionList;
    const placed = SIDES.map((side, index) => ({ entry: identity[side], known: sideHeadings[index] })).filter(
      ({ entry }) => entry !== undefined && !hasStayed(entry),
    );
    return (
      placed.length === 0 ||
      placed.some(({ entry, known }) => {
        const list = listOf(entry as Entry);
        const { count, lists } = neighbours(list);
        // The other side may have renamed the heading or edited the caption.
        if (list.location === merged.location || lists.has(merged)) return true;
        const isRenamed = !headingsLeft.has(list.headings) && !known?.has(merged.headings);
        return count === 0 && (list.headings === merged.headings || isRenamed);
      })
    );
  };
}

/**
 * Reads a merged text, given the line at which each question should start. It gives the questions whose meaning
 * changed: one that landed under `Resolved` or another topic, a row in a table that has other columns now, or
 * one whose ID another has too.
 */
export function findMisread(
  matched: MatchedVersions,
  lines: readonly string[],
  starts: ReadonlyMap<Identity, number>,
): Set<Identity> {
  if (starts.size === 0) return new Set();
  const { versions, intern } = matched;
  const merged = toVersion(indexDocument(`${lines.join('\n')}\n`, versions.ours.doc.options));
  const atLine = groupBy(merged.questions, ({ start }) => merged.lineAt(start));
  const entryOf = (identity: Identity): Entry | undefined => atLine.get(starts.get(identity) ?? -1)?.[0];
  const lists = listsOf(merged, intern);
  const isInPlace = locationTest(
    matched,
    (identity) => lists.get(entryOf(identity) as Entry),
    new Set(Array.from(lists.values(), ({ headings }) => headings)),
  );
  const [now, ...before] = [merged, versions.ours, versions.theirs].map((version) =>
    groupBy(version.questions, (entry) => idScopeKey(version, entry)),
  );
  const isAsExpected = (identity: Identity): boolean => {
    const entry = entryOf(identity);
    if (entry === undefined) return false;
    const [values, id] = [fieldValuesOf(entry), idScopeKey(merged, entry) ?? ''];
    const copies = now?.get(id)?.length ?? 0;
    if (copies > 1 && before.every((each) => (each.get(id)?.length ?? 0) < 2)) return false;
    const { expected } = mergeValues(identity);
    return [...expected].every(([name, text]) => (values.get(name) ?? '') === text) && isInPlace(identity);
  };
  return new Set([...starts.keys()].filter((identity) => !isAsExpected(identity)));
}

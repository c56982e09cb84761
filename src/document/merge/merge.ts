import type { DocumentInput } from '../format/document.js';
import { isBareNumber } from '../format/ids.js';
import type { ReadOptions } from '../format/options.js';
import { type IndexedDocument, indexDocument, readDocument } from '../links/indexed-document.js';
import { checkSharedOptions, readOptionsIn } from '../read/check-options.js';
import { assignIds } from './assign-ids.js';
import { piecesByLine } from './by-line.js';
import { mergeByQuestion } from './by-question.js';
import { isLineMergeCorrect } from './check-line-merge.js';
import { updateIds } from './citations.js';
import { findForcedConflicts } from './forced-conflicts.js';
import { versionEdits } from './history-entries.js';
import { type LineFormat, linesAsInGit, normalizeTexts } from './line-format.js';
import { type MatchedVersions, matchVersions } from './match-questions.js';
import { MERGE_OPTIONS, type MergeOptions, showsBase } from './options.js';
import { type MergeConflict, printMerge, printUnmerged } from './print.js';
import { mergeRegions } from './regions.js';
import { mapThree, sideToTake, type Three } from './three.js';
import { keysOf, type MergePiece } from './unit.js';
import { toVersion, type Version, withEdits, withForcedConflicts } from './version.js';

/** The outcome of a merge. It is finished only if `conflicts` is empty. */
export interface Merged {
  readonly text: string;
  readonly conflicts: MergeConflict[];
  /** Their questions that have another ID now. Citations in other files are the caller's to change. */
  readonly renumbered: { readonly from: string; readonly to: string }[];
}

/** A string is not parsed yet, since that is not needed if one side changed nothing. */
function inputOf(document: DocumentInput, options: MergeOptions): { source: string; options: ReadOptions } {
  return typeof document === 'string'
    ? { source: document, options: readOptionsIn(options) }
    : readDocument(document, options, MERGE_OPTIONS);
}

/** Writes the IDs and history versions of the merge into both sides, and marks the lines that have to be conflicts. */
function prepare(
  given: Three<Version>,
  { locked }: MergeOptions,
): { matched: MatchedVersions; renumbered: Merged['renumbered'] } {
  const first = matchVersions(given);
  const ids = assignIds(first);
  const cited = { ours: updateIds('ours', first, ids, locked), theirs: updateIds('theirs', first, ids, locked) };
  const withIds = mapThree(given, (version, name) =>
    name === 'base' ? version : withEdits(version, cited[name].edits),
  );
  const edits = versionEdits(withIds);
  const edited = mapThree(withIds, (version, name) => (name === 'base' ? version : withEdits(version, edits[name])));
  const matched = edited.ours === given.ours && edited.theirs === given.theirs ? first : matchVersions(edited);

  // No edit adds or removes a line, so a line's index still holds.
  const forced = findForcedConflicts(matched);
  const versions = mapThree(edited, (version, name) =>
    name === 'base' ? version : withForcedConflicts(version, new Map([...cited[name].forced, ...forced[name]])),
  );
  const renumbered = [...ids].flatMap(([{ base, theirs }, to]) => {
    const from = theirs?.id ?? to;
    // A plain number that only we changed counts our rows, and is no new ID.
    return from === to || (isBareNumber(from) && from === base?.id) ? [] : [{ from, to }];
  });
  return { matched: { ...matched, versions }, renumbered };
}

/** Takes git's line merge if it keeps the meaning of every question, and otherwise merges by question. */
function mergePieces(matched: MatchedVersions, format: LineFormat, options: MergeOptions): MergePiece[] {
  const lines = linesAsInGit(
    mapThree(matched.versions, (version) => version.lines),
    format,
  );
  const regions = mergeRegions(mapThree(lines, keysOf));
  return isLineMergeCorrect(matched, regions)
    ? piecesByLine(lines, regions, showsBase(options))
    : mergeByQuestion(matched, { lines, regions }, showsBase(options));
}

/**
 * Merges two branches' versions of a document, given their common ancestor. The result is git's where that is clean and
 * keeps the meaning of every question. Otherwise the questions are merged one by one and by field, and other text as in
 * git. What is not certain stays in the text, between git's conflict markers. If one side changed nothing, the text is the
 * other's, byte for byte. Documents over a limit come back whole, as one conflict.
 */
export function mergeDocuments(
  base: DocumentInput,
  ours: DocumentInput,
  theirs: DocumentInput,
  options: MergeOptions = {},
): Merged {
  checkSharedOptions(options, MERGE_OPTIONS);
  const given = mapThree({ base, ours, theirs }, (document) => inputOf(document, options));
  const texts = mapThree(given, ({ source }) => source);
  const side = sideToTake(texts);
  if (side !== undefined) return { text: texts[side], conflicts: [], renumbered: [] };

  const { bodies, format } = normalizeTexts(texts);
  const docs: IndexedDocument[] = [];
  for (const body of [bodies.base, bodies.ours, bodies.theirs]) {
    const read = indexDocument(body, given.ours.options);
    if (read.unreadable?.code === 'input-too-large') {
      return { ...printUnmerged(bodies, format, options, read.unreadable.message), renumbered: [] };
    }
    docs.push(read);
  }
  const [was, mine, other] = docs.map(toVersion) as [Version, Version, Version];
  const { matched, renumbered } = prepare({ base: was, ours: mine, theirs: other }, options);
  return { ...printMerge(mergePieces(matched, format, options), format, options), renumbered };
}

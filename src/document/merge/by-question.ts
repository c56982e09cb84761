import { type Arrange, arrangeDocument } from './arrange.js';
import { historySpans } from './history-entries.js';
import { continueNumbering } from './list-numbers.js';
import type { Identity, MatchedVersions } from './match-questions.js';
import { mergeQuestion, mergeText } from './question.js';
import { findMisread } from './read-back.js';
import type { MergeRegion } from './regions.js';
import { mergeSequence } from './sequence.js';
import { mapThree, type Three } from './three.js';
import { conflictOf, gatherUnits, keyFor, keysOf, type MergePiece, type Unit, type UnitSpan } from './unit.js';
import { linesAt, type Version } from './version.js';

/** The questions of a version, and their index rows. Duplicates are left out, and so merge by line. */
function questionSpans(
  version: Version,
  name: keyof Three<Version>,
  identities: ReadonlyMap<string, Identity>,
): UnitSpan[] {
  return [...identities].flatMap(([key, { [name]: entry, hasDuplicate }]): UnitSpan[] => {
    if (entry === undefined || hasDuplicate) return [];
    const rows = entry.index.map(
      (row, index): UnitSpan => ({ ...linesAt(version, row), key: keyFor(key, index), kind: 'record', entry }),
    );
    return [{ ...linesAt(version, entry), key, kind: 'question', entry }, ...rows];
  });
}

/** Parses the merged pieces, taking our side of each conflict, and gives the questions whose meaning changed. */
function misreadIn(
  pieces: readonly MergePiece[],
  matched: MatchedVersions,
  identities: ReadonlyMap<string, Identity>,
): Set<Identity> {
  const lines: string[] = [];
  const starts = new Map<Identity, number>();
  for (const piece of pieces) {
    const identity = piece.kind === 'question' ? identities.get(piece.key) : undefined;
    if (identity !== undefined) starts.set(identity, lines.length);
    for (const line of piece.kind === 'conflict' ? piece.ours : piece.lines) lines.push(line);
  }
  return findMisread(matched, lines, starts);
}

/** Merges the questions one by one, and takes git's result for the text between them. */
export function mergeByQuestion(
  matched: MatchedVersions,
  byLine: { readonly lines: Three<readonly Unit[]>; readonly regions: readonly MergeRegion[] },
  showsBase: boolean,
): MergePiece[] {
  const { versions } = matched;
  const identities = new Map(matched.identities.map((identity, index) => [keyFor(index), identity]));
  const history = historySpans(versions);
  const units = mapThree(versions, (version, name) =>
    gatherUnits(version.lines, [...questionSpans(version, name, identities), ...history[name]]),
  );
  const old = new Set(keysOf(units.base));
  const arrange: Arrange = (each, isNew) => arrangeDocument(each, byLine, { isNew, showsBase });
  const merge = (misread: ReadonlySet<Identity>): MergePiece[] => {
    const pieces = mergeSequence(units, arrange, (each) => {
      const identity = identities.get(((each.ours ?? each.theirs) as Unit).key);
      if (identity === undefined) return mergeText(each, { division: 'words', showsBase });
      return misread.has(identity)
        ? [conflictOf(each, 'would not read as it was written if both sides were taken')]
        : mergeQuestion(each, identity, { versions, showsBase });
    });
    return continueNumbering(pieces, ({ key }) => !old.has(key));
  };
  const pieces = merge(new Set());
  const misread = misreadIn(pieces, matched, identities);
  return misread.size === 0 ? pieces : merge(misread);
}

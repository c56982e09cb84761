import { groupBy } from '../../text/collections.js';
import { listSome, unformatted } from '../../text/wording.js';
import { type Arrange, arrangeUnits } from './arrange.js';
import { mergeByLine } from './by-line.js';
import { canMergeByLine, mergeValues } from './field-values.js';
import type { Identity } from './match-questions.js';
import { mergeSequence } from './sequence.js';
import { mapThree, sideToTake, type Three } from './three.js';
import {
  conflictOf,
  gatherUnits,
  keyFor,
  linesOfUnits,
  lineUnit,
  type MergePiece,
  textOfUnit,
  type Unit,
  type UnitSpan,
} from './unit.js';
import { linesAt, type Version } from './version.js';
import { mergeLine } from './within-line.js';

/** A question's first line and its labelled fields as units, among its other lines. */
function fieldsOf(version: Version, unit: Unit | undefined): Unit[] {
  if (unit?.entry === undefined) return [];
  const { values, extras } = unit.entry.syntax;
  const labelled = [...Object.values(values), ...extras].filter(({ place }) => place === 'field');
  const spans = [...groupBy(labelled, ({ name, label }) => name ?? label)].flatMap(([name, same]) =>
    same.map(({ whole }, index): UnitSpan => ({ ...linesAt(version, whole), key: keyFor(name, index), kind: 'field' })),
  );
  const head: UnitSpan = { line: unit.line, last: unit.line, key: keyFor('head'), kind: 'field' };
  return gatherUnits(version.lines.slice(unit.line, unit.line + unit.lines.length), [head, ...spans]);
}

/** Merges the text of a field or a record. `division` is the smallest part in which the two sides may each make a change. */
export function mergeText(
  units: Partial<Three<Unit>>,
  { division, showsBase }: { division: 'words' | 'lines' | 'none'; showsBase: boolean },
): MergePiece[] {
  const { base, ours, theirs } = units;
  if (ours === undefined || theirs === undefined) return [(ours ?? theirs) as Unit];
  const texts = mapThree({ base, ours, theirs }, (unit) => (unit === undefined ? '' : textOfUnit(unit)));
  const side = sideToTake(texts);
  if (side !== undefined) return [side === 'ours' ? ours : theirs];
  if (division === 'words' && ours.lines.length === 1 && theirs.lines.length === 1) {
    const line = mergeLine(texts);
    if (line !== undefined) return [{ ...ours, lines: [line] }];
  }
  // If one side only wrapped or padded the text, the other side's text is taken.
  const words = mapThree(texts, unformatted);
  const worded = sideToTake(words);
  if (worded !== undefined) return [worded === 'ours' ? ours : theirs];
  // Both sides added the field, and one left it empty.
  if (division === 'words' && base === undefined) {
    if (words.ours.startsWith(words.theirs)) return [ours];
    if (words.theirs.startsWith(words.ours)) return [theirs];
  }
  if (division === 'none' || base === undefined) return [conflictOf(units)];
  return mergeByLine(
    mapThree({ base, ours, theirs }, ({ lines }) => lines.map((text) => lineUnit(text))),
    showsBase,
  );
}

/** Merges one question by field. It gives one unit, or pieces that include a conflict. */
export function mergeQuestion(
  units: Partial<Three<Unit>>,
  identity: Identity,
  { versions, showsBase }: { versions: Three<Version>; showsBase: boolean },
): MergePiece[] {
  const { base, ours, theirs } = units;
  const unit = (ours ?? theirs) as Unit;
  if (ours === undefined || theirs === undefined) return [unit];
  const { conflicting } = mergeValues(identity);
  const side = sideToTake(mapThree({ base, ours, theirs }, (each) => each && textOfUnit(each)));
  if (side !== undefined && conflicting.length === 0) return [side === 'ours' ? ours : theirs];
  if (identity.isUncertain) {
    const reason = base
      ? 'was changed on both sides, and may no longer be one question'
      : 'is like a question that the other side added, and may be the same in other words';
    return [conflictOf(units, reason)];
  }

  const fields = mapThree({ base, ours, theirs }, (each, name) => fieldsOf(versions[name], each));
  const division = conflicting.length === 0 ? 'words' : canMergeByLine(identity, conflicting) ? 'lines' : 'none';
  const arrange: Arrange = (each, isNew) => arrangeUnits(each, { isNew, showsBase });
  const pieces = mergeSequence(fields, arrange, (field) => mergeText(field, { division, showsBase }));
  const reason = conflicting.length === 0 ? undefined : `has different values for its ${listSome(conflicting)}`;
  if (!pieces.every((piece) => piece.kind !== 'conflict')) {
    return pieces.map((piece) =>
      piece.kind === 'conflict' ? { ...piece, entry: unit.entry, ...(reason && { reason }) } : piece,
    );
  }
  return division !== 'none' ? [{ ...unit, lines: linesOfUnits(pieces) }] : [conflictOf(units, reason)];
}

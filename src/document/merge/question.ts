import { groupBy } from '../../text/collections.js';
import { listSome, unformatted } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import { fieldValuesOf, mergeValues } from './field-values.js';
import type { Identity } from './identity.js';
import { mergeLine } from './one-line.js';
import { mergeAsText, mergeSequence } from './sequence.js';
import { mapThree, sideToTake, type Three } from './three.js';
import {
  type Clash,
  gatherUnits,
  keyFor,
  linesOfUnits,
  type MergePiece,
  textOfUnit,
  type Unit,
  type UnitSpan,
} from './unit.js';
import { linesAt, type Version } from './version.js';

/** A question's first line and its labelled fields as units, among its other lines. */
function fieldsOf(version: Version, unit: Unit | undefined): Unit[] {
  if (unit?.entry === undefined) return [];
  const { values, extras } = unit.entry.syntax;
  const labelled = [...Object.values(values), ...extras].filter(({ place }) => place === 'field');
  const stretches = [...groupBy(labelled, ({ name, label }) => name ?? label)].flatMap(([name, same]) =>
    same.map(({ whole }, index): UnitSpan => ({ ...linesAt(version, whole), key: keyFor(name, index), kind: 'field' })),
  );
  const head: UnitSpan = { line: unit.line, last: unit.line, key: keyFor('head'), kind: 'field' };
  return gatherUnits(version.lines.slice(unit.line, unit.line + unit.lines.length), [head, ...stretches]);
}

/** Merges the text of a field or a record. Unless `isDivisible`, any two changes to it are a conflict. */
export function mergeText({ base, ours, theirs }: Partial<Three<Unit>>, isDivisible: boolean): MergePiece[] {
  if (ours === undefined || theirs === undefined) return [(ours ?? theirs) as Unit];
  const texts = {
    base: base === undefined ? '' : textOfUnit(base),
    ours: textOfUnit(ours),
    theirs: textOfUnit(theirs),
  };
  const side = sideToTake(texts);
  if (side !== undefined) return [side === 'ours' ? ours : theirs];
  if (isDivisible && ours.lines.length === 1 && theirs.lines.length === 1) {
    const line = mergeLine(texts);
    if (line !== undefined) return [{ ...ours, lines: [line] }];
  }
  // A side that only wrapped or padded it gives way.
  const worded = sideToTake(mapThree(texts, unformatted));
  if (worded !== undefined) return [worded === 'ours' ? ours : theirs];
  if (isDivisible && base !== undefined) return mergeAsText(mapThree(texts, (text) => text.split('\n')));
  return [{ kind: 'clash', ours: ours.lines, theirs: theirs.lines, entry: ours.entry }];
}

export function wholeClash({ ours, theirs }: Partial<Three<Unit>>, reason: string): Clash {
  return {
    kind: 'clash',
    ours: ours?.lines ?? [],
    theirs: theirs?.lines ?? [],
    entry: (ours ?? theirs)?.entry,
    reason,
  };
}

/** Whether one side integrated the answer that the other replaced. Taken together, they would resolve it wrongly. */
function isIntegrationOutdated(versions: Three<Version>, identity: Identity): boolean {
  const sources = mapThree(versions, ({ survey }, name) => {
    const entry = identity[name];
    return entry === undefined ? 0 : survey.sourceLines().of(entry).length;
  });
  const answers = mapThree(versions, (_, name) => unformatted(identity[name]?.answer ?? ''));
  const side = sideToTake(answers);
  return (
    side !== undefined && answers.ours !== answers.theirs && sources[side === 'ours' ? 'theirs' : 'ours'] > sources.base
  );
}

/** Merges one question by field. It gives one unit, with what that has to read as, or pieces among which is a clash. */
export function mergeQuestion(versions: Three<Version>, units: Partial<Three<Unit>>, identity: Identity): MergePiece[] {
  const { base, ours, theirs } = units;
  const unit = (ours ?? theirs) as Unit;
  if (ours === undefined || theirs === undefined) return [{ ...unit, expected: fieldValuesOf(unit.entry as Entry) }];
  const { expected, disputed } = mergeValues(identity);
  const side = sideToTake(mapThree({ base, ours, theirs }, (each) => each && textOfUnit(each)));
  if (side !== undefined && disputed.length === 0) return [{ ...(side === 'ours' ? ours : theirs), expected }];
  if (identity.isGuessed) return [wholeClash(units, 'was changed on both sides, and may no longer be one question')];

  if (isIntegrationOutdated(versions, identity))
    return [wholeClash(units, 'was integrated on one side, and has a new answer on the other')];

  const fields = mapThree({ base, ours, theirs }, (each, name) => fieldsOf(versions[name], each));
  const pieces = mergeSequence(fields, (field) => mergeText(field, disputed.length === 0));
  const reason = disputed.length === 0 ? undefined : `has different values for its ${listSome(disputed)}`;
  if (!pieces.every((piece) => piece.kind !== 'clash')) {
    return pieces.map((piece) =>
      piece.kind === 'clash' ? { ...piece, entry: unit.entry, ...(reason && { reason }) } : piece,
    );
  }
  // What stands under a heading without a label may run to pages. That is text, which merges by line.
  const isBody = base !== undefined && disputed.join() === 'question' && unit.entry?.places.question?.place === 'bare';
  return reason === undefined || isBody
    ? [{ ...unit, lines: linesOfUnits(pieces), expected }]
    : [wholeClash(units, reason)];
}

import type { Entry } from '../read/interpret/entry.js';
import type { Three } from './three.js';

/**
 * These kinds have a stable key, which stays the same when their text changes:
 * - `question`, and a `field` of one
 * - `record`: a row of an index table, or a new history entry about questions
 *
 * The other kinds are single lines, whose key is their text:
 * - `separator`: a blank line or a horizontal rule
 * - `header`: a heading, or one of the two header lines of a table
 * - `source`: the line that names the question after an integrated answer
 * - `marked`: a line with a `[NEEDS CLARIFICATION]` marker
 * - `prose`: any other line
 */
export type UnitKind = 'question' | 'field' | 'record' | 'separator' | 'header' | 'source' | 'marked' | 'prose';

/** One or more lines that the merge keeps, drops or moves together. */
export interface Unit {
  /** The same in each version that has it. */
  readonly key: string;
  readonly kind: UnitKind;
  readonly lines: readonly string[];
  /** The index of its first line in its version. */
  readonly line: number;
  /** The question that it belongs to. */
  readonly entry?: Entry;
  /** Whether it stands in a history that has its newest entry on top. */
  readonly newestFirst?: boolean;
  /** Its original key, if it got a new one because one side changed it and the other removed it. */
  readonly formerKey?: string;
  /** If set, the unit becomes a conflict for this reason, even if its text merges. */
  readonly conflictReason?: string | undefined;
}

/** A conflict that is not printed yet: the lines of each version. */
export interface ConflictPiece extends Three<readonly string[]> {
  readonly kind: 'conflict';
  readonly entry?: Entry | undefined;
  /** The unmerged units that it contains, from both sides. */
  readonly units?: readonly Unit[];
  /** What happened, as the rest of a sentence that starts with the name of the question. */
  readonly reason?: string | undefined;
  /** Whether first and last lines that both sides share stay inside the markers. Otherwise they are moved out. */
  readonly keepsSharedLines?: boolean;
}

export type MergePiece = Unit | ConflictPiece;

/** The range of lines, from `line` to `last`, that will become one unit. */
export type UnitSpan = Omit<Unit, 'lines'> & { readonly last: number };

/** Joins parts into a key. It starts with a line break, so it never equals a line of text. */
export function keyFor(...parts: readonly (string | number)[]): string {
  return `\n${parts.join('\n')}`;
}

export function hasStableKey({ kind }: Unit): boolean {
  return kind === 'question' || kind === 'field' || kind === 'record';
}

/** Whether a unit has nothing to do with any question. */
export function isPlainText(unit: Unit): boolean {
  return !hasStableKey(unit) && unit.kind !== 'source' && unit.kind !== 'marked';
}

export function lineUnit(text: string, line = 0, kind: UnitKind = 'prose'): Unit {
  return { key: text, kind, lines: [text], line };
}

export function keysOf(units: readonly Unit[]): string[] {
  return units.map(({ key }) => key);
}

export function haveSameKeys(a: readonly Unit[], b: readonly Unit[]): boolean {
  return a.length === b.length && a.every(({ key }, index) => key === b[index]?.key);
}

export function linesOfUnits(units: readonly Unit[]): string[] {
  const all: string[] = [];
  for (const { lines } of units) for (const line of lines) all.push(line);
  return all;
}

export function textOfUnit({ lines }: Unit): string {
  return lines.join('\n');
}

export function conflictReasonIn(units: readonly Unit[]): string | undefined {
  return units.find(({ conflictReason }) => conflictReason !== undefined)?.conflictReason;
}

/** A conflict that shows each version of one unit whole. */
export function conflictOf({ base, ours, theirs }: Partial<Three<Unit | undefined>>, reason?: string): ConflictPiece {
  return {
    kind: 'conflict',
    base: base?.lines ?? [],
    ours: ours?.lines ?? [],
    theirs: theirs?.lines ?? [],
    entry: (ours ?? theirs)?.entry,
    reason,
  };
}

/** Makes a unit of each span, and leaves the other lines as they are. A span inside another is part of that one. */
export function gatherUnits(lines: readonly Unit[], spans: readonly UnitSpan[]): Unit[] {
  const starts = new Map(spans.toReversed().map((span) => [span.line, span]));
  const units: Unit[] = [];
  for (let index = 0; index < lines.length; index++) {
    const first = lines[index] as Unit;
    const span = starts.get(first.line);
    if (span === undefined) {
      units.push(first);
      continue;
    }
    const from = index;
    index = Math.min(lines.length - 1, index + span.last - span.line);
    while (index > from && lines[index]?.kind === 'separator') index--;
    const own = lines.slice(from, index + 1);
    units.push({ ...span, lines: linesOfUnits(own), conflictReason: conflictReasonIn(own) });
  }
  return units;
}

/** Splits units at the keys in `anchors`. Each run has the anchor that follows it, except the last. */
export function splitAt(units: readonly Unit[], anchors: ReadonlySet<string>): { run: Unit[]; anchor?: Unit }[] {
  const cuts: { run: Unit[]; anchor?: Unit }[] = [];
  let run: Unit[] = [];
  for (const unit of units) {
    if (anchors.has(unit.key)) {
      cuts.push({ run, anchor: unit });
      run = [];
    } else run.push(unit);
  }
  return [...cuts, { run }];
}

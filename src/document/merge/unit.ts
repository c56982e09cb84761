import type { Entry } from '../read/interpret/entry.js';

/**
 * A `question`, a `field` of one, and a `record`, which is a row of an index or a new entry of the history, are known by
 * what they are. The rest are single lines, known by their text: `filler` is blank or a rule, a `frame` is a heading or
 * the top of a table, a `source` line ends an integrated answer, and a `marked` line has a marker in it.
 */
export type UnitKind = 'question' | 'field' | 'record' | 'filler' | 'frame' | 'source' | 'marked' | 'prose';

/** What a merge keeps, drops or moves as one. */
export interface Unit {
  /** The same in each version that has it. */
  readonly key: string;
  readonly kind: UnitKind;
  readonly lines: readonly string[];
  /** The index of its first line in its version. */
  readonly line: number;
  /** The question that it is, repeats or is the source line of. */
  readonly entry?: Entry;
  /** Whether it stands in a history that has its newest entry on top. */
  readonly newestFirst?: boolean;
  /** Its true key, while it passes for a new unit because the other side removed it. */
  readonly formerKey?: string;
  /** For a merged question, what it has to read as. */
  readonly expected?: FieldValues;
}

/** Text that the two sides disagree on. */
export interface Clash {
  readonly kind: 'clash';
  readonly ours: readonly string[];
  readonly theirs: readonly string[];
  readonly entry?: Entry | undefined;
  /** The units that it shows as one side has them, unmerged. */
  readonly units?: readonly Unit[];
  /** What happened, to follow the name of the question. */
  readonly reason?: string;
}

export type MergePiece = Unit | Clash;

/** A question's values by name, free of formatting. An Open status is empty, as is any value that it lacks. */
export type FieldValues = ReadonlyMap<string, string>;

/** Lines that make one unit. `last` is the index of the last. */
export type UnitSpan = Omit<Unit, 'lines'> & { readonly last: number };

/** A key that no line of text has. */
export function keyFor(...parts: readonly (string | number)[]): string {
  return `\n${parts.join('\n')}`;
}

export function hasIdentity({ kind }: Unit): boolean {
  return kind === 'question' || kind === 'field' || kind === 'record';
}

export function lineUnit(text: string, line = 0, kind: UnitKind = 'prose'): Unit {
  return { key: text, kind, lines: [text], line };
}

export function keysOf(units: readonly Unit[]): string[] {
  return units.map(({ key }) => key);
}

export function linesOfUnits(units: readonly Unit[]): string[] {
  const all: string[] = [];
  for (const { lines } of units) for (const line of lines) all.push(line);
  return all;
}

export function textOfUnit({ lines }: Unit): string {
  return lines.join('\n');
}

/** Makes a unit of each stretch, and leaves the other lines as they are. A stretch inside another is part of that. */
export function gatherUnits(lines: readonly Unit[], stretches: readonly UnitSpan[]): Unit[] {
  const starts = new Map(stretches.toReversed().map((stretch) => [stretch.line, stretch]));
  const units: Unit[] = [];
  for (let index = 0; index < lines.length; index++) {
    const first = lines[index] as Unit;
    const stretch = starts.get(first.line);
    const from = index;
    index = Math.min(lines.length - 1, index + (stretch === undefined ? 0 : stretch.last - stretch.line));
    while (index > from && lines[index]?.kind === 'filler') index--;
    units.push(stretch === undefined ? first : { ...stretch, lines: linesOfUnits(lines.slice(from, index + 1)) });
  }
  return units;
}

/** The runs between anchors, each with the anchor that ends it. The last has none. */
export function cutAt(units: readonly Unit[], anchors: ReadonlySet<string>): { run: Unit[]; anchor?: Unit }[] {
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

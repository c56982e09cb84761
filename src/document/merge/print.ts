import { fromLf, Lines } from '../../text/lines.js';
import { countMatches } from '../../text/patterns.js';
import type { Range, Span } from '../../text/position.js';
import { nameOf } from '../format/question.js';
import type { LineFormat } from './line-format.js';
import { type MergeOptions, showsBase } from './options.js';
import { changedValue, type Three } from './three.js';
import type { ConflictPiece, MergePiece } from './unit.js';

const LINE_END = /\r\n?|\n/g;

/** A place where the merged text has both sides between git's markers. */
export interface MergeConflict {
  /** The ID of the question that it is about, if it is about one that has an ID. */
  readonly questionId?: string;
  readonly message: string;
  /** In the merged text, from the first marker to the last. */
  readonly range: Range;
}

interface PrintedMerge {
  readonly text: string;
  readonly conflicts: MergeConflict[];
}

/** The marker lines, without their line ends. */
function markersFor({ markerSize = 7, labels = {} }: MergeOptions): Three<string> & { readonly middle: string } {
  const marker = (sign: string, name: keyof Three<string>): string =>
    `${sign.repeat(markerSize)} ${labels[name] ?? name}`;
  return {
    ours: marker('<', 'ours'),
    base: marker('|', 'base'),
    middle: '='.repeat(markerSize),
    theirs: marker('>', 'theirs'),
  };
}

/** How many lines the two sides of a conflict share at the top and at the bottom. Those stand outside the markers. */
function sharedEnds({ ours, theirs }: ConflictPiece): [top: number, bottom: number] {
  const most = Math.min(ours.length, theirs.length);
  let [top, bottom] = [0, 0];
  while (top < most && ours[top] === theirs[top]) top++;
  if (top === ours.length && top === theirs.length) return [0, 0];
  while (top + bottom < most && ours.at(-1 - bottom) === theirs.at(-1 - bottom)) bottom++;
  return [top, bottom];
}

function messageOf({ entry, reason = 'was changed differently on the two sides' }: ConflictPiece): string {
  return `${entry === undefined ? 'This text' : nameOf(entry)} ${reason}. Keep what is right, and delete the markers.`;
}

export function printMerge(pieces: readonly MergePiece[], format: LineFormat, options: MergeOptions): PrintedMerge {
  const { bom, lineEnd, markerEnd, isEnded } = format;
  const markers = markersFor(options);
  let text = bom;
  const write = (lines: readonly string[]): void => {
    if (lines.length > 0) text += lines.join(lineEnd) + lineEnd;
  };
  const section = (marker: string, lines: readonly string[] = []): void => write([marker + markerEnd, ...lines]);
  const printed: (Span & { piece: ConflictPiece })[] = [];
  for (const piece of pieces) {
    if (piece.kind !== 'conflict') {
      write(piece.lines);
      continue;
    }
    const [top, bottom] = options.conflictStyle === 'diff3' || piece.keepsSharedLines ? [0, 0] : sharedEnds(piece);
    const own = (lines: readonly string[]): string[] => lines.slice(top, lines.length - bottom);
    write(piece.ours.slice(0, top));
    const start = text.length;
    section(markers.ours, own(piece.ours));
    if (showsBase(options)) section(markers.base, piece.base);
    section(markers.middle, own(piece.theirs));
    section(markers.theirs);
    printed.push({ start, end: text.length - lineEnd.length - markerEnd.length, piece });
    write(piece.ours.slice(piece.ours.length - bottom));
  }
  const endsInMarker = printed.at(-1)?.end === text.length - lineEnd.length - markerEnd.length;
  if (!changedValue(isEnded) && text !== bom && !endsInMarker) text = text.slice(0, -lineEnd.length);
  const lines = new Lines(text);
  const conflicts = printed.map(({ piece, ...span }) => ({
    ...(piece.entry?.id != null && { questionId: piece.entry.id }),
    message: messageOf(piece),
    range: lines.range(span),
  }));
  return { text, conflicts };
}

/** The versions whole, as one conflict, so that neither side is lost where they cannot be merged. */
export function printUnmerged(
  bodies: Three<string>,
  format: LineFormat,
  options: MergeOptions,
  why: string,
): PrintedMerge {
  const { bom, lineEnd, markerEnd } = format;
  const markers = markersFor(options);
  const section = (marker: string, body: string): string => fromLf(`${marker}${markerEnd}\n${body}`, lineEnd);
  const base = showsBase(options) ? section(markers.base, bodies.base) : '';
  const above = bom + section(markers.ours, bodies.ours) + base + section(markers.middle, bodies.theirs);
  const { length } = markers.theirs;
  const start = { line: 1, column: 1, offset: bom.length };
  const end = { line: countMatches(LINE_END, above) + 1, column: length + 1, offset: above.length + length };
  const conflicts = [{ message: `Nothing was merged. ${why}`, range: { start, end } }];
  return { text: above + section(markers.theirs, ''), conflicts };
}

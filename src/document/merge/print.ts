import { bomLength, fromLf, type LineEnd, Lines, lineEndOf, toLf } from '../../text/lines.js';
import { countMatches } from '../../text/patterns.js';
import type { Range, Span } from '../../text/position.js';
import { nameOf } from '../format/question.js';
import { changedOf, mapThree, type Three } from './three.js';
import type { Clash, MergePiece } from './unit.js';

const LINE_END = /\r\n?|\n/g;

/** A place where the merged text has both sides between git's markers. */
export interface MergeConflict {
  /** The ID of the question that it is about, if it is about one that has an ID. */
  readonly questionId?: string;
  readonly message: string;
  /** In the merged text, from the first marker to the last. */
  readonly range: Range;
}

/** What a text has beside its lines. */
export interface Wrapping {
  readonly bom: string;
  readonly lineEnd: LineEnd;
  /** What a marker has before its line end: a CR, where the lines keep their own. */
  readonly markerEnd: string;
  readonly endsLastLine: boolean;
}

/** Takes off the byte order marks and line ends, so that a change to those is no change to every line. */
export function unwrapTexts(texts: Three<string>): { bodies: Three<string>; wrapping: Wrapping } {
  const isUniform = Object.values(texts).every((text) => fromLf(toLf(text), lineEndOf(text)) === text);
  const lineEnd = changedOf(mapThree(texts, lineEndOf));
  const bare = mapThree(texts, (text) => (isUniform ? toLf(text) : text).slice(bomLength(text)));
  const isEnded = mapThree(bare, (text) => text === '' || text.endsWith('\n'));
  return {
    bodies: mapThree(bare, (text, name) => (isEnded[name] ? text : `${text}\n`)),
    wrapping: {
      bom: changedOf(mapThree(texts, (text) => text.slice(0, bomLength(text)))),
      lineEnd: isUniform ? lineEnd : '\n',
      markerEnd: !isUniform && lineEnd === '\r\n' ? '\r' : '',
      endsLastLine: changedOf(isEnded),
    },
  };
}

/** How many lines the two sides of a clash share at the top and at the bottom. Those stand outside the markers. */
function sharedEnds({ ours, theirs }: Clash): [top: number, bottom: number] {
  const most = Math.min(ours.length, theirs.length);
  let [top, bottom] = [0, 0];
  while (top < most && ours[top] === theirs[top]) top++;
  if (top === ours.length && top === theirs.length) return [0, 0];
  while (top + bottom < most && ours.at(-1 - bottom) === theirs.at(-1 - bottom)) bottom++;
  return [top, bottom];
}

function messageOf({ entry, reason = 'was changed differently on the two sides' }: Clash): string {
  return `${entry === undefined ? 'This text' : nameOf(entry)} ${reason}. Keep what is right, and delete the markers.`;
}

export function printMerge(
  pieces: readonly MergePiece[],
  { bom, lineEnd, markerEnd, endsLastLine }: Wrapping,
  markerSize: number,
): { text: string; conflicts: MergeConflict[] } {
  let text = bom;
  const write = (lines: readonly string[]): void => {
    if (lines.length > 0) text += lines.join(lineEnd) + lineEnd;
  };
  const marker = (sign: string, label = ''): string => sign.repeat(markerSize) + label + markerEnd;
  const clashes: (Span & { clash: Clash })[] = [];
  for (const piece of pieces) {
    if (piece.kind !== 'clash') {
      write(piece.lines);
      continue;
    }
    const [top, bottom] = sharedEnds(piece);
    const own = (lines: readonly string[]): string[] => lines.slice(top, lines.length - bottom);
    write(piece.ours.slice(0, top));
    const start = text.length;
    write([marker('<', ' ours'), ...own(piece.ours), marker('='), ...own(piece.theirs), marker('>', ' theirs')]);
    clashes.push({ start, end: text.length - lineEnd.length - markerEnd.length, clash: piece });
    write(piece.ours.slice(piece.ours.length - bottom));
  }
  if (!endsLastLine && text !== bom) text = text.slice(0, -lineEnd.length);
  const lines = new Lines(text);
  const conflicts = clashes.map(({ clash, ...span }) => ({
    ...(clash.entry?.id != null && { questionId: clash.entry.id }),
    message: messageOf(clash),
    range: lines.range(span),
  }));
  return { text, conflicts };
}

/** Both sides whole, as one conflict, so that neither is lost where they cannot be merged. It lists no lines. */
export function printUnmerged(
  { ours, theirs }: Three<string>,
  { bom, lineEnd, markerEnd }: Wrapping,
  markerSize: number,
  why: string,
): { text: string; conflicts: MergeConflict[] } {
  const [top, middle, bottom] = ['<', '=', '>'].map((sign) => sign.repeat(markerSize));
  const last = `${bottom} theirs`;
  const above = bom + fromLf(`${top} ours${markerEnd}\n${ours}${middle}${markerEnd}\n${theirs}`, lineEnd);
  const start = { line: 1, column: 1, offset: bom.length };
  const end = { line: countMatches(LINE_END, above) + 1, column: last.length + 1, offset: above.length + last.length };
  const conflicts = [{ message: `Nothing was merged. ${why}`, range: { start, end } }];
  return { text: above + last + markerEnd + lineEnd, conflicts };
}

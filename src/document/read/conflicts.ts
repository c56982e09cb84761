import { LineKind } from '../../markdown/block.js';
import type { Page } from '../../markdown/page.js';
import { markerSize, mergeMarkerOf } from '../../text/merge-marker.js';
import { firstIndex, type Span } from '../../text/position.js';

/** A merge conflict, from its first marker to its last. One that is half resolved may be a single marker. */
export interface Conflict extends Span {
  readonly line: number;
}

const LABELLED_START = /^\uFEFF?<+ /m;

/** The conflicts whose markers the scanner made blocks of. */
function scannedConflicts({ blocks, lines }: Page): Conflict[] {
  const conflicts: { line: number; start: number; end: number }[] = [];
  let open: { end: number } | undefined;
  for (const { kind, first: line } of blocks) {
    if (kind !== 'merge-marker') continue;
    open ??= conflicts[conflicts.push({ line, ...lines.span(line) }) - 1] as Conflict;
    open.end = lines.end(line);
    if (mergeMarkerOf(lines.text(line)) === 'end') open = undefined;
  }
  return conflicts;
}

/**
 * The conflicts that the scanner reads as something else: those with short markers, or in front matter or among HTML
 * tags. One such line proves nothing, so all three markers have to be there, in order and of one size. In a code block
 * or a comment, they may be an example.
 */
function wholeConflicts({ blocks, kinds, lines, source }: Page): Conflict[] {
  if (!source.includes('< ') || !LABELLED_START.test(source)) return [];
  const matterEnd = blocks[0]?.kind === 'front-matter' ? blocks[0].last : -1;
  const conflicts: Conflict[] = [];
  const open = new Map<number, { line: number; hasMiddle: boolean }>();
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    const marker = mergeMarkerOf(text, 1);
    if (marker === undefined) continue;
    const size = markerSize(text);
    const start = open.get(size);
    const isLabelled = text.length > size + 1;
    const mayBeExample = line > matterEnd && (kinds[line] === LineKind.literal || kinds[line] === LineKind.comment);
    if (marker === 'start' && isLabelled && !mayBeExample && !start?.hasMiddle) {
      open.set(size, { line, hasMiddle: false });
    } else if (marker === 'middle' && start !== undefined) start.hasMiddle = true;
    else if (marker === 'end' && isLabelled && start?.hasMiddle) {
      conflicts.push({ line: start.line, start: lines.start(start.line), end: lines.end(line) });
      open.clear();
    }
  }
  return conflicts;
}

export function findConflicts(page: Page): Conflict[] {
  const scanned = scannedConflicts(page);
  const others = wholeConflicts(page).filter((conflict) => !isInConflict(scanned, conflict));
  return [...scanned, ...others].sort((a, b) => a.start - b.start);
}

export function isInConflict(conflicts: readonly Conflict[], { start, end }: Span): boolean {
  const conflict = conflicts[firstIndex(conflicts.length, (index) => (conflicts[index] as Conflict).end >= start)];
  return conflict !== undefined && conflict.start <= end;
}

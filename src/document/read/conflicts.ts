import type { Page } from '../../markdown/page.js';
import { mergeMarkerOf } from '../../text/merge-marker.js';
import { firstIndex, type Span } from '../../text/position.js';

/** A merge conflict, from its first marker to its last. One that is half resolved may be a single marker. */
export interface Conflict extends Span {
  readonly line: number;
}

export function findConflicts({ blocks, lines }: Page): Conflict[] {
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

export function isInConflict(conflicts: readonly Conflict[], { start, end }: Span): boolean {
  const conflict = conflicts[firstIndex(conflicts.length, (index) => (conflicts[index] as Conflict).end >= start)];
  return conflict !== undefined && conflict.start <= end;
}

export type MergeMarker = 'start' | 'base' | 'middle' | 'end';

/** A marker has seven characters, unless a repository sets `conflict-marker-size` or git merges merge bases. */
const GIT_SIZE = 7;
const MARKER = /^(?:(?:<+|\|+|>+)(?: |$)|=+$)/;

/** Which of git's conflict markers a line is. `middle` is also a Markdown underline, so alone it proves nothing. */
export function mergeMarkerOf(line: string, leastSize = GIT_SIZE): MergeMarker | undefined {
  if (!MARKER.test(line) || markerSize(line) < leastSize) return undefined;
  if (line[0] === '<') return 'start';
  if (line[0] === '>') return 'end';
  return line[0] === '|' ? 'base' : 'middle';
}

/** How many times a marker's character is repeated. The markers of one conflict all have the same size. */
export function markerSize(line: string): number {
  let size = 1;
  while (line[size] === line[0]) size++;
  return size;
}

/** Whether a marker is one even outside a conflict. A longer run needs its label, since people draw lines that way. */
export function standsAlone(marker: MergeMarker, line: string): boolean {
  const size = markerSize(line);
  const isLabelled = line.length > size + 1;
  return marker === 'start' ? isLabelled || size === GIT_SIZE : marker === 'end' && isLabelled && size === GIT_SIZE;
}

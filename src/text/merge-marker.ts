export type MergeMarker = 'start' | 'base' | 'middle' | 'end';

const MARKER = /^(?:(<{7}|\|{7}|>{7})(?: |$)|={7}$)/;

/** Which of git's conflict markers a line is. `middle` is also a Markdown underline, so alone it proves nothing. */
export function mergeMarkerOf(line: string): MergeMarker | undefined {
  if (!MARKER.test(line)) return undefined;
  if (line[0] === '<') return 'start';
  if (line[0] === '>') return 'end';
  return line[0] === '|' ? 'base' : 'middle';
}

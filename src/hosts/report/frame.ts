import type { Lines } from '../../text/lines.js';
import type { Range } from '../../text/position.js';
import { widthOf } from '../../text/width.js';
import { inert } from './inert.js';

/** How much of a long line is shown before the finding, and from its start. */
const BEFORE = 60;
const FROM_START = 100;
const LOW_SURROGATE = /[\uDC00-\uDFFF]/;

/** The first line of a range, safe to print, and the carets that go under the range. */
export function frameOf(lines: Lines, range: Range): { text: string; carets: string } {
  const { source } = lines;
  const line = lines.span(lines.lineAt(range.start.offset));
  const within = (offset: number): number => {
    const at = Math.min(Math.max(offset, line.start), line.end);
    return at > line.start && LOW_SURROGATE.test(source[at] ?? '') ? at - 1 : at;
  };
  const start = within(range.start.offset);
  const [from, to] = [within(start - BEFORE), within(start + FROM_START)];
  const shown = (end: number): string =>
    (from > line.start ? '…' : '') + inert(source.slice(from, end).replaceAll('\t', '    '));
  const indent = widthOf(shown(start));
  const length = widthOf(shown(Math.min(to, within(range.end.offset)))) - indent;
  return { text: shown(to) + (to < line.end ? '…' : ''), carets: ' '.repeat(indent) + '^'.repeat(Math.max(1, length)) };
}

import { codeSpans } from '../../markdown/code-spans.js';
import { escapeHtml } from '../../markdown/html.js';
import { applyEdits } from '../../text/edits.js';
import { spanAt } from '../../text/position.js';
import { tidy } from '../../text/text-checks.js';
import type { Context } from '../read/lines/context.js';
import { escapeBreak } from './escape-line.js';
import { escapeMarkers } from './escape-markers.js';

const BREAK_TAG = /(?<!\\)<(?=br ?\/?>|!--)/gi;
const BACKTICK = /(?<!\\)`/g;
const BLANK_LINES = /\n{2,}/g;

/** Outside its code spans, a line may not open one that the next line would close, nor hold a break or a comment. */
function escapeCellLine(line: string, isOneOfSeveral: boolean): string {
  const code = codeSpans(line);
  const outside = (found: string, at: number): string => (spanAt(code, at) === undefined ? `\\${found}` : found);
  const marks = [...line.matchAll(BREAK_TAG), ...(isOneOfSeveral ? line.matchAll(BACKTICK) : [])];
  return escapeBreak(
    applyEdits(
      line,
      marks.map(({ index, 0: found }) => ({ start: index, end: index + 1, text: outside(found, index) })),
    ),
  );
}

/** A text as a cell can hold it, and so as it will read back. */
export function escapeForCell(context: Context, text: string, marked?: string): string {
  const lines = text.replace(BLANK_LINES, '\n\n').split('\n').map(tidy);
  const escaped = lines.map((line) => escapeCellLine(line, lines.length > 1)).join('\n');
  return escapeHtml(escapeMarkers(context, escaped.replaceAll('\\|', '|'), marked), context.isMdx, text);
}

/** The source of a cell that reads as a text from `escapeForCell`. */
export function toCell({ isMdx }: Context, text: string): string {
  return text.replaceAll('|', '\\|').replaceAll('\n', isMdx ? '<br />' : '<br>');
}

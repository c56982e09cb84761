import type { TextEdit } from '../../text/edits.js';
import { fromLf, type Lines } from '../../text/lines.js';
import type { Span } from '../../text/position.js';
import { type Refusal, refuse } from '../../text/result.js';
import { indentOf } from '../read/dedent.js';
import type { LocatedThread, QFileReading } from '../read/parse.js';
import type { Tag } from '../read/tags.js';
import { BLANK_TURN, type TurnContent } from './content.js';
import { INDENT, printTurn } from './print.js';

/** Indentation deeper than this is an accident, and copying it to every new line would multiply it. */
const MAX_INDENT = 80;

/** The indentation of the line that a tag stands on. */
export function indentAt({ lines }: QFileReading, { start }: Tag): string {
  const lineStart = lines.start(lines.lineAt(start));
  return indentOf(lines.source.slice(lineStart, Math.min(start, lineStart + MAX_INDENT)));
}

/** One level of indentation, as the thread's question has it. */
export function indentStepOf(reading: QFileReading, { first }: LocatedThread): string {
  const outer = indentAt(reading, first.opener).length;
  return (first.textOpener && indentAt(reading, first.textOpener).slice(outer)) || INDENT;
}

/** Inserts printed lines below the line that holds an offset. Whatever else is on that line moves below them. */
export function insertBelow(
  { lines, lineEnd }: QFileReading,
  offset: number,
  printed: string,
  indent: string,
): TextEdit {
  const isLast = endsLine(lines, offset);
  const start = isLast ? lines.end(lines.lineAt(offset)) : offset;
  return { start, end: start, text: fromLf(isLast ? printed : `${printed}\n${indent}`, lineEnd) };
}

function endsLine(lines: Lines, offset: number): boolean {
  return lines.source.slice(offset, lines.end(lines.lineAt(offset))).trim() === '';
}

/** Adds turns after a thread's last block, indented like it. */
export function insertTurns(reading: QFileReading, located: LocatedThread, turns: TurnContent[]): TextEdit {
  const { last } = located;
  const step = indentStepOf(reading, located);
  const outer = indentAt(reading, last.opener);
  const indent = last.opener.kind === 'question' ? outer + step : outer;
  return insertBelow(reading, last.end, turns.map((turn) => printTurn(turn, indent, step)).join(''), outer);
}

/** Adds a blank user block after a thread's closing tag, and that tag where it is missing. */
export function insertReopening(reading: QFileReading, located: LocatedThread, offset: number): TextEdit {
  const { opener, closer } = located.first;
  const printed = (closer ? '' : `\n</${opener.name}>`) + printTurn(BLANK_TURN, '', indentStepOf(reading, located));
  return insertBelow(reading, offset, printed, '');
}

/** Removes a span, with its lines where nothing else is on them. */
export function remove({ source, lines }: QFileReading, { start, end }: Span): TextEdit {
  const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
  const before = source.slice(Math.max(lines.start(first), start - MAX_INDENT - 1), start);
  const isAlone = first > 0 && before.length <= MAX_INDENT && before.trim() === '' && endsLine(lines, end);
  if (!isAlone) return { start, end, text: '' };
  // Remove the line end above, not the one below, unless the file would lose its final line end.
  return { start: last + 1 < lines.count ? lines.end(first - 1) : lines.start(first), end: lines.end(last), text: '' };
}

/** Someone may still be typing in a block that is open, so nothing is written after it. */
export function refuseUnfinished(
  { lines }: QFileReading,
  { last }: LocatedThread,
): Refusal<'malformed-file'> | undefined {
  if (!last.hasUnclosedText && (last.closer || (last.opener.kind === 'question' && last.textOpener))) return undefined;
  const { line } = lines.point(last.opener.start);
  return refuse('malformed-file', `The block that opens on line ${line} is not finished. Close its tags first.`);
}

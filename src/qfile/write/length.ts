import { refuseTooLong } from '../../text/limits.js';
import type { Refusal } from '../../text/result.js';
import { indentOf } from '../read/dedent.js';
import type { LocatedThread, QFileReading } from '../read/parse.js';
import type { ThreadContent } from './content.js';
import { indentStepOf } from './insert.js';
import { INDENT } from './print.js';

// Escapes and indentation can make a text many times longer. These checks run before anything is printed, since
// building too long a string throws.

/** A block has an opening tag, `<text>`, `</text>` and a closing tag, each on a line of its own. */
const TAG_LINES = 4;
/** More than those four tags need, with the longest agent name and question number. */
const TAGS_LENGTH = 300;
const ESCAPE_LENGTH = 2;

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at !== -1; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** The most characters that blocks with these texts take, if no line is indented by more than `indent`. */
function printedLength(blocks: readonly { readonly text: string }[], indent: number): number {
  return blocks.reduce((sum, { text }) => {
    const margins = (countOf('\n', text) + 1 + TAG_LINES) * ('\r\n'.length + indent);
    return sum + text.length + countOf('<', text) * ESCAPE_LENGTH + margins + TAGS_LENGTH;
  }, 0);
}

/** Refuses threads that might not fit in a string once they are printed. */
export function refuseLongThreads(threads: readonly ThreadContent[]): Refusal<'input-too-large'> | undefined {
  const blocks = threads.flatMap(({ question, turns }) => [{ text: question }, ...turns]);
  return refuseTooLong(printedLength(blocks, 2 * INDENT.length), Infinity);
}

/** Refuses turns with which a file might not fit in a string, once they are indented like a thread's last block. */
export function refuseLongTurns(
  reading: QFileReading,
  located: LocatedThread,
  turns: readonly { readonly text: string }[],
): Refusal<'input-too-large'> | undefined {
  const { lines, source } = reading;
  const lastLine = lines.lineAt(located.last.end);
  let deepest = 0;
  for (let line = lines.lineAt(located.last.opener.start); line <= lastLine; line++) {
    deepest = Math.max(deepest, indentOf(lines.text(line)).length);
  }
  return refuseTooLong(
    source.length + printedLength(turns, deepest + 2 * indentStepOf(reading, located).length),
    Infinity,
  );
}

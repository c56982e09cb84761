import { toLf } from '../../text/lines.js';

const INDENT = /^[ \t]*/;

export function indentOf(line: string): string {
  return INDENT.exec(line)?.[0] ?? '';
}

/**
 * Normalizes the text of a turn: LF line ends, the common indentation removed, trimmed.
 * A first line that shares its line with a tag is ignored in finding that indentation.
 */
export function dedent(text: string, startsAfterTag = false): string {
  const trimmed = text.trim();
  if (!trimmed.includes('\n') && !trimmed.includes('\r')) return trimmed;
  const lines = toLf(text).split('\n');
  const cut = marginOf(startsAfterTag ? lines.slice(1) : lines) ?? '';
  return lines
    .map((line) => line.slice(line.startsWith(cut) ? cut.length : indentOf(line).length))
    .join('\n')
    .trim();
}

/** The indentation that all lines with text share, if there are any. */
export function marginOf(lines: readonly string[]): string | undefined {
  let margin: string | undefined;
  for (const line of lines) {
    if ((margin !== undefined && line.startsWith(margin)) || line.trim() === '') continue;
    margin = margin === undefined ? indentOf(line) : commonStart(margin, line);
  }
  return margin;
}

function commonStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

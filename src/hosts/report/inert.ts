import { requireString } from '../../text/arguments.js';
import { printable } from '../../text/printable.js';

const LINE_END = /\r?\n/;
const OLD_COMMAND = /##\[/g;
const LEADING_COMMAND = /^(\s*):(?=:)/;

/** Text that neither a terminal nor the runner of GitHub Actions will act on. */
export function inert(text: string): string {
  return printable(text).replace(OLD_COMMAND, '##\\[');
}

/** The same, for text that opens a line, where `::` would start a command. */
export function inertStart(text: string): string {
  return inert(text).replace(LEADING_COMMAND, '$1\\:');
}

/** Indented JSON that parses to the same value, and is safe for a terminal and a CI log. */
export function formatAsJson(value: unknown): string {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return `${lines.map(printable).join('\n').replace(OLD_COMMAND, '##\\u005b')}\n`;
}

/** A host's own lines, which may quote files, made safe for a terminal and a CI log. Line ends and tabs stay. */
export function escapeForTerminal(text: string): string {
  requireString(text, 'text');
  return text
    .split(LINE_END)
    .map((line) => line.split('\t').map(inertStart).join('\t'))
    .join('\n');
}

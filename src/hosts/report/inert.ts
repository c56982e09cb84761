import { printable } from '../../text/printable.js';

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

/** JSON that parses to the same value, and is as safe to print. */
export function inertJson(value: unknown): string {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return `${lines.map(printable).join('\n').replace(OLD_COMMAND, '##\\u005b')}\n`;
}

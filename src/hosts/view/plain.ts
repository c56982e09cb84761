import { toLf } from '../../text/lines.js';
import { printable } from '../../text/printable.js';

const BREAKS = /[\t\n\r]+/g;

/** Users' text on one line, with nothing in it that a terminal would act on. */
export function oneLine(text: string): string {
  return printable(text.replace(BREAKS, ' ').trim());
}

/** `oneLine`, cut to a number of characters. */
export function excerpt(text: string, length: number): string {
  const start = text.trim().slice(0, 2 * length + 1);
  const characters = [...start];
  return oneLine(characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : start);
}

/** Users' text with its lines kept, each indented so that none can pass for a line of ours. */
export function indented(text: string, indent: string): string {
  return toLf(text)
    .trimEnd()
    .split('\n')
    .map((line) => line && indent + printable(line.replaceAll('\t', '    ')))
    .join('\n');
}

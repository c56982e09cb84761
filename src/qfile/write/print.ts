import { escapeTags } from '../read/tags.js';
import type { QFileHeader } from '../types.js';
import type { TurnContent } from './content.js';

// Everything here is printed with LF line ends. Each piece starts with a line end and has none at its end.

export const INDENT = '    ';

export function printHeader(header: QFileHeader | null | undefined): string {
  return header ? `**${header}**\n\n` : '';
}

export function printLines(text: string, indent: string): string {
  if (text === '') return '';
  const lines = escapeTags(text).split('\n');
  return lines.map((line) => (line === '' ? '\n' : `\n${indent}${line}`)).join('');
}

export function printText(text: string, indent: string): string {
  return `\n${indent}<text>${printLines(text, indent)}\n${indent}</text>`;
}

export function printTurn({ role, agent, text }: TurnContent, indent: string, step: string = INDENT): string {
  const name = role === 'user' ? 'user_response' : `response_${agent}`;
  return `\n${indent}<${name}>${printText(text, indent + step)}\n${indent}</${name}>`;
}

import { escapeHtml } from '../../markdown/html.js';
import { isRecord } from '../../text/checks.js';
import { textsIn } from '../../text/collections.js';
import { withoutSourceLines } from '../links/source-lines.js';
import type { Context } from '../read/lines/context.js';
import { escapeText } from './escape-line.js';
import { escapeMarkers } from './escape-markers.js';

/** Escapes the HTML in each string of a caller's values. What is HTML in the value of `old` that it replaces stays so. */
export function asText<T extends object>({ isMdx }: Context, values: T, old: object = {}): T {
  const escaped = (value: unknown, before: string): unknown => {
    if (typeof value === 'string') return escapeHtml(value, isMdx, before);
    if (Array.isArray(value)) return value.map((each) => escaped(each, before));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, escaped(each, before)]));
  };
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    escaped(value, textsIn(old[name as keyof object]).join('\n\n')),
  ]);
  return Object.fromEntries(entries) as T;
}

/** Plain text, such as a name, as Markdown that shows it as typed and is no marker and no source line. */
export function asPlainText(context: Context, text: string): string {
  return escapeMarkers(context, withoutSourceLines(escapeHtml(escapeText(text), context.isMdx)));
}

import { LineKind } from '../../../markdown/block.js';
import { contentStart, isHidden, type Page, trimComments, trimSpan } from '../../../markdown/page.js';
import { toLf } from '../../../text/lines.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import type { Label } from '../lines/labels.js';

const BREAK_AFTER_LABEL = /[ \t]*(?:\\|<br ?\/?>[ \t]*)(?=[\r\n]|$)/y;
const BREAK_TAG = /(?<!\\)<br ?\/?>$/;
const INDENT = /(\r\n?|\n)(\t|[ >]{0,200})/g;
const CONTAINER_TAG = /<\/?(?:details|div|section)\b/gi;
const INLINE_SEPARATOR = '|·•,;—–';
/** A head field's line that is this long has been wrapped, so the next line continues it. */
const WRAPPED_LENGTH = 60;

/** Where a value may start: after its label, and after a hard break that ends the label's line. */
export function afterLabel(page: Page, label: Label): number {
  return label.end + (matchAt(BREAK_AFTER_LABEL, page.text, label.end)?.[0].length ?? 0);
}

/** A span without the hard break, `\` or `<br>`, that ends it. */
export function trimBreak(page: Page, span: Span): Span {
  const { text } = page;
  const { start, end } = span;
  if (text[end - 1] === '>') {
    return trimSpan(
      page,
      start,
      end - (BREAK_TAG.exec(text.slice(Math.max(start, end - '\\<br />'.length), end))?.[0].length ?? 0),
    );
  }
  let slashes = 0;
  while (end - slashes > start && text[end - slashes - 1] === '\\') slashes++;
  return slashes % 2 === 1 && text[end] !== ' ' ? trimSpan(page, start, end - 1) : span;
}

/** A span up to the first blank line, or the first line that `ends` holds for. */
export function firstParagraph(page: Page, span: Span, ends: (line: number) => boolean = () => false): Span {
  const { lines, kinds } = page;
  let line = lines.lineAt(span.start) + 1;
  while (lines.start(line) < span.end && kinds[line] !== LineKind.blank && !ends(line)) line++;
  return trimSpan(page, span.start, Math.min(span.end, lines.start(line)));
}

/** The value of a one-line field, among the text that follows its label. */
export function headValue(page: Page, span: Span, nextIsInline: boolean): Span {
  const { lines, kinds, text } = page;
  const shown = trimComments(page, span.start, span.end);
  const startLine = lines.lineAt(shown.start);
  if (shown.start === shown.end || kinds[startLine] === LineKind.mergeMarker) {
    return { start: span.start, end: span.start };
  }
  const { start, end } = firstParagraph(page, shown, (line) => {
    const above = lines.text(line - 1);
    return (
      kinds[line] !== LineKind.text || above.length < WRAPPED_LENGTH || above.endsWith('  ') || above.endsWith('\\')
    );
  });
  const separated = nextIsInline && end === span.end && INLINE_SEPARATOR.includes(text[end - 1] as string);
  return trimBreak(page, trimComments(page, start, separated ? end - 1 : end));
}

/** The text that follows a label, without the rules and the hard break that only separate it from the next. */
export function proseValue(page: Page, span: Span, next: number): Span {
  const { lines, kinds } = page;
  let value = span;
  while (value.start < value.end && kinds[lines.lineAt(value.end)] === LineKind.rule) {
    value = trimSpan(page, value.start, Math.max(value.start, lines.start(lines.lineAt(value.end))));
  }
  return page.text[value.end - 1] === '\\' && next === lines.start(lines.lineAt(value.end) + 1)
    ? trimBreak(page, value)
    : value;
}

/** A span up to a line that closes an element, such as `</details>`, which was opened before the span. */
export function withinElement(page: Page, span: Span): Span {
  const text = page.text.slice(span.start, span.end);
  if (!text.includes('</')) return span;
  let depth = 0;
  for (const { index, 0: tag } of text.matchAll(CONTAINER_TAG)) {
    const line = page.lines.lineAt(span.start + index);
    if (page.kinds[line] !== LineKind.text || isHidden(page, span.start + index)) continue;
    if (tag[1] !== '/') depth++;
    else if (depth > 0) depth--;
    else if (index > 0 && contentStart(page, line) === span.start + index)
      return trimSpan(page, span.start, span.start + index);
  }
  return span;
}

/** The source in a span, its later lines moved left by up to `indent` spaces, or marks of a quote that was unwrapped. */
export function dedented(page: Page, span: Span, indent: number): string {
  const text = page.source.slice(span.start, span.end);
  if (indent === 0) return toLf(text);
  return text.replace(INDENT, (found, lineEnd: string, margin: string, at: number) => {
    const from = span.start + at + lineEnd.length;
    let width = 0;
    while (width < indent && width < margin.length && page.text[from + width] === ' ') width++;
    return `\n${found.slice(lineEnd.length + (margin === '\t' ? 1 : width))}`;
  });
}

/** A value without the `**` that closes a label such as `**Decided: yes**`. */
export function withoutCloser(source: string, label: Label, end: number): string {
  return (source.slice(label.end, label.closer) + source.slice(Math.min(end, label.closer + 2), end)).trim();
}

// HTML in users' text, and in MDX also JSX, expressions and imports. Outside code, it is escaped so that it shows as typed.

import { applyEdits } from '../text/edits.js';
import { Lines } from '../text/lines.js';
import { matchAt } from '../text/patterns.js';
import { type Span, spanAt } from '../text/position.js';
import { LineKind } from './block.js';
import { codeSpans } from './code-spans.js';
import { scan } from './scanner.js';

/** An autolink, and a link's destination in angle brackets, are Markdown. An MDX comment counts in any file. */
const HTML = /(?<!\]\()<(?=\/?[A-Za-z][A-Za-z\d-]{0,100}(?:[\s/>]|$)|[!?])|\{(?=\/\*)/g;
const MDX = /(?<!\]\()<|\{|^(?:i|&#105;)(?=mport )|^(?:e|&#101;)(?=xport )/gm;
const TO_CLOSER = /[^>}\n]{0,200}/y;
const INDENT = /^[ \t]+/gm;
const OPENS_BLOCK = /^[ \t]*(?:[-*+#>|]|\d{1,9}[.)])/;
const MAX_DEPTH = 100;

/** The fenced and indented code of a text, and its code spans. MDX has no indented code. */
function codeIn(text: string, isMdx: boolean): Span[] {
  const lines = new Lines(text);
  // Without its `<`, no line opens a block of HTML. The first line keeps a rule from opening front matter.
  const scanned = `\n${(isMdx ? text.replace(INDENT, '') : text).replaceAll('<', 'x')}`;
  const kinds = lines.count === 1 ? [] : scan(new Lines(scanned), MAX_DEPTH).kinds.subarray(1);
  const code: Span[] = [];
  for (let line = 0; line < lines.count; line++) {
    const start = lines.start(line);
    if (kinds[line] === LineKind.literal) {
      code.push(lines.span(line));
      continue;
    }
    while (
      kinds[line] === LineKind.text &&
      kinds[line + 1] === LineKind.text &&
      !OPENS_BLOCK.test(lines.text(line + 1))
    )
      line++;
    for (const span of codeSpans(text.slice(start, lines.end(line))))
      code.push({ start: start + span.start, end: start + span.end });
  }
  return code;
}

interface Opener extends Span {
  /** The whole tag or expression, without its escape. */
  readonly markup: string;
  readonly isEscaped: boolean;
}

function openersIn(text: string, isMdx: boolean): Opener[] {
  const matches = Array.from(text.matchAll(isMdx ? MDX : HTML));
  const code = matches.length === 0 ? [] : codeIn(text, isMdx);
  return matches
    .filter(({ index }) => spanAt(code, index) === undefined)
    .map(({ index: start, 0: found }) => {
      let slashes = 0;
      while (text[start - 1 - slashes] === '\\') slashes++;
      const end = start + found.length;
      const markup = matchAt(TO_CLOSER, text, end)?.[0] ?? '';
      return { start, end, markup, isEscaped: slashes % 2 === 1 || found.length > 1 };
    });
}

/** Escapes the HTML of a text. What is HTML in `old`, the text that it replaces or was made from, stays HTML. */
export function escapeHtml(text: string, isMdx: boolean, old = ''): string {
  const openers = openersIn(text, isMdx).filter(({ isEscaped }) => !isEscaped);
  if (openers.length === 0) return text;
  const before = openersIn(old, isMdx);
  const live = new Set(before.map(({ markup }) => markup));
  for (const { markup, isEscaped } of before) if (isEscaped) live.delete(markup);
  const edits = openers
    .filter(({ markup }) => !live.has(markup))
    .map(({ start, end }) => {
      const first = text.charAt(start);
      return { start, end, text: '<{'.includes(first) ? `\\${first}` : `&#${first.charCodeAt(0)};` };
    });
  return applyEdits(text, edits);
}

/** Undoes `escapeHtml`. */
export function unescapeHtml(text: string, isMdx: boolean): string {
  if (!text.includes('\\') && !(isMdx && text.includes('&#'))) return text;
  const edits = openersIn(text, isMdx)
    .filter(({ isEscaped }) => isEscaped)
    .map(({ start, end }) =>
      text[start] === '&'
        ? { start, end, text: String.fromCharCode(Number(text.slice(start + 2, end - 1))) }
        : { start: start - 1, end: start, text: '' },
    );
  return applyEdits(text, edits);
}

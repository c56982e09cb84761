import { LineKind } from '../../../markdown/block.js';
import { type Page, trimComments } from '../../../markdown/page.js';
import { matchAt, matchesOf } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { SECTION_WORD } from '../../language/english-grammar.js';
import { trimBreak } from './value-spans.js';

export interface WrittenTarget extends Span {
  readonly text: string;
  /** The bullet or number before it, or `''`. */
  readonly bullet: string;
}

const BULLET = /(?:([-*+]|\d{1,9}[.)])(?:[ \t]+|(?=[\r\n]|$))|[•◦‣·–—][ \t]*|-(?=\p{L}))/uy;
const SEPARATOR = new RegExp(String.raw`[()[\]]|; *|, *(?=${SECTION_WORD}|§)`, 'gi');

/** Splits `Section 8; Section 9`, but not inside a note in brackets. Offsets are into the text. */
export function splitTargets(text: string): Span[] {
  const spans: Span[] = [];
  let [start, depth] = [0, 0];
  for (const { index, 0: found } of matchesOf(SEPARATOR, text)) {
    if (found === '(' || found === '[') {
      depth++;
    } else if (found === ')' || found === ']') {
      depth--;
    } else if (depth <= 0) {
      spans.push({ start, end: index });
      start = index + found.length;
    }
  }
  return [...spans, { start, end: text.length }].filter((span) => span.end > span.start);
}

function toTarget(page: Page, start: number, end: number, bullet: string): WrittenTarget {
  return { start, end, text: page.source.slice(start, end).trim(), bullet };
}

/** Reads the targets that open a span. Comments among them, and whatever follows their list, belong to none. */
export function readTargets(page: Page, span: Span): WrittenTarget[] {
  const { lines, kinds } = page;
  const targets: WrittenTarget[] = [];
  let afterBlank = false;
  for (let line = lines.lineAt(span.start); line < lines.count && lines.start(line) < span.end; line++) {
    const kind = kinds[line];
    if (kind === LineKind.rule) break;
    afterBlank ||= kind === LineKind.blank;
    const shown = trimComments(page, Math.max(span.start, lines.start(line)), Math.min(span.end, lines.end(line)));
    const { start, end } = trimBreak(page, shown);
    if (start === end || kind === LineKind.comment || kind === LineKind.mergeMarker) continue;
    const bullet = matchAt(BULLET, page.text, start);
    const last = targets[targets.length - 1];
    const isOutside = afterBlank ? last?.bullet === '' || start - lines.start(line) < 2 : kind === LineKind.heading;
    afterBlank = false;
    if (bullet !== null) {
      if (start + bullet[0].length < end) targets.push(toTarget(page, start + bullet[0].length, end, bullet[1] ?? '•'));
    } else if (last !== undefined && isOutside) {
      break;
    } else if (last !== undefined && last.bullet !== '') {
      targets[targets.length - 1] = { ...last, end, text: `${last.text} ${page.source.slice(start, end)}` };
    } else {
      for (const part of splitTargets(page.text.slice(start, end))) {
        targets.push(toTarget(page, start + part.start, start + part.end, ''));
      }
    }
  }
  return targets;
}

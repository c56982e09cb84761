import { LineKind } from '../../markdown/block.js';
import { type Page, sliceOf, trimComments } from '../../markdown/page.js';
import type { Span } from '../../text/position.js';
import { matchAt } from './id.js';
import { trimBreak } from './value.js';

export interface Target extends Span {
  readonly text: string;
  /** The bullet or number before it, or `''`. */
  readonly bullet: string;
}

const BULLET = /(?:([-*+]|\d{1,9}[.)])(?:[ \t]+|(?=[\r\n]|$))|([•◦‣·–—])[ \t]*|-(?=\p{L}))/uy;
const SEPARATOR = /[()[\]]|; *|, *(?=Section|section|§)/g;

/** Splits `Section 8; Section 9`, but not inside a note in brackets. Offsets are into the text. */
export function splitTargets(text: string): Span[] {
  const spans: Span[] = [];
  let [start, depth] = [0, 0];
  for (const { index, 0: found } of text.matchAll(SEPARATOR)) {
    if (found === '(' || found === '[') depth++;
    else if (found === ')' || found === ']') depth--;
    else if (depth <= 0) {
      spans.push({ start, end: index });
      start = index + found.length;
    }
  }
  return [...spans, { start, end: text.length }].filter((span) => span.end > span.start);
}

/** Reads the targets that open a span. Comments among them, and whatever follows their list, belong to none. */
export function readTargets(page: Page, span: Span): Target[] {
  const { lines, kinds } = page;
  const targets: Target[] = [];
  let gap = false;
  for (let line = lines.lineAt(span.start); line < lines.count && lines.start(line) < span.end; line++) {
    const { start, end } = trimBreak(
      page,
      trimComments(page, Math.max(span.start, lines.start(line)), Math.min(span.end, lines.end(line))),
    );
    gap ||= kinds[line] === LineKind.blank;
    if (start === end || kinds[line] === LineKind.comment || kinds[line] === LineKind.mergeMarker) continue;
    const bullet = matchAt(BULLET, page.text, start);
    const last = targets.at(-1);
    if (kinds[line] === LineKind.rule) break;
    if (bullet !== null) {
      const item = { start: Math.min(end, start + bullet[0].length), end };
      if (item.start < end) targets.push({ ...item, text: sliceOf(page, item), bullet: bullet[1] ?? bullet[2] ?? '–' });
    } else if (
      last !== undefined &&
      (gap ? last.bullet === '' || start - lines.start(line) < 2 : kinds[line] === LineKind.heading)
    )
      break;
    else if (last !== undefined && last.bullet !== '') {
      targets[targets.length - 1] = { ...last, end, text: `${last.text} ${sliceOf(page, { start, end })}` };
    } else {
      for (const part of splitTargets(page.text.slice(start, end))) {
        const item = { start: start + part.start, end: start + part.end };
        targets.push({ ...item, text: sliceOf(page, item).trim(), bullet: '' });
      }
    }
    gap = false;
  }
  return targets;
}

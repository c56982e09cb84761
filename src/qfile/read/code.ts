import type { Lines } from '../../text/lines.js';
import { firstIndex, type Span } from '../../text/position.js';
import type { Tag } from './tags.js';

/** A run of backticks or tildes, and the one that would close the code it opens. */
interface Delimiter extends Span {
  /** Whether nothing follows it on its line, which a fence needs in order to close another. */
  readonly bare?: boolean;
  closer?: Delimiter | undefined;
}

const FENCE = /^[ \t]*(?:(?:<user_response>|<response_\w{1,100}>)?<text>[ \t]*|[-*+] |\d{1,3}[.)] )?(`{3,}|~{3,})/;
const AFTER_CLOSING_FENCE = /^[ \t]*(?:$|<\/(?:text|user_response|response_))/;

/** The tags that stand outside fences and backticks, and the fences themselves. */
export function separateCode(lines: Lines, all: Tag[]): { tags: Tag[]; fences: Span[] } {
  const unquoted = outside(all, pairUp(findBackticks(lines, all), all));
  const fences = pairUp(findFenceLines(lines), unquoted);
  return { tags: outside(unquoted, fences), fences };
}

function findFenceLines(lines: Lines): Delimiter[] {
  const found: Delimiter[] = [];
  if (!lines.source.includes('```') && !lines.source.includes('~~~')) return found;
  const openTicks: Delimiter[] = [];
  const openTildes: Delimiter[] = [];
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    const [lead, run] = FENCE.exec(text) ?? [];
    if (lead === undefined || run === undefined) continue;
    const rest = text.slice(lead.length);
    if (rest.includes(run.charAt(0))) continue;
    const end = lines.start(line) + lead.length;
    const fence: Delimiter = { start: end - run.length, end, bare: AFTER_CLOSING_FENCE.test(rest) };
    const open = run[0] === '`' ? openTicks : openTildes;
    // A fence with a language opens new code, which shows that the one before it was never closed.
    for (let last = open.at(-1); last && last.end - last.start <= run.length; last = open.at(-1)) {
      if (fence.bare) last.closer = fence;
      open.pop();
    }
    open.push(fence);
    found.push(fence);
  }
  return found;
}

/** Backticks pair within one line, so only lines with a tag matter. */
function findBackticks(lines: Lines, tags: Tag[]): Delimiter[] {
  const { source } = lines;
  const found: Delimiter[] = [];
  const lastOfLength = new Map<number, Delimiter>();
  let lineEnd = -1;
  let nextTag = 0;
  let start = source.indexOf('`');
  while (start !== -1) {
    if (start > lineEnd) {
      const line = lines.span(lines.lineAt(start));
      lineEnd = line.end;
      while ((tags[nextTag]?.start ?? Infinity) < line.start) nextTag++;
      if ((tags[nextTag]?.start ?? Infinity) > lineEnd) {
        start = source.indexOf('`', lineEnd);
        continue;
      }
      lastOfLength.clear();
    }
    let end = start + 1;
    while (source[end] === '`') end++;
    const run: Delimiter = { start, end, closer: undefined };
    const opener = lastOfLength.get(end - start);
    if (opener) opener.closer = run;
    lastOfLength.set(end - start, run);
    found.push(run);
    start = source.indexOf('`', end);
  }
  return found;
}

function pairUp(delimiters: Delimiter[], tags: Tag[]): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { start, closer } of delimiters) {
    if (start < done || !closer) continue;
    const span = { start, end: closer.end };
    if (endsInAnotherBlock(span, tags)) continue;
    spans.push(span);
    done = span.end;
  }
  return spans;
}

/**
 * Tells two stray delimiters in different blocks from code that quotes tags. Between stray delimiters, a block closes and
 * the next one opens, and the tags after the second delimiter close that one.
 */
function endsInAnotherBlock({ start, end }: Span, tags: Tag[]): boolean {
  const after = firstIndex(tags.length, (index) => (tags[index] as Tag).start >= end);
  const opened: Tag[] = [];
  for (let index = after - 1; opened.length <= 3; index--) {
    const tag = tags[index];
    if (!tag || tag.start < start) return false;
    if (tag.closing) break;
    opened.push(tag);
  }
  if (opened.every(({ kind }) => kind === 'text')) return false;
  for (const [depth, { name }] of opened.entries()) {
    const next = tags[after + depth];
    if (!next?.closing) break;
    if (next.name !== name) return false;
  }
  return true;
}

function outside(tags: Tag[], spans: Span[]): Tag[] {
  if (spans.length === 0) return tags;
  let next = 0;
  return tags.filter(({ start }) => {
    while ((spans[next]?.end ?? Infinity) <= start) next++;
    return start < (spans[next]?.start ?? Infinity);
  });
}

import { LineKind } from '../../../markdown/block.js';
import { lastContentLine, nextFilledLine, type Page, sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import type { Span } from '../../../text/position.js';
import { isExactSection } from '../../language/section-titles.js';
import type { Table } from '../../read/forms/find-tables.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { type Entry, isHeadingEntry } from '../../read/interpret/entry.js';
import { summaryOf } from '../../read/lines/furniture.js';
import type { Node } from '../../read/outline/node.js';
import type { Reading } from '../../read/reading.js';
import { hasOwnWords } from '../../write/lost-words.js';
import { isCrowded, ownLastLine, replaceWith, withGap } from '../../write/placement.js';

/** Whole lines to take out, and the blocks that go in their place. */
export interface Cut {
  readonly first: number;
  last: number;
  readonly blocks: string[];
}

const FOLD_OPENER = /^\s{0,8}<details[^<>]{0,80}>\s{0,8}$/;
const FOLD_CLOSER = /^\s{0,8}<\/details>\s{0,8}$/;
const MARKUP_WITH_WORDS = /\]\(|\{#|</;

/** Whether a question is the summary of a `<details>` that holds no other. Its heading takes the place of those tags. */
function isFolded(page: Page, entry: Entry): boolean {
  const first = page.lines.lineAt(entry.start);
  return (
    entry.layout === 'paragraph' &&
    summaryOf(page, first) !== undefined &&
    !page.text.slice(page.lines.end(first), entry.end).includes('<details')
  );
}

export function cutEntry({ page }: Reading, entry: Entry, block: string | undefined): Cut {
  const { lines } = page;
  const first = lines.lineAt(entry.start);
  const last = isHeadingEntry(entry) ? ownLastLine(page, entry) : lines.lineAt(entry.end);
  const blocks = block === undefined ? [] : [block];
  if (!isFolded(page, entry)) return { first, last, blocks };
  const [above, below] = [lastContentLine(page, 0, first), nextFilledLine(page, last)];
  const isClosed = below < lines.count && FOLD_CLOSER.test(lines.text(below));
  const isWhole = isClosed || lines.text(last).includes('</details>');
  return {
    first: isWhole && FOLD_OPENER.test(lines.text(above)) ? above : first,
    last: isClosed ? below : last,
    blocks,
  };
}

/** One cut for each run of a table's lines. Rows that are not questions stay, under the header, and the questions follow them. */
export function cutTable(
  { page, repeats, context }: Reading,
  { rows, frame, unread, header }: Table,
  blockOf: (row: Syntax) => string | undefined,
): Cut[] {
  const questions = new Map<Span, Syntax>(rows.flatMap((row) => (repeats.has(row) ? [] : [[row, row]])));
  // `| None so far, but ask Legal |` holds no question, and yet says something.
  const remarks = frame.filter((line) => sliceOf(page, line) !== sliceOf(page, header) && hasOwnWords(context, line));
  const staying = new Set<Span>([...rows.filter((row) => repeats.has(row)), ...unread, ...remarks]);
  if (questions.size === 0 && (staying.size > 0 || hasOwnWords(context, header))) return [];
  if (staying.size > 0) for (const line of frame) staying.add(line);
  const runs: { first: number; last: number; kept: string[]; blocks: string[] }[] = [];
  for (const span of [...frame, ...rows, ...unread].sort((a, b) => a.start - b.start)) {
    const [first, last] = [page.lines.lineAt(span.start), page.lines.lineAt(span.end)];
    let run = runs.at(-1);
    if (run?.last !== first - 1) {
      run = runs[runs.push({ first, last, kept: [], blocks: [] }) - 1] as (typeof runs)[number];
    }
    run.last = last;
    const row = questions.get(span);
    const block = row && blockOf(row);
    if (staying.has(span)) run.kept.push(sliceOf(page, span));
    if (block !== undefined) run.blocks.push(block);
  }
  return runs.map(({ first, last, kept, blocks }) => ({
    first,
    last,
    blocks: kept.length === 0 ? blocks : [kept.join('\n'), ...blocks],
  }));
}

/**
 * Takes away the heading of a section whose questions have moved out, and the comment that marks it as a section.
 * Its words stay if prose stays below, or if they say more and no question took them along.
 */
export function cutHeading(
  { page, context }: Reading,
  { heading, end, term }: Node,
  isCut: (line: number) => boolean,
  isTakenAlong: boolean,
): Cut[] {
  const comment = context.overrides.onHeading(heading.first);
  const isInTitle = comment !== undefined && comment.start >= heading.text.start;
  const { start, end: titleEnd } = heading.text;
  const title = isInTitle
    ? (sliceOf(page, { start, end: comment.start }) + sliceOf(page, { start: comment.end, end: titleEnd })).trim()
    : sliceOf(page, heading.text);
  const saysMore = !isExactSection(term, context.lexicon) && !context.lexicon.sectionHints.has(term);
  let hasProse = (saysMore && !isTakenAlong) || MARKUP_WITH_WORDS.test(title);
  for (let line = heading.last + 1; line < end && !hasProse; line++) {
    const kind = page.kinds[line];
    hasProse = kind !== LineKind.blank && kind !== LineKind.rule && kind !== LineKind.comment && !isCut(line);
  }
  const cut = {
    first: heading.first,
    last: heading.last,
    blocks: hasProse ? [`**${title.replaceAll('**', '')}**`] : [],
  };
  if (comment === undefined || isInTitle) return [cut];
  return [{ first: page.lines.lineAt(comment.start), last: page.lines.lineAt(comment.end), blocks: [] }, cut];
}

/** Cuts that only blank lines part become one edit, so that the spacing around it can be put right. */
export function toEdits(page: Page, cuts: readonly Cut[], rule: string | undefined): TextEdit[] {
  const { lines, kinds } = page;
  const runs: Cut[] = [];
  for (const { first, last, blocks } of cuts.toSorted((a, b) => a.first - b.first)) {
    const run = runs.at(-1);
    if (run === undefined || nextFilledLine(page, run.last) < first) {
      runs.push({ first, last, blocks: [...blocks] });
    } else {
      run.last = Math.max(run.last, last);
      for (const block of blocks) run.blocks.push(block);
    }
  }
  return runs.map(({ first, last, blocks }) => {
    const above = first > 0 && kinds[first - 1] !== LineKind.blank;
    if (blocks.length === 0) {
      return replaceWith(page, withGap(page, first, last), above && isCrowded(page, last) ? '\n' : '');
    }
    let text = blocks.join('\n\n');
    // A rule that follows already closes the last question.
    if (rule !== undefined && kinds[nextFilledLine(page, last)] === LineKind.rule && text.endsWith(`\n\n${rule}`)) {
      text = text.slice(0, -rule.length - 2);
    }
    return replaceWith(
      page,
      { start: lines.start(first), end: lines.end(last) },
      (above ? '\n' : '') + text + (isCrowded(page, last) ? '\n' : ''),
    );
  });
}

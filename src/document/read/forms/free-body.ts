import { LineKind } from '../../../markdown/block.js';
import { cellsOf } from '../../../markdown/cells.js';
import { itemStart } from '../../../markdown/items.js';
import type { Heading } from '../../../markdown/outline.js';
import { blocksIn, sliceOf, trimSpan } from '../../../markdown/page.js';
import { endOfMatch } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { leadingStatus, readStatus, statedWord } from '../../language/statuses.js';
import { isDetail } from '../fields/choose-labels.js';
import { bareValue, type Claim, type Value } from '../fields/value.js';
import type { Context } from '../lines/context.js';
import { findMarks } from '../lines/marks.js';
import { firstLine } from '../lines/wrapping.js';
import { quotedReply } from './quoted-reply.js';

// What the body of a heading holds where no label marks its question.

const SET_APART = /(?:\*{1,2}|_{1,2}|\\?\[)(?=\p{L})/uy;
const MAX_STATUS_LINE = 40;

/** A row such as `| Status | Resolved |`, where a question keeps its facts in a table of two columns. */
export function factRows(context: Context, first: number, end: number): Value[] {
  const { page, lexicon } = context;
  const facts: Value[] = [];
  for (const block of blocksIn(page, first, end)) {
    for (let line = block.first; block.kind === 'table' && line <= block.last; line++) {
      const [key, cell, more] = cellsOf(page.lines.text(line), page.lines.start(line));
      if (key === undefined || cell === undefined || more !== undefined) continue;
      const [label, text] = [sliceOf(page, key).replaceAll('**', ''), sliceOf(page, cell)];
      const { meaning } = context.meaningOf(label);
      const isFact =
        meaning?.name === 'status' ? readStatus(text, lexicon) !== null : isDetail({ meaning, qualified: false });
      if (isFact) facts.push({ ...bareValue(meaning?.name, text, cell), place: 'cell', label, meaning });
    }
  }
  return facts;
}

/** A body whose first line is only a status word, such as `**Resolved.**` An item is a choice, and `Archive` a topic. */
export function statusLine({ page, lexicon }: Context, first: Span): Claim[] {
  const number = page.lines.lineAt(first.start);
  const line = trimSpan(page, first.start, page.lines.end(number));
  const text = line.end - line.start <= MAX_STATUS_LINE ? page.text.slice(line.start, line.end) : '';
  const term = termOf(text);
  if (!lexicon.statuses.has(term) || lexicon.statusNouns.has(term)) return [];
  const isStated = !text.endsWith(':') && !asks(text) && itemStart(page, number) === undefined;
  const word = isStated ? statedWord(text, lexicon) : undefined;
  if (word === undefined) return [];
  return [
    { source: 'mark', status: word.status, start: line.start + word.start, end: line.start + word.end, markup: [] },
  ];
}

/**
 * A paragraph that opens with a status in emphasis or brackets: `**Resolved (March).** We charge.` A word with other
 * uses has to be a whole sentence, as in `**Closed.**`, since `**Rejected:**` may introduce an option.
 */
export function statusParagraph({ page, lexicon }: Context, first: number, last: number): Claim[] {
  for (let line = first; line <= last; line++) {
    const start = page.lines.start(line);
    const opens = page.kinds[line] === LineKind.text && page.kinds[line - 1] !== LineKind.text;
    const from = opens ? endOfMatch(SET_APART, page.text, start) : -1;
    const word = from === -1 ? undefined : leadingStatus(page.text, lexicon, from);
    if (word === undefined || word.status === 'Open') continue;
    const { text } = firstLine(page.text.slice(start, page.lines.end(last)), true);
    const isSentence = page.text.startsWith('.*', word.end);
    const [mark] = word.kind !== 'loose' || isSentence ? findMarks(text, lexicon) : [];
    if (mark?.start !== word.start - start || asks(text)) continue;
    return [{ source: 'mark', status: mark.status, start: word.start, end: word.end, markup: [] }];
  }
  return [];
}

/** The text of a question that has no Question label, and the quoted reply that ends it. */
export function unlabelledValues(
  context: Context,
  heading: Heading,
  shown: readonly Span[],
  isAnswered: boolean,
): Value[] {
  const { page } = context;
  const last = shown.at(-1);
  if (last === undefined) return [];
  const reply = isAnswered || shown.length > 1 ? undefined : quotedReply(context, heading.text, last.end);
  const parts = reply
    ? [trimSpan(page, last.start, Math.max(last.start, reply.whole.start))].filter(({ start, end }) => start < end)
    : shown;
  const span = { start: (shown[0] as Span).start, end: parts.at(-1)?.end ?? last.start };
  const question = bareValue('question', parts.map((part) => sliceOf(page, part)).join('\n\n'), span, span, parts);
  return [...(parts.length > 0 ? [question] : []), ...(reply ? [reply] : [])];
}

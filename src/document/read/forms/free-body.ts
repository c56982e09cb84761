import { cellsOf } from '../../../markdown/cells.js';
import { itemStart } from '../../../markdown/items.js';
import type { Heading } from '../../../markdown/outline.js';
import { blocksIn, sliceOf, trimSpan } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { readStatus, statedWord } from '../../language/statuses.js';
import { isDetail } from '../fields/choose-labels.js';
import { bareValue, type Claim, type Value } from '../fields/value.js';
import type { Context } from '../lines/context.js';
import { quotedReply } from './quoted-reply.js';

// What the body of a heading holds where no label marks its question.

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

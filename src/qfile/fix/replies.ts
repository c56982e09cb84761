import { type Span, spansWithin } from '../../text/position.js';
import type { Classifier } from '../classify/classify.js';
import { joinTexts, pendingTurns } from '../pending.js';
import { type Block, looseReply } from '../read/blocks.js';
import { dedent } from '../read/dedent.js';
import type { Reading } from '../read/parse.js';
import { unescapeTags } from '../read/tags.js';
import { addTurns, type Change, setReply } from '../write/change.js';
import { BLANK_TURN } from '../write/content.js';
import { remove } from '../write/insert.js';

const DECORATION = /^(?:#{1,6} .*|[-*_=]{3,}|<!--[^>]*-->)$/;

/** Text outside the blocks that is no reply: above the first question, or a heading, a rule or a comment. */
export function isNote({ source, placed }: Reading, { start, end }: Span): boolean {
  return end <= (placed[0]?.first.opener.start ?? 0) || DECORATION.test(source.slice(start, end));
}

/**
 * Moves what was typed below the agent's last words into the thread's last block, in the order in which it stands.
 * Text further up may be the agent's own, or answered already, and is left.
 */
export function gatherReplies(reading: Reading, classify: Classifier): Change[] {
  const { source, strays, header } = reading;
  return reading.placed.flatMap((placed, index) => {
    const spoken = placed.blocks.findLast(({ opener }) => opener.kind !== 'user') as Block;
    const below = { start: spoken.end, end: reading.placed[index + 1]?.first.opener.start ?? source.length };
    const spans = spansWithin(strays, below).filter((span) => !isNote(reading, span));
    if (spans.length === 0 && (header !== null || !looseReply(placed.last))) return [];
    const pending = pendingTurns(placed.thread, classify);
    const parts = [
      ...pending.map(({ text, range }) => ({ text, start: range.start.offset })),
      ...spans.map((span) => ({ text: textOf(reading, span), start: span.start })),
    ];
    const change = setReply(reading, placed, pending, joinTexts(parts.sort((a, b) => a.start - b.start)));
    return { ...change, edits: [...change.edits, ...spans.map((span) => remove(reading, span))] };
  });
}

function textOf(reading: Reading, span: Span): string {
  const { start, end } = remove(reading, span);
  return unescapeTags(dedent(reading.source.slice(start, end), start === span.start));
}

export function addBlankBlocks(reading: Reading): Change[] {
  const waiting = reading.header === null ? reading.placed.filter(({ last }) => last.opener.kind !== 'user') : [];
  return waiting.map((placed) => addTurns(reading, placed, [BLANK_TURN]));
}

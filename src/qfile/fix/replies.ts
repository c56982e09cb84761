import { type Span, spansWithin } from '../../text/position.js';
import type { Classifier } from '../classify/classify.js';
import { joinTexts, pendingTurns } from '../pending.js';
import { type QFileBlock, replyOutsideText } from '../read/blocks.js';
import { dedent } from '../read/dedent.js';
import type { QFileReading } from '../read/parse.js';
import { unescapeTags } from '../read/tags.js';
import { addTurns, setReply, type ThreadChange } from '../write/change.js';
import { BLANK_TURN } from '../write/content.js';
import { remove } from '../write/insert.js';

const DECORATION = /^(?:#{1,6} .*|[-*_=]{3,}|<!--[^>]*-->)$/;

/** Text outside the blocks that is no reply: above the first question, or a heading, a rule or a comment. */
export function isNote({ source, located }: QFileReading, { start, end }: Span): boolean {
  return end <= (located[0]?.first.opener.start ?? 0) || DECORATION.test(source.slice(start, end));
}

/**
 * Moves what was typed below the agent's last words into the thread's last block, in the order in which it stands.
 * Text further up may be the agent's own, or answered already, and is left.
 */
export function moveStrayReplies(reading: QFileReading, classify: Classifier): ThreadChange[] {
  const { source, strayText, header } = reading;
  return reading.located.flatMap((located, index) => {
    const lastAgentBlock = located.blocks.findLast(({ opener }) => opener.kind !== 'user') as QFileBlock;
    const below = { start: lastAgentBlock.end, end: reading.located[index + 1]?.first.opener.start ?? source.length };
    const spans = spansWithin(strayText, below).filter((span) => !isNote(reading, span));
    if (spans.length === 0 && (header !== null || !replyOutsideText(located.last))) return [];
    const pending = pendingTurns(located.thread, classify);
    const parts = [
      ...pending.map(({ text, range }) => ({ text, start: range.start.offset })),
      ...spans.map((span) => ({ text: textOf(reading, span), start: span.start })),
    ];
    const change = setReply(reading, located, pending, joinTexts(parts.sort((a, b) => a.start - b.start)));
    return { ...change, edits: [...change.edits, ...spans.map((span) => remove(reading, span))] };
  });
}

function textOf(reading: QFileReading, span: Span): string {
  const { start, end } = remove(reading, span);
  return unescapeTags(dedent(reading.source.slice(start, end), start === span.start));
}

export function addBlankBlocks(reading: QFileReading): ThreadChange[] {
  const waiting = reading.header === null ? reading.located.filter(({ last }) => last.opener.kind !== 'user') : [];
  return waiting.map((located) => addTurns(reading, located, [BLANK_TURN]));
}

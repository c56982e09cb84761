import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { indentAt } from '../../../markdown/page.js';
import { isHeadField } from '../../format/question.js';
import { countWords, termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { textOfLines } from '../lines/question-openers.js';
import { elaborates } from './elaborations.js';
import type { Extent } from './gather.js';
import { type Piece, piecesOf } from './pieces.js';

const MAX_TOPIC_WORDS = 8;
const MAX_TOPIC_DEPTH = 3;
const SENTENCE_END = /[.。][*_]{0,2}$/;

/**
 * The items under a bare topic, each of which is a question: `- Billing` above `- Who pays?` and `- When?`.
 * Where labels such as `Recommendation:` stand among them, or few of them ask, they spell out one question.
 */
function underTopic(context: Context, extent: Extent): Piece[] | undefined {
  const { head, start, end } = extent;
  if (end - start < 2 || head.item?.box !== undefined) return undefined;
  const title = textOfLines(context, { start, end: start + 1 }).trimEnd();
  const isBare =
    countWords(termOf(title)) <= MAX_TOPIC_WORDS &&
    !asks(title) &&
    !SENTENCE_END.test(title) &&
    !title.startsWith('~~');
  if (!isBare || isCertain(context.opening(title))) return undefined;
  const items = piecesOf(context, { start: start + 1, end });
  if (
    items.some(
      (item) => item.kind !== 'item' || elaborates(context, item) || context.labelAt(item.start)?.meaning !== undefined,
    )
  )
    return undefined;
  const asking = items.filter((item) => item.item?.box !== undefined || asks(textOfLines(context, item))).length;
  return asking === items.length || (asking > 1 && asking * 2 > items.length) ? items : undefined;
}

/** The questions that an extent stands for: itself, or those under it if it is only their topic. */
export function splitTopic(context: Context, extent: Extent, depth = 0): Extent[] {
  const items = depth < MAX_TOPIC_DEPTH ? underTopic(context, extent) : undefined;
  if (items === undefined) return [extent];
  const { page, lexicon } = context;
  const status = groupStatus(textOfLines(context, { start: extent.start, end: extent.start + 1 }), lexicon);
  const group = status === undefined ? extent.group : { ...page.lines.span(extent.start), status };
  return items.flatMap((head) =>
    splitTopic(context, { start: head.start, end: head.end, head, group, isProse: false }, depth + 1),
  );
}

/** The unticked boxes inside a ticked item, each a question of its own, unless it is part of an Answer or the Options. */
export function openBoxesIn(context: Context, { head, start, end }: Extent): Extent[] {
  const { page } = context;
  const boxes: Extent[] = [];
  /** The field whose boxes are its own, by the indent past which lines are in it. */
  let fieldIndent = Infinity;
  for (let line = start + 1; head.item?.box?.ticked && line < end; line++) {
    if (page.kinds[line] !== LineKind.text) continue;
    const [indent, item, label] = [indentAt(page, line), itemStart(page, line), context.labelAt(line)];
    if (indent > fieldIndent && label?.meaning === undefined) continue;
    const holdsBoxes =
      label?.meaning?.detail === 'options' || (label?.meaning?.name !== undefined && !isHeadField(label.meaning.name));
    fieldIndent = holdsBoxes ? indent - Number(item === undefined) : Infinity;
    if (item?.box?.ticked !== false) continue;
    let last = line + 1;
    while (last < end && (page.kinds[last] === LineKind.blank || indentAt(page, last) > indent)) last++;
    const piece: Piece = { kind: 'item', item, start: line, end: last };
    boxes.push({ ...piece, head: piece, group: undefined, isProse: false });
    line = last - 1;
  }
  return boxes;
}

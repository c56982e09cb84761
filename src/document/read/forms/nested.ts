import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { indentAt } from '../../../markdown/page.js';
import { isHeadField } from '../../format/question.js';
import { countWords, termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { textOfLines } from '../lines/question-openers.js';
import { boxStatus } from './checkbox.js';
import { elaborates } from './elaborations.js';
import type { ItemExtent } from './extent.js';
import { type Piece, piecesOf } from './pieces.js';

export const NESTED_RULES = {
  topic: {
    name: 'topic-item',
    role: 'topic',
    why: 'The item is a few words above items that ask, so each of those is a question.',
  },
  underTopic: {
    name: 'item-under-topic-item',
    role: 'question',
    why: 'The item is nested in one that only names a topic, among items that ask.',
  },
  openBox: {
    name: 'open-box-in-ticked-item',
    role: 'question',
    why: 'The item has an unticked box, inside a question that is ticked.',
  },
} as const satisfies Record<string, ReaderRule>;

const MAX_TOPIC_WORDS = 8;
const MAX_TOPIC_DEPTH = 3;
const AROUND_TOPIC = /^[*_]{1,3}|[*_: ]{1,8}$/g;
const SENTENCE_END = /[.。][*_]{0,2}$/;

/**
 * The items under a bare topic, each of which is a question: `- Billing` above `- Who pays?` and `- When?`.
 * Where labels such as `Recommendation:` stand among them, or few of them ask, they spell out one question.
 */
function underTopic(context: Context, extent: ItemExtent): Piece[] | undefined {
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
export function splitTopic(context: Context, extent: ItemExtent, record: Recorder, depth = 0): ItemExtent[] {
  const items = depth < MAX_TOPIC_DEPTH ? underTopic(context, extent) : undefined;
  if (items === undefined) return [extent];
  const { page, lexicon } = context;
  const title = textOfLines(context, { start: extent.start, end: extent.start + 1 });
  const [status, caption] = [groupStatus(title, lexicon), title.replace(AROUND_TOPIC, '')];
  const group = status === undefined ? extent.group : { ...page.lines.span(extent.start), status };
  record(NESTED_RULES.topic, { start: extent.start, end: extent.start + 1 });
  const rule = NESTED_RULES.underTopic;
  return items.flatMap((head) =>
    splitTopic(
      context,
      { start: head.start, end: head.end, head, rule, group, caption, isProse: false },
      record,
      depth + 1,
    ),
  );
}

/** The unticked boxes inside a ticked item, each a question of its own, unless it is part of an Answer or the Options. */
export function openBoxesIn(context: Context, { head, start, end }: ItemExtent): ItemExtent[] {
  const { page, lexicon } = context;
  if (boxStatus(head.item, lexicon) !== 'Resolved') return [];
  const boxes: ItemExtent[] = [];
  /** The field whose boxes are its own, by the indent past which lines are in it. */
  let fieldIndent = Infinity;
  for (let line = start + 1; line < end; line++) {
    if (page.kinds[line] !== LineKind.text) continue;
    const [indent, item, label] = [indentAt(page, line), itemStart(page, line), context.labelAt(line)];
    if (indent > fieldIndent && label?.meaning === undefined) continue;
    const holdsBoxes =
      label?.meaning?.detail === 'options' || (label?.meaning?.name !== undefined && !isHeadField(label.meaning.name));
    fieldIndent = holdsBoxes ? indent - Number(item === undefined) : Infinity;
    if ((boxStatus(item, lexicon) ?? 'Resolved') === 'Resolved') continue;
    let last = line + 1;
    while (last < end && (page.kinds[last] === LineKind.blank || indentAt(page, last) > indent)) last++;
    const piece: Piece = { kind: 'item', item, start: line, end: last };
    boxes.push({ ...piece, head: piece, rule: NESTED_RULES.openBox, group: undefined, isProse: false });
    line = last - 1;
  }
  return boxes;
}

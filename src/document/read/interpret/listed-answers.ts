import { trimSpan } from '../../../markdown/page.js';
import { groupBy } from '../../../text/collections.js';
import { idKey } from '../../format/ids.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import type { Value } from '../fields/value.js';
import { bareValue } from '../fields/value.js';
import { dedented } from '../fields/value-spans.js';
import type { List } from '../forms/find-lists.js';
import { readItem } from '../forms/item.js';
import type { Piece } from '../forms/pieces.js';
import { piecesOf } from '../forms/pieces.js';
import type { ItemSyntax, Syntax } from '../forms/syntax.js';
import type { Context } from '../lines/context.js';
import type { Node } from '../outline/node.js';
import type { Outline } from '../outline/outline.js';

/** An item of a list of answers, as an index row that supplies only its answer. */
function toAnswerItem(context: Context, piece: Piece, node: Node): ItemSyntax {
  const { page } = context;
  const extent = { start: piece.start, end: piece.end, head: piece, rule: node.rule, group: undefined, isProse: false };
  const item = readItem(context, extent, node, []);
  const span = trimSpan(page, item.id ? (item.values.question?.start ?? item.end) : item.lead.start, item.end);
  const text = dedented(page, span, (item.item?.content ?? item.start) - item.start);
  const answer: Value = { ...bareValue('answer', text, span), place: 'inline', inferredBy: ANSWER_RULES.list };
  return { ...item, values: { answer }, extras: [], claims: [] };
}

function keyOfItem({ id, item }: ItemSyntax): string | number | undefined {
  return id === undefined ? item?.number : idKey(id.text);
}

/** The items under a heading such as `Answers`, each with the question of the list above that has its number or ID. */
export function listedAnswers(context: Context, { nodes }: Outline, lists: readonly List[]): Map<Syntax, Syntax> {
  const pairs = new Map<Syntax, Syntax>();
  const read = new Set(lists.map(({ node }) => node));
  for (const { node: above, items } of lists) {
    const node = above && nodes[above.heading.index + 1];
    if (node === undefined || read.has(node) || node.ignoredBy !== undefined || node.role === 'part') continue;
    const meaning = context.lexicon.labels.exact(node.term);
    if (meaning?.name !== 'answer') continue;
    const questions = groupBy(items, keyOfItem);
    for (const piece of piecesOf(context, { start: node.heading.last + 1, end: node.heading.bodyEnd })) {
      const answer = piece.kind === 'item' ? toAnswerItem(context, piece, node) : undefined;
      const key = answer && keyOfItem(answer);
      // A Conclusion has numbered steps of its own.
      if (meaning.decides && typeof key === 'number') continue;
      const [question, other] = (key !== undefined && questions.get(key)) || [];
      if (answer && question && other === undefined && question.values.answer === undefined)
        pairs.set(answer, question);
    }
  }
  return pairs;
}

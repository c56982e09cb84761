import { sliceOf } from '../../../markdown/page.js';
import { firstIndex, type Span } from '../../../text/position.js';
import { DETAIL_NAMES, nameOf } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import { askingEnds } from '../../language/sentences.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Value } from '../../read/fields/value.js';
import { type Entry, isCanonical } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { headOf } from '../../read/reading.js';
import { hasStatedStatus, isStatedQuestion } from '../evidence.js';
import { eachInStyle, type Rule } from '../rule.js';

const NO_ANSWER_IN = ['askedBy', 'date', 'targets', 'answer', ...DETAIL_NAMES] as const;
const DATE_OR_ITEM_MARKS = /\d{4}-\d\d-\d\d|^[\s>]{0,20}(?:[-*+]|\d{1,9}[.)]) (?:\\?\[.\\?\])?/g;
const MAX_NAME_WORDS = 3;
const WORD = /[\p{L}\p{N}]+/gu;

/** A question with what follows it up to the next question or heading, where an answer may stand. A row ends with its line. */
function withTextBelow({ entries, nodes, page }: IndexedDocument, { layout, start, end }: Entry): Span {
  if (layout === 'row') return { start, end };
  const line = page.lines.lineAt(end);
  const entry = entries[firstIndex(entries.length, (index) => (entries[index] as Entry).start >= end)];
  const node = nodes[firstIndex(nodes.length, (index) => (nodes[index] as Node).heading.first > line)];
  return {
    start,
    end: Math.min(entry?.start ?? Infinity, node ? page.lines.start(node.heading.first) : page.text.length),
  };
}

/** The part of a title or a Question that is no answer: up to its first question mark, or all beside an empty Answer. */
function askingPart({ page }: IndexedDocument, entry: Entry, value: Value): Span {
  const [length = 0] = askingEnds(page.text.slice(value.start, value.end));
  const isAll = entry.places.answer !== undefined || (value === entry.syntax.title && entry.places.question?.label);
  return { start: value.whole.start, end: isAll ? value.whole.end : value.start + length };
}

/** `Answered by` may hold a link to the answer, or a sentence. */
function mayBeAnswer(value: Value | undefined): boolean {
  if (value?.meaning?.detail !== 'answeredBy') return false;
  return value.text.includes('[') || (value.text.match(WORD) ?? []).length > MAX_NAME_WORDS;
}

/** Whether a question has any word beside what it asks, its status and values such as its owner. */
function mayHoldAnswer(doc: IndexedDocument, entry: Entry): boolean {
  const { places, syntax, index } = entry;
  const { start, end } = withTextBelow(doc, entry);
  const known = [
    ...NO_ANSWER_IN.flatMap((name) => (mayBeAnswer(places[name]) ? [] : (places[name]?.whole ?? []))),
    ...[syntax.title, places.question].flatMap((value) => (value ? askingPart(doc, entry, value) : [])),
    ...(syntax.id ? [syntax.id] : []),
    ...(places.status ? [{ start: places.status.whole.start, end: places.status.start }] : []),
  ].filter((span) => start <= span.start && span.start < end);
  const rest = index.flatMap(({ extras, values }) => [...extras, values.status].map((value) => value?.text ?? ''));
  let at = start;
  for (const span of [...known.sort((a, b) => a.start - b.start), { start: end, end }]) {
    if (span.start > at) rest.push(sliceOf(doc.page, { start: at, end: span.start }));
    at = Math.max(at, span.end);
  }
  const words = rest.flatMap((text) => text.replace(DATE_OR_ITEM_MARKS, '').match(WORD) ?? []);
  return words.some((word) => doc.context.lexicon.statuses.exact(termOf(word)) === undefined);
}

function statesNoAnswer(doc: IndexedDocument, entry: Entry): boolean {
  if (isCanonical(entry) && entry.places.answer !== undefined) return true;
  // In `**Decided: oak.** Is it in stock?`, the answer comes before what asks.
  if (entry.claim?.source === 'mark' && entry.claim.markup.length === 0 && doc.page.text[entry.claim.end] === ':')
    return false;
  const isQuestion = entry.places.answer !== undefined || isStatedQuestion(doc.context, entry);
  return isQuestion && hasStatedStatus(entry) && !mayHoldAnswer(doc, entry);
}

export const resolvedWithoutAnswer: Rule = {
  about: 'meaning',
  severity: 'error',
  severityInAny: 'warning',
  fixable: false,
  check: eachInStyle((entry, doc, { style }) => {
    if (entry.status !== 'Resolved' || entry.answer !== '') return undefined;
    if (style === 'any' && !statesNoAnswer(doc, entry)) return undefined;
    const span = entry.syntax.values.status ?? headOf(doc, entry);
    return {
      span,
      message: `${nameOf(entry)} is Resolved but has no answer. Write the answer, or set it back to Open.`,
    };
  }),
};

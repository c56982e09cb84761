import { codeSpans } from '../../../markdown/code-spans.js';
import type { Excerpt } from '../../../markdown/excerpt.js';
import { matchesOf } from '../../../text/patterns.js';
import { spanAt } from '../../../text/position.js';

const BOLD = /\*\*/g;

/** Where the `**` of a text stand, outside its code. */
export function boldMarksIn(text: string): number[] {
  if (!text.includes('**')) return [];
  const code = codeSpans(text);
  return matchesOf(BOLD, text).flatMap(({ index }) => (spanAt(code, index) === undefined ? index : []));
}

/** A question without the bold that opens in it and closes with the label after it: `**Fees — Resolved:** None.` */
export function withoutOpenBold(question: Excerpt): Excerpt {
  const marks = boldMarksIn(question.text);
  const start = marks.length % 2 === 1 ? marks.at(-1) : undefined;
  return start === undefined ? question : question.without({ start, end: start + 2 }).trim();
}

/** A question and its answer without the bold that opens in one and closes in the other: `**Fees? → No.** They put people off.` */
export function withoutSharedBold(question: Excerpt, answer: Excerpt): [Excerpt, Excerpt] {
  const openers = boldMarksIn(question.text);
  const closers = openers.length % 2 === 1 ? boldMarksIn(answer.text) : [];
  if (closers.length % 2 === 0) return [question, answer];
  const without = (text: Excerpt, start: number): Excerpt => text.without({ start, end: start + 2 }).trim();
  return [without(question, openers.at(-1) as number), without(answer, closers[0] as number)];
}

import { LineKind } from '../../../markdown/block.js';
import { contentStart, type Page, sliceOf, trimSpan } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { asks } from '../../language/sentences.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import { bareValue, type Value } from '../fields/value.js';
import type { Context } from '../lines/context.js';

const QUOTE_MARKS = /^[ \t]{0,40}> ?/gm;
const CALLOUT = /^\\?\[!\w{1,20}\]/;

/** Whether a line opens with `>`. */
export function isQuoted(page: Page, line: number): boolean {
  return page.text[contentStart(page, line)] === '>';
}

export function opensCallout(text: string): boolean {
  return CALLOUT.test(text);
}

/**
 * The quote that stands directly below a question and ends its text, which is the reply to it. A callout is none, and
 * neither is a quote that a colon introduces or that has a label such as `Note:`.
 */
export function quotedReply(context: Context, asked: Span, end: number): Value | undefined {
  const { page } = context;
  const { lines, kinds } = page;
  const last = lines.lineAt(end);
  let first = last + 1;
  while (lines.start(first - 1) > asked.start && (isQuoted(page, first - 1) || kinds[first - 1] === LineKind.blank))
    first--;
  while (kinds[first] === LineKind.blank) first++;
  if (first > last) return undefined;
  const above = trimSpan(page, asked.start, lines.start(first));
  const span = { start: contentStart(page, first), end };
  const text = sliceOf(page, span).replace(QUOTE_MARKS, '').trim();
  const question = page.text.slice(above.start, above.end);
  const isReply =
    asks(question) && !question.endsWith(':') && !opensCallout(text) && context.labelAt(first) === undefined;
  if (!isReply || text === '') return undefined;
  return { ...bareValue('answer', text, span, { start: above.end, end }), inferredBy: ANSWER_RULES.quote };
}

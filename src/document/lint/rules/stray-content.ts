import { LineKind } from '../../../markdown/block.js';
import { sliceOf, trimComments } from '../../../markdown/page.js';
import { type Span, spanAt, spansWithin } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { isStockPrompt } from '../../language/placeholders.js';
import { asks, endsAsking } from '../../language/sentences.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { writeDirective } from '../../read/decisions/directives.js';
import type { Context } from '../../read/lines/context.js';
import { isCertain } from '../../read/lines/opening-id.js';
import { CONTENT_RULE } from '../../read/outline/roles.js';
import { OTHER_TEXT } from '../../read/passed-over.js';
import type { Unread } from '../../read/unread.js';
import { eachHeading, type Rule, type RuleFinding } from '../rule.js';

const ITEM = /^(?:[-*+]|\d{1,3}[.)]) /;
/** `RQ-1` is as often a requirement. */
const OWN_ID = /^\W{0,4}O?Q-/;
const LEAD = /^(?:[-*+] |\d{1,3}[.)] |\[[ xX]\] |[>#|\s]|<\w{1,10}>){0,20}/;

/** Text inside a question, or between it and its separator, that is in none of its values. */
const unreadInQuestions = eachHeading((entry, { page, entries }, { style }) => {
  // Only the canonical format says that all text belongs in a field.
  if (style === 'any' && entry.syntax.named.targets === undefined) return undefined;
  const { unread, rule } = entry.syntax;
  const tail = { start: entry.end, end: rule === undefined ? entry.end : page.lines.start(rule) };
  const findings: RuleFinding[] = [];
  for (const { start, end } of [...unread, tail]) {
    const span = trimComments(page, start, end);
    if (span.start === span.end || page.kinds[page.lines.lineAt(span.start)] === LineKind.mergeMarker) continue;
    if (spansWithin(entries, span).length > 0) continue;
    findings.push({
      span,
      message: `${nameOf(entry)} has the text ${quote(page.source.slice(span.start, span.end))} in none of its fields. Move it into one.`,
    });
  }
  return findings;
});

export function describeUnread({ page, context }: IndexedDocument, { start, end, looksLike }: Unread): string {
  const text = quote(page.source.slice(start, end).trim());
  return looksLike === 'field'
    ? `${text} looks like a field, but belongs to no question. Put a heading such as "#### Q-001: Title" above it.`
    : `${text} looks like a question, but was not read as one. Write it like the others in the Open Questions section or, if it is none, put ${writeDirective('ignore', context.isMdx)} at the end of its line.`;
}

/** `**Integration targets:**` above a list of products is no field, since no other stands between the same headings. */
function hasFieldNear(context: Context, line: number): boolean {
  const { kinds } = context.page;
  return [-1, 1].some((step) => {
    for (let at = line + step; kinds[at] !== undefined && kinds[at] !== LineKind.heading; at += step)
      if (context.strongAt(at) !== undefined) return true;
    return false;
  });
}

/**
 * In a team's own style a section has prose that asks in passing, and prompts of its template. A line is reported there
 * if it opens with a question's ID, is an item that ends by asking, or is a field that only questions have.
 */
function isStated({ page, context }: IndexedDocument, { start, end, looksLike, rule }: Unread): boolean {
  const name = context.strongAt(page.lines.lineAt(start));
  if (looksLike === 'field') {
    const isCaption = rule === CONTENT_RULE && !hasFieldNear(context, page.lines.lineAt(start));
    return !isCaption && (name === 'askedBy' || name === 'targets' || name === 'question');
  }
  const line = page.text.slice(start, end).trimEnd();
  const text = line.replace(LEAD, '');
  const opening = context.opening(text);
  if (isCertain(opening)) return asks(text) || (line.startsWith('#') && (rule !== CONTENT_RULE || OWN_ID.test(text)));
  return rule === OTHER_TEXT && ITEM.test(line) && endsAsking(text) && !isStockPrompt(text, context.lexicon);
}

export const strayContent: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  reader: true,
  check(doc, options) {
    const isAny = options.style === 'any';
    const message = 'This row stands in a table of questions, but is not one. Move it to the table that it belongs in.';
    const rows = doc.tables.flatMap(({ unread, node }) =>
      node?.kind === 'mixed'
        ? []
        : unread.filter((span) => !isAny || asks(sliceOf(doc.page, span))).map((span) => ({ span, message })),
    );
    const found = [...unreadInQuestions(doc, options), ...rows].sort((a, b) => a.span.start - b.span.start);
    const spans = found.map(({ span }) => span);
    const isReported = ({ start, end }: Span): boolean =>
      spanAt(spans, start) !== undefined || spansWithin(spans, { start, end }).length > 0;
    const lines = doc.unread().filter((line) => line.isFinding && !isReported(line) && (!isAny || isStated(doc, line)));
    return [...found, ...lines.map((span) => ({ span, message: () => describeUnread(doc, span) }))];
  },
};

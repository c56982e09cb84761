import { LineKind } from '../../../markdown/block.js';
import { blocksIn, contentStart, trimComments } from '../../../markdown/page.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { once, type Survey } from '../../links/survey.js';
import { idKey, isCertain } from '../../read/lines/opening-id.js';
import { asks } from '../../read/lines/question-openers.js';
import type { Node } from '../../read/outline/node.js';
import { eachSection, type Finding, nameOf, type Rule } from '../rule.js';

const LINE_MARKS = /^(?:[-*+] |[>#| \t]|\d{1,3}[.)] |<(?:details|summary|b|strong)>){0,20}/;
const ASKS = /[?？][*_]{0,2} *$/;
const REMEDIES = {
  field: 'looks like a field, but belongs to no question. Put a heading such as "#### Q-001: Title" above it.',
  question:
    'looks like a question, but was not read as one. Give it a heading such as "#### Q-001: Title" in the Open Questions section.',
};

/** Text inside a question, or between it and its separator, that is in none of its values. */
const unreadInQuestions = eachSection((entry, { page, entries }) => {
  const { unread, rule } = entry.layout;
  const tail = { start: entry.end, end: rule === undefined ? entry.end : page.lines.start(rule) };
  const findings: Finding[] = [];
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

/** A heading that is indented so far that it opens a code block. */
function isIndentedHeading({ page }: Survey, line: number): boolean {
  return (
    page.kinds[line] === LineKind.literal &&
    page.text[contentStart(page, line)] === '#' &&
    blocksIn(page, line, line + 1).length > 0
  );
}

/** What a line outside every question looks like, if it looks like part of one. */
function resemblance(
  survey: Survey,
  node: Node | undefined,
  line: number,
  ids: () => Set<string>,
): keyof typeof REMEDIES | undefined {
  const { page, context } = survey;
  const kind = page.kinds[line];
  const inSection = node?.section !== undefined && node.role !== 'aside';
  const name = context.strongAt(line);
  if (name === 'targets' || name === 'askedBy') return 'field';
  // Documents and requirements have a Status and a Date of their own.
  if (inSection && name !== undefined) {
    return node.role === 'question' || name === 'question' || name === 'answer' ? 'field' : undefined;
  }
  if (kind !== LineKind.heading && !(inSection && (kind === LineKind.text || isIndentedHeading(survey, line)))) {
    return undefined;
  }
  const text = page.lines.text(line);
  const opening = context.opening(text.replace(LINE_MARKS, ''));
  if (opening?.setOff && isCertain(opening) && (inSection || opening.id.includes('-'))) {
    return ids().has(idKey(opening.id)) ? undefined : 'question';
  }
  // In a section where nothing was read, a question mark anywhere is worth a look.
  return inSection && (survey.entries.length === 0 ? asks(text) : ASKS.test(text.slice(-12))) ? 'question' : undefined;
}

/** Looks at every line that none of the `taken` spans, which are in order, reaches. */
function strayLines(survey: Survey, taken: readonly Span[]): Finding[] {
  const { page, nodes, entries } = survey;
  const { lines, kinds } = page;
  const ids = once(() => new Set(entries.flatMap(({ id }) => (id === null ? [] : [idKey(id)]))));
  const findings: Finding[] = [];
  let node: Node | undefined;
  let [nextNode, nextSpan] = [0, 0];
  /** The fields of one lost question make one finding, up to the next heading or rule. */
  let reported: keyof typeof REMEDIES | undefined;
  for (let line = 0; line < lines.count; line++) {
    if (kinds[line] === LineKind.blank || kinds[line] === LineKind.comment) continue;
    if (kinds[line] === LineKind.rule || kinds[line] === LineKind.heading) reported = undefined;
    for (; (nodes[nextNode]?.heading.first ?? Infinity) <= line; nextNode++) {
      if (nodes[nextNode]?.role !== 'part') node = nodes[nextNode];
    }
    while ((taken[nextSpan]?.end ?? Infinity) <= lines.start(line)) nextSpan++;
    if ((taken[nextSpan]?.start ?? Infinity) < lines.end(line) || reported === 'field') continue;
    const looks = resemblance(survey, node, line, ids);
    if (looks === undefined) continue;
    if (looks === 'question' || reported === undefined) {
      findings.push({ span: lines.span(line), message: () => `${quote(lines.text(line).trim())} ${REMEDIES[looks]}` });
    }
    reported = looks;
  }
  return findings;
}

export const strayContent: Rule = {
  severity: 'warning',
  summary: 'Something looks like a question or a field, but was not read as one.',
  fixable: false,
  reader: true,
  check(survey) {
    const { entries, tables, repeats } = survey;
    const message = 'This row stands in a table of questions, but is not one. Move it to the table that it belongs in.';
    const found = [
      ...unreadInQuestions(survey),
      ...tables.flatMap(({ unread }) => unread.map((span) => ({ span, message }))),
    ];
    const taken: Span[] = [
      ...entries,
      ...repeats.keys(),
      ...tables.flatMap(({ frame }) => frame),
      ...found.map(({ span }) => span),
    ];
    return [
      ...found,
      ...strayLines(
        survey,
        taken.sort((a, b) => a.start - b.start),
      ),
    ];
  },
};

import { LineKind } from '../markdown/block.js';
import { linesOf, type Page } from '../markdown/page.js';
import { type Range, type Span, spanAt } from '../text/position.js';
import type { DocumentInput } from './format/document.js';
import type { Explanation, ValueExplanation } from './format/explanation.js';
import type { SharedOptions } from './format/options.js';
import { type IndexedDocument, readDocument } from './links/indexed-document.js';
import { writeDirective } from './read/decisions/directives.js';
import { outermost } from './read/decisions/overrides.js';
import type { Decision, ReaderRule, Role, ValueRule } from './read/decisions/rule.js';
import type { Entry } from './read/interpret/entry.js';
import { INDEX_RULE } from './read/interpret/index-rows.js';
import type { Node } from './read/outline/node.js';

const MOVE_TO_SECTION = 'If it holds questions, move it under a heading that has {section} above it.';
const MARK_SECTION = 'If it holds questions, put {section} above it, or add its title to vocabulary.sections.';

/** How to overrule a decision about a block, unless its rule has advice of its own. */
const REMEDIES: Readonly<Record<Role, string>> = {
  section: 'If it holds no questions, put {ignore} above it, or add its title to vocabulary.asides.',
  topic: 'If it holds no questions, put {ignore} above it.',
  question: 'If it is no question, put {ignore} at the end of its first line, or above its whole list or table.',
  part: 'If it is a question of its own, write it like the question above it.',
  index: 'If it is a question of its own, give it another ID.',
  aside: MOVE_TO_SECTION,
  content: MOVE_TO_SECTION,
  ignored: '',
};

/** The same for a heading. */
const HEADING_REMEDIES: Readonly<Record<Role, string>> = {
  ...REMEDIES,
  question: 'If it is no question, put {ignore} above it. If it only stands above some, put {section} there.',
  aside: MARK_SECTION,
  content: MARK_SECTION,
};

const VALUE_REMEDIES = {
  status: {
    stated: 'If the word means something else to you, list it under that status in vocabulary.statuses.',
    inferred: 'A Status field or column outranks this.',
  },
  answer: {
    stated: 'If the label means something else to you, list it in vocabulary.notes.',
    inferred: 'An Answer field or column outranks this.',
  },
};

const COMMENT_SLOT = /\{(section|ignore)\}/g;

/** Joins sentences, with each comment written as the document's kind of file needs it. */
function messageOf({ context }: IndexedDocument, ...sentences: string[]): string {
  return sentences.join(' ').replace(COMMENT_SLOT, (_, action) => writeDirective(action, context.isMdx));
}

/** The range of some lines, without the blank lines and comments at their end. */
function rangeOfLines({ lines, kinds }: Page, { start, end }: Span): Range {
  let last = end - 1;
  while (last > start && (kinds[last] === LineKind.blank || kinds[last] === LineKind.comment)) last--;
  return lines.range({ start: lines.start(start), end: lines.end(last) });
}

function explain(doc: IndexedDocument, rule: ReaderRule, range: Range, remedies = REMEDIES): Explanation {
  const { role, name, why, remedy = remedies[role] } = rule;
  return { range, role, rule: name, message: messageOf(doc, why, remedy) };
}

function explainValue(
  doc: IndexedDocument,
  field: 'status' | 'answer',
  rule: ValueRule,
  span?: Span,
): ValueExplanation {
  const { basis, name, why, remedy = VALUE_REMEDIES[field][basis] } = rule;
  return { range: span ? doc.page.lines.range(span) : null, basis, rule: name, message: `${why} ${remedy}` };
}

function explainQuestion(doc: IndexedDocument, entry: Entry): Explanation {
  const { layout, syntax, statusRule, answerRule, claim, places } = entry;
  const remedies = layout === 'heading' ? HEADING_REMEDIES : REMEDIES;
  return {
    ...explain(doc, syntax.foundBy, doc.page.lines.range(entry), remedies),
    status: explainValue(doc, 'status', statusRule, claim),
    ...(answerRule && { answer: explainValue(doc, 'answer', answerRule, places.answer) }),
  };
}

function explainHeadings(doc: IndexedDocument): Explanation[] {
  const { page, nodes, fileRule } = doc;
  // A question is explained with its entry, and the subheadings of an ignored heading with that one.
  const isExplained = ({ role, rule, parent }: Node): boolean =>
    role !== 'question' && !(rule.role === 'ignored' && parent?.rule === rule);
  const headings = nodes.filter(isExplained).map(({ role, rule, heading, end }) => {
    const lines = { start: heading.first, end: role === 'section' ? end : heading.end };
    return explain(doc, rule, rangeOfLines(page, lines), HEADING_REMEDIES);
  });
  const whole = { start: 0, end: page.lines.count };
  return fileRule ? [explain(doc, fileRule, rangeOfLines(page, whole)), ...headings] : headings;
}

/** The decisions that still hold: a part of a question that was dropped later is none, and neither is an aside in one. */
function finalDecisions({ page, entries, decisions, ignored, nodes, context }: IndexedDocument): Decision[] {
  const questions = outermost(
    entries.flatMap((entry) =>
      entry.layout === 'marker' ? [] : { ...linesOf(page, entry), rule: entry.syntax.foundBy },
    ),
  );
  const others = decisions.filter(({ rule, start }) => {
    if (rule.role === 'ignored' || spanAt(ignored, start) !== undefined) return false;
    return rule.role === 'topic' || (rule.role === 'part') === (spanAt(questions, start) !== undefined);
  });
  const headings = new Set(nodes.map(({ heading }) => heading.first));
  const isOwnBlock = ({ start }: Decision): boolean => !headings.has(start) || context.overrides.ignores(start);
  return [...others, ...ignored.filter(isOwnBlock)];
}

function explainUnread(doc: IndexedDocument): Explanation[] {
  return doc.unread().map(({ rule, start, end, holdsApproval }) => ({
    range: doc.page.lines.range({ start, end }),
    role: 'unread',
    rule: rule.name,
    message: messageOf(
      doc,
      `This looks like a question or one of its fields, but was passed over${holdsApproval ? ', so it holds approval' : ''}.`,
      rule.why,
      `To have it read, write it like the other questions, under a heading that names them or has {section} above it.`,
      'If it is none, put {ignore} at the end of its line.',
    ),
  }));
}

/**
 * Says what the reader took each heading, question, list, table and paragraph for, by which rule, and how to overrule it.
 * Outside the questions sections, it has only the headings and what could have been questions. The explanations are in
 * source order, and one that holds others comes before them.
 */
export function explainDocument(document: DocumentInput, options: SharedOptions = {}): Explanation[] {
  const doc = readDocument(document, options);
  const { page, entries, repeats, unreadable } = doc;
  if (unreadable !== undefined) {
    return [
      {
        range: page.lines.range({ start: 0, end: 0 }),
        role: 'unread',
        rule: unreadable.code,
        message: unreadable.message,
      },
    ];
  }
  return [
    ...explainHeadings(doc),
    ...finalDecisions(doc).map((decision) => explain(doc, decision.rule, rangeOfLines(page, decision))),
    ...entries.map((entry) => explainQuestion(doc, entry)),
    ...Array.from(repeats.keys(), (repeat) => explain(doc, INDEX_RULE, page.lines.range(repeat))),
    ...explainUnread(doc),
  ].sort((a, b) => a.range.start.offset - b.range.start.offset || b.range.end.offset - a.range.end.offset);
}

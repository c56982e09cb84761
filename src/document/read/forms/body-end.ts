import { LineKind } from '../../../markdown/block.js';
import { blocksIn, lastContentLine, nextFilledLine } from '../../../markdown/page.js';
import { spanAt } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import type { Context } from '../lines/context.js';
import { definitionLines, isFooterLine, isPageFooter, isTagLine, isTrailingMarkup } from '../lines/furniture.js';
import { surelyOpensQuestion } from '../lines/question-openers.js';

const MAX_FOOTER_LINES = 10;
/** Each closing tag costs a search of the body for its opener. */
const MAX_TAG_LINES = 20;

/** The line at which a question's body ends: at its closing rule, unless more of its fields follow that. */
export function bodyEnd(context: Context, first: number, end: number): number {
  const seen = new Set<FieldName>();
  let open: FieldName | undefined;
  let rules: number[] = [];
  for (let line = first; line < end; line++) {
    const kind = context.page.kinds[line];
    if (kind === LineKind.rule) rules.push(line);
    if (kind !== LineKind.text) continue;
    const name = context.strongAt(line);
    const isOver = open === 'targets' || rules.length > 0;
    if (name === undefined) {
      if (isOver && surelyOpensQuestion(context, line)) return rules[0] ?? line;
      continue;
    }
    // The fields of a question whose heading was lost.
    if (rules.length > 0 && seen.has(name) && (name === 'status' || seen.has('targets'))) return rules[0] as number;
    seen.add(name);
    [open, rules] = [name, []];
  }
  if (open === 'targets') return rules[0] ?? end;
  return seen.has('question') || seen.has('answer') ? (rules.at(-1) ?? end) : end;
}

/** The last line of a body, without the link definitions and tags such as `<details>` that follow it. */
function aboveTrailingMarkup(context: Context, floor: number, end: number): number {
  const { page } = context;
  const definitions = definitionLines(page, floor + 1, end);
  let last = lastContentLine(page, floor, end);
  for (let tags = 0; last > floor && tags < MAX_TAG_LINES; ) {
    const definition = spanAt(definitions, last);
    if (definition === undefined && !isTrailingMarkup(context, last, floor)) break;
    tags += Number(isTagLine(page, last));
    last = lastContentLine(page, floor, definition?.start ?? last);
  }
  return last;
}

/** The rule below which only footers such as `*Last updated: 2 March*` stand. */
function ruleAboveFooters(context: Context, floor: number, last: number): number | undefined {
  const { kinds } = context.page;
  const from = Math.max(floor + 1, last - MAX_FOOTER_LINES);
  const rule = from + kinds.subarray(from, last).lastIndexOf(LineKind.rule);
  if (rule < from) return undefined;
  for (let line = rule + 1; line <= last; line++) {
    if (kinds[line] !== LineKind.blank && !isFooterLine(context, line)) return undefined;
  }
  return rule;
}

/** The first rule below the answer that no field or subheading follows. A page has a Status and a Date of its own. */
function closingRule(context: Context, floor: number, last: number): number | undefined {
  const { kinds } = context.page;
  const seen = new Set<FieldName>();
  let rule: number | undefined;
  for (let line = floor + 1; line <= last; line++) {
    const name = context.labelAt(line)?.meaning?.name;
    const isOwn = name !== undefined && !seen.has(name) && name !== 'date';
    if (kinds[line] === LineKind.rule && seen.has('answer')) rule ??= line;
    else if (kinds[line] === LineKind.heading || isOwn) rule = undefined;
    if (name !== undefined) seen.add(name);
  }
  return rule;
}

/** The first line of the paragraph that is the page footer, unless it is all the value of the label above it. */
function pageFooterAt(context: Context, floor: number, last: number): number | undefined {
  const { page } = context;
  const [above, block] = [undefined, ...blocksIn(page, floor + 1, last + 1)].slice(-2);
  if (block === undefined || !isPageFooter(context, block)) return undefined;
  if (isFooterLine(context, block.first)) return block.first;
  const label = above && context.labelAt(above.last);
  const isValue =
    above === undefined || (label !== undefined && !hasWords(page.text.slice(label.end, page.lines.end(above.last))));
  return isValue ? undefined : block.first;
}

/** The last line of a body that is the question's own. Definitions, footers and signatures are the document's. */
export function lastOwnLine(context: Context, floor: number, end: number): number {
  const { page } = context;
  const isLast =
    (page.headings.at(-1)?.first ?? 0) < end && (end >= page.lines.count || page.kinds[end] === LineKind.rule);
  let last = aboveTrailingMarkup(context, floor, end);
  for (let count = 0; count < MAX_FOOTER_LINES; count++) {
    const foot =
      ruleAboveFooters(context, floor, last) ??
      closingRule(context, floor, last) ??
      (isLast ? pageFooterAt(context, floor, last) : undefined);
    if (foot === undefined) break;
    last = aboveTrailingMarkup(context, floor, foot);
  }
  return last;
}

/** The last line of a question that is written as paragraphs. Only the last of the document can run into a footer. */
export function lastOwnParagraphLine(context: Context, first: number, end: number): number {
  const { page } = context;
  const next = nextFilledLine(page, end - 1);
  const isLast =
    aboveTrailingMarkup(context, end - 1, Math.min(page.lines.count, next + MAX_FOOTER_LINES)) < end &&
    (page.headings.at(-1)?.first ?? 0) < end;
  const last = lastContentLine(page, first, end);
  const foot = isLast ? pageFooterAt(context, first - 1, last) : undefined;
  return foot === undefined || foot === first ? last : lastContentLine(page, first, foot);
}

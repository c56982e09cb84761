import { LineKind } from '../../../markdown/block.js';
import { lastContentLine } from '../../../markdown/page.js';
import type { FieldName } from '../../format/question.js';
import type { Context } from '../lines/context.js';
import { isFooterLine, isTagLine, isTrailer } from '../lines/furniture.js';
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

/** The last line above the link definitions and the tags, such as `<details>`, that only happen to follow a body. */
function aboveTrailers(context: Context, floor: number, end: number): number {
  const { page } = context;
  let last = lastContentLine(page, floor, end);
  for (let tags = 0; last > floor && tags < MAX_TAG_LINES && isTrailer(context, last, floor); ) {
    tags += Number(isTagLine(page, last));
    last = lastContentLine(page, floor, last);
  }
  return last;
}

/** The last line of a body that is the question's own. A footer below a rule is not. */
export function lastOwnLine(context: Context, floor: number, end: number): number {
  const { page } = context;
  const last = aboveTrailers(context, floor, end);
  const from = Math.max(floor + 1, last - MAX_FOOTER_LINES);
  const rule = from + page.kinds.subarray(from, last).lastIndexOf(LineKind.rule);
  if (rule < from) return last;
  for (let line = rule + 1; line <= last; line++) {
    if (page.kinds[line] !== LineKind.blank && !isFooterLine(context, line)) return last;
  }
  return lastContentLine(page, floor, rule);
}

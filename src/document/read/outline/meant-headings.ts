import { type HeadingLines, LineKind } from '../../../markdown/block.js';
import { FIELD_NAMES, type FieldName, isProseField, QUESTION_DEPTH } from '../../format/question.js';
import { endsAsking } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';

const SENTENCE_END = /[.!;:,]$/;
const RULE_LENGTH = 3;

/** The last canonical label on a stretch of lines, and whether a rule stands below it. */
function lastLabel(context: Context, first: number, end: number): { name: FieldName | undefined; ruled: boolean } {
  let ruled = false;
  for (let line = end - 1; line >= first; line--) {
    ruled ||= context.page.kinds[line] === LineKind.rule;
    const name = context.strongAt(line);
    if (name !== undefined) return { name, ruled };
  }
  return { name: undefined, ruled };
}

/** Whether an underline makes a heading, or is a separator that was typed straight below some text. */
function isUnderlined(context: Context, heading: HeadingLines, text: string, open: FieldName | undefined): boolean {
  const underline = context.page.lines.text(heading.last).trim();
  for (let line = heading.first; line < heading.last; line++) {
    if (context.labelAt(line)?.meaning !== undefined) return false;
  }
  if (heading.last - heading.first > 1) return open === undefined && underline.length > RULE_LENGTH;
  if (underline.length > RULE_LENGTH || isCertain(context.opening(text))) return true;
  return (open === undefined || open === 'targets') && !SENTENCE_END.test(text) && !text.startsWith('|');
}

/**
 * The headings that the author intended. Text directly above a separator is not one, and neither is a heading in
 * the middle of a question's text, with more of its fields to come.
 */
export function meantHeadings(context: Context): HeadingLines[] {
  const { headings, text: source, lines } = context.page;
  const kept: HeadingLines[] = [];
  /** The field that is being written, up to the line `seen`. */
  let open: FieldName | undefined;
  let seen = 0;
  /** How many of the kept headings are settled. The others stand inside `open`, unless the question ended there. */
  let settled = 0;
  let interrupted: FieldName | undefined;

  const advance = (end: number): void => {
    for (let line = seen; interrupted !== undefined && line < end; line++) {
      const name = context.strongAt(line);
      if (name === undefined && context.page.kinds[line] !== LineKind.rule) continue;
      if (name !== undefined && FIELD_NAMES.indexOf(name) > FIELD_NAMES.indexOf(interrupted)) kept.length = settled;
      interrupted = undefined;
    }
    const { name, ruled } = lastLabel(context, seen, end);
    open = ruled ? undefined : (name ?? open);
    seen = end;
  };

  for (const heading of headings) {
    advance(heading.first);
    const text = source.slice(heading.text.start, heading.text.end);
    if (heading.style === 'underlined' && !isUnderlined(context, heading, text, open)) continue;
    const isDeep = heading.depth > QUESTION_DEPTH;
    const isQuestion =
      (open !== undefined || interrupted !== undefined || heading.nested) &&
      (isCertain(context.opening(text)) || (endsAsking(text) && !isDeep));
    if (heading.nested && !isQuestion) continue;
    if (interrupted === undefined) settled = kept.length;
    interrupted = isQuestion
      ? undefined
      : (interrupted ?? (isProseField(open) || (open === 'date' && isDeep) ? open : undefined));
    kept.push(heading);
    open = undefined;
    seen = heading.last + 1;
  }
  advance(lines.count);
  return kept;
}

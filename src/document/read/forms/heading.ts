import { LineKind } from '../../../markdown/block.js';
import { splitCells } from '../../../markdown/cells.js';
import { blocksIn, lastContentLine, sliceOf } from '../../../markdown/page.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { keyOf } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import { readStatus } from '../../language/statuses.js';
import { isShown, readBody } from '../fields/body.js';
import { unstrike } from '../fields/lead.js';
import { type Draft, newDraft, takeFields } from '../interpret/entry.js';
import type { Context } from '../lines/context.js';
import { strongName } from '../lines/labels.js';
import { findMark } from '../lines/marks.js';
import { opensQuestion } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';

const LINE_BREAK = /[\r\n]+/g;
const NAMING_LABEL = /^(?:Q|Question): */;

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
      if (isOver && opensQuestion(context, line) === 'surely') return rules[0] ?? line;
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

function takeHeading(context: Context, draft: Draft, { heading, opening }: Node): void {
  const written = context.page.source.slice(heading.text.start, heading.text.end).replace(LINE_BREAK, ' ');
  let title = opening === undefined ? written.replace(NAMING_LABEL, '') : written.slice(opening.rest).trim();
  if (opening !== undefined) {
    const { id, emphasis, start, end } = opening;
    draft.id = id;
    draft.idSpan = { start: heading.text.start + start, end: heading.text.start + end };
    draft.struck = written.slice(0, start).includes('~~');
    draft.mark = findMark(written.slice(0, start), context.lexicon)?.status;
    title = title === '' ? '' : emphasis + title;
  }
  const stated = draft.written.status !== undefined;
  const mark = stated ? undefined : findMark(title, context.lexicon);
  draft.mark = mark?.status ?? draft.mark;
  title = mark?.rest ?? title;
  // Beside a Status field, a title that is struck through by itself is just Markdown.
  const parts = stated && !draft.struck ? undefined : unstrike(title);
  if (parts !== undefined) [draft.struck, title] = [true, `${parts.struck} ${parts.after}`.trim()];
  const emphasis = opening?.emphasis.replaceAll('~', '') ?? '';
  const wrapped = emphasis !== '' && title.indexOf(emphasis, emphasis.length) === title.length - emphasis.length;
  draft.title = wrapped ? title.slice(emphasis.length, -emphasis.length) : title;
}

/** The value in a row such as `| Status | Resolved |`, where a question keeps its facts in a table of two columns. */
function statusRow({ page, lexicon }: Context, first: number, end: number): string | undefined {
  for (const block of blocksIn(page, first, end)) {
    for (let line = block.first; block.kind === 'table' && line <= block.last; line++) {
      const [label = '', value, more] = splitCells(page.lines.text(line));
      if (
        more === undefined &&
        lexicon.labels.exact(keyOf(label))?.name === 'status' &&
        readStatus(value ?? '', lexicon)
      ) {
        return value;
      }
    }
  }
  return undefined;
}

/** Reads a question that has a heading of its own, from the lines up to `end`. */
export function readSection(context: Context, node: Node, end: number): Draft {
  const { page, lexicon } = context;
  const { lines, kinds } = page;
  const { heading, opening } = node;
  const last = lastContentLine(page, heading.last, end);
  const body = readBody(context, { start: lines.end(heading.last), end: lines.end(last) }, 'section');
  const { fields } = body;
  // Whatever follows the list of targets is no longer the question's.
  const closing = fields.at(-1)?.name === 'targets' ? fields.at(-1) : undefined;
  const lastLine = closing === undefined ? last : lines.lineAt(closing.end);
  const span = { start: lines.start(heading.first), end: lines.end(lastLine) };
  const loose = body.loose.flatMap(({ start, end }) =>
    start < span.end ? [{ start, end: Math.min(end, span.end) }] : [],
  );

  const draft = newDraft('section', span, node.group);
  const named = takeFields(draft, fields, lexicon);
  if (named.status === undefined && named.question === undefined) {
    draft.written.status = statusRow(context, heading.last + 1, last + 1);
  }
  const { mark } = draft;
  takeHeading(context, draft, node);
  draft.mark ??= mark;

  const shown = loose.filter((part) => isShown(page, part));
  const join = (parts: readonly Span[]): string => parts.map((part) => sliceOf(page, part)).join('\n\n');
  let unread = loose;
  if (named.question === undefined) {
    const isCanonical =
      strongName(named.targets?.label) !== undefined || strongName(named.askedBy?.label) !== undefined;
    const opener = shown[0] === undefined ? '' : sliceOf(page, shown[0]).slice(0, 40).split('\n', 1)[0];
    draft.mark ??= lexicon.statuses.exact(keyOf(opener as string));
    if (shown.length > 0) draft.written.question = join(shown);
    else if (!isCanonical) draft.written.question = draft.title;
    unread = loose.filter((part) => !isShown(page, part));
  }
  const among = page.comments.length === 0 ? [] : commentsAmongTargets(context, named.targets?.value);
  if (unread.length + among.length > 0) draft.notes.push({ label: 'Notes', value: join([...unread, ...among]) });

  let rule = last + 1;
  while (kinds[rule] === LineKind.blank || kinds[rule] === LineKind.comment) rule++;
  draft.layout = { heading, opening, fields, named, unread, rule: kinds[rule] === LineKind.rule ? rule : undefined };
  return draft;
}

function commentsAmongTargets({ page }: Context, value: Span | undefined): Span[] {
  if (value === undefined || !page.text.slice(value.start, value.end).includes('<!--')) return [];
  return spansWithin(page.comments, value);
}

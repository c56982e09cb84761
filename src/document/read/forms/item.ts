import { type Block, LineKind } from '../../../markdown/block.js';
import { blocksIn, foldLookAlikes, lastContentLine } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { keyOf } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { saysNone } from '../../language/placeholders.js';
import { readBody } from '../fields/body.js';
import { takeQuestionText } from '../fields/lead.js';
import { dedented } from '../fields/value-spans.js';
import { type Draft, newDraft, takeFields } from '../interpret/entry.js';
import { titleFrom } from '../interpret/title.js';
import type { Context } from '../lines/context.js';
import { matchLabel } from '../lines/labels.js';
import { findMark } from '../lines/marks.js';
import { isCertain } from '../lines/opening-id.js';
import { asks, itemStart, opensQuestion } from '../lines/question-openers.js';
import type { Node } from '../outline/node.js';

/** Questions written as the items of one list, or as one run of paragraphs. */
export interface List {
  readonly node: Node | undefined;
  /** The line that stands in for a heading above it, if it says nothing more than a heading would. */
  readonly caption?: number | undefined;
  readonly items: Draft[];
}

const BOLD_TITLE = /^\*\*[^*]{3,100}\*\*/;
const LEAD_IN = /^(?:\*\*|__)?([^*_:.?]{2,60})(?::(?:\*\*|__)?|(?:\*\*|__):?)$/;

function takeOpening(context: Context, draft: Draft, text: string, offset: number): string {
  const folded = foldLookAlikes(text);
  const label = matchLabel(folded, 0, context.lexicon, 'line');
  if (label?.meaning?.name === 'question') {
    return (label.style === 'enclosing' ? '**' : '') + text.slice(label.end).trim();
  }
  const opening = context.opening(folded);
  // A plain number is a list's own, and `S3: which bucket?` names a topic.
  if (opening === undefined || !(isCertain(opening) || opening.start > 0 || opening.id.includes('-'))) return text;
  const rest = text.slice(opening.rest).trimStart();
  if (rest === '') return text;
  draft.id = opening.id;
  draft.idSpan = { start: offset + opening.start, end: offset + opening.end };
  draft.struck = text.slice(0, opening.start).includes('~~');
  draft.mark ??= findMark(text.slice(0, opening.start), context.lexicon)?.status;
  return opening.emphasis + rest;
}

/** Reads the lines of one item or paragraph question. One that says "None" gives nothing. */
export function readItem(
  context: Context,
  lines: Span,
  bulleted: boolean,
  group: Status | undefined,
): Draft | undefined {
  const { page, lexicon } = context;
  const lineStart = page.lines.start(lines.start);
  const end = page.lines.end(lastContentLine(page, lines.start, lines.end));
  const { start, checked } = bulleted ? itemStart(page, lines.start) : { start: lineStart, checked: undefined };
  const draft = newDraft('list', { start: lineStart, end }, group);
  draft.checked = checked;
  // The first line is the question's, whatever label it seems to have.
  const below = { start: page.lines.end(lines.start), end };
  const { fields, loose } = below.start < end ? readBody(context, below, 'item') : { fields: [], loose: [] };
  const named = takeFields(draft, fields, lexicon);
  const leadEnd = fields[0]?.start ?? end;
  let text = dedented(page, { start, end: leadEnd }, start - lineStart).trim();
  for (const part of loose) if (part.start >= leadEnd) text += `\n\n${dedented(page, part, start - lineStart)}`;
  if (fields.length === 0 && saysNone(text, lexicon)) return undefined;

  // A mark may stand before the ID, as in `[Resolved] Q3: …`.
  const mark = context.opening(text) === undefined ? findMark(text, lexicon) : undefined;
  if (mark !== undefined && isCertain(context.opening(mark.rest))) [draft.mark, text] = [mark.status, mark.rest];
  const asked = draft.written.question;
  takeQuestionText(draft, takeOpening(context, draft, text, start), lexicon);
  const lead = draft.written.question ?? '';
  draft.title = titleFrom(lead);
  if (named.question !== undefined) {
    if (keyOf(lead) !== keyOf(draft.title)) draft.notes.push({ label: 'Notes', value: lead });
    draft.written.question = asked;
  }
  return draft;
}

/** The words of a paragraph that only introduces a list, such as `**Resolved:**`. */
export function leadIn({ page }: Context, block: Block | undefined): string | undefined {
  if (block?.kind !== 'paragraph' || block.first !== block.last) return undefined;
  const text = page.lines.text(block.first).trim();
  return text.length < 70 ? LEAD_IN.exec(text)?.[1] : undefined;
}

/** Paragraphs that open with a bold title, as `**Memory limit.** Is it enough?` does, if there are several and one asks. */
function titledParagraphs(context: Context, blocks: readonly Block[]): Span[] {
  const { page } = context;
  const titled = blocks
    .filter(
      ({ kind, first }) =>
        kind === 'paragraph' && BOLD_TITLE.test(page.lines.text(first)) && context.labelAt(first) === undefined,
    )
    .map(({ first, last }) => ({ start: first, end: last + 1 }));
  const isAsked = ({ start, end }: Span): boolean =>
    asks(page.text.slice(page.lines.start(start), page.lines.start(end)));
  return titled.length > 1 && titled.some(isAsked) && blocks.every(({ kind }) => kind !== 'list') ? titled : [];
}

/** The lines of each question that is written as a paragraph, with the blocks that follow it. */
export function paragraphQuestions(context: Context, first: number, end: number, surely: boolean): Span[] {
  const { page } = context;
  const found: { start: number; end: number }[] = [];
  let open: { end: number } | undefined;
  const blocks = blocksIn(page, first, end);
  for (const block of blocks) {
    const last = Math.min(block.last, end - 1);
    if (block.kind === 'rule' || context.lexicon.statuses.exact(keyOf(leadIn(context, block) ?? '')) !== undefined) {
      open = undefined;
    }
    // A paragraph that follows a list with no blank line between is part of the list's last item to CommonMark.
    const isText =
      block.kind === 'paragraph' || block.kind === 'heading' || (block.kind === 'list' && open !== undefined);
    for (let line = block.first; line <= last; line++) {
      const opens = isText ? opensQuestion(context, line) : undefined;
      if (opens === 'surely' || (opens === 'perhaps' && !surely)) {
        open = found[found.push({ start: line, end: line }) - 1];
      }
      if (page.kinds[line] === LineKind.rule && block.kind === 'heading') open = undefined;
      if (open !== undefined) open.end = line + 1;
    }
  }
  return found.length > 0 || surely ? found : titledParagraphs(context, blocks);
}

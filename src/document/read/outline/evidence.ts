import { splitCells } from '../../../markdown/cells.js';
import type { Heading } from '../../../markdown/outline.js';
import { blocksIn } from '../../../markdown/page.js';
import type { FieldName } from '../../format/question.js';
import { readColumns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { findMark } from '../lines/marks.js';
import { isCertain, type Opening } from '../lines/opening-id.js';
import { asks, isAskingList, opensQuestion } from '../lines/question-openers.js';

/** How much says that a heading in a questions section is a question, from nothing to a question's ID. */
export const Evidence = { none: 0, number: 1, wording: 2, fields: 3, id: 4 } as const;

const CALLED_QUESTION = /^\W{0,4}question/i;

/** The canonical labels in a heading's own body. */
export function strongFields(context: Context, heading: Heading): Set<FieldName> {
  const names = new Set<FieldName>();
  for (let line = heading.last + 1; line < heading.bodyEnd; line++) {
    const name = context.strongAt(line);
    if (name !== undefined) names.add(name);
  }
  return names;
}

/** Whether a heading is a question wherever it stands, even outside a questions section. */
export function isQuestionAnywhere(context: Context, heading: Heading, opening: Opening | undefined): boolean {
  const fields = strongFields(context, heading);
  if (fields.size === 0) return false;
  const prose = Number(fields.has('question')) + Number(fields.has('answer'));
  if (isCertain(opening) && opening?.id.includes('-') && (fields.has('status') || prose > 0)) return true;
  if (fields.has('targets') || fields.has('askedBy')) return fields.size >= 3;
  return fields.has('status') && prose >= (isCertain(opening) ? 1 : 2);
}

/** Whether a heading's body opens with questions of its own, which makes the heading their topic. */
export function opensWithQuestions(context: Context, heading: Heading, evidence: number): boolean {
  const { page, lexicon } = context;
  const blocks = blocksIn(page, heading.last + 1, heading.bodyEnd).filter(
    ({ kind }) => kind !== 'html' && kind !== 'rule',
  );
  // A heading that is numbered or asks something may have a paragraph of its own, and then a list of details.
  for (const block of blocks.slice(0, evidence === Evidence.none ? 2 : 1)) {
    const label = context.labelAt(block.first);
    if (opensQuestion(context, block.first) !== undefined) return true;
    if (block.kind === 'table') {
      return readColumns(splitCells(page.lines.text(block.first)), lexicon).index.question !== undefined;
    }
    if (label?.meaning !== undefined) {
      return label.place === 'bullet' && label.meaning.name === 'question' && repeats(context, block.items);
    }
    if (block.kind === 'list') {
      return isAskingList(context, block) || (evidence === Evidence.none && block === blocks[0]);
    }
  }
  return false;
}

function repeats(context: Context, items: readonly number[] = []): boolean {
  return items.filter((line) => context.labelAt(line)?.meaning?.name === 'question').length > 1;
}

export function evidenceOf(context: Context, heading: Heading, opening: Opening | undefined): number {
  let evidence: number = Evidence.none;
  if (opening !== undefined) evidence = opening.kind === 'number' ? Evidence.number : Evidence.fields;
  if (opening?.kind === 'number' && CALLED_QUESTION.test(heading.raw)) return Evidence.fields;
  if (asks(heading.raw)) return Math.max(evidence, hasFields(context, heading) ?? Evidence.wording);
  if (opensWithQuestions(context, heading, evidence)) return opening?.kind === 'other' ? evidence : Evidence.none;
  const isTagged = heading.raw.includes('[') && findMark(heading.raw, context.lexicon) !== undefined;
  return Math.max(evidence, hasFields(context, heading) ?? (isTagged ? Evidence.wording : Evidence.none));
}

/** The evidence of the labels in a heading's own body. */
function hasFields(context: Context, heading: Heading): number | undefined {
  const { lines } = context.page;
  let evidence: number | undefined;
  for (let line = heading.last + 1; line < heading.bodyEnd; line++) {
    const label = context.labelAt(line);
    if (label?.meaning === undefined || label.lead - lines.start(line) > 1 || label.text.length === 1) continue;
    if (label.meaning.name !== undefined && label.meaning.name !== 'date') return Evidence.fields;
    evidence = Evidence.wording;
  }
  return evidence;
}

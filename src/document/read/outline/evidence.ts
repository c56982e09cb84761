import type { Block } from '../../../markdown/block.js';
import { splitCells } from '../../../markdown/cells.js';
import { itemLines, itemStart } from '../../../markdown/items.js';
import type { Heading } from '../../../markdown/outline.js';
import { blocksIn, indentAt } from '../../../markdown/page.js';
import type { FieldName } from '../../format/question.js';
import { QUESTION_WORD } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import type { Meaning } from '../../language/lexicon.js';
import { isExactSection } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import { captionOfList } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { findMarks } from '../lines/marks.js';
import { isCertain, mayBePriority, type Opening } from '../lines/opening-id.js';
import { isAskingList, opensQuestion, surelyOpensQuestion, textOfLines } from '../lines/question-openers.js';
import type { Titled } from './node.js';

/** How strong the evidence is that a heading in a questions section is a question, from none to a question's ID. */
export const Evidence = { none: 0, number: 1, wording: 2, fields: 3, id: 4 } as const;

const NO_FIELDS: ReadonlySet<FieldName> = new Set();
const CALLED_QUESTION = new RegExp(String.raw`^\W{0,4}(?:${QUESTION_WORD})`);

/** The canonical labels in a heading's own body. */
export function strongFields(context: Context, heading: Heading): ReadonlySet<FieldName> {
  let names: Set<FieldName> | undefined;
  for (let line = heading.last + 1; line < heading.bodyEnd; line++) {
    const name = context.strongAt(line);
    if (name !== undefined) names = (names ?? new Set<FieldName>()).add(name);
  }
  return names ?? NO_FIELDS;
}

/** Whether a heading is a question wherever it stands. `Q1: Is it free?` above an Answer alone is a FAQ. */
export function isQuestionAnywhere(context: Context, heading: Heading, opening: Opening | undefined): boolean {
  const fields = strongFields(context, heading);
  if (fields.size === 0) return false;
  const prose = Number(fields.has('question')) + Number(fields.has('answer'));
  if (isCertain(opening) && opening?.id.includes('-') && (fields.has('status') || prose > 0)) return true;
  if (fields.has('targets') || fields.has('askedBy')) return fields.size >= 3;
  return fields.has('status') && prose >= (isCertain(opening) ? 1 : 2);
}

const MAX_PREAMBLE = 5;

/** The blocks of a heading's own body, without rules, comments and what the team has taken out. */
export function bodyBlocks({ page, overrides }: Context, heading: Heading): Block[] {
  return blocksIn(page, heading.last + 1, heading.bodyEnd).filter(
    ({ kind, first }) => kind !== 'html' && kind !== 'rule' && !overrides.ignoresBlockAt(first),
  );
}

/** A table with a Question column, or whose first row opens with a question's ID. */
function isQuestionTable(context: Context, { first, last }: Block): boolean {
  const cellsOf = (line: number): string[] => (line > last ? [] : splitCells(context.page.lines.text(line)));
  const opening = context.opening(cellsOf(first + 2)[0] ?? '');
  return (
    (isCertain(opening) && opening?.id.includes('-')) || context.columnsOf(cellsOf(first)).index.question !== undefined
  );
}

/** A numbered list whose items have bold titles, of which several ask or have a status mark. */
function hasTitledEntries(context: Context, block: Block): boolean {
  const texts = itemLines(block).map((item) => textOfLines(context, item));
  const isTitled =
    itemStart(context.page, block.first)?.number !== undefined && texts.every((text) => text.startsWith('**'));
  return isTitled && texts.filter((text) => asks(text) || findMarks(text, context.lexicon).length > 0).length > 1;
}

/** Whether a heading's body opens with questions of its own, which makes the heading their topic. */
export function opensWithQuestions(context: Context, heading: Heading, isNumbered: boolean): boolean {
  const blocks = bodyBlocks(context, heading);
  if (blocks.some(({ first }) => surelyOpensQuestion(context, first) && asks(context.page.lines.text(first))))
    return true;
  // A numbered heading may have a paragraph of its own, and then a list of details. A file's title has a preamble.
  for (const block of blocks.slice(
    0,
    isNumbered && blocks[1]?.kind !== 'table' ? 1 : heading.depth === 1 ? MAX_PREAMBLE : 2,
  )) {
    if (opensQuestion(context, block.first) !== undefined) return true;
    if (block.kind === 'table') return isQuestionTable(context, block);
    if (heading.depth === 1 && block.kind === 'paragraph') continue;
    // `- **Question:**` or `- Decided:` opens a list of questions if it comes again, and otherwise a question's fields.
    if (context.labelAt(block.first)?.meaning !== undefined) {
      const meanings = (block.items ?? []).map((line) => context.labelAt(line)?.meaning);
      const count = (test: (meaning: Meaning) => boolean): number =>
        meanings.filter((each) => each && test(each)).length;
      return count(({ name }) => name === 'question') > 1 || (!isNumbered && count(({ decides }) => decides) > 1);
    }
    if (block.kind === 'list')
      return (
        isAskingList(context, itemLines(block)) ||
        (!isNumbered && (block === blocks[0] || hasTitledEntries(context, block)))
      );
  }
  return false;
}

/** Whether a paragraph or an item in a heading's body opens with a question's ID, and asks or has a mark. */
export function hasEntriesWithIds(context: Context, heading: Heading): boolean {
  return bodyBlocks(context, heading)
    .flatMap(({ first, items }) => items ?? first)
    .some((start) => {
      const text = textOfLines(context, { start, end: start + 1 });
      const opening = context.opening(text);
      return opening?.setOff && isCertain(opening) && (asks(text) || findMarks(text, context.lexicon).length > 0);
    });
}

/** Whether a heading's body has a list that asks under a line such as `**Open questions:**`. */
export function hasCaptionedQuestions(context: Context, heading: Heading): boolean {
  return bodyBlocks(context, heading).some((block, index, blocks) => {
    const title = captionOfList(context, blocks, index);
    return (
      title !== undefined && isExactSection(termOf(title), context.lexicon) && isAskingList(context, itemLines(block))
    );
  });
}

/** A Status or an Answer in a heading's own body is strong evidence. A Context or a Date is weaker. */
function evidenceOfLabels(context: Context, heading: Heading): number {
  let evidence: number = Evidence.none;
  for (let line = heading.last + 1; line < heading.bodyEnd; line++) {
    const label = context.labelAt(line);
    // An indented label is some item's, and `A:` may be an option.
    if (label?.meaning === undefined || indentAt(context.page, line) > 1 || label.text === LETTERS.answer) continue;
    if (label.meaning.name !== undefined && label.meaning.name !== 'date') return Evidence.fields;
    evidence = Evidence.wording;
  }
  return evidence;
}

/** The evidence in a heading's own text and body. */
export function evidenceOf(context: Context, { heading, opening }: Titled): number {
  if (opening?.kind === 'number' && CALLED_QUESTION.test(heading.raw)) return Evidence.fields;
  // `P0: Core` above other headings gives their priority.
  const isPriority = opening !== undefined && mayBePriority(opening) && heading.endIndex > heading.index + 1;
  const ofId = opening?.kind === 'number' ? Evidence.number : Evidence.fields;
  const ofOpening = opening === undefined || isPriority ? Evidence.none : ofId;
  const isAsking = asks(heading.raw);
  if (!isAsking && opensWithQuestions(context, heading, opening !== undefined)) {
    return opening?.kind === 'other' && !mayBePriority(opening) ? ofOpening : Evidence.none;
  }
  // A status mark, as in `[SOLVED] Hashing`, is evidence too.
  const isWorded = isAsking || (heading.raw.includes('[') && findMarks(heading.raw, context.lexicon).length > 0);
  return Math.max(ofOpening, evidenceOfLabels(context, heading), isWorded ? Evidence.wording : Evidence.none);
}

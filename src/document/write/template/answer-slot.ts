import { LineKind } from '../../../markdown/block.js';
import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import type { Span } from '../../../text/position.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import { countWords, termOf } from '../../language/keys.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { endsAsking, firstSentence } from '../../language/sentences.js';
import { ANSWER_RULES } from '../../read/fields/answer-rules.js';
import type { HeadingSyntax, Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isCanonical } from '../../read/interpret/entry.js';
import { matchLabel } from '../../read/lines/labels.js';
import { isQuotedValue } from '../forms/fields.js';
import { belowItem } from '../forms/item.js';
import type { AnswerSlot, Job } from '../forms/writer.js';
import { isOwnValue } from '../habits.js';
import { hasOwnWords } from '../lost-words.js';
import { FIRST_BLOCK_END } from '../placement.js';
import { statusWord, tokenLike } from '../team-words.js';
import { type AnswerFrame, frameLike, plainFrame } from './answer-frame.js';
import { answerInBody } from './body-order.js';
import { hasWordInTitle, introducesAnswer, markOf, opensQuestion, standsLikeTemplate } from './marks.js';
import { strikeAll, strikeLike } from './strike.js';

// Many teams give an answer no field of its own. It goes where the template has its answer, inside the same frame.

const BOLD_TITLE_ONLY = /^\*\*[^*]+\*\*[.:]?$/;
const ENDS_CLAUSE = /[.:;]$/;
const NUMBERS = / \d+/g;
const MIN_PROSE_WORDS = 3;
const MAX_IN_HEADING = 60;

/** A question that is being resolved with an answer of one line, and how its template has the answer. */
interface Model {
  readonly job: Job;
  readonly text: string;
  readonly template: Entry;
  readonly frame: AnswerFrame;
}

type Frame = Pick<AnswerFrame, 'separator' | 'lead' | 'closer' | 'settles'>;

const NO_FRAME: Frame = { separator: ' ', lead: '', closer: '', settles: false };

/** The slot in one kind of place, if the template has its answer in such a place and the question has one. */
type SlotFinder = (model: Model) => AnswerSlot | undefined;

function pointAt(offset: number): Span {
  return { start: offset, end: offset };
}

/**
 * `| Resolved 2026-03-01 — gas |`, also where the template's cell only says more than its word: `| Resolved in ADR-3 |`.
 * An old status that says more is struck through before it.
 */
const inStatus: SlotFinder = ({ job, template, frame }) => {
  const { page, context } = job.habits.doc;
  const [own, theirs, { answer }] = [job.syntax.values.status, template.syntax.values.status, template.places];
  if (own === undefined || theirs === undefined) return undefined;
  const isThere =
    answer !== undefined && isOwnValue(theirs, answer) && frame.kind === 'stamp' && frame.start >= theirs.start;
  const isProse = own.place === 'cell' && countWords(termOf(theirs.text).replace(NUMBERS, '')) >= MIN_PROSE_WORDS;
  const word = isProse
    ? (tokenLike(context, theirs, 'Resolved') ?? statusWord(job.habits, 'Resolved', own))
    : undefined;
  const old = sliceOf(page, own);
  if ((!isThere && word === undefined) || own.parts.length > 1 || old.search(FIRST_BLOCK_END) < old.length)
    return undefined;
  const kept = hasOwnWords(context, own) ? `~~${old.replaceAll('~~', '')}~~ ` : '';
  const { lead, closer } = isThere ? frame : { lead: `${word} — `, closer: '' };
  return { edits: [], at: own, lead: kept + lead, closer, settles: true };
};

/**
 * `| Fuel? | Resolved | Gas. |` under Notes, if that cell is blank. Where the template's opens with a stamp, the
 * column serves as a status, and what it said is struck through.
 */
const inCell: SlotFinder = ({ job, template, frame }) => {
  const { page, context } = job.habits.doc;
  const [own, theirs, { answer }] = [job.syntax, template.syntax, template.places];
  if (own.layout !== 'row' || theirs.layout !== 'row' || answer === undefined) return undefined;
  const header = theirs.columns.headers[theirs.cells.findIndex((cell) => cell && isOwnValue(cell, answer))];
  const column = own.columns.headers.indexOf(header as string);
  const { question, status, title } = own.columns.index;
  const cell = own.cells[column];
  if (cell === undefined || [question, status, title].includes(column)) return undefined;
  const old = sliceOf(page, cell);
  const isBlank = !hasWords(old) || (isPlaceholder(old, context.lexicon) && !hasOwnWords(context, cell));
  const canStrike = frame.kind === 'stamp' && job.strategy.copiesOrder && !old.includes('~~');
  if (!isBlank && !canStrike) return undefined;
  const lead = (isBlank ? '' : `~~${old}~~ `) + frame.lead;
  const edits = strikeLike(page, theirs, own).filter(({ start }) => start < cell.start || start > cell.end);
  return { ...frame, edits, lead, at: cell, settles: frame.kind === 'stamp' && status === undefined };
};

/** `### Fuel — **Resolved: gas**` */
const inHeading: SlotFinder = ({ job, text, template, frame }) => {
  const { habits, syntax, entry } = job;
  if (syntax.layout !== 'heading' || frame.kind !== 'stamp' || text.length > MAX_IN_HEADING) return undefined;
  const { end } = (template.syntax as HeadingSyntax).heading.text;
  const isThere = (template.places.answer?.start ?? end) < end && frame.start < end;
  if (!isThere || opensQuestion(habits.doc.page, template, frame.start) || markOf(entry, 'Open')) return undefined;
  // Any text below the heading but one sentence that asks would read as part of the answer.
  const words = oneLine(syntax.values.question?.text ?? '');
  if (words !== '' && !(endsAsking(words) && firstSentence(words) === words)) return undefined;
  return { ...frame, edits: [], at: pointAt(syntax.heading.text.end), lead: frame.separator + frame.lead };
};

/** Whether an answer is a field whose label, such as Answer, says nothing of the status. */
function hasPlainLabel({ places: { answer } }: Entry): boolean {
  return answer?.field !== undefined && answer.meaning?.decides !== true;
}

/** A paragraph such as `**Closed.** Gas.` below a heading. Where no answer has a label or a stamp, it gets a label. */
const inParagraph: SlotFinder = ({ job, template, frame }) => {
  const { habits, entry, syntax } = job;
  const { lines, kinds } = habits.doc.page;
  if (syntax.layout !== 'heading') return undefined;
  const line = lines.lineAt(frame.start);
  const isStamped = frame.kind === 'stamp' && frame.start === lines.start(line) && kinds[line - 1] !== LineKind.text;
  const isUnlabelled =
    template.answerRule === ANSWER_RULES.body && !habits.nearest(entry, 'plain label', hasPlainLabel);
  if (!isStamped && !isUnlabelled) return undefined;
  const { lead, closer, settles } = isStamped ? frame : plainFrame(job, template);
  const isField = matchLabel(lead + closer, 0, habits.doc.context.meaningOf, 'line')?.meaning?.name === 'answer';
  const { at, before, after, edits } = answerInBody({ ...job, syntax }, template, frame.start, isField);
  const isMarked = markOf(template, 'Resolved') !== undefined;
  return { edits, at: pointAt(at), lead: before + lead, closer: closer + after, settles: settles && !isMarked };
};

/** The end of a question's words if they are one paragraph, or of their cell. */
function endOfWords({ text }: Page, syntax: Syntax): number | undefined {
  const words = syntax.values.question;
  if (words === undefined || words.field !== undefined) return undefined;
  if (syntax.layout === 'row') return syntax.cells.find((cell) => cell && isOwnValue(cell, words))?.end;
  if (!('lead' in syntax)) return undefined;
  const length = text.slice(words.start, syntax.lead.end).search(FIRST_BLOCK_END);
  return words.start + length === syntax.lead.end ? syntax.lead.end : undefined;
}

/** Whether a template has its answer among its own words, or has none and only a mark. In a row, so may any other cell. */
function isAnsweredOnLine({ job, template }: Model): boolean {
  const { answer } = template.places;
  if (job.syntax.layout === 'row') return true;
  if (answer === undefined) return template.syntax.values.status === undefined;
  const isApart = answer.field !== undefined || answer.inferredBy === ANSWER_RULES.extra;
  return !isApart && !isQuotedValue(job.habits.doc.page, answer) && isOwnValue(template, answer);
}

/** Whether a reader sees where an answer without a label starts: after a question mark, a bold title or the only dash. */
function endsClearly({ job: { habits, syntax }, frame }: Model, end: number): boolean {
  const words = habits.doc.page.text.slice(syntax.values.question?.start, end);
  const isParted = frame.separator !== ' ' && !ENDS_CLAUSE.test(words);
  return endsAsking(words) || BOLD_TITLE_ONLY.test(words) || isParted;
}

/** A frame at the end of a question's words. After words of several blocks, it opens one more. */
function slotAfterWords(job: Job, frame: Frame, edits: readonly TextEdit[]): AnswerSlot | undefined {
  const { syntax } = job;
  const { page } = job.habits.doc;
  const { separator, lead, closer, settles } = frame;
  const end = endOfWords(page, syntax);
  if (end === undefined)
    return 'lead' in syntax
      ? { edits, at: pointAt(syntax.end), lead: belowItem({ ...job, syntax }) + lead, closer, settles }
      : undefined;
  const isStruck = edits.at(-1)?.start === end;
  return { edits, at: pointAt(end), lead: separator + lead, closer, settles: settles || isStruck };
}

/** The frame for an answer that follows a question's words: the template's, if a reader would see there where it starts. */
function frameAfterWords(model: Model, isStruck: boolean): Frame {
  const { job, template, frame } = model;
  const { habits, syntax, entry, strategy } = job;
  const { page } = habits.doc;
  const end = endOfWords(page, syntax);
  const [mark, theirs] = [markOf(entry, 'Open'), template.places.answer];
  // A mark that is reworded in its place is stamp enough.
  if (mark && standsLikeTemplate(page, entry, mark, template)) {
    const isBare = strategy.copiesStamp && end !== undefined && endsAsking(page.text.slice(syntax.start, end));
    return isBare ? NO_FRAME : { ...NO_FRAME, lead: `**${habits.labelOf('answer')}:** ` };
  }
  const isInOtherCell = syntax.layout === 'row' && (theirs?.start ?? 0) > (endOfWords(page, template.syntax) ?? 0);
  if (!strategy.copiesStamp || isInOtherCell) return plainFrame(job, template);
  // In `**Fuel — resolved:** gas` the stamp is the title's mark.
  const isMark = frame.kind === 'stamp' && frame.closer === '' && hasWordInTitle(page, template);
  if (frame.kind !== 'bare' && !isMark && frame.start > (template.places.question?.start ?? 0)) return frame;
  const isClear = end !== undefined && (isStruck || endsClearly(model, end));
  if (!isClear || (!isStruck && introducesAnswer(page, template, 'Resolved'))) return plainFrame(job, template);
  return frame.kind === 'bare' ? frame : NO_FRAME;
}

/** `~~Which fuel?~~ — **Resolved.** Gas.` */
const afterWords: SlotFinder = (model) => {
  const { job, template } = model;
  const { page } = job.habits.doc;
  if (job.syntax.values.status?.field || !isAnsweredOnLine(model)) return undefined;
  const end = endOfWords(page, job.syntax);
  // Of several paragraphs only the title is struck, since a strike-through cannot reach over them all.
  const edits = strikeLike(page, template.syntax, job.syntax, end === undefined ? 'title' : 'whole');
  const isStruck = edits.length > 0 && edits.at(-1)?.start === end;
  return slotAfterWords(job, frameAfterWords(model, isStruck), edits);
};

/** With no shape to copy, a question that stays among the open ones is struck through, unless it has a box or a Status. */
function slotWithoutTemplate(job: Job, unlike: Entry): AnswerSlot | undefined {
  const { syntax, habits } = job;
  if (syntax.values.status?.field) return undefined;
  const saysIt = syntax.claims.some(({ source }) => source !== 'group');
  return slotAfterWords(job, plainFrame(job, unlike), saysIt ? [] : strikeAll(habits.doc.page, syntax));
}

/** The places for an answer. Each but the last is only for a template that has its own there. */
const SLOT_FINDERS: readonly SlotFinder[] = [inCell, inStatus, inHeading, inParagraph, afterWords];

/** Where an answer of one line goes for a question that is being resolved, unless it gets a field as any other value would. */
export function answerSlotLike(job: Job, text: string): AnswerSlot | undefined {
  const { template, unlike, strategy, entry } = job;
  if (entry.places.answer !== undefined || isCanonical(entry)) return undefined;
  if (template === undefined) return unlike && slotWithoutTemplate(job, unlike);
  const model = { job, text, template, frame: frameLike(job, template, text) };
  return (strategy.copiesStamp ? SLOT_FINDERS : [afterWords]).map((find) => find(model)).find(Boolean);
}

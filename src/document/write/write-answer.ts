import { sliceOf } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import type { Status } from '../format/question.js';
import { firstOf } from '../language/language.js';
import { ANSWER_RULES } from '../read/fields/answer-rules.js';
import { bareValue, type Value } from '../read/fields/value.js';
import type { RowSyntax } from '../read/forms/syntax.js';
import { isCanonical } from '../read/interpret/entry.js';
import { isImplied } from '../read/interpret/implied-answer.js';
import { isQuotedValue } from './forms/fields.js';
import { inlineFrame } from './forms/item.js';
import type { AnswerSlot } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import type { StatusPlan } from './new-status.js';
import { answerSettles } from './new-status.js';
import { keepNotes, withNotes } from './placeholder-notes.js';
import { insertAt, replaceWith } from './placement.js';
import type { Rewriter } from './rewriter.js';
import { statedExtent } from './stated-extent.js';
import { canBeStruck } from './template/strike.js';

/** The cell of a row's Decision column, as a place to write in. */
function decisionCell({ columns: { index, meanings }, cells }: RowSyntax): Value | undefined {
  const cell = meanings[index.answer ?? -1]?.meaning?.decides ? cells[index.answer ?? -1] : undefined;
  return cell && { ...bareValue('answer', '', cell), place: 'cell' };
}

function fillSlot(rewriter: Rewriter, { at, lead, closer }: AnswerSlot, given: string): string {
  const { job } = rewriter;
  const { page } = job.habits.doc;
  const isInCell = job.syntax.layout === 'row' && job.syntax.cells.some((cell) => cell?.start === at.start);
  const place = { ...bareValue('answer', '', at), place: isInCell ? ('cell' as const) : ('bare' as const) };
  const { edits, text } = writerOf(job.syntax).replace(job, place, given);
  rewriter.take(job.syntax, [replaceWith(page, at, lead + (edits[0] as TextEdit).text + closer)]);
  return text;
}

/** An implied answer stays where it is. Beside a new answer or another status, it reads as the question's own text again. */
function besideImplied(
  rewriter: Rewriter,
  old: Value,
  given: string | undefined,
  isSettled: boolean,
): string | undefined {
  if (given === undefined && isSettled) return undefined;
  rewriter.rewordsIt = true;
  if (given === undefined) return '';
  const canStrike =
    old.inferredBy === ANSWER_RULES.afterTitle && old.text === sliceOf(rewriter.job.habits.doc.page, old);
  return canStrike ? addBesideReply(rewriter, old, given) : moveAnswer(rewriter, undefined, given, isSettled, false);
}

/** Words after the question that no label or arrow marks were only inferred to be its answer. They are struck through. */
function addBesideReply(rewriter: Rewriter, reply: Value, text: string): string {
  const { page } = rewriter.job.habits.doc;
  if (canBeStruck(reply))
    rewriter.take(rewriter.holderOf(reply), [insertAt(page, reply.start, '~~'), insertAt(page, reply.end, '~~')]);
  rewriter.rewordsIt = true;
  return rewriter.add('answer', text, ({ label, meaning }) => label !== '' && !meaning?.decides, undefined, 'labelled');
}

function moveAnswer(
  rewriter: Rewriter,
  value: Value | undefined,
  text: string,
  isSettled: boolean,
  mustDecide: boolean,
): string {
  const { habits, entry, syntax, strategy } = rewriter.job;
  const { page } = habits.doc;
  if (text === '') return '';
  if (
    value?.field !== undefined &&
    !mustDecide &&
    value.field.label.style !== 'enclosing' &&
    !strategy.reshapesFields
  ) {
    const { label } = value.field;
    const words = page.text.indexOf(label.text, label.start);
    rewriter.take(syntax, [{ start: words, end: words + label.text.length, text: habits.labelOf('answer') }]);
    return text === entry.answer ? text : rewriter.replace(value, text);
  }
  if (value !== undefined && (entry.answer !== '' || value.place !== 'cell')) rewriter.remove(value);
  const cell = isSettled && syntax.layout === 'row' ? decisionCell(syntax) : undefined;
  if (cell !== undefined) return rewriter.replace(cell, text);
  // A reply with no arrow and no label is only one while its question is settled.
  const fits = (other: Value): boolean => (other.meaning?.decides === true ? isSettled : !mustDecide);
  const label = mustDecide && !answerSettles(rewriter.job) ? firstOf(habits.language().decisions) : undefined;
  return rewriter.add('answer', text, fits, label, `${isSettled} ${mustDecide}`);
}

/** An answer only stands under a label such as Decision if the question is settled, or something else says that it is not. */
export function setAnswer(
  rewriter: Rewriter,
  given: string | undefined,
  status: Status | null,
  plan: Pick<StatusPlan, 'decides' | 'isStated'>,
): string | undefined {
  const { habits, entry, strategy } = rewriter.job;
  const { page, context } = habits.doc;
  const value = rewriter.placeOf('answer');
  const text = given ?? entry.answer;
  const isSettled = status === 'Resolved';
  if (rewriter.job.slot !== undefined) return fillSlot(rewriter, rewriter.job.slot, text);
  if (value !== undefined && isImplied(value)) return besideImplied(rewriter, value, given, isSettled);
  const decides = value?.meaning?.decides === true;
  const isBare = value?.place === 'bare' && !isQuotedValue(page, value);
  const hasArrow =
    isBare &&
    inlineFrame(page, { value, entry }) !== undefined &&
    !entry.syntax.claims.some(({ source }) => source === 'strike-through');
  const isWrongPlace = plan.decides
    ? !decides
    : decides
      ? !isSettled && ((value.place === 'inline' && !value.qualified) || !plan.isStated)
      : isBare && !hasArrow && !isSettled;
  const isNew = given !== undefined && entry.answer !== '';
  const isGuessed = isBare && inlineFrame(page, { value, entry }) === undefined && !rewriter.seen.has('answer');
  if (isNew && isGuessed) return addBesideReply(rewriter, value, text);
  const mustMove =
    !strategy.copiesStyle && (isBare || (given !== undefined && value?.place !== 'cell' && strategy.reshapesFields));
  const stays = value !== undefined && (isCanonical(entry) || (!isWrongPlace && !mustMove));
  if (given === undefined && (stays || isCanonical(entry))) return undefined;
  const placeholder =
    value !== undefined && entry.answer === '' && text !== '' && (stays || value.place !== 'cell') ? value.text : '';
  const hasInlineNotes = entry.layout === 'row' || context.isMdx;
  if (!hasInlineNotes) rewriter.notes = keepNotes(context, entry, placeholder);
  const noted = hasInlineNotes ? withNotes(text, placeholder, context.lexicon) : text;
  if (stays) return isNew ? rewriter.overwrite(value, noted, 'answer') : rewriter.replace(value, noted);
  if (isNew && value !== undefined)
    rewriter.allow(statedExtent(habits.doc, entry, value, 'answer', text).value.parts, text);
  return moveAnswer(rewriter, value, noted, isSettled, plan.decides === true);
}

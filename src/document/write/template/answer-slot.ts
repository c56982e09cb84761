import { LineKind } from '../../../markdown/block.js';
import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import { firstOf } from '../../language/language.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { endsAsking } from '../../language/sentences.js';
import type { ValueRule } from '../../read/decisions/rule.js';
import { ANSWER_RULES } from '../../read/fields/answer-rules.js';
import type { Value } from '../../read/fields/value.js';
import type { HeadingSyntax, Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isCanonical } from '../../read/interpret/entry.js';
import { isQuotedValue } from '../forms/fields.js';
import { inlineFrame } from '../forms/item.js';
import type { AnswerSlot, Job } from '../forms/writer.js';
import { isOwnValue } from '../habits.js';
import { hasOwnWords, saysMore } from '../lost-words.js';
import { FIRST_BLOCK_END, isCrowded } from '../placement.js';
import { wordLike } from '../team-words.js';
import { withOwnDate } from './dates.js';
import { introducesAnswer, markOf, opensQuestion, standsLikeTemplate } from './marks.js';
import type { AnswerStamp } from './stamp.js';
import { stampLike } from './stamp.js';
import { strikeLike } from './strike.js';

// Many teams give an answer no field of its own. It goes where the template has its answer, inside the same stamp.

/** The dash and the symbol that end a text. */
const SEPARATOR = /(?:\s([—–→·]|--?>?))?\s*(\p{So}\uFE0F? ?)?[*_]{0,2}$/u;
const LINE_BREAK = /\s*\n\s*/g;
/** An answer with any of these cannot stand inside emphasis or brackets. */
const NOT_ENCLOSABLE = /[*_()[\]\\]|\. |^.{120}/;
const NOT_ON_LINE: readonly (ValueRule | undefined)[] = [ANSWER_RULES.extra, ANSWER_RULES.status, ANSWER_RULES.list];
const MAX_IN_HEADING = 60;
const REACH = 12;

/** A question, and how its template has the answer. */
interface Model {
  readonly job: Job;
  readonly template: Entry;
  readonly answer: Value | undefined;
  readonly stamp: AnswerStamp | undefined;
}

type Frame = Pick<AnswerSlot, 'lead' | 'closer'>;

function pointAt(offset: number): Span {
  return { start: offset, end: offset };
}

/** What a template has between its question and an offset: ` — `, or a space. */
function separatorBefore({ text }: Page, template: Entry, offset: number): { separator: string; symbol: string } {
  const [, dash, symbol = ''] = SEPARATOR.exec(
    text.slice(Math.max(template.start, offset - REACH), offset),
  ) as RegExpExecArray;
  return { separator: dash === undefined ? ' ' : ` ${dash} `, symbol };
}

/** Where the template has only a few words inside its stamp's emphasis, a long answer follows that emphasis. */
function frameOf(stamp: AnswerStamp | undefined, text: string): Frame {
  if (stamp === undefined) return { lead: '', closer: '' };
  const { lead, closer } = stamp;
  return closer.includes(')') || !NOT_ENCLOSABLE.test(text)
    ? { lead, closer }
    : { lead: `${lead.trimEnd()}${closer} `, closer: '' };
}

/** `| Resolved 2026-03-01 — gas |`. An old status that says more is struck through before it. */
function inStatus({ job, template, answer, stamp }: Model, text: string): AnswerSlot | undefined {
  const { page, context } = job.habits.doc;
  const [own, theirs] = [job.syntax.values.status, template.syntax.values.status];
  if (!own || !theirs || !answer || !stamp || !isOwnValue(theirs, answer) || job.entry.places.answer) return undefined;
  const old = sliceOf(page, own);
  if (own.parts.length > 1 || stamp.start < theirs.start || old.search(FIRST_BLOCK_END) < old.length) return undefined;
  const { lead, closer } = frameOf(stamp, text);
  const kept = hasOwnWords(context, own) ? `~~${old.replaceAll('~~', '')}~~ ` : '';
  return { strikes: [], at: own, lead: kept + lead, closer, settles: true };
}

/** `| Fuel? | Resolved | Gas. |` under Notes, if that cell is blank. */
function inCell({ job, template, answer, stamp }: Model, text: string): AnswerSlot | undefined {
  const { page, context } = job.habits.doc;
  const [own, theirs] = [job.syntax, template.syntax];
  if (own.layout !== 'row' || theirs.layout !== 'row' || answer === undefined) return undefined;
  const header = theirs.columns.headers[theirs.cells.findIndex((cell) => cell && isOwnValue(cell, answer))];
  const column = own.columns.headers.indexOf(header as string);
  const { question, status, title, answer: answers } = own.columns.index;
  const cell = own.cells[column];
  if (cell === undefined || [question, status, title].includes(column)) return undefined;
  const old = sliceOf(page, cell);
  const isBlank = !hasWords(old) || (isPlaceholder(old, context.lexicon) && !hasOwnWords(context, cell));
  if (!isBlank || answers !== undefined) return undefined;
  const { lead, closer } = frameOf(stamp, text);
  const strikes = strikeLike(page, theirs, own).filter(({ start }) => start < cell.start || start > cell.end);
  return { strikes, at: cell, lead, closer, settles: stamp !== undefined && status === undefined };
}

/** `### Fuel — **Resolved: gas**`, or a paragraph such as `**Closed.** Gas.` below the question's text. */
function underHeading({ job, template, answer, stamp }: Model, text: string): AnswerSlot | undefined {
  const { page } = job.habits.doc;
  const { syntax } = job;
  if (syntax.layout !== 'heading' || !stamp || !answer || job.entry.places.answer) return undefined;
  const { lead, closer } = frameOf(stamp, text);
  const theirs = (template.syntax as HeadingSyntax).heading.text;
  if (stamp.start < theirs.end) {
    const isShort =
      answer.start < theirs.end && text.length <= MAX_IN_HEADING && !opensQuestion(page, template, stamp.start);
    const { separator } = separatorBefore(page, template, stamp.start);
    const at = pointAt(syntax.heading.text.end);
    return isShort && !markOf(job.entry, 'Open')
      ? { strikes: [], at, lead: separator + lead, closer, settles: true }
      : undefined;
  }
  const [line, last] = [page.lines.lineAt(stamp.start), page.lines.lineAt(syntax.end)];
  if (stamp.start > page.lines.start(line) || page.kinds[line - 1] === LineKind.text) return undefined;
  const gap = isCrowded(page, last) ? '\n' : '';
  return {
    strikes: [],
    at: pointAt(page.lines.end(last)),
    lead: `\n\n${lead}`,
    closer: closer + gap,
    settles: markOf(template, 'Resolved') === undefined,
  };
}

/** The end of the first paragraph of a question's words, or of their cell. */
function endOfWords({ text }: Page, syntax: Syntax): number | undefined {
  const words = syntax.values.question;
  if (words === undefined || words.field !== undefined) return undefined;
  if (syntax.layout === 'row') return syntax.cells.find((cell) => cell && isOwnValue(cell, words))?.end;
  if (!('lead' in syntax)) return undefined;
  const length = text.slice(words.start, syntax.lead.end).search(FIRST_BLOCK_END);
  return words.start + length === syntax.lead.end ? syntax.lead.end : undefined;
}

function isAnsweredOnLine({ job, template, answer }: Model): boolean {
  if (answer === undefined) return markOf(template, 'Resolved') !== undefined && !template.syntax.values.status;
  return (
    answer.field === undefined &&
    answer.place !== 'cell' &&
    !isQuotedValue(job.habits.doc.page, answer) &&
    !NOT_ON_LINE.includes(answer.inferredBy) &&
    isOwnValue(template, answer)
  );
}

/** The label for an answer that would not be read without one: the template's status word if that is a label too, or else a neighbour's. */
function labelLike({ job, template }: Model): { label: string; settles: boolean } {
  const { habits } = job;
  const { page, context } = habits.doc;
  const mark = introducesAnswer(page, template, 'Resolved') ? markOf(template, 'Resolved') : undefined;
  const stamp = stampLike(job, template);
  const hasLabel = ({ places: { answer } }: Entry): boolean => answer?.meaning?.decides === true && !answer.qualified;
  const usual = habits.nearest(job.entry, 'settling label', hasLabel)?.places.answer?.label ?? '';
  const said = stamp?.word ?? (mark ? sliceOf(page, mark) : usual);
  const word = [said, said && wordLike(habits, 'Resolved', said)].find(
    (each) => context.meaningOf(each).meaning?.decides,
  );
  const label = word === undefined ? habits.labelOf('answer') : word.charAt(0).toUpperCase() + word.slice(1);
  const isDated = word !== undefined && job.date !== undefined && stamp?.lead.includes(job.date);
  return { label: isDated ? `${label} (${job.date})` : label, settles: word !== undefined };
}

/** `~~Which fuel?~~ — **Resolved.** Gas.` A question with a Status field or further blocks is not answered so. */
function onLine(model: Model, text: string): AnswerSlot | undefined {
  const { job, template, answer, stamp } = model;
  const { habits, syntax, strategy, date } = job;
  const { page, context } = habits.doc;
  const end = endOfWords(page, syntax);
  if (end === undefined || syntax.values.status?.field || job.entry.places.answer || !isAnsweredOnLine(model))
    return undefined;
  if (syntax.layout === 'row' && syntax.columns.index.answer !== undefined) return undefined;
  const strikes = strikeLike(page, template.syntax, syntax, 'whole');
  const isStruck = strikes.at(-1)?.start === end;
  const place = { strikes, at: pointAt(end) };
  const { separator, symbol } = separatorBefore(page, template, stamp?.start ?? answer?.start ?? template.start);
  const own = markOf(job.entry, 'Open');
  // A mark that is reworded in its place is stamp enough.
  if (own && standsLikeTemplate(page, job.entry, own, template)) {
    const isBare = strategy.copiesStamp && endsAsking(page.text.slice(syntax.start, end));
    return { ...place, lead: isBare ? ' ' : ` **${habits.labelOf('answer')}:** `, closer: '', settles: false };
  }
  if (stamp !== undefined && stamp.start > (template.places.question?.start ?? 0)) {
    const { lead, closer } = frameOf(stamp, text);
    const isParted = separator === ' ' || isStruck || !page.text.endsWith('.', end);
    return { ...place, lead: (isParted ? separator : ' ') + lead, closer, settles: true };
  }
  if (answer?.place === 'inline' || answer?.place === 'tag') {
    const label = withOwnDate(answer.label, date);
    const [lead = '', closer = ''] = saysMore(withOwnDate(label, undefined), context)
      ? [` **${firstOf(habits.language().decisions)}:** `]
      : (inlineFrame(page, { value: answer, entry: template, label }) ?? []);
    return {
      ...place,
      lead: lead.replace(LINE_BREAK, ' '),
      closer,
      settles: isStruck || answer.meaning?.decides === true,
    };
  }
  const { label, settles } = labelLike(model);
  // After anything but the question mark or a strike-through, only a label shows where the answer starts.
  if (strategy.copiesStamp && (isStruck || (endsAsking(page.text.slice(syntax.start, end)) && !settles)))
    return { ...place, lead: separator + symbol, closer: '', settles: isStruck || symbol !== '' };
  return { ...place, lead: `${separator === ' → ' ? separator : ' '}**${label}:** `, closer: '', settles };
}

/** Where an answer of one line goes for a question that is being resolved, unless it gets a field as any other value would. */
export function answerSlotLike(job: Job, text: string): AnswerSlot | undefined {
  const { template, strategy, entry } = job;
  if (template === undefined || entry.answer !== '' || isCanonical(entry)) return undefined;
  const stamp = strategy.copiesStamp ? stampLike(job, template) : undefined;
  const model = { job, template, answer: template.places.answer, stamp };
  const elsewhere = strategy.copiesStamp
    ? (inStatus(model, text) ?? inCell(model, text) ?? underHeading(model, text))
    : undefined;
  return elsewhere ?? onLine(model, text);
}

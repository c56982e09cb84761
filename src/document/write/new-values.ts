import type { TextEdit } from '../../text/edits.js';
import {
  DETAIL_NAMES,
  type DetailName,
  type OpenQuestion,
  type Priority,
  type Status,
  type Values,
} from '../format/question.js';
import type { Value } from '../read/fields/value.js';
import type { Syntax } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Expected } from './commit.js';
import { expectation } from './expectation.js';
import type { Job } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import type { Landing } from './groups.js';
import { type Habits, isOwnValue } from './habits.js';
import { planStatus, type StatusPlan } from './new-status.js';
import { isAnswersClaim, restate, withoutOverlaps } from './restate.js';
import { Rewriter } from './rewriter.js';
import { blockingWord, priorityWord, statusWord } from './team-words.js';

/** The values of a question that are to change. */
export type Changes = Partial<Omit<Values, 'id'> & Pick<OpenQuestion, DetailName>>;

/** The edits of one question, and what it will read back as. */
export interface Rewritten {
  /** Inside the question, and in its rows of an index. */
  readonly edits: readonly TextEdit[];
  readonly indexEdits: readonly TextEdit[];
  readonly landing: Landing | undefined;
  readonly expected: Expected;
}

const SHORT_NAMES = ['askedBy', 'date', ...DETAIL_NAMES] as const;

/** The text for a value that is no text. `null` clears it. */
export function textOfDetail(
  habits: Habits,
  name: (typeof SHORT_NAMES)[number],
  changes: Changes,
  old: Value | undefined,
): string {
  const value = changes[name];
  if (value === null || value === undefined) return '';
  if (name === 'priority') return old?.label === '' ? `P${value}` : priorityWord(habits, value as Priority);
  return typeof value === 'boolean' ? blockingWord(habits, value, old) : String(value);
}

/** The edits that make the rows and items which repeat a question say its new status. */
export function restateIndex(job: Job, status: Status): TextEdit[] {
  return job.entry.index.flatMap((syntax) =>
    writerOf(syntax).finish({ ...job, syntax }, restate({ ...job, syntax }, status, true).edits),
  );
}

/** Writes new values into a question in its team's style. `undefined` if it has no place for a title. */
export function rewriteValues(job: Job, changes: Changes, moving: ReadonlySet<Entry>): Rewritten | undefined {
  const { habits, entry, syntax, attempt } = job;
  const rewriter = new Rewriter(job);
  const wanted: { -readonly [Name in keyof Changes]: Changes[Name] } = { ...changes };
  const status = changes.status ?? entry.status;
  const hasAnswer = (changes.answer ?? entry.answer) !== '';
  // A new answer may not settle what the old one did, and then the status has to be said.
  const isPinned =
    attempt > 0 && changes.answer !== undefined && entry.claim !== undefined && isAnswersClaim(syntax, entry.claim);
  const plan: StatusPlan =
    status !== null && (changes.status !== undefined || isPinned)
      ? planStatus(job, status, hasAnswer, moving)
      : { edits: [], isStated: entry.claim !== undefined && !isAnswersClaim(syntax, entry.claim), rewordsIt: false };
  const inStatus =
    entry.places.answer?.place === 'bare' && entry.places.status && isOwnValue(entry.places.status, entry.places.answer)
      ? entry.places.answer
      : undefined;
  const clearsStatus = inStatus !== undefined && changes.status !== undefined;
  const stated = entry.places.status as Value;
  rewriter.take(syntax, clearsStatus ? plan.edits.filter((edit) => !isOwnValue(stated, edit)) : plan.edits);
  if (clearsStatus)
    rewriter.take(syntax, [
      { start: stated.start, end: inStatus.whole.start, text: statusWord(habits, status as Status, stated) },
    ]);

  if (changes.title !== undefined) wanted.title = rewriter.setTitle(changes.title);
  if (changes.title !== undefined && wanted.title === undefined) return undefined;
  if (changes.question !== undefined)
    wanted.question = syntax.values.question
      ? rewriter.replace(syntax.values.question, changes.question)
      : rewriter.add('question', changes.question, () => true);
  // Beside the labels of the canonical format, a heading that does not ask no longer stands for the question.
  const losesWords = attempt > 0 && entry.layout === 'heading' && !syntax.values.question && entry.question !== '';
  if (losesWords && changes.question === undefined && (changes.askedBy ?? changes.targets) !== undefined)
    wanted.question = rewriter.add('question', entry.question, () => true);
  if (plan.needsField) rewriter.add('status', statusWord(habits, status as Status, undefined), () => true);
  for (const name of SHORT_NAMES.filter((each) => changes[each] !== undefined)) {
    const text = rewriter.set(name, textOfDetail(habits, name, changes, entry.places[name]));
    if (typeof changes[name] === 'string') Object.assign(wanted, { [name]: text });
  }
  if (changes.extraFields !== undefined) wanted.extraFields = rewriter.setExtras(changes.extraFields);
  if (changes.targets !== undefined) wanted.targets = rewriter.set('targets', changes.targets.join('\n')).split('\n');
  const answer =
    changes.answer !== undefined || changes.status !== undefined || (attempt > 0 && entry.answer !== '')
      ? rewriter.setAnswer(changes.answer, status, plan)
      : undefined;
  if (answer !== undefined) wanted.answer = answer;

  for (const row of changes.status ? entry.index : [])
    rewriter.take(row, restate({ ...job, syntax: row }, changes.status as Status, true).edits);
  const editsOf = (each: Syntax): readonly TextEdit[] =>
    writerOf(each).finish({ ...job, syntax: each }, withoutOverlaps(rewriter.edits.get(each) ?? []));
  return {
    edits: editsOf(syntax),
    indexEdits: entry.index.flatMap(editsOf),
    landing: plan.landing,
    expected: expectation(entry, wanted, plan.rewordsIt),
  };
}

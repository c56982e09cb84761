import { withoutUndefined } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { DETAIL_NAMES, type Priority, type Status } from '../format/question.js';
import type { Value } from '../read/fields/value.js';
import type { Syntax } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { isImplied } from '../read/interpret/implied-answer.js';
import type { Expected } from './commit.js';
import type { Changes } from './expectation.js';
import { expectation } from './expectation.js';
import type { Job } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import type { InsertionPoint } from './groups.js';
import { type Habits, isOwnValue } from './habits.js';
import { answerSettles, planStatus, type StatusPlan } from './new-status.js';
import { restate, withoutOverlaps } from './restate.js';
import { Rewriter } from './rewriter.js';
import { blockingWord, priorityWord, statusWord } from './team-words.js';
import { answerSlotLike } from './template/answer-slot.js';
import { isAnswersClaim } from './template/marks.js';
import { setAnswer } from './write-answer.js';

/** The edits of one question, and what it will read back as. */
export interface Rewritten {
  /** Inside the question, and in its rows of an index. */
  readonly edits: readonly TextEdit[];
  readonly indexEdits: readonly TextEdit[];
  readonly replaced: readonly Span[];
  /** The definitions that stood in the replaced text, and need another place. */
  readonly definitions: readonly string[];
  readonly point: InsertionPoint | undefined;
  readonly expected: Expected;
}

const ONE_LINE = /^.+$/;
const SHORT_NAMES = ['askedBy', 'date', ...DETAIL_NAMES] as const;

/** The text for a value that is no text. `null` clears it. */
function textOfDetail(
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

/** The canonical format keeps details such as the owner among the extra fields. */
function withDetailsAsExtras(habits: Habits, entry: Entry, changes: Changes): Changes {
  const names = DETAIL_NAMES.filter((name) => changes[name] !== undefined);
  if (names.length === 0) return changes;
  const extraFields = names.reduce((extras, name) => {
    const old = entry.places[name];
    const value = textOfDetail(habits, name, changes, old?.label ? old : undefined);
    const found = extras.findIndex(({ label }) => habits.doc.context.meaningOf(label).meaning?.detail === name);
    const index = found === -1 ? extras.length : found;
    // A paragraph below `**Owner:** Legal` was only inferred to be part of it.
    const [, ...below] = extras[index]?.value.split('\n\n') ?? [];
    const field = { label: extras[index]?.label ?? habits.labelOf(name), value: [value, ...below].join('\n\n').trim() };
    return extras.toSpliced(index, 1, ...(field.value === '' ? [] : [field]));
  }, changes.extraFields ?? entry.extraFields);
  return withoutUndefined({ ...changes, ...Object.fromEntries(names.map((name) => [name, undefined])), extraFields });
}

/** Plans how the question comes to say its status, and makes the edits of the places that say one now. */
function writeStatus(rewriter: Rewriter, job: Job, changes: Changes, moving: ReadonlySet<Entry>): StatusPlan {
  const { habits, entry, syntax, strategy } = job;
  const status = changes.status ?? entry.status;
  const isDecided = entry.claim !== undefined && isAnswersClaim(syntax, entry.claim);
  // A new answer may settle an open question, or not settle what the old one did, and then the status has to be said.
  const isPinned =
    changes.answer !== undefined &&
    (entry.claim === undefined ? answerSettles(job) : isDecided && !strategy.copiesStyle);
  if (status === null || (changes.status === undefined && !isPinned))
    return { edits: [], isStated: entry.claim !== undefined && !isDecided, rewordsIt: false };
  const plan = planStatus(
    job,
    status,
    (changes.answer ?? (isImplied(entry.places.answer) ? '' : entry.answer)) !== '',
    moving,
  );
  const { answer, status: stated } = entry.places;
  // The answer in `Resolved (JSON)` moves out, so only the word before it changes.
  if (changes.status !== undefined && answer?.place === 'bare' && stated !== undefined && isOwnValue(stated, answer)) {
    const word = { start: stated.start, end: answer.whole.start, text: statusWord(habits, status, stated) };
    rewriter.take(syntax, [...plan.edits.filter((edit) => !isOwnValue(stated, edit)), word]);
  } else {
    rewriter.take(syntax, plan.edits);
  }
  for (const row of changes.status ? entry.index : [])
    rewriter.take(row, restate({ ...job, syntax: row }, status, true).edits);
  return plan;
}

/** New values that are inserted at one place come in this order. A team's answer comes last, where it may run on. */
const ORDER = {
  canonical: ['status', ...SHORT_NAMES, 'extraFields', 'question', 'answer', 'targets'],
  team: ['question', 'status', ...SHORT_NAMES, 'extraFields', 'targets', 'answer'],
} as const;

/** Writes new values into a question, in its style. `undefined` if it has no place for a title. */
export function rewriteValues(
  plain: Job,
  given: Changes,
  moving: ReadonlySet<Entry>,
  seen: ReadonlySet<string>,
): Rewritten | undefined {
  const { habits, entry, syntax, strategy } = plain;
  const isSettling = given.status === 'Resolved' && ONE_LINE.test(given.answer ?? '');
  const job = isSettling ? { ...plain, slot: answerSlotLike(plain, given.answer as string) } : plain;
  const changes = isCanonical(entry) ? withDetailsAsExtras(habits, entry, given) : given;
  const rewriter = new Rewriter(job, seen);
  const plan = writeStatus(rewriter, job, changes, moving);
  const status = changes.status ?? entry.status;
  const title = changes.title === undefined ? undefined : rewriter.setTitle(changes.title);
  if (changes.title !== undefined && title === undefined) return undefined;

  /** Writes one value if it is to change, and gives what it will read back as. */
  const write = (name: (typeof ORDER.team)[number]): Changes[typeof name] => {
    switch (name) {
      case 'status':
        if (plan.needsField)
          rewriter.add(name, statusWord(habits, status as Status, undefined, isCanonical(entry)), () => true);
        return changes.status;
      case 'question': {
        const { question } = isImplied(entry.places.answer) ? entry.places : syntax.values;
        if (changes.question !== undefined)
          return question
            ? rewriter.overwrite(question, changes.question, name)
            : rewriter.add(name, changes.question, () => true);
        // Beside the labels of the canonical format, a heading that does not ask no longer stands for the question.
        const isHeading = !strategy.copiesStyle && entry.layout === 'heading' && !question && entry.question !== '';
        return isHeading && (changes.askedBy ?? changes.targets) !== undefined
          ? rewriter.add(name, entry.question, () => true)
          : undefined;
      }
      case 'answer': {
        const mayMove = changes.status !== undefined || (!strategy.copiesStyle && entry.answer !== '');
        return changes.answer !== undefined || mayMove ? setAnswer(rewriter, changes.answer, status, plan) : undefined;
      }
      case 'targets':
        return changes.targets && rewriter.set(name, changes.targets.join('\n')).split('\n');
      case 'extraFields':
        return changes.extraFields && rewriter.setExtras(changes.extraFields);
      default: {
        const value = changes[name];
        if (value === undefined) return undefined;
        const text = rewriter.set(name, textOfDetail(habits, name, changes, entry.places[name]));
        return typeof value === 'string' ? text : value;
      }
    }
  };
  const order = ORDER[isCanonical(entry) ? 'canonical' : 'team'];
  // A slot may be at the end of the first line, and the new fields go below that.
  const written = Array.from(job.slot ? new Set(['answer', ...order] as const) : order, (name) => [name, write(name)]);
  const wanted: Changes = withoutUndefined({ title, ...Object.fromEntries(written) });
  rewriter.take(syntax, rewriter.notes);

  const editsOf = (each: Syntax): readonly TextEdit[] =>
    writerOf(each).finish({ ...job, syntax: each }, withoutOverlaps(rewriter.edits.get(each) ?? []));
  return {
    edits: editsOf(syntax),
    indexEdits: entry.index.flatMap(editsOf),
    replaced: rewriter.replaced,
    definitions: rewriter.definitions,
    point: plan.point,
    expected: expectation(entry, wanted, plan.rewordsIt || rewriter.rewordsIt, rewriter.extended),
  };
}

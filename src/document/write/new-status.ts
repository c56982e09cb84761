import type { TextEdit } from '../../text/edits.js';
import type { Status } from '../format/question.js';
import type { Claim } from '../read/fields/value.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { decidingClaim } from '../read/interpret/status.js';
import { pointForStatus } from './destination.js';
import type { Job } from './forms/writer.js';
import type { InsertionPoint } from './groups.js';
import { restate } from './restate.js';
import { isAnswersClaim, markLike } from './template/marks.js';
import { strikeLike } from './template/strike.js';

/** How a question comes to say a status. */
export interface StatusPlan {
  readonly edits: readonly TextEdit[];
  readonly point?: InsertionPoint | undefined;
  /** Whether it needs a Status of its own. */
  readonly needsField?: boolean;
  /** Whether its answer is to stand under a label such as Decision, which settles it. */
  readonly decides?: boolean;
  /** Whether something outranks such a label, so that an answer under one changes nothing. */
  readonly isStated: boolean;
  readonly rewordsIt: boolean;
}

/** Says a status in the way of the template, or else of the nearest question that says it itself. */
function likeNeighbours(
  job: Job,
  status: Status,
  hasAnswer: boolean,
): (Pick<StatusPlan, 'edits' | 'decides'> & { readonly hasMark: boolean }) | undefined {
  const { habits, entry, template } = job;
  const saysIt = (other: Entry): boolean =>
    other.status === status && other.claim !== undefined && !['group', 'checkbox'].includes(other.statusSource);
  const model = template && saysIt(template) ? template : habits.nearest(entry, `status ${status}`, saysIt);
  const claims = model?.syntax.claims.filter((claim) => claim.status === status) ?? [];
  if (claims.some(({ source }) => source === 'field')) return undefined;
  const byAnswer = (claim: Claim): boolean => isAnswersClaim((model as Entry).syntax, claim);
  const decides =
    status === 'Resolved' && hasAnswer && (claims.some(byAnswer) || entry.places.answer?.meaning?.decides === true);
  const mark = markLike(job, model, status);
  const isStruck = model !== undefined && claims.some(({ source }) => source === 'strike-through');
  const strikes = isStruck ? strikeLike(habits.doc.page, model.syntax, job.syntax) : [];
  // A mark stands outside the strike-through, on either side.
  const marks = mark ? [mark] : [];
  const edits = mark && mark.start <= (strikes[0]?.start ?? 0) ? [...marks, ...strikes] : [...strikes, ...marks];
  return decides || edits.length > 0 ? { edits, decides, hasMark: mark !== undefined } : undefined;
}

/** Whether the vocabulary makes the usual label of an answer settle its question, as `decisions: ['Answer']` does. */
export function answerSettles({ habits }: Job): boolean {
  return habits.doc.context.meaningOf(habits.labelOf('answer')).meaning?.decides === true;
}

/** Changes what a question says of its status, and adds a way of saying it if that is not enough. */
export function planStatus(job: Job, status: Status, hasAnswer: boolean, moving: ReadonlySet<Entry>): StatusPlan {
  const { habits, entry, syntax, strategy } = job;
  const { edits, claims: all, rewordsIt } = restate(job, status, hasAnswer);
  // The canonical format has one place for the status, wherever the question stands.
  if (isCanonical(entry)) return { edits, needsField: syntax.values.status === undefined, isStated: true, rewordsIt };
  const point = strategy.copiesStyle ? pointForStatus(habits, entry, status, moving) : undefined;
  const claims = all.filter((claim) => !isAnswersClaim(syntax, claim) && !(point && claim.source === 'group'));
  if (point !== undefined && status !== 'Open') claims.push({ source: 'group', status, start: 0, end: 0, markup: [] });
  const stating = entry.index.filter(({ values, layout }) => layout === 'row' && values.status !== undefined);
  const deciding = decidingClaim({
    own: claims,
    index: stating.map(({ start, end }) => ({ source: 'field', status, start, end, markup: [] })),
  });
  const plan = { edits, point, isStated: deciding !== undefined, rewordsIt };
  if (job.slot !== undefined) {
    const { edits: strikes, settles } = job.slot;
    const mark = settles || deciding?.status === status ? undefined : markLike(job, job.template, status);
    return { ...plan, edits: [...edits, ...(mark ? [mark] : []), ...strikes], rewordsIt: true };
  }
  // `**Decided (in March):**` says more than a label, so it stays, and a Status outranks it.
  // So does a label above other fields, which `**Answer:**` would take in.
  const { answer } = syntax.values;
  const isAboveFields = answer?.field !== undefined && syntax.extras.some(({ start }) => start > answer.end);
  const keepsLabel = answer?.qualified || (isAboveFields && !strategy.copiesStyle);
  if (answer?.meaning?.decides && keepsLabel && status !== 'Resolved' && deciding?.source !== 'field')
    return { ...plan, needsField: true, isStated: true };
  if (deciding === undefined && hasAnswer && answerSettles(job)) {
    if (status === 'Open') return { ...plan, needsField: true, isStated: true };
    if (status === 'Resolved' && strategy.copiesStyle) return { ...plan, decides: true };
  }
  // A mark that was reworded may no longer be read as one, so the plainer strategies add a Status.
  const isReworded = rewordsIt && deciding?.source === 'mark' && !strategy.copiesStyle;
  if ((deciding?.status ?? 'Open') === status && !isReworded) return plan;
  // A Decision cannot outrank an unticked box or a group.
  const habit =
    strategy.copiesStyle && status !== 'Open'
      ? likeNeighbours(job, status, hasAnswer && deciding === undefined)
      : undefined;
  const isEnough = habit !== undefined && (deciding === undefined || deciding.source === 'checkbox' || habit.hasMark);
  // Where the team has no Status fields, a label that settles the question does the work of both.
  const canDecide = status === 'Resolved' && hasAnswer && deciding === undefined;
  const settled = job.template ?? job.unlike;
  if (!isEnough && canDecide && strategy.copiesStyle && settled && !settled.syntax.values.status)
    return { ...plan, decides: true };
  return isEnough
    ? {
        ...plan,
        edits: [...edits, ...habit.edits],
        decides: habit.decides === true,
        rewordsIt: rewordsIt || habit.edits.length > 0,
      }
    : { ...plan, needsField: true, isStated: true };
}

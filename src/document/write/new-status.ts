import type { TextEdit } from '../../text/edits.js';
import type { Status } from '../format/question.js';
import type { Claim, Value } from '../read/fields/value.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { decidingClaim } from '../read/interpret/status.js';
import type { Job } from './forms/writer.js';
import { type InsertionPoint, pointForStatus } from './groups.js';
import { insertAt } from './placement.js';
import { addMark, isAnswersClaim, restate } from './restate.js';

const CANNOT_BE_STRUCK = /\n\s*(?:\n|[-*+>] )|~~/;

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

export function canBeStruck({ parts, field, text }: Value): boolean {
  return parts.length === 1 && field === undefined && !CANNOT_BE_STRUCK.test(text);
}

/** Strikes through the words of a question, if they are one paragraph. */
function strike({ habits, syntax }: Job): TextEdit[] {
  const { page } = habits.doc;
  const words = syntax.layout === 'heading' ? syntax.title : syntax.values.question;
  return words !== undefined && canBeStruck(words)
    ? [insertAt(page, words.start, '~~'), insertAt(page, words.end, '~~')]
    : [];
}

/** Says a status in the way of the nearest question that has it. */
function likeNeighbours(
  job: Job,
  status: Status,
  hasAnswer: boolean,
): Pick<StatusPlan, 'edits' | 'decides'> | undefined {
  const { habits, entry } = job;
  const model = habits.nearest(
    entry,
    `status ${status}`,
    (other) =>
      other.status === status && other.claim !== undefined && !['group', 'checkbox'].includes(other.statusSource),
  );
  const claims = model?.syntax.claims.filter((claim) => claim.status === status) ?? [];
  if (claims.some(({ source }) => source === 'field')) return undefined;
  const byAnswer = (claim: Claim): boolean => isAnswersClaim((model as Entry).syntax, claim);
  const decides =
    status === 'Resolved' && hasAnswer && (claims.some(byAnswer) || entry.places.answer?.meaning?.decides === true);
  const mark = claims.some((claim) => claim.source === 'mark' && !byAnswer(claim)) ? addMark(job, status) : undefined;
  const [open, close] = claims.some(({ source }) => source === 'strike-through') ? strike(job) : [];
  // A mark stands outside the strike-through, on either side.
  const edits = mark && open && mark.start <= open.start ? [mark, open, close] : [open, close, mark];
  return decides || mark || open ? { edits: edits.filter((edit) => edit !== undefined), decides } : undefined;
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
  const lent = entry.index.filter(({ values, layout }) => layout === 'row' && values.status !== undefined);
  const deciding = decidingClaim({
    own: claims,
    index: lent.map(({ start, end }) => ({ source: 'field', status, start, end, markup: [] })),
  });
  const plan = { edits, point, isStated: deciding !== undefined, rewordsIt };
  // `**Decided (in March):**` says more than a label, so it stays, and a Status outranks it.
  const { answer } = syntax.values;
  if (answer?.meaning?.decides && answer.qualified && status !== 'Resolved' && deciding?.source !== 'field')
    return { ...plan, needsField: true, isStated: true };
  if (deciding === undefined && hasAnswer && answerSettles(job)) {
    if (status === 'Open') return { ...plan, needsField: true, isStated: true };
    if (status === 'Resolved' && strategy.copiesStyle) return { ...plan, decides: true };
  }
  if ((deciding?.status ?? 'Open') === status) return plan;
  // A Decision cannot outrank an unticked box or a group.
  const habit =
    strategy.copiesStyle && status !== 'Open'
      ? likeNeighbours(job, status, hasAnswer && deciding === undefined)
      : undefined;
  const isEnough =
    habit !== undefined && (deciding === undefined || deciding.source === 'checkbox' || habit.edits.length % 2 === 1);
  return isEnough
    ? { ...plan, edits: [...edits, ...habit.edits], decides: habit.decides === true }
    : { ...plan, needsField: true, isStated: true };
}

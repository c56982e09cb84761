import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import { groupBy } from '../../../text/collections.js';
import { firstIndex } from '../../../text/position.js';
import type { Status } from '../../format/question.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isSpecKit } from '../../read/interpret/entry.js';
import { pointForStatus } from '../destination.js';
import type { Job } from '../forms/writer.js';
import { groupOfEntry } from '../groups.js';
import type { Habits } from '../habits.js';
import { withOwnDate } from './dates.js';

/** The neighbours that are compared, the nearest above first. */
const NEAREST = [-1, 0, -2, 1, -3, 2];
const MAX_MARK = 20;

/** The same for the questions of one table, one list or one heading. */
function groupKey({ syntax }: Entry): string {
  if (syntax.layout === 'row') return `${syntax.node?.heading.index} ${syntax.columns.headers}`;
  return String((syntax.layout === 'heading' ? syntax.node.parent : syntax.node)?.heading.index);
}

/** The same for questions that say their status and hold their answer in the same way. */
function shapeOf(page: Page, { syntax, places: { answer }, answerRule }: Entry): string {
  const marks = syntax.claims.map((claim) =>
    claim.source === 'mark' && claim.end - claim.start < MAX_MARK ? sliceOf(page, claim) : claim.source,
  );
  return `${marks} ${answerRule?.basis} ${withOwnDate(answer?.label ?? '', undefined)}`;
}

/** Whether a question says its status in a word or symbol, which outweighs a shape that is as common and does not. */
function statesIt({ syntax }: Entry): boolean {
  return syntax.claims.some(({ source }) => source === 'mark' || source === 'decision');
}

/**
 * The question whose shape another takes when it gets a status: one that has that status, by preference with `near` and
 * with an answer. It is the nearest of the commonest shape around, so one `(ARCHIVED)` among several `✅ RESOLVED` is not
 * copied. Those in `changing` are no templates.
 */
export function findTemplate(
  habits: Habits,
  near: Entry,
  status: Status,
  changing: ReadonlySet<Entry>,
): Entry | undefined {
  const groups = habits.remember(`templates ${status}`, () => {
    const all = habits.doc.entries.filter(
      (other) => other.status === status && !changing.has(other) && !isSpecKit(other),
    );
    const answered = all.filter(({ answer }) => status === 'Resolved' && answer !== '');
    return [answered, all].flatMap((some) => [groupBy(some, groupKey), groupBy(some, ({ layout }) => layout)]);
  });
  const [answeredHere, answeredAnywhere, here, anywhere] = groups;
  const key = groupKey(near);
  const candidates =
    answeredHere?.get(key) ?? here?.get(key) ?? answeredAnywhere?.get(near.layout) ?? anywhere?.get(near.layout) ?? [];
  const index = firstIndex(candidates.length, (at) => (candidates[at] as Entry).start > near.start);
  const nearest = NEAREST.flatMap((step) => candidates[index + step] ?? []).filter(
    ({ layout }) => layout === near.layout,
  );
  const shapes = [...groupBy(nearest, (other) => shapeOf(habits.doc.page, other)).values()];
  const weightOf = (same: Entry[]): number => same.length + Number(statesIt(same[0] as Entry)) / 2;
  return shapes.sort((a, b) => weightOf(b) - weightOf(a))[0]?.[0];
}

/**
 * The template for a question, at the place where it will stand. One that has its status from its group alone shows
 * nothing that a question outside that group could copy.
 */
export function neighbourFor(
  habits: Habits,
  entry: Entry,
  status: Status,
  changing: ReadonlySet<Entry>,
): Pick<Job, 'template' | 'unlike'> {
  const point = pointForStatus(habits, entry, status, changing);
  const template = findTemplate(habits, point?.after ?? entry, status, changing);
  const isByGroup = template?.syntax.claims.every(({ source }) => source === 'group');
  const staysOutside = point === undefined && groupOfEntry(entry)?.status !== status;
  if (template !== undefined && !(isByGroup && staysOutside && entry.layout !== 'heading')) return { template };
  const first = habits.remember(`first ${status}`, () =>
    habits.doc.entries.find((other) => other.status === status && !changing.has(other) && !isSpecKit(other)),
  );
  return { unlike: template ?? first };
}

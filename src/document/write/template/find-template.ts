import { groupBy } from '../../../text/collections.js';
import { firstIndex } from '../../../text/position.js';
import type { Status } from '../../format/question.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isSpecKit } from '../../read/interpret/entry.js';
import type { Habits } from '../habits.js';

/** The same for the questions of one table, one list or one heading. */
function groupKey({ syntax }: Entry): string {
  if (syntax.layout === 'row') return `${syntax.node?.heading.index} ${syntax.columns.headers}`;
  return String((syntax.layout === 'heading' ? syntax.node.parent : syntax.node)?.heading.index);
}

/**
 * The question whose shape another takes when it gets a status: the nearest that has that status, by preference one that
 * stands with `near` and has an answer. Those in `changing` are no templates.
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
  return [candidates[index - 1], candidates[index]].find((other) => other?.layout === near.layout);
}

import { sliceOf } from '../../markdown/page.js';
import { addTo } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { isSameValue, type Status } from '../format/question.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Node } from '../read/outline/node.js';
import { areSiblings, groupOfEntry, type InsertionPoint, pointInEmptyGroup, questionsFor } from './groups.js';
import type { Habits } from './habits.js';

// Which group a question moves to when it gets a status. In doubt it stays, since a wrong place would say something untrue.

const NUMBER_CODE_OR_LINK = /^\W{0,8}[\d.]{1,12}|\(\d{1,3}\)|`[^`]{1,200}`|\[[^[\]]{1,200}\]\([^()]{1,300}\)/g;
const DIGIT = /\d/;

function fits(entry: Entry, other: Entry): boolean {
  const [a, b] = [entry.syntax, other.syntax];
  if (a.layout === 'row' && b.layout === 'row') return isSameValue(a.columns.headers, b.columns.headers);
  return a.layout === b.layout && (a.layout !== 'heading' || a.heading.depth === b.node?.heading.depth);
}

/** The headings above a question, from the nearest outwards. `undefined` stands for the whole document. */
function surroundings({ syntax }: Entry): (Node | undefined)[] {
  const nodes = [syntax.node];
  for (let node = syntax.node; node !== undefined; node = node.parent) nodes.push(node.parent);
  return nodes;
}

/** The heading that a question's group stands under. `Resolved:` under `Storage` is no place for a question about fees. */
function topicOfGroup(entry: Entry): Node | undefined {
  const start = groupOfEntry(entry)?.start ?? 0;
  return surroundings(entry).find((node) => node === undefined || node.heading.text.end < start);
}

/** Whether a group's title has a date or a version, as `Resolved in round 2` has. */
function isDated({ doc }: Habits, group: Span | undefined): boolean {
  return group !== undefined && DIGIT.test(sliceOf(doc.page, group).replace(NUMBER_CODE_OR_LINK, ''));
}

/**
 * Whether some settled questions are the one list that more can join. They are not if they stand in several, or under
 * a dated title.
 */
function takesMore(habits: Habits, questions: readonly Entry[]): boolean {
  const [first] = questions as [Entry];
  const group = groupOfEntry(first);
  const isOneList = questions.every((each) => groupOfEntry(each)?.start === group?.start && areSiblings(each, first));
  return isOneList && !isDated(habits, group);
}

/** The same for the questions of one list or table, and for the headings under one other. */
function listOf(entry: Entry): string {
  const { layout, node } = entry.syntax;
  return `${layout} ${(layout === 'heading' ? node.parent : node)?.heading.index} ${groupOfEntry(entry)?.start}`;
}

/** Whether the team has left another question with a status in the list that this one is in. */
function hasSiblingWith(habits: Habits, entry: Entry, status: Status, moving: ReadonlySet<Entry>): boolean {
  const lists = habits.remember(`lists with ${status}`, () => {
    const settled = habits.doc.entries.filter((other) => other.status === status && !moving.has(other));
    return new Set(settled.map(listOf));
  });
  return status !== 'Open' && lists.has(listOf(entry));
}

/** The last question of the nearest group for a status that a question can join: in its own form, or else in any. */
export function lastInGroupFor(
  habits: Habits,
  entry: Entry,
  status: Status,
  moving: ReadonlySet<Entry>,
  form: 'own' | 'any',
): Entry | undefined {
  const { syntax } = entry;
  const shape = syntax.layout === 'row' ? syntax.columns.headers : syntax.node?.heading.depth;
  const landings = habits.remember(`landing ${status} ${form} ${syntax.layout} ${shape}`, () => {
    const found = new Map<Node | undefined, Entry[]>();
    for (const other of questionsFor(habits, status)) {
      if (moving.has(other) || (form === 'own' && !fits(entry, other))) continue;
      for (const around of status === 'Open' ? surroundings(other) : [topicOfGroup(other)]) addTo(found, around, other);
    }
    const lastOf = (near: Entry[]): Entry | undefined =>
      status === 'Open' || takesMore(habits, near) ? near.at(-1) : undefined;
    return new Map([...found].map(([around, near]) => [around, lastOf(near)]));
  });
  if (hasSiblingWith(habits, entry, status, moving)) return undefined;
  return landings.get(surroundings(entry).find((around) => landings.has(around)));
}

/** Where a question goes for a new status, if groups give the status: to the nearest one for it, in the question's form. */
export function pointForStatus(
  habits: Habits,
  entry: Entry,
  status: Status,
  moving: ReadonlySet<Entry>,
): InsertionPoint | undefined {
  const { syntax, claim } = entry;
  const group = groupOfEntry(entry);
  const isGrouped =
    group === undefined
      ? status !== 'Open' && (claim === undefined || claim.source === 'checkbox')
      : group.status !== status;
  if (!isGrouped || !questionsFor(habits, group?.status ?? 'Open').includes(entry)) return undefined;
  const after = lastInGroupFor(habits, entry, status, moving, 'own');
  if (after !== undefined) return { after, line: habits.doc.page.lines.lineAt(after.end) };
  const empty = pointInEmptyGroup(habits, status);
  if (status !== 'Open' && isDated(habits, empty?.node.group)) return undefined;
  if (syntax.layout === 'row')
    return empty?.table && isSameValue(empty.table.columns.headers, syntax.columns.headers) ? empty : undefined;
  return empty?.table === undefined &&
    (syntax.layout !== 'heading' || syntax.heading.depth > (empty?.node.heading.depth ?? 0))
    ? empty
    : undefined;
}

import { groupBy } from '../../text/collections.js';
import { idKey, isBareNumber } from '../format/ids.js';
import type { Entry } from '../read/interpret/entry.js';
import { type Print, pairUp } from '../revisions/pairing.js';
import { mapThree, SIDES, type Three } from './three.js';
import { keyFor } from './unit.js';
import type { Version } from './version.js';

/** One question in the versions that have it. */
export interface Identity extends Partial<Three<Entry>> {
  /** Whether a side reworded it, and only likeness says that it is the same question. */
  readonly isGuessed: boolean;
  /** Whether some version has another just like it, so that only its place tells which is which. */
  readonly hasTwin: boolean;
}

type Draft = { -readonly [Name in keyof Identity]: Identity[Name] };

export function lastingKeyOf({ id }: Entry): string | null {
  return id === null || isBareNumber(id) ? null : idKey(id);
}

/** `Fees?` is surely `Fees? → None.`, but not `Late fees?` unless an ID says so. */
function isSure(before: Print, after: Print): boolean {
  const id = lastingKeyOf(before.entry);
  if (id !== null && id === lastingKeyOf(after.entry)) return true;
  return (['title', 'question'] as const).some(
    (name) => before[name] !== '' && `${after[name]} `.startsWith(`${before[name]} `),
  );
}

/** `Who owns this?` under two features is two questions. */
function homeOf({ syntax }: Entry): string {
  const section = syntax.node?.section;
  return keyFor(section?.parent?.key ?? '', section?.key ?? '');
}

/** What shows that both sides added one question: its words, or failing that its ID and its title. */
const SIGNS: readonly ((print: Print) => string | null)[] = [
  ({ entry, title, question }) => keyFor(homeOf(entry), title, question),
  ({ entry, question }) => (question === '' ? null : keyFor(homeOf(entry), question)),
  ({ entry, title }) => (entry.id === null || title === '' ? null : keyFor(entry.id, title)),
];

/** Finds which questions of the three versions are one. Markers are part of their line, and have no identity. */
export function identify(versions: Three<Version>): Identity[] {
  const entries = mapThree(versions, ({ survey }) => survey.entries.filter(({ layout }) => layout !== 'marker'));
  const drafts = new Map<Entry, Draft>(entries.base.map((base) => [base, { base, isGuessed: false, hasTwin: false }]));
  const prints: Print[][] = [];
  const [ours = [], theirs = []] = SIDES.map((side) => {
    const { earlier, before, after } = pairUp(entries.base, entries[side]);
    prints.push([...before], [...after]);
    for (const print of after) {
      const old = earlier.get(print);
      const draft = (old && drafts.get(old.entry)) ?? { isGuessed: false, hasTwin: false };
      draft[side] = print.entry;
      draft.isGuessed ||= old !== undefined && !isSure(old, print);
      drafts.set(print.entry, draft);
    }
    return after.filter((print) => !earlier.has(print));
  });

  const draftOf = ({ entry }: Print): Draft => drafts.get(entry) as Draft;
  for (const sign of SIGNS) {
    const free = groupBy(ours.filter((print) => draftOf(print).theirs === undefined).reverse(), sign);
    for (const print of theirs) {
      const same = draftOf(print).ours === undefined ? free.get(sign(print) ?? '')?.pop() : undefined;
      if (same !== undefined) drafts.set(print.entry, Object.assign(draftOf(same), { theirs: print.entry }));
    }
  }
  for (const version of prints) {
    const alike = groupBy(version, ({ entry, title, question }) => keyFor(lastingKeyOf(entry) ?? '', title, question));
    for (const print of [...alike.values()].filter(({ length }) => length > 1).flat()) draftOf(print).hasTwin = true;
  }
  return [...new Set(drafts.values())];
}

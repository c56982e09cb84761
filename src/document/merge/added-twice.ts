import { groupBy } from '../../text/collections.js';
import { idKey } from '../format/ids.js';
import { mayBeForeignId } from '../links/foreign-ids.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Context } from '../read/lines/context.js';
import type { ComparedQuestion } from '../revisions/pairing.js';
import { findRewordings } from './rewordings.js';
import type { Side } from './three.js';
import { keyFor } from './unit.js';

const ID = /\b[a-z][a-z_-]{0,40}\d{1,15}\b/gi;

export function wordsOf({ title, question }: ComparedQuestion): string {
  return keyFor(title, question);
}

/** Pairs the questions that both sides added to one list, by equal wording and then by similar wording. */
export function pairAdditions(
  added: Record<Side, readonly ComparedQuestion[]>,
  listKeyOf: (entry: Entry) => string,
  context: Context,
): (Record<Side, Entry> & { readonly isUncertain: boolean })[] {
  const pairs: [ours: ComparedQuestion, theirs: ComparedQuestion][] = [];
  const unpaired = (side: Side): ComparedQuestion[] => {
    const paired = new Set(pairs.flat());
    return added[side].filter((print) => !paired.has(print));
  };
  // A question may cite another that has a different ID on each side, so IDs that are already paired compare as equal.
  const pairByWords = (): void => {
    const ourIds = new Map(pairs.map(([ours, theirs]) => [idKey(theirs.entry.id ?? ''), idKey(ours.entry.id ?? '')]));
    const keyOf = (print: ComparedQuestion, idOf: (id: string) => string): string =>
      listKeyOf(print.entry) + wordsOf(print).replace(ID, idOf);
    const free = groupBy(unpaired('ours').reverse(), (print) => keyOf(print, idKey));
    for (const print of unpaired('theirs')) {
      const match = free.get(keyOf(print, (id) => ourIds.get(idKey(id)) ?? idKey(id)))?.pop();
      if (match !== undefined) pairs.push([match, print]);
    }
  };
  pairByWords();
  if (pairs.length > 0) pairByWords();

  const [ourLists, theirLists] = [unpaired('ours'), unpaired('theirs')].map((prints) =>
    groupBy(prints, ({ entry }) => listKeyOf(entry)),
  );
  const reworded = [...(theirLists ?? [])].flatMap(([key, theirs]) => findRewordings(ourLists?.get(key) ?? [], theirs));
  return [...pairs, ...reworded].map(([{ entry: ours }, { entry: theirs }], index) => {
    // The same words under `FR-003` and `FR-007` may be about two requirements.
    const mayDiffer =
      ours.id !== theirs.id && [ours, theirs].some(({ id }) => id !== null && mayBeForeignId(context, id));
    return { ours, theirs, isUncertain: index >= pairs.length || mayDiffer };
  });
}

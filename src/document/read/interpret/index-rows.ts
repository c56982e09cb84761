import type { Table } from '../forms/find-tables.js';
import type { List } from '../forms/item.js';
import { idKey, isBareNumber } from '../lines/opening-id.js';
import type { Draft } from './entry.js';

/** Lets a question that is written out take what it lacks from its row in an index. */
function complete(draft: Draft, row: Draft): void {
  const { written } = draft;
  const named = draft.layout?.named;
  for (const name of ['status', 'askedBy', 'date'] as const) written[name] ??= row.written[name];
  if (written.answer === undefined) [written.answer, draft.decides] = [row.written.answer, row.decides];
  if (named?.question === undefined && written.question === draft.title) written.question = row.written.question;
  if (named?.targets === undefined && draft.targets.length === 0) draft.targets = row.targets;
  draft.mark ??= row.mark;
}

/**
 * Finds the rows and items that only repeat the ID of a question written out elsewhere: in an index, a log or a
 * list of contents. Two rows of question tables with one ID are two questions, and so are two headings.
 * Each repeat maps to the question that it repeats.
 */
export function findRepeats(
  headed: readonly Draft[],
  tables: readonly Table[],
  lists: readonly List[],
): Map<Draft, Draft> {
  const repeats = new Map<Draft, Draft>();
  if (tables.length === 0 && lists.length === 0) return repeats;
  const known = new Map<string, Draft>();
  const learn = (drafts: readonly Draft[]): void => {
    for (const draft of drafts) {
      if (draft.id !== null && !repeats.has(draft) && !known.has(idKey(draft.id))) known.set(idKey(draft.id), draft);
    }
  };
  const sift = (drafts: readonly Draft[], completes: boolean): void => {
    for (const draft of drafts) {
      if (draft.id === null) continue;
      // An index may number `Q3` as 3.
      const original =
        known.get(idKey(draft.id)) ?? (isBareNumber(draft.id) ? known.get(idKey(`Q${draft.id}`)) : undefined);
      if (original === undefined) continue;
      repeats.set(draft, original);
      if (completes) complete(original, draft);
    }
  };
  const rows = (asks: boolean): Draft[] => tables.flatMap((table) => (table.asks === asks ? table.rows : []));
  const summaries = tables.flatMap((table) =>
    !table.asks && table.columns.index.status !== undefined ? table.rows : [],
  );
  learn(headed);
  sift(rows(true), true);
  learn(rows(true));
  for (const { id, written } of summaries) {
    const original = known.get(idKey(id ?? ''));
    if (original !== undefined) original.written.status ??= written.status;
  }
  sift(rows(false), false);
  learn(rows(false));
  sift(
    lists.flatMap(({ items }) => items),
    false,
  );
  return repeats;
}

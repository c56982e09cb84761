import { type FieldChange, type Head, isDeletion, isTraced, spell } from '../changes.js';
import { type Answer, isLive, type Question, type Row } from '../records.js';
import { mend, questionOf, type State } from '../store.js';
import { lookupOf, rowOf } from '../table.js';
import { compareTimes } from '../time.js';
import { findOutdatedAcceptance, type OutdatedAcceptance } from './acceptance.js';
import { formatRow } from './json.js';
import type { Loading } from './loading.js';
import { mergeRecord } from './merge-record.js';
import { reportRevived } from './overridden.js';
import { type FieldHistory, fieldHistories, historiesIn, type RecordHistory } from './record-history.js';
import { maybeUndone } from './untraced.js';

function headsIn(fields: ReadonlyMap<string, FieldHistory>): FieldChange[] {
  return [...fields.values()].flatMap(({ heads }) => heads);
}

function toHead({ field, entry }: FieldChange): Head {
  return { field, entryId: entry.id };
}

/** The changes that a record had on one branch while the other deleted it. */
function lostToDeletion({ entries }: RecordHistory, heads: readonly FieldChange[]): FieldChange[] {
  const deletions = entries.filter(isDeletion);
  if (deletions.length === 0 || !deletions.every(isTraced)) return [];
  const seen = new Set(deletions.flatMap(({ replaces }) => replaces));
  return heads.filter(({ entry }) => !seen.has(entry.id));
}

/** The changes to a link that a newer line undid. If the line is older, its write was cut off. */
function lostLinks(state: State, row: Row & { updated_at: string }, heads: readonly FieldChange[]): FieldChange[] {
  return heads.filter(
    ({ entry, to }) =>
      to !== spell(isLive(row)) &&
      isTraced(entry) &&
      compareTimes(entry.at, row.updated_at) <= 0 &&
      questionOf(state, entry.question_id ?? '') !== undefined,
  );
}

/** Gives each field of each record its last logged change, and finds the changes that lost or are outdated. */
export function mergeBranches(
  loaded: State,
  loading: Loading,
): { state: State; lost: FieldChange[]; acceptances: OutdatedAcceptance[] } {
  const log = loaded.tables.log.rows.toArray();
  const histories = historiesIn(log);
  const undone = maybeUndone(log);
  const allHeads = new Map<string, Head[]>();
  const kept = { questions: [...(loaded.kept.questions ?? [])], answers: [...(loaded.kept.answers ?? [])] };
  const lost: FieldChange[][] = [];
  const acceptances: OutdatedAcceptance[] = [];
  let state = loaded;
  for (const history of histories.values()) {
    const { name, key, entries } = history;
    const row = rowOf<Row>(loaded.tables[name], key) as (Row & { updated_at: string }) | undefined;
    const fields = fieldHistories(history);
    const heads = headsIn(fields);
    if (heads.length > 0) allHeads.set(key, heads.map(toHead));
    if (!row) continue;
    if (name !== 'questions' && name !== 'answers') {
      lost.push(lostLinks(loaded, row, heads));
    } else if (!isLive(row)) {
      lost.push(lostToDeletion(history, heads));
    } else if (!loading.isShared(name, key)) {
      const record = row as Question | Answer;
      const lines = loading.linesOf(name, key).filter(isLive) as (Question | Answer)[];
      const merged = mergeRecord({ row: record, lines, entries, fields, undone });
      if (merged.row !== record) state = mend(state, merged.row);
      const outdated =
        merged.row.type === 'answer'
          ? findOutdatedAcceptance(merged.row, lines as Answer[], { entries, fields })
          : undefined;
      if (outdated && !loading.dismissed.has(outdated.entry.id)) {
        merged.witnesses.add(outdated.accepted).add(outdated.edited);
        acceptances.push(outdated);
      }
      for (const witness of merged.witnesses) kept[name].push(formatRow(witness));
      lost.push(merged.lost);
      reportRevived(entries, record, loading);
    }
  }
  return {
    state: { ...state, heads: lookupOf(allHeads), kept: { ...state.kept, ...kept } },
    lost: lost.flat(),
    acceptances,
  };
}

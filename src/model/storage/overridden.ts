import { quote } from '../../text/printable.js';
import { isLive, type LogEntry, type Row } from '../records.js';
import type { State } from '../store.js';
import { rowOf } from '../table.js';
import { compareTimes } from '../time.js';
import type { Loading } from './reconcile.js';

interface FieldHistory {
  readonly record: Row & { readonly id: string };
  readonly field: string;
  last: LogEntry;
  /** Whether the record has a value that some logged change replaced. If not, it was edited by other means. */
  hasOldValue: boolean;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

function valueIn(record: object, field: string): unknown {
  return (record as Record<string, unknown>)[field];
}

/**
 * A line holds a whole record. So when two branches change different fields of one, the newer line brings back the
 * old value of the other field. The log shows where that happened, and still has the value that lost.
 */
export function reportOverridden({ tables }: State, { findings, placeOf }: Loading): void {
  const histories = new Map<string, FieldHistory>();
  tables.log.rows.forEach((entry) => {
    const { changes, answer_id, question_id = '' } = entry;
    if (!changes || entry.action.endsWith('-deleted')) return;
    const record = answer_id ? rowOf(tables.answers, answer_id) : rowOf(tables.questions, question_id);
    if (!isLive(record)) return;
    for (const [field, { from }] of Object.entries(changes)) {
      const key = `${record.id} ${field}`;
      const history = histories.get(key) ?? { record, field, last: entry, hasOldValue: false };
      if (compareTimes(entry.at, history.last.at) >= 0) history.last = entry;
      history.hasOldValue ||= isSame(from, valueIn(record, field));
      histories.set(key, history);
    }
  });
  for (const { record, field, last, hasOldValue } of histories.values()) {
    const wanted = last.changes?.[field]?.to;
    if (!hasOldValue || isSame(wanted, valueIn(record, field))) continue;
    // Loading derives open and answered from the answers, and has its own report on acceptance.
    if (
      field === 'status' ? wanted !== 'closed' && wanted !== 'stale' : field === 'closed_reason' || field === 'accepted'
    ) {
      continue;
    }
    const value = quote(typeof wanted === 'string' ? wanted : JSON.stringify(wanted ?? null));
    const message = `The ${quote(field)} of ${record.id} was changed to ${value}, but the record's newest line has an older value, as after a merge. This log entry has the change in full: make it again.`;
    findings.add('overridden-change', message, placeOf('log', last.id), { questionId: last.question_id });
  }
}

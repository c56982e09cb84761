import { addTo } from '../../text/collections.js';
import { changesIn, type FieldChange, isTraced, type Subject, subjectOf } from '../changes.js';
import type { LogEntry } from '../records.js';
import { compareTimes } from '../time.js';

/** What the log says of one field. */
export interface FieldHistory {
  /** The changes that no other replaced, oldest first. The last one counts. */
  readonly heads: readonly FieldChange[];
  /** Every value that a change found or left. */
  readonly values: ReadonlySet<string>;
}

/** What the log says of one question, answer or link. */
export interface RecordHistory extends Subject {
  readonly entries: LogEntry[];
}

/** By the record's key. */
export function historiesIn(log: readonly LogEntry[]): Map<string, RecordHistory> {
  const histories = new Map<string, RecordHistory>();
  for (const entry of log) {
    const subject = subjectOf(entry);
    if (!subject || subject.name === 'entities') continue;
    const history = histories.get(subject.key);
    if (history) history.entries.push(entry);
    else histories.set(subject.key, { name: subject.name, key: subject.key, entries: [entry] });
  }
  return histories;
}

/** By time. In a tie the ID decides, so that it does not matter which branch was merged into which. */
function compareEntries(a: LogEntry, b: LogEntry): number {
  const [first, second] = [isTraced(a) ? a.id : '', isTraced(b) ? b.id : ''];
  return compareTimes(a.at, b.at) || Number(first > second) - Number(first < second);
}

/**
 * An entry that does not name what it replaced is taken to follow those that left the value which it found: B→C
 * follows A→B, and A→C does not. X→C follows them all if the log never had X, which came from an edit by hand.
 */
function fieldHistory(changes: readonly FieldChange[]): FieldHistory {
  const replaced = new Set<string>();
  const values = new Set<string>();
  const byValue = new Map<string, LogEntry[]>();
  for (const { entry, from, to } of changes) {
    if (isTraced(entry)) {
      for (const id of entry.replaces) replaced.add(id);
    } else if (values.has(from)) {
      const earlier = byValue.get(from) ?? [];
      for (let last = earlier.at(-1); last && compareTimes(last.at, entry.at) <= 0; last = earlier.at(-1)) {
        replaced.add(last.id);
        earlier.pop();
      }
    } else {
      for (const earlier of byValue.values()) for (const { id } of earlier) replaced.add(id);
      byValue.clear();
    }
    values.add(from).add(to);
    addTo(byValue, to, entry);
  }
  const heads = changes.filter(({ entry }) => !replaced.has(entry.id));
  return { heads: heads.sort((a, b) => compareEntries(a.entry, b.entry)), values };
}

export function fieldHistories(history: RecordHistory): Map<string, FieldHistory> {
  const byField = new Map<string, FieldChange[]>();
  for (const entry of history.entries) {
    for (const change of changesIn(entry, history)) addTo(byField, change.field, change);
  }
  const fields = new Map<string, FieldHistory>();
  for (const [field, changes] of byField) fields.set(field, fieldHistory(changes));
  return fields;
}

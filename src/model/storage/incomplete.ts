import { quote } from '../../text/printable.js';
import { isTraced, subjectOf } from '../changes.js';
import type { Row } from '../records.js';
import type { State } from '../store.js';
import { rowOf } from '../table.js';
import { compareTimes } from '../time.js';
import type { Loading } from './loading.js';
import { nameOf, reportChange } from './overridden.js';

/**
 * The log is written first, and an entry has the time of the line that goes with it. So where a record has no line
 * as new as an entry, the write stopped between two files.
 */
export function reportIncomplete({ tables }: State, loading: Loading): void {
  tables.log.rows.forEach((entry) => {
    const subject = isTraced(entry) && entry.action !== 'change-dismissed' ? subjectOf(entry) : undefined;
    if (!subject) return;
    const { name, key } = subject;
    const row = rowOf<Row>(tables[name], key) as { updated_at: string } | undefined;
    if (row && compareTimes(row.updated_at, entry.at) >= 0) return;
    if (loading.isUnread(name, entry.answer_id ?? entry.question_id ?? key)) return;
    const found = `The log has ${quote(entry.action)} for ${nameOf(entry)}, but ${name}.jsonl has no line for that: a write was cut off.`;
    reportChange('incomplete-operation', entry, { found, remedy: 'Do what is missing again' }, loading);
  });
}

import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import { inputs } from '../inputs.js';
import type { LogEntry } from '../records.js';
import type { Store } from '../store.js';
import { rowOf } from '../table.js';
import type { RecordInput } from './answers.js';
import type { OperationContext } from './context.js';
import { type OperationResult, operate } from './operate.js';

/**
 * Ends the warnings about a logged change that did not take effect, and gives its log entry. `id` is the
 * `change.entryId` of such a diagnostic. No record changes.
 */
export function dismissChange(store: Store, input: RecordInput, context: OperationContext): OperationResult<LogEntry> {
  return operate([store, input, context], inputs.logEntry, (draft, { id, reason }) => {
    const entry = rowOf(draft.state.tables.log, id);
    if (!entry) return refuse('not-found', `There is no log entry ${quote(id)}. Take the ID from the warning.`);
    const { question_id, answer_id, entity_id } = entry;
    const subject = { question_id, answer_id, entity_id };
    draft.log('change-dismissed', { at: draft.now, reason: reason || 'Dismissed.', ...subject, dismisses: id });
    return ok(entry);
  });
}

import { addTo } from '../../text/collections.js';
import { isTraced } from '../changes.js';
import type { LogEntry } from '../records.js';
import { compareTimes } from '../time.js';

/** The acceptances of one question's answers that stood at the same time as another. */
function rivalAcceptances(entries: readonly LogEntry[]): LogEntry[] {
  const rivals = new Set<LogEntry>();
  const standing = new Map<string | undefined, LogEntry>();
  for (const entry of entries) {
    if (entry.action === 'answer-unaccepted' || entry.action === 'answer-deleted') standing.delete(entry.answer_id);
    if (entry.action !== 'answer-accepted') continue;
    standing.delete(entry.answer_id);
    // If several stand, they are all among the rivals already.
    const [other] = standing.values();
    if (other) rivals.add(other).add(entry);
    standing.set(entry.answer_id, entry);
  }
  return [...rivals];
}

function staleBeforeAnswer(entries: readonly LogEntry[]): LogEntry[] {
  const answered = entries.findLast(({ action }) => action === 'question-answered');
  const before = answered ? entries.slice(0, entries.lastIndexOf(answered)) : [];
  return before.filter(({ action, at }) => action === 'question-stale' && compareTimes(at, answered?.at ?? at) <= 0);
}

/**
 * The first release mended a merge without a word in the log: it withdrew one of two acceptances, and opened a stale
 * question that had lost its answers. These are the entries that it may have undone so. For them the line counts.
 */
export function maybeUndone(log: readonly LogEntry[]): Set<LogEntry> {
  const byQuestion = new Map<string | undefined, LogEntry[]>();
  for (const entry of log) if (!isTraced(entry)) addTo(byQuestion, entry.question_id, entry);
  return new Set(
    [...byQuestion.values()].flatMap((entries) => [...rivalAcceptances(entries), ...staleBeforeAnswer(entries)]),
  );
}

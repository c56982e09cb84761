import { type FieldChange, spell } from '../changes.js';
import type { Answer, LogEntry } from '../records.js';
import { compareTimes } from '../time.js';
import type { FieldHistory } from './record-history.js';

/** An acceptance that a merge joined with other words than were accepted. */
export interface OutdatedAcceptance {
  readonly entry: LogEntry;
  /** The line that has the accepted words, and one that has the present words unaccepted. Saving has to keep both. */
  readonly accepted: Answer;
  readonly edited: Answer;
}

/** On a clock that stands still, the lines of a change cannot be told from those of an earlier change like it. */
function isRepeated({ entry, field, to }: FieldChange, entries: readonly LogEntry[]): boolean {
  return entries.some((other) => {
    const from = other.changes?.[field]?.from;
    return from !== undefined && spell(from) === to && compareTimes(other.at, entry.at) === 0;
  });
}

/**
 * The log does not say whether an acceptance and an edit knew of each other, but the lines do, since each holds the whole
 * answer. Within one branch, the line of whichever came second has both changes. After a merge, each lacks the other's.
 */
export function findOutdatedAcceptance(
  answer: Answer,
  lines: readonly Answer[],
  { entries, fields }: { entries: readonly LogEntry[]; fields: ReadonlyMap<string, FieldHistory> },
): OutdatedAcceptance | undefined {
  const lastChange = (field: 'accepted' | 'content'): FieldChange | undefined =>
    fields.get(field)?.heads.findLast(({ to }) => to === spell(answer[field]));
  const [acceptance, edit] = [lastChange('accepted'), lastChange('content')];
  if (!answer.accepted || !acceptance || !edit) return undefined;
  const since = ({ entry }: FieldChange): Answer[] =>
    lines.filter(({ updated_at }) => compareTimes(updated_at, entry.at) >= 0);
  const accepted = since(acceptance).find((line) => line.accepted && line.content !== answer.content);
  const edited = since(edit).find((line) => !line.accepted && line.content === answer.content);
  if (!accepted || !edited || isRepeated(acceptance, entries) || isRepeated(edit, entries)) return undefined;
  return { entry: acceptance.entry, accepted, edited };
}

import { quote } from '../../text/printable.js';
import { type FieldChange, isDeletion, isTraced, type Subject, spell, subjectOf, valueIn } from '../changes.js';
import { type Answer, isLive, type LogEntry, type Question, type Row } from '../records.js';
import type { State } from '../store.js';
import { rowOf } from '../table.js';
import { compareTimes } from '../time.js';
import type { OutdatedAcceptance } from './acceptance.js';
import type { StoreDiagnosticCode } from './findings.js';
import type { Loading } from './loading.js';

interface OverriddenValues {
  readonly field: string;
  readonly overridden: unknown;
  readonly kept: unknown;
}

/** Reports on the log's line for a change that did not take effect, unless someone has dismissed it. */
export function reportChange(
  code: StoreDiagnosticCode,
  entry: LogEntry,
  { found, remedy, values }: { found: string; remedy: string; values?: OverriddenValues },
  { findings, placeOf, dismissed }: Loading,
): void {
  if (dismissed.has(entry.id)) return;
  const recordId = entry.answer_id ?? entry.question_id ?? entry.entity_id ?? '';
  findings.add(code, `${found} ${remedy}, or dismiss the change ${quote(entry.id)}.`, placeOf('log', entry.id), {
    questionId: entry.question_id,
    change: { entryId: entry.id, recordId, ...values },
  });
}

export function nameOf(entry: LogEntry): string {
  const { answer_id, question_id, entity_id = '' } = entry;
  if (subjectOf(entry)?.name === 'links') return `the link from ${question_id} to ${quote(entity_id)}`;
  return answer_id ?? question_id ?? `the entity ${quote(entity_id)}`;
}

function show(value: unknown): string {
  if (value === null) return 'nothing';
  return quote(typeof value === 'string' ? value : spell(value));
}

/** A status that lost is told apart from its reason, which is someone's text. */
function lostValues({ field, values }: FieldChange, record: object): OverriddenValues[] {
  const names = field === 'status' ? ['status', 'closed_reason'] : [field];
  const differing = names
    .map((name) => ({ field: name, overridden: values[name] ?? null, kept: valueIn(record, name) ?? null }))
    .filter(({ overridden, kept }) => spell(overridden) !== spell(kept));
  return differing.filter(({ overridden }, index) => index === 0 || overridden !== null);
}

/** The values that count now, or undefined for a deleted question or answer. */
function recordFor({ tables }: State, { entry }: FieldChange): object | undefined {
  const { name, key } = subjectOf(entry) as Subject;
  const row = rowOf<Row>(tables[name], key);
  if (name === 'links') return { linked: isLive(row) };
  return isLive(row) ? row : undefined;
}

export function reportOverridden(state: State, lost: readonly FieldChange[], loading: Loading): void {
  for (const change of lost) {
    const record = recordFor(state, change);
    for (const values of lostValues(change, record ?? {})) {
      const changed = `The ${quote(values.field)} of ${nameOf(change.entry)} was changed to ${show(values.overridden)}`;
      const found = record
        ? `${changed}, and elsewhere to ${show(values.kept)}, which counts.`
        : `${changed}, and elsewhere the record was deleted.`;
      const remedy = record ? 'Change it again' : 'Create it again';
      reportChange('overridden-change', change.entry, { found, remedy, values }, loading);
    }
  }
}

/** An acceptance that lost to that of another answer is reported as `multiple-accepted`, and not here. */
export function reportOutdated({ tables }: State, acceptances: readonly OutdatedAcceptance[], loading: Loading): void {
  for (const { entry, accepted, edited } of acceptances) {
    const row = rowOf(tables.answers, accepted.id);
    if (!isLive(row) || !row.accepted) continue;
    const values = { field: 'content', overridden: accepted.content, kept: edited.content };
    const found = `${accepted.id} was accepted as ${show(values.overridden)}, and elsewhere changed to ${show(values.kept)}, which now counts as accepted.`;
    reportChange(
      'overridden-change',
      entry,
      { found, remedy: 'Withdraw the acceptance, change the answer again', values },
      loading,
    );
  }
}

export function reportRevived(entries: readonly LogEntry[], record: Question | Answer, loading: Loading): void {
  for (const entry of entries) {
    if (!isDeletion(entry) || !isTraced(entry) || compareTimes(entry.at, record.updated_at) > 0) continue;
    const rest = record.type === 'question' ? ', without the answers and links that were deleted with it' : '';
    const found = `${record.id} was deleted, and elsewhere changed later, so it is back${rest}.`;
    reportChange('overridden-deletion', entry, { found, remedy: 'Delete it again' }, loading);
  }
}

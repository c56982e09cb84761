import { type LogEntry, linkKey, type Question, type Row, type StaleCause } from './records.js';

/** The record that a log entry is about. */
export interface Subject {
  readonly name: 'questions' | 'answers' | 'links' | 'entities';
  readonly key: string;
}

/** What a log entry did to one field. Values are spelt by `spell`, so that they compare as strings. */
export interface FieldChange {
  readonly entry: LogEntry;
  readonly field: string;
  readonly from: string;
  readonly to: string;
  /** The values that it set. A status comes with its reason or cause. */
  readonly values: Readonly<Record<string, unknown>>;
}

/** A change that nothing has replaced. A field has several where branches changed it unaware of each other. */
export interface Head {
  readonly field: string;
  readonly entryId: string;
}

const IDENTITY = ['id', 'type', 'question_id', 'origin', 'created_at', 'updated_at', '__proto__'];
const STATUS_PARTS = ['status', 'closed_reason', 'stale_cause', 'answered_at'];
const NOT_PLAIN = new Set([...IDENTITY, ...STATUS_PARTS]);

/** Whether a field can change, and does so by itself. */
export function isPlain(field: string): boolean {
  return !NOT_PLAIN.has(field);
}

export function subjectOf({ action, question_id, answer_id, entity_id }: LogEntry): Subject | undefined {
  if (answer_id) return { name: 'answers', key: answer_id };
  if (!question_id) return entity_id ? { name: 'entities', key: entity_id } : undefined;
  if (entity_id && action.startsWith('link-')) return { name: 'links', key: linkKey(question_id, entity_id) };
  return { name: 'questions', key: question_id };
}

/** Whether an entry says what its writer had seen. Those of the first release and of other tools do not. */
export function isTraced(entry: LogEntry): entry is LogEntry & { readonly replaces: readonly string[] } {
  return Array.isArray(entry.replaces);
}

export function isDeletion({ action }: LogEntry): boolean {
  return action === 'question-deleted' || action === 'answer-deleted';
}

export function spell(value: unknown): string {
  return JSON.stringify(value ?? null);
}

/** Open and answered are one value: the answers decide between them, so two branches cannot disagree. */
function spellStatus(status: unknown, reason: unknown): string {
  if (status === 'closed') return `closed ${spell(reason)}`;
  return status === 'stale' ? 'stale' : 'open';
}

export function valueIn(row: object, field: string): unknown {
  return Object.hasOwn(row, field) ? (row as Record<string, unknown>)[field] : undefined;
}

/** A row's value for the field of a `FieldChange`. */
export function spellField(row: Row, field: string): string {
  if (field !== 'status') return spell(valueIn(row, field));
  return spellStatus((row as Question).status, (row as Question).closed_reason);
}

function causeIn({ trigger = 'manual', reason, at, entity_id, score, min, max }: LogEntry): StaleCause {
  return JSON.parse(JSON.stringify({ trigger, reason, at, entity_id, score, min, max }));
}

function statusChange(entry: LogEntry): FieldChange[] {
  const { closed_reason: reason } = entry.changes ?? {};
  // Closing again with another reason, and going stale again, leave the status as it is.
  const same = reason ? 'closed' : entry.action === 'question-stale' ? 'stale' : 'open';
  const status = entry.changes?.status ?? { from: same, to: same };
  const [from, to] = [spellStatus(status.from, reason?.from), spellStatus(status.to, reason?.to)];
  if (from === 'open' && to === 'open') return [];
  const stale_cause = to === 'stale' ? causeIn(entry) : undefined;
  return [{ entry, field: 'status', from, to, values: { status: status.to, closed_reason: reason?.to, stale_cause } }];
}

/** The changes that an entry made to a record that lives on, or to whether a link exists. */
export function changesIn(entry: LogEntry, { name }: Subject): FieldChange[] {
  const change = (field: string, from: unknown, to: unknown): FieldChange => ({
    entry,
    field,
    from: spell(from),
    to: spell(to),
    values: { [field]: to },
  });
  if (name === 'links') {
    const isCreated = entry.action === 'link-created';
    return isCreated || entry.action === 'link-deleted' ? [change('linked', !isCreated, isCreated)] : [];
  }
  if (name === 'entities' || isDeletion(entry)) return [];
  const changes = Object.entries(entry.changes ?? {})
    .filter(([field]) => isPlain(field))
    .map(([field, { from, to }]) => change(field, from, to));
  return name === 'questions' ? changes.concat(statusChange(entry)) : changes;
}

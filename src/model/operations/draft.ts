import { withoutUndefined } from '../../text/collections.js';
import { digest } from '../../text/digest.js';
import { changesIn, isDeletion, subjectOf } from '../changes.js';
import { findQuestion, type ModelResult } from '../find.js';
import { deriveId } from '../ids.js';
import {
  type Answer,
  keyOf,
  type LogAction,
  type LogEntry,
  type Question,
  type Row,
  type Rows,
  type TableName,
} from '../records.js';
import { freezeRow } from '../storage/json.js';
import { put, type State } from '../store.js';
import { lookUp, type RowTable, rowOf, withEntry } from '../table.js';
import { latest, stampAfter, stampStrictlyAfter } from '../time.js';

type Stamped = Exclude<TableName, 'snapshots' | 'log'>;
type Unstamped<T> = T extends unknown ? Omit<T, 'updated_at'> & { updated_at?: string } : never;

/** A log entry's own fields. The draft adds the rest. */
export type LogFields = Omit<LogEntry, 'id' | 'type' | 'action' | 'actor' | 'at' | 'replaces'> & { at: string };

const ID_PREFIXES = { questions: 'bnQ-', answers: 'bna-' };

/** One operation in progress: the state so far, and the rows that made it. */
export class StoreDraft {
  state: State;
  readonly now: string;
  readonly actor: string | undefined;
  readonly events: LogEntry[] = [];
  readonly written = new Map<TableName, Map<string, Row>>();

  constructor(state: State, now: string, actor: string | undefined) {
    this.state = state;
    this.now = now;
    this.actor = actor;
  }

  write<Name extends TableName>(name: Name, row: Rows[Name]): void {
    freezeRow(row);
    this.state = put(this.state, name, row);
    this.written.set(name, (this.written.get(name) ?? new Map()).set(keyOf(name, row), row));
  }

  /** Writes a record, stamped no earlier than the one that it replaces. Fields set to undefined are dropped. */
  save<Name extends Stamped, Fields extends Unstamped<Rows[Name]>>(
    name: Name,
    fields: Fields,
  ): Fields & { updated_at: string } {
    const table: RowTable<Rows[Stamped]> = this.state.tables[name];
    const key = keyOf(name, fields as Row);
    const previous = rowOf(table, key);
    const row = withoutUndefined({ ...fields, updated_at: this.stamp(previous, fields) });
    this.write(name, row as Row as Rows[Name]);
    return row;
  }

  private stamp(previous: Rows[Stamped] | undefined, { type, updated_at }: Unstamped<Rows[Stamped]>): string {
    if (!previous) return latest(this.now, updated_at ?? this.now);
    // The log cannot make up for these lines, so their time must show whether they were written.
    const isStrict = type !== previous.type || type === 'entity';
    return (isStrict ? stampStrictlyAfter : stampAfter)(previous.updated_at, this.now);
  }

  /** Logs a change, with the entries whose values it replaces. Those tell a later change from another branch's. */
  log(action: LogAction, { at, ...fields }: LogFields): void {
    const facts = withoutUndefined({ id: '', type: 'log' as const, action, at, actor: this.actor ?? null, ...fields });
    const subject = subjectOf(facts);
    const changed = subject ? changesIn(facts, subject).map(({ field }) => field) : [];
    const heads = (subject && lookUp(this.state.heads, subject.key)) ?? [];
    const replaced = heads.filter(({ field }) => isDeletion(facts) || changed.includes(field));
    const entry = { ...facts, replaces: [...new Set(replaced.map(({ entryId }) => entryId))].sort() };
    const id = digest(`${this.state.tables.log.rows.size} ${JSON.stringify(entry)}`).slice(0, 16);
    const logged = { ...entry, id };
    if (subject && changed.length > 0) {
      const others = heads.filter(({ field }) => !changed.includes(field));
      const next = [...others, ...changed.map((field) => ({ field, entryId: id }))];
      this.state = { ...this.state, heads: withEntry(this.state.heads, subject.key, next) };
    }
    this.write('log', logged);
    this.events.push(logged);
  }

  newId(name: keyof typeof ID_PREFIXES, input: object): string {
    const { tables, reserved } = this.state;
    const table: RowTable<Row> = tables[name];
    const seed = JSON.stringify([this.now, this.actor, input]);
    return deriveId(
      ID_PREFIXES[name],
      seed,
      table.rows.size,
      (id) => reserved.has(id) || rowOf(table, id) !== undefined,
    );
  }

  /**
   * Finds a question in order to work on it. What loading mended in it or its answers is written out first: else
   * the old lines could mean something new once this operation's lines join them.
   */
  open(id: string): ModelResult<Question> {
    for (const recordId of this.state.mended.get(id) ?? []) {
      const name = recordId === id ? 'questions' : 'answers';
      const row = rowOf<Rows[typeof name]>(this.state.tables[name], recordId) as Question | Answer;
      const before = this.state.overruled.get(recordId);
      if (before) this.logOverruling(before, row);
      else this.write(name, row);
    }
    this.state = { ...this.state, mended: this.state.mended.delete(id) };
    return findQuestion(this.state, id);
  }

  private logOverruling(before: Question | Answer, row: Question | Answer): void {
    this.state = { ...this.state, overruled: this.state.overruled.delete(row.id) };
    if (row.type === 'question') {
      const { updated_at: at } = this.save('questions', row);
      const changes = changesBetween(before as Question, row, ['status']);
      this.log('question-unanswered', { at, reason: 'A merge left it no answer.', question_id: row.id, changes });
    } else {
      const { updated_at: at, question_id } = this.save('answers', row);
      const changes = changesBetween(before as Answer, row, ['accepted']);
      this.log('answer-unaccepted', {
        at,
        reason: 'Another was accepted later.',
        question_id,
        answer_id: row.id,
        changes,
      });
    }
  }
}

/** The given fields that differ between two versions of a record, for the log. */
export function changesBetween<T extends object>(
  before: T,
  after: Partial<T>,
  fields: readonly (keyof T & string)[],
): NonNullable<LogEntry['changes']> {
  const differing = fields.filter(
    (field) => JSON.stringify(before[field] ?? null) !== JSON.stringify(after[field] ?? null),
  );
  return Object.fromEntries(
    differing.map((field) => [field, withoutUndefined({ from: before[field], to: after[field] })]),
  );
}

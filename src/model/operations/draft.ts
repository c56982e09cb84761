import { findQuestion, type ModelResult } from '../find.js';
import { deriveId, digest } from '../ids.js';
import {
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
import { rowOf, type Table } from '../table.js';
import { latest, stampAfter } from '../time.js';

type Stamped = Exclude<TableName, 'snapshots' | 'log'>;
type Unstamped<T> = T extends unknown ? Omit<T, 'updated_at'> & { updated_at?: string } : never;

/** A log entry's own fields. The draft adds the rest. */
export type Logged = Omit<LogEntry, 'id' | 'type' | 'action' | 'actor' | 'at'> & { at: string };

const ID_PREFIXES = { questions: 'bnQ-', answers: 'bna-' };

/** One operation in progress: the state so far, and the rows that made it. */
export class Draft {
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
    const table: Table<Rows[Stamped]> = this.state.tables[name];
    const key = keyOf(name, fields as Row);
    const previous = rowOf(table, key);
    const updated_at = previous
      ? stampAfter(previous.updated_at, this.now)
      : latest(this.now, fields.updated_at ?? this.now);
    const row = withoutUndefined({ ...fields, updated_at });
    this.write(name, row as Row as Rows[Name]);
    return row;
  }

  log(action: LogAction, { at, ...fields }: Logged): void {
    const entry = withoutUndefined({ type: 'log' as const, action, at, actor: this.actor ?? null, ...fields });
    const id = digest(`${this.state.tables.log.rows.size} ${JSON.stringify(entry)}`).slice(0, 16);
    const logged = { id, ...entry };
    this.write('log', logged);
    this.events.push(logged);
  }

  newId(name: keyof typeof ID_PREFIXES, input: object): string {
    const { tables, reserved } = this.state;
    const table: Table<Row> = tables[name];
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
    const { tables, mended } = this.state;
    for (const recordId of mended.get(id) ?? []) {
      const name = recordId === id ? 'questions' : 'answers';
      this.write(name, rowOf<Rows[typeof name]>(tables[name], recordId) as Rows[typeof name]);
    }
    this.state = { ...this.state, mended: this.state.mended.delete(id) };
    return findQuestion(this.state, id);
  }
}

export function withoutUndefined<T extends object>(record: T): T {
  const copy = { ...record };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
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

import { List, Map as PersistentMap } from 'immutable';

/** A persistent map over a plain one that is never changed, so that loading a store does not pay for persistence. */
export interface Lookup<Value> {
  readonly loaded: ReadonlyMap<string, Value>;
  readonly added: PersistentMap<string, Value>;
}

export function lookupOf<Value>(loaded: ReadonlyMap<string, Value>): Lookup<Value> {
  return { loaded, added: PersistentMap() };
}

export function lookUp<Value>({ loaded, added }: Lookup<Value>, key: string): Value | undefined {
  return added.get(key) ?? loaded.get(key);
}

export function withEntry<Value>({ loaded, added }: Lookup<Value>, key: string, value: Value): Lookup<Value> {
  return { loaded, added: added.set(key, value) };
}

/** Rows by key, in the order of their creation. A row is replaced but never removed, so its position is for good. */
export interface RowTable<Row> {
  readonly positions: Lookup<number>;
  readonly rows: List<Row>;
}

export function tableOf<Row>(rows: readonly Row[], positions: ReadonlyMap<string, number>): RowTable<Row> {
  return { positions: lookupOf(positions), rows: List(rows) };
}

export function positionOf(table: RowTable<unknown>, key: string): number | undefined {
  return lookUp(table.positions, key);
}

export function rowOf<Row>(table: RowTable<Row>, key: string): Row | undefined {
  const position = positionOf(table, key);
  return position === undefined ? undefined : table.rows.get(position);
}

export function withRow<Row>(table: RowTable<Row>, key: string, row: Row): RowTable<Row> {
  const { positions, rows } = table;
  const position = positionOf(table, key);
  if (position !== undefined) return { positions, rows: rows.set(position, row) };
  return { positions: withEntry(positions, key, rows.size), rows: rows.push(row) };
}

interface PositionList {
  readonly position: number;
  readonly previous: PositionList | undefined;
}

/** The positions of a table's rows, grouped by a field that never changes. */
export type RowIndex = Lookup<PositionList>;

export function indexOf<Row>(table: RowTable<Row>, groupOf: (row: Row) => string | undefined): RowIndex {
  const loaded = new Map<string, PositionList>();
  table.rows.forEach((row, position) => {
    const group = groupOf(row);
    if (group !== undefined) loaded.set(group, { position, previous: loaded.get(group) });
  });
  return lookupOf(loaded);
}

export function withPosition(index: RowIndex, group: string, position: number): RowIndex {
  return withEntry(index, group, { position, previous: lookUp(index, group) });
}

/** A group's rows, in the order of their creation. */
export function rowsIn<Row>(table: RowTable<Row>, index: RowIndex, group: string): Row[] {
  const rows: Row[] = [];
  for (let chain = lookUp(index, group); chain; chain = chain.previous) {
    rows.push(table.rows.get(chain.position) as Row);
  }
  return rows.reverse();
}

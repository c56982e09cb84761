import { keyOf, type Row, TABLE_NAMES } from '../records.js';
import { type Store, stateOf } from '../store.js';
import { rowOf } from '../table.js';
import { formatRow } from './json.js';

/**
 * The whole text of each file, by name: one line for each record, deletions included, after any lines that could
 * not be loaded. `parseStore` reads it back as the same store. To save one operation, append its `append` instead.
 */
export function serializeStore(store: Store): Record<string, string> {
  const { tables, kept, overruled } = stateOf(store);
  const baselines = tables.baselines.rows
    .toArray()
    .filter((row) => rowOf(tables.links, keyOf('baselines', row))?.type !== 'deleted');
  const inUse = new Set([...baselines, ...tables.entities.rows].map(({ snapshot }) => snapshot));
  // A line that could not be loaded may refer to any of them.
  const keepsAll = Boolean(kept.baselines?.length || kept.entities?.length);
  const snapshots = tables.snapshots.rows.toArray().filter(({ id }) => keepsAll || inUse.has(id));
  const asLogged = (row: Row & { id: string }): Row => overruled.get(row.id) ?? row;
  const [questions, answers] = [
    tables.questions.rows.toArray().map(asLogged),
    tables.answers.rows.toArray().map(asLogged),
  ];
  const saved: Record<string, Row[]> = { baselines, snapshots, questions, answers };
  const files = TABLE_NAMES.map((name) => {
    const rows: Row[] = saved[name] ?? tables[name].rows.toArray();
    const lines = [...(kept[name] ?? []), ...rows.map(formatRow)];
    return [`${name}.jsonl`, lines.length > 0 ? `${lines.join('\n')}\n` : ''];
  });
  return Object.fromEntries(files);
}

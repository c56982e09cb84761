import type { Rows, TableName } from '../records.js';
import type { StoredLine, StoreFindings } from './findings.js';

/** What the steps after reading know of the files. */
export interface Loading {
  readonly findings: StoreFindings;
  readonly placeOf: (name: TableName, key: string) => StoredLine;
  /** Every line of a record, oldest first. */
  readonly linesOf: <Name extends TableName>(name: Name, key: string) => Rows[Name][];
  /** Whether two different records have this ID, so that the log's entries may be about either. */
  readonly isShared: (name: TableName, key: string) => boolean;
  /** Whether a line that could not be loaded may be about the record with this ID. */
  readonly isUnread: (name: TableName, id: string) => boolean;
  /** Whether answers.jsonl was given, and every line of it read. */
  readonly hasAllAnswers: boolean;
  /** The IDs of the log entries that `dismissChange` was called on. */
  readonly dismissed: ReadonlySet<string>;
}

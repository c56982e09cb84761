import { addTo } from '../../text/collections.js';
import { type FieldChange, isPlain, spell, spellField, valueIn } from '../changes.js';
import type { Answer, LogEntry, Question } from '../records.js';
import { answerSchema, questionSchema } from '../schemas.js';
import { compareTimes, instantOf, latest } from '../time.js';
import { withFields, withFieldsOf } from './json.js';
import type { FieldHistory } from './record-history.js';

type Mergeable = Question | Answer;

const SCHEMAS = { question: questionSchema, answer: answerSchema };

/** All that the files say of one question or answer. */
export interface Evidence {
  /** Its newest line. */
  readonly row: Mergeable;
  /** All its lines, oldest first. */
  readonly lines: readonly Mergeable[];
  readonly entries: readonly LogEntry[];
  readonly fields: ReadonlyMap<string, FieldHistory>;
  /** See `maybeUndone`. */
  readonly undone: ReadonlySet<LogEntry>;
}

export interface MergedRecord {
  readonly row: Mergeable;
  /** The changes that nothing replaced, and that the row does not have. */
  readonly lost: FieldChange[];
  /** The lines that alone show why a logged change does not count, and so must survive saving. */
  readonly witnesses: Set<Mergeable>;
}

/** The entries that may have written a line: those stamped as it is. */
type WritersOf = (line: Mergeable) => readonly LogEntry[];

function writersAmong(entries: readonly LogEntry[]): WritersOf {
  let byInstant: Map<number, LogEntry[]> | undefined;
  return ({ updated_at }) => {
    if (!byInstant) {
      byInstant = new Map();
      for (const entry of entries) addTo(byInstant, instantOf(entry.at), entry);
    }
    return byInstant.get(instantOf(updated_at)) ?? [];
  };
}

/** The row with a change made, unless the log has a value that no line could hold. */
function withChange(row: Mergeable, { entry, field, to, values }: FieldChange, lines: Evidence['lines']): Mergeable {
  const wanted = { ...values };
  if (to === 'open' && spellField(row, field) === to) return row;
  // Whether it is answered is settled later, from its answers.
  if (to === 'open') wanted.status = 'open';
  if (to === 'stale') {
    // The log does not have the cause's own time.
    const causes = lines.map((line) => (line as Question).stale_cause);
    wanted.stale_cause = causes.findLast((cause) => cause?.reason === entry.reason) ?? values.stale_cause;
  }
  if (Object.entries(wanted).every(([name, value]) => spell(value) === spell(valueIn(row, name)))) return row;
  const changed = withFields(row, { ...wanted, updated_at: latest(row.updated_at, entry.at) });
  const parsed = SCHEMAS[row.type].safeParse(changed);
  // A schema would fill in a missing description, priority or tags.
  return parsed.success && Object.keys(parsed.data).every((name) => name in changed) ? changed : row;
}

/**
 * The line in which a person or another tool put back an old value, as `"accepted":false` in the line that accepted
 * an answer. An old value in a line that some other logged change wrote is just that of another branch.
 */
function findRevert(
  { row, lines }: Evidence,
  { entry, field }: FieldChange,
  writersOf: WritersOf,
): Mergeable | undefined {
  const value = spellField(row, field);
  return lines.findLast(
    (line) =>
      compareTimes(line.updated_at, entry.at) >= 0 &&
      spellField(line, field) === value &&
      writersOf(line).every((writer) => writer === entry),
  );
}

/** Takes what the newest unlogged line changed, such as a field that another tool added, where no newer line did. */
function withUnlogged(row: Mergeable, { lines, fields }: Evidence, writersOf: WritersOf): Mergeable {
  const index = lines.length > 2 ? lines.findLastIndex((line) => writersOf(line).length === 0) : -1;
  const [before, line] = [lines[index - 1], lines[index]];
  if (!before || !line) return row;
  const isNews = (field: string): boolean => {
    const [value, history] = [spellField(line, field), fields.get(field)];
    if (value === spellField(row, field) || spellField(before, field) !== spellField(row, field)) return false;
    return (
      !history?.values.has(value) && !history?.heads.some(({ entry }) => compareTimes(entry.at, line.updated_at) >= 0)
    );
  };
  const names = Object.keys(line).filter((field) => isPlain(field) && isNews(field));
  return names.length > 0 ? withFieldsOf(row, line, names) : row;
}

/** A line holds a whole record, so after a merge the newest has the old value of what the other branch changed. */
export function mergeRecord(evidence: Evidence): MergedRecord {
  const { lines, fields, undone } = evidence;
  const writersOf = writersAmong(evidence.entries);
  const lost: FieldChange[] = [];
  const witnesses = new Set<Mergeable>();
  let { row } = evidence;
  for (const [field, { heads, values }] of fields) {
    const newest = heads.at(-1);
    const value = spellField(row, field);
    // A value that the log never had was written by other means, and stands.
    if (!newest || !values.has(value)) continue;
    if (Object.hasOwn(SCHEMAS[row.type].shape, field) && !undone.has(newest.entry)) {
      const revert = value === newest.to ? undefined : findRevert(evidence, newest, writersOf);
      if (revert) witnesses.add(revert);
      else row = withChange(row, newest, lines);
    }
    const kept = spellField(row, field);
    for (const head of heads) if (head.to !== kept && !undone.has(head.entry)) lost.push(head);
  }
  return { row: withUnlogged(row, evidence, writersOf), lost, witnesses };
}

/** Where a question stands. `questionTransitions` lists how it may change. */
export type QuestionStatus = 'open' | 'answered' | 'stale' | 'closed';

/** Why a question went stale. */
export interface StaleCause {
  /** `undetermined` means that the change could not be measured, which counts as significant. */
  readonly trigger: 'manual' | 'any-change' | 'significant-change' | 'undetermined';
  /** The cause in words. */
  readonly reason: string;
  /** When the entity changed, or when the question was marked. */
  readonly at: string;
  readonly entity_id?: string;
  /** The exact score of the entity's change, or null where only `min` and `max` are known. */
  readonly score?: number | null;
  readonly min?: number;
  readonly max?: number;
}

/** A question, with the field names of its JSON. Times are RFC 3339. Fields that other tools added are kept. */
export interface Question {
  /** `bnQ-` and four or more of a-z and 0-9. */
  readonly id: string;
  readonly type: 'question';
  readonly title: string;
  readonly description: string;
  readonly status: QuestionStatus;
  /** From 0 (blocking) to 4 (nice to know). */
  readonly priority: number;
  readonly author?: string | null;
  readonly tags: readonly string[];
  /** Where an imported question came from, such as `document:requirements.md#Q-004`. */
  readonly origin?: string | null;
  readonly created_at: string;
  readonly updated_at: string;
  /** When it got its first answer. Absent while it has none. */
  readonly answered_at?: string | null;
  /** Present only while it is closed. */
  readonly closed_reason?: string | null;
  /** Present only while it is stale. */
  readonly stale_cause?: StaleCause | null;
}

/** An answer, with the field names of its JSON. Fields that other tools added are kept. */
export interface Answer {
  /** `bna-` and four or more of a-z and 0-9. */
  readonly id: string;
  readonly type: 'answer';
  readonly content: string;
  readonly author?: string | null;
  /** True for at most one answer to a question. */
  readonly accepted: boolean;
  readonly question_id: string;
  /** Where an imported answer came from. */
  readonly origin?: string | null;
  readonly created_at: string;
  readonly updated_at: string;
}

/** Says that a question is about an entity: a task, a PRD, a bug or anything else that the host has an ID for. */
export interface Link {
  readonly question_id: string;
  readonly entity_id: string;
  readonly type: 'questions';
  readonly created_at: string;
  readonly updated_at: string;
}

/** What `observeEntity` was last told of an entity. */
export interface Entity {
  readonly id: string;
  readonly type: 'entity';
  readonly kind: string;
  /** Stands for its text: equal texts have equal snapshots. */
  readonly snapshot: string;
  /** When the host said that the entity changed, if it did. */
  readonly changed_at?: string;
  readonly updated_at: string;
}

/** What this version of the library logs. */
export type LogAction =
  | `question-${'created' | 'updated' | 'answered' | 'unanswered' | 'stale' | 'closed' | 'reopened' | 'deleted'}`
  | `answer-${'created' | 'updated' | 'accepted' | 'unaccepted' | 'deleted'}`
  | `link-${'created' | 'deleted'}`
  | 'entity-observed'
  | 'change-dismissed';

/** One change: who, when and why. An entry for a question going stale also has the fields of its `StaleCause`. */
export interface LogEntry extends Partial<StaleCause> {
  readonly id: string;
  readonly type: 'log';
  /** A stored log may also hold the actions of other tools. */
  readonly action: LogAction | (string & {});
  readonly at: string;
  /** Null if the host named no one. */
  readonly actor: string | null;
  readonly reason: string;
  readonly question_id?: string;
  readonly answer_id?: string;
  /** The old and new value of each changed field, so that text which was replaced or deleted can be found again. */
  readonly changes?: Readonly<Record<string, { readonly from?: unknown; readonly to?: unknown }>>;
  /** The IDs of the entries that last set those fields, as far as its writer knew. Older entries lack this. */
  readonly replaces?: readonly string[];
  /** For `change-dismissed`, the ID of the entry with that change. */
  readonly dismisses?: string;
}

/** The text that an entity had when a question about it was answered. */
export interface Baseline {
  readonly question_id: string;
  readonly entity_id: string;
  readonly type: 'baseline';
  readonly snapshot: string;
  readonly answered_at: string;
  readonly updated_at: string;
}

/** An entity's text, stored once however many baselines refer to it. */
export interface Snapshot {
  readonly id: string;
  readonly type: 'snapshot';
  readonly content: string;
}

/** Takes the place of a deleted record, and has the fields that identify it. */
export type Deletion<Of, Key extends keyof Of> = Pick<Of, Key> & {
  readonly type: 'deleted';
  readonly created_at?: string;
  readonly updated_at: string;
};

/** What a line of each stored file holds, by the file's name without `.jsonl`. */
export interface Rows {
  snapshots: Snapshot;
  entities: Entity;
  answers: Answer | Deletion<Answer, 'id' | 'question_id'>;
  questions: Question | Deletion<Question, 'id'>;
  links: Link | Deletion<Link, 'question_id' | 'entity_id'>;
  baselines: Baseline;
  log: LogEntry;
}

export type TableName = keyof Rows;
export type Row = Rows[TableName];

/**
 * In the order to write them. The log is first, so that it shows what is missing should a host stop between two files.
 * It does not mention snapshots and baselines, which therefore come before the lines that it does.
 */
export const TABLE_NAMES: readonly TableName[] = [
  'log',
  'snapshots',
  'baselines',
  'entities',
  'answers',
  'links',
  'questions',
];

export function linkKey(questionId: string, entityId: string): string {
  return `${questionId} ${entityId}`;
}

/** Lines with the same key are versions of one record. */
export function keyOf(name: TableName, row: Row): string {
  if (name !== 'links' && name !== 'baselines') return (row as Question).id;
  return linkKey((row as Link).question_id, (row as Link).entity_id);
}

export function isLive<T extends Row>(row: T | undefined): row is Exclude<T, { type: 'deleted' }> {
  return row !== undefined && row.type !== 'deleted';
}

import * as z from 'zod';
import { answerId, flag, listOf, mustBe, priority, questionId, status, text, time, words } from './fields.js';
import type { Rows, TableName } from './records.js';

export const DEFAULT_PRIORITY = 2;

function typeField<Name extends string>(name: Name): z.ZodLiteral<Name> {
  return z.literal(name, mustBe(`"${name}"`));
}

const score = z.number(mustBe('a number from 0 to 1')).min(0).max(1);

const staleCause = z.looseObject(
  {
    trigger: z.enum(['manual', 'any-change', 'significant-change', 'undetermined'], mustBe('a known trigger')),
    reason: text,
    at: time,
    entity_id: words.optional(),
    score: score.nullable().optional(),
    min: score.optional(),
    max: score.optional(),
  },
  mustBe('an object'),
);

/** The zod schema of a stored `Question`. It keeps unknown fields, and fills in a missing description, priority or tags. */
export const questionSchema = z.looseObject({
  id: questionId,
  type: typeField('question'),
  title: words,
  description: text.default(''),
  status,
  priority: priority.default(DEFAULT_PRIORITY),
  author: text.nullish(),
  tags: listOf(text).default([]),
  origin: text.nullish(),
  created_at: time,
  updated_at: time,
  answered_at: time.nullish(),
  closed_reason: text.nullish(),
  stale_cause: staleCause.nullish(),
});

/** The zod schema of a stored `Answer`. It keeps unknown fields. */
export const answerSchema = z.looseObject({
  id: answerId,
  type: typeField('answer'),
  content: words,
  author: text.nullish(),
  accepted: flag.default(false),
  question_id: questionId,
  origin: text.nullish(),
  created_at: time,
  updated_at: time,
});

const linkEnds = { question_id: questionId, entity_id: words };

/** The zod schema of a stored `Link`. It keeps unknown fields. */
export const linkSchema = z.looseObject({
  ...linkEnds,
  type: typeField('questions'),
  created_at: time,
  updated_at: time,
});

/** The zod schema of a stored `LogEntry`. It keeps unknown fields. */
export const logEntrySchema = z.looseObject({
  ...staleCause.partial().shape,
  id: words,
  type: typeField('log'),
  action: words,
  at: time,
  actor: text.nullable(),
  reason: text,
  question_id: questionId.optional(),
  answer_id: answerId.optional(),
  changes: z
    .record(
      text,
      z.looseObject({ from: z.unknown().optional(), to: z.unknown().optional() }, mustBe('an object')),
      mustBe('an object'),
    )
    .optional(),
});

const deletion = { type: typeField('deleted'), created_at: time.optional(), updated_at: time };

type RowSchemas = { readonly [Name in TableName]: { record: z.ZodType<Rows[Name]>; deleted?: z.ZodType<Rows[Name]> } };

export const rowSchemas: RowSchemas = {
  questions: { record: questionSchema, deleted: z.looseObject({ id: questionId, ...deletion }) },
  answers: { record: answerSchema, deleted: z.looseObject({ id: answerId, question_id: questionId, ...deletion }) },
  links: { record: linkSchema, deleted: z.looseObject({ ...linkEnds, ...deletion }) },
  entities: {
    record: z.looseObject({
      id: words,
      type: typeField('entity'),
      kind: words,
      snapshot: words,
      changed_at: time.optional(),
      updated_at: time,
    }),
  },
  baselines: {
    record: z.looseObject({
      ...linkEnds,
      type: typeField('baseline'),
      snapshot: words,
      answered_at: time,
      updated_at: time,
    }),
  },
  snapshots: { record: z.looseObject({ id: words, type: typeField('snapshot'), content: text }) },
  log: { record: logEntrySchema },
};

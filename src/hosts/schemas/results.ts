import * as z from 'zod';
import { type OpenQuestion, PRIORITIES, STATUSES } from '../../document/format/index.js';
import type { Thread } from '../../qfile/types.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import type { TextEdit } from '../../text/edits.js';
import { schemaOf } from './schema-of.js';

export const offset = z.int().min(0);
export const day = z.iso.date();

const point = z.object({ line: z.int().min(1), column: z.int().min(1), offset });
const range = z.object({ start: point, end: point });

/** A `TextEdit`, as an edit or a fix gives it and `applyEdits` takes it. */
export const textEditSchema = schemaOf<TextEdit>()(z.object({ start: offset, end: offset, text: z.string() }));

/** An `OpenQuestion`, as `parseDocument` gives it. */
export const openQuestionSchema = schemaOf<OpenQuestion>()(
  z.object({
    id: z.string().nullable(),
    title: z.string(),
    status: z.enum(STATUSES).nullable(),
    statusSource: z.enum(['field', 'mark', 'group', 'checkbox', 'strike-through', 'decision', 'default']),
    askedBy: z.string().nullable(),
    date: day.nullable(),
    question: z.string(),
    answer: z.string(),
    topic: z.string().nullable(),
    targets: z.array(z.string()),
    extraFields: z.array(z.object({ label: z.string(), value: z.string() })),
    choices: z.array(z.object({ label: z.string(), text: z.string(), recommended: z.boolean(), chosen: z.boolean() })),
    owner: z.string().nullable(),
    answeredBy: z.string().nullable(),
    due: day.nullable(),
    priority: z.literal(PRIORITIES).nullable(),
    blocking: z.boolean().nullable(),
    layout: z.enum(['heading', 'row', 'item', 'paragraph', 'marker']),
    range,
  }),
);

/** A `Diagnostic` of a document, a Q-file or a store. Its `code` may be any string. */
export const diagnosticSchema = schemaOf<Diagnostic>()(
  z.object({
    code: z.string(),
    severity: z.enum(['error', 'warning', 'info']),
    message: z.string(),
    range,
    questionId: z.string().exactOptional(),
    file: z.string().exactOptional(),
    related: z.array(z.object({ message: z.string(), range })).exactOptional(),
    fix: z.object({ description: z.string(), safe: z.boolean(), edits: z.array(textEditSchema) }).exactOptional(),
    change: z
      .object({
        entryId: z.string(),
        recordId: z.string(),
        field: z.string().exactOptional(),
        overridden: z.unknown().optional(),
        kept: z.unknown().optional(),
      })
      .exactOptional(),
  }),
);

/** A `Thread`, as `parseQFile` gives it. */
export const threadSchema = schemaOf<Thread>()(
  z.object({
    agent: z.string(),
    number: z.number().nullable(),
    question: z.string(),
    turns: z.array(
      z.object({
        role: z.enum(['user', 'agent']),
        agent: z.string().exactOptional(),
        text: z.string(),
        afterClose: z.boolean().exactOptional(),
        range,
      }),
    ),
    range,
  }),
);

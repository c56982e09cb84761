import * as z from 'zod';
import type { OpenQuestionPatch } from '../../document/format/question.js';
import type { NewOpenQuestion, ShortQuestion } from '../../document/operations/add.js';
import type { QuestionEdit } from '../../document/operations/edit.js';
import type { Integration, IntegrationRequest, IntegrationTerms } from '../../document/operations/integrate/request.js';
import type { QuestionRef } from '../../document/operations/locate.js';
import type { Revision } from '../../document/operations/log-revision.js';
import type { Clarification } from '../../document/operations/resolve-marker.js';
import { day, offset, openQuestionSchema } from './results.js';
import { schemaOf } from './schema-of.js';

const text = z.string();
const {
  title,
  status,
  askedBy,
  date,
  question,
  answer,
  targets,
  extraFields,
  owner,
  answeredBy,
  due,
  priority,
  blocking,
} = openQuestionSchema.shape;
const eitherWay = { answer, extraFields, owner, answeredBy, due, priority, blocking };
const signature = { date: day, author: text, version: text.optional() };

const markdown = z.strictObject({ markdown: text, replaces: text.optional() });
const wording = {
  content: z.union([text, z.record(text, z.union([text, markdown]))]).optional(),
  supersede: z.union([text, z.record(text, text)]).optional(),
  targets: targets.optional(),
};

/** A `QuestionRef`, which names the question of an edit. The start of a range is one. */
export const questionRefSchema = schemaOf<QuestionRef>()(z.union([text, z.object({ offset })]));

/** A `ShortQuestion`, for `addQuestion` in a document of any style. */
export const shortQuestionSchema = schemaOf<ShortQuestion>()(
  z
    .strictObject({ id: text, title, askedBy: text, date: day, targets, ...eitherWay })
    .partial()
    .extend({ question }),
);

/** A `NewOpenQuestion`, for `addQuestion` in the canonical format. */
export const newOpenQuestionSchema = schemaOf<NewOpenQuestion>()(
  shortQuestionSchema.extend({ title, askedBy: text, date: day, targets }),
);

/** An `OpenQuestionPatch`, for `editQuestion`. */
export const openQuestionPatchSchema = schemaOf<OpenQuestionPatch>()(
  z.strictObject({ title, status, askedBy, date, question, targets, ...eitherWay }).partial(),
);

/** A `QuestionEdit`, one of those that `editQuestions` takes. */
export const questionEditSchema = schemaOf<QuestionEdit>()(
  z.strictObject({
    id: questionRefSchema,
    patch: openQuestionPatchSchema,
    force: z.boolean().optional(),
    expect: openQuestionPatchSchema.optional(),
  }),
);

/** The `IntegrationTerms` of `integrateAnswers`. */
export const integrationTermsSchema = schemaOf<IntegrationTerms>()(
  z.strictObject({ ...signature, locked: targets.optional(), force: z.boolean().optional() }),
);

/** An `Integration`, for `integrateAnswer` and `integrateAcrossFiles`. */
export const integrationSchema = schemaOf<Integration>()(integrationTermsSchema.extend(wording));

/** An `IntegrationRequest`, one of those that `integrateAnswers` takes. */
export const integrationRequestSchema = schemaOf<IntegrationRequest>()(
  z.union([z.strictObject({ id: questionRefSchema, ...wording }), z.strictObject({ offset }), text]),
);

/** A `Revision`, for `logRevision`. */
export const revisionSchema = schemaOf<Revision>()(z.strictObject({ ...signature, changes: text }));

/** A `Clarification`, for `resolveMarker`. */
export const clarificationSchema = schemaOf<Clarification>()(
  z.strictObject({ answer, date: day, text: text.optional() }),
);

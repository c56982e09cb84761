import * as z from 'zod';
import type { OpenQuestionPatch } from '../../document/format/index.js';
import type {
  Clarification,
  Integration,
  IntegrationRequest,
  IntegrationTerms,
  NewOpenQuestion,
  QuestionEdit,
  QuestionRef,
  Revision,
  ShortQuestion,
} from '../../document/index.js';
import { passes } from '../../text/checks.js';
import { label, line, someProse } from '../../text/text-checks.js';
import { day, offset, openQuestionSchema } from './results.js';
import { schemaOf } from './schema-of.js';

const text = z.string();
const words = text.refine((value) => passes(someProse, value), 'Must not be blank.');
const oneLine = text.refine((value) => passes(line, value), 'Must be one line that is not blank.');
const aLabel = text.refine(
  (value) => passes(label, value),
  'Must be at most 79 characters, with no * and no closing colon.',
);
const targets = z.array(oneLine).min(1);
const { status, priority, blocking } = openQuestionSchema.shape;

const optionalFields = {
  answer: text,
  extraFields: z.array(z.object({ label: aLabel, value: text })),
  owner: oneLine.nullable(),
  answeredBy: oneLine.nullable(),
  due: day.nullable(),
  priority,
  blocking,
};
const canonicalFields = { title: oneLine, askedBy: oneLine, date: day, targets };
const signature = { date: day, author: oneLine, version: oneLine.optional() };

const markdown = z.strictObject({ markdown: words, replaces: words.optional() });
const wording = {
  content: z.union([words, z.record(text, z.union([words, markdown]))]).optional(),
  supersede: z.union([words, z.record(text, words)]).optional(),
  targets: targets.optional(),
};

/** A `QuestionRef`, which names the question of an edit. The start of a range is one. */
export const questionRefSchema = schemaOf<QuestionRef>()(z.union([text, z.object({ offset })]));

/** A `ShortQuestion`, for `addQuestion` in a document of any style. */
export const shortQuestionSchema = schemaOf<ShortQuestion>()(
  z
    .strictObject({
      id: oneLine,
      ...canonicalFields,
      ...optionalFields,
      choices: z
        .array(z.union([oneLine, z.strictObject({ text: oneLine, recommended: z.boolean().optional() })]))
        .min(2)
        .max(26),
    })
    .partial()
    .extend({ question: words }),
);

/** A `NewOpenQuestion`, for `addQuestion` in the canonical format. */
export const newOpenQuestionSchema = schemaOf<NewOpenQuestion>()(shortQuestionSchema.extend(canonicalFields));

/** An `OpenQuestionPatch`, for `editQuestion`. An empty value or `null` passes, since the question may have it already. */
export const openQuestionPatchSchema = schemaOf<OpenQuestionPatch>()(
  z
    .strictObject({
      title: oneLine.or(z.literal('')),
      status,
      askedBy: oneLine.nullable(),
      date: day.nullable(),
      question: words.or(z.literal('')),
      targets: z.array(oneLine),
      choice: oneLine,
      ...optionalFields,
    })
    .partial(),
);

/** A `QuestionEdit`, one of those that `editQuestions` takes. */
export const questionEditSchema = schemaOf<QuestionEdit>()(
  z.strictObject({
    id: questionRefSchema,
    patch: openQuestionPatchSchema,
    force: z.boolean().optional(),
    expect: openQuestionSchema
      .omit({ id: true, topic: true, choices: true, statusSource: true, layout: true, range: true })
      .partial()
      .strict()
      .optional(),
  }),
);

/** The `IntegrationTerms` of `integrateAnswers`. */
export const integrationTermsSchema = schemaOf<IntegrationTerms>()(
  z.strictObject({ ...signature, locked: z.array(oneLine).optional(), force: z.boolean().optional() }),
);

/** An `Integration`, for `integrateAnswer` and `integrateAcrossFiles`. */
export const integrationSchema = schemaOf<Integration>()(integrationTermsSchema.extend(wording));

/** An `IntegrationRequest`, one of those that `integrateAnswers` takes. */
export const integrationRequestSchema = schemaOf<IntegrationRequest>()(
  z.union([z.strictObject({ id: questionRefSchema, ...wording }), z.strictObject({ offset }), text]),
);

/** A `Revision`, for `logRevision`. */
export const revisionSchema = schemaOf<Revision>()(z.strictObject({ ...signature, changes: oneLine }));

/** A `Clarification`, for `resolveMarker`. */
export const clarificationSchema = schemaOf<Clarification>()(
  z.strictObject({ answer: oneLine, date: day, text: oneLine.or(z.literal('')).optional() }),
);

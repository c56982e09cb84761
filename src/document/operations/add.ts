import * as z from 'zod';
import { anObject, requireValue } from '../../text/arguments.js';
import type { Edited } from '../../text/edits.js';
import { ok } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { IdOptions, SharedOptions } from '../format/options.js';
import type { QuestionFields } from '../format/question.js';
import { type Survey, surveyOf } from '../links/survey.js';
import { isHeadingEntry } from '../read/interpret/entry.js';
import { type Rendered, renderQuestion } from '../write/canonical.js';
import { styleOf } from '../write/canonical-style.js';
import { refuseUnclosed, refuseUnreadable } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { escapeInput } from '../write/escape-values.js';
import { appendQuestions, homeSection } from '../write/home-section.js';
import { FIELDS, line, parseInput, someTargets } from '../write/input.js';
import { IdIssuer, usualFormat } from './issue-ids.js';

/** A question to ask. It starts as Open. */
export interface NewOpenQuestion
  extends Pick<QuestionFields, 'title' | 'askedBy' | 'date' | 'question' | 'targets'>,
    Partial<Pick<QuestionFields, 'answer' | 'extraFields'>> {
  /** Left out, it is one past the highest ID that the document defines or cites. */
  readonly id?: string;
}

const NEW_QUESTION = z.strictObject({
  ...FIELDS,
  id: line.optional(),
  status: z.literal('Open', 'must be Open in a new question').default('Open'),
  answer: FIELDS.answer.default(''),
  targets: someTargets,
  extraFields: FIELDS.extraFields.default([]),
});

function add(
  survey: Survey,
  questions: readonly NewOpenQuestion[],
  options: IdOptions,
  nameOf: (index: number) => string,
): EditResult<Edited & { ids: string[] }> {
  for (const [index, question] of questions.entries()) requireValue(question, nameOf(index), anObject);
  const refusal = refuseUnreadable(survey) ?? refuseUnclosed(survey);
  if (refusal !== undefined) return refusal;
  const style = styleOf(survey, survey.entries.findLast(isHeadingEntry));
  const issuer = new IdIssuer(survey, usualFormat(survey), options.reservedIds);
  const added: Rendered[] = [];
  for (const [index, question] of questions.entries()) {
    const input = parseInput(NEW_QUESTION, question, nameOf(index));
    if (!input.ok) return input;
    const escaped = escapeInput(survey.context, input.value);
    if (!escaped.ok) return escaped;
    const taken = input.value.id === undefined ? undefined : issuer.claim(input.value.id);
    if (taken !== undefined) return taken;
    const values = { ...escaped.value, id: input.value.id ?? issuer.next() };
    added.push({ values, block: renderQuestion(values, style) });
  }
  const result = appendQuestions(survey, added, homeSection(survey, 'last'));
  return result.ok ? ok({ ...result.value.edited, ids: added.map(({ values }) => values.id as string) }) : result;
}

/** Adds a question after the last one, in the style of its neighbours. A document without the section gets one. */
export function addQuestion(
  document: DocumentInput,
  question: NewOpenQuestion,
  options: SharedOptions = {},
): EditResult<Edited & { readonly id: string }> {
  const result = add(surveyOf(document, options), [question], options, () => 'question');
  return result.ok
    ? ok({ text: result.value.text, edits: result.value.edits, id: result.value.ids[0] as string })
    : result;
}

/** Like `addQuestion` for many at once, all or none, reading the document only once. */
export function addQuestions(
  document: DocumentInput,
  questions: readonly NewOpenQuestion[],
  options: SharedOptions = {},
): EditResult<Edited & { readonly ids: string[] }> {
  requireValue(questions, 'questions', { expected: 'an array', test: Array.isArray });
  return add(surveyOf(document, options), questions, options, (index) => `questions[${index}]`);
}

import * as z from 'zod';
import { sliceOf } from '../../markdown/page.js';
import { anObject, checkOptions, requireValue } from '../../text/arguments.js';
import type { Edited, TextEdit } from '../../text/edits.js';
import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { EditOptions, SharedOptions } from '../format/options.js';
import { isSameValue, nameOf, type OpenQuestionPatch, PLACE_NAMES, type Values } from '../format/question.js';
import { statusTransitions } from '../format/transitions.js';
import { destinationOf, lacksSourceLine } from '../links/destination.js';
import { type Survey, surveyOf } from '../links/survey.js';
import { anything, EDIT_OPTIONS } from '../read/check-options.js';
import type { Entry, HeadingEntry } from '../read/interpret/entry.js';
import { type Label, strongName } from '../read/lines/labels.js';
import { commit, toEdited } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { escapeInput } from '../write/escape-values.js';
import { patchEdits } from '../write/heading.js';
import { FIELDS, parseInput, someTargets } from '../write/input.js';
import { locate, type QuestionRef } from './locate.js';

/** One question's part of `editQuestions`. */
export interface QuestionEdit extends Pick<EditOptions, 'force' | 'expect'> {
  readonly id: QuestionRef;
  readonly patch: OpenQuestionPatch;
}

const PATCH = z
  .strictObject({ ...FIELDS, targets: someTargets, id: z.never('cannot be changed by an edit. Use renumberQuestion') })
  .partial();

/** The values of a patch that differ from the question's. */
function differences<T extends object>(entry: Entry, patch: T): Partial<T> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined &&
    !PLACE_NAMES.some((each) => each === name) &&
    !(Object.hasOwn(entry, name) && isSameValue(entry[name as keyof Values], value));
  return Object.fromEntries(Object.entries(patch).filter(differs)) as Partial<T>;
}

export function refuseUnexpected(entry: Entry, expect: OpenQuestionPatch = {}): EditRefusal | undefined {
  const [name] = Object.keys(differences(entry, expect)) as (keyof Values)[];
  if (name === undefined) return undefined;
  const now = typeof entry[name] === 'string' ? entry[name] : JSON.stringify(entry[name]);
  return refuse(
    'changed-meanwhile',
    `The ${name} of ${nameOf(entry)} is now ${quote(now)}, not what was expected. Read it again, and redo the edit.`,
  );
}

export function refuseUnintegrated(survey: Survey, question: Values): EditRefusal | undefined {
  const { id, targets } = question;
  const name = nameOf(question);
  const advice = 'Use integrateAnswer, or pass force.';
  if (targets.length === 0 && !survey.sourceLines().has(id)) {
    return refuse('not-integrated', `${name} has no source line in the document. ${advice}`);
  }
  const target = targets.find(
    (text) => destinationOf(survey, text).obstacle !== undefined || lacksSourceLine(survey, id, text) !== undefined,
  );
  return target === undefined
    ? undefined
    : refuse('not-integrated', `${name} has no source line in its target ${quote(target)}. ${advice}`);
}

function refuseChange(
  survey: Survey,
  entry: HeadingEntry,
  patch: Partial<Values>,
  force = false,
): EditRefusal | undefined {
  const name = nameOf(entry);
  const next = { ...entry, ...patch };
  if (patch.status && entry.status !== null && !statusTransitions[entry.status].includes(patch.status)) {
    return refuse(
      'invalid-transition',
      `${name} cannot go from ${entry.status} to ${patch.status}. It can go to ${statusTransitions[entry.status].join(' or ')}.`,
    );
  }
  if (patch.answer === '' && !force) {
    return refuse('answer-lost', `${name} has an answer, which this would erase. Pass force to do so.`);
  }
  if (next.status === 'Resolved' && next.answer === '' && (patch.status !== undefined || patch.answer !== undefined)) {
    return refuse('missing-answer', `${name} cannot be Resolved without an answer. Give it one, or make it Open.`);
  }
  if (
    patch.question !== undefined &&
    entry.syntax.named.question === undefined &&
    entry.question !== '' &&
    entry.question !== entry.title
  ) {
    return refuse(
      'needs-migration',
      `${name} has no Question label to say where its text is. Run migrateDocument first.`,
    );
  }
  return patch.status === 'Resolved' && !force ? refuseUnintegrated(survey, next) : undefined;
}

/** Checks a patch, and gives the values that it changes, escaped for the question that they go into. */
function prepare(
  survey: Survey,
  entry: HeadingEntry,
  { patch, force, expect }: QuestionEdit,
): EditResult<Partial<Values>> {
  const input = refuseUnexpected(entry, expect) ?? parseInput(PATCH, differences(entry, patch), 'patch');
  if (!input.ok) return input;
  const { named, fields } = entry.syntax;
  const isCanonical = fields.every(({ name, label }) => name === undefined || strongName(label) !== undefined);
  const isField = ({ meaning }: Label): boolean =>
    !isCanonical || (meaning?.name !== undefined && named[meaning.name] === undefined);
  const escaped = escapeInput(survey.context, input.value, {
    isField,
    marked: sliceOf(survey.page, entry),
    old: new Set(`${entry.question}\n${entry.answer}`.split('\n')),
  });
  if (!escaped.ok) return escaped;
  const changed: Partial<Values> = differences(entry, escaped.value);
  return refuseChange(survey, entry, changed, force) ?? ok(changed);
}

function edit(survey: Survey, requests: readonly QuestionEdit[]): EditResult<Edited> {
  const patches = new Map<Entry, Partial<Values>>();
  const edits: TextEdit[][] = [];
  for (const request of requests) {
    requireValue(request.patch, 'patch', anObject);
    const entry = locate(survey, request.id);
    if (!entry.ok) return entry;
    if (patches.has(entry.value)) {
      return refuse('invalid-input', `${nameOf(entry.value)} is edited twice. Merge the two patches.`);
    }
    const patch = prepare(survey, entry.value, request);
    if (!patch.ok) return patch;
    patches.set(entry.value, patch.value);
    edits.push(patchEdits(survey, entry.value, patch.value));
  }
  return toEdited(
    commit(
      survey,
      { edits: edits.flat(), headings: 0 },
      survey.entries.map((entry) => ({ ...entry, ...patches.get(entry) })),
    ),
  );
}

/**
 * Changes fields of a question, and no other byte. The status follows `statusTransitions`, and Resolved needs an answer
 * and a source line in every target.
 */
export function editQuestion(
  document: DocumentInput,
  id: QuestionRef,
  patch: OpenQuestionPatch,
  options: SharedOptions = {},
): EditResult<Edited> {
  const survey = surveyOf(document, options);
  return edit(survey, [{ id, patch, force: options.force, expect: options.expect }]);
}

/** Like `editQuestion` for many at once, all or none, reading the document only once. */
export function editQuestions(
  document: DocumentInput,
  edits: readonly QuestionEdit[],
  options: SharedOptions = {},
): EditResult<Edited> {
  requireValue(edits, 'edits', { expected: 'an array', test: Array.isArray });
  for (const [index, each] of edits.entries()) {
    checkOptions(each, { ...EDIT_OPTIONS, id: anything, patch: anObject }, `edits[${index}]`);
  }
  return edit(surveyOf(document, options), edits);
}

import { aBoolean } from '../text/arguments.js';
import type { Range } from '../text/position.js';
import type { ReadOptions } from './format/options.js';
import { awaitsIntegration, type OpenQuestion, type Status } from './format/question.js';
import { surveyOf } from './links/survey.js';
import { nameOf } from './lint/rule.js';
import { findAll, listFindings } from './lint/run.js';
import { VALIDATE_OPTIONS, type ValidateOptions } from './lint/validate.js';
import type { DocumentInput } from './parse.js';
import type { Entry } from './read/interpret/entry.js';
import { toQuestion } from './read/public-views.js';

/** Where a document's questions stand. */
export interface Summary {
  /** Why the document was not read at all, which leaves every count at 0. Otherwise `null`. */
  readonly unreadable: string | null;
  readonly total: number;
  /** `unknown` counts the statuses that are written but not understood. */
  readonly counts: Record<Status | 'unknown', number>;
  /** Those with no answer that are neither Resolved nor Deferred. */
  readonly awaitingAnswer: OpenQuestion[];
  /** Those with an answer that are not Resolved. */
  readonly awaitingIntegration: OpenQuestion[];
}

/** What counts against approval, beside the lint errors that the other options decide. */
export interface ApprovalOptions extends ValidateOptions {
  /** Default `false`. */
  readonly deferredBlocks?: boolean;
}

/** One thing that stands in the way of approval. */
export interface ApprovalReason {
  readonly code: 'open-question' | 'unintegrated-answer' | 'deferred-question' | 'lint-error';
  readonly message: string;
  readonly range: Range;
  readonly questionId?: string;
}

/** A document is ready when there is no reason against it. */
export interface Approval {
  readonly ready: boolean;
  readonly reasons: ApprovalReason[];
}

function awaitsAnswer({ answer, status }: Entry): boolean {
  return answer === '' && (status === 'Open' || status === null);
}

/** `integrate` if some question has an answer and is not Resolved, else `review`. */
export function detectMode(document: DocumentInput, options: ReadOptions = {}): 'integrate' | 'review' {
  return surveyOf(document, options, {}).entries.some(awaitsIntegration) ? 'integrate' : 'review';
}

/** Counts the questions by status, and lists those that wait for an answer or for integration. */
export function summarize(document: DocumentInput, options: ReadOptions = {}): Summary {
  const survey = surveyOf(document, options, {});
  const { entries } = survey;
  const counts = { Open: 0, Resolved: 0, Deferred: 0, unknown: 0 };
  for (const { status } of entries) counts[status ?? 'unknown']++;
  const those = (test: (entry: Entry) => boolean): OpenQuestion[] =>
    entries.filter(test).map((entry) => toQuestion(survey, entry));
  return {
    unreadable: survey.unreadable?.message ?? null,
    total: entries.length,
    counts,
    awaitingAnswer: those(awaitsAnswer),
    awaitingIntegration: those(awaitsIntegration),
  };
}

function reasonAgainst(entry: Entry, deferredBlocks = false): Pick<ApprovalReason, 'code' | 'message'> | undefined {
  const name = nameOf(entry);
  if (awaitsIntegration(entry)) {
    return { code: 'unintegrated-answer', message: `${name} has an answer that is not integrated. Integrate it.` };
  }
  if (awaitsAnswer(entry)) return { code: 'open-question', message: `${name} is still open. Answer or defer it.` };
  if (entry.status !== 'Deferred' || !deferredBlocks) return undefined;
  return { code: 'deferred-question', message: `${name} is deferred. Answer it.` };
}

/** Gives a reason for each open question, each answer that is not integrated and each lint error, in source order. */
export function checkApproval(document: DocumentInput, options: ApprovalOptions = {}): Approval {
  const survey = surveyOf(document, options, { ...VALIDATE_OPTIONS, deferredBlocks: aBoolean });
  const reasons: ApprovalReason[] = [];
  for (const entry of survey.entries) {
    const reason = reasonAgainst(entry, options.deferredBlocks);
    if (reason !== undefined) {
      reasons.push({
        ...reason,
        range: survey.page.lines.range(entry),
        ...(entry.id !== null && { questionId: entry.id }),
      });
    }
  }
  const errors = findAll(survey, options).filter(({ severity }) => severity === 'error');
  for (const { message, range, questionId } of listFindings(survey, errors, options.maxFindings)) {
    reasons.push({ code: 'lint-error', message, range, ...(questionId !== undefined && { questionId }) });
  }
  return { ready: reasons.length === 0, reasons: reasons.sort((a, b) => a.range.start.offset - b.range.start.offset) };
}

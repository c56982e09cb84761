import type { DocumentInput } from './format/document.js';
import type { SharedOptions } from './format/options.js';
import { awaitsAnswer, awaitsIntegration, countByStatus, type OpenQuestion, type Status } from './format/question.js';
import { readDocument } from './links/indexed-document.js';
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

/** `integrate` if some question has an answer and is not Resolved, else `review`. */
export function detectMode(document: DocumentInput, options: SharedOptions = {}): 'integrate' | 'review' {
  return readDocument(document, options).entries.some(awaitsIntegration) ? 'integrate' : 'review';
}

/** Counts the questions by status, and lists those that wait for an answer or for integration. */
export function summarize(document: DocumentInput, options: SharedOptions = {}): Summary {
  const doc = readDocument(document, options);
  const { entries } = doc;
  const those = (test: (entry: Entry) => boolean): OpenQuestion[] =>
    entries.filter(test).map((entry) => toQuestion(doc, entry));
  return {
    unreadable: doc.unreadable?.message ?? null,
    total: entries.length,
    counts: countByStatus(entries),
    awaitingAnswer: those(awaitsAnswer),
    awaitingIntegration: those(awaitsIntegration),
  };
}

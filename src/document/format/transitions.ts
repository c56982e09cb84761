import type { Status } from './question.js';

/** The statuses that a document's question may go to from each. */
export const statusTransitions: Readonly<Record<Status, readonly Status[]>> = Object.freeze({
  Open: Object.freeze(['Deferred', 'Resolved'] as const),
  Deferred: Object.freeze(['Open', 'Resolved'] as const),
  Resolved: Object.freeze(['Open'] as const),
});

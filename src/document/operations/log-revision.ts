import { readInput, requireValue } from '../../text/arguments.js';
import { anObject, objectOf } from '../../text/checks.js';
import type { Edited } from '../../text/edits.js';
import { line } from '../../text/text-checks.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { readDocument } from '../links/indexed-document.js';
import { NO_EXPECT } from '../read/check-options.js';
import { commit, refuseUnclosed, refuseUnreadable, toEdited } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { historyEntry, type Signature } from '../write/history.js';
import { SIGNATURE } from '../write/input.js';
import { unlessLocked } from '../write/locks.js';
import { refuseOversize } from '../write/oversize.js';

/** An entry of the revision history. */
export interface Revision extends Signature {
  /** What changed, as one line of plain text. */
  readonly changes: string;
}

const REVISION = objectOf({ ...SIGNATURE, changes: line });

/** Adds a host's own entry to the revision history, in its form and order. A document without one gets it at its end. */
export function logRevision(
  document: DocumentInput,
  revision: Revision,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options, NO_EXPECT);
  requireValue(revision, 'revision', anObject);
  const input = refuseUnreadable(doc) ?? refuseUnclosed(doc) ?? readInput(REVISION, revision, 'revision');
  if (!input.ok) return input;
  return (
    refuseOversize(doc, [input.value]) ??
    toEdited(unlessLocked(doc, options, commit(doc, historyEntry(doc, input.value.changes, input.value), doc.entries)))
  );
}

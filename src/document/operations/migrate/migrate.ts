import { composeEdits, type Edited, edited } from '../../../text/edits.js';
import { ok } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { HISTORY_ENTRIES } from '../../language/written-words.js';
import { readDocument } from '../../links/indexed-document.js';
import { NO_EXPECT, signatureIn } from '../../read/check-options.js';
import { type Committed, commit, refuseConflict, refuseUnclosed, refuseUnreadable } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { historyEntry } from '../../write/history.js';
import { Locks } from '../../write/locks.js';
import { IdIssuer, usualFormat } from '../issue-ids.js';
import type { Mention } from '../renumber.js';
import { leftAloneIn } from '../renumber.js';
import { gather } from './gather.js';
import { mentionsOfFormer, repairIds } from './repair-ids.js';

/** Moving questions can change which section takes the questions, and so call for another round. */
const MAX_ROUNDS = 4;

/** A migrated document. */
export interface Migrated extends Edited {
  /**
   * Where the new text still has an ID that `renumber` replaced, because it may mean something else there: a quarter,
   * a requirement, or an example in code. Each is for a person to look at. Absent if there is none.
   */
  readonly leftAlone?: Mention[];
}

/**
 * Rewrites the questions of every form as canonical sections, in one Open Questions section. No text is lost: unknown
 * columns and labels become extra fields, and the prose around the questions stays. It refuses rather than
 * lose a word or a link. A second run changes nothing.
 */
export function migrateDocument(document: DocumentInput, options: SharedOptions = {}): EditResult<Migrated> {
  const first = readDocument(document, options, NO_EXPECT);
  const signature = signatureIn(options);
  const refusal = refuseUnreadable(first) ?? refuseUnclosed(first) ?? refuseConflict(first);
  if (refusal !== undefined) return refusal;

  let doc = first;
  let change = edited(doc.source, []);
  const take = (step: Committed): void => {
    doc = step.doc;
    change = composeEdits(change, step.edited);
  };
  const issuer = new IdIssuer(doc, options.renumber ? doc.context.idFormat : usualFormat(doc), options.reservedIds);
  let count: number | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const gathered = gather(doc, { askedBy: options.askedBy?.trim(), date: options.date }, issuer);
    if (!gathered.ok) return gathered;
    if (gathered.value.edited.edits.length === 0) break;
    count ??= gathered.value.count;
    take(gathered.value);
  }
  let formerIds = new Set<string>();
  if (options.renumber) {
    const renumbered = repairIds(doc, options.reservedIds);
    if (!renumbered.ok) return renumbered;
    formerIds = renumbered.value.formerIds;
    take(renumbered.value);
  }
  if (signature !== undefined && change.edits.length > 0) {
    const entry = HISTORY_ENTRIES.migrated(count);
    const logged = commit(doc, historyEntry(doc, entry, signature), doc.entries);
    if (!logged.ok) return logged;
    take(logged.value);
  }
  const locked = new Locks(first, options.locked).refuseChanged(first, () => doc);
  return locked ?? ok({ ...change, ...leftAloneIn(doc, mentionsOfFormer(doc, formerIds)) });
}

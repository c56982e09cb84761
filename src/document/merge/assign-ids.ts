import { once } from '../../text/collections.js';
import { idKey, isBareNumber, splitId } from '../format/ids.js';
import { foreignIdLabel } from '../links/foreign-ids.js';
import { isLocal } from '../links/references.js';
import { IdIssuer } from '../operations/issue-ids.js';
import type { Entry } from '../read/interpret/entry.js';
import { type Identity, isKept, type MatchedVersions } from './match-questions.js';
import { sideToTake } from './three.js';
import { keyFor } from './unit.js';
import type { Version } from './version.js';

/**
 * A key that is equal for two questions whose IDs collide. A plain number has to be unique under its heading only. The ID
 * of something else, such as a work package, may be on any number of questions, and has no key.
 */
export function idScopeKey({ doc }: Version, entry: Entry): string | null {
  const { id, syntax, layout } = entry;
  if (id === null || foreignIdLabel(doc.context, entry) !== undefined) return null;
  const parent = layout === 'heading' ? syntax.node?.parent : syntax.node;
  return isBareNumber(id) ? keyFor(id, parent?.parent?.key ?? '', parent?.key ?? '') : idKey(id);
}

/** The version of a question whose ID it keeps, or `undefined` if the sides disagree. */
function idSource({ base, ours, theirs, isUncertain }: Identity): Entry | undefined {
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  if (base === undefined && !isUncertain) return ours.id === null ? theirs : ours;
  const side = sideToTake({ base: base?.id ?? null, ours: ours.id, theirs: theirs.id });
  return side && { ours, theirs }[side];
}

/**
 * The ID that each question has after the merge: that of the side which changed it, ours if both added the question, and
 * the next free one if they took an ID that we took too. A question is left out if it is gone or its ID is in conflict.
 */
export function assignIds({ versions, identities }: MatchedVersions): Map<Identity, string> {
  const taken = new Set(
    identities.map(({ base, ours }) =>
      ours === undefined || ours.id === base?.id ? null : idScopeKey(versions.ours, ours),
    ),
  );
  taken.delete(null);
  // If both sides reuse the ID of a question that they removed, both may have rewritten it, so neither is renumbered.
  for (const { base, ours, theirs } of identities)
    if (base && !ours && !theirs) taken.delete(idScopeKey(versions.base, base));

  const reserved = once(() =>
    [versions.base.doc, versions.ours.doc].flatMap(({ entries, references }) =>
      [...entries, ...references().filter(isLocal)].flatMap(({ id }) => id ?? []),
    ),
  );
  const issuers = new Map<string, IdIssuer>();
  const nextAfter = (id: string): string => {
    const format = splitId(id);
    if (format === undefined) return id;
    const issuer = issuers.get(format.prefix) ?? new IdIssuer(versions.theirs.doc, format, reserved());
    issuers.set(format.prefix, issuer);
    return issuer.next();
  };
  const ids = new Map<Identity, string>();
  for (const identity of identities.filter(isKept)) {
    const entry = idSource(identity);
    if (entry?.id == null) continue;
    const isTaken = entry === identity.theirs && taken.has(idScopeKey(versions.theirs, entry));
    ids.set(identity, isTaken ? nextAfter(entry.id) : entry.id);
  }
  return ids;
}

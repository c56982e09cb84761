import { isHidden } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import { sortEdits, type TextEdit } from '../../text/edits.js';
import { matchAt } from '../../text/patterns.js';
import { type Span, spanAt } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { idKey, splitId } from '../format/ids.js';
import { mayBeForeignId } from '../links/foreign-ids.js';
import { ownFragments } from '../links/own-fragments.js';
import { findReferences, isLocal, numbersOf, searchIn } from '../links/references.js';
import type { Entry } from '../read/interpret/entry.js';
import { Locks } from '../write/locks.js';
import { findLooseCitations, isBeforeYear } from './loose-citations.js';
import { type Identity, type MatchedVersions, stableIdKey } from './match-questions.js';
import { newLineTest } from './new-lines.js';
import { rangeTest } from './number-ranges.js';
import { otherSide, type Side } from './three.js';
import type { ForcedConflicts, Version } from './version.js';

const ID_IN_ANCHOR = /[a-z][a-z_-]{0,40}\d{1,15}(?:-\d{1,15}){0,3}(?![a-z\d])/y;
const LAST_NUMBER = /(?<=\d)-\d+$/;
const WRITTEN_ANCHOR = /\b(?:id|name)=["']|\{#/g;
const DIGITS = /\d+/;

/** How the merge changes an ID that one side uses. */
interface IdChange {
  readonly id: string;
  /** The ID to write for it, or `undefined` if no ID surely means the same after the merge. */
  readonly to: string | undefined;
  /** Whether the side has a question with this ID. */
  readonly isDefined: boolean;
}

/** By `idKey`, the IDs that mean something else after the merge than they do on a side. */
function idChangesOn(side: Side, matched: MatchedVersions, ids: ReadonlyMap<Identity, string>): Map<string, IdChange> {
  const { versions, identityOf } = matched;
  const own = groupBy(versions[side].questions, ({ id }) => stableIdKey(id));
  const changes = new Map<string, IdChange>();
  for (const [identity, id] of ids) {
    const key = stableIdKey(id);
    if (key !== null && key !== stableIdKey(identity[side]?.id))
      changes.set(key, { id, to: undefined, isDefined: own.has(key) });
  }
  for (const [key, entries] of own) {
    for (const entry of entries) {
      const [identity, id] = [identityOf(entry), entry.id as string];
      const other = identity[otherSide(side)];
      const to = ids.get(identity);
      // A question that lost its ID, or that has two, is still there. One that was removed is not.
      const isChanged = to === undefined ? other !== undefined : to !== id;
      const isCertain =
        entries.length === 1 && stableIdKey(to) !== null && !(identity.isUncertain && other !== undefined);
      if (isChanged) changes.set(key, { id, to: isCertain ? to : undefined, isDefined: true });
    }
  }
  return changes;
}

/** Writes a new ID where a question has its own: in its head, its index rows, and the label `**A4.**` that answers Q4. */
function definitionEdits(source: string, { id, syntax, index, places: { answer } }: Entry, to: string): TextEdit[] {
  const number = to.slice(splitId(to)?.prefix.length);
  const edits = [syntax, ...index].flatMap(({ id: written }) =>
    written === undefined
      ? []
      : { start: written.start, end: written.end, text: written.text === id ? to : String(Number(number)) },
  );
  const label = answer && DIGITS.exec(source.slice(answer.whole.start, answer.start));
  if (!answer || !label || Number(label[0]) !== splitId(id ?? '')?.number) return edits;
  const start = answer.whole.start + label.index;
  return [...edits, { start, end: start + label[0].length, text: number }];
}

/** The IDs that open an anchor or the fragment of a link, as in `#q-004-fees`. */
function idsInAnchors({ doc }: Version, isKnown: (id: string) => boolean): (Span & { id: string })[] {
  const { page } = doc;
  const anchors = Array.from(page.text.matchAll(WRITTEN_ANCHOR), ({ index, 0: found }) => index + found.length);
  return [...ownFragments(doc).map(({ start }) => start), ...anchors]
    .sort((a, b) => a - b)
    .flatMap((start) => {
      let id = isHidden(page, start) ? undefined : matchAt(ID_IN_ANCHOR, page.text, start)?.[0];
      // A second number belongs to the ID in `q-043-02`, and to the title in `q-004-2027-budget`.
      while (id !== undefined && !isKnown(id) && LAST_NUMBER.test(id)) id = id.replace(LAST_NUMBER, '');
      return id === undefined ? [] : { start, end: start + id.length, id };
    });
}

/** Gives an edit for each citation of a changed ID that is safe to rewrite. The other citations are `unsure`. */
function updateCitations(
  version: Version,
  changes: ReadonlyMap<string, IdChange>,
): { edits: TextEdit[]; unsure: Span[] } {
  const [edits, unsure]: [TextEdit[], Span[]] = [[], []];
  if (changes.size === 0) return { edits, unsure };
  const { page, context } = version.doc;
  const search = searchIn(version.doc);
  const known = new Set([...changes.keys(), ...Array.from(search.ids, idKey)]);
  const anchors = idsInAnchors(version, (id) => known.has(idKey(id)));
  for (const { start, end, id } of anchors) {
    const change = changes.get(idKey(id));
    if (change?.to !== undefined) edits.push({ start, end, text: change.to.toLowerCase() });
    else if (change?.isDefined) unsure.push({ start, end });
  }
  const changed = [...changes.values()];
  const hasChanged = rangeTest(changed.flatMap(({ id, isDefined }) => (isDefined && splitId(id)) || []));
  const ids = new Set([...search.ids, ...changed.map(({ id }) => id)]);
  for (const reference of findReferences(page, { ...search, ids })) {
    const { start, end, id, last, file, mayBeQuarter } = reference;
    if (file !== undefined || spanAt(anchors, start) || (mayBeQuarter && isBeforeYear(page.text, end))) continue;
    const change = changes.get(idKey(id));
    const isCertain = isLocal(reference) && !mayBeForeignId(context, id);
    if (last !== undefined) {
      const run = numbersOf(reference);
      if (run !== undefined && hasChanged(run.prefix, run.from, run.to)) unsure.push(reference);
    } else if (change?.to !== undefined && isCertain) edits.push({ start, end, text: change.to });
    else if (change !== undefined && (change.isDefined || isCertain)) unsure.push(reference);
  }
  return { edits, unsure };
}

/**
 * Gives the edits that write the merged IDs into the lines that a side added or changed. A line with a citation that is
 * not safe to rewrite, or is in a `locked` section, must become a conflict. Older lines need no edit: the side that changed an ID has them too.
 */
export function updateIds(
  side: Side,
  matched: MatchedVersions,
  ids: ReadonlyMap<Identity, string>,
  locked: readonly string[] | undefined,
): { edits: TextEdit[]; forced: ForcedConflicts } {
  const version = matched.versions[side];
  const { source } = version.doc;
  const isNew = newLineTest(matched, side);
  const definitions = version.questions.flatMap((entry) => {
    const identity = matched.identityOf(entry);
    const to = ids.get(identity);
    return to === undefined || entry.id === null || to === entry.id ? [] : definitionEdits(source, entry, to);
  });
  const ownIds = version.questions
    .flatMap(({ syntax, index }) => [syntax, ...index].flatMap(({ id }) => id ?? []))
    .sort((a, b) => a.start - b.start);
  const isCitation = ({ start, end }: Span): boolean =>
    !spanAt(ownIds, start) && !spanAt(ownIds, end - 1) && isNew(start);
  const cited = updateCitations(version, idChangesOn(side, matched, ids));
  const locks = new Locks(version.doc, locked);
  const isLocked = (span: Span): boolean => locks.refuseAt(version.doc, span, '') !== undefined;
  const rewritten = cited.edits.filter((edit) => isCitation(edit) && !isLocked(edit));
  const edits = sortEdits([...definitions.filter(({ start }) => isNew(start)), ...rewritten]);

  const unsure = [...cited.unsure, ...cited.edits.filter(isLocked), ...findLooseCitations(side, matched, ids)].filter(
    isCitation,
  );
  return {
    edits: edits.filter(({ start }, index) => start >= (edits[index - 1]?.end ?? 0)),
    forced: new Map(
      unsure.map(({ start, end }) => [
        version.lineAt(start),
        `cites ${quote(source.slice(start, end))}, which may mean another question after the merge than it does in ${side}`,
      ]),
    ),
  };
}

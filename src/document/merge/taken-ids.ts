import { isHidden } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import { sortEdits, type TextEdit } from '../../text/edits.js';
import { matchAt } from '../../text/patterns.js';
import { idKey, isBareNumber, splitId } from '../format/ids.js';
import { ownFragments } from '../links/own-fragments.js';
import { isLocal } from '../links/references.js';
import { IdIssuer } from '../operations/issue-ids.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Identity } from './identity.js';
import type { Side, Three } from './three.js';
import { keyFor, keysOf } from './unit.js';
import type { Version } from './version.js';

const ID_IN_ANCHOR = /[a-z][a-z_-]{0,40}\d{1,15}(?![a-z\d])/y;
const WRITTEN_ANCHOR = /\b(?:id|name)=["']|\{#/g;
const DIGITS = /\d+/;

/** A plain number counts the questions under one heading only. */
export function claimOfId({ id, syntax, layout }: Entry): string | null {
  if (id === null) return null;
  const home = layout === 'heading' ? syntax.node?.parent : syntax.node;
  return isBareNumber(id) ? keyFor(id, home?.key ?? '') : idKey(id);
}

/**
 * The new IDs of their questions: the next where both sides took an ID, and ours where both added the question or we
 * renumbered it. In a rebase, that carries a new ID on to the commits that follow.
 */
export function settleIds(versions: Three<Version>, identities: readonly Identity[]): Map<Entry, string> {
  const claimsOf = (side: Side): (string | null)[] =>
    identities.map(({ base, [side]: entry }) =>
      entry === undefined || entry.id === base?.id ? null : claimOfId(entry),
    );
  const [ours, theirs] = [claimsOf('ours'), claimsOf('theirs')];
  const taken = new Set(ours);
  // Under the ID of a question that is gone from both sides, each may have rewritten that question.
  for (const { base, ours, theirs } of identities) if (base && !ours && !theirs) taken.delete(claimOfId(base));

  const reserved = once(() =>
    [versions.base.survey, versions.ours.survey].flatMap(({ entries, references }) =>
      [...entries, ...references().filter(isLocal)].flatMap(({ id }) => id ?? []),
    ),
  );
  const issuers = new Map<string, IdIssuer>();
  const ids = new Map<Entry, string>();
  for (const [index, { base, ours: same, theirs: entry, isGuessed }] of identities.entries()) {
    if (entry?.id == null) continue;
    const format = splitId(entry.id);
    const followsOurs = base === undefined || (base.id === entry.id && !isGuessed && !isBareNumber(entry.id));
    if (same?.id != null && (followsOurs || same.id === entry.id)) {
      if (same.id !== entry.id) ids.set(entry, same.id);
    } else if (format !== undefined && theirs[index] !== null && taken.has(theirs[index] ?? null)) {
      const issuer = issuers.get(format.prefix) ?? new IdIssuer(versions.theirs.survey, format, reserved());
      issuers.set(format.prefix, issuer);
      ids.set(entry, issuer.next());
    }
  }
  return ids;
}

/** The `4` of `**A4.**`, the label that answers Q4. */
function answerLabelEdits(source: string, { id, places: { answer } }: Entry, next: string): TextEdit[] {
  const found = answer && DIGITS.exec(source.slice(answer.whole.start, answer.start));
  if (!answer || !found || Number(found[0]) !== splitId(id ?? '')?.number) return [];
  const start = answer.whole.start + found.index;
  return [{ start, end: start + found[0].length, text: next.slice(splitId(next)?.prefix.length) }];
}

/** Writes new IDs into their version. A line that the base has too meant something else by the ID, and stays. */
export function idEdits({ base, theirs }: Three<Version>, ids: ReadonlyMap<Entry, string>): TextEdit[] {
  if (ids.size === 0) return [];
  const { source, page, byId, references } = theirs.survey;
  const own = [...ids].flatMap(([entry, text]) => [
    ...[entry.syntax, ...entry.index].flatMap(({ id }) =>
      id === undefined
        ? []
        : { start: id.start, end: id.end, text: id.text === entry.id ? text : String(splitId(text)?.number) },
    ),
    ...answerLabelEdits(source, entry, text),
  ]);
  const unique = [...ids].filter(([{ id }]) => byId().get(id ?? '')?.length === 1);
  const next = new Map(unique.map(([{ id }, text]) => [id?.toLowerCase(), text]));
  const cited = references()
    .filter((reference) => isLocal(reference) && reference.last === undefined)
    .map(({ start, end, id }) => ({ start, end, text: next.get(id.toLowerCase()) ?? '' }));
  const anchors = Array.from(page.text.matchAll(WRITTEN_ANCHOR), ({ index, 0: found }) => ({
    start: index + found.length,
  }));
  const linked = [...ownFragments(theirs.survey), ...anchors].map(({ start }) => {
    const slug = isHidden(page, start) ? '' : (matchAt(ID_IN_ANCHOR, page.text, start)?.[0] ?? '');
    return { start, end: start + slug.length, text: next.get(slug)?.toLowerCase() ?? '' };
  });
  const old = new Set(keysOf(base.lines));
  const added = [...cited, ...linked].filter(
    ({ start, text }) => text !== '' && !old.has(theirs.lines[theirs.lineAt(start)]?.key ?? ''),
  );
  // An ID is also a mention of itself.
  return sortEdits([...own, ...added]).filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0));
}

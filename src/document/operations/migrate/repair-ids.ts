import { trimSpan } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { ok } from '../../../text/result.js';
import { idKey, isBareNumber, isWellFormed } from '../../format/ids.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import { mayBeForeignId } from '../../links/foreign-ids.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { type Reference, seriesOf } from '../../links/references.js';
import type { Field } from '../../read/fields/body.js';
import { trimBreak } from '../../read/fields/value-spans.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../../read/interpret/entry.js';
import { renderExtra } from '../../write/canonical.js';
import { styleOf } from '../../write/canonical-style.js';
import { type Committed, chain, commit } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { insertAt } from '../../write/placement.js';
import { IdIssuer } from '../issue-ids.js';
import { mentionsOf, renumber } from '../renumber.js';

/** New IDs for the malformed ones, and for every copy of a duplicated one but the first. */
function repairs(doc: IndexedDocument, reservedIds: readonly string[] | undefined): Map<HeadingEntry, string> {
  const { idFormat } = doc.context;
  const issuer = new IdIssuer(doc, idFormat, reservedIds);
  const seen = new Set<string>();
  const ids = new Map<HeadingEntry, string>();
  for (const entry of doc.entries.filter(isHeadingEntry).filter((each) => !isSpecKit(each))) {
    if (entry.id !== null && isWellFormed(entry.id, idFormat) && !seen.has(idKey(entry.id))) seen.add(idKey(entry.id));
    else ids.set(entry, issuer.repair(entry.id));
  }
  return ids;
}

/** The mentions of some former IDs, unless a question still has that ID. */
export function mentionsOfFormer(doc: IndexedDocument, formerIds: ReadonlySet<string>): Reference[] {
  return mentionsOf(doc, new Set([...formerIds].filter((id) => !doc.byId().has(id))));
}

/** Adds a field with its old ID to each of some questions, at the end of its head. */
function addFormerIds(doc: IndexedDocument, former: ReadonlyMap<Entry, string>): EditResult<Committed> {
  const edits: TextEdit[] = [];
  const expected = doc.entries.map((entry) => {
    const value = former.get(entry);
    if (value === undefined || !isHeadingEntry(entry) || entry.extraFields.some((field) => field.value === value))
      return entry;
    const { fields, named } = entry.syntax;
    const date = named.date as Field;
    const field = { label: NOTE_LABELS.formerId, value };
    const style = styleOf(doc, entry);
    const { end } = trimBreak(doc.page, trimSpan(doc.page, date.start, date.end));
    edits.push(
      insertAt(
        doc.page,
        end,
        (style.headGap === '\n' ? style.headBreak : '') + style.headGap + renderExtra(field, style),
      ),
    );
    const above = fields.slice(0, fields.indexOf(date)).filter(({ name }) => name === undefined).length;
    return { ...entry, extraFields: entry.extraFields.toSpliced(above, 0, field) };
  });
  return commit(doc, { edits, headings: 0 }, expected);
}

/** Replaces the faulty IDs. One that may be something else's, or that the text goes on using, stays as a field. */
export function repairIds(
  doc: IndexedDocument,
  reservedIds: readonly string[] | undefined,
): EditResult<Committed & { formerIds: Set<string> }> {
  const ids = repairs(doc, reservedIds);
  const isForeignId = (id: string): boolean => mayBeForeignId(doc.context, id);
  const renumbered = renumber(doc, ids, isForeignId);
  if (!renumbered.ok) return renumbered;
  const after = renumbered.value.doc;
  const formerIds = new Set([...ids.keys()].flatMap(({ id }) => (id === null || isBareNumber(id) ? [] : [id])));
  const mentions = mentionsOfFormer(after, formerIds);
  const named = new Set(mentions.map(({ id }) => id));
  const runs = new Set(mentions.flatMap(({ id, last }) => (last === undefined ? [] : [seriesOf(id)])));
  const [old, current] = [doc, after].map(({ entries }) => entries.filter(isHeadingEntry));
  const former = new Map<Entry, string>();
  for (const [index, entry] of (old ?? []).entries()) {
    const { id } = entry;
    if (id === null || !ids.has(entry) || !(isForeignId(id) || named.has(id) || runs.has(seriesOf(id)))) continue;
    former.set(current?.[index] as Entry, id);
  }
  const result = chain(renumbered.value, addFormerIds(after, former));
  return result.ok ? ok({ ...result.value, formerIds }) : result;
}

import { foldLookAlikes, sliceOf } from '../../markdown/page.js';
import { requireString } from '../../text/arguments.js';
import { once } from '../../text/collections.js';
import type { Edited, TextEdit } from '../../text/edits.js';
import type { Range, Span } from '../../text/position.js';
import { spanAt } from '../../text/position.js';
import { ok, refuse } from '../../text/result.js';
import { hasWords } from '../../text/wording.js';
import type { DocumentInput } from '../format/document.js';
import { formatId, idKey, isBareNumber, isWellFormed, splitId } from '../format/ids.js';
import type { SharedOptions } from '../format/options.js';
import { VALUE_NAMES, type Values } from '../format/question.js';
import { LETTERS } from '../language/written-words.js';
import { anchorKey, anchorsOf, ownAnchors } from '../links/anchors.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { ownFragments } from '../links/own-fragments.js';
import { findReferences, includesId, isLocal, numbersOf, type Reference, searchIn } from '../links/references.js';
import type { Syntax } from '../read/forms/syntax.js';
import { type Entry, type HeadingEntry, isCanonical, isHeadingEntry } from '../read/interpret/entry.js';
import { type Committed, commit } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { withLinks } from '../write/keep-links.js';
import { unlessLocked } from '../write/locks.js';
import { IdIssuer, neighbourFormat, usualFormat } from './issue-ids.js';
import { locate, type QuestionRef, refuseMarker } from './locate.js';

const ID_IN_ANCHOR = /^[a-z][a-z_-]{0,40}\d{1,15}(?=-|$)/;
const FRAGMENT = /#[^\s)"\\]+/g;
const JSON_TOKEN = /\\[nrt]|[\p{L}\p{N}](?:[\p{L}\p{N}]|[-_.](?=[\p{L}\p{N}]))*/gu;

/** Follows the links that name a question by its ID, as `#q-004` does, where that is no anchor. */
function anchorEdits(doc: IndexedDocument, ids: ReadonlyMap<string, string>): TextEdit[] {
  const { page, context } = doc;
  const slugs = new Map(Array.from(ids, ([old, next]) => [old.toLowerCase(), next.toLowerCase()]));
  const live = once(
    () => new Set([...[...anchorsOf(page, context.maxInlineLength).values()].flat(), ...ownAnchors(page.text)]),
  );
  return ownFragments(doc).flatMap((span) => {
    const fragment = sliceOf(page, span);
    const slug = ID_IN_ANCHOR.exec(fragment)?.[0] ?? '';
    const text = slugs.get(slug);
    return text === undefined || live().has(anchorKey(fragment))
      ? []
      : [{ start: span.start, end: span.start + slug.length, text }];
  });
}

/** A run such as `Q1 through Q3` follows only if its new ends enclose the same questions. */
function citationEdits(doc: IndexedDocument, reference: Reference, ids: ReadonlyMap<string, string>): TextEdit[] {
  const { start, end, id, last } = reference;
  const text = ids.get(id);
  if (text === undefined) return [];
  if (last === undefined) return [{ start, end, text }];
  const [run, first] = [numbersOf(reference), splitId(text)];
  if (run === undefined || first === undefined) return [];
  for (let number = run.from; number <= run.to; number++) {
    if (ids.get(formatId(run, number)) !== formatId(first, first.number + number - run.from)) return [];
  }
  return [{ start, end, text: text + doc.source.slice(start + id.length, last.start) + ids.get(last.id) }];
}

/** Writes `ID: ` in place of whatever opens a heading, or the ID alone where emphasis surrounds it. */
function headingEdit({ page }: IndexedDocument, { syntax, title }: HeadingEntry, id: string): TextEdit {
  const { heading, opening } = syntax;
  const { start, end } = heading.text;
  if (syntax.id !== undefined && opening?.start !== 0) return { start: syntax.id.start, end: syntax.id.end, text: id };
  const titleAt = opening?.rest ?? Math.max(0, page.source.slice(start, end).indexOf(title));
  const lead = opening === undefined && page.text[start - 1] === '#' ? ' ' : '';
  return {
    start,
    end: start + (opening === undefined && page.text[start] !== LETTERS.question ? 0 : titleAt),
    text: `${lead}${id}:${title === '' ? '' : ' '}`,
  };
}

/** Writes an ID where a question has its own, or else in its empty cell or before its words. */
function definitionEdit(doc: IndexedDocument, entry: Entry, id: string): TextEdit {
  const { syntax } = entry;
  if (isHeadingEntry(entry) && (isCanonical(entry) || syntax.id === undefined || isBareNumber(syntax.id.text)))
    return headingEdit(doc, entry, id);
  if (syntax.id !== undefined) return { start: syntax.id.start, end: syntax.id.end, text: id };
  const cell = syntax.layout === 'row' ? syntax.cells[syntax.columns.index.id ?? -1] : undefined;
  if (cell !== undefined && !hasWords(sliceOf(doc.page, cell))) return { ...cell.room, text: ` ${id} ` };
  const { start } = 'lead' in syntax ? syntax.lead : (syntax.title ?? syntax.values.question ?? syntax);
  return { start, end: start, text: `${id}: ` };
}

/**
 * Gives questions new IDs, along with their rows in an index, the links to them, and the citations that can mean no
 * other question. Those of an ID that `isForeignId` may mean something else, and stay.
 */
export function renumber(
  doc: IndexedDocument,
  ids: ReadonlyMap<Entry, string>,
  isForeignId: (id: string) => boolean = () => false,
): EditResult<Committed> {
  const bySyntax = new Map(Array.from(ids, ([{ syntax }, id]): [Syntax, string] => [syntax, id]));
  const unique = new Map(
    [...ids].flatMap(([{ id }, next]) => (id !== null && doc.byId().get(id)?.length === 1 ? [[id, next]] : [])),
  );
  const indexEdits = Array.from(doc.repeats).flatMap(([{ id: idSpan }, original]) => {
    const text = unique.has(original.id?.text ?? '') ? bySyntax.get(original) : undefined;
    return idSpan === undefined || text === undefined ? [] : [{ start: idSpan.start, end: idSpan.end, text }];
  });
  const definitions = [...Array.from(ids, ([entry, id]) => definitionEdit(doc, entry, id)), ...indexEdits].sort(
    (a, b) => a.start - b.start,
  );
  const fragments = ownFragments(doc);
  const cited = new Map([...unique].filter(([id]) => !isForeignId(id)));
  const citations = doc
    .references()
    .filter(
      (reference) =>
        isLocal(reference) &&
        spanAt(definitions, reference.start) === undefined &&
        spanAt(fragments, reference.start) === undefined,
    )
    .flatMap((reference) => citationEdits(doc, reference, cited));
  const edits = [...definitions, ...citations, ...anchorEdits(doc, unique)];

  // Citations inside questions change too, so values are compared with every old and new ID left out.
  const involved = new Set([...unique].flat());
  const blurred = (values: Values): string =>
    foldLookAlikes(JSON.stringify(VALUE_NAMES.slice(1).map((name) => values[name])))
      .replace(FRAGMENT, '')
      .replace(JSON_TOKEN, (token) => (involved.has(token) ? '' : token));
  const result = commit(doc, { edits, replaced: edits, headings: 0 }, (after) =>
    doc.entries.map((entry, index) => {
      const other = after[index];
      const values = other !== undefined && blurred(other) === blurred(entry) ? other : entry;
      return { ...values, id: bySyntax.get(entry.syntax) ?? entry.id };
    }),
  );
  return withLinks(doc, result);
}

/** A mention of an ID that a renumbering did not change. */
export interface Mention {
  readonly text: string;
  readonly range: Range;
}

/** What a renumbering gives. */
export interface Renumbered extends Edited {
  readonly id: string;
  /**
   * Where the new text still has the old ID, because it may mean something else there: a quarter, an example in code,
   * the end of a run, or another question with that ID. Each is for a person to look at. Absent if there is none.
   */
  readonly leftAlone?: Mention[];
}

/** The mentions of some IDs, and the runs that include one, apart from those that define a question or name a file other than their own. */
export function mentionsOf(
  doc: IndexedDocument,
  ids: ReadonlySet<string>,
  isHome: (file: string) => boolean = () => false,
): Reference[] {
  if (ids.size === 0) return [];
  const places = doc.entries.flatMap(({ syntax, index }) => [
    ...[syntax, ...index].flatMap(({ id }) => id ?? []),
    ...syntax.extras.filter(({ text }) => ids.has(text)),
  ]);
  const definitions = new Set(places.map(({ start }) => start));
  const [only] = ids.size === 1 ? ids : [];
  return findReferences(doc.page, { ...searchIn(doc), ids }).filter((reference) => {
    const { id, last, file, start } = reference;
    const isMeant = ids.has(id) || ids.has(last?.id ?? '') || (only !== undefined && includesId(reference, only));
    return isMeant && (file === undefined || isHome(file)) && !definitions.has(start);
  });
}

/** The `leftAlone` of a result. */
export function leftAloneIn({ page }: IndexedDocument, mentions: readonly Span[]): { leftAlone?: Mention[] } {
  const leftAlone = mentions.map((span) => ({ text: sliceOf(page, span), range: page.lines.range(span) }));
  return leftAlone.length === 0 ? {} : { leftAlone };
}

/** Chooses or checks a question's new ID, and gives it that. */
export function renumberOne(
  doc: IndexedDocument,
  id: QuestionRef,
  newId: string | undefined,
  options: SharedOptions,
): EditResult<Renumbered> {
  if (newId !== undefined) requireString(newId, 'newId');
  const found = locate(doc, id, options.expect);
  if (!found.ok) return found;
  const entry = found.value;
  const old = entry.id;
  const others = doc.entries.filter((other) => other !== entry);
  const isUnique = old !== null && !others.some((other) => idKey(other.id ?? '') === idKey(old));
  if (newId === undefined && isUnique && isWellFormed(old, doc.context.idFormat)) {
    return refuse(
      'invalid-input',
      `${old} is well formed and unique, and IDs are meant to last. Pass a new ID to change it all the same.`,
    );
  }
  // A unique ID that is repaired becomes well formed. Any other new one is like its neighbours'.
  const isRepair = isUnique && newId === undefined;
  const usual = (isCanonical(entry) ? undefined : neighbourFormat(doc, entry)) ?? usualFormat(doc);
  const issuer = new IdIssuer(
    newId === undefined ? doc : { ...doc, entries: others },
    isRepair ? doc.context.idFormat : usual,
    options.reservedIds,
  );
  const refusal = refuseMarker(entry) ?? (newId === undefined ? undefined : issuer.claim(newId));
  if (refusal !== undefined) return refusal;
  const next = newId ?? issuer.repair(old);
  const result = unlessLocked(doc, options, renumber(doc, new Map([[entry, next]])));
  if (!result.ok) return result;
  const after = result.value.doc;
  const mentions = mentionsOf(after, new Set(old === null || old === next || isBareNumber(old) ? [] : [old]));
  return ok({ ...result.value.edited, id: next, ...leftAloneIn(after, mentions) });
}

/**
 * Gives a question a new ID: the next free one, or `newId`. Without `newId` it only repairs an ID that is duplicated,
 * missing or malformed. Citations follow where they can mean nothing else, and `leftAlone` lists the others.
 */
export function renumberQuestion(
  document: DocumentInput,
  id: QuestionRef,
  newId?: string,
  options: SharedOptions = {},
): EditResult<Renumbered> {
  return renumberOne(readDocument(document, options), id, newId, options);
}

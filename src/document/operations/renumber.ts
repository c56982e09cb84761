import { foldLookAlikes, isHidden } from '../../markdown/page.js';
import { requireString } from '../../text/arguments.js';
import type { Edited, TextEdit } from '../../text/edits.js';
import { spanAt } from '../../text/position.js';
import { ok, refuse } from '../../text/result.js';
import { VALUE_NAMES, type Values } from '../format/question.js';
import { findMentions } from '../links/references.js';
import { type Survey, surveyOf } from '../links/survey.js';
import type { DocumentInput } from '../parse.js';
import type { SectionEntry } from '../read/interpret/entry.js';
import { idKey, isWellFormed } from '../read/lines/opening-id.js';
import { type Committed, commit } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { ID_OPTIONS, type IdOptions } from './add.js';
import { IdIssuer, usualFormat } from './issue-ids.js';
import { locate, type QuestionRef } from './locate.js';

/** A link to a heading, with the part of its anchor that could be an ID. */
const ANCHOR = /\]\(#([a-z][a-z_-]{0,40}\d{1,15})(?=[-)])/g;
const JSON_TOKEN = /\\[nrt]|[\p{L}\p{N}](?:[\p{L}\p{N}]|[-_.](?=[\p{L}\p{N}]))*/gu;

/** Keeps links to the headings of renumbered questions alive. */
function anchorEdits({ page }: Survey, ids: ReadonlyMap<string, string>): TextEdit[] {
  const slugs = new Map(Array.from(ids, ([old, next]) => [old.toLowerCase(), next.toLowerCase()]));
  return Array.from(page.text.matchAll(ANCHOR)).flatMap(({ index, 0: found, 1: slug = '' }) => {
    const [text, end] = [slugs.get(slug), index + found.length];
    return text === undefined || isHidden(page, index) ? [] : [{ start: end - slug.length, end, text }];
  });
}

/** Writes `ID: ` in place of whatever opens a heading, or the ID alone where emphasis surrounds it. */
function headingEdit({ page }: Survey, { draft, layout, title }: SectionEntry, id: string): TextEdit {
  const { heading, opening } = layout;
  const { start, end } = heading.text;
  if (draft.idSpan !== undefined && opening?.start !== 0) return { ...draft.idSpan, text: id };
  const titleAt = opening?.rest ?? Math.max(0, page.source.slice(start, end).indexOf(title));
  const lead = opening === undefined && page.text[start - 1] === '#' ? ' ' : '';
  return {
    start,
    end: start + (opening === undefined && page.text[start] !== 'Q' ? 0 : titleAt),
    text: `${lead}${id}:${title === '' ? '' : ' '}`,
  };
}

/** Gives questions new IDs, along with their rows in an index and the citations that can mean no other question. */
export function renumber(survey: Survey, ids: ReadonlyMap<SectionEntry, string>): EditResult<Committed> {
  const byDraft = new Map(Array.from(ids, ([{ draft }, id]) => [draft, id]));
  const unique = new Map(
    [...ids].flatMap(([{ id }, next]) => (id !== null && survey.byId().get(id)?.length === 1 ? [[id, next]] : [])),
  );
  const indexEdits = Array.from(survey.repeats).flatMap(([{ idSpan }, original]) => {
    const text = unique.has(original.id ?? '') ? byDraft.get(original) : undefined;
    return idSpan === undefined || text === undefined ? [] : [{ ...idSpan, text }];
  });
  const definitions = [...Array.from(ids, ([entry, id]) => headingEdit(survey, entry, id)), ...indexEdits].sort(
    (a, b) => a.start - b.start,
  );
  // A new end would change which questions a run such as `Q-001 through Q-007` takes in.
  const runs = survey.citations().filter(({ from, to }) => from !== to);
  const citations = findMentions(survey, [...unique.keys()])
    .filter(({ start }) => spanAt(runs, start) === undefined && spanAt(definitions, start) === undefined)
    .map(({ start, end }) => ({ start, end, text: unique.get(survey.page.text.slice(start, end)) as string }));

  const edits = [...definitions, ...citations, ...anchorEdits(survey, unique)];

  // Citations inside questions change too, so values are compared with every old and new ID left out.
  const involved = new Set([...unique].flat());
  const blurred = (values: Values): string =>
    foldLookAlikes(JSON.stringify(VALUE_NAMES.slice(1).map((name) => values[name])))
      .replace(ANCHOR, '')
      .replace(JSON_TOKEN, (token) => (involved.has(token) ? '' : token));
  return commit(survey, { edits, headings: 0 }, (after) =>
    survey.entries.map((entry, index) => {
      const other = after[index];
      const values = other !== undefined && blurred(other) === blurred(entry) ? other : entry;
      return { ...values, id: byDraft.get(entry.draft) ?? entry.id };
    }),
  );
}

/**
 * Gives a question a new ID: the next free one, or `newId`. Without `newId` it only repairs an ID that is duplicated,
 * missing or malformed. Citations follow, unless another question shares the old ID.
 */
export function renumberQuestion(
  document: DocumentInput,
  id: QuestionRef,
  newId?: string,
  options: IdOptions = {},
): EditResult<Edited & { readonly id: string }> {
  const survey = surveyOf(document, options, ID_OPTIONS);
  if (newId !== undefined) requireString(newId, 'newId');
  const found = locate(survey, id);
  if (!found.ok) return found;
  const entry = found.value;
  const old = entry.id;
  const others = survey.entries.filter((other) => other !== entry);
  const isUnique = old !== null && !others.some((other) => idKey(other.id ?? '') === idKey(old));
  if (newId === undefined && isUnique && isWellFormed(old, survey.context.idFormat)) {
    return refuse(
      'invalid-input',
      `${old} is well formed and unique, and IDs are meant to last. Pass a new ID to change it all the same.`,
    );
  }
  const format = isUnique ? survey.context.idFormat : usualFormat(survey);
  const issuer = new IdIssuer(
    newId === undefined ? survey : { ...survey, entries: others },
    format,
    options.reservedIds,
  );
  const refusal = newId === undefined ? undefined : issuer.claim(newId);
  if (refusal !== undefined) return refusal;
  const next = newId ?? issuer.repair(old);
  const result = renumber(survey, new Map([[entry, next]]));
  return result.ok ? ok({ ...result.value.edited, id: next }) : result;
}

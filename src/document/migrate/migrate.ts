import * as z from 'zod';
import { aBoolean, aString } from '../../text/arguments.js';
import { composeEdits, type Edited } from '../../text/edits.js';
import { firstIndex } from '../../text/position.js';
import { ok, refuse } from '../../text/result.js';
import { ID_OPTIONS, type IdOptions } from '../edit/add.js';
import { IdIssuer, usualFormat } from '../edit/ids.js';
import { renumber } from '../edit/renumber.js';
import { logRevision } from '../integrate/history.js';
import type { DocumentInput } from '../parse.js';
import { type Draft, type Entry, isSectionEntry, type SectionEntry } from '../read/entry.js';
import { idKey, isWellFormed } from '../read/id.js';
import { isPlaceholder } from '../read/placeholder.js';
import { RULES } from '../rules/table.js';
import { type Survey, surveyOf } from '../survey.js';
import { counted } from '../wording.js';
import { type Committed, commit, refuseUnclosed, refuseUnreadable } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { appendQuestions, homeSection } from '../write/home.js';
import { FIELDS, line, parseInput } from '../write/input.js';
import type { Rendered } from '../write/render.js';
import { styleOf } from '../write/style.js';
import { type Cut, cutEntry, cutHeading, cutTable, toEdits } from './cuts.js';
import { type Defaults, rewrite } from './rewrite.js';

/** What a migration may fill in, and whether it repairs IDs and logs itself. */
export interface MigrateOptions extends IdOptions {
  /** For the questions that name nobody. */
  readonly askedBy?: string;
  /** `YYYY-MM-DD`, for the questions that have no date, and for the entry in the revision history. */
  readonly date?: string;
  /** Whether malformed and duplicated IDs get new ones. Citations follow where they are unambiguous. Default `false`. */
  readonly renumber?: boolean;
  /** If given, the migration is logged in the revision history under this name. It needs `date`. */
  readonly author?: string;
}

const OPTIONS = { ...ID_OPTIONS, askedBy: aString, date: aString, author: aString, renumber: aBoolean };
const VALUES = z.object({ askedBy: line, date: FIELDS.date, author: line }).partial();
const SHAPE_RULES = [
  'heading-level',
  'missing-field',
  'duplicate-field',
  'field-order',
  'targets-not-list',
  'label-spelling',
] as const;

/** The questions that a rewrite would leave as they are. */
function findSettled(survey: Survey, { askedBy, date }: Defaults): Set<Entry> {
  const misshapen = new Set(SHAPE_RULES.flatMap((code) => RULES[code].check(survey).map(({ entry }) => entry)));
  const misworded = new Set(RULES['invalid-status'].check(survey).map(({ entry }) => entry));
  const isSettled = (entry: SectionEntry): boolean => {
    const written = entry.draft.written.date ?? '';
    const dated =
      entry.date === null
        ? date === undefined || !isPlaceholder(written, survey.context.lexicon)
        : entry.date === written;
    const worded = entry.status === null || (entry.statusSource === 'field' && !misworded.has(entry));
    const headed = entry.id !== null && entry.layout.heading.raw.startsWith(`${entry.id}:`);
    return headed && dated && worded && (entry.askedBy !== null || askedBy === undefined) && !misshapen.has(entry);
  };
  return new Set(survey.entries.filter(isSectionEntry).filter(isSettled));
}

/** Rewrites the questions of the home section where they stand, and takes out the others, which are handed back. */
function rewriteInPlace(
  survey: Survey,
  defaults: Defaults,
  issuer: IdIssuer,
): EditResult<Committed & { moved: Rendered[]; count: number }> {
  const { page, entries, nodes } = survey;
  const home = homeSection(survey, 'first');
  const isHome = (line: number): boolean => home !== undefined && line >= home.heading.first && line < home.end;
  const stays = ({ start }: Entry): boolean => {
    const line = page.lines.lineAt(start);
    const section = nodes[firstIndex(nodes.length, (index) => (nodes[index]?.heading.first ?? 0) > line) - 1]?.section;
    return isHome(line) && (section === home || section?.group !== undefined);
  };
  const settled = findSettled(survey, defaults);
  const style = styleOf(
    survey,
    entries.filter(isSectionEntry).findLast((entry) => settled.has(entry)),
  );
  const changing = entries.filter((entry) => !settled.has(entry) || !stays(entry));
  const rewritten = new Map(
    changing.map((entry) => [
      entry.draft,
      { ...rewrite(survey.context, entry, entry.id ?? issuer.next(), defaults, style), stays: stays(entry) },
    ]),
  );
  const blockOf = (draft: Draft): string | undefined =>
    rewritten.get(draft)?.stays ? rewritten.get(draft)?.block : undefined;

  const cuts: Cut[] = [
    ...changing.filter(({ form }) => form !== 'table').map((entry) => cutEntry(survey, entry, blockOf(entry.draft))),
    ...survey.lists.flatMap(({ caption }) =>
      caption === undefined ? [] : [{ first: caption, last: caption, blocks: [] }],
    ),
    ...survey.tables.flatMap((table) => cutTable(survey, table, blockOf)),
  ];
  const cutLines = new Uint8Array(page.lines.count);
  for (const { first, last, blocks } of cuts) cutLines.fill(blocks.length === 0 ? 1 : 2, first, last + 1);
  const emptied = nodes.filter(({ role, heading, end }) => {
    const holdsHome = home !== undefined && heading.first <= home.heading.first && home.heading.first < end;
    return (
      role === 'section' && !holdsHome && !isHome(heading.first) && cutLines.subarray(heading.first, end).some(Boolean)
    );
  });
  const headingCuts = emptied.map((node) => cutHeading(survey, node, (line) => cutLines[line] === 1));
  const expected = entries.filter(stays).map((entry) => rewritten.get(entry.draft)?.values ?? entry);
  const result = commit(survey, { edits: toEdits(page, [...cuts, ...headingCuts], style.rule) }, expected);
  return result.ok
    ? ok({ ...result.value, moved: [...rewritten.values()].filter((each) => !each.stays), count: changing.length })
    : result;
}

/** New IDs for the malformed ones, and for every copy of a duplicated one but the first. */
function repairs(survey: Survey, reservedIds: readonly string[] | undefined): Map<SectionEntry, string> {
  const { idFormat } = survey.context;
  const issuer = new IdIssuer(survey, idFormat, reservedIds);
  const seen = new Set<string>();
  const ids = new Map<SectionEntry, string>();
  for (const entry of survey.entries.filter(isSectionEntry)) {
    if (entry.id !== null && isWellFormed(entry.id, idFormat) && !seen.has(idKey(entry.id))) seen.add(idKey(entry.id));
    else ids.set(entry, issuer.repair(entry.id));
  }
  return ids;
}

/**
 * Rewrites the questions of every form as canonical sections, in one Open Questions section. No text is lost: unknown
 * columns and labels become extra fields, and the prose around the questions stays. A second run changes nothing.
 */
export function migrateDocument(document: DocumentInput, options: MigrateOptions = {}): EditResult<Edited> {
  const first = surveyOf(document, options, OPTIONS);
  const input = refuseUnreadable(first) ?? refuseUnclosed(first) ?? parseInput(VALUES, options, 'options');
  if (!input.ok) return input;
  const { date, author } = input.value;
  if (author !== undefined && date === undefined) {
    return refuse('invalid-input', 'options.author needs options.date, for the revision history.');
  }
  const [conflict] = first.conflicts;
  if (conflict !== undefined) {
    return refuse('merge-conflict', `Line ${conflict.line + 1} is in a merge conflict. Resolve that first.`);
  }

  const issuer = new IdIssuer(
    first,
    options.renumber ? first.context.idFormat : usualFormat(first),
    options.reservedIds,
  );
  const start = rewriteInPlace(first, input.value, issuer);
  if (!start.ok) return start;
  const { moved, count } = start.value;
  let { survey, edited } = start.value;
  const steps: ((at: Survey) => EditResult<Committed> | undefined)[] = [
    (at) => (moved.length > 0 ? appendQuestions(at, moved, homeSection(at, 'first'), '## Open Questions') : undefined),
    (at) => (options.renumber ? renumber(at, repairs(at, options.reservedIds)) : undefined),
    (at) => {
      if (author === undefined || date === undefined || edited.edits.length === 0) return undefined;
      const change =
        count === 0
          ? 'Migrated the questions to the canonical format'
          : `Migrated ${counted(count, 'question')} to the canonical format`;
      return commit(at, logRevision(at, change, { date, author }), at.entries);
    },
  ];
  for (const step of steps) {
    const result = step(survey);
    if (result === undefined) continue;
    if (!result.ok) return result;
    [survey, edited] = [result.value.survey, composeEdits(edited, result.value.edited)];
  }
  return ok(edited);
}

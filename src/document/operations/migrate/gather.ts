import { composeEdits } from '../../../text/edits.js';
import { firstIndex } from '../../../text/position.js';
import { ok } from '../../../text/result.js';
import { isPlaceholder } from '../../language/placeholders.js';
import type { Survey } from '../../links/survey.js';
import { RULES } from '../../lint/rule-table.js';
import { type Draft, type Entry, isSectionEntry, type SectionEntry } from '../../read/interpret/entry.js';
import type { Rendered } from '../../write/canonical.js';
import { styleOf } from '../../write/canonical-style.js';
import { type Committed, commit } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { appendQuestions, homeSection } from '../../write/home-section.js';
import type { IdIssuer } from '../issue-ids.js';
import { type Cut, cutEntry, cutHeading, cutTable, toEdits } from './cuts.js';
import { type Defaults, rewrite } from './rewrite.js';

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

/** Brings every question into the home section, in canonical form. `count` is how many had to change or move. */
export function gather(
  survey: Survey,
  defaults: Defaults,
  issuer: IdIssuer,
): EditResult<Committed & { count: number }> {
  const rewritten = rewriteInPlace(survey, defaults, issuer);
  if (!rewritten.ok) return rewritten;
  const { survey: middle, edited, moved, count } = rewritten.value;
  const result = appendQuestions(middle, moved, homeSection(middle, 'first'), '## Open Questions');
  return result.ok
    ? ok({ survey: result.value.survey, edited: composeEdits(edited, result.value.edited), count })
    : result;
}

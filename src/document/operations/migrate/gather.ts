import { composeEdits } from '../../../text/edits.js';
import { ok } from '../../../text/result.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { SECTION_TITLE } from '../../language/written-words.js';
import type { Survey } from '../../links/survey.js';
import { RULES } from '../../lint/rule-table.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../../read/interpret/entry.js';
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
  const isSettled = (entry: HeadingEntry): boolean => {
    const written = entry.places.date?.text ?? '';
    const dated =
      entry.date === null
        ? date === undefined || !isPlaceholder(written, survey.context.lexicon)
        : entry.date === written;
    const worded = entry.status === null || (entry.statusSource === 'field' && !misworded.has(entry));
    const headed = entry.id !== null && entry.syntax.heading.raw.startsWith(`${entry.id}:`);
    return headed && dated && worded && (entry.askedBy !== null || askedBy === undefined) && !misshapen.has(entry);
  };
  return new Set(survey.entries.filter(isHeadingEntry).filter(isSettled));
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
  const stays = (entry: Entry): boolean => {
    const section = entry.syntax.node?.section;
    return (
      isSpecKit(entry) || (isHome(page.lines.lineAt(entry.start)) && (section === home || section?.group !== undefined))
    );
  };
  const settled = findSettled(survey, defaults);
  const style = styleOf(
    survey,
    entries.filter(isHeadingEntry).findLast((entry) => settled.has(entry)),
  );
  const changing = entries.filter((entry) => !isSpecKit(entry) && (!settled.has(entry) || !stays(entry)));
  const rewritten = new Map(
    changing.map((entry) => [
      entry.syntax,
      { ...rewrite(survey.context, entry, entry.id ?? issuer.next(), defaults, style), stays: stays(entry) },
    ]),
  );
  const blockOf = (syntax: Syntax): string | undefined =>
    rewritten.get(syntax)?.stays ? rewritten.get(syntax)?.block : undefined;

  const cuts: Cut[] = [
    ...changing.filter(({ form }) => form !== 'table').map((entry) => cutEntry(survey, entry, blockOf(entry.syntax))),
    ...survey.lists.flatMap(({ caption }) =>
      caption === undefined ? [] : [{ first: caption, last: caption, blocks: [] }],
    ),
    ...survey.tables.flatMap((table) => (table.node?.kind === 'log' ? [] : cutTable(survey, table, blockOf))),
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
  const expected = entries
    .filter((entry) => entry.layout !== 'marker' && stays(entry))
    .map((entry) => rewritten.get(entry.syntax)?.values ?? entry);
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
  const result = appendQuestions(middle, moved, homeSection(middle, 'first'), `## ${SECTION_TITLE}`);
  return result.ok
    ? ok({ survey: result.value.survey, edited: composeEdits(edited, result.value.edited), count })
    : result;
}

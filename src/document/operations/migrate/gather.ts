import { composeEdits } from '../../../text/edits.js';
import { refuseTooLong } from '../../../text/limits.js';
import type { Span } from '../../../text/position.js';
import { ok } from '../../../text/result.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { SECTION_TITLE } from '../../language/written-words.js';
import type { Survey } from '../../links/survey.js';
import { RULES } from '../../lint/rule-table.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../../read/interpret/entry.js';
import type { Rendered } from '../../write/canonical.js';
import { type Committed, commit, findAnyLoss } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { appendQuestions, homeSection } from '../../write/home-section.js';
import { successorsIn, withLinks } from '../../write/keep-links.js';
import { refuseLoss } from '../../write/lost-words.js';
import type { IdIssuer } from '../issue-ids.js';
import { type Cut, cutEntry, cutHeading, cutTable, toEdits } from './cuts.js';
import { listedUnder } from './listed-under.js';
import { type Defaults, rewrite, settingOf } from './rewrite.js';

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
  const misshapen = new Set(SHAPE_RULES.flatMap((code) => RULES[code].check(survey, {}).map(({ entry }) => entry)));
  const misworded = new Set(RULES['invalid-status'].check(survey, {}).map(({ entry }) => entry));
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
): EditResult<Committed & { kept: Entry[]; moved: Map<Entry, Rendered>; count: number }> {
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
  const setting = settingOf(
    survey,
    defaults,
    entries.filter(isHeadingEntry).findLast((entry) => settled.has(entry)),
  );
  const headingsOf = listedUnder(survey);
  const changing = entries.filter((entry) => !isSpecKit(entry) && (!settled.has(entry) || !stays(entry)));
  const rewritten = new Map<Syntax, Rendered>();
  const moved = new Map<Entry, Rendered>();
  let length = 0;
  for (const entry of changing) {
    const rendered = rewrite(setting, entry, entry.id ?? issuer.next(), stays(entry) ? [] : headingsOf(entry));
    if (stays(entry)) rewritten.set(entry.syntax, rendered);
    else moved.set(entry, rendered);
    // Each question may get a copy of one long header or heading.
    length += rendered.block.length;
    const tooLong = refuseTooLong(length, survey.options.maxLength);
    if (tooLong !== undefined) return tooLong;
  }
  const blockOf = (syntax: Syntax): string | undefined => rewritten.get(syntax)?.block;

  const cuts: Cut[] = [
    ...changing.filter(({ layout }) => layout !== 'row').map((entry) => cutEntry(survey, entry, blockOf(entry.syntax))),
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
  const left = new Set(Array.from(moved.keys(), ({ syntax }) => syntax.node?.section));
  const headingCuts = emptied.flatMap((node) =>
    cutHeading(survey, node, (line) => cutLines[line] === 1, left.has(node)),
  );
  const kept = entries.filter((entry) => entry.layout !== 'marker' && stays(entry));
  const expected = kept.map((entry) => rewritten.get(entry.syntax)?.values ?? entry);
  const result = commit(
    survey,
    { edits: toEdits(page, [...cuts, ...headingCuts], setting.style.rule), isHalfOfMove: true },
    expected,
  );
  return result.ok ? ok({ ...result.value, kept, moved, count: changing.length }) : result;
}

/** What a rewrite changes on purpose: a date, a label such as `Anwser`, and the number and comment of a section. */
function respeltIn({ entries, nodes, context, page }: Survey): Span[] {
  const labelsAndDates = entries.flatMap(({ date, places, syntax }) => [
    ...Object.values(syntax.values).flatMap(({ qualified, whole, start }) =>
      qualified ? [] : [{ start: whole.start, end: start }],
    ),
    ...(date !== null && places.date !== undefined ? [places.date] : []),
  ]);
  const numbers = nodes.flatMap(({ role, number, heading: { raw, text }, title }) =>
    role === 'section' && number !== null
      ? [{ start: text.start, end: text.start + Math.max(0, raw.indexOf(title)) }]
      : [],
  );
  // A reason after the name of a comment is someone's text.
  const commentNames = context.overrides.comments.flatMap(({ comment: { action, start } }) =>
    action === 'section' ? { start, end: page.text.indexOf(action, start) + action.length } : [],
  );
  return [...labelsAndDates, ...numbers, ...commentNames];
}

/** Brings every question into the home section, in canonical form. `count` is how many had to change or move. */
export function gather(
  survey: Survey,
  defaults: Defaults,
  issuer: IdIssuer,
): EditResult<Committed & { count: number }> {
  const rewritten = rewriteInPlace(survey, defaults, issuer);
  if (!rewritten.ok) return rewritten;
  const { survey: middle, edited, kept, moved, count } = rewritten.value;
  const appended = appendQuestions(middle, [...moved.values()], homeSection(middle, 'first'), `## ${SECTION_TITLE}`);
  if (!appended.ok) return appended;
  const change = { survey: appended.value.survey, edited: composeEdits(edited, appended.value.edited) };
  if (change.edited.edits.length === 0) return ok({ ...change, count });

  const loss = findAnyLoss(survey, change.survey, { edits: change.edited.edits, replaced: respeltIn(survey) });
  if (loss !== undefined) return refuseLoss(survey.page, loss);
  const insertedAt = appended.value.edited.edits[0]?.start ?? Infinity;
  const above = middle.entries.filter(({ layout, start }) => layout !== 'marker' && start < insertedAt).length;
  const order = [...kept.slice(0, above), ...moved.keys(), ...kept.slice(above)];
  const result = withLinks(survey, ok(change), {
    successor: successorsIn(change.survey, order),
    fallback: homeSection(change.survey, 'first')?.heading.text.start,
  });
  return result.ok ? ok({ ...result.value, count }) : result;
}

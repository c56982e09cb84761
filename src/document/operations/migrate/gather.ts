import { composeEdits } from '../../../text/edits.js';
import { refuseTooLong } from '../../../text/limits.js';
import type { Span } from '../../../text/position.js';
import { ok } from '../../../text/result.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { SECTION_TITLE } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { RULES } from '../../lint/rule-table.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../../read/interpret/entry.js';
import type { Rendered } from '../../write/canonical.js';
import { type Committed, commit, findAnyLoss } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { successorsIn, withLinks } from '../../write/keep-links.js';
import { refuseLoss } from '../../write/lost-words.js';
import { appendQuestions, mainSection } from '../../write/main-section.js';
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
function findSettled(doc: IndexedDocument, { askedBy, date }: Defaults): Set<Entry> {
  const misshapen = new Set(SHAPE_RULES.flatMap((code) => RULES[code].check(doc, {}).map(({ entry }) => entry)));
  const misworded = new Set(RULES['invalid-status'].check(doc, {}).map(({ entry }) => entry));
  const isSettled = (entry: HeadingEntry): boolean => {
    const written = entry.places.date?.text ?? '';
    const dated =
      entry.date === null ? date === undefined || !isPlaceholder(written, doc.context.lexicon) : entry.date === written;
    const worded = entry.status === null || (entry.statusSource === 'field' && !misworded.has(entry));
    const headed = entry.id !== null && entry.syntax.heading.raw.startsWith(`${entry.id}:`);
    return headed && dated && worded && (entry.askedBy !== null || askedBy === undefined) && !misshapen.has(entry);
  };
  return new Set(doc.entries.filter(isHeadingEntry).filter(isSettled));
}

/** Rewrites the questions of the main questions section where they stand, and takes out the others, which are handed back. */
function rewriteInPlace(
  doc: IndexedDocument,
  defaults: Defaults,
  issuer: IdIssuer,
): EditResult<Committed & { kept: Entry[]; moved: Map<Entry, Rendered>; count: number }> {
  const { page, entries, nodes } = doc;
  const home = mainSection(doc, 'first');
  const isHome = (line: number): boolean => home !== undefined && line >= home.heading.first && line < home.end;
  const stays = (entry: Entry): boolean => {
    const section = entry.syntax.node?.section;
    return (
      isSpecKit(entry) || (isHome(page.lines.lineAt(entry.start)) && (section === home || section?.group !== undefined))
    );
  };
  const settled = findSettled(doc, defaults);
  const setting = settingOf(
    doc,
    defaults,
    entries.filter(isHeadingEntry).findLast((entry) => settled.has(entry)),
  );
  const headingsOf = listedUnder(doc);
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
    const tooLong = refuseTooLong(length, doc.options.maxLength);
    if (tooLong !== undefined) return tooLong;
  }
  const blockOf = (syntax: Syntax): string | undefined => rewritten.get(syntax)?.block;

  const cuts: Cut[] = [
    ...changing.filter(({ layout }) => layout !== 'row').map((entry) => cutEntry(doc, entry, blockOf(entry.syntax))),
    ...doc.lists.flatMap(({ caption }) =>
      caption === undefined ? [] : [{ first: caption, last: caption, blocks: [] }],
    ),
    ...doc.tables.flatMap((table) => (table.node?.kind === 'log' ? [] : cutTable(doc, table, blockOf))),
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
  const headingCuts = emptied.flatMap((node) => cutHeading(doc, node, (line) => cutLines[line] === 1, left.has(node)));
  const kept = entries.filter((entry) => entry.layout !== 'marker' && stays(entry));
  const expected = kept.map((entry) => rewritten.get(entry.syntax)?.values ?? entry);
  const result = commit(
    doc,
    { edits: toEdits(page, [...cuts, ...headingCuts], setting.style.rule), isHalfOfMove: true },
    expected,
  );
  return result.ok ? ok({ ...result.value, kept, moved, count: changing.length }) : result;
}

/** What a rewrite changes on purpose: a date, a label such as `Anwser`, and the number and comment of a section. */
function respeltIn({ entries, nodes, context, page }: IndexedDocument): Span[] {
  const labelsAndDates = entries.flatMap(({ date, places, syntax }) => [
    ...Object.values(syntax.values).flatMap(({ qualified, label, whole, start }) =>
      qualified || label.includes('~') ? [] : [{ start: whole.start, end: start }],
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

/** Brings every question into the main questions section, in canonical form. `count` is how many had to change or move. */
export function gather(
  doc: IndexedDocument,
  defaults: Defaults,
  issuer: IdIssuer,
): EditResult<Committed & { count: number }> {
  const rewritten = rewriteInPlace(doc, defaults, issuer);
  if (!rewritten.ok) return rewritten;
  const { doc: middle, edited, kept, moved, count } = rewritten.value;
  const appended = appendQuestions(middle, [...moved.values()], mainSection(middle, 'first'), `## ${SECTION_TITLE}`);
  if (!appended.ok) return appended;
  const change = { doc: appended.value.doc, edited: composeEdits(edited, appended.value.edited) };
  if (change.edited.edits.length === 0) return ok({ ...change, count });

  const loss = findAnyLoss(doc, change.doc, { edits: change.edited.edits, replaced: respeltIn(doc) });
  if (loss !== undefined) return refuseLoss(doc.page, loss);
  const insertedAt = appended.value.edited.edits[0]?.start ?? Infinity;
  const above = middle.entries.filter(({ layout, start }) => layout !== 'marker' && start < insertedAt).length;
  const order = [...kept.slice(0, above), ...moved.keys(), ...kept.slice(above)];
  const result = withLinks(doc, ok(change), {
    successor: successorsIn(change.doc, order),
    fallback: mainSection(change.doc, 'first')?.heading.text.start,
  });
  return result.ok ? ok({ ...result.value, count }) : result;
}

import GithubSlugger from 'github-slugger';
import { plainText } from '../../markdown/inline.js';
import type { TextEdit } from '../../text/edits.js';
import { ok, refuse } from '../../text/result.js';
import { titleFrom } from '../language/made-titles.js';
import { SECTION_TITLE } from '../language/written-words.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { indexDocument } from '../links/indexed-document.js';
import { CALLOUT_RULE } from '../read/forms/callouts.js';
import type { Table } from '../read/forms/find-tables.js';
import type { RowSyntax } from '../read/forms/syntax.js';
import { type Entry, isCanonical, isSpecKit } from '../read/interpret/entry.js';
import { type Committed, commit, type Expected } from './commit.js';
import type { EditResult } from './errors.js';
import { createRow } from './forms/row.js';
import type { Skeleton } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import { areSiblings, type InsertionPoint, pointInEmptyGroup, questionsFor } from './groups.js';
import { Habits } from './habits.js';
import { bulletOf, insertQuestions } from './insert-questions.js';
import { withLinks } from './keep-links.js';
import { insertAt, insertBlock, lastLine } from './placement.js';
import type { Strategy } from './strategies.js';
import { STRATEGIES } from './strategies.js';

const BLANK = { status: 'Open' as const, askedBy: null, date: null, answer: '', targets: [], extraFields: [] };
const SERIES_NUMBER = /\d+(?=[-.]\d)/;
const HEADING_MARKS = /^#+ /;

/** Where new questions go, and whose style they take. */
export interface PlaceForNew {
  readonly point: InsertionPoint;
  /** `undefined` for a table that has no rows yet. */
  readonly model: Entry | undefined;
  /** The document that the model stands in, if that is only a sample. */
  readonly sample?: Habits;
}

/** A place with a sample's style, where a document has no question to follow. */
export function placeWithSample({ options }: IndexedDocument, point: InsertionPoint, bullet = '-'): PlaceForNew {
  const sample = indexDocument(`## ${SECTION_TITLE}\n\n${bullet} [ ] Q-001: ${SECTION_TITLE}?\n`, {
    ...options,
    vocabulary: undefined,
  });
  return { point, model: sample.entries[0], sample: new Habits(sample) };
}

/** Makes a place for a document's first question: an empty questions section, which is added at its end if need be. */
export function openSection(before: IndexedDocument): EditResult<Committed & { home: PlaceForNew }> {
  const { page, entries, nodes } = before;
  const heading = `${nodes.length === 0 ? '#' : '##'} ${SECTION_TITLE}`;
  const edits = pointInEmptyGroup(new Habits(before), 'Open') ? [] : [insertBlock(page, lastLine(page), heading)];
  const opened = commit(before, { edits, headings: edits.length }, entries);
  if (!opened.ok) return opened;
  const habits = new Habits(opened.value.doc);
  const point = pointInEmptyGroup(habits, 'Open');
  return point === undefined
    ? refuse('unsafe-edit', 'Nothing was changed, because a new section would not be read as one. Add it by hand.')
    : ok({ ...opened.value, home: findPlaceForNew(habits) ?? placeWithSample(before, point, habits.bullet()) });
}

/** The last of the questions that say that they are open, or else of all. In IDs such as `Q-020-01` it is the highest series. */
function newestOf(open: readonly Entry[]): Entry | undefined {
  const stated = open.filter(({ claim, index }) => claim !== undefined || index.length > 0);
  const some = stated.length > 0 ? stated : open;
  const seriesNumber = ({ id }: Entry): number => Number(SERIES_NUMBER.exec(id ?? '')?.[0] ?? -1);
  return some.toSorted((a, b) => seriesNumber(a) - seriesNumber(b)).at(-1);
}

/** The place among the open questions for new ones, unless the document has no style to follow. */
export function findPlaceForNew(habits: Habits): PlaceForNew | undefined {
  const { page, entries, tables } = habits.doc;
  // A callout outside the questions is a remark on the text around it, and no place for others.
  const candidates = questionsFor(habits, 'Open').filter(({ syntax }) => syntax.foundBy !== CALLOUT_RULE);
  const open = candidates.filter(({ status }) => status === 'Open');
  const model = open.findLast(isCanonical) ?? candidates.findLast(isCanonical) ?? newestOf(open) ?? candidates.at(-1);
  if (model !== undefined) {
    const after = candidates.findLast((other) => areSiblings(other, model)) as Entry;
    return { model, point: { after, line: page.lines.lineAt(after.end) } };
  }
  const table = tables.findLast(
    ({ rows, asks, node }) => asks && rows.length === 0 && (node?.group?.status ?? 'Open') === 'Open',
  );
  if (table !== undefined)
    return { model: undefined, point: { after: undefined, table, line: page.lines.lineAt(table.header.end) } };
  const point = pointInEmptyGroup(habits, 'Open');
  const closed = entries.findLast((entry) => !isSpecKit(entry) && entry.layout !== 'row');
  const isDeeper =
    closed?.syntax.layout !== 'heading' || closed.syntax.heading.depth > (point?.node.heading.depth ?? 0);
  if (point && closed && isDeeper) return { model: closed, point };
  // A title such as `Open Questions - All Resolved` is a remark on the whole file, and no group to stay out of.
  const last = entries.findLast((entry) => !isSpecKit(entry));
  const isUnderTitle =
    last?.syntax.node?.group?.start === habits.doc.nodes[0]?.heading.text.start &&
    habits.doc.nodes[0]?.heading.depth === 1;
  return last && isUnderTitle ? { model: last, point: { after: last, line: page.lines.lineAt(last.end) } } : undefined;
}

/** The tables that list most of a document's open questions, as opposed to logs and short lists, each with the model's row. */
function indexesOf({ tables, repeats, entries }: IndexedDocument, model: Entry): { table: Table; row: RowSyntax }[] {
  const open = entries.filter(({ status, layout }) => status === 'Open' && layout === model.layout).length;
  return tables.flatMap((table) => {
    const row = table.rows.find((each) => repeats.get(each) === model.syntax);
    const listsOpen =
      table.columns.index.status !== undefined || (model.status === 'Open' && table.rows.length * 2 >= open);
    return row !== undefined && listsOpen && (table.node?.group?.status ?? 'Open') === 'Open' ? [{ table, row }] : [];
  });
}

/** A row for each new question in each index that has the model. */
export function newIndexRows(
  habits: Habits,
  model: Entry | undefined,
  added: readonly { skeleton: Skeleton; block: string }[],
): TextEdit[] {
  const { page, context } = habits.doc;
  return (model === undefined ? [] : indexesOf(habits.doc, model)).map(({ table, row }) => {
    const { index } = table.columns;
    const showsTitle = index.question === index.title || row.values.question?.text === model?.title;
    const rows = added
      .filter(({ skeleton }) => skeleton.id !== null)
      .map(({ skeleton: { id, title, question }, block }) => {
        const heading = block.startsWith('#')
          ? plainText((block.split('\n', 1)[0] as string).replace(HEADING_MARKS, ''), context.maxInlineLength)
          : undefined;
        const words = showsTitle ? (title ?? titleFrom(question)) : question;
        const hasTitleColumn = index.title !== undefined && index.title !== index.question;
        return `\n${createRow(habits, table.columns, row, { id, title: hasTitleColumn ? title : undefined, question: words }, heading && new GithubSlugger().slug(heading)).block}`;
      });
    return insertAt(page, (table.rows.at(-1) as RowSyntax).end, rows.join(''));
  });
}

/** Writes the ID, title and words of new questions in the style of their place. Gives where each is among the questions. */
export function addSkeletons(
  habits: Habits,
  { model, point, sample }: PlaceForNew,
  skeletons: readonly Skeleton[],
): EditResult<Committed & { first: number }> {
  const { doc } = habits;
  const write = (strategy: Strategy): EditResult<Committed & { first: number }> => {
    const added = skeletons.map((skeleton) => ({
      skeleton,
      ...(model === undefined
        ? createRow(habits, (point.table as Table).columns, undefined, skeleton)
        : writerOf(model.syntax).create(
            { habits: sample ?? habits, entry: model, syntax: model.syntax, strategy },
            skeleton,
          )),
    }));
    const edit = insertQuestions(
      doc,
      point,
      added.map(({ block }) => ({ text: block, bullet: model && bulletOf((sample ?? habits).doc.page, model) })),
    );
    const first = doc.entries.filter(({ start }) => start < edit.start).length;
    const expected = added.map(
      ({ skeleton: { id }, title, question }): Expected => ({
        ...BLANK,
        id,
        title: title ?? titleFrom(question),
        question,
        accepts: (found) =>
          found.id === id &&
          (found.status === 'Open' || found.statusSource === 'group') &&
          found.question === question &&
          found.answer === '' &&
          (title ?? found.title) === found.title,
      }),
    );
    const change = { edits: [edit, ...newIndexRows(habits, model, added)], headings: 0 };
    const result = withLinks(doc, commit(doc, change, doc.entries.toSpliced(first, 0, ...(expected as Entry[]))));
    return result.ok ? ok({ ...result.value, first }) : result;
  };
  const [usual, ...plainer] = STRATEGIES;
  return plainer.reduce(
    (result, strategy) => (result.ok || result.error.code !== 'needs-migration' ? result : write(strategy)),
    write(usual),
  );
}
